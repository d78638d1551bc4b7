/* Random conditions and queries. */
#include "generator.h"

enum {
    MAX_DEPTH = 2
};

static Condition *generate_condition(Generator *g, int depth);

static Condition *new_condition(Generator *g, ConditionKind kind)
{
    Condition *condition = NEW(g->arena, Condition);
    condition->kind = kind;
    condition->id = g->program->condition_count++;
    REMOVABLE_LIST(g, condition->tests, kind == CONDITION_EVAL);
    REMOVABLE_LIST(g, condition->parts, 1);
    return condition;
}

/* ---- Patterns ---- */

static Condition *bare_pattern(Generator *g, Type type, int slot)
{
    Condition *pattern = new_condition(g, CONDITION_PATTERN);
    pattern->type = type;
    pattern->slot = slot;
    REMOVABLE_BITS(g, pattern->bound);
    REMOVABLE_BITS(g, pattern->watched);
    REMOVABLE_BITS(g, pattern->unwatched);
    return pattern;
}

static void constrain(Generator *g, Condition *pattern)
{
    static const int counts[] = {0, 0, 1, 1, 1, 1, 1, 2, 2};
    for (int count = counts[below(g, COUNT_OF(counts))]; count > 0; count--)
        PUSH(g->arena, pattern->tests, any_constraint(g, pattern));
    if (g->is_in_family && percent(g, 70))
        add_cells(g, pattern);
}

static void declare_fact(Generator *g, Condition *pattern, bool is_fixed)
{
    Term fact = {TERM_FACT, pattern->slot, FIELD_NONE, 0};
    PUSH(g->arena, g->scope, (Variable){fact, pattern, is_fixed});
}

static Condition *generate_pattern(Generator *g)
{
    Condition *pattern = bare_pattern(g, any_type(g), ++g->last_slot);
    if (uses(g, FEATURE_WATCH, 25))
        pattern->unwatched = BIT(any_field(g));
    if (uses(g, FEATURE_WATCH, 25))
        pattern->watched = BIT(any_field(g)) & ~pattern->unwatched;
    constrain(g, pattern);
    declare_fact(g, pattern, false);
    return pattern;
}

/* ---- Groups ---- */

/* The first is a pattern, so that the rest have something to refer to. */
static void add_parts(Generator *g, Condition *group, int depth)
{
    PUSH(g->arena, group->parts, generate_pattern(g));
    for (int i = 0; i < 2 && depth < MAX_DEPTH && uses(g, FEATURE_NESTING, 45); i++)
        PUSH(g->arena, group->parts, generate_condition(g, depth + 1));
}

/* Every branch starts by binding the same variable, which stays in scope after the `or`. */
static Condition *generate_or(Generator *g, int depth)
{
    Condition *either = new_condition(g, CONDITION_OR);
    Type type = any_type(g);
    int slot = ++g->last_slot;
    unsigned bound = (unsigned)below(g, BIT(FIELD_TAG));
    size_t outer = g->scope.count;
    Condition *first = NULL;
    for (int count = percent(g, 80) ? 2 : 3; count > 0; count--) {
        Condition *branch = new_condition(g, CONDITION_AND);
        first = bare_pattern(g, type, slot);
        first->bound = bound;
        constrain(g, first);
        declare_fact(g, first, true);
        PUSH(g->arena, branch->parts, first);
        if (depth < MAX_DEPTH && percent(g, 35))
            PUSH(g->arena, branch->parts, generate_condition(g, depth + 1));
        PUSH(g->arena, either->parts, branch);
        g->scope.count = outer;
    }
    declare_fact(g, first, true);
    return either;
}

static Condition *generate_quantifier(Generator *g, int depth)
{
    Condition *group = new_condition(g, percent(g, 60) ? CONDITION_NOT : CONDITION_EXISTS);
    size_t outer = g->scope.count;
    if (depth < MAX_DEPTH && uses(g, FEATURE_OR, 20))
        PUSH(g->arena, group->parts, generate_or(g, depth + 1));
    else
        add_parts(g, group, depth);
    g->scope.count = outer;
    return group;
}

