/* The files of a case. */
#include "cases.h"

#include "base/text.h"
#include "cli/files.h"
#include "cli/process.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

static const char *last_part(Arena *arena, const char *path)
{
    return basename(arena_printf(arena, "%s", path));
}

static const char *first_rule_file(Arena *arena, const char *sources)
{
    Strings names;
    if (!list_folder(arena, sources, &names))
        return sources;
    for (size_t i = 0; i < names.count; i++) {
        if (string_ends_with(names.at[i], ".drl"))
            return path_join(arena, sources, names.at[i]);
    }
    return sources;
}

/* The words after each such directive of the opening comment. */
static Strings directive_words(Arena *arena, const char *sources, const char *directive)
{
    Strings parts = {0};
    const char *line = read_file(arena, first_rule_file(arena, sources));
    while (line && string_starts_with(line, "//")) {
        size_t length = strcspn(line, "\n");
        if (string_starts_with(line, directive))
            split_words(arena, arena_strndup(arena, line, length) + strlen(directive), &parts);
        line += length + (line[length] == '\n');
    }
    return parts;
}

static bool add_case(Arena *arena, const char *folder, const char *name, Cases *cases)
{
    const char *stem = path_join(arena, folder, name);
    const char *extension = is_folder(stem) ? "" : ".drl";
    const char *sources = arena_printf(arena, "%s%s", stem, extension);
    if (!is_folder(sources) && !is_file(sources))
        return false;
    bool has_script = is_file(arena_printf(arena, "%s.script", stem));
    bool has_small_script = is_file(arena_printf(arena, "%s.small", stem));
    PUSH(arena, *cases,
         (Case){.title = path_join(arena, last_part(arena, folder), name),
                .folder = folder,
                .sources = arena_printf(arena, "%s%s", name, extension),
                .script = has_script ? arena_printf(arena, "%s.script", name) : NULL,
                .small_script = has_small_script ? arena_printf(arena, "%s.small", name) : NULL,
                .replies = read_file(arena, arena_printf(arena, "%s.replies", stem)),
                .diagnostics = read_file(arena, arena_printf(arena, "%s.diagnostics", stem)),
                .unordered = directive_words(arena, sources, "// unordered:"),
                .is_heavy = directive_words(arena, sources, "// heavy:").count > 0});
    return true;
}

static const char *stem_of(Arena *arena, const char *name)
{
    return arena_strndup(arena, name, strcspn(name, "."));
}

static bool add_area(Arena *arena, const char *folder, Cases *cases)
{
    size_t before = cases->count;
    Strings names;
    list_folder(arena, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        if (string_ends_with(names.at[i], ".drl") ||
            is_folder(path_join(arena, folder, names.at[i])))
            add_case(arena, folder, stem_of(arena, names.at[i]), cases);
    }
    return cases->count > before;
}

static bool add_every_area(Arena *arena, const char *root, Cases *cases)
{
    size_t before = cases->count;
    Strings names;
    list_folder(arena, root, &names);
    for (size_t i = 0; i < names.count; i++)
        add_area(arena, path_join(arena, root, names.at[i]), cases);
    return cases->count > before;
}

static const char *absolute_path(Arena *arena, const char *path)
{
    char *resolved = realpath(path, NULL);
    const char *copy = arena_printf(arena, "%s", resolved ? resolved : path);
    free(resolved);
    return copy;
}

static bool add_path(Arena *arena, const char *root, const char *path, Cases *cases)
{
    path = absolute_path(arena, path);
    if (string_equals(path, root))
        return add_every_area(arena, root, cases);
    const char *folder = absolute_path(arena, path_folder(arena, path));
    bool is_case = is_file(arena_printf(arena, "%s.replies", path)) ||
                   is_file(arena_printf(arena, "%s.diagnostics", path));
    if (is_folder(path) && !is_case)
        return add_area(arena, path, cases);
    return add_case(arena, folder, stem_of(arena, last_part(arena, path)), cases);
}

bool find_cases(Arena *arena, const char *root, const char *selector, Cases *cases)
{
    root = absolute_path(arena, root);
    return add_path(arena, root, path_join(arena, root, selector), cases) ||
           add_path(arena, root, selector, cases);
}
