/* What holds a rule back until a time: `timer`, `duration`, the effective dates, and a `not` that
 * has to wait for events which may yet come. */
#include "check/rules/timers.h"

#include "base/text.h"
#include "check/drl/coercion.h"
#include "check/events/state.h"
#include "check/rules/constraints.h"
#include "core/build.h"
#include "core/relations.h"
#include "syntax/parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static AstName rest_of_text(Arena *arena, AstName text, size_t start)
{
    return part_of_text(arena, text, start, strlen(text.text));
}

/* ---- Values ---- */

static Expr *check_written_value(Clause *clause, AstName text)
{
    const AstExpr *syntax =
        parse_deferred_expression(clause->arena, clause->set->diagnostics, text.span);
    return syntax ? check_value(clause, syntax) : expr_error(clause->arena, text.span);
}

static Expr *as_millis(Clause *clause, Expr *value, const char *wanted)
{
    if (has_failed(value))
        return value;
    Expr *millis = find_millis(clause->set, clause->scope, value);
    if (millis)
        return millis;
    report_error(clause->set->diagnostics, value->span, "a timer needs %s here, not %s", wanted,
                 type_text(clause->arena, value->type));
    return expr_error(clause->arena, value->span);
}

static Expr *check_literal_length(RuleSet *set, AstName text)
{
    int64_t millis = 0;
    if (read_length(set, text, &millis) && (millis < 0 || millis == UNLIMITED))
        report_error(set->diagnostics, text.span, "a timer cannot wait for '%s'", text.text);
    return time_literal(set, text.span, millis);
}

static Expr *check_length_expression(Clause *clause, AstName text)
{
    RuleSet *set = clause->set;
    if (isdigit((unsigned char)text.text[0]) && !strpbrk(text.text, " +-*/.lL"))
        return check_literal_length(set, text);
    Expr *value = check_written_value(clause, text);
    if (value->kind == EXPR_STRING)
        return check_literal_length(set, (AstName){value->string.bytes, value->span});
    if (!type_is_string(value->type))
        return as_millis(clause, value, "a number or a string");
    return call_library(set, clause->scope, text.span, "drl2c.Events", "length",
                        EXPRS(clause->arena, value));
}

/* `if_null` is what a null stands for. */
static Expr *check_moment(Clause *clause, AstName text, int64_t if_null)
{
    RuleSet *set = clause->set;
    int64_t millis = 0;
    if (isdigit((unsigned char)text.text[0]) && strchr(text.text, '-')) {
        read_date(set, text, &millis);
        return time_literal(set, text.span, millis);
    }
    Expr *value = check_written_value(clause, text);
    if (value->kind == EXPR_STRING) {
        read_date(set, (AstName){value->string.bytes, value->span}, &millis);
        return time_literal(set, text.span, millis);
    }
    Expr *guard = null_guard(set, value);
    value = to_date(set, clause->scope, value, library_class(set->checker, "java.util.Date")->type);
    value = as_millis(clause, value, "a date or a number");
    if (!guard || has_failed(value))
        return value;
    return expr_conditional(clause->arena, text.span, guard, value,
                            time_literal(set, text.span, if_null));
}

/* ---- The attribute ---- */

static const char *const option_names[] = {"start", "end", "repeat-limit"};

/* Where the first `start=`, `end=` or `repeat-limit=` is; the text's length if there is none. */
static size_t find_options(const char *text)
{
    size_t at = 0;
    for (; text[at]; at++) {
        for (size_t i = 0; i < COUNT_OF(option_names); i++) {
            if (!string_starts_with(text + at, option_names[i]) ||
                (at > 0 && !strchr(" \t\n;,", text[at - 1])))
                continue;
            const char *after = text + at + strlen(option_names[i]);
            if (after[strspn(after, " \t")] == '=')
                return at;
        }
    }
    return at;
}

static void check_option(Clause *clause, AstName text, Timer *timer)
{
    RuleSet *set = clause->set;
    size_t equals = strcspn(text.text, "=");
    AstName name = part_of_text(clause->arena, text, 0, equals);
    AstName value = rest_of_text(clause->arena, text, equals + (text.text[equals] != '\0'));
    Strings names = {(const char **)option_names, COUNT_OF(option_names), 0};
    if (!strings_contain(names, name.text) || !value.text[0]) {
        report_error(set->diagnostics, text.span,
                     "expected start=, end= or repeat-limit= and a value");
    } else if (string_equals(name.text, "start")) {
        timer->start = check_moment(clause, value, -UNLIMITED);
    } else if (string_equals(name.text, "end")) {
        timer->end = check_moment(clause, value, UNLIMITED);
    } else if (strlen(value.text) > 9 || value.text[strspn(value.text, "0123456789")]) {
        if (!string_equals(value.text, "-1"))
            report_error(set->diagnostics, value.span, "repeat-limit needs a number");
    } else {
        long limit = strtol(value.text, NULL, 10);
        timer->repeat_limit = limit > 1 ? limit - 1 : 1; /* as Drools counts */
    }
}

static void check_interval(Clause *clause, AstName body, bool has_expressions, Timer *timer)
{
    AstNames parts = split_text(clause->arena, body, has_expressions ? ",;" : " \t\r\n,;");
    if (parts.count < 1 || parts.count > 2) {
        report_error(clause->set->diagnostics, body.span,
                     "expected a delay and perhaps a period, as in %s",
                     has_expressions ? "timer( expr: $delay, $period )" : "timer( int: 30s 5m )");
        return;
    }
    for (size_t i = 0; i < parts.count; i++) {
        *(i == 0 ? &timer->delay : &timer->period) =
            has_expressions ? check_length_expression(clause, parts.at[i])
                            : check_literal_length(clause->set, parts.at[i]);
    }
}

