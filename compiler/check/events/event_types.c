/* Reads @role, @timestamp, @duration and @expires. A class has those of its ancestors. */
#include "check/events/state.h"

#include "base/text.h"
#include "check/drl/annotations.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "syntax/parse.h"

#include <string.h>
#include <strings.h>

typedef struct Inherited {
    const AstAnnotation *annotation; /* NULL if there is none */
    const Class *owner;
} Inherited;

static Inherited find_inherited(RuleSet *set, const Class *class, const char *name)
{
    if (!class)
        return (Inherited){0};
    Inherited found = {find_class_annotation(set, class, name), class};
    if (!found.annotation)
        found = find_inherited(set, class->parent, name);
    for (size_t i = 0; i < class->interfaces.count && !found.annotation; i++)
        found = find_inherited(set, class->interfaces.at[i], name);
    return found;
}

static AstName unquoted(Arena *arena, AstName text)
{
    size_t length = strlen(text.text);
    bool is_quoted = length >= 2 && text.text[0] == '"' && text.text[length - 1] == '"';
    return is_quoted ? part_of_text(arena, text, 1, length - 1) : text;
}

/* The `x` of `@A(key = x, other = y)`, or "". In `@A(x)` the key is "value". */
static AstName annotation_part(Arena *arena, const AstAnnotation *annotation, const char *key)
{
    AstName all = {annotation->text ? annotation->text : "", annotation->text_span};
    AstNames parts = split_text(arena, without_comments(arena, all), ",");
    for (size_t i = 0; i < parts.count; i++) {
        AstName part = parts.at[i];
        size_t equals = strcspn(part.text, "=\"("), length = strlen(part.text);
        bool has_key = part.text[equals] == '=';
        if (string_equals(has_key ? part_of_text(arena, part, 0, equals).text : "value", key))
            return unquoted(arena, part_of_text(arena, part, has_key ? equals + 1 : 0, length));
    }
    return (AstName){"", annotation->span};
}

/* Whether the text is that constant of an enum, however it is qualified and in any case. */
static bool names_constant(AstName text, const char *constant)
{
    return strcasecmp(last_part(text.text), constant) == 0;
}

bool is_event_class(RuleSet *set, const Class *class)
{
    const AstAnnotation *role = find_inherited(set, class, "role").annotation;
    return role && names_constant(annotation_part(set->arena, role, "value"), "event");
}

static Expr *find_subject_property(void *subject, Scope *scope, AstName name)
{
    return find_property(scope, subject, name);
}

/* `header.getSent()` */
static Expr *read_expression(RuleSet *set, Scope *scope, Expr *subject, AstName text)
{
    const AstExpr *syntax = parse_deferred_expression(set->arena, set->diagnostics, text.span);
    Hooks hooks = {.name = find_subject_property, .context = subject};
    return syntax ? check_expr(scope_with_hooks(scope, DIALECT_CONSTRAINT, &hooks), syntax, NULL)
                  : expr_error(set->arena, text.span);
}

/* Once the Java is checked no getter can be added to it, so a class that only then turns out to be
 * an event has its field read. */
static Expr *read_property(RuleSet *set, Scope *scope, Expr *subject, AstName name)
{
    Field *field = class_field(subject->type->class, name.text);
    if (field && !field->is_static && set->program->classes.count)
        return expr_field(set->arena, name.span, subject, field);
    return strpbrk(name.text, ".(*+-/") ? read_expression(set, scope, subject, name)
                                        : make_property(scope, subject, name);
}

static bool note_unreached(void *is_reached, Expr *expr)
{
    if (expr->kind == EXPR_CALL && !expr->call.method->is_reached && !expr->call.method->native)
        *(bool *)is_reached = false;
    return true;
}

static bool is_compiled(Expr *value)
{
    bool is_reached = true;
    visit_expr(&(Visitor){.expr = note_unreached, .context = &is_reached}, value);
    return is_reached;
}

static TimeReader *check_reader(RuleSet *set, Inherited found)
{
    Arena *arena = set->arena;
    Scope *scope = scope_new(set->files.at[0]->scope, DIALECT_CONSTRAINT, NULL);
    AstName name = annotation_part(arena, found.annotation, "value");
    TimeReader *reader = NEW(arena, TimeReader);
    if (!name.text[0]) {
        report_error(set->diagnostics, name.span, "@%s needs the name of a property",
                     found.annotation->name.text);
        return reader;
    }
    reader->subject = new_variable(arena, name.span, "event", found.owner->type);
    reader->subject->is_never_null = true;
    Expr *value = read_property(set, scope, expr_variable(arena, name.span, reader->subject), name);
    if (has_failed(value))
        return reader;
    reader->value = find_millis(set, scope, value);
    if (!reader->value) {
        report_error(set->diagnostics, name.span, "@%s needs a number or a date, and '%s' is %s",
                     found.annotation->name.text, name.text, type_text(arena, value->type));
    } else if (set->program->classes.count && !is_compiled(reader->value)) {
        report_error(set->diagnostics, name.span,
                     "name '%s' in a 'declare' or a pattern, so that its @%s is compiled",
                     found.owner->name, found.annotation->name.text);
    }
    add_time_code(set, &reader->value);
    return reader;
}

