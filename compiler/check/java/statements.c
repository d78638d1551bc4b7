/* Statements, other than loops, jumps and switches. */
#include "check/java/code.h"

#include "core/walk.h"

const Type *declared_type(Scope *scope, const AstType *type)
{
    bool is_inferred =
        !type || (type->kind == AST_TYPE_NAMED && string_equals(type->name.text, "var"));
    return is_inferred ? NULL : resolve_value_type(scope, type);
}

static Stmt *declare_inferred(Scope *scope, AstName name, const AstExpr *initializer)
{
    Expr *value = initializer
                      ? check_operand(scope, initializer, NULL)
                      : fail_at(scope, name.span, "'%s' needs a type or an initializer", name.text);
    if (value->type->kind == TYPE_NULL)
        value = convert(scope, value, scope->checker->object->type);
    return stmt_declare(scope->arena, declare_local(scope, name, value->type), value);
}

static Stmt *check_declaration(Scope *scope, const AstVariable *syntax)
{
    const Type *type = declared_type(scope, syntax->type);
    if (!type)
        return declare_inferred(scope, syntax->name, syntax->initializer);
    Variable *variable = declare_local(scope, syntax->name, type);
    size_t at = scope->locals.count - 1;
    Expr *value = syntax->initializer ? check_expr_as(scope, syntax->initializer, type) : NULL;
    if (value && expr_is_literal(value) && (syntax->modifiers.flags & AST_FINAL))
        scope->locals.at[at].constant = value;
    return stmt_declare(scope->arena, variable, value);
}

static bool has_effect(const AstExpr *syntax)
{
    return is_assignment(syntax) || syntax->kind == AST_EXPR_CALL || syntax->kind == AST_EXPR_NEW;
}

static Stmt *check_expression_stmt(Scope *scope, const AstExpr *syntax)
{
    const AstExpr *left = syntax->kind == AST_EXPR_ASSIGN && syntax->binary.op == AST_BINARY_NONE
                              ? syntax->binary.left
                              : NULL;
    if (is_lenient(scope) && left && left->kind == AST_EXPR_NAME && !ask_hook(scope, left) &&
        !find_simple_value(scope, left->name))
        return declare_inferred(scope, left->name, syntax->binary.right);
    Expr *value = check_effect(scope, syntax);
    if (!has_effect(syntax) && !is_lenient(scope) && !has_failed(value))
        value = fail_at(scope, syntax->span, "this is not a statement: its value is not used");
    return stmt_expression(scope->arena, value);
}

static Stmt *check_if(Scope *scope, const AstStmt *syntax)
{
    const AstExpr *test = syntax->branch.condition;
    Expr *condition = check_condition(scope, test);
    Stmt *then = check_stmt(scope_given(scope, test, true), syntax->branch.then);
    Stmt *otherwise = syntax->branch.otherwise
                          ? check_stmt(scope_given(scope, test, false), syntax->branch.otherwise)
                          : NULL;
    if (scope->checker->pattern_variables.count &&
        stmt_can_complete(then) != stmt_can_complete(otherwise))
        add_pattern_variables(scope, test, stmt_can_complete(then));
    return stmt_if(scope->arena, syntax->span, condition, then, otherwise);
}

Expr *make_result(Scope *scope, Expr *value)
{
    Body *body = scope->body;
    if (body->erased_result && type_is_reference(body->result))
        value = convert(scope, value, type_boxed(scope->checker, value->type));
    const Type *type = value->type;
    value = coerce(scope, value, body->result);
    if (!body->erased_result || has_failed(value))
        return value;
    if (type_is_reference(type) && type_is_subtype(type, body->result))
        body->returned =
            body->returned ? common_supertype(scope->checker, body->returned, type) : type;
    return convert(scope, value, body->erased_result);
}

static Stmt *check_return(Scope *scope, const AstStmt *syntax)
{
    const Type *result = scope->body->result;
    Expr *value = NULL;
    if (syntax->value && result->kind == TYPE_VOID)
        raise_error(scope->checker, syntax->value->span, "no value can be returned here");
    else if (syntax->value)
        value = make_result(scope, check_expr(scope, syntax->value, result));
    else if (result->kind > TYPE_VOID)
        raise_error(scope->checker, syntax->span, "'return' needs a value of type %s",
                    type_name(scope, result));
    return stmt_return(scope->arena, syntax->span, value);
}

static const Type *throwable(Scope *scope)
{
    return library_class(scope->checker, "java.lang.Throwable")->type;
}

