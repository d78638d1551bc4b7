/* Only the scanner knows where strings are, so a file with such spaces is scanned twice. */
#include "spaces.h"

#include "base/unicode.h"
#include "parser.h"
#include "tokens.h"

/* 0 unless one starts at `at`. */
static uint32_t wide_space_size(const Source *source, uint32_t at)
{
    uint32_t c = 0;
    size_t size = utf8_decode(source->text + at, source->length - at, &c);
    bool is_space = c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x205F ||
                    c == 0x2060 || c == 0x3000 || c == 0xFEFF;
    return is_space ? (uint32_t)size : 0;
}

/* `end` if there is none. */
static uint32_t find_wide_space(const Source *source, uint32_t at, uint32_t end)
{
    while (at < end && ((unsigned char)source->text[at] < 0xC2 || !wide_space_size(source, at)))
        at++;
    return at;
}

static void add_plainly(Text *text, const Source *source, uint32_t at, uint32_t end)
{
    for (;;) {
        uint32_t space = find_wide_space(source, at, end);
        text_add_bytes(text, source->text + at, space - at);
        if (space == end)
            return;
        text_add_char(text, ' ');
        at = space + wide_space_size(source, space);
    }
}

const Source *with_plain_spaces(Arena *arena, const Source *source, bool is_drl)
{
    if (find_wide_space(source, 0, source->length) == source->length)
        return source;
    Arena *scratch = arena_new();
    Tokens tokens = scan(scratch, (Span){source, 0, source->length}, is_drl);
    Text text = {.arena = scratch};
    uint32_t done = 0;
    for (const Token *token = tokens.at; token < tokens.at + tokens.count; token++) {
        if (token->kind != T_STRING)
            continue;
        add_plainly(&text, source, done, token->start);
        text_add_bytes(&text, source->text + token->start, token->end - token->start);
        done = token->end;
    }
    add_plainly(&text, source, done, source->length);

    const char *problem = NULL; /* none, since the text was a source's */
    Source *plain = NULL;
    if (text.length < source->length)
        plain = source_from_bytes(arena, source->path, text.bytes, text.length, &problem);
    if (plain)
        plain->has_invalid_bytes = source->has_invalid_bytes;
    arena_free(scratch);
    return plain ? plain : source;
}
