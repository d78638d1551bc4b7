/* Searches a script, without parsing it, for what may be a question. */
#include "cli/questions.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    CHUNK_SIZE = 64 * 1024,
    OVERLAP = 3 /* so that no word is missed between two chunks */
};

/* JSON can spell any letter as an escape, and a zero byte means UTF-16. */
static bool may_spell_why(const char *text, size_t size)
{
    return strlen(text) < size || strstr(text, "\"why") != NULL || strstr(text, "\\u00") != NULL;
}

bool script_may_ask_why(const char *path)
{
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    char chunk[OVERLAP + CHUNK_SIZE + 1];
    memset(chunk, ' ', OVERLAP);
    bool may_ask = false;
    for (size_t size; !may_ask && (size = fread(chunk + OVERLAP, 1, CHUNK_SIZE, file)) > 0;) {
        chunk[OVERLAP + size] = '\0';
        may_ask = may_spell_why(chunk, OVERLAP + size);
        memmove(chunk, chunk + size, OVERLAP);
    }
    fclose(file);
    return may_ask;
}
