/* Walks code in the order of evaluation with a stack of the values known not to be null, and of
 * instanceof tests known to hold. What is
 * learnt in a branch is popped when it ends; what a store may change is struck out for good. */
#include "lower/null_guards.h"

#include "base/text.h"
#include "core/build.h"
#include "core/path_guards.h"
#include "core/relations.h"
#include "lower/effects.h"

enum {
    CHANGING_EFFECTS = EFFECT_WRITES | EFFECT_CALLS_HOST,
    /* Each round sees through one more method that returns another's result. */
    MAX_ROUNDS = 4,
    MAX_KNOWN = 64, /* keeps the pass linear in a very long body */
};

typedef struct Guards {
    Arena *arena;
    Expr *known[MAX_KNOWN];    /* NULL where struck out */
    size_t lengths[MAX_KNOWN]; /* of their paths, which tell most apart at once */
    size_t count;
    size_t changes; /* stores passed so far */
    /* Only in a method: the planner evaluates parts of a constraint on their own. */
    bool learns_from_use;
    bool may_return_null;
    /* Nodes may be shared, so a trial changes none, and only finds out whether it would. */
    bool is_trial, would_change;
} Guards;

static void mark_expr(Guards *guards, Expr *expr);
static void mark_stmt(Guards *guards, Stmt *stmt);

static size_t path_length(const Expr *expr)
{
    for (size_t length = 0;; length++) {
        if (expr && expr->kind == EXPR_FIELD)
            expr = expr->field.target;
        else if (expr && expr->kind == EXPR_CONVERT)
            expr = expr->operand;
        else if (expr && expr->kind == EXPR_INSTANCEOF)
            expr = expr->instance_of.operand;
        else
            return length;
    }
}

static bool is_known(const Guards *guards, const Expr *expr)
{
    const size_t length = guards->count ? path_length(expr) : 0;
    for (size_t i = 0; i < guards->count; i++)
        if (guards->known[i] && guards->lengths[i] == length && expr_same(guards->known[i], expr))
            return true;
    return false;
}

static void add_known(Guards *guards, Expr *expr)
{
    guards->lengths[guards->count] = path_length(expr);
    guards->known[guards->count++] = expr;
}

/* Converting a reference keeps null null. */
static Expr *without_casts(Expr *expr)
{
    while (expr->kind == EXPR_CONVERT && type_is_reference(expr->operand->type))
        expr = expr->operand;
    return expr;
}

static void learn(Guards *guards, Expr *expr)
{
    expr = without_casts(expr);
    if (guards->count < MAX_KNOWN && expr_may_be_null(expr) && !is_known(guards, expr) &&
        !(expr_effects(expr) & CHANGING_EFFECTS))
        add_known(guards, expr);
}

static void learn_class(Guards *guards, Expr *expr, const Type *type)
{
    expr = without_casts(expr);
    if (guards->count < MAX_KNOWN && !(expr_effects(expr) & CHANGING_EFFECTS))
        add_known(guards, expr_instanceof(guards->arena, expr->span, expr, type));
}

static bool is_known_instance(const Guards *guards, Expr *expr, const Type *type)
{
    const size_t length = guards->count ? path_length(without_conversions(expr)) + 1 : 0;
    for (size_t i = 0; i < guards->count; i++) {
        const Expr *known = guards->known[i];
        if (known && known->kind == EXPR_INSTANCEOF && guards->lengths[i] == length &&
            expr_same(known->instance_of.operand, without_casts(expr)) &&
            type_is_subtype(known->instance_of.type, type))
            return true;
    }
    return false;
}

/* The x of x.getClass(); NULL for anything else. */
static Expr *asked_for_class(Expr *expr)
{
    expr = without_casts(expr);
    const bool asks = expr->kind == EXPR_CALL && expr->call.method->native &&
                      string_equals(expr->call.method->native, "drl_get_class");
    return asks ? without_casts(expr->call.target) : NULL;
}

/* If two objects have the same class, each has the type of the other. */
static void learn_from_equality(Guards *guards, Expr *left, Expr *right)
{
    Expr *first = asked_for_class(left);
    Expr *second = asked_for_class(right);
    if (first && second) {
        learn_class(guards, first, second->type);
        learn_class(guards, second, first->type);
    }
}