static void check_timer_text(Clause *clause, AstName text, Timer *timer)
{
    Arena *arena = clause->arena;
    if (text.text[0] == '"' && strlen(text.text) > 1)
        text = part_of_text(arena, text, 1, strlen(text.text) - 1);
    size_t options = find_options(text.text), colon = strcspn(text.text, ":");
    AstNames written = split_text(arena, rest_of_text(arena, text, options), ",;");
    for (size_t i = 0; i < written.count; i++)
        check_option(clause, written.at[i], timer);

    AstName kind = colon < options ? part_of_text(arena, text, 0, colon) : (AstName){"int", {0}};
    size_t start = colon < options ? colon + 1 : 0;
    while (options > start && strchr(" \t\r\n;,", text.text[options - 1]))
        options--;
    AstName body = part_of_text(arena, text, start, options);
    if (string_equals(kind.text, "cron")) {
        timer->cron = read_cron(clause->set, body);
    } else if (string_equals(kind.text, "int") || string_equals(kind.text, "expr")) {
        check_interval(clause, body, string_equals(kind.text, "expr"), timer);
    } else {
        report_error(clause->set->diagnostics, kind.span, "a timer is 'int', 'expr' or 'cron'");
    }
}

/* ---- Waiting negation ---- */

static const Condition *find_outer_pattern(const Conjunction *when, const Variable *slot)
{
    for (size_t i = 0; i < when->conditions.count; i++) {
        if (when->conditions.at[i]->slot == slot)
            return when->conditions.at[i];
    }
    return NULL;
}

static Expr *later_of(RuleSet *set, Scope *scope, Expr *a, Expr *b)
{
    if (!a)
        return b;
    return call_library(set, scope, b->span, "java.lang.Math", "max", EXPRS(set->arena, a, b));
}

/* The rule waits until no event that a `not` forbids can start any more. */
static void wait_for_negations(RuleSet *set, Scope *scope, const Conjunction *when, Timer *timer)
{
    EventPatterns negated = {0};
    list_event_patterns(set, when, true, &negated);
    for (size_t i = 0; i < negated.count; i++) {
        Span span = negated.at[i]->condition->span;
        for (size_t j = 0; j < negated.at[i]->distances.count; j++) {
            Distance distance = negated.at[i]->distances.at[j];
            const Condition *outer = find_outer_pattern(when, distance.other);
            if (!outer || distance.most < 0 || distance.most == UNLIMITED)
                continue;
            Expr *start =
                recorded_time(set, scope, "start", expr_variable(set->arena, span, outer->slot),
                              outer->stream.entry_point);
            Expr *end = expr_binary(set->arena, span, OP_ADD, start,
                                    time_literal(set, span, distance.most));
            timer->not_before = later_of(set, scope, timer->not_before, end);
            int64_t earliest = distance.least == -UNLIMITED ? 0 : distance.least;
            PUSH(set->arena, timer->waits,
                 (Wait){negated.at[i]->condition, distance.most - earliest});
            if (!timer->span.source)
                timer->span = span;
        }
    }
}

/* ---- Branches ---- */

/* `wanted` has a span if an attribute asks for a timer. */
static void set_timer(RuleSet *set, Scope *scope, Conjunction *when, Timer wanted)
{
    wait_for_negations(set, scope, when, &wanted);
    if (!wanted.span.source)
        return;
    Timer *timer = arena_copy(set->arena, &wanted, sizeof wanted);
    Expr **places[] = {&timer->not_before, &timer->delay, &timer->period, &timer->start,
                       &timer->end};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        add_time_code(set, places[i]);
    when->timer = timer;
    set->program->time.has_timers = true;
}

static void limit_by_date(Clause *clause, const AstAttribute *attribute, Operator op,
                          Branch *branch)
{
    RuleSet *set = clause->set;
    int64_t millis = 0;
    if (!attribute || !read_date(set, attribute->text, &millis))
        return;
    Span span = attribute->span;
    Expr *now =
        call_library(set, clause->scope, span, "java.lang.System", "currentTimeMillis", (Exprs){0});
    Expr *test = expr_binary(set->arena, span, op, now, time_literal(set, span, millis));
    branch->enabled = expr_and(set->arena, branch->enabled, test);
}

void check_branch_timing(Clause *clause, const Attributes *attributes, Branch *branch)
{
    RuleSet *set = clause->set;
    limit_by_date(clause, attributes->date_effective, OP_GREATER, branch);
    limit_by_date(clause, attributes->date_expires, OP_LESS, branch);

    Timer wanted = {.repeat_limit = UNLIMITED};
    if (attributes->timer) {
        wanted.span = attributes->timer->span;
        check_timer_text(clause, without_comments(set->arena, attributes->timer->text), &wanted);
    }
    set_timer(set, clause->scope, &branch->when, wanted);
}

void time_queries(RuleSet *set)
{
    for (size_t i = 0; i < set->program->queries.count; i++) {
        Scope *scope = scope_new(set->files.at[0]->scope, DIALECT_JAVA, NULL);
        Alternatives branches = set->program->queries.at[i]->branches;
        for (size_t j = 0; j < branches.count; j++)
            set_timer(set, scope, &branches.at[j], (Timer){.repeat_limit = UNLIMITED});
    }
}