static Condition *generate_forall(Generator *g)
{
    Condition *forall = new_condition(g, CONDITION_FORALL);
    size_t outer = g->scope.count;
    for (int count = 1 + below(g, 3); count > 0; count--)
        PUSH(g->arena, forall->parts, generate_pattern(g));
    g->scope.count = outer;
    return forall;
}

/* ---- eval, from and do ---- */

static Condition *generate_eval(Generator *g)
{
    Condition *eval = new_condition(g, CONDITION_EVAL);
    PUSH(g->arena, eval->tests, any_comparison(g, IN_EXPRESSION));
    return eval;
}

static void test_against_constant(Generator *g, Condition *condition, Term term)
{
    Operator op = (Operator)(1 + below(g, OP_GREATER_EQUAL));
    PUSH(g->arena, condition->tests, new_test(g, term, op, constant(g, FIELD_A)));
}

Condition *generate_do(Generator *g, Condition *pattern)
{
    Condition *branch = new_condition(g, CONDITION_DO);
    branch->source = (Term){TERM_FIELD, pattern->slot, FIELD_A, 0};
    if (percent(g, 35) || pattern->unwatched)
        return branch;
    pattern->bound |= BIT(FIELD_A);
    test_against_constant(g, branch, branch->source);
    /* In Drools a `break` does not follow changes to its pattern. */
    branch->flags = percent(g, 40) && !g->is_for_drools ? IS_BREAK : 0;
    return branch;
}

static Condition *generate_from(Generator *g)
{
    const Variable *list = any_variable(g, BIT(TERM_LIST));
    Term source = list ? list->term : any_value(g, FIELD_ITEMS, IN_EXPRESSION);
    if (source.kind == TERM_CONSTANT)
        return generate_pattern(g);
    Condition *from = new_condition(g, CONDITION_FROM);
    Term element = declare_variable(g, TERM_TOTAL);
    from->source = source;
    from->slot = element.slot;
    if (percent(g, 30))
        test_against_constant(g, from, element);
    return from;
}

/* ---- accumulate and groupby ---- */

static TermKind result_kind(const Condition *accumulate, Function function)
{
    if (accumulate->spelling == SPELLING_COLLECT)
        return TERM_FACTS;
    if (function == FUNCTION_COLLECT_LIST)
        return TERM_LIST;
    if (function == FUNCTION_COLLECT_SET)
        return TERM_SET;
    return function == FUNCTION_AVERAGE ? TERM_AVERAGE : TERM_TOTAL;
}

/* A query's totals become columns, and are kept to whole numbers. */
static Function any_function(Generator *g, const Condition *accumulate, bool is_alone,
                             bool is_first)
{
    if (accumulate->spelling >= SPELLING_INLINE)
        return FUNCTION_SUM;
    bool may_be_missing = is_alone || accumulate->kind == CONDITION_GROUPBY;
    Function function = (Function)below(g, may_be_missing ? FUNCTION_AVERAGE + 1 : FUNCTION_MIN);
    /* Drools keeps a stale extreme when the facts before it change, and in a group. */
    bool is_extreme = function == FUNCTION_MIN || function == FUNCTION_MAX;
    if (g->is_for_drools && is_extreme && (!is_first || accumulate->kind == CONDITION_GROUPBY))
        return FUNCTION_SUM;
    return g->is_in_query && result_kind(accumulate, function) != TERM_TOTAL ? FUNCTION_SUM
                                                                             : function;
}

/* An int of the source, which is all that is in scope from `outer` on. */
static Term source_value(Generator *g, size_t outer)
{
    Scope whole = g->scope;
    g->scope = (Scope){.at = whole.at + outer, .count = whole.count - outer};
    Term value = any_value(g, FIELD_A, IN_EXPRESSION);
    g->scope = whole;
    return value.kind == TERM_TOTAL ? constant(g, FIELD_A) : value;
}

