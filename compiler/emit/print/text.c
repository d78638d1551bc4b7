/* The printer's lowest level: columns, and making any text safe inside a string or a comment. */
#include "emit/print/printer.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

static size_t text_width(const char *text)
{
    return utf8_count_characters(text, strlen(text));
}

static void put_bytes(Printer *p, const char *bytes, size_t length)
{
    text_add_bytes(&p->text, bytes, length);
    p->column += utf8_count_characters(bytes, length);
}

void put(Printer *p, const char *text)
{
    enum {
        SHORT = 12 /* most are a bracket or a word, and quicker to copy than to measure */
    };
    if (text[0] == '\0')
        return;
    if (p->text.capacity - p->text.length > SHORT) {
        char *end = p->text.bytes + p->text.length;
        size_t count = 0;
        for (; count < SHORT && (signed char)text[count] > 0; count++)
            end[count] = text[count];
        end[count] = '\0';
        p->text.length += count;
        p->column += count;
        text += count;
    }
    if (text[0] != '\0')
        put_bytes(p, text, strlen(text));
}

void new_line(Printer *p, size_t column)
{
    while (p->text.length > 0 && p->text.bytes[p->text.length - 1] == ' ')
        p->text.length--;
    static const char start[] = "\n                ";
    p->column = column < strlen(start) - 1 ? column : strlen(start) - 1;
    text_add_bytes(&p->text, start, 1 + p->column);
    for (; p->column < column; p->column++)
        text_add_char(&p->text, ' ');
    p->line++;
}

/* The printer looks back to the start of its line, and at whether the one before is blank. */
void write_finished_lines(Printer *p)
{
    enum {
        WORTH_WRITING = 64 * 1024
    };
    Text *text = &p->text;
    if (p->out == NULL || text->length < WORTH_WRITING)
        return;
    size_t finished = text->length - 1;
    while (finished > 0 && text->bytes[finished] != '\n')
        finished--;
    finished -= finished > 0 ? 1 : 0;
    (void)fwrite(text->bytes, 1, finished, p->out);
    text->length -= finished;
    memmove(text->bytes, text->bytes + finished, text->length + 1);
}

/* Not a control character, nor one that is invisible or reorders the text around it. */
static bool is_printable(uint32_t c)
{
    return c >= ' ' && !(c >= 0x7F && c <= 0xA0) && !(c >= 0x200B && c <= 0x200F) &&
           !(c >= 0x2028 && c <= 0x202E) && !(c >= 0x2060 && c <= 0x2069) &&
           !(c >= 0xD800 && c <= 0xDFFF) && c != 0x061C && c != 0xFEFF;
}

static const char *short_escape(char c)
{
    switch (c) {
    case '"':
        return "\\\"";
    case '\\':
        return "\\\\";
    case '\n':
        return "\\n";
    case '\r':
        return "\\r";
    case '\t':
        return "\\t";
    default:
        return NULL;
    }
}

size_t put_string_character(Printer *p, const char *bytes, size_t at, size_t length)
{
    const char *escape = short_escape(bytes[at]);
    bool could_be_trigraph = bytes[at] == '?' && at > 0 && bytes[at - 1] == '?';
    if (escape != NULL || could_be_trigraph) {
        put(p, could_be_trigraph ? "\\?" : escape);
        return 1;
    }
    uint32_t code_point = 0;
    size_t size = utf8_decode(bytes + at, length - at, &code_point);
    if (size > 0 && is_printable(code_point)) {
        put_bytes(p, bytes + at, size);
        return size;
    }
    char octal[8];
    (void)snprintf(octal, sizeof octal, "\\%03o", (unsigned)(unsigned char)bytes[at]);
    put(p, octal);
    return 1;
}

/* Whether these two, side by side, would end a comment, open one or end a trigraph for '\'. */
static bool must_be_parted(char first, char second)
{
    return (first == '*' && second == '/') || (first == '/' && second == '*') ||
           (first == '?' && second == '/');
}

static const char *safe_in_comment(Arena *arena, const char *text)
{
    size_t plain = 0;
    while ((text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '/') || text[plain] == '\n')
        plain++;
    if (text[plain] == '\0')
        return text;
    Text safe = {.arena = arena};
    size_t length = strlen(text);
    for (size_t at = 0; at < length;) {
        uint32_t code_point = 0;
        size_t size = utf8_decode(text + at, length - at, &code_point);
        if (at > 0 && must_be_parted(text[at - 1], text[at]))
            text_add_char(&safe, ' ');
        if (size > 0 && (is_printable(code_point) || code_point == '\n'))
            text_add_bytes(&safe, text + at, size);
        else
            text_add_char(&safe, ' ');
        at += size > 0 ? size : 1;
    }
    return text_string(&safe);
}

bool comment_fits(const char *text, size_t column)
{
    return strchr(text, '\n') == NULL && column + text_width(text) + strlen("/*  */") <= LINE_WIDTH;
}

/* How many bytes of a line go in `room` columns, breaking at a space if there is one. */
static size_t bytes_that_fit(const char *line, size_t length, size_t room)
{
    if (length <= room)
        return length;
    size_t end = 0;
    for (size_t used = 0; end < length && used < room; used++) {
        for (end++; end < length && utf8_is_continuation(line[end]);)
            end++;
    }
    if (end == length)
        return end;
    for (size_t space = end; space > end / 2; space--) {
        if (line[space] == ' ')
            return space;
    }
    return end;
}

/* An indented line is quoted source, and its continuation is indented further. */
static void put_comment_line(Printer *p, const char *line, size_t length, size_t column,
                             size_t margin)
{
    enum {
        LEAST_ROOM = 30,
        DEEPEST_HANG = 32
    };
    size_t hang = strspn(line, " ");
    hang = hang == 0 ? 0 : hang + INDENT_WIDTH;
    for (;;) {
        size_t room = p->column + LEAST_ROOM < margin ? margin - p->column : LEAST_ROOM;
        size_t taken = bytes_that_fit(line, length, room);
        put_bytes(p, line, taken);
        while (taken < length && line[taken] == ' ')
            taken++;
        if (taken == length)
            return;
        line += taken;
        length -= taken;
        new_line(p, column);
        put(p, " * ");
        for (size_t i = 0; i < hang && i < DEEPEST_HANG; i++)
            put(p, " ");
    }
}

void print_comment(Printer *p, const char *text)
{
    size_t column = p->column;
    text = safe_in_comment(arena_scratch(p->text.arena), text);
    bool has_lines = strchr(text, '\n') != NULL;
    put(p, "/* ");
    for (;;) {
        size_t length = strcspn(text, "\n");
        put_comment_line(p, text, length, column, LINE_WIDTH - (has_lines ? 0 : strlen(" */")));
        if (text[length] == '\0' || text[length + 1] == '\0')
            break;
        text += length + 1;
        new_line(p, column);
        put(p, " * ");
    }
    if (has_lines || p->column + strlen(" */") > LINE_WIDTH)
        new_line(p, column);
    put(p, " */");
}

const char *c_declaration(Arena *arena, const char *type, const char *name)
{
    const char *place = strchr(type, '@');
    if (place != NULL)
        return arena_printf(arena, "%.*s%s%s", (int)(place - type), type, name, place + 1);
    return arena_printf(arena, "%s%s%s", type, string_ends_with(type, "*") ? "" : " ", name);
}
