/* Declares windows and entry points, and gives each pattern its own. */
#include "check/rules/streams.h"

#include "base/text.h"
#include "check/events/state.h"
#include "check/rules/patterns.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

#include <stdlib.h>
#include <string.h>

typedef struct DeclaredWindow {
    AstName name;
    Condition *filter; /* NULL after an error */
} DeclaredWindow;

static void read_window_time(RuleSet *set, AstName text, Window *window)
{
    int64_t time = 0;
    if (!read_length(set, text, &time))
        return;
    if (time < 0)
        report_error(set->diagnostics, text.span, "a window's time cannot be negative");
    else if (time < window->time)
        window->time = time;
}

static void read_window_length(RuleSet *set, AstName text, Window *window)
{
    text = without_comments(set->arena, text);
    long long length = strtoll(text.text, NULL, 10);
    if (text.text[strspn(text.text, "0123456789")] || length < 1 || length > INT32_MAX) {
        report_error(set->diagnostics, text.span,
                     "a window's length is a number of events, from 1 to %d", INT32_MAX);
    } else if (length < window->length) {
        window->length = length;
    }
}

static const Window *check_windows(RuleSet *set, AstWindows written, const Class *class)
{
    Window *window = NEW(set->arena, Window);
    *window = (Window){UNLIMITED, UNLIMITED, NULL};
    for (size_t i = 0; i < written.count; i++) {
        AstName kind = written.at[i].kind;
        if (string_equals(kind.text, "time")) {
            read_window_time(set, written.at[i].argument, window);
        } else if (string_equals(kind.text, "length")) {
            read_window_length(set, written.at[i].argument, window);
        } else {
            Strings kinds = {(const char *[]){"time", "length"}, 2, 2};
            report_error(set->diagnostics, kind.span, "a window is 'time' or 'length'%s",
                         did_you_mean(set->arena, kind.text, kinds));
        }
    }
    if (!is_event_class(set, class)) {
        report_error(set->diagnostics, written.at[0].span,
                     "a window needs events; declare '%s' with @role( event )", class->name);
    }
    return window;
}

static void declare_window(RuleFile *file, const AstWindowDeclare *syntax)
{
    RuleSet *set = file->set;
    const DeclaredWindow *earlier = map_get(&set->events->windows, syntax->name.text);
    if (earlier) {
        report_error(set->diagnostics, syntax->name.span, "there is already a window '%s'",
                     syntax->name.text);
        report_note(set->diagnostics, earlier->name.span, "the first is here");
        return;
    }
    DeclaredWindow *declared = NEW(set->arena, DeclaredWindow);
    declared->name = syntax->name;
    const AstCondition *only = syntax->conditions.count == 1 ? syntax->conditions.at[0] : NULL;
    size_t errors = diagnostics_error_count(set->diagnostics);
    Conjunction checked = {0};
    if (only && only->kind == AST_CONDITION_PATTERN)
        check_pattern(new_clause(file, syntax->name.text, DIALECT_JAVA), only->pattern, &checked);
    if (checked.conditions.count == 1 && checked.conditions.at[0]->kind == CONDITION_PATTERN) {
        declared->filter = checked.conditions.at[0];
        PUSH(set->arena, set->events->window_filters.conditions, declared->filter);
    } else if (errors == diagnostics_error_count(set->diagnostics)) {
        report_error(set->diagnostics, syntax->name.span,
                     "a window is one pattern of events, such as Tick() over window:time( 1m )");
    }
    map_put(set->arena, &set->events->windows, syntax->name.text, declared);
}

void declare_streams(RuleSet *set)
{
    set->events = NEW(set->arena, Events);
    entry_point_number(set, "DEFAULT");
    for (size_t i = 0; i < set->files.count; i++) {
        RuleFile *file = set->files.at[i];
        const AstDrlFile *syntax = file->syntax;
        for (size_t j = 0; j < syntax->declares.count; j++) {
            Class *class = find_class(file->scope, syntax->declares.at[j]->name.text);
            if (!class)
                continue;
            prepare_event_class(set, class);
            check_event_annotations(set, class, syntax->declares.at[j]->annotations);
        }
        for (size_t j = 0; j < syntax->entry_points.count; j++)
            entry_point_number(set, syntax->entry_points.at[j].text);
        for (size_t j = 0; j < syntax->windows.count; j++)
            declare_window(file, &syntax->windows.at[j]);
    }
}