static Stmt *check_throw(Scope *scope, const AstStmt *syntax)
{
    Expr *value = check_operand(scope, syntax->value, NULL);
    if (!type_is_subtype(value->type, throwable(scope)) || value->kind == EXPR_NULL)
        value = coerce(scope, value, throwable(scope));
    return stmt_throw(scope->arena, syntax->span, value);
}

/* ---- try ---- */

static Catch check_catch(Scope *outer, const AstCatch *syntax)
{
    Scope *scope = scope_nested(outer);
    Catch handler = {0};
    const Type *common = NULL;
    for (size_t i = 0; i < syntax->types.count; i++) {
        const Type *type = resolve_type(scope, syntax->types.at[i]);
        if (type->kind != TYPE_ERROR && !type_is_subtype(type, throwable(scope)))
            raise_error(scope->checker, syntax->types.at[i]->span, "%s is not a Throwable",
                        type_name(scope, type));
        else if (type->class) {
            PUSH(scope->arena, handler.classes, type->class);
            common = common ? common_supertype(scope->checker, common, type) : type;
        }
    }
    handler.variable =
        declare_local(scope, syntax->name, common ? common : type_of_kind(TYPE_ERROR));
    handler.body = check_stmt(scope, syntax->body);
    return handler;
}

static Stmt *catching_all(Scope *scope, Stmt *body, Variable *exception, Stmt *handler)
{
    Stmt *stmt = new_stmt(scope->arena, STMT_TRY, body->span);
    Catch all = {.variable = exception, .body = handler};
    PUSH(scope->arena, all.classes, exception->type->class);
    stmt->try_block.body = body;
    PUSH(scope->arena, stmt->try_block.catches, all);
    return stmt;
}

/* An exception from close() counts only if the body threw none. */
static void add_closing(Scope *scope, Stmt *body, Expr *resource, Stmts *to)
{
    Arena *arena = scope->arena;
    Span span = resource->span;
    Variable *failed = new_variable(arena, span, "failed", type_of_kind(TYPE_BOOLEAN));
    Variable *first = new_variable(arena, span, "exception", throwable(scope));
    Variable *second = new_variable(arena, span, "exception", throwable(scope));
    Expr *has_thrown = expr_variable(arena, span, failed);
    Stmt *note = stmt_expression(
        arena, expr_assign(arena, span, has_thrown, expr_boolean(arena, span, true)));
    Stmt *guarded = catching_all(
        scope, body, first,
        stmt_block(arena, span,
                   STMTS(arena, note, stmt_throw(arena, span, expr_variable(arena, span, first)))));
    Stmt *close = stmt_expression(arena, make_call(scope, span, resource, "close", (Exprs){0}));
    Stmt *pass_on = stmt_if(arena, span, expr_not(arena, has_thrown),
                            stmt_throw(arena, span, expr_variable(arena, span, second)), NULL);
    guarded->try_block.finally = stmt_if(arena, span, expr_is_not_null(arena, resource),
                                         catching_all(scope, close, second, pass_on), NULL);
    PUSH(arena, *to, stmt_declare(arena, failed, expr_boolean(arena, span, false)));
    PUSH(arena, *to, guarded);
}

/* Each resource is closed by a `finally` around all that follows it. */
static Stmt *check_resources(Scope *outer, const AstStmt *syntax, size_t first)
{
    Arena *arena = outer->arena;
    if (first == syntax->try_block.resources.count)
        return check_stmt(outer, syntax->try_block.body);
    Scope *scope = scope_nested(outer);
    const AstStmt *written = syntax->try_block.resources.at[first];
    Stmts block = {0};
    Expr *resource = NULL;
    if (written->kind == AST_STMT_VARIABLES) {
        add_stmt(scope, written, &block);
        resource = find_local(scope, written->variables.at[0]->name);
    } else {
        resource = make_reusable(scope, check_operand(scope, written->value, NULL), &block);
    }
    add_closing(scope, check_resources(scope, syntax, first + 1), resource, &block);
    return stmt_block(arena, syntax->span, block);
}

