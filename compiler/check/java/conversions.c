/* Which conversions and casts are allowed, and the steps that make them up. */
#include "check/java/code.h"

bool widens_to(const Type *from, const Type *to)
{
    if (!type_is_numeric(from) || !type_is_numeric(to) || from->kind == to->kind)
        return from->kind == to->kind && type_is_primitive(from);
    return to->kind > from->kind && to->kind != TYPE_CHAR;
}

bool is_strictly_assignable(const Type *from, const Type *to)
{
    return type_is_primitive(from) ? widens_to(from, to) : type_is_subtype(from, to);
}

bool is_assignable(Checker *checker, const Type *from, const Type *to)
{
    if (from->kind == TYPE_ERROR || to->kind == TYPE_ERROR || is_strictly_assignable(from, to))
        return true;
    for (size_t i = 0; from->parameter && i < from->parameter->other_bounds.count; i++)
        if (type_is_subtype(from->parameter->other_bounds.at[i], to))
            return true;
    if (type_is_primitive(from))
        return type_is_reference(to) && type_is_subtype(type_boxed(checker, from), to);
    return widens_to(type_unboxed(from), to);
}

static bool may_be_both(const Class *a, const Class *b)
{
    return a->kind == CLASS_INTERFACE && !b->is_final;
}

bool is_castable(Checker *checker, const Type *from, const Type *to)
{
    if (is_assignable(checker, from, to) || (type_is_numeric(from) && type_is_numeric(to)))
        return true;
    if (!type_is_reference(from))
        return false;
    if (type_is_subtype(type_boxed(checker, to), from))
        return true;
    if (from->kind == TYPE_ARRAY && to->kind == TYPE_ARRAY)
        return type_is_reference(from->element) && type_is_reference(to->element) &&
               is_castable(checker, from->element, to->element);
    return from->class && to->class &&
           (may_be_both(from->class, to->class) || may_be_both(to->class, from->class));
}

bool is_big_decimal(const Type *type)
{
    return type_is_class(type, "java.math.BigDecimal");
}

bool is_java_number(const Type *type)
{
    return type_is_numeric(type_unboxed(type));
}

static bool is_number_object(const Type *type)
{
    return type->class && !type_is_box(type) && class_has_ancestor(type->class, "java.lang.Number");
}

bool is_leniently_assignable(Checker *checker, const Expr *value, const Type *to)
{
    const Type *from = value->type;
    if (is_java_number(from) && (is_java_number(to) || is_big_decimal(to)))
        return true;
    if (is_number_object(from) && is_java_number(to))
        return true;
    if (type_is_string(to))
        return type_is_primitive(type_unboxed(from)) || type_is_subtype(to, from);
    if (type_unboxed(to)->kind == TYPE_CHAR && single_character(value) >= 0)
        return true;
    return type_is_reference(from) && type_is_subtype(type_boxed(checker, to), from);
}

const Type *find_unary_promotion(const Type *type)
{
    type = type_unboxed(type);
    if (!type_is_numeric(type))
        return NULL;
    return type->kind < TYPE_INT ? type_of_kind(TYPE_INT) : type;
}

const Type *find_promoted_type(const Type *a, const Type *b)
{
    a = find_unary_promotion(a);
    b = find_unary_promotion(b);
    if (!a || !b)
        return NULL;
    return a->kind > b->kind ? a : b;
}

Expr *convert(Scope *scope, Expr *value, const Type *type)
{
    Arena *arena = scope->arena;
    const Type *from = value->type;
    if (has_failed(value) || type->kind == TYPE_ERROR)
        return expr_error(arena, value->span);
    /* As with javac, a generic value is not cast where its erased type will do. */
    if (value->is_implied && type_is_subtype(value->operand->type, type))
        return convert(scope, value->operand, type);
    if (type_is_primitive(from) && type_is_primitive(type))
        return fold_conversion(arena, expr_convert(arena, value, type));
    if (type_is_primitive(from)) {
        if (type_is_box(type))
            value = convert(scope, value, type_unboxed(type));
        value = expr_convert(arena, value, type_boxed(scope->checker, value->type));
    } else if (type_is_primitive(type)) {
        if (!type_is_box(from))
            value = expr_convert(arena, value, type_boxed(scope->checker, type));
        if (value->kind == EXPR_CONVERT && type_is_primitive(value->operand->type))
            return convert(scope, value->operand, type);
        return convert(scope, expr_convert(arena, value, type_unboxed(value->type)), type);
    }
    return expr_convert(arena, value, type);
}

Expr *with_generic_type(Scope *scope, Expr *erased, const Type *type)
{
    Expr *value = convert(scope, erased, type);
    value->is_implied = value->kind == EXPR_CONVERT;
    return value;
}

Expr *make_big_decimal(Scope *scope, Expr *number)
{
    if (is_big_decimal(number->type))
        return number;
    TypeKind kind = type_is_integral(type_unboxed(number->type)) ? TYPE_LONG : TYPE_DOUBLE;
    Exprs argument = EXPRS(scope->arena, convert(scope, number, type_of_kind(kind)));
    Class *decimal = library_class(scope->checker, "java.math.BigDecimal");
    /* In a consequence Drools takes a double's exact binary value, and not its shortest text. */
    if (kind == TYPE_DOUBLE && scope->dialect == DIALECT_MVEL)
        return make_new(scope, number->span, decimal, argument);
    return make_static_call(scope, number->span, decimal, "valueOf", argument);
}

