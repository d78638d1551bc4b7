/* Reads the values of numbers, strings, characters and text blocks. */
#include "base/unicode.h"
#include "build.h"

#include <ctype.h>
#include <string.h>

/* ---- Numbers ---- */

static AstLiteralKind number_kind(const char *text, bool *has_suffix)
{
    bool is_hexadecimal = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
    bool has_fraction = strpbrk(text, is_hexadecimal ? "pP" : ".eE") != NULL;
    char last = text[strlen(text) - 1];
    *has_suffix = isalpha((unsigned char)last) &&
                  (!is_hexadecimal || has_fraction || !isxdigit((unsigned char)last));
    switch (*has_suffix ? toupper((unsigned char)last) : 0) {
    case 'L':
        return AST_LITERAL_LONG;
    case 'F':
        return AST_LITERAL_FLOAT;
    case 'D':
        return AST_LITERAL_DOUBLE;
    case 'I':
        return AST_LITERAL_BIG_INTEGER;
    case 'B':
        return AST_LITERAL_BIG_DECIMAL;
    default:
        return has_fraction ? AST_LITERAL_DOUBLE : AST_LITERAL_INT;
    }
}

static const char *binary_to_hexadecimal(Arena *arena, const char *bits)
{
    Text text = {.arena = arena};
    text_add(&text, "0x");
    unsigned digit = 0;
    for (size_t left = strlen(bits); left > 0; left--) {
        digit = digit * 2 + (*bits++ == '1');
        if (left % 4 == 1) {
            text_printf(&text, "%X", digit);
            digit = 0;
        }
    }
    return text_string(&text);
}

AstLiteral read_number(Parser *p, Span span)
{
    const char *text = span_text(p->arena, span);
    bool has_suffix = false;
    AstLiteralKind kind = number_kind(text, &has_suffix);
    if (kind == AST_LITERAL_INT && text[0] != '0' && !strchr(text, '_'))
        return (AstLiteral){kind, text, text, strlen(text)};
    Text digits = {.arena = p->arena};
    for (size_t i = 0; i < span.end - span.start - has_suffix; i++) {
        if (text[i] != '_')
            text_add_char(&digits, text[i]);
    }
    const char *value = text_string(&digits);
    bool is_whole = kind == AST_LITERAL_INT || kind == AST_LITERAL_LONG;
    if (value[0] == '0' && tolower((unsigned char)value[1]) == 'b')
        value = binary_to_hexadecimal(p->arena, value + 2);
    else if (is_whole && value[0] == '0' && isdigit((unsigned char)value[1]) &&
             strpbrk(value, "89"))
        fail(p, span, "'%s' starts with 0, so it is octal and cannot have an 8 or a 9", text);
    return (AstLiteral){kind, text, value, strlen(value)};
}

/* ---- Strings ---- */

typedef struct StringReader {
    Parser *parser;
    const char *at, *end;
    Text value;
    size_t units; /* of UTF-16 */
    bool is_title;
} StringReader;

static Span span_between(const StringReader *reader, const char *start, const char *end)
{
    const Source *source = reader->parser->source;
    return (Span){source, (uint32_t)(start - source->text), (uint32_t)(end - source->text)};
}

