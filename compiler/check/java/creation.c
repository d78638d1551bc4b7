/* Making objects and arrays. */
#include "check/java/code.h"

/* A constructor's own object is not there yet for the call of its parent's. */
static Expr *find_outer_instance(Scope *scope, const Class *inner, Span span)
{
    for (const Scope *outer = scope; outer; outer = outer->parent)
        if (outer->class && class_is_subclass(outer->class, inner->outer) &&
            !class_is_subclass(outer->class, inner))
            return find_this(scope, outer->class, span);
    return NULL;
}

Overload resolve_constructor(Scope *scope, Class *class, const Call *call, Expr *outer)
{
    class_complete(scope->checker, class);
    if (class_is_named(class, "java.util.Random") && !call->arguments.count) {
        complain_of_random(scope->checker, call->name.span, "a Random without a seed");
        return (Overload){0};
    }
    if (class_is_named(class, "java.util.Random") && scope->file->origin == ORIGIN_DECLARED)
        report_warning(scope->checker->diagnostics, WARNING_SEEDED_RANDOM, call->name.span,
                       "a seeded Random gives the same numbers on every run; for chance, draw with "
                       "chance.roll or chance.pick in an input's 'then' part");
    if (!class->info->constructors.count) {
        raise_error(scope->checker, call->name.span, "creating a %s is not supported",
                    class->qualified_name);
        abandon_call(scope, call);
        return (Overload){0};
    }
    Overload overload = resolve_overload(scope, call, class->info->constructors);
    if (overload.method && class->info->is_inner) {
        outer = outer ? outer : find_outer_instance(scope, class, call->span);
        if (!outer) {
            raise_error(scope->checker, call->span,
                        "%s is an inner class, and needs an enclosing %s", class->name,
                        class->outer->name);
            return (Overload){0};
        }
        PUSH(scope->arena, overload.arguments, coerce(scope, outer, class->outer->type));
    }
    add_captured_arguments(scope, call->span, class, &overload.arguments);
    return overload;
}

Expr *construct(Scope *scope, const Type *type, Call *call, Expr *outer)
{
    if (type->kind != TYPE_CLASS || type->class->is_abstract || type_is_enum(type)) {
        const char *why = type->kind != TYPE_CLASS               ? "is not a class"
                          : type->class->kind == CLASS_INTERFACE ? "is an interface"
                          : type_is_enum(type)                   ? "is an enum"
                                                                 : "is abstract";
        if (type->kind != TYPE_ERROR)
            raise_error(scope->checker, call->name.span, "cannot create %s, which %s",
                        type_name(scope, type), why);
        return abandon_call(scope, call);
    }
    call->receiver = type;
    if (type_is_box(type))
        return call_on_class(scope, type->class,
                             &(Call){.span = call->span,
                                     .name = {"valueOf", call->name.span},
                                     .arguments = call->arguments});
    Overload overload = resolve_constructor(scope, type->class, call, outer);
    if (!overload.method)
        return expr_error(scope->arena, call->span);
    Expr *creation = expr_new(scope->arena, call->span, overload.method, overload.arguments);
    creation->type = call->is_diamond ? overload.result : type;
    return creation;
}

Expr *check_new(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    const AstType *written = syntax->new_object.type;
    Call call = {.span = syntax->span,
                 .name = {last_part(written->name.text), written->span},
                 .arguments = unchecked_arguments(scope->arena, syntax->new_object.arguments),
                 .expected = expected,
                 .is_diamond = written->is_diamond};
    Expr *outer =
        syntax->new_object.outer ? check_operand(scope, syntax->new_object.outer, NULL) : NULL;
    if (outer && has_failed(outer))
        return abandon_call(scope, &call);
    Class *member =
        outer && outer->type->class ? find_member_class(scope->checker, outer->type->class,
                                                        call.name.text)
                                    : NULL;
    const Type *type = member ? member->type : resolve_type(scope, written);
    if (syntax->new_object.body && type->kind == TYPE_CLASS)
        return check_anonymous_class(scope, syntax->new_object.body, type, &call);
    return construct(scope, type, &call, outer);
}

Expr *make_array(Scope *scope, Span span, const Type *type, Exprs elements)
{
    Expr *array = new_expr(scope->arena, EXPR_ARRAY, type, span);
    array->operands = elements;
    return array;
}

Expr *make_new_array(Scope *scope, Span span, const Type *type, Exprs lengths)
{
    Expr *array = make_array(scope, span, type, lengths);
    array->kind = EXPR_NEW_ARRAY;
    return array;
}

Expr *check_array_initializer(Scope *scope, const AstExpr *syntax, const Type *expected)
{
    if (expected && expected->kind == TYPE_ERROR)
        return expr_error(scope->arena, syntax->span);
    if (!expected || expected->kind != TYPE_ARRAY)
        return fail_at(scope, syntax->span, "{ } is allowed only where an array is declared");
    Exprs elements = {0};
    for (size_t i = 0; i < syntax->elements.count; i++)
        PUSH(scope->arena, elements,
             check_expr_as(scope, syntax->elements.at[i], expected->element));
    return make_array(scope, syntax->span, expected, elements);
}

Expr *check_new_array(Scope *scope, const AstExpr *syntax)
{
    const Type *type = resolve_type(scope, syntax->new_array.type);
    if (syntax->new_array.initializer)
        return check_array_initializer(scope, syntax->new_array.initializer, type);
    Exprs lengths = {0};
    for (size_t i = 0; i < syntax->new_array.lengths.count; i++)
        PUSH(scope->arena, lengths,
             check_expr_as(scope, syntax->new_array.lengths.at[i], type_of_kind(TYPE_INT)));
    return type->kind == TYPE_ERROR ? expr_error(scope->arena, syntax->span)
                                    : make_new_array(scope, syntax->span, type, lengths);
}
