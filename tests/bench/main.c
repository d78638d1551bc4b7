/* Runs one workload on one engine. */
#include "base/text.h"
#include "once.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    for (size_t i = 0; i < WORKLOADS && argc >= 4 && string_equals(argv[1], "once"); i++) {
        if (string_equals(argv[2], workloads[i].name)) {
            run_once(&workloads[i], string_equals(argv[3], "clips") ? &with_clips : &with_drl2c,
                     argc > 4 ? strtod(argv[4], NULL) : 1);
            return EXIT_SUCCESS;
        }
    }
    fputs("usage: bench once WORKLOAD drl2c|clips [SIZE]\n", stderr);
    return 2;
}
