/* Maps qualified names to the embedded files and back. */
#include "library/library.h"

#include "embedded/embedded.h"

#include <string.h>

static void replace_all(char *text, char from, char to)
{
    for (char *at = strchr(text, from); at != NULL; at = strchr(at + 1, from))
        *at = to;
}

const Source *library_source(Arena *arena, const char *qualified_name)
{
    char *stem = arena_printf(arena, "%s", qualified_name);
    replace_all(stem, '.', '/');
    const EmbeddedFile *file =
        embedded_find(&embedded_library, arena_printf(arena, "%s.java", stem));
    if (file == NULL)
        return NULL;
    const char *problem = NULL;
    return source_from_bytes(arena, file->path, file->text, file->length, &problem);
}

Strings library_class_names(Arena *arena)
{
    Strings names = {0};
    for (size_t i = 0; i < embedded_library.count; i++) {
        const char *path = embedded_library.at[i].path;
        char *name = arena_strndup(arena, path, strlen(path) - strlen(".java"));
        replace_all(name, '/', '.');
        PUSH(arena, names, name);
    }
    return names;
}
