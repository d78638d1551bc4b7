/* Visiting the typed core's code, and the questions that a visit answers. */
#include "core/walk.h"

#include "core/build.h"
#include "core/relations.h"

#include <math.h>
#include <string.h>

static void visit_exprs(const Visitor *visitor, Exprs exprs)
{
    for (size_t i = 0; i < exprs.count; i++)
        visit_expr(visitor, exprs.at[i]);
}

static void visit_stmts(const Visitor *visitor, Stmts stmts)
{
    for (size_t i = 0; i < stmts.count; i++)
        visit_stmt(visitor, stmts.at[i]);
}

void visit_expr(const Visitor *visitor, Expr *expr)
{
    if (!expr || (visitor->expr && !visitor->expr(visitor->context, expr)))
        return;
    switch (expr->kind) {
    case EXPR_FIELD:
        visit_expr(visitor, expr->field.target);
        break;
    case EXPR_LENGTH:
    case EXPR_CONVERT:
        visit_expr(visitor, expr->operand);
        break;
    case EXPR_CALL:
    case EXPR_NEW:
        visit_expr(visitor, expr->call.target);
        visit_exprs(visitor, expr->call.arguments);
        break;
    case EXPR_NEW_ARRAY:
    case EXPR_ARRAY:
    case EXPR_CONCAT:
        visit_exprs(visitor, expr->operands);
        break;
    case EXPR_ELEMENT:
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_ASSIGN:
        visit_expr(visitor, expr->binary.left);
        visit_expr(visitor, expr->binary.right);
        break;
    case EXPR_CONDITIONAL:
        visit_expr(visitor, expr->conditional.condition);
        visit_expr(visitor, expr->conditional.then);
        visit_expr(visitor, expr->conditional.otherwise);
        break;
    case EXPR_INSTANCEOF:
        visit_expr(visitor, expr->instance_of.operand);
        break;
    case EXPR_LET:
        visit_stmts(visitor, expr->let.statements);
        visit_expr(visitor, expr->let.value);
        break;
    case EXPR_ANNOUNCE:
        visit_expr(visitor, expr->announce.fact);
        break;
    default:
        break;
    }
}

void visit_stmt(const Visitor *visitor, Stmt *stmt)
{
    if (!stmt || (visitor->stmt && !visitor->stmt(visitor->context, stmt)))
        return;
    switch (stmt->kind) {
    case STMT_BLOCK:
        visit_stmts(visitor, stmt->block);
        break;
    case STMT_DECLARE:
        visit_expr(visitor, stmt->declare.value);
        break;
    case STMT_EXPRESSION:
    case STMT_RETURN:
    case STMT_THROW:
        visit_expr(visitor, stmt->value);
        break;
    case STMT_IF:
        visit_expr(visitor, stmt->branch.condition);
        visit_stmt(visitor, stmt->branch.then);
        visit_stmt(visitor, stmt->branch.otherwise);
        break;
    case STMT_LOOP:
        visit_expr(visitor, stmt->loop.tests_last ? NULL : stmt->loop.condition);
        visit_stmt(visitor, stmt->loop.body);
        visit_exprs(visitor, stmt->loop.steps);
        visit_expr(visitor, stmt->loop.tests_last ? stmt->loop.condition : NULL);
        break;
    case STMT_FOR_EACH:
        visit_expr(visitor, stmt->each.values);
        visit_stmt(visitor, stmt->each.body);
        break;
    case STMT_SWITCH:
        visit_expr(visitor, stmt->switch_on.subject);
        for (size_t i = 0; i < stmt->switch_on.cases.count; i++) {
            visit_exprs(visitor, stmt->switch_on.cases.at[i].labels);
            visit_stmts(visitor, stmt->switch_on.cases.at[i].body);
        }
        break;
    case STMT_TRY:
        visit_stmt(visitor, stmt->try_block.body);
        for (size_t i = 0; i < stmt->try_block.catches.count; i++)
            visit_stmt(visitor, stmt->try_block.catches.at[i].body);
        visit_stmt(visitor, stmt->try_block.finally);
        break;
    case STMT_BREAK:
    case STMT_CONTINUE:
        break;
    }
}

