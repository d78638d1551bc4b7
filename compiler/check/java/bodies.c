/* The bodies of methods, constructors and static initializers. */
#include "check/java/code.h"

#include "core/walk.h"

Scope *scope_for_method(Method *method)
{
    Scope *scope = scope_for_body(method->info->scope, method->result);
    scope->method = method;
    scope->body->assigns_finals = method->kind == METHOD_CONSTRUCTOR ||
                                  method->info->is_static_part ||
                                  method->info->body_kind == BODY_CONSTRUCTOR;
    return scope;
}

static Scope *scope_with_parameters(Method *method)
{
    Scope *scope = scope_for_method(method);
    for (size_t i = 0; i < declared_parameter_count(method); i++) {
        Variable *parameter = method->parameters.at[i];
        if (find_own_local(scope, parameter->name))
            raise_error(scope->checker, parameter->span, "parameter '%s' is already defined",
                        parameter->name);
        scope_add_variable(scope, parameter);
    }
    return scope;
}

static AstStmts written_statements(Checker *checker, const AstMethod *syntax)
{
    const AstStmt *body = syntax ? body_syntax(checker, syntax) : NULL;
    return body ? body->block : (AstStmts){0};
}

/* NULL after a syntax error. The defaults of a `declare` convert as constraints do. */
static Expr *initial_value(Scope *scope, const Field *field)
{
    const AstExpr *syntax = initializer_syntax(scope->checker, field->info->syntax);
    if (field->class->origin == ORIGIN_DECLARED)
        scope = scope_with_hooks(scope, DIALECT_CONSTRAINT, NULL);
    return syntax ? check_expr_as(scope, syntax, field->type) : NULL;
}

static void add_store(Scope *scope, Field *field, Expr *value, Stmts *to)
{
    Arena *arena = scope->arena;
    Expr *self = field->is_static ? NULL : find_this(scope, field->class, field->span);
    if (value && !has_failed(value))
        PUSH(arena, *to,
             stmt_expression(arena, expr_assign(arena, field->span,
                                                make_field_place(scope, field->span, self, field),
                                                value)));
}

void add_instance_initializers(Scope *scope, Class *class, Stmts *to)
{
    AstMembers members = class->info->members;
    for (size_t i = 0; i < members.count; i++) {
        const AstMember *member = members.at[i];
        if (member->kind == AST_MEMBER_FIELD && has_initializer(member->field)) {
            Field *field = map_get(&class->info->fields, member->field->name.text);
            if (!field->is_static && field->type->kind != TYPE_ERROR)
                add_store(scope, field, initial_value(scope, field), to);
        } else if (member->kind == AST_MEMBER_INITIALIZER &&
                   !(member->method->modifiers.flags & AST_STATIC)) {
            const AstStmt *block = body_syntax(scope->checker, member->method);
            if (block)
                add_stmt(scope, block, to);
        }
    }
}

/* ---- Constructors ---- */

void add_constructor_call(Scope *scope, Method *caller, Overload callee, Span span, Stmts *to)
{
    Arena *arena = scope->arena;
    if (!callee.method || callee.method->class == scope->checker->object)
        return;
    Expr *self =
        expr_convert(arena, expr_variable(arena, span, caller->self), callee.method->class->type);
    Expr *call = expr_call(arena, span, callee.method, self, callee.arguments);
    call->is_virtual = false;
    PUSH(arena, *to, stmt_expression(arena, call));
}

/* `written` is this(...) or super(...), or NULL for the super() that Java implies. */
static void add_first_call(Scope *scope, Method *constructor, const AstExpr *written, Stmts *to)
{
    Class *class = constructor->class;
    bool is_super = !written || written->constructor_call.is_super;
    Class *target = is_super ? class->parent : class;
    Span span = written ? written->span : class->span;
    if (!target || (is_super && class->kind == CLASS_ENUM) ||
        (!written && target == scope->checker->object))
        return;
    Call call = {.span = span, .name = {target->name, span}, .receiver = class->info->self_type};
    if (written)
        call.arguments = unchecked_arguments(scope->arena, written->constructor_call.arguments);
    if (is_super && class->info->lacks_parent && call.arguments.count)
        complain_of_use(scope->checker, span, "the parent's constructor", class->info->missing);
    else
        add_constructor_call(scope, constructor, resolve_constructor(scope, target, &call, NULL),
                             span, to);
}

static const AstExpr *first_call(AstStmts statements)
{
    const AstStmt *first = statements.count ? statements.at[0] : NULL;
    if (!first || first->kind != AST_STMT_EXPRESSION ||
        first->value->kind != AST_EXPR_CONSTRUCTOR_CALL)
        return NULL;
    return first->value;
}

