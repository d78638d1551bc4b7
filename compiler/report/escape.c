/* Escapes text for HTML and for DOT. */
#include "report/escape.h"

#include "base/unicode.h"

#include <string.h>

enum {
    ASCII_COUNT = 128
};

typedef const char *const Escapes[ASCII_COUNT];

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

static void add_escaped(Text *out, const char *bytes, size_t length, Escapes escapes)
{
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_decode(bytes + at, length - at, &character);
        if (size == 1 && escapes[character])
            text_add(out, escapes[character]);
        else if (size == 0 || is_control(character) || character == 0xfffe || character == 0xffff)
            utf8_encode(out, REPLACEMENT_CHARACTER);
        else
            text_add_bytes(out, bytes + at, size);
        at += size > 0 ? size : 1;
    }
}

void add_html_bytes(Text *out, const char *bytes, size_t length)
{
    static Escapes escapes = {['&'] = "&amp;",  ['<'] = "&lt;", ['>'] = "&gt;",
                              ['"'] = "&quot;", ['\n'] = "\n",  ['\t'] = "\t"};
    add_escaped(out, bytes, length, escapes);
}

void add_html(Text *out, const char *string)
{
    add_html_bytes(out, string, strlen(string));
}

/* Graphviz reads entities and escapes such as \N in plain strings too. */
void add_dot(Text *out, const char *string)
{
    static Escapes escapes = {
        ['&'] = "&amp;", ['\\'] = "\\\\", ['"'] = "\\\"", ['\n'] = "\\n", ['\t'] = " "};
    add_escaped(out, string, strlen(string), escapes);
}

const char *take_unique_name(Arena *arena, Map *taken, const char *name)
{
    const char *unique = name;
    size_t *uses = map_get(taken, name);
    while (uses && map_get(taken, unique))
        unique = arena_printf(arena, "%s-%zu", name, ++*uses + 1);
    map_put(arena, taken, unique, NEW(arena, size_t));
    return unique;
}