/* Drools overlooks `$p.a` in a source, and takes only one pattern in all but the plainest forms. */
static void generate_source(Generator *g, Condition *accumulate, int depth)
{
    bool is_inline =
        accumulate->spelling == SPELLING_INLINE || accumulate->spelling == SPELLING_REVERSIBLE;
    if (g->is_for_drools && is_inline && (depth > 0 || g->is_in_query))
        accumulate->spelling = SPELLING_FROM;

    bool is_plain = accumulate->kind == CONDITION_ACCUMULATE && !is_inline;
    bool is_one_pattern =
        accumulate->spelling == SPELLING_COLLECT || (g->is_for_drools && !is_plain);
    bool needed_bindings = g->needs_bindings;
    g->needs_bindings |= g->is_for_drools;
    add_parts(g, accumulate, is_one_pattern ? MAX_DEPTH : depth);
    g->needs_bindings = needed_bindings;
}

static Condition *generate_accumulate(Generator *g, ConditionKind kind, int depth)
{
    Condition *accumulate = new_condition(g, kind);
    if (kind == CONDITION_ACCUMULATE && percent(g, 55))
        accumulate->spelling =
            (Spelling)(1 + below(g, g->is_in_query ? SPELLING_REVERSIBLE : SPELLING_COLLECT));
    size_t outer = g->scope.count;
    generate_source(g, accumulate, depth);
    accumulate->source = kind == CONDITION_GROUPBY ? source_value(g, outer) : (Term){0};

    int count = accumulate->spelling == SPELLING_FUNCTIONS && percent(g, 30) ? 2 : 1;
    for (int i = 0; i < count; i++) {
        Total *total = NEW(g->arena, Total);
        total->function = any_function(g, accumulate, count == 1, outer == 0);
        if (accumulate->spelling != SPELLING_COLLECT && total->function != FUNCTION_COUNT)
            total->argument = source_value(g, outer);
        PUSH(g->arena, accumulate->totals, total);
    }
    REMOVABLE_LIST(g, accumulate->totals, 1);

    g->scope.count = outer;
    if (kind == CONDITION_GROUPBY)
        accumulate->slot = declare_variable(g, TERM_INTEGER).slot;
    for (int i = 0; i < count; i++) {
        Total *total = accumulate->totals.at[i];
        total->result = declare_variable(g, result_kind(accumulate, total->function));
        bool is_untyped =
            total->result.kind >= TERM_LIST && accumulate->spelling == SPELLING_FUNCTIONS;
        if (percent(g, 30) && !(g->is_for_drools && is_untyped))
            test_against_constant(g, accumulate, total->result);
    }
    return accumulate;
}

/* ---- Queries and calls ---- */

static Condition *generate_call(Generator *g, int depth)
{
    Condition *call = new_condition(g, CONDITION_CALL);
    call->query = g->program->queries.at[below(g, g->program->queries.count)];
    if (depth == 0 && g->may_pull && percent(g, 25)) {
        call->flags = IS_PULL;
        g->has_pulled = true;
    }
    for (int i = 0; i < ARITY; i++) {
        Term value = any_value(g, FIELD_A, IN_EXPRESSION);
        call->arguments[i] = value.kind == TERM_TOTAL ? constant(g, FIELD_A) : value;
    }
    for (int i = 0; i < ARITY; i++) {
        if (call->query->is_open && percent(g, 45))
            call->arguments[i] = declare_variable(g, TERM_INTEGER);
    }
    return call;
}

static Term integer(int slot)
{
    return (Term){TERM_INTEGER, slot, FIELD_NONE, 0};
}

/* `T( from, to; )` */
static Condition *generate_edge(Generator *g, int from, int to)
{
    Condition *edge = bare_pattern(g, any_type(g), ++g->last_slot);
    edge->flags = IS_UNNAMED | (g->is_for_drools || percent(g, 50) ? IS_POSITIONAL : 0);
    PUSH(g->arena, edge->tests,
         new_test(g, (Term){TERM_FIELD, edge->slot, FIELD_A, 0}, OP_UNIFY, integer(from)));
    PUSH(g->arena, edge->tests,
         new_test(g, (Term){TERM_FIELD, edge->slot, FIELD_B, 0}, OP_UNIFY, integer(to)));
    if (percent(g, 25)) {
        Term tag = {TERM_FIELD, edge->slot, FIELD_TAG, 0};
        PUSH(g->arena, edge->tests, new_test(g, tag, OP_NOT_EQUAL, constant(g, FIELD_TAG)));
    }
    return edge;
}