static void report_unknown_window(RuleSet *set, AstName name)
{
    Strings names = {0};
    for (size_t i = 0; i < set->files.count; i++) {
        const AstDrlFile *syntax = set->files.at[i]->syntax;
        for (size_t j = 0; j < syntax->windows.count; j++) {
            if (!string_equals(syntax->windows.at[j].name.text, name.text))
                PUSH(set->arena, names, syntax->windows.at[j].name.text);
        }
    }
    report_error(set->diagnostics, name.span, "there is no window '%s'%s", name.text,
                 did_you_mean(set->arena, name.text, names));
}

Class *find_streamed_class(Clause *clause, const AstPattern *syntax, Class *written)
{
    RuleSet *set = clause->set;
    AstFromKind from = syntax->from.kind;
    if (syntax->windows.count && from != AST_FROM_MEMORY && from != AST_FROM_ENTRY_POINT) {
        report_error(set->diagnostics, syntax->windows.at[0].span,
                     "a window is over the events of an entry point, not over this 'from'");
    }
    if (from != AST_FROM_WINDOW || !written)
        return written;
    const DeclaredWindow *window = map_get(&set->events->windows, syntax->from.name.text);
    if (!window)
        report_unknown_window(set, syntax->from.name);
    if (!window || !window->filter)
        return NULL;
    Class *held = window->filter->class;
    if (class_is_subclass(written, held))
        return written;
    if (class_is_subclass(held, written))
        return held;
    report_error(set->diagnostics, syntax->type.span, "window '%s' holds %s, which is never %s",
                 window->name.text, held->name, written->name);
    return NULL;
}

static void draw_from_window(Clause *clause, Condition *filter, Condition *pattern, Expr *self)
{
    Arena *arena = clause->arena;
    pattern->stream.entry_point = filter->stream.entry_point;
    pattern->stream.declared = filter->span;
    if (filter->stream.window) {
        Window *window = arena_copy(arena, filter->stream.window, sizeof *window);
        window->filter = window->filter ? window->filter : filter;
        pattern->stream.window = window;
    }
    Map substitutions = {0};
    map_put_pointer(arena, &substitutions, filter->slot,
                    expr_convert(arena, without_conversions(self), filter->slot->type));
    for (size_t i = 0; i < filter->tests.count; i++) {
        Expr *test = clone_expr(arena, filter->tests.at[i], &substitutions);
        watch_reads(clause, test);
        PUSH(arena, pattern->tests, test);
        add_time_code(clause->set, &filter->tests.at[i]);
    }
}

void check_stream(Clause *clause, const AstPattern *syntax, Condition *pattern, Expr *self)
{
    RuleSet *set = clause->set;
    if (syntax->from.kind == AST_FROM_ENTRY_POINT)
        pattern->stream.entry_point = entry_point_number(set, syntax->from.name.text);
    if (syntax->from.kind == AST_FROM_WINDOW) {
        const DeclaredWindow *window = map_get(&set->events->windows, syntax->from.name.text);
        draw_from_window(clause, window->filter, pattern, self);
    } else if (syntax->windows.count) {
        pattern->stream.window = check_windows(set, syntax->windows, pattern->class);
    }
    if (!is_event_class(set, pattern->class))
        return;
    prepare_event_class(set, pattern->class);
    EventPattern *event = NEW(set->arena, EventPattern);
    event->condition = pattern;
    event->is_from_window = syntax->from.kind == AST_FROM_WINDOW;
    map_put_pointer(set->arena, &set->events->patterns, pattern->slot, event);
}

Exprs take_tests_after_window(Arena *arena, Condition *pattern)
{
    const Window *window = pattern->stream.window;
    Exprs all = pattern->tests, taken = {0};
    size_t kept = window && window->filter ? window->filter->tests.count : 0;
    pattern->tests = (Exprs){0};
    for (size_t i = 0; i < all.count; i++) {
        Exprs *into = i < kept ? &pattern->tests : &taken;
        PUSH(arena, *into, all.at[i]);
    }
    return taken;
}
