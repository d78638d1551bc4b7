/* Builds statements. */
#include "build.h"

static AstStmt *new_statement(Parser *p, AstStmtKind kind, Span span)
{
    AstStmt *stmt = NEW(tree_arena(p), AstStmt);
    stmt->kind = kind;
    stmt->span = span;
    stmt->height = 1;
    return stmt;
}

/* These count parts, which may be NULL, in the height of `whole`, and give them back. */

static AstExpr *hold_value(Parser *p, AstStmt *whole, AstExpr *part)
{
    if (part)
        stack_on(p, whole->span, &whole->height, part->height);
    return part;
}

static AstExprs hold_values(Parser *p, AstStmt *whole, AstExprs parts)
{
    for (size_t i = 0; i < parts.count; i++)
        hold_value(p, whole, parts.at[i]);
    return parts;
}

static AstStmt *hold(Parser *p, AstStmt *whole, AstStmt *part)
{
    if (part)
        stack_on(p, whole->span, &whole->height, part->height);
    return part;
}

static AstStmts hold_all(Parser *p, AstStmt *whole, AstStmts parts)
{
    for (size_t i = 0; i < parts.count; i++)
        hold(p, whole, parts.at[i]);
    return parts;
}

/* ---- Simple statements ---- */

AstStmt *build_block(Parser *p, Span span, AstStmts statements)
{
    AstStmt *stmt = new_statement(p, AST_STMT_BLOCK, span);
    stmt->block = hold_all(p, stmt, statements);
    return stmt;
}

AstStmt *build_locals(Parser *p, Span span, AstModifiers modifiers, AstType *type,
                      AstVariables declarators)
{
    AstStmt *stmt = new_statement(p, AST_STMT_VARIABLES, span);
    complete_declarators(declarators, modifiers, type);
    stmt->variables = declarators;
    for (size_t i = 0; i < declarators.count; i++)
        hold_value(p, stmt, declarators.at[i]->initializer);
    return stmt;
}

AstStmt *build_local_class(Parser *p, AstClass *local_class)
{
    AstStmt *stmt = new_statement(p, AST_STMT_CLASS, local_class->span);
    stmt->local_class = local_class;
    return stmt;
}

AstStmt *build_simple(Parser *p, AstStmtKind kind, Span span, AstExpr *value)
{
    AstStmt *stmt = new_statement(p, kind, span);
    stmt->value = hold_value(p, stmt, value);
    return stmt;
}

AstStmts build_expression_statements(Parser *p, AstExprs values)
{
    AstStmts statements = {0};
    for (size_t i = 0; i < values.count; i++)
        PUSH(p->arena, statements,
             build_simple(p, AST_STMT_EXPRESSION, values.at[i]->span, values.at[i]));
    return statements;
}

AstStmt *build_jump(Parser *p, AstStmtKind kind, Span span, AstName label)
{
    AstStmt *stmt = new_statement(p, kind, span);
    stmt->label = label;
    return stmt;
}

AstStmt *build_assert(Parser *p, Span span, AstExpr *condition, AstExpr *message)
{
    AstStmt *stmt = new_statement(p, AST_STMT_ASSERT, span);
    stmt->assertion.condition = hold_value(p, stmt, condition);
    stmt->assertion.message = hold_value(p, stmt, message);
    return stmt;
}

AstStmt *build_modify(Parser *p, AstStmtKind kind, Span span, AstExpr *target, AstExprs changes)
{
    AstStmt *stmt = new_statement(p, kind, span);
    stmt->modify.target = hold_value(p, stmt, target);
    stmt->modify.changes = hold_values(p, stmt, changes);
    return stmt;
}

/* ---- Statements with bodies ---- */

AstStmt *build_labeled(Parser *p, Span span, AstName label, AstStmt *body)
{
    AstStmt *stmt = new_statement(p, AST_STMT_LABELED, span);
    stmt->labeled.label = label;
    stmt->labeled.body = hold(p, stmt, body);
    return stmt;
}

