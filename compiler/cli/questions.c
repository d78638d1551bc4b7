#include "cli/questions.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* How much of `word` has been read, after one more byte. Its first byte comes only once in it. */
static size_t advance(const char *word, size_t matched, int byte)
{
    return byte == word[matched] ? matched + 1 : byte == word[0];
}

bool script_may_ask_why(const char *path)
{
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    /* JSON can spell any letter as an escape. */
    static const char question[] = "\"why", escape[] = "\\u00";
    size_t of_question = 0, of_escape = 0;
    int byte = 0;
    while (question[of_question] && escape[of_escape] && (byte = getc(file)) != EOF) {
        of_question = advance(question, of_question, byte);
        of_escape = advance(escape, of_escape, byte);
    }
    fclose(file);
    return byte != EOF;
}
