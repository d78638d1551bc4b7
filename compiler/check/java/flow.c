/* Definite assignment: no local is read before it has a value, and no method ends without one. */
#include "check/java/code.h"

#include "core/walk.h"

/* A bit for each tracked variable that may still be unassigned; so 0 where control cannot be. */
typedef uint64_t Unassigned;

enum {
    MOST_TRACKED = 64
};

typedef struct Exit {
    const Stmt *target;
    Unassigned at_break, at_continue;
    struct Exit *outer;
} Exit;

typedef struct Flow {
    Scope *scope;
    Variables tracked;
    Unassigned now, reported;
    Exit *exits;
} Flow;

static Unassigned bit_of(const Flow *flow, const Variable *variable)
{
    for (size_t i = 0; i < flow->tracked.count; i++)
        if (flow->tracked.at[i] == variable)
            return (Unassigned)1 << i;
    return 0;
}

static bool follow_expr(void *context, Expr *expr);
static bool follow_stmt(void *context, Stmt *stmt);

static void run_expr(Flow *flow, Expr *expr)
{
    visit_expr(&(Visitor){follow_expr, follow_stmt, flow}, expr);
}

static Unassigned run_stmt(Flow *flow, Unassigned before, Stmt *stmt)
{
    flow->now = before;
    visit_stmt(&(Visitor){follow_expr, follow_stmt, flow}, stmt);
    return flow->now;
}

static void run_stmts(Flow *flow, Stmts stmts)
{
    for (size_t i = 0; i < stmts.count; i++)
        run_stmt(flow, flow->now, stmts.at[i]);
}

/* Leaves the state for when it is `wanted`, and gives that for when it is not. */
static Unassigned run_test(Flow *flow, Expr *test, bool wanted)
{
    if (test && test->kind == EXPR_UNARY && test->binary.op == OP_NOT)
        return run_test(flow, test->binary.left, !wanted);
    Unassigned other = 0;
    bool continues_on = true;
    if (test && test->kind == EXPR_BINARY &&
        (test->binary.op == OP_AND || test->binary.op == OP_OR)) {
        continues_on = test->binary.op == OP_AND;
        other = run_test(flow, test->binary.left, continues_on);
        other |= run_test(flow, test->binary.right, continues_on);
    } else if (test && test->kind == EXPR_INTEGER) {
        continues_on = test->integer;
    } else if (test) {
        run_expr(flow, test);
        other = flow->now;
    }
    if (continues_on == wanted)
        return other;
    Unassigned unwanted = flow->now;
    flow->now = other;
    return unwanted;
}

static bool follow_expr(void *context, Expr *expr)
{
    Flow *flow = context;
    if (expr->kind == EXPR_VARIABLE &&
        (bit_of(flow, expr->variable) & flow->now & ~flow->reported)) {
        raise_error(flow->scope->checker, expr->span,
                    "variable '%s' may not have been given a value", expr->variable->name);
        flow->reported |= bit_of(flow, expr->variable);
    } else if (expr->kind == EXPR_ERROR) {
        flow->now = 0;
    } else if (expr->kind == EXPR_ASSIGN && expr->binary.left->kind == EXPR_VARIABLE) {
        run_expr(flow, expr->binary.right);
        flow->now &= ~bit_of(flow, expr->binary.left->variable);
    } else if (expr->kind == EXPR_BINARY &&
               (expr->binary.op == OP_AND || expr->binary.op == OP_OR)) {
        Unassigned when_false = run_test(flow, expr, true);
        flow->now |= when_false;
    } else if (expr->kind == EXPR_CONDITIONAL) {
        Unassigned when_false = run_test(flow, expr->conditional.condition, true);
        run_expr(flow, expr->conditional.then);
        Unassigned after_then = flow->now;
        flow->now = when_false;
        run_expr(flow, expr->conditional.otherwise);
        flow->now |= after_then;
    } else {
        return true;
    }
    return false;
}

/* Beyond what is tracked, a variable simply starts at its default. */
static void track(Flow *flow, Stmt *declaration)
{
    Variable *variable = declaration->declare.variable;
    if (flow->tracked.count == MOST_TRACKED) {
        declaration->declare.value =
            expr_default(flow->scope->arena, variable->span, variable->type);
        return;
    }
    PUSH(flow->scope->arena, flow->tracked, variable);
    flow->now |= bit_of(flow, variable);
}

