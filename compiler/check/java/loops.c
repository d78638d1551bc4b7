/* Loops, labels, break and continue. */
#include "check/java/code.h"

static Stmt *check_target_body(Scope *scope, const AstStmt *syntax, Stmt *target, const char *label)
{
    Jump jump = {.outer = scope->body->jumps, .label = label, .target = target};
    scope->body->jumps = &jump;
    Stmt *body = check_stmt(scope, syntax);
    scope->body->jumps = jump.outer;
    return body;
}

static Stmt *preceded(Arena *arena, Stmts start, Stmt *loop)
{
    if (!start.count)
        return loop;
    PUSH(arena, start, loop);
    return stmt_block(arena, loop->span, start);
}

static Stmt *check_plain_loop(Scope *scope, const AstStmt *syntax, const char *label)
{
    const AstExpr *test = syntax->loop.condition;
    Stmts start = check_stmts(scope, syntax->loop.start);
    Stmt *loop = new_stmt(scope->arena, STMT_LOOP, syntax->span);
    loop->loop.tests_last = syntax->kind == AST_STMT_DO;
    if (test) {
        loop->loop.condition = check_condition(scope, test);
        if (!loop->loop.tests_last)
            add_pattern_variables(scope, test, true);
    }
    loop->loop.body = check_target_body(scope, syntax->loop.body, loop, label);
    for (size_t i = 0; i < syntax->loop.steps.count; i++)
        PUSH(scope->arena, loop->loop.steps, check_effect(scope, syntax->loop.steps.at[i]));
    if (test)
        add_pattern_variables(scope->parent, test, false);
    return preceded(scope->arena, start, loop);
}

static Stmt *with_first(Arena *arena, Stmt *first, Stmt *body)
{
    Stmts block = STMTS(arena, first);
    if (body->kind != STMT_BLOCK) {
        PUSH(arena, block, body);
        return stmt_block(arena, body->span, block);
    }
    for (size_t i = 0; i < body->block.count; i++)
        PUSH(arena, block, body->block.at[i]);
    body->block = block;
    return body;
}

static Stmt *check_iterator_loop(Scope *scope, const AstStmt *syntax, const char *label,
                                 Expr *values, Variable *variable)
{
    Arena *arena = scope->arena;
    Span span = values->span;
    Expr *start = make_call(scope, span, values, "iterator", (Exprs){0});
    Variable *iterator = new_variable(arena, span, "iterator", start->type);
    Stmt *loop = new_stmt(arena, STMT_LOOP, syntax->span);
    loop->loop.condition =
        make_call(scope, span, expr_variable(arena, span, iterator), "hasNext", (Exprs){0});
    Expr *next = make_call(scope, span, expr_variable(arena, span, iterator), "next", (Exprs){0});
    Stmt *take = stmt_declare(arena, variable, make_cast(scope, span, next, variable->type));
    loop->loop.body =
        with_first(arena, take, check_target_body(scope, syntax->each.body, loop, label));
    return preceded(arena, STMTS(arena, stmt_declare(arena, iterator, start)), loop);
}

static const Type *element_type(Scope *scope, const Expr *values)
{
    const Type *element =
        has_failed(values) ? values->type : find_element_type(scope->checker, values->type);
    return element ? element
                   : fail_at(scope, values->span, "cannot loop over %s: it is no array or Iterable",
                             type_name(scope, values->type))
                         ->type;
}

static Stmt *check_for_each(Scope *scope, const AstStmt *syntax, const char *label)
{
    Arena *arena = scope->arena;
    AstName name = syntax->each.variable->name;
    Expr *values = check_operand(scope, syntax->each.values, NULL);
    const Type *element = element_type(scope, values);
    const Type *written = declared_type(scope, syntax->each.variable->type);
    Variable *variable = declare_local(scope, name, written ? written : element);
    Variable *each = new_variable(arena, name.span, "element", element);
    Expr *value = coerce(scope, expr_variable(arena, name.span, each), variable->type);
    if (values->type->class && !has_failed(value) &&
        !class_has_ancestor(values->type->class, "java.util.Collection"))
        return check_iterator_loop(scope, syntax, label, values, variable);

    Stmt *loop = new_stmt(arena, STMT_FOR_EACH, syntax->span);
    bool is_direct = type_same(element, variable->type);
    loop->each.variable = is_direct ? variable : each;
    loop->each.values = values;
    loop->each.body = check_target_body(scope, syntax->each.body, loop, label);
    if (!is_direct)
        loop->each.body = with_first(arena, stmt_declare(arena, variable, value), loop->each.body);
    return loop;
}

Stmt *check_loop(Scope *scope, const AstStmt *syntax, const char *label)
{
    return (syntax->kind == AST_STMT_FOR_EACH ? check_for_each : check_plain_loop)(
        scope_nested(scope), syntax, label);
}

Stmt *check_labeled(Scope *scope, const AstStmt *syntax)
{
    const AstStmt *body = syntax->labeled.body;
    if (body->kind >= AST_STMT_WHILE && body->kind <= AST_STMT_FOR_EACH)
        return check_loop(scope, body, syntax->labeled.label.text);
    Stmt *block = new_stmt(scope->arena, STMT_BLOCK, syntax->span);
    PUSH(scope->arena, block->block,
         check_target_body(scope, body, block, syntax->labeled.label.text));
    return block;
}

static bool is_target(const Jump *jump, const char *label, StmtKind kind)
{
    StmtKind target = jump->target->kind;
    bool is_loop = target == STMT_LOOP || target == STMT_FOR_EACH;
    if (label && !(jump->label && string_equals(jump->label, label)))
        return false;
    return is_loop || (kind == STMT_BREAK && (label || target == STMT_SWITCH));
}

Stmt *check_jump(Scope *scope, const AstStmt *syntax)
{
    StmtKind kind = syntax->kind == AST_STMT_BREAK ? STMT_BREAK : STMT_CONTINUE;
    const char *label = syntax->label.text;
    for (const Jump *jump = scope->body->jumps; jump && !jump->value; jump = jump->outer)
        if (is_target(jump, label, kind))
            return stmt_jump(scope->arena, kind, syntax->span, jump->target);
    if (label)
        raise_error(scope->checker, syntax->label.span, "no enclosing %s has the label '%s'",
                    kind == STMT_BREAK ? "statement" : "loop", label);
    else
        raise_error(scope->checker, syntax->span, "%s",
                    kind == STMT_BREAK ? "'break' is outside any loop or switch"
                                       : "'continue' is outside any loop");
    return NULL;
}
