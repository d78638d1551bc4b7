/* Reading fields. */
#include "check/java/code.h"

static bool is_only_read(const Expr *value)
{
    if (value->kind == EXPR_FIELD)
        return !value->field.target || is_only_read(value->field.target);
    return value->kind == EXPR_VARIABLE || expr_is_literal(value);
}

Expr *after_evaluating(Scope *scope, Expr *target, Expr *value)
{
    if (!target || is_only_read(target))
        return value;
    return expr_let(scope->arena, value->span,
                    STMTS(scope->arena, stmt_expression(scope->arena, target)), value);
}

Expr *make_field_place(Scope *scope, Span span, Expr *target, Field *field)
{
    Arena *arena = scope->arena;
    if (field->type->kind == TYPE_ERROR) {
        complain_of_use(scope->checker, span, arena_printf(arena, "field '%s'", field->name),
                        field->info->problems);
        return expr_error(arena, span);
    }
    if (field->is_static)
        return expr_field(arena, span, NULL, field);
    if (field->info->table)
        return make_index(scope, span, expr_field(arena, span, NULL, field->info->table),
                          make_call(scope, span, target, "ordinal", (Exprs){0}));
    if (target->type->class != field->class)
        target = convert(scope, target, field->class->type);
    return expr_field(arena, span, target, field);
}

static const Expr *constant_value(Checker *checker, Field *field)
{
    if (!field->is_final || !(type_is_primitive(field->type) || type_is_string(field->type)))
        return NULL;
    if (field->info->part)
        check_method(checker, field->info->part);
    if (field->is_static || !field->info->syntax)
        return field->constant;
    /* Java puts a literal in place of an instance's field too, even before it is initialized. */
    Problems ignored = {0};
    Problems *before = hold_problems(checker, &ignored);
    const AstExpr *initializer = initializer_syntax(checker, field->info->syntax);
    Expr *value = initializer && initializer->kind == AST_EXPR_LITERAL
                      ? check_expr_as(field->class->info->scope, initializer, field->type)
                      : NULL;
    hold_problems(checker, before);
    return value && expr_is_literal(value) ? value : NULL;
}

static Expr *read_as_declared(Scope *scope, Span span, Expr *target, Field *field)
{
    const Expr *constant = constant_value(scope->checker, field);
    Expr *value = constant ? arena_copy(scope->arena, constant, sizeof *constant)
                           : make_field_place(scope, span, target, field);
    value->span = span;
    return field->is_static || constant ? after_evaluating(scope, target, value) : value;
}

Expr *make_field_read(Scope *scope, Span span, Expr *target, Field *field)
{
    Checker *checker = scope->checker;
    const Type *type = field->type;
    if (!field->is_static)
        type = substitute(checker, type, bindings_of(checker, target->type, field->class));
    Expr *value = read_as_declared(scope, span, target, field);
    return type == field->type ? value : with_generic_type(scope, value, type);
}

Expr *find_static_value(Scope *scope, Class *class, AstName name)
{
    const EnumConstant *constant = find_enum_constant(scope->checker, class, name.text);
    if (constant)
        return expr_enum_constant(scope->arena, name.span, constant);
    Field *field = find_field(scope->checker, class, name.text);
    if (!field || !field->is_static)
        return NULL;
    if (!can_access(scope, field->class, field->info->is_private))
        return fail_at(scope, name.span, "field '%s' of %s is private", name.text,
                       field->class->name);
    return read_as_declared(scope, name.span, NULL, field);
}

Class *class_with_members(Checker *checker, const Type *type)
{
    return upper_bound(checker, type_boxed(checker, type))->class;
}

Expr *find_field_read(Scope *scope, Span span, Expr *target, AstName name)
{
    if (target->type->kind == TYPE_ARRAY && string_equals(name.text, "length")) {
        Expr *length = new_expr(scope->arena, EXPR_LENGTH, type_of_kind(TYPE_INT), span);
        length->operand = target;
        return length;
    }
    Class *class = class_with_members(scope->checker, target->type);
    if (!class)
        return NULL;
    const EnumConstant *constant = find_enum_constant(scope->checker, class, name.text);
    if (constant)
        return after_evaluating(scope, target, expr_enum_constant(scope->arena, span, constant));
    Field *field = find_field(scope->checker, class, name.text);
    if (!field || !can_access(scope, field->class, field->info->is_private))
        return NULL;
    return make_field_read(scope, span, target, field);
}
