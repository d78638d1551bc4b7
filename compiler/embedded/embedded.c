/* Looking up an embedded file. The files themselves are written by cmake/embed.cmake. */
#include "embedded/embedded.h"

#include <stdlib.h>
#include <string.h>

static int compare_path(const void *path, const void *file)
{
    return strcmp(path, ((const EmbeddedFile *)file)->path);
}

const EmbeddedFile *embedded_find(const EmbeddedFiles *files, const char *path)
{
    return bsearch(path, files->at, files->count, sizeof *files->at, compare_path);
}