AstStmt *build_if(Parser *p, Span span, AstExpr *condition, AstStmt *then, AstStmt *otherwise)
{
    AstStmt *stmt = new_statement(p, AST_STMT_IF, span);
    stmt->branch.condition = hold_value(p, stmt, condition);
    stmt->branch.then = hold(p, stmt, then);
    stmt->branch.otherwise = hold(p, stmt, otherwise);
    return stmt;
}

AstStmt *build_loop(Parser *p, AstStmtKind kind, Span span, AstExpr *condition, AstStmt *body)
{
    AstStmt *stmt = new_statement(p, kind, span);
    stmt->loop.condition = hold_value(p, stmt, condition);
    stmt->loop.body = hold(p, stmt, body);
    return stmt;
}

AstStmt *build_for(Parser *p, Span span, AstStmts start, AstExpr *condition, AstExprs steps,
                   AstStmt *body)
{
    AstStmt *stmt = build_loop(p, AST_STMT_FOR, span, condition, body);
    stmt->loop.start = hold_all(p, stmt, start);
    stmt->loop.steps = hold_values(p, stmt, steps);
    return stmt;
}

AstStmt *build_for_each(Parser *p, Span span, AstVariable *variable, AstExpr *values, AstStmt *body)
{
    AstStmt *stmt = new_statement(p, AST_STMT_FOR_EACH, span);
    stmt->each.variable = variable;
    stmt->each.values = hold_value(p, stmt, values);
    stmt->each.body = hold(p, stmt, body);
    return stmt;
}

AstStmt *build_synchronized(Parser *p, Span span, AstExpr *lock, AstStmt *body)
{
    AstStmt *stmt = new_statement(p, AST_STMT_SYNCHRONIZED, span);
    stmt->synchronized.lock = hold_value(p, stmt, lock);
    stmt->synchronized.body = hold(p, stmt, body);
    return stmt;
}

AstStmt *build_try(Parser *p, Span span, AstStmts resources, AstStmt *body, AstCatches catches,
                   AstStmt *finally)
{
    if (resources.count == 0 && catches.count == 0 && !finally)
        fail(p, span, "this 'try' needs a 'catch' or a 'finally'");
    AstStmt *stmt = new_statement(p, AST_STMT_TRY, span);
    stmt->try_block.resources = hold_all(p, stmt, resources);
    stmt->try_block.body = hold(p, stmt, body);
    stmt->try_block.catches = catches;
    stmt->try_block.finally = hold(p, stmt, finally);
    for (size_t i = 0; i < catches.count; i++)
        hold(p, stmt, catches.at[i].body);
    return stmt;
}

/* ---- switch ---- */

AstCase build_case(Span span, AstExprs labels, AstStmts body)
{
    return (AstCase){.span = span, .labels = labels, .body = body};
}

AstCase build_arrow_case(Parser *p, Span start, AstExprs labels, AstStmt *body)
{
    AstCase arrow = {.span = span_join(start, body->span), .labels = labels, .is_arrow = true};
    PUSH(p->arena, arrow.body, body);
    return arrow;
}

AstStmt *build_switch(Parser *p, Span span, AstSwitch switch_on)
{
    AstStmt *stmt = new_statement(p, AST_STMT_SWITCH, span);
    stmt->switch_on = switch_on;
    hold_value(p, stmt, switch_on.subject);
    for (size_t i = 0; i < switch_on.cases.count; i++) {
        hold_values(p, stmt, switch_on.cases.at[i].labels);
        hold_all(p, stmt, switch_on.cases.at[i].body);
    }
    return stmt;
}

AstExpr *build_switch_expression(Parser *p, Span span, AstSwitch switch_on)
{
    for (size_t i = 0; i < switch_on.cases.count; i++) {
        AstCase *one = &switch_on.cases.at[i];
        if (one->is_arrow && one->body.at[0]->kind == AST_STMT_EXPRESSION)
            one->body.at[0]->kind = AST_STMT_YIELD;
    }
    AstExpr *expr = new_expression(p, AST_EXPR_SWITCH, span);
    expr->switch_on = switch_on;
    expr->height = build_switch(p, span, switch_on)->height;
    return expr;
}
