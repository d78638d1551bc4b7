/* cross-product. Patterns that any one test or nested condition reads together are one part of the
 * join, and a match is each combination of the parts. */
#include "analysis/warnings/adviser.h"

#include "core/walk.h"

enum {
    LARGE_PRODUCT = 3 /* parts; two are usual, where one is a fact of settings or results */
};

typedef struct Part {
    struct Part *joined_to;   /* may be NULL */
    const Condition *pattern; /* its first; NULL if it has none */
    bool is_narrow;           /* it is meant for one fact or a few */
} Part;

typedef struct Join {
    Arena *arena;
    Map parts; /* by slot */
    Part *current;
} Join;

static Part *whole_of(Part *part)
{
    while (part->joined_to)
        part = part->joined_to;
    return part;
}

static bool join_variable(void *context, Expr *expr)
{
    Join *join = context;
    Part *read = expr->kind == EXPR_VARIABLE ? map_get_pointer(&join->parts, expr->variable) : NULL;
    if (!read)
        return true;
    Part *earlier = whole_of(read), *later = whole_of(join->current);
    if (earlier != later) {
        later->joined_to = earlier;
        earlier->is_narrow |= later->is_narrow;
        earlier->pattern = earlier->pattern ? earlier->pattern : later->pattern;
    }
    return true;
}

static void join_condition(Join *join, const Condition *condition)
{
    const Visitor visitor = {.expr = join_variable, .context = join};
    for (size_t i = 0; i < condition->tests.count; i++)
        visit_expr(&visitor, condition->tests.at[i]);
    if (condition->kind == CONDITION_FROM)
        visit_expr(&visitor, condition->from.source);
    if (condition->kind == CONDITION_CALL)
        visit_expr(&visitor, condition->call.arguments);
    Alternatives inner = inner_conditions(condition);
    for (size_t i = 0; i < inner.count; i++) {
        for (size_t k = 0; k < inner.at[i].conditions.count; k++)
            join_condition(join, inner.at[i].conditions.at[k]);
    }
}

/* A class without fields stands for a statement, which is made once. */
static bool is_marker(const Class *class)
{
    if (class->origin == ORIGIN_LIBRARY || class->kind != CLASS_PLAIN || class->is_abstract)
        return false;
    while (class && !class->fields.count)
        class = class->parent;
    return !class;
}

static bool is_narrow(const Condition *pattern)
{
    const Field *field = NULL;
    for (size_t i = 0; i < pattern->tests.count; i++) {
        if (constant_required(pattern->tests.at[i], pattern->slot, &field))
            return true;
    }
    return is_marker(pattern->class) ||
           (pattern->stream.window && pattern->stream.window->length == 1);
}

static void check_product(Adviser *adviser, const Party *party, const Conjunction *when)
{
    clear_scratch(adviser);
    Join join = {.arena = adviser->scratch};
    size_t count = when->conditions.count;
    Part *parts = NEW_ARRAY(join.arena, Part, count);
    for (size_t i = 0; i < count; i++) {
        const Condition *condition = when->conditions.at[i];
        join.current = &parts[i];
        if (condition->kind == CONDITION_PATTERN)
            parts[i] = (Part){.pattern = condition, .is_narrow = is_narrow(condition)};
        join_condition(&join, condition);
        if (condition->slot)
            map_put_pointer(join.arena, &join.parts, condition->slot, &parts[i]);
    }
    VEC(const Condition *) factors = {0};
    for (size_t i = 0; i < count; i++) {
        if (!parts[i].joined_to && parts[i].pattern && !parts[i].is_narrow)
            PUSH(join.arena, factors, parts[i].pattern);
    }
    if (factors.count < LARGE_PRODUCT)
        return;
    report_warning(adviser->diagnostics, WARNING_CROSS_PRODUCT, factors.at[factors.count - 1]->span,
                   "%s matches every combination of %zu patterns that no constraint relates",
                   party_title(adviser->arena, party), factors.count);
    for (size_t i = 0; i + 1 < factors.count; i++)
        report_note(adviser->diagnostics, factors.at[i]->span, "this is another");
    suggest_fix(
        adviser->diagnostics,
        "relate them by a constraint, or put those whose facts are not used under 'exists'");
}

void warn_of_cross_products(Adviser *adviser, const Party *party)
{
    Alternatives branches = party_conditions(adviser->arena, party);
    for (size_t i = 0; i < branches.count; i++) {
        if (branches.at[i].conditions.count >= LARGE_PRODUCT)
            check_product(adviser, party, &branches.at[i]);
    }
}
