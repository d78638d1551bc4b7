/* Copying the typed core's code, with changes. */
#include "core/walk.h"

static Exprs rewrite_exprs(Rewriter *rewriter, Exprs exprs)
{
    Exprs copies = {0};
    for (size_t i = 0; i < exprs.count; i++)
        PUSH(rewriter->arena, copies, rewrite_expr(rewriter, exprs.at[i]));
    return copies;
}

static Stmts rewrite_stmts(Rewriter *rewriter, Stmts stmts)
{
    Stmts copies = {0};
    for (size_t i = 0; i < stmts.count; i++)
        PUSH(rewriter->arena, copies, rewrite_stmt(rewriter, stmts.at[i]));
    return copies;
}

static Variable *declared_variable(Rewriter *rewriter, Variable *variable)
{
    if (!rewriter->renews_locals)
        return variable;
    Variable *copy = arena_copy(rewriter->arena, variable, sizeof *variable);
    map_put_pointer(rewriter->arena, &rewriter->copied_variables, variable, copy);
    return copy;
}

static void rewrite_operands(Rewriter *rewriter, Expr *expr)
{
    switch (expr->kind) {
    case EXPR_VARIABLE: {
        Variable *copy = map_get_pointer(&rewriter->copied_variables, expr->variable);
        if (copy)
            expr->variable = copy;
        break;
    }
    case EXPR_FIELD:
        expr->field.target = rewrite_expr(rewriter, expr->field.target);
        break;
    case EXPR_LENGTH:
    case EXPR_CONVERT:
        expr->operand = rewrite_expr(rewriter, expr->operand);
        break;
    case EXPR_CALL:
    case EXPR_NEW:
        expr->call.target = rewrite_expr(rewriter, expr->call.target);
        expr->call.arguments = rewrite_exprs(rewriter, expr->call.arguments);
        break;
    case EXPR_NEW_ARRAY:
    case EXPR_ARRAY:
    case EXPR_CONCAT:
        expr->operands = rewrite_exprs(rewriter, expr->operands);
        break;
    case EXPR_ELEMENT:
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_ASSIGN:
        expr->binary.left = rewrite_expr(rewriter, expr->binary.left);
        expr->binary.right = rewrite_expr(rewriter, expr->binary.right);
        break;
    case EXPR_CONDITIONAL:
        expr->conditional.condition = rewrite_expr(rewriter, expr->conditional.condition);
        expr->conditional.then = rewrite_expr(rewriter, expr->conditional.then);
        expr->conditional.otherwise = rewrite_expr(rewriter, expr->conditional.otherwise);
        break;
    case EXPR_INSTANCEOF:
        expr->instance_of.operand = rewrite_expr(rewriter, expr->instance_of.operand);
        break;
    case EXPR_LET:
        expr->let.statements = rewrite_stmts(rewriter, expr->let.statements);
        expr->let.value = rewrite_expr(rewriter, expr->let.value);
        break;
    case EXPR_ANNOUNCE:
        expr->announce.fact = rewrite_expr(rewriter, expr->announce.fact);
        break;
    default:
        break;
    }
}

Expr *rewrite_expr(Rewriter *rewriter, Expr *expr)
{
    if (!expr)
        return NULL;
    Expr *replacement = rewriter->before ? rewriter->before(rewriter->context, expr) : NULL;
    if (!replacement && expr->kind == EXPR_VARIABLE)
        replacement = map_get_pointer(&rewriter->substitutions, expr->variable);
    if (replacement)
        return replacement;
    Expr *copy = arena_copy(rewriter->arena, expr, sizeof *expr);
    rewrite_operands(rewriter, copy);
    return rewriter->after ? rewriter->after(rewriter->context, copy) : copy;
}

