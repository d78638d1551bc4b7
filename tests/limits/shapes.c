/* Reading shapes, and writing them out in a size. README.md has their format. */
#include "shapes.h"

#include "base/text.h"
#include "cli/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    GROWTH = 10
};

static void add_line(Arena *arena, Shape *shape, const char *line)
{
    if (shape->files.count == 0)
        PUSH(arena, shape->files, (ShapeFile){"a.drl", NULL});
    ShapeFile *file = &shape->files.at[shape->files.count - 1];
    file->text = arena_printf(arena, "%s%s\n", file->text ? file->text : "", line);
}

static void read_line(Arena *arena, Shape *shape, const char *line)
{
    char *rest = NULL;
    if (string_starts_with(line, "usual ")) {
        shape->usual = strtoul(line + strlen("usual "), &rest, 10);
        shape->large = string_starts_with(rest, " to ") ? strtoul(rest + strlen(" to "), NULL, 10)
                                                        : shape->usual * GROWTH;
    } else if (string_starts_with(line, "refused ")) {
        shape->too_large = strtoul(line + strlen("refused "), &rest, 10);
        shape->refusal = rest + strspn(rest, " ");
    } else if (string_starts_with(line, "-- ")) {
        PUSH(arena, shape->files, (ShapeFile){line + strlen("-- "), NULL});
    } else {
        add_line(arena, shape, line);
    }
}

bool read_shapes(Arena *arena, const char *path, Shapes *shapes)
{
    const char *text = read_file(arena, path);
    if (!text || !string_starts_with(text, "== "))
        return false;
    while (*text) {
        size_t length = strcspn(text, "\n");
        const char *line = arena_strndup(arena, text, length);
        text += length + (text[length] != '\0');
        if (string_starts_with(line, "== "))
            PUSH(arena, *shapes, (Shape){.name = line + strlen("== ")});
        else if (*line)
            read_line(arena, &shapes->at[shapes->count - 1], line);
    }
    return true;
}

/* Gives the place after the `%>`, or the end. */
static const char *write_part(FILE *file, const char *at, size_t index, size_t size)
{
    while (*at && !string_starts_with(at, "%>")) {
        if (at[0] == '<' && at[1] == '%') {
            const char *repeated = at + 2;
            for (size_t i = 0; i < size; i++)
                at = write_part(file, repeated, i, size);
        } else if (at[0] == '%' && at[1] && strchr("ijn", at[1])) {
            (void)fprintf(file, "%zu", at[1] == 'n' ? size : index + (at[1] == 'j'));
            at += 2;
        } else {
            size_t length = 1 + strcspn(at + 1, "<%");
            (void)fwrite(at, 1, length, file);
            at += length;
        }
    }
    return *at ? at + 2 : at;
}

bool write_shape(const Shape *shape, size_t size)
{
    for (size_t i = 0; i < shape->files.count; i++) {
        const ShapeFile *part = &shape->files.at[i];
        FILE *file = fopen(part->name, "w");
        if (!file)
            return false;
        bool is_written = part->text ? write_part(file, part->text, 0, size) && !ferror(file)
                                     : ftruncate(fileno(file), (off_t)size) == 0;
        if (fclose(file) != 0 || !is_written)
            return false;
    }
    return true;
}