/* ---- Variables ---- */

/* Most expressions have only a few variables, for which a map would be most of the cost. */
typedef struct FreeVariables {
    Arena *arena;
    const Variable *first_seen[8];
    size_t seen_count;
    Map also_seen;
    Variables found;
} FreeVariables;

static bool see_first_time(FreeVariables *search, const Variable *variable)
{
    for (size_t i = 0; i < search->seen_count; i++) {
        if (search->first_seen[i] == variable)
            return false;
    }
    if (map_get_pointer(&search->also_seen, variable))
        return false;
    if (search->seen_count < COUNT_OF(search->first_seen))
        search->first_seen[search->seen_count++] = variable;
    else
        map_put_pointer(search->arena, &search->also_seen, variable, variable);
    return true;
}

static bool note_declarations(void *context, Stmt *stmt)
{
    FreeVariables *search = context;
    if (stmt->kind == STMT_DECLARE)
        see_first_time(search, stmt->declare.variable);
    if (stmt->kind == STMT_FOR_EACH)
        see_first_time(search, stmt->each.variable);
    for (size_t i = 0; stmt->kind == STMT_TRY && i < stmt->try_block.catches.count; i++)
        see_first_time(search, stmt->try_block.catches.at[i].variable);
    return true;
}

static bool note_use(void *context, Expr *expr)
{
    FreeVariables *search = context;
    if (expr->kind == EXPR_VARIABLE && see_first_time(search, expr->variable))
        PUSH(search->arena, search->found, expr->variable);
    return true;
}

Variables free_variables_of_expr(Arena *arena, Expr *expr)
{
    FreeVariables search = {.arena = arena};
    visit_expr(&(Visitor){note_use, note_declarations, &search}, expr);
    return search.found;
}

Variables free_variables_of_stmt(Arena *arena, Stmt *stmt)
{
    FreeVariables search = {.arena = arena};
    visit_stmt(&(Visitor){note_use, note_declarations, &search}, stmt);
    return search.found;
}

bool has_variable(Variables variables, const Variable *variable)
{
    for (size_t i = 0; i < variables.count; i++) {
        if (variables.at[i] == variable)
            return true;
    }
    return false;
}

typedef struct Search {
    const void *wanted;
    StmtKind jump;
    bool found;
} Search;

static bool look_for_variable(void *context, Expr *expr)
{
    Search *search = context;
    search->found |= expr->kind == EXPR_VARIABLE && expr->variable == search->wanted;
    return !search->found;
}

bool expr_uses_variable(Expr *expr, const Variable *variable)
{
    Search search = {.wanted = variable};
    visit_expr(&(Visitor){.expr = look_for_variable, .context = &search}, expr);
    return search.found;
}

/* ---- Sameness ---- */

static bool exprs_same(Exprs a, Exprs b)
{
    if (a.count != b.count)
        return false;
    for (size_t i = 0; i < a.count; i++)
        if (!expr_same(a.at[i], b.at[i]))
            return false;
    return true;
}

