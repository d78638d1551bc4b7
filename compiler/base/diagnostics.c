/* Collects errors and warnings, and prints each with its source line and a caret. */
#include "base/diagnostics.h"

#include "base/map.h"
#include "base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXCERPT_WIDTH = 120, /* characters of a long line that are shown */
    EXCERPT_LEAD = 60,   /* of which before the caret */
    LONGEST_SUGGESTION = 80,
};

typedef struct Message {
    const char *severity;
    Span span;
    const char *text;
} Message;

typedef struct Diagnostic {
    Message message;
    VEC(Message) notes;
    size_t file_order, arrival;
} Diagnostic;

struct Diagnostics {
    Arena *arena;
    VEC(Diagnostic) list;
    Map reported;      /* place and text */
    Map excused;       /* names */
    Map file_orders;   /* Source -> size_t, in the order of first mention */
    bool was_repeated; /* the last one was dropped, and so are its notes */
    size_t error_count;
};

Diagnostics *diagnostics_new(Arena *arena)
{
    Diagnostics *diagnostics = NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    return diagnostics;
}

static size_t file_order(Diagnostics *diagnostics, const Source *source)
{
    size_t *order = map_get_pointer(&diagnostics->file_orders, source);
    if (!order) {
        order = NEW(diagnostics->arena, size_t);
        *order = diagnostics->file_orders.count;
        map_put_pointer(diagnostics->arena, &diagnostics->file_orders, source, order);
    }
    return *order;
}

void diagnostics_excuse(Diagnostics *diagnostics, Span name)
{
    const char *text = span_text(diagnostics->arena, name);
    map_put(diagnostics->arena, &diagnostics->excused, text, text);
}

static bool is_excused(Diagnostics *diagnostics, Span span)
{
    return diagnostics->excused.count && diagnostics->error_count && span.source &&
           map_get(&diagnostics->excused, span_text(diagnostics->arena, span));
}

/* False for a repeat. */
static bool add(Diagnostics *diagnostics, Message message)
{
    Arena *arena = diagnostics->arena;
    size_t order = file_order(diagnostics, message.span.source);
    const char *key = arena_printf(arena, "%zu:%u:%s:%s", order, message.span.start,
                                   message.severity, message.text);
    diagnostics->was_repeated =
        map_get(&diagnostics->reported, key) || is_excused(diagnostics, message.span);
    if (diagnostics->was_repeated)
        return false;
    map_put(arena, &diagnostics->reported, key, key);
    PUSH(arena, diagnostics->list,
         (Diagnostic){.message = message, .file_order = order, .arrival = diagnostics->list.count});
    return true;
}

void report_error(Diagnostics *diagnostics, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(diagnostics->arena, format, arguments);
    va_end(arguments);
    if (add(diagnostics, (Message){"error", span, text}))
        diagnostics->error_count++;
}

void report_warning(Diagnostics *diagnostics, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(diagnostics->arena, format, arguments);
    va_end(arguments);
    add(diagnostics, (Message){"warning", span, text});
}

void report_note(Diagnostics *diagnostics, Span span, const char *format, ...)
{
    if (diagnostics->was_repeated || diagnostics->list.count == 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(diagnostics->arena, format, arguments);
    va_end(arguments);
    Diagnostic *last = &diagnostics->list.at[diagnostics->list.count - 1];
    PUSH(diagnostics->arena, last->notes, (Message){"note", span, text});
}

size_t diagnostics_error_count(const Diagnostics *diagnostics)
{
    return diagnostics->error_count;
}

/* ---- Printing ---- */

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

static void add_message(Text *out, Message message)
{
    Span span = message.span;
    if (!span.source) {
        text_printf(out, "drl2c: %s: %s\n", message.severity, message.text);
        return;
    }
    text_printf(out, "%s:%u:%u: %s: %s\n", span.source->path, span_line(span), span_column(span),
                message.severity, message.text);
    add_excerpt(out, span);
}

static int compare_places(const void *left, const void *right)
{
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    if (a->file_order != b->file_order)
        return a->file_order < b->file_order ? -1 : 1;
    if (a->message.span.start != b->message.span.start)
        return a->message.span.start < b->message.span.start ? -1 : 1;
    return a->arrival < b->arrival ? -1 : 1;
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *out)
{
    Arena *scratch = arena_new();
    size_t count = diagnostics->list.count;
    Diagnostic *sorted = arena_copy(scratch, diagnostics->list.at, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_places);

    Text text = {.arena = scratch};
    for (size_t i = 0; i < count; i++) {
        add_message(&text, sorted[i].message);
        for (size_t j = 0; j < sorted[i].notes.count; j++)
            add_message(&text, sorted[i].notes.at[j]);
    }
    (void)fputs(text_string(&text), out);
    arena_free(scratch);
}

/* ---- Suggestions ---- */

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many insertions, deletions, replacements and swaps turn `a` into `b`, ignoring case. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][LONGEST_SUGGESTION + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t replaced = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            row[j] = smaller(replaced, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

const char *did_you_mean(Arena *arena, const char *name, Strings candidates)
{
    size_t length = strlen(name);
    size_t too_far = length < 2 ? 1 : smaller((length + 2) / 3, 3) + 1;
    const char *nearest = NULL;
    for (size_t i = 0; i < candidates.count; i++) {
        const char *candidate = candidates.at[i];
        size_t candidate_length = strlen(candidate);
        if (candidate_length > LONGEST_SUGGESTION || length >= candidate_length + too_far ||
            candidate_length >= length + too_far || string_equals(name, candidate))
            continue;
        size_t distance = edit_distance(name, length, candidate, candidate_length);
        if (distance < too_far) {
            too_far = distance;
            nearest = candidate;
        }
    }
    return nearest ? arena_printf(arena, "; did you mean '%s'?", nearest) : "";
}