static Stmt *check_try(Scope *scope, const AstStmt *syntax)
{
    Stmt *body = check_resources(scope, syntax, 0);
    if (!syntax->try_block.catches.count && !syntax->try_block.finally)
        return body;
    Stmt *stmt = new_stmt(scope->arena, STMT_TRY, syntax->span);
    stmt->try_block.body = body;
    for (size_t i = 0; i < syntax->try_block.catches.count; i++)
        PUSH(scope->arena, stmt->try_block.catches,
             check_catch(scope, &syntax->try_block.catches.at[i]));
    if (syntax->try_block.finally)
        stmt->try_block.finally = check_stmt(scope, syntax->try_block.finally);
    return stmt;
}

/* ---- Any statement ---- */

static Stmt *check_with(Scope *scope, const AstStmt *syntax)
{
    Stmts block = {0};
    Expr *target = make_reusable(scope, check_operand(scope, syntax->modify.target, NULL), &block);
    for (size_t i = 0; i < syntax->modify.changes.count; i++)
        PUSH(scope->arena, block,
             stmt_expression(scope->arena,
                             check_change(scope, target, syntax->modify.changes.at[i])));
    return stmt_block(scope->arena, syntax->span, block);
}

/* NULL if it does nothing. Assertions are off, as they are by default in Java. */
static Stmt *check_by_kind(Scope *scope, const AstStmt *syntax, Stmts *to)
{
    switch (syntax->kind) {
    case AST_STMT_BLOCK:
        return stmt_block(scope->arena, syntax->span,
                          check_stmts(scope_nested(scope), syntax->block));
    case AST_STMT_VARIABLES:
        for (size_t i = 0; i < syntax->variables.count; i++)
            PUSH(scope->arena, *to, check_declaration(scope, syntax->variables.at[i]));
        return NULL;
    case AST_STMT_CLASS:
        check_local_class(scope, syntax->local_class);
        return NULL;
    case AST_STMT_EXPRESSION:
        return check_expression_stmt(scope, syntax->value);
    case AST_STMT_IF:
        return check_if(scope, syntax);
    case AST_STMT_WHILE:
    case AST_STMT_DO:
    case AST_STMT_FOR:
    case AST_STMT_FOR_EACH:
        return check_loop(scope, syntax, NULL);
    case AST_STMT_SWITCH:
        return check_switch(scope, syntax);
    case AST_STMT_BREAK:
    case AST_STMT_CONTINUE:
        return check_jump(scope, syntax);
    case AST_STMT_RETURN:
        return check_return(scope, syntax);
    case AST_STMT_YIELD:
        return check_yield(scope, syntax);
    case AST_STMT_THROW:
        return check_throw(scope, syntax);
    case AST_STMT_TRY:
        return check_try(scope, syntax);
    case AST_STMT_LABELED:
        return check_labeled(scope, syntax);
    case AST_STMT_SYNCHRONIZED:
        if (has_effect(syntax->synchronized.lock))
            PUSH(scope->arena, *to,
                 stmt_expression(scope->arena, check_effect(scope, syntax->synchronized.lock)));
        return check_stmt(scope, syntax->synchronized.body);
    case AST_STMT_WITH:
        return check_with(scope, syntax);
    case AST_STMT_MODIFY:
        raise_error(scope->checker, syntax->span,
                    "'modify' is allowed only in a rule's consequence");
        return NULL;
    default:
        return NULL;
    }
}

void add_stmt(Scope *scope, const AstStmt *syntax, Stmts *to)
{
    Stmts *outer = scope->body->hoisted;
    scope->body->hoisted = to;
    const Hooks *hooks = scope->hooks;
    Stmt *stmt = hooks->statement ? hooks->statement(hooks->context, scope, syntax) : NULL;
    if (!stmt)
        stmt = check_by_kind(scope, syntax, to);
    if (stmt)
        PUSH(scope->arena, *to, stmt);
    scope->body->hoisted = outer;
}

Stmts check_stmts(Scope *scope, AstStmts syntax)
{
    Stmts stmts = {0};
    for (size_t i = 0; i < syntax.count; i++)
        add_stmt(scope, syntax.at[i], &stmts);
    return stmts;
}

Stmt *check_stmt(Scope *scope, const AstStmt *syntax)
{
    Stmts stmts = {0};
    add_stmt(syntax->kind == AST_STMT_BLOCK ? scope : scope_nested(scope), syntax, &stmts);
    if (stmts.count == 1 && stmts.at[0]->kind != STMT_DECLARE)
        return stmts.at[0];
    return stmt_block(scope->arena, syntax->span, stmts);
}

Stmt *check_body(Scope *scope, const AstStmt *syntax)
{
    Stmt *body = check_stmt(scope, syntax);
    check_flow(scope, body);
    return body;
}
