/* Binding names, and unifying with those that are bound. */
#include "check/rules/clause.h"

#include "base/text.h"
#include "check/drl/comparisons.h"
#include "check/rules/constraints.h"
#include "check/rules/query_table.h"
#include "check/rules/unused_bindings.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"

#include <ctype.h>

/* A binding's definition is copied wherever it is used, so bindings of bindings multiply. */
enum {
    MAX_BINDING_NODES = 4000
};

/* "Large order!" gives "large_order". */
static const char *class_name_stem(Arena *arena, const char *name)
{
    Text stem = {.arena = arena};
    bool has_gap = false;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at < 0x80 && !isalnum(*at)) {
            has_gap = stem.length > 0;
            continue;
        }
        if (has_gap)
            text_add_char(&stem, '_');
        has_gap = false;
        text_add_char(&stem, (char)(*at < 0x80 ? tolower(*at) : *at));
    }
    const char *text = text_string(&stem);
    return !text[0] || isdigit((unsigned char)text[0]) ? arena_printf(arena, "rule%s", text) : text;
}

Clause *new_clause(RuleFile *file, const char *name, Dialect dialect)
{
    RuleSet *set = file->set;
    Clause *clause = NEW(arena_scratch(set->arena), Clause);
    *clause =
        (Clause){.set = set, .arena = set->arena, .file = file, .name = name, .dialect = dialect};
    clause->scope = new_constraint_scope(clause);
    return clause;
}

Class *new_role_class(RuleFile *file, Span span, const char *owner, const char *role)
{
    Arena *arena = file->set->arena;
    return new_generated_class(file->scope, span,
                               arena_printf(arena, "%s_%s", class_name_stem(arena, owner), role));
}

Condition *add_condition(Clause *clause, Conjunction *to, ConditionKind kind, Span span)
{
    Condition *condition = NEW(clause->arena, Condition);
    condition->kind = kind;
    condition->span = span;
    PUSH(clause->arena, to->conditions, condition);
    return condition;
}

Expr *new_slot(Clause *clause, Condition *condition, const char *name, const Type *type)
{
    condition->slot = new_variable(clause->arena, condition->span, name, type);
    condition->slot->is_never_null = true;
    map_put_pointer(arena_scratch(clause->arena), &clause->slots, condition->slot, condition->slot);
    return expr_variable(clause->arena, condition->span, condition->slot);
}

/* ---- Finding ---- */

static const Binding *find_binding_after(const Binding *bindings, const Binding *outer,
                                         const char *name)
{
    for (; bindings != outer; bindings = bindings->previous) {
        if (string_equals(bindings->name.text, name))
            return bindings;
    }
    return NULL;
}

const Binding *find_binding(const Binding *bindings, const char *name)
{
    return find_binding_after(bindings, NULL, name);
}

Bindings list_bindings(Arena *arena, const Binding *bindings, const Binding *outer)
{
    Bindings list = {0};
    Map seen = {0};
    for (const Binding *binding = bindings; binding != outer; binding = binding->previous) {
        if (!map_get(&seen, binding->name.text))
            PUSH(arena, list, binding);
        map_put(arena, &seen, binding->name.text, binding);
    }
    for (size_t i = 0; i < list.count / 2; i++) {
        const Binding *swapped = list.at[i];
        list.at[i] = list.at[list.count - 1 - i];
        list.at[list.count - 1 - i] = swapped;
    }
    return list;
}

void list_binding_names(Arena *arena, const Binding *bindings, Strings *names)
{
    for (; bindings; bindings = bindings->previous)
        PUSH(arena, *names, bindings->name.text);
}

bool is_open_name(const Clause *clause, const AstExpr *syntax)
{
    if (syntax->kind != AST_EXPR_NAME)
        return false;
    const Binding *binding = find_binding(clause->bindings, syntax->name.text);
    return binding ? !binding->value : !map_get(&clause->set->globals, syntax->name.text);
}

Expr *use_binding(Clause *clause, const Binding *binding, AstName name)
{
    clause->parameter_uses += binding->is_parameter;
    note_use(clause, binding->name.text);
    if (!binding->value) {
        blame_open_parameter(clause->query, name, "is read here first");
        return expr_error(clause->arena, name.span);
    }
    Expr *value = clone_expr(clause->arena, binding->value, NULL);
    value->span = name.span;
    return value;
}

Expr *report_hidden_binding(Clause *clause, AstName name)
{
    const Binding *binding = map_get(&clause->ever_bound, name.text);
    if (!binding || map_get(&clause->set->globals, name.text))
        return NULL;
    report_error(clause->set->diagnostics, name.span, "'%s' is not bound here", name.text);
    report_note(clause->set->diagnostics, binding->name.span,
                "it is bound only inside this group or branch");
    return expr_error(clause->arena, name.span);
}

