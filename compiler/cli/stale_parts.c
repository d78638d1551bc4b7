/* A build that compiles every C file of the folder would otherwise get two of each function. */
#include "cli/stale_parts.h"

#include "base/text.h"
#include "cli/files.h"
#include "cli/status.h"

#include <stdio.h>
#include <string.h>

static bool is_part_name(const char *file, const char *start)
{
    if (!string_starts_with(file, start))
        return false;
    const char *number = file + strlen(start);
    size_t digits = strspn(number, "0123456789");
    return digits > 0 && string_equals(number + digits, ".c");
}

static bool is_generated_part(const char *path)
{
    static const char opening[] = "/* " PART_PURPOSE " the rule set";
    char start[sizeof opening];
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    bool is_generated = fgets(start, sizeof start, file) != NULL && string_equals(start, opening);
    fclose(file);
    return is_generated;
}

bool remove_stale_parts(Arena *arena, const char *folder, const char *name, OutputFiles files)
{
    Map current = {0};
    for (size_t i = 0; i < files.count; i++)
        map_put(arena, &current, files.at[i].name, &files.at[i]);
    const char *start = arena_printf(arena, "%s_part", name);
    Strings found;
    list_folder(arena, folder, &found);
    for (size_t i = 0; i < found.count; i++) {
        const char *path = path_join(arena, folder, found.at[i]);
        if (is_part_name(found.at[i], start) && map_get(&current, found.at[i]) == NULL &&
            is_generated_part(path) && remove(path) != 0) {
            complain_of_file("remove", path);
            return false;
        }
    }
    return true;
}
