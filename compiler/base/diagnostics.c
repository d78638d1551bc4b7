/* Collects errors and warnings, and drops those that are silenced or repeated. */
#include "base/diagnostics.h"

#include "base/map.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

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