/* ---- Binding ---- */

static bool count_node(void *count, Expr *expr)
{
    (void)expr;
    return ++*(size_t *)count <= MAX_BINDING_NODES;
}

static Expr *check_bound_value(Clause *clause, AstName name, Expr *value)
{
    size_t count = 0;
    visit_expr(&(Visitor){.expr = count_node, .context = &count}, value);
    if (count > MAX_BINDING_NODES) {
        report_error(clause->set->diagnostics, name.span,
                     "'%s' stands for more than %d operations; move them into a function",
                     name.text, MAX_BINDING_NODES);
    } else if (value->type->kind == TYPE_VOID) {
        report_error(clause->set->diagnostics, value->span, "this gives no value to bind to '%s'",
                     name.text);
    } else if (value->type->kind == TYPE_NULL) {
        return expr_convert(clause->arena, value, object_type(clause->set));
    } else {
        return value;
    }
    return expr_error(clause->arena, name.span);
}

Binding *push_binding(Clause *clause, AstName name, const Type *type, Expr *value)
{
    Binding *binding = NEW(arena_scratch(clause->arena), Binding);
    *binding = (Binding){.previous = clause->bindings, .name = name, .type = type, .value = value};
    clause->bindings = binding;
    map_put(arena_scratch(clause->arena), &clause->ever_bound, name.text, binding);
    Variables slots = free_variables_of_expr(clause->arena, value);
    if (slots.count > 0)
        PUSH(clause->arena, slots.at[0]->bound_names, (BoundName){name.text, value});
    return binding;
}

static void push_unified(Clause *clause, const Binding *parameter, Expr *value)
{
    Binding *binding = push_binding(clause, parameter->name, value->type, value);
    binding->is_parameter = true;
    clause->parameter_uses++;
}

/* A value of another class than the parameter's does not match. */
static Expr *fill_parameter(Clause *clause, const Binding *parameter, Expr *value)
{
    const Type *type = parameter->type;
    Expr *test = NULL;
    if (!has_failed(value) && !type_is_subtype(value->type, type)) {
        if (type_is_reference(value->type) && type_is_subtype(type, value->type)) {
            test = make_instanceof(clause->scope, value->span, value, type);
            value = make_cast(clause->scope, value->span, value, type);
        } else {
            value = coerce(clause->scope, value, type);
        }
    }
    push_unified(clause, parameter, value);
    return test;
}

Expr *bind_name(Clause *clause, AstName name, bool unifies, Expr *value)
{
    if (!name.text)
        return NULL;
    value = check_bound_value(clause, name, value);
    bool is_new = !map_get(&clause->ever_bound, name.text);
    const Binding *earlier = is_new ? NULL : find_binding(clause->bindings, name.text);
    if (earlier && !earlier->value)
        return fill_parameter(clause, earlier, value);
    if (earlier && earlier->is_parameter)
        push_unified(clause, earlier, earlier->value);
    if (earlier && (unifies || earlier->is_parameter)) {
        return make_comparison(clause->set, clause->scope, span_join(name.span, value->span),
                               AST_BINARY_EQUAL, value, use_binding(clause, earlier, name));
    }
    if (earlier && find_binding_after(clause->bindings, clause->outer_bindings, name.text)) {
        report_error(clause->set->diagnostics, name.span,
                     "'%s' is already bound; to compare with it, use == or :=", name.text);
        report_note(clause->set->diagnostics, earlier->name.span, "it was bound here");
        return NULL;
    }
    push_binding(clause, name, value->type, value)->property = property_read_by(clause->set, value);
    return NULL;
}

const Type *common_type(Clause *clause, const Type *a, const Type *b)
{
    if (a->kind == TYPE_ERROR || b->kind == TYPE_ERROR)
        return type_of_kind(TYPE_ERROR);
    if (type_same(a, b))
        return a;
    const Type *promoted = find_promoted_type(a, b);
    if (promoted) {
        bool is_boxed = type_is_reference(a) || type_is_reference(b);
        return is_boxed ? type_boxed(clause->set->checker, promoted) : promoted;
    }
    a = type_boxed(clause->set->checker, a);
    b = type_boxed(clause->set->checker, b);
    if (type_is_subtype(a, b))
        return b;
    for (const Class *class = a->kind == TYPE_CLASS ? a->class : NULL; class;
         class = class->parent) {
        if (type_is_subtype(b, class->type))
            return class->type;
    }
    return object_type(clause->set);
}
