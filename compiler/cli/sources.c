/* Finding the source files that a command line names. */
#include "cli/sources.h"

#include "base/map.h"
#include "base/text.h"
#include "cli/files.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct Search {
    Arena *arena;
    Diagnostics *diagnostics;
    Strings files;
    Map seen;       /* by device and inode, which also ends loops of links */
    size_t matches; /* counts what was seen before too */
    bool failed;
} Search;

bool has_source_extension(const char *path)
{
    return has_extension(path, ".drl") || has_extension(path, ".java");
}

static bool is_first_visit(Search *search, const struct stat *status)
{
    const char *key = arena_printf(search->arena, "%ju %ju", (uintmax_t)status->st_dev,
                                   (uintmax_t)status->st_ino);
    if (map_get(&search->seen, key))
        return false;
    map_put(search->arena, &search->seen, key, key);
    return true;
}

static void complain_of_unreadable(Search *search, const char *path)
{
    int cause = errno;
    Arena *arena = search->arena;
    const char *folder = path_folder(arena, path);
    Strings neighbours = {0};
    if (cause == ENOENT)
        list_folder(arena, folder, &neighbours);
    const char *name = basename(arena_printf(arena, "%s", path));
    report_error(search->diagnostics, (Span){0}, "cannot read '%s': %s%s", path, strerror(cause),
                 did_you_mean(arena, name, neighbours));
    search->failed = true;
}

static void visit(Search *search, const char *path);

static void visit_folder(Search *search, const char *folder)
{
    Strings names;
    if (!list_folder(search->arena, folder, &names))
        complain_of_unreadable(search, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(search->arena, folder, names.at[i]);
        if (names.at[i][0] != '.' && (has_source_extension(path) || is_folder(path)))
            visit(search, path);
    }
}

static void visit(Search *search, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        complain_of_unreadable(search, path);
    } else if (!is_first_visit(search, &status)) {
        search->matches++;
    } else if (S_ISDIR(status.st_mode)) {
        visit_folder(search, path);
    } else {
        search->matches++;
        PUSH(search->arena, search->files, path);
    }
}

bool find_sources(Arena *arena, Diagnostics *diagnostics, Strings paths, Strings *files)
{
    Search search = {.arena = arena, .diagnostics = diagnostics};
    for (size_t i = 0; i < paths.count; i++) {
        search.matches = 0;
        visit(&search, paths.at[i]);
        if (search.matches == 0 && is_folder(paths.at[i])) {
            report_error(diagnostics, (Span){0}, "the folder '%s' holds no .drl or .java file",
                         paths.at[i]);
            search.failed = true;
        }
    }
    *files = search.files;
    return !search.failed;
}

const char *c_name_from(Arena *arena, const char *text)
{
    Text name = {.arena = arena};
    for (const char *at = text; *at; at++) {
        if (isalnum((unsigned char)*at) || (*at == '_' && name.length > 0))
            text_add_char(&name, *at);
        else if (name.length > 0 && name.bytes[name.length - 1] != '_')
            text_add_char(&name, '_');
    }
    const char *result = text_string(&name);
    if (*result == '\0')
        return "rules";
    /* drl_ prefixes the runtime's symbols, and drl2c names its files. */
    bool is_taken = string_equals(result, "drl") || string_equals(result, "drl2c");
    return is_taken || isdigit((unsigned char)*result) ? arena_printf(arena, "rules_%s", result)
                                                       : result;
}

const char *default_name(Arena *arena, const char *path)
{
    char *resolved = is_folder(path) ? realpath(path, NULL) : NULL;
    const char *name = basename(arena_printf(arena, "%s", resolved ? resolved : path));
    free(resolved);
    const char *extension = has_source_extension(name) ? strrchr(name, '.') : NULL;
    size_t length = extension ? (size_t)(extension - name) : strlen(name);
    return c_name_from(arena, arena_strndup(arena, name, length));
}
