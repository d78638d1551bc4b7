/* Collects errors and warnings, and prints each with its source line and a caret. */
#include "base/diagnostics.h"

#include "base/map.h"
#include "base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXCERPT_WIDTH = 120,   /* characters of a long line that are shown */
    EXCERPT_LEAD = 60,     /* of which before the caret */
    LONGEST_MESSAGE = 600, /* in bytes; only an absurd name makes a longer one */
    MOST_PRINTED_ERRORS = 1000,
    LONGEST_SUGGESTION = 80,
};

typedef struct Silence {
    Span region;
    WarningSet warnings;
} Silence;

typedef struct Silences {
    VEC(Silence) list;
    bool is_sorted;
} Silences;

struct Diagnostics {
    Arena *arena;
    DiagnosticList list;
    WarningSet wanted;
    Map silences;     /* Source -> Silences */
    Map reported;     /* place and text */
    Map excused;      /* names */
    Map file_orders;  /* Source -> size_t, in the order of first mention */
    bool was_dropped; /* the last one was, and so are its notes */
    size_t error_count;
};

Diagnostics *diagnostics_new(Arena *arena)
{
    Diagnostics *diagnostics = NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    diagnostics->wanted = DEFAULT_WARNINGS;
    return diagnostics;
}

/* ---- Silencing ---- */

void diagnostics_choose(Diagnostics *diagnostics, WarningSet wanted)
{
    diagnostics->wanted = wanted;
}

bool diagnostics_wants(const Diagnostics *diagnostics, WarningSet any_of)
{
    return (diagnostics->wanted & any_of) != 0;
}

void diagnostics_silence(Diagnostics *diagnostics, Span region, WarningSet warnings)
{
    Silences *silences = map_get_pointer(&diagnostics->silences, region.source);
    if (!silences) {
        silences = NEW(diagnostics->arena, Silences);
        map_put_pointer(diagnostics->arena, &diagnostics->silences, region.source, silences);
    }
    PUSH(diagnostics->arena, silences->list, (Silence){region, warnings});
    silences->is_sorted = false;
}

/* Equal if the first starts inside the second. */
static int compare_regions(const void *left, const void *right)
{
    uint32_t place = ((const Silence *)left)->region.start;
    Span region = ((const Silence *)right)->region;
    return place < region.start ? -1 : place >= region.end;
}

bool is_warning_silenced(Diagnostics *diagnostics, Warning warning, Span span)
{
    if (!diagnostics_wants(diagnostics, ONLY_WARNING(warning)))
        return true;
    Silences *silences = span.source ? map_get_pointer(&diagnostics->silences, span.source) : NULL;
    if (!silences)
        return false;
    if (!silences->is_sorted)
        qsort(silences->list.at, silences->list.count, sizeof(Silence), compare_regions);
    silences->is_sorted = true;
    const Silence *around = bsearch(&(Silence){.region = span}, silences->list.at,
                                    silences->list.count, sizeof(Silence), compare_regions);
    return around && (around->warnings & ONLY_WARNING(warning));
}

/* ---- Collecting ---- */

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

static void add(Diagnostics *diagnostics, Warning warning, Span span, const char *text)
{
    Arena *arena = diagnostics->arena;
    size_t order = file_order(diagnostics, span.source);
    const char *key = arena_printf(arena, "%zu:%u:%d:%s", order, span.start, (int)warning, text);
    diagnostics->was_dropped =
        map_get(&diagnostics->reported, key) || is_excused(diagnostics, span);
    if (diagnostics->was_dropped)
        return;
    map_put(arena, &diagnostics->reported, key, key);
    PUSH(arena, diagnostics->list,
         (Diagnostic){warning == NOT_A_WARNING, warning, span, text, .file_order = order,
                      .arrival = diagnostics->list.count});
    diagnostics->error_count += warning == NOT_A_WARNING;
}

void report_error(Diagnostics *diagnostics, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, NOT_A_WARNING, span, arena_vprintf(diagnostics->arena, format, arguments));
    va_end(arguments);
}

void report_warning(Diagnostics *diagnostics, Warning warning, Span span, const char *format, ...)
{
    diagnostics->was_dropped = warning && is_warning_silenced(diagnostics, warning, span);
    if (diagnostics->was_dropped)
        return;
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, warning, span, arena_vprintf(diagnostics->arena, format, arguments));
    va_end(arguments);
}

/* NULL if it was dropped. */
static Diagnostic *last_reported(const Diagnostics *diagnostics)
{
    if (diagnostics->was_dropped || diagnostics->list.count == 0)
        return NULL;
    return &diagnostics->list.at[diagnostics->list.count - 1];
}

void report_note(Diagnostics *diagnostics, Span span, const char *format, ...)
{
    Diagnostic *last = last_reported(diagnostics);
    if (!last)
        return;
    va_list arguments;
    va_start(arguments, format);
    PUSH(diagnostics->arena, last->notes,
         (Note){span, arena_vprintf(diagnostics->arena, format, arguments)});
    va_end(arguments);
}

void suggest_fix(Diagnostics *diagnostics, const char *format, ...)
{
    Diagnostic *last = last_reported(diagnostics);
    if (!last)
        return;
    va_list arguments;
    va_start(arguments, format);
    last->fix.text = arena_vprintf(diagnostics->arena, format, arguments);
    va_end(arguments);
}

void suggest_edit(Diagnostics *diagnostics, Span replaced, const char *replacement)
{
    Diagnostic *last = last_reported(diagnostics);
    if (last)
        last->fix = (Fix){last->fix.text, replaced, replacement};
}

void diagnostics_promote_warnings(Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->list.count; i++)
        diagnostics->list.at[i].is_error = true;
    diagnostics->error_count = diagnostics->list.count;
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

static int compare_places(const void *left, const void *right)
{
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    if (a->file_order != b->file_order)
        return a->file_order < b->file_order ? -1 : 1;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return a->arrival < b->arrival ? -1 : 1;
}

DiagnosticList diagnostics_list(Arena *arena, const Diagnostics *diagnostics)
{
    size_t count = diagnostics->list.count;
    Diagnostic *sorted = arena_copy(arena, diagnostics->list.at, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_places);
    return (DiagnosticList){sorted, count, count};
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