static bool reals_same(double a, double b)
{
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

bool expr_same(const Expr *a, const Expr *b)
{
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind || !type_same(a->type, b->type))
        return false;
    switch (a->kind) {
    case EXPR_INTEGER:
        return a->integer == b->integer;
    case EXPR_REAL:
        return reals_same(a->real, b->real);
    case EXPR_STRING:
        return a->string.length == b->string.length &&
               memcmp(a->string.bytes, b->string.bytes, a->string.length) == 0;
    case EXPR_NULL:
        return true;
    case EXPR_STATIC_VALUE:
        return a->static_value == b->static_value;
    case EXPR_TABLE:
        return a->table == b->table;
    case EXPR_ENUM_CONSTANT:
        return a->constant == b->constant;
    case EXPR_VARIABLE:
        return a->variable == b->variable;
    case EXPR_FIELD:
        return a->field.field == b->field.field && expr_same(a->field.target, b->field.target);
    case EXPR_LENGTH:
    case EXPR_CONVERT:
        return expr_same(a->operand, b->operand);
    case EXPR_CALL:
    case EXPR_NEW:
        return a->call.method == b->call.method && a->is_virtual == b->is_virtual &&
               expr_same(a->call.target, b->call.target) &&
               exprs_same(a->call.arguments, b->call.arguments);
    case EXPR_NEW_ARRAY:
    case EXPR_ARRAY:
    case EXPR_CONCAT:
        return exprs_same(a->operands, b->operands);
    case EXPR_ELEMENT:
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_ASSIGN:
        return a->binary.op == b->binary.op && expr_same(a->binary.left, b->binary.left) &&
               expr_same(a->binary.right, b->binary.right);
    case EXPR_CONDITIONAL:
        return expr_same(a->conditional.condition, b->conditional.condition) &&
               expr_same(a->conditional.then, b->conditional.then) &&
               expr_same(a->conditional.otherwise, b->conditional.otherwise);
    case EXPR_INSTANCEOF:
    case EXPR_CLASS:
        return type_same(a->instance_of.type, b->instance_of.type) &&
               expr_same(a->instance_of.operand, b->instance_of.operand);
    default:
        return false;
    }
}

/* ---- Completion ---- */

static bool look_for_jump(void *context, Stmt *stmt)
{
    Search *search = context;
    search->found |= stmt->kind == search->jump && stmt->target == search->wanted;
    return !search->found;
}

static bool is_jumped_to(Stmt *target, StmtKind jump)
{
    Search search = {.wanted = target, .jump = jump};
    visit_stmt(&(Visitor){.stmt = look_for_jump, .context = &search}, target);
    return search.found;
}

static bool all_can_complete(Stmts stmts)
{
    for (size_t i = 0; i < stmts.count; i++)
        if (!stmt_can_complete(stmts.at[i]))
            return false;
    return true;
}

static bool loop_can_end_by_its_test(Stmt *loop)
{
    if (!loop->loop.condition || expr_is_boolean(loop->loop.condition, true))
        return false;
    return !loop->loop.tests_last || stmt_can_complete(loop->loop.body) ||
           is_jumped_to(loop, STMT_CONTINUE);
}

static bool switch_can_run_out(Stmt *stmt)
{
    size_t count = stmt->switch_on.cases.count;
    for (size_t i = 0; i < count; i++)
        if (stmt->switch_on.cases.at[i].is_default)
            return all_can_complete(stmt->switch_on.cases.at[count - 1].body);
    return true;
}

static bool try_can_complete(Stmt *stmt)
{
    bool completes = stmt_can_complete(stmt->try_block.body);
    for (size_t i = 0; i < stmt->try_block.catches.count; i++)
        completes |= stmt_can_complete(stmt->try_block.catches.at[i].body);
    return completes && stmt_can_complete(stmt->try_block.finally);
}

bool stmt_can_complete(Stmt *stmt)
{
    if (!stmt)
        return true;
    switch (stmt->kind) {
    case STMT_BLOCK:
        return all_can_complete(stmt->block) || is_jumped_to(stmt, STMT_BREAK);
    case STMT_IF:
        return stmt_can_complete(stmt->branch.otherwise) || stmt_can_complete(stmt->branch.then);
    case STMT_LOOP:
        return loop_can_end_by_its_test(stmt) || is_jumped_to(stmt, STMT_BREAK);
    case STMT_SWITCH:
        return switch_can_run_out(stmt) || is_jumped_to(stmt, STMT_BREAK);
    case STMT_TRY:
        return try_can_complete(stmt);
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_RETURN:
    case STMT_THROW:
        return false;
    default:
        return true;
    }
}
