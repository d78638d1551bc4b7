/* bench_rules: writes a large rule set. */
#include "base/text.h"
#include "generate/generate.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    void (*write)(int rules);
} kinds[] = {
    {"decisions", write_decisions},
    {"decisions-for-clips", write_decisions_for_clips},
    {"patterns", write_patterns},
    {"joins", write_joins},
};

int main(int argc, char **argv)
{
    char *end = NULL;
    long rules = argc == 3 || argc == 4 ? strtol(argv[2], &end, 10) : 0;
    for (size_t i = 0; i < COUNT_OF(kinds) && rules > 0 && rules <= 10000000 && !*end; i++) {
        if (!string_equals(argv[1], kinds[i].name))
            continue;
        if (argc == 4 && !freopen(argv[3], "w", stdout)) {
            perror(argv[3]);
            return EXIT_FAILURE;
        }
        kinds[i].write((int)rules);
        return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    fputs("usage: bench_rules decisions|decisions-for-clips|patterns|joins COUNT [FILE]\n", stderr);
    return 2;
}
