/* Lambdas and method references. Each becomes a class with one method. */
#include "check/java/code.h"

/* One that is being built. */
typedef struct Closure {
    Span span;
    Scope *scope; /* of its body */
    Class *class;
    const Method *implemented;
    Method *method;
    Bindings expected, found; /* the interface's type arguments */
    Exprs parameters;
    Stmts statements;
} Closure;

bool is_functional_syntax(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_LAMBDA || syntax->kind == AST_EXPR_METHOD_REFERENCE;
}

static bool has_method_for(Checker *checker, Class *class, const char *name, MethodKind kind,
                           size_t count)
{
    Methods methods = visible_methods(checker, class, name);
    for (size_t i = 0; i < methods.count; i++)
        if (methods.at[i]->kind == kind && accepts_count(methods.at[i], count))
            return true;
    return false;
}

static bool is_unbound(Checker *checker, Class *class, const char *name, size_t count)
{
    return count && has_method_for(checker, class, name, METHOD_INSTANCE, count - 1);
}

bool fits_functional_type(Scope *scope, const AstExpr *syntax, const Type *type)
{
    Checker *checker = scope->checker;
    const Method *method = type->class ? find_functional_method(checker, type->class) : NULL;
    if (!method)
        return false;
    size_t count = method->parameters.count;
    if (syntax->kind == AST_EXPR_LAMBDA)
        return count == syntax->lambda.parameters.count;
    const char *name = syntax->reference.name.text;
    const char *owner =
        syntax->reference.target ? ast_dotted_name(scope->arena, syntax->reference.target) : NULL;
    Class *class = owner ? find_class_in_scope(scope, owner) : NULL;
    return !class || !visible_methods(checker, class, name).count ||
           is_unbound(checker, class, name, count) ||
           has_method_for(checker, class, name, METHOD_STATIC, count);
}

static Closure open_closure(Scope *scope, Span span, const Type *type, const Method *implemented)
{
    Checker *checker = scope->checker;
    Arena *arena = scope->arena;
    Closure closure = {.span = span, .implemented = implemented};
    closure.class =
        new_hidden_class(scope, NULL, span, arena_printf(arena, "%sLambda", type->class->name));
    class_add_supertype(checker, closure.class, type->class->type, span);
    class_complete(checker, closure.class);
    closure.method = new_method(checker, closure.class, METHOD_INSTANCE, span, implemented->name,
                                (Variables){0}, type_erasure(arena, implemented->result));
    closure.expected = bindings_of(checker, type, implemented->class);
    closure.found = unknown_bindings(checker, type->class->info->parameters);
    closure.scope =
        scope_for_body(scope, substitute(checker, implemented->result, closure.expected));
    closure.scope->body->erased_result = closure.method->result;
    return closure;
}

static const Type *expected_parameter(const Closure *closure, size_t at)
{
    return substitute(closure->scope->checker, closure->implemented->parameters.at[at]->type,
                      closure->expected);
}

/* The method takes the erased type, and its body starts by casting that. */
static void add_parameter(Closure *closure, Variable *variable)
{
    Arena *arena = closure->scope->arena;
    const Type *declared = closure->implemented->parameters.at[closure->parameters.count]->type;
    Variable *erased = variable;
    if (!type_same(declared, variable->type)) {
        erased =
            new_variable(arena, variable->span, arena_printf(arena, "%s_object", variable->name),
                         type_erasure(arena, declared));
        Expr *value = make_cast(closure->scope, variable->span,
                                expr_variable(arena, variable->span, erased), variable->type);
        PUSH(arena, closure->statements, stmt_declare(arena, variable, value));
    }
    PUSH(arena, closure->method->parameters, erased);
    PUSH(arena, closure->parameters, expr_variable(arena, closure->span, variable));
}

static void add_result(Closure *closure, Expr *value)
{
    Arena *arena = closure->scope->arena;
    if (closure->method->result->kind == TYPE_VOID)
        PUSH(arena, closure->statements, stmt_expression(arena, without_result(value)));
    else
        PUSH(arena, closure->statements,
             stmt_return(arena, closure->span, make_result(closure->scope, value)));
}

/* The expected type, with what the parameters and results have shown of its arguments. */
static const Type *refined_type(const Closure *closure, Class *interface)
{
    Checker *checker = closure->scope->checker;
    const Method *implemented = closure->implemented;
    Bindings inherited = bindings_of(checker, interface->info->self_type, implemented->class);
    for (size_t i = 0; i < closure->parameters.count; i++)
        infer(checker, closure->found,
              substitute(checker, implemented->parameters.at[i]->type, inherited),
              closure->parameters.at[i]->type, false);
    if (closure->scope->body->returned)
        infer(checker, closure->found, substitute(checker, implemented->result, inherited),
              closure->scope->body->returned, false);
    return substitute(checker, interface->info->self_type, closure->found);
}

static Expr *close_closure(Scope *scope, Closure *closure, const Type *type)
{
    Arena *arena = scope->arena;
    closure->method->body = stmt_block(arena, closure->span, closure->statements);
    check_flow(closure->scope, closure->method->body);
    Method *constructor = class_add_constructor(scope->checker, closure->class, (Fields){0});
    capture_variables(scope, closure->class);
    Exprs captured = {0};
    add_captured_arguments(scope, closure->span, closure->class, &captured);
    return convert(scope, expr_new(arena, closure->span, constructor, captured),
                   refined_type(closure, type->class));
}