static void rewrite_switch(Rewriter *rewriter, Stmt *copy, const Stmt *stmt)
{
    copy->switch_on.subject = rewrite_expr(rewriter, stmt->switch_on.subject);
    copy->switch_on.cases.count = copy->switch_on.cases.capacity = 0;
    for (size_t i = 0; i < stmt->switch_on.cases.count; i++) {
        SwitchCase one = stmt->switch_on.cases.at[i];
        one.body = rewrite_stmts(rewriter, one.body);
        PUSH(rewriter->arena, copy->switch_on.cases, one);
    }
}

static void rewrite_try(Rewriter *rewriter, Stmt *copy, const Stmt *stmt)
{
    copy->try_block.body = rewrite_stmt(rewriter, stmt->try_block.body);
    copy->try_block.catches.count = copy->try_block.catches.capacity = 0;
    for (size_t i = 0; i < stmt->try_block.catches.count; i++) {
        Catch one = stmt->try_block.catches.at[i];
        one.variable = declared_variable(rewriter, one.variable);
        one.body = rewrite_stmt(rewriter, one.body);
        PUSH(rewriter->arena, copy->try_block.catches, one);
    }
    copy->try_block.finally = rewrite_stmt(rewriter, stmt->try_block.finally);
}

Stmt *rewrite_stmt(Rewriter *rewriter, Stmt *stmt)
{
    if (!stmt)
        return NULL;
    Stmt *copy = arena_copy(rewriter->arena, stmt, sizeof *stmt);
    if (stmt->kind == STMT_BLOCK || stmt->kind == STMT_LOOP || stmt->kind == STMT_FOR_EACH ||
        stmt->kind == STMT_SWITCH)
        map_put_pointer(rewriter->arena, &rewriter->copied_targets, stmt, copy);
    switch (stmt->kind) {
    case STMT_BLOCK:
        copy->block = rewrite_stmts(rewriter, stmt->block);
        break;
    case STMT_DECLARE:
        copy->declare.variable = declared_variable(rewriter, stmt->declare.variable);
        copy->declare.value = rewrite_expr(rewriter, stmt->declare.value);
        break;
    case STMT_EXPRESSION:
    case STMT_RETURN:
    case STMT_THROW:
        copy->value = rewrite_expr(rewriter, stmt->value);
        break;
    case STMT_IF:
        copy->branch.condition = rewrite_expr(rewriter, stmt->branch.condition);
        copy->branch.then = rewrite_stmt(rewriter, stmt->branch.then);
        copy->branch.otherwise = rewrite_stmt(rewriter, stmt->branch.otherwise);
        break;
    case STMT_LOOP:
        copy->loop.condition = rewrite_expr(rewriter, stmt->loop.condition);
        copy->loop.body = rewrite_stmt(rewriter, stmt->loop.body);
        copy->loop.steps = rewrite_exprs(rewriter, stmt->loop.steps);
        break;
    case STMT_FOR_EACH:
        copy->each.values = rewrite_expr(rewriter, stmt->each.values);
        copy->each.variable = declared_variable(rewriter, stmt->each.variable);
        copy->each.body = rewrite_stmt(rewriter, stmt->each.body);
        break;
    case STMT_SWITCH:
        rewrite_switch(rewriter, copy, stmt);
        break;
    case STMT_TRY:
        rewrite_try(rewriter, copy, stmt);
        break;
    case STMT_BREAK:
    case STMT_CONTINUE: {
        Stmt *target = map_get_pointer(&rewriter->copied_targets, stmt->target);
        if (target)
            copy->target = target;
        break;
    }
    }
    return copy;
}

static Rewriter cloner(Arena *arena, const Map *substitutions)
{
    Rewriter rewriter = {.arena = arena, .renews_locals = true};
    if (substitutions)
        rewriter.substitutions = *substitutions;
    return rewriter;
}

Expr *clone_expr(Arena *arena, Expr *expr, const Map *substitutions)
{
    Rewriter rewriter = cloner(arena, substitutions);
    return rewrite_expr(&rewriter, expr);
}

Stmt *clone_stmt(Arena *arena, Stmt *stmt, const Map *substitutions)
{
    Rewriter rewriter = cloner(arena, substitutions);
    return rewrite_stmt(&rewriter, stmt);
}
