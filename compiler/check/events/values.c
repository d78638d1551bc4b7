/* Times and lengths of time: those that are written out, and those that a value stands for. */
#include "check/events/state.h"

#include "../../../runtime/events/lengths.h"
#include "../../../runtime/time/temporal.h"
#include "base/text.h"
#include "check/drl/coercion.h"
#include "core/build.h"
#include "core/relations.h"

#include <ctype.h>
#include <string.h>

Expr *time_literal(RuleSet *set, Span span, int64_t millis)
{
    return expr_integer(set->arena, span, TYPE_LONG, millis);
}

bool read_length(RuleSet *set, AstName text, int64_t *millis)
{
    text = without_comments(set->arena, text);
    if (string_equals(text.text + (text.text[0] == '+' || text.text[0] == '-'), "*")) {
        *millis = text.text[0] == '-' ? -UNLIMITED : UNLIMITED;
        return true;
    }
    if (drl_scan_length(text.text, strlen(text.text), millis))
        return true;
    report_error(set->diagnostics, text.span,
                 "'%s' is not a length of time; write one like 500ms, 10s or 1h30m", text.text);
    return false;
}

bool read_date(RuleSet *set, AstName text, int64_t *millis)
{
    int64_t day = 0;
    if (!drl_scan_rule_date(text.text, strlen(text.text), &day)) {
        report_error(set->diagnostics, text.span,
                     "\"%s\" is not a date; write one like \"27-Oct-2009\"", text.text);
        return false;
    }
    *millis = day * DRL_DAY_SECONDS * 1000;
    return true;
}

Expr *find_millis(RuleSet *set, Scope *scope, Expr *value)
{
    static const struct {
        const char *class_name, *reader;
    } dates[] = {{"java.time.Instant", "ofInstant"},
                 {"java.time.LocalDate", "ofDay"},
                 {"java.time.LocalDateTime", "ofLocal"},
                 {"java.time.ZonedDateTime", "ofZoned"}};

    const Type *type = value->type;
    if (is_plain_number(type)) {
        return make_cast(scope, value->span, coerce(scope, value, type_unboxed(type)),
                         type_of_kind(TYPE_LONG));
    }
    if (is_any_number(type))
        return make_call(scope, value->span, value, "longValue", (Exprs){0});
    if (type->class && class_has_ancestor(type->class, "java.util.Date"))
        return make_call(scope, value->span, value, "getTime", (Exprs){0});
    for (size_t i = 0; i < COUNT_OF(dates); i++) {
        if (type_is_class(type, dates[i].class_name)) {
            return call_library(set, scope, value->span, "drl2c.Millis", dates[i].reader,
                                EXPRS(set->arena, value));
        }
    }
    return NULL;
}

Expr *recorded_time(RuleSet *set, Scope *scope, const char *which, Expr *event, size_t entry_point)
{
    Expr *number = expr_integer(set->arena, event->span, TYPE_INT, (int64_t)entry_point);
    return call_library(set, scope, event->span, "drl2c.Events", which,
                        EXPRS(set->arena, event, number));
}

void add_time_code(RuleSet *set, Expr **place)
{
    if (*place)
        PUSH(set->arena, set->program->time.code, place);
}

AstName part_of_text(Arena *arena, AstName text, size_t start, size_t end)
{
    while (start < end && isspace((unsigned char)text.text[start]))
        start++;
    while (end > start && isspace((unsigned char)text.text[end - 1]))
        end--;
    AstName part = {arena_strndup(arena, text.text + start, end - start), text.span};
    if (start < end && text.span.end - text.span.start == strlen(text.text)) {
        part.span.start = text.span.start + (uint32_t)start;
        part.span.end = text.span.start + (uint32_t)end;
    }
    return part;
}

AstNames split_text(Arena *arena, AstName text, const char *separators)
{
    AstNames parts = {0};
    size_t start = 0, depth = 0;
    bool is_quoted = false;
    for (size_t at = 0;; at++) {
        char c = text.text[at];
        is_quoted ^= c == '"';
        if (!is_quoted && c == '(')
            depth++;
        else if (!is_quoted && c == ')' && depth > 0)
            depth--;
        if (c && (is_quoted || depth > 0 || !strchr(separators, c)))
            continue;
        AstName part = part_of_text(arena, text, start, at);
        if (part.text[0])
            PUSH(arena, parts, part);
        if (!c)
            return parts;
        start = at + 1;
    }
}

AstName without_comments(Arena *arena, AstName text)
{
    char *copy = arena_printf(arena, "%s", text.text);
    bool is_quoted = false;
    for (char *at = copy; *at; at++) {
        is_quoted ^= *at == '"';
        if (is_quoted || at[0] != '/' || (at[1] != '/' && at[1] != '*'))
            continue;
        const char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        memset(at, ' ', close ? (size_t)(close + 2 - at) : strcspn(at, "\n"));
    }
    return part_of_text(arena, (AstName){copy, text.span}, 0, strlen(copy));
}