static Expr *check_lambda(Scope *scope, const AstExpr *syntax, const Type *type,
                          const Method *implemented)
{
    AstVariables parameters = syntax->lambda.parameters;
    if (parameters.count != implemented->parameters.count)
        return fail_at(scope, syntax->span, "this lambda must take the parameters of %s",
                       method_text(scope->checker, implemented));
    Closure closure = open_closure(scope, syntax->span, type, implemented);
    Scope *inner = closure.scope;
    for (size_t i = 0; i < parameters.count; i++) {
        const Type *written = declared_type(inner, parameters.at[i]->type);
        add_parameter(&closure, declare_local(inner, parameters.at[i]->name,
                                              written ? written : expected_parameter(&closure, i)));
    }
    inner->body->hoisted = &closure.statements;
    if (syntax->lambda.block)
        for (size_t i = 0; i < syntax->lambda.block->block.count; i++)
            add_stmt(inner, syntax->lambda.block->block.at[i], &closure.statements);
    else if (implemented->result->kind == TYPE_VOID)
        add_result(&closure, check_effect(inner, syntax->lambda.value));
    else
        add_result(&closure, check_expr(inner, syntax->lambda.value, inner->body->result));
    inner->body->hoisted = NULL;
    return close_closure(scope, &closure, type);
}

/* ---- Method references ---- */

static bool takes_receiver(const Closure *closure, Class *class, const char *name)
{
    Checker *checker = closure->scope->checker;
    size_t count = closure->implemented->parameters.count;
    if (!is_unbound(checker, class, name, count))
        return false;
    return !has_method_for(checker, class, name, METHOD_STATIC, count) ||
           type_is_subtype(expected_parameter(closure, 0), class->type);
}

/* Where nothing is known of a parameter, the one method that can be meant says what it is. */
static const Type *referenced_parameter(const Closure *closure, Class *class, const char *name,
                                        size_t at, size_t skipped)
{
    Checker *checker = closure->scope->checker;
    const Type *type = expected_parameter(closure, at);
    if (at < skipped)
        return type_is_subtype(type_boxed(checker, type), class->type) ? type : class->type;
    Methods methods = class ? visible_methods(checker, class, name) : (Methods){0};
    if (type != &checker->unknown || methods.count != 1 ||
        at - skipped >= methods.at[0]->parameters.count)
        return type;
    return type_boxed(
        checker, type_erasure(checker->arena, methods.at[0]->parameters.at[at - skipped]->type));
}

static Expr *referenced_call(Closure *closure, const AstExpr *syntax, Expr *target,
                             const Type *owner)
{
    Scope *scope = closure->scope;
    Class *class = target ? target->type->class : owner->class;
    AstName name = syntax->reference.name;
    size_t skipped = !target && class && takes_receiver(closure, class, name.text);
    Exprs arguments = {0};
    for (size_t i = 0; i < closure->implemented->parameters.count; i++) {
        const Type *type = referenced_parameter(closure, class, name.text, i, skipped);
        add_parameter(closure, new_variable(scope->arena, name.span,
                                            closure->implemented->parameters.at[i]->name, type));
        if (i >= skipped)
            PUSH(scope->arena, arguments, closure->parameters.at[i]);
    }
    Call call = {.span = syntax->span,
                 .name = name,
                 .arguments = checked_arguments(scope->arena, arguments),
                 .expected = scope->body->result};
    if (target && syntax->reference.target->kind == AST_EXPR_SUPER)
        return call_on_super(scope, syntax->reference.target, &call);
    if (target || skipped)
        return call_on_value(scope, target ? target : closure->parameters.at[0], &call);
    bool creates = string_equals(name.text, "new");
    if (creates && owner->kind == TYPE_ARRAY && arguments.count == 1)
        return make_new_array(
            scope, syntax->span, owner,
            EXPRS(scope->arena, coerce(scope, arguments.at[0], type_of_kind(TYPE_INT))));
    call.is_diamond = creates && !owner->arguments.count;
    return creates || !class ? construct(scope, owner, &call, NULL)
                             : call_on_class(scope, class, &call);
}

static Expr *check_reference(Scope *scope, const AstExpr *syntax, const Type *type,
                             const Method *implemented)
{
    Qualifier qualifier = {0};
    if (syntax->reference.target)
        qualifier = check_qualifier(scope, syntax->reference.target);
    const Type *owner = qualifier.value   ? qualifier.value->type
                        : qualifier.class ? qualifier.class->type
                                          : resolve_type(scope, syntax->reference.type);
    if (owner->kind == TYPE_ERROR)
        return expr_error(scope->arena, syntax->span);
    Stmts setup = {0};
    Expr *target = qualifier.value ? make_reusable(scope, qualifier.value, &setup) : NULL;
    Closure closure = open_closure(scope, syntax->span, type, implemented);
    Expr *value = referenced_call(&closure, syntax, target, owner);
    if (has_failed(value))
        return value;
    add_result(&closure, value);
    return expr_let(scope->arena, syntax->span, setup, close_closure(scope, &closure, type));
}

Expr *check_functional(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    if (expected && expected->kind == TYPE_ERROR)
        return expr_error(scope->arena, syntax->span);
    const Method *implemented =
        expected && expected->class ? find_functional_method(scope->checker, expected->class)
                                    : NULL;
    if (!implemented)
        return fail_at(
            scope, syntax->span,
            "a lambda or method reference needs an interface with one abstract method to "
            "implement");
    if (implemented->info->signature_problems.count) {
        complain_of_use(scope->checker, syntax->span, method_text(scope->checker, implemented),
                        implemented->info->signature_problems);
        return expr_error(scope->arena, syntax->span);
    }
    return (syntax->kind == AST_EXPR_LAMBDA ? check_lambda : check_reference)(
        scope, syntax, expected, implemented);
}