static Expr *convert_present(Scope *scope, Expr *value, const Type *type)
{
    if (type_is_string(type))
        return make_concat(scope, value->span, value, NULL);
    if (is_big_decimal(type))
        return make_big_decimal(scope, value);
    const Type *primitive = type_unboxed(type);
    if (is_number_object(value->type)) {
        const Type *read = find_unary_promotion(primitive);
        const char *name = arena_printf(scope->arena, "%sValue", type_kind_name(read->kind));
        value = make_call(scope, value->span, value, name, (Exprs){0});
    }
    return convert(scope, convert(scope, value, primitive), type);
}

static Expr *convert_leniently(Scope *scope, Expr *value, const Type *type)
{
    Arena *arena = scope->arena;
    Span span = value->span;
    if (type_is_string(value->type))
        return convert(scope, expr_integer(arena, span, TYPE_CHAR, single_character(value)), type);
    if (type_is_subtype(type_boxed(scope->checker, type), value->type) &&
        !(is_number_object(value->type) && is_java_number(type)))
        return convert(scope, value, type);
    if (type_is_primitive(value->type) || type_is_primitive(type))
        return convert_present(scope, value, type);
    Stmts setup = {0};
    value = make_reusable(scope, value, &setup);
    return expr_let(arena, span, setup,
                    expr_conditional(arena, span, expr_is_null(arena, value),
                                     expr_null(arena, span, type),
                                     convert_present(scope, value, type)));
}

/* `byte b = 1` */
static bool is_small_constant(Arena *arena, Expr *value, const Type *type)
{
    TypeKind kind = type_unboxed(type)->kind;
    if (value->kind != EXPR_INTEGER || !widens_to(value->type, type_of_kind(TYPE_INT)) ||
        kind < TYPE_BYTE || kind > TYPE_CHAR)
        return false;
    return fold_conversion(arena, expr_convert(arena, value, type_of_kind(kind)))->integer ==
           value->integer;
}

/* A draw's weight may be any Number, or come from a raw collection. */
static bool is_loose_weight(const Scope *scope, const Expr *value, const Type *type)
{
    if (type->kind != TYPE_DOUBLE ||
        !(type_is_object(value->type) || is_number_object(value->type)))
        return false;
    while (scope && !scope->is_draw)
        scope = scope->parent;
    return scope != NULL;
}

Expr *coerce(Scope *scope, Expr *value, const Type *type)
{
    Checker *checker = scope->checker;
    value = require_value(scope, value);
    if (is_assignable(checker, value->type, type) || is_small_constant(scope->arena, value, type))
        return convert(scope, value, type);
    if (is_loose_weight(scope, value, type))
        return convert_present(
            scope, convert(scope, value, library_class(checker, "java.lang.Number")->type), type);
    if (is_lenient(scope) && is_leniently_assignable(checker, value, type))
        return convert_leniently(scope, value, type);
    const char *from = type_name(scope, value->type), *to = type_name(scope, type);
    if (string_equals(from, to) && value->type->class && type->class) {
        from = value->type->class->qualified_name;
        to = type->class->qualified_name;
    }
    return fail_at(scope, value->span, "cannot convert %s to %s%s", from, to,
                   is_castable(checker, value->type, type) ? " without a cast" : "");
}

Expr *make_cast(Scope *scope, Span span, Expr *value, const Type *type)
{
    value = require_value(scope, value);
    if (is_castable(scope->checker, value->type, type))
        return convert(scope, value, type);
    if (is_lenient(scope) && is_leniently_assignable(scope->checker, value, type))
        return convert_leniently(scope, value, type);
    return fail_at(scope, span, "cannot cast %s to %s", type_name(scope, value->type),
                   type_name(scope, type));
}

Expr *make_instanceof(Scope *scope, Span span, Expr *value, const Type *type)
{
    Checker *checker = scope->checker;
    value = require_value(scope, value);
    if (has_failed(value) || type->kind == TYPE_ERROR)
        return expr_error(scope->arena, span);
    if (!type_is_reference(type))
        return fail_at(scope, span, "instanceof needs a class, not %s", type_name(scope, type));
    const Type *from = type_boxed(checker, value->type);
    if (!is_lenient(scope) && (from != value->type || !is_castable(checker, from, type)))
        return fail_at(scope, span, "%s can never be an instance of %s",
                       type_name(scope, value->type), type_name(scope, type));
    if (type_is_box(from) || type_is_enum(from) || from->kind == TYPE_NULL)
        value = convert(scope, value, checker->object->type);
    return expr_instanceof(scope->arena, span, value, type);
}

Expr *make_reusable(Scope *scope, Expr *value, Stmts *setup)
{
    if (has_failed(value) || expr_is_literal(value) || value->kind == EXPR_VARIABLE)
        return value;
    const char *hint = value->kind == EXPR_FIELD ? value->field.field->name : NULL;
    if (value->kind == EXPR_CALL)
        hint = accessor_property(scope->checker, value->call.method);
    Variable *variable =
        new_variable(scope->arena, value->span, hint ? hint : "value", value->type);
    PUSH(scope->arena, *setup, stmt_declare(scope->arena, variable, value));
    return expr_variable(scope->arena, value->span, variable);
}
