/* Prints each diagnostic with its source line and a caret. */
#include "base/diagnostics.h"
#include "base/unicode.h"

#include <ctype.h>
#include <string.h>

enum {
    EXCERPT_WIDTH = 120,   /* characters of a long line that are shown */
    EXCERPT_LEAD = 60,     /* of which before the caret */
    LONGEST_MESSAGE = 600, /* in bytes; only an absurd name makes a longer one */
    MOST_PRINTED_ERRORS = 1000,
};

/* Up to `count` characters further on, within the line. */
static const char *step_forward(const char *at, size_t count)
{
    for (; count > 0 && *at && *at != '\n'; count--) {
        do
            at++;
        while (utf8_is_continuation(*at));
    }
    return at;
}

static const char *step_back(const char *at, const char *line, size_t count)
{
    for (; count > 0 && at > line; count--) {
        do
            at--;
        while (utf8_is_continuation(*at));
    }
    return at;
}

static bool ends_line(const char *at)
{
    return *at == '\0' || *at == '\n';
}

/* Control characters would upset a terminal. */
static char printable(char c)
{
    if (c != '\t' && iscntrl((unsigned char)c))
        return ' ';
    return c;
}

static void add_excerpt(Text *out, Span span)
{
    const char *line = span.source->text + span.source->line_starts.at[span_line(span) - 1];
    const char *caret = span.source->text + span.start;
    bool fits = ends_line(step_forward(line, EXCERPT_WIDTH));
    const char *first = fits ? line : step_back(caret, line, EXCERPT_LEAD);
    const char *last = step_forward(first, EXCERPT_WIDTH);

    text_add(out, first > line ? "..." : "");
    for (const char *c = first; c < last; c++)
        text_add_char(out, printable(*c));
    text_add(out, ends_line(last) ? "\n" : "...\n");

    text_add(out, first > line ? "   " : "");
    for (const char *c = first; c < caret; c = step_forward(c, 1))
        text_add_char(out, *c == '\t' ? '\t' : ' ');
    text_add(out, "^\n");
}

/* Leaves out the middle of a very long one. */
static void add_shortened(Text *out, const char *text)
{
    size_t length = strlen(text);
    if (length > LONGEST_MESSAGE) {
        text_add_bytes(out, text, (size_t)(step_back(text + LONGEST_MESSAGE / 2, text, 1) - text));
        text_add(out, "...");
        text = step_back(text + length - LONGEST_MESSAGE / 4, text, 1);
    }
    text_add(out, text);
}

static void add_message(Text *out, Span span, const char *severity, const char *text,
                        Warning warning)
{
    if (span.source)
        text_printf(out, "%s:%u:%u", span.source->path, span_line(span), span_column(span));
    else
        text_add(out, "drl2c");
    text_printf(out, ": %s: ", severity);
    add_shortened(out, text);
    if (warning)
        text_printf(out, " [%s]", warning_name(warning));
    text_add_char(out, '\n');
    if (span.source)
        add_excerpt(out, span);
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *out)
{
    Arena *scratch = arena_new();
    DiagnosticList list = diagnostics_list(scratch, diagnostics);
    Text text = {.arena = scratch};
    size_t errors = 0;
    for (size_t i = 0; i < list.count; i++) {
        const Diagnostic *each = &list.at[i];
        if (each->is_error && ++errors > MOST_PRINTED_ERRORS)
            continue;
        add_message(&text, each->span, each->is_error ? "error" : "warning", each->text,
                    each->warning);
        for (size_t j = 0; j < each->notes.count; j++)
            add_message(&text, each->notes.at[j].span, "note", each->notes.at[j].text,
                        NOT_A_WARNING);
        if (each->fix.text)
            text_printf(&text, "fix: %s\n", each->fix.text);
    }
    if (errors > MOST_PRINTED_ERRORS)
        text_printf(&text, "drl2c: note: %zu more errors are left out\n",
                    errors - MOST_PRINTED_ERRORS);
    (void)fputs(text_string(&text), out);
    arena_free(scratch);
}