static void run_loop(Flow *flow, Stmt *loop, const Exit *exit)
{
    Unassigned when_done = loop->loop.tests_last ? 0 : run_test(flow, loop->loop.condition, true);
    run_stmt(flow, flow->now, loop->loop.body);
    flow->now |= exit->at_continue;
    for (size_t i = 0; i < loop->loop.steps.count; i++)
        run_expr(flow, loop->loop.steps.at[i]);
    flow->now = loop->loop.tests_last ? run_test(flow, loop->loop.condition, true) : when_done;
}

static void run_switch(Flow *flow, Stmt *stmt)
{
    run_expr(flow, stmt->switch_on.subject);
    Unassigned on_entry = flow->now;
    size_t tracked_before = flow->tracked.count;
    bool has_default = false;
    for (size_t i = 0; i < stmt->switch_on.cases.count; i++) {
        flow->now |= on_entry;
        for (size_t j = tracked_before; j < flow->tracked.count; j++)
            flow->now |= (Unassigned)1 << j;
        has_default |= stmt->switch_on.cases.at[i].is_default;
        run_stmts(flow, stmt->switch_on.cases.at[i].body);
    }
    if (!has_default)
        flow->now |= on_entry;
}

static void run_jump_target(Flow *flow, Stmt *stmt)
{
    Exit exit = {.target = stmt, .outer = flow->exits};
    flow->exits = &exit;
    if (stmt->kind == STMT_BLOCK) {
        run_stmts(flow, stmt->block);
    } else if (stmt->kind == STMT_LOOP) {
        run_loop(flow, stmt, &exit);
    } else if (stmt->kind == STMT_SWITCH) {
        run_switch(flow, stmt);
    } else {
        run_expr(flow, stmt->each.values);
        Unassigned when_empty = flow->now;
        run_stmt(flow, when_empty, stmt->each.body);
        flow->now = when_empty;
    }
    flow->now |= exit.at_break;
    flow->exits = exit.outer;
}

static void run_jump(Flow *flow, const Stmt *jump)
{
    for (Exit *exit = flow->exits; exit; exit = exit->outer)
        if (exit->target == jump->target)
            *(jump->kind == STMT_BREAK ? &exit->at_break : &exit->at_continue) |= flow->now;
    flow->now = 0;
}

static void run_try(Flow *flow, Stmt *stmt)
{
    Unassigned before = flow->now;
    Unassigned after = run_stmt(flow, before, stmt->try_block.body);
    for (size_t i = 0; i < stmt->try_block.catches.count; i++)
        after |= run_stmt(flow, before, stmt->try_block.catches.at[i].body);
    flow->now = after & run_stmt(flow, before, stmt->try_block.finally);
}

static bool follow_stmt(void *context, Stmt *stmt)
{
    Flow *flow = context;
    switch (stmt->kind) {
    case STMT_DECLARE:
        if (!stmt->declare.value)
            track(flow, stmt);
        return true;
    case STMT_EXPRESSION:
        return true;
    case STMT_IF: {
        Unassigned when_false = run_test(flow, stmt->branch.condition, true);
        Unassigned after_then = run_stmt(flow, flow->now, stmt->branch.then);
        flow->now = after_then | run_stmt(flow, when_false, stmt->branch.otherwise);
        return false;
    }
    case STMT_BREAK:
    case STMT_CONTINUE:
        run_jump(flow, stmt);
        return false;
    case STMT_RETURN:
    case STMT_THROW:
        run_expr(flow, stmt->value);
        flow->now = 0;
        return false;
    case STMT_TRY:
        run_try(flow, stmt);
        return false;
    default:
        run_jump_target(flow, stmt);
        return false;
    }
}

void check_flow(Scope *scope, Stmt *body)
{
    run_stmt(&(Flow){.scope = scope}, 0, body);
    if (scope->body->result->kind <= TYPE_VOID || !stmt_can_complete(body))
        return;
    Span end = body->span;
    end.start = end.end > end.start ? end.end - 1 : end.start;
    raise_error(scope->checker, end, "this may end without returning a value of type %s",
                type_name(scope, scope->body->result));
}