/* Learns what follows from the condition having this value. */
static void assume(Guards *guards, Expr *condition, bool value)
{
    if (is_path_walk(condition)) {
        Exprs tests = value ? tests_of_walk(guards->arena, condition) : (Exprs){0};
        for (size_t i = 0; i < tests.count; i++)
            assume(guards, tests.at[i], true);
        return;
    }
    if (condition->kind == EXPR_INSTANCEOF && value) {
        learn(guards, condition->instance_of.operand);
        learn_class(guards, condition->instance_of.operand, condition->instance_of.type);
    }
    if (condition->kind == EXPR_UNARY && condition->binary.op == OP_NOT)
        assume(guards, condition->binary.left, !value);
    if (condition->kind != EXPR_BINARY)
        return;
    Expr *left = condition->binary.left;
    Expr *right = condition->binary.right;
    if (condition->binary.op == (value ? OP_AND : OP_OR)) {
        assume(guards, left, value);
        assume(guards, right, value);
    } else if (condition->binary.op == (value ? OP_NOT_EQUAL : OP_EQUAL)) {
        if (right->kind == EXPR_NULL)
            learn(guards, left);
        else if (left->kind == EXPR_NULL)
            learn(guards, right);
    } else if (condition->binary.op == (value ? OP_EQUAL : OP_NOT_EQUAL)) {
        learn_from_equality(guards, left, right);
    }
}

/* Strikes out what this node's own store or call may change. */
static bool forget_changed(void *context, Expr *expr)
{
    Guards *guards = context;
    const bool sets_local = expr->kind == EXPR_ASSIGN && expr->binary.left->kind == EXPR_VARIABLE;
    if (!sets_local && !(node_effects(expr) & CHANGING_EFFECTS))
        return true;
    guards->changes++;
    for (size_t i = 0; i < guards->count; i++) {
        Expr *known = guards->known[i];
        if (known && (sets_local ? expr_uses_variable(known, expr->binary.left->variable)
                                 : known->kind != EXPR_VARIABLE))
            guards->known[i] = NULL;
    }
    return true;
}

/* Marks a condition, and gives it back if it can be assumed: nothing in it made a change. */
static Expr *mark_condition(Guards *guards, Expr *condition)
{
    const size_t changes = guards->changes;
    mark_expr(guards, condition);
    return guards->changes == changes ? condition : NULL;
}

/* Opens a branch that runs only if the condition (may be NULL) has this value. Restoring `count`
 * to the result closes it. */
static size_t open_branch(Guards *guards, Expr *condition, bool value)
{
    const size_t outer = guards->count;
    if (condition)
        assume(guards, condition, value);
    return outer;
}

static void mark_expr_branch(Guards *guards, Expr *condition, bool value, Expr *expr)
{
    const size_t outer = open_branch(guards, condition, value);
    mark_expr(guards, expr);
    guards->count = outer;
}

static void mark_stmt_branch(Guards *guards, Expr *condition, bool value, Stmt *stmt)
{
    const size_t outer = open_branch(guards, condition, value);
    mark_stmt(guards, stmt);
    guards->count = outer;
}

typedef struct Children {
    Guards *guards;
    const void *parent;
} Children;

static bool mark_child_expr(void *context, Expr *expr)
{
    const Children *children = context;
    if (expr != children->parent)
        mark_expr(children->guards, expr);
    return expr == children->parent;
}

static bool mark_child_stmt(void *context, Stmt *stmt)
{
    const Children *children = context;
    if (stmt != children->parent)
        mark_stmt(children->guards, stmt);
    return stmt == children->parent;
}

static void mark_operands(Guards *guards, Expr *expr)
{
    visit_expr(&(Visitor){mark_child_expr, mark_child_stmt, &(Children){guards, expr}}, expr);
}

/* Past a use that faults on null, the target is not null, unless it may have changed since. */
static void learn_from_use(Guards *guards, Expr *target, bool saw_change)
{
    if (!target || !guards->learns_from_use)
        return;
    target = without_casts(target);
    if (target->kind == EXPR_VARIABLE ? !saw_change || !target->variable->is_assigned
                                      : !saw_change && target->kind == EXPR_FIELD)
        learn(guards, target);
}

/* A store checks its target only after the value has been evaluated, so nothing is learnt from the
 * place until then. */
static void mark_assignment(Guards *guards, Expr *expr)
{
    Expr *place = expr->binary.left;
    mark_operands(guards, place);
    mark_expr(guards, expr->binary.right);
    forget_changed(guards, expr);
    if (place->kind == EXPR_FIELD)
        learn_from_use(guards, place->field.target, true);
    else if (place->kind == EXPR_VARIABLE && !expr_may_be_null(expr->binary.right))
        learn(guards, place);
}