/* One step, or a step and then another or a call of the query itself. */
static Condition *generate_paths(Generator *g, const Query *query)
{
    Condition *either = new_condition(g, CONDITION_OR);
    Condition *near = new_condition(g, CONDITION_AND);
    Condition *far = new_condition(g, CONDITION_AND);
    int middle = ++g->last_slot;
    PUSH(g->arena, near->parts, generate_edge(g, 1, 2));
    PUSH(g->arena, far->parts, generate_edge(g, 1, middle));
    /* Drools does not join two positional patterns on a variable that the first one binds. */
    if (g->is_for_drools || percent(g, 65)) {
        Condition *call = new_condition(g, CONDITION_CALL);
        call->query = query;
        call->arguments[0] = integer(middle);
        call->arguments[1] = integer(2);
        PUSH(g->arena, far->parts, call);
    } else {
        PUSH(g->arena, far->parts, generate_edge(g, middle, 2));
    }
    PUSH(g->arena, either->parts, near);
    PUSH(g->arena, either->parts, far);
    return either;
}

Query *generate_query(Generator *g)
{
    Query *query = NEW(g->arena, Query);
    query->number = (int)g->program->queries.count;
    query->is_open = percent(g, 65);
    g->scope = (Scope){0};
    g->last_slot = 0;
    for (int i = 0; i < ARITY; i++)
        declare_variable(g, TERM_INTEGER);
    if (query->is_open && percent(g, 45)) {
        PUSH(g->arena, query->conditions, generate_paths(g, query));
        return query;
    }
    /* Which variables of an `or` become columns is for the file cases to show. */
    unsigned features = g->features;
    g->features &= ~BIT(FEATURE_OR);
    /* Drools loses a query's parameters in anything but a plain pattern. */
    if (g->is_for_drools)
        g->features &= BIT(FEATURE_WATCH);
    g->is_in_query = true;
    PUSH(g->arena, query->conditions,
         query->is_open ? generate_edge(g, 1, 2) : generate_pattern(g));
    generate_conditions(g, &query->conditions, below(g, 3));
    g->features = features;
    g->is_in_query = false;
    return query;
}

/* ---- Any condition ---- */

static Condition *generate_condition(Generator *g, int depth)
{
    bool has_variables = g->scope.count > 0;
    if (g->last_slot > MAX_SLOTS / 3)
        return generate_eval(g);
    if (uses(g, FEATURE_QUANTIFIERS, has_variables ? 35 : 12))
        return generate_quantifier(g, depth);
    if (uses(g, FEATURE_ACCUMULATE, 25))
        return generate_accumulate(g, CONDITION_ACCUMULATE, depth);
    /* In Drools a change to the facts before a groupby does not reach its groups. */
    if (depth == 0 && !(g->is_for_drools && g->last_slot > 0) && uses(g, FEATURE_GROUPBY, 20))
        return generate_accumulate(g, CONDITION_GROUPBY, depth);
    /* Inside a group Drools takes a call's bound arguments for open ones. */
    if (g->program->queries.count > 0 && (depth == 0 || !g->is_for_drools) && percent(g, 30))
        return generate_call(g, depth);
    if (depth == 0 && uses(g, FEATURE_OR, 25))
        return generate_or(g, depth);
    if (uses(g, FEATURE_FORALL, 15))
        return generate_forall(g);
    if (has_variables && uses(g, FEATURE_FROM, 35))
        return generate_from(g);
    if (has_variables && uses(g, FEATURE_EVAL, 25))
        return generate_eval(g);
    return generate_pattern(g);
}

void generate_conditions(Generator *g, Conditions *conditions, int count)
{
    for (; count > 0; count--) {
        Condition *condition = generate_condition(g, 0);
        PUSH(g->arena, *conditions, condition);
        /* In Drools a nested group after an accumulate goes silent once the source is empty. */
        if (g->is_for_drools && condition->totals.count > 0)
            g->features &= ~(BIT(FEATURE_NESTING) | BIT(FEATURE_FORALL) | BIT(FEATURE_OR));
        /* Drools puts off a pull until what follows it has facts. */
        if (g->is_for_drools && g->has_pulled)
            break;
    }
    REMOVABLE_LIST(g, *conditions, 0);
}