const TimeReader *find_time_reader(RuleSet *set, Class *class, const char *annotation)
{
    Inherited found = find_inherited(set, class, annotation);
    if (!found.annotation)
        return NULL;
    TimeReader *reader = map_get_pointer(&set->events->readers, found.annotation);
    if (!reader) {
        reader = check_reader(set, found);
        map_put_pointer(set->arena, &set->events->readers, found.annotation, reader);
    }
    return reader->value ? reader : NULL;
}

static Expires read_expires(RuleSet *set, const AstAnnotation *annotation)
{
    Expires expires = {UNLIMITED, false};
    if (!annotation)
        return expires;
    AstName text = annotation_part(set->arena, annotation, "value");
    if (!read_length(set, text, &expires.after))
        expires.after = UNLIMITED;
    /* Drools takes -1 for none. */
    if (expires.after < -1)
        report_warning(set->diagnostics, WARNING_IGNORED_ANNOTATION, text.span,
                       "a negative @expires is ignored");
    if (expires.after < 0)
        expires.after = UNLIMITED;

    AstName policy = annotation_part(set->arena, annotation, "policy");
    expires.is_soft = names_constant(policy, "TIME_SOFT");
    if (policy.text[0] && !expires.is_soft && !names_constant(policy, "TIME_HARD"))
        report_error(set->diagnostics, policy.span, "a policy is TIME_HARD or TIME_SOFT");
    return expires;
}

static Expires stronger(Expires a, Expires b)
{
    if (a.after == UNLIMITED || b.after == UNLIMITED)
        return a.after == UNLIMITED ? b : a;
    if (a.is_soft != b.is_soft)
        return a.is_soft ? b : a;
    return a.after < b.after ? b : a;
}

Expires find_expires(RuleSet *set, const Class *class)
{
    Expires expires = read_expires(set, find_class_annotation(set, class, "expires"));
    if (class->parent)
        expires = stronger(expires, find_expires(set, class->parent));
    for (size_t i = 0; i < class->interfaces.count; i++)
        expires = stronger(expires, find_expires(set, class->interfaces.at[i]));
    return expires;
}

static void check_role(RuleSet *set, const Class *class)
{
    const AstAnnotation *role = find_class_annotation(set, class, "role");
    if (!role || is_event_class(set, class) || !has_extension(role->span.source->path, ".drl"))
        return;
    AstName value = annotation_part(set->arena, role, "value");
    if (!names_constant(value, "fact")) {
        Strings roles = {(const char *[]){"event", "fact"}, 2, 2};
        report_error(set->diagnostics, value.span, "a role is 'event' or 'fact'%s",
                     did_you_mean(set->arena, value.text, roles));
    }
}

/* A user may make up annotations, so these slips are no errors. */
void check_event_annotations(RuleSet *set, const Class *class, AstAnnotations annotations)
{
    static const char *const known[] = {"timestamp", "duration", "expires"};
    Strings names = {(const char **)known, COUNT_OF(known), 0};
    bool is_event = is_event_class(set, class);
    for (size_t i = 0; i < annotations.count; i++) {
        AstName name = annotations.at[i]->name;
        bool is_known = false;
        for (size_t j = 0; j < names.count; j++)
            is_known |=
                find_drl_annotation((AstAnnotations){&annotations.at[i], 1, 1}, known[j]) != NULL;
        const char *hint = did_you_mean(set->arena, name.text, names);
        if (is_known && !find_inherited(set, class, "role").annotation)
            report_warning(set->diagnostics, WARNING_IGNORED_ANNOTATION, name.span,
                           "@%s does nothing for '%s', which lacks @role( event )", name.text,
                           class->name);
        else if (!is_known && is_event && hint[0])
            report_warning(set->diagnostics, WARNING_IGNORED_ANNOTATION, name.span,
                           "@%s is ignored%s", name.text, hint);
    }
}

void prepare_event_class(RuleSet *set, Class *class)
{
    check_role(set, class);
    if (!is_event_class(set, class))
        return;
    find_time_reader(set, class, "timestamp");
    find_time_reader(set, class, "duration");
    find_expires(set, class);
}

void list_event_patterns(RuleSet *set, const Conjunction *conjunction, bool only_negated,
                         EventPatterns *found)
{
    for (size_t i = 0; i < conjunction->conditions.count; i++) {
        const Condition *condition = conjunction->conditions.at[i];
        Alternatives inside = inner_conditions(condition);
        if (condition->kind == CONDITION_PATTERN && !only_negated) {
            EventPattern *pattern = map_get_pointer(&set->events->patterns, condition->slot);
            if (pattern)
                PUSH(set->arena, *found, pattern);
        }
        for (size_t j = 0; j < inside.count; j++) {
            list_event_patterns(set, &inside.at[j],
                                only_negated && condition->kind != CONDITION_NOT, found);
        }
    }
}