/* Its locals change nothing that is known. But a step that acts must run as often as in Drools, so
 * such a walk becomes a test of each whole path again. */
static void mark_path_walk(Guards *guards, Expr *walk)
{
    if (!(expr_effects(walk) & CHANGING_EFFECTS)) {
        Stmts steps = steps_of_walk(walk);
        for (size_t i = 0; i < steps.count; i++)
            mark_expr(guards, steps.at[i]->declare.value);
        return;
    }
    Arena *arena = guards->arena;
    Exprs tests = tests_of_walk(arena, walk);
    Expr *all = clone_expr(arena, tests.at[0], NULL);
    for (size_t i = 1; i < tests.count; i++)
        all = expr_and(arena, all, clone_expr(arena, tests.at[i], NULL));
    all->span = walk->span;
    *walk = *all;
    mark_expr(guards, walk);
}

static void mark_expr(Guards *guards, Expr *expr)
{
    if (!expr)
        return;
    const bool is_guarded = type_is_reference(expr->type) && is_known(guards, expr);
    const bool is_safe_cast = expr->kind == EXPR_CONVERT && conversion_may_mismatch(expr) &&
                              is_known_instance(guards, expr->operand, expr->type);
    if (guards->is_trial &&
        (guards->would_change || is_guarded || is_safe_cast || is_path_walk(expr))) {
        guards->would_change = true;
        return;
    }
    expr->is_guarded |= is_guarded;
    expr->is_safe_cast |= is_safe_cast;
    if (expr->kind == EXPR_BINARY && (expr->binary.op == OP_AND || expr->binary.op == OP_OR)) {
        Expr *condition = mark_condition(guards, expr->binary.left);
        mark_expr_branch(guards, condition, expr->binary.op == OP_AND, expr->binary.right);
    } else if (expr->kind == EXPR_CONDITIONAL) {
        Expr *condition = mark_condition(guards, expr->conditional.condition);
        mark_expr_branch(guards, condition, true, expr->conditional.then);
        mark_expr_branch(guards, condition, false, expr->conditional.otherwise);
    } else if (expr->kind == EXPR_ASSIGN) {
        mark_assignment(guards, expr);
    } else if (is_path_walk(expr)) {
        mark_path_walk(guards, expr);
    } else {
        const size_t changes = guards->changes;
        mark_operands(guards, expr);
        forget_changed(guards, expr);
        if (expr->kind == EXPR_FIELD)
            learn_from_use(guards, expr->field.target, guards->changes != changes);
        else if (expr->kind == EXPR_CALL)
            learn_from_use(guards, expr->call.target, guards->changes != changes);
    }
}

static void mark_if(Guards *guards, Stmt *stmt)
{
    Expr *condition = mark_condition(guards, stmt->branch.condition);
    mark_stmt_branch(guards, condition, true, stmt->branch.then);
    const size_t outer = open_branch(guards, condition, false);
    mark_stmt(guards, stmt->branch.otherwise);
    if (stmt_can_complete(stmt->branch.then))
        guards->count = outer;
}

static void mark_loop(Guards *guards, Stmt *stmt)
{
    if (stmt->loop.tests_last)
        mark_stmt_branch(guards, NULL, true, stmt->loop.body);
    Expr *condition = mark_condition(guards, stmt->loop.condition);
    if (!stmt->loop.tests_last) {
        open_branch(guards, condition, true); /* it lasts to the end of the loop */
        mark_stmt_branch(guards, NULL, true, stmt->loop.body);
    }
    for (size_t i = 0; i < stmt->loop.steps.count; i++)
        mark_expr_branch(guards, NULL, true, stmt->loop.steps.at[i]);
}

static void mark_switch(Guards *guards, Stmt *stmt)
{
    mark_expr(guards, stmt->switch_on.subject);
    const size_t outer = guards->count;
    for (size_t i = 0; i < stmt->switch_on.cases.count; i++) {
        const Stmts body = stmt->switch_on.cases.at[i].body;
        for (size_t j = 0; j < body.count; j++)
            mark_stmt(guards, body.at[j]);
        guards->count = outer;
    }
}