static void add_constructor_body(Scope *scope, Method *constructor, Stmts *to)
{
    Arena *arena = scope->arena;
    Class *class = constructor->class;
    const AstMethod *syntax = constructor->info->syntax;
    Variables parameters = constructor->parameters;
    raise_problems(scope->checker, class->info->unsupported);
    if (class->info->outer_field)
        PUSH(arena, *to,
             store_parameter(arena, constructor,
                             parameters.at[declared_parameter_count(constructor)],
                             class->info->outer_field));
    AstStmts statements = written_statements(scope->checker, syntax);
    const AstExpr *first = first_call(statements);
    add_first_call(scope, constructor, first, to);
    if (!first || first->constructor_call.is_super)
        add_instance_initializers(scope_for_method(constructor), class, to);
    for (size_t i = first != NULL; i < statements.count; i++)
        add_stmt(scope, statements.at[i], to);
    for (size_t i = 0; syntax && syntax->is_compact && i < parameters.count; i++)
        PUSH(arena, *to,
             store_parameter(arena, constructor, parameters.at[i],
                             map_get(&class->info->fields, parameters.at[i]->name)));
}

/* ---- Static initializers ---- */

static void add_static_store(Scope *scope, Field *field, Stmts *to)
{
    Expr *value = initial_value(scope, field);
    if (value && field->is_final && value->kind >= EXPR_INTEGER && value->kind <= EXPR_STRING)
        field->constant = value;
    add_store(scope, field, value, to);
}

static void add_enum_creation(Scope *scope, Class *class, Stmts *to)
{
    Arena *arena = scope->arena;
    Expr *count = expr_integer(arena, class->span, TYPE_INT, (int64_t) class->constants.count);
    for (size_t i = 0; i < class->info->tables.count; i++) {
        Field *table = class->info->tables.at[i];
        add_store(scope, table,
                  make_new_array(scope, class->span, table->type, EXPRS(arena, count)), to);
    }
    for (size_t i = 0; i < class->constants.count; i++) {
        const AstEnumConstant *written = &class->info->syntax->constants.at[i];
        Call call = {.span = written->span,
                     .name = {class->name, written->name.span},
                     .arguments = unchecked_arguments(arena, written->arguments)};
        Scope *dialect = class->origin == ORIGIN_DECLARED
                             ? scope_with_hooks(scope, DIALECT_CONSTRAINT, NULL)
                             : scope;
        Overload constructor = resolve_constructor(dialect, class, &call, NULL);
        if (!constructor.method)
            continue;
        Expr *constant = expr_enum_constant(arena, written->span, class->constants.at[i]);
        Expr *creation =
            expr_call(arena, written->span, constructor.method, constant, constructor.arguments);
        creation->is_virtual = false;
        PUSH(arena, *to, stmt_expression(arena, creation));
    }
}

/* ---- Any body ---- */

static bool relocate_expr(void *checker, Expr *expr)
{
    expr->span = visible_span(checker, expr->span);
    return true;
}

static bool relocate_stmt(void *checker, Stmt *stmt)
{
    stmt->span = visible_span(checker, stmt->span);
    return true;
}

static void refuse_what_cannot_be_lowered(Checker *checker, const Method *method)
{
    const ClassInfo *info = method->class ? method->class->info : NULL;
    if (info && info->unsupported_constant && method->self)
        raise_error(checker, info->unsupported_constant->name.span,
                    "an enum constant whose body has more than methods is not supported");
    bool captures = info && info->is_local && method->self && method->class->kind == CLASS_PLAIN;
    if (info && !captures && outer_variables(checker->arena, method).count)
        raise_error(checker, method->span,
                    "using the variables around it in this kind of nested class is not supported");
}

static Stmts body_statements(Scope *scope, Method *method)
{
    Stmts body = {0};
    switch (method->info->body_kind) {
    case BODY_CONSTRUCTOR:
        add_constructor_body(scope, method, &body);
        return body;
    case BODY_STATIC_FIELD:
        add_static_store(scope, method->info->field, &body);
        return body;
    case BODY_ENUM_CREATION:
        add_enum_creation(scope, method->class, &body);
        return body;
    default:
        return check_stmts(scope, written_statements(scope->checker, method->info->syntax));
    }
}

void check_method(Checker *checker, Method *method)
{
    MethodInfo *info = method->info;
    if (info->progress != NOT_STARTED || info->body_kind == BODY_GIVEN ||
        !start_waiting(checker, method->span))
        return;
    info->progress = STARTED;
    Problems *before = hold_problems(checker, &info->problems);
    Scope *scope = scope_with_parameters(method);
    method->body = stmt_block(checker->arena, method->span, body_statements(scope, method));
    if (!info->problems.count)
        check_flow(scope, method->body);
    refuse_what_cannot_be_lowered(checker, method);
    visit_stmt(&(Visitor){relocate_expr, relocate_stmt, checker}, method->body);
    hold_problems(checker, before);
    checker->waiting_count--;
    info->progress = FINISHED;
}
