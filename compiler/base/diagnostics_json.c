/* Writes diagnostics as JSON. */
#include "base/diagnostics_json.h"

#include "base/unicode.h"

#include <string.h>

/* A path need not be UTF-8, and JSON must. */
static void add_string(Text *out, const char *string)
{
    text_add_char(out, '"');
    for (size_t left = strlen(string); left > 0;) {
        uint32_t character = 0;
        size_t size = utf8_decode(string, left, &character);
        if (size == 0) {
            size = 1;
            utf8_encode(out, REPLACEMENT_CHARACTER);
        } else if (character == '"' || character == '\\') {
            text_printf(out, "\\%c", (char)character);
        } else if (character == '\n') {
            text_add(out, "\\n");
        } else if (character < ' ') {
            text_printf(out, "\\u%04x", (unsigned)character);
        } else {
            text_add_bytes(out, string, size);
        }
        string += size;
        left -= size;
    }
    text_add_char(out, '"');
}

static void add_place(Text *out, Span span)
{
    if (!span.source)
        return;
    Span end = {span.source, span.end, span.end};
    text_add(out, "\"file\": ");
    add_string(out, span.source->path);
    text_printf(out,
                ", \"range\": {\"start\": {\"line\": %u, \"column\": %u}, "
                "\"end\": {\"line\": %u, \"column\": %u}}, ",
                span_line(span), span_column(span), span_line(end), span_column(end));
}

static void add_message(Text *out, Span span, const char *text)
{
    add_place(out, span);
    text_add(out, "\"message\": ");
    add_string(out, text);
}

/* "no field 'nmae'; did you mean 'name'?" at the word `nmae` says what to write there. */
static Fix fix_of_spelling(Arena *arena, const Diagnostic *diagnostic)
{
    static const char opening[] = "; did you mean '";
    const char *hint = strstr(diagnostic->text, opening);
    if (!hint || !diagnostic->span.source || !string_ends_with(hint, "'?"))
        return (Fix){0};
    const char *quoted = arena_printf(arena, "'%s'", span_text(arena, diagnostic->span));
    const char *mention = strstr(diagnostic->text, quoted);
    if (!mention || mention > hint)
        return (Fix){0};
    hint += strlen(opening);
    const char *word = arena_strndup(arena, hint, strlen(hint) - strlen("'?"));
    return (Fix){arena_printf(arena, "write '%s'", word), diagnostic->span, word};
}

static void add_fix(Text *out, Fix fix)
{
    if (!fix.text)
        return;
    text_add_char(out, '{');
    add_message(out, (Span){0}, fix.text);
    text_add(out, ", \"edits\": [");
    if (fix.replacement) {
        text_add_char(out, '{');
        add_place(out, fix.replaced);
        text_add(out, "\"text\": ");
        add_string(out, fix.replacement);
        text_add_char(out, '}');
    }
    text_add(out, "]}");
}

static void add_diagnostic(Text *out, const Diagnostic *diagnostic)
{
    text_printf(out, "{\"severity\": \"%s\", ", diagnostic->is_error ? "error" : "warning");
    if (diagnostic->warning)
        text_printf(out, "\"name\": \"%s\", ", warning_name(diagnostic->warning));
    add_message(out, diagnostic->span, diagnostic->text);
    text_add(out, ", \"notes\": [");
    for (size_t i = 0; i < diagnostic->notes.count; i++) {
        text_add(out, i ? ", {" : "{");
        add_message(out, diagnostic->notes.at[i].span, diagnostic->notes.at[i].text);
        text_add_char(out, '}');
    }
    text_add(out, "], \"fixes\": [");
    add_fix(out, diagnostic->fix.text ? diagnostic->fix : fix_of_spelling(out->arena, diagnostic));
    text_add(out, "]}\n");
}

void diagnostics_print_json(const Diagnostics *diagnostics, FILE *out)
{
    Arena *scratch = arena_new();
    DiagnosticList list = diagnostics_list(scratch, diagnostics);
    Text text = {.arena = scratch};
    for (size_t i = 0; i < list.count; i++)
        add_diagnostic(&text, &list.at[i]);
    (void)fputs(text_string(&text), out);
    arena_free(scratch);
}