static void mark_try(Guards *guards, Stmt *stmt)
{
    mark_stmt_branch(guards, NULL, true, stmt->try_block.body);
    for (size_t i = 0; i < stmt->try_block.catches.count; i++) {
        const Catch *clause = &stmt->try_block.catches.at[i];
        clause->variable->is_never_null = true;
        mark_stmt_branch(guards, NULL, true, clause->body);
    }
    mark_stmt_branch(guards, NULL, true, stmt->try_block.finally);
}

/* Marks a statement that others are nested in. Nothing learnt in it holds after it. */
static void mark_compound(Guards *guards, Stmt *stmt)
{
    const size_t outer = guards->count;
    if (stmt->kind == STMT_LOOP || stmt->kind == STMT_FOR_EACH)
        visit_stmt(&(Visitor){.expr = forget_changed, .context = guards}, stmt);
    if (stmt->kind == STMT_LOOP)
        mark_loop(guards, stmt);
    else if (stmt->kind == STMT_SWITCH)
        mark_switch(guards, stmt);
    else if (stmt->kind == STMT_TRY)
        mark_try(guards, stmt);
    else
        visit_stmt(&(Visitor){mark_child_expr, mark_child_stmt, &(Children){guards, stmt}}, stmt);
    guards->count = outer;
}

static void mark_stmt(Guards *guards, Stmt *stmt)
{
    if (!stmt)
        return;
    switch (stmt->kind) {
    case STMT_DECLARE: {
        Expr *value = stmt->declare.value;
        Expr *local = expr_variable(guards->arena, stmt->span, stmt->declare.variable);
        mark_expr(guards, value);
        /* A binding's definition may stand, and so declare its locals, more than once. */
        forget_changed(guards, expr_assign(guards->arena, stmt->span, local, local));
        if (value && !expr_may_be_null(value))
            learn(guards, local);
        break;
    }
    case STMT_RETURN:
        mark_expr(guards, stmt->value);
        guards->may_return_null |= stmt->value && expr_may_be_null(stmt->value);
        break;
    case STMT_EXPRESSION:
        mark_expr(guards, stmt->value);
        break;
    case STMT_IF:
        mark_if(guards, stmt);
        break;
    default:
        mark_compound(guards, stmt);
    }
}

/* Says whether this found that the method never returns null. A body is copied when it first has
 * something to mark, which few have. */
static bool mark_method(Arena *arena, Method *method, bool *is_copied)
{
    if (!method->body)
        return false;
    Arena *scratch = arena_scratch(arena);
    Guards guards = {.arena = scratch, .learns_from_use = true, .is_trial = true};
    if (!*is_copied) {
        ArenaMark mark = arena_mark(scratch);
        mark_stmt(&guards, method->body);
        arena_rewind(scratch, mark);
        *is_copied = guards.would_change;
        if (*is_copied)
            method->body = rewrite_stmt(&(Rewriter){.arena = arena}, method->body);
    }
    if (*is_copied) {
        guards = (Guards){.arena = arena, .learns_from_use = true};
        mark_stmt(&guards, method->body);
    }
    if (guards.may_return_null || method->never_returns_null || !type_is_reference(method->result))
        return false;
    method->never_returns_null = true;
    return true;
}

static bool look_for_branch(void *found, Expr *expr)
{
    *(bool *)found |=
        expr->kind == EXPR_CONDITIONAL || expr->kind == EXPR_LET || expr->kind == EXPR_ASSIGN ||
        (expr->kind == EXPR_BINARY && (expr->binary.op == OP_AND || expr->binary.op == OP_OR));
    return true;
}

/* Without a branch nothing is learnt, so there is nothing to mark. */
static bool has_branch(Expr *expr)
{
    bool found = false;
    visit_expr(&(Visitor){.expr = look_for_branch, .context = &found}, expr);
    return found;
}

void mark_null_guards(Arena *arena, const CodeRoots *roots)
{
    bool *are_copied = NEW_ARRAY(arena_scratch(arena), bool, roots->methods.count);
    bool found_more = true;
    for (int round = 0; found_more && round < MAX_ROUNDS; round++) {
        found_more = false;
        for (size_t i = 0; i < roots->methods.count; i++)
            found_more |= mark_method(arena, roots->methods.at[i], &are_copied[i]);
    }
    for (size_t i = 0; i < roots->places.count; i++) {
        Expr **place = roots->places.at[i];
        if (!has_branch(*place))
            continue;
        *place = rewrite_expr(&(Rewriter){.arena = arena}, *place);
        mark_expr(&(Guards){.arena = arena}, *place);
    }
}
