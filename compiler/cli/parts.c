/* Follows the drl_ names in C text from part to part, as a linker would follow symbols. */
#include "cli/parts.h"

#include "base/map.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

static const char symbol_prefix[] = "drl_";

typedef struct Closure {
    Arena *arena;
    Map part_of_symbol;
    Strings parts;
    Text symbol;
} Closure;

static const char *part_of(Arena *arena, const EmbeddedFile *file)
{
    return arena_strndup(arena, file->path, strcspn(file->path, "/"));
}

static bool is_source_of(const EmbeddedFile *file, const char *part)
{
    return string_starts_with(file->path, part) && file->path[strlen(part)] == '/' &&
           string_ends_with(file->path, ".c");
}

/* The next name that starts with drl_, or NULL; it lasts until the next call. Moves `at` past it.
 */
static const char *next_symbol(Closure *closure, const char **at)
{
    const char *start = strstr(*at, symbol_prefix);
    if (!start)
        return NULL;
    for (*at = start; isalnum((unsigned char)**at) || **at == '_';)
        ++*at;
    closure->symbol.length = 0;
    text_add_bytes(&closure->symbol, start, (size_t)(*at - start));
    return text_string(&closure->symbol);
}

/* A definition starts in the first column, and its name is what stands before "(", "[" or " =". */
static void note_definitions(Closure *closure, const EmbeddedFile *file)
{
    Arena *arena = closure->arena;
    const char *part = part_of(arena, file);
    for (const char *line = file->text; *line;) {
        size_t length = strcspn(line, "\n");
        if (isalpha((unsigned char)*line) && !string_starts_with(line, "static ") &&
            !string_starts_with(line, "extern ") && !string_starts_with(line, "typedef ")) {
            const char *at = arena_strndup(arena, line, length);
            for (const char *name; (name = next_symbol(closure, &at));) {
                if (*at == '(' || *at == '[' || string_starts_with(at, " ="))
                    map_put(arena, &closure->part_of_symbol,
                            arena_strndup(arena, name, strlen(name)), part);
            }
        }
        line += length + (line[length] == '\n');
    }
}

static void need_part(Closure *closure, const char *part)
{
    for (size_t i = 0; i < closure->parts.count; i++) {
        if (string_equals(closure->parts.at[i], part))
            return;
    }
    PUSH(closure->arena, closure->parts, part);
}

static void follow_uses(Closure *closure, const char *code)
{
    for (const char *name; (name = next_symbol(closure, &code));) {
        const char *part = map_get(&closure->part_of_symbol, name);
        if (part)
            need_part(closure, part);
    }
}

Strings needed_parts(Arena *arena, const EmbeddedFiles *runtime, Strings code)
{
    Closure closure = {.arena = arena, .symbol = {.arena = arena}};
    for (size_t i = 0; i < runtime->count; i++) {
        if (string_ends_with(runtime->at[i].path, ".c"))
            note_definitions(&closure, &runtime->at[i]);
    }
    /* Every program needs these. */
    need_part(&closure, "java");
    need_part(&closure, "core");
    need_part(&closure, "runner");
    for (size_t i = 0; i < code.count; i++)
        follow_uses(&closure, code.at[i]);
    for (size_t next = 0; next < closure.parts.count; next++) {
        for (size_t i = 0; i < runtime->count; i++) {
            if (is_source_of(&runtime->at[i], closure.parts.at[next]))
                follow_uses(&closure, runtime->at[i].text);
        }
    }
    return closure.parts;
}

size_t part_size(const EmbeddedFiles *runtime, const char *part)
{
    size_t size = 0;
    for (size_t i = 0; i < runtime->count; i++)
        size += is_source_of(&runtime->at[i], part) ? runtime->at[i].length : 0;
    return size;
}

const char *part_source(Arena *arena, const EmbeddedFiles *runtime, const char *part)
{
    Text source = {.arena = arena};
    if (string_equals(part, "runner")) /* which replaces a saved file safely */
        text_add(&source, "#ifndef _POSIX_C_SOURCE\n#define _POSIX_C_SOURCE 200809L\n#endif\n");
    for (size_t i = 0; i < runtime->count; i++) {
        if (is_source_of(&runtime->at[i], part))
            text_printf(&source, "#include \"%s\"\n", runtime->at[i].path);
    }
    return text_string(&source);
}