/* `\u0041`, with any number of u's. Reads nothing unless it is all there. */
static bool read_unicode_escape(StringReader *reader, uint32_t *unit)
{
    const char *at = reader->at;
    if (reader->end - at < 2 || at[0] != '\\' || at[1] != 'u')
        return false;
    at += 1 + strspn(at + 1, "u");
    *unit = 0;
    for (int i = 0; i < 4; i++, at++) {
        int digit = tolower((unsigned char)*at);
        if (at >= reader->end || !isxdigit(digit))
            return false;
        *unit = *unit * 16 + (uint32_t)(isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    reader->at = at;
    return true;
}

static uint32_t join_with_next_escape(StringReader *reader, uint32_t high)
{
    const char *start = reader->at;
    uint32_t low = 0;
    if (is_high_surrogate(high) && read_unicode_escape(reader, &low) && is_low_surrogate(low))
        return join_surrogates(high, low);
    reader->at = start;
    return high;
}

static uint32_t read_octal_escape(StringReader *reader)
{
    uint32_t value = 0;
    int digits = *reader->at <= '3' ? 3 : 2;
    for (; digits > 0 && reader->at < reader->end && *reader->at >= '0' && *reader->at <= '7';
         digits--)
        value = value * 8 + (uint32_t)(*reader->at++ - '0');
    return value;
}

static uint32_t read_character(StringReader *reader)
{
    uint32_t character = 0;
    const char *start = reader->at;
    reader->at += utf8_decode(start, (size_t)(reader->end - start), &character);
    if (character == REPLACEMENT_CHARACTER && reader->parser->source->has_invalid_bytes)
        fail_invalid_bytes(reader->parser, span_between(reader, start, reader->at));
    return character;
}

static uint32_t read_escape(StringReader *reader)
{
    static const char letters[] = "btnfrs\"'\\";
    static const char meanings[] = "\b\t\n\f\r \"'\\";
    uint32_t unit = 0;
    if (read_unicode_escape(reader, &unit))
        return join_with_next_escape(reader, unit);
    const char *backslash = reader->at++;
    char letter = *reader->at;
    if (letter >= '0' && letter <= '7')
        return read_octal_escape(reader);
    const char *known = strchr(letters, letter);
    if (known) {
        reader->at++;
        return (uint32_t)meanings[known - letters];
    }
    if (reader->is_title)
        return read_character(reader);
    Span span = span_between(reader, backslash, reader->at);
    if (letter == 'u')
        fail(reader->parser, span, "'\\u' needs four hexadecimal digits");
    else
        fail(reader->parser, span, "unknown escape sequence; write '\\\\' for a backslash");
    return '\\';
}

/* Gives true if the text ends in a backslash that joins the next line to this one. */
static bool read_characters(StringReader *reader, const char *start, const char *end)
{
    reader->at = start;
    reader->end = end;
    while (reader->at < end) {
        bool is_escape = *reader->at == '\\';
        if (is_escape && reader->at + 1 == end)
            return true;
        uint32_t character = is_escape ? read_escape(reader) : read_character(reader);
        utf8_encode(&reader->value, character);
        reader->units += character > 0xFFFF ? 2 : 1;
    }
    return false;
}

static const char *end_of_line(const char *line, const char *end)
{
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    return newline ? newline : end;
}

/* Blank lines do not count, but the one with the closing quotes does. */
static size_t common_indent(const char *start, const char *end)
{
    size_t common = SIZE_MAX;
    for (const char *line = start; line <= end; line = end_of_line(line, end) + 1) {
        size_t indent = strspn(line, " \t\f");
        if (line[indent] != '\n' && indent < common)
            common = indent;
    }
    return common;
}

static void read_text_block(StringReader *reader, const char *start, const char *end)
{
    size_t indent = common_indent(start, end);
    for (const char *line = start; line <= end; line = end_of_line(line, end) + 1) {
        const char *last = end_of_line(line, end);
        bool has_newline = last < end;
        while (last > line && isspace((unsigned char)last[-1]))
            last--;
        bool is_joined = last > line && read_characters(reader, line + indent, last);
        if (has_newline && !is_joined)
            text_add_char(&reader->value, '\n');
    }
}

AstLiteral read_string(Parser *p, Span span)
{
    const char *start = span.source->text + span.start;
    const char *end = span.source->text + span.end;
    StringReader reader = {.parser = p, .value = {.arena = p->arena}};
    if (end - start > 2 && start[0] == '"' && start[1] == '"')
        read_text_block(&reader, end_of_line(start, end) + 1, end - 3);
    else
        read_characters(&reader, start + 1, end - 1);

    bool is_character = *start == '\'' && reader.units == 1;
    if (*start == '\'' && !is_character && !p->is_drl)
        fail(p, span, "single quotes hold one character in Java; a string needs double quotes");
    return (AstLiteral){is_character ? AST_LITERAL_CHAR : AST_LITERAL_STRING,
                        span_text(p->arena, span), text_string(&reader.value), reader.value.length};
}

AstName read_title(Parser *p, Span span)
{
    const char *text = span.source->text;
    StringReader reader = {.parser = p, .value = {.arena = p->arena}, .is_title = true};
    read_characters(&reader, text + span.start + 1, text + span.end - 1);
    return (AstName){text_string(&reader.value), span};
}
