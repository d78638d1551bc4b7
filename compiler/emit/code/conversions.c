/* Conversions between the four forms of a value (primitive, box, enum and pointer), and tests of an
 * object's class. */
#include "emit/code/translation.h"

static const char *box_function(Arena *arena, const char *pattern_start, TypeKind kind,
                                const char *pattern_end)
{
    return arena_printf(arena, "%s%s%s", pattern_start, box_word(kind), pattern_end);
}

/* Whether C keeps the value by itself, and without a warning. */
static bool widens(TypeKind from, TypeKind to)
{
    return from < to && to != TYPE_CHAR && to <= TYPE_LONG;
}

static CExpr *convert_number(Builder *b, CExpr *value, TypeKind from, TypeKind to)
{
    Arena *arena = b->arena;
    if (from == to || widens(from, to))
        return value;
    if (value->is_known && to == TYPE_FLOAT)
        return c_real(arena, (float)value->known, to);
    if (value->is_known)
        return to == TYPE_DOUBLE ? c_real(arena, (double)value->known, to)
                                 : c_integer_of(arena, value->known, to);
    if (from >= TYPE_FLOAT && to < TYPE_FLOAT) {
        value =
            C_PURE_CALL(arena, to == TYPE_LONG ? "drl_double_to_long" : "drl_double_to_int", value);
        if (to >= TYPE_INT)
            return value;
    }
    return c_cast(arena, c_type(b->emitter, type_of_kind(to)), value);
}

static CExpr *cast_pointer(Builder *b, CExpr *value, const Type *from, const Type *to)
{
    const char *type = c_type(b->emitter, to);
    if (c_is_name(value, "NULL") || is_same_c_type(c_type(b->emitter, from), type))
        return value;
    bool is_recast = value->kind == C_CAST;
    value = is_recast ? value->left : value;
    if (string_equals(type, "const void *"))
        return value;
    CExpr *cast = c_cast(b->arena, type, value);
    cast->is_never_null = value->is_never_null;
    return cast;
}

CExpr *c_object_form(Builder *b, CExpr *value, const Type *type)
{
    Arena *arena = b->arena;
    if (is_pointer_type(type))
        return value;
    if (type_is_enum(type))
        return C_PURE_CALL(arena, "drl_enum_object", descriptor_of(b->emitter, type),
                           value->is_known
                               ? c_typed(arena_copy(arena, value, sizeof *value), "int32_t")
                               : c_cast(arena, "int", value));
    TypeKind kind = type_unboxed(type)->kind;
    if (type_is_box(type) && !value->is_never_null)
        return C_CALL_OF(arena, box_function(arena, "drl_", kind, "_to_object"), b->engine, value);
    return C_CALL_OF(arena, box_function(arena, "drl_box_", kind, ""), b->engine,
                     type_is_box(type) ? c_box_value(arena, value) : value);
}

CExpr *convert_unchecked(Builder *b, CExpr *value, const Type *from, const Type *to)
{
    Arena *arena = b->arena;
    Emitter *emitter = b->emitter;
    if (type_same(from, to))
        return value;
    if (type_is_enum(to))
        return c_cast(
            arena, c_type(emitter, to),
            C_PURE_CALL(arena, "drl_enum_value", b->engine, descriptor_of(emitter, to), value));
    if (type_is_box(to))
        return C_PURE_CALL(arena, box_function(arena, "drl_", to->class->boxes, "_from_object"),
                           b->engine, value);
    if (type_is_enum(from))
        return cast_pointer(b, c_object_form(b, value, from), emitter->program->object->type, to);
    return cast_pointer(b, value, from, to);
}

/* A conversion under way. */
typedef struct Conversion {
    CExpr *value;
    const Type *from, *to;
    Span span, operand_span;
    const char *hint;
    bool may_be_null, may_mismatch;
} Conversion;

static CExpr *from_object(Builder *b, Conversion c)
{
    Arena *arena = b->arena;
    bool checks_null = c.may_be_null && type_is_primitive(c.to);
    if (c.may_mismatch || checks_null)
        c.value = reusable(b, c.from, c.value, c.hint);
    if (c.may_mismatch)
        add_check(b, "drl_fault_unless_instance",
                  C_LIST(arena, c.value, descriptor_of(b->emitter, c.to)), c.span);
    if (checks_null)
        add_null_check(b, c.value, c.from, c.operand_span);
    if (!type_is_primitive(c.to))
        return convert_unchecked(b, c.value, c.from, c.to);
    const char *pointer = arena_printf(arena, "const %s *", c_type(b->emitter, c.to));
    return c_prefix(arena, "*", c_cast(arena, pointer, c.value));
}

static CExpr *from_box(Builder *b, Conversion c)
{
    Arena *arena = b->arena;
    TypeKind from = c.from->class->boxes;
    TypeKind to = type_unboxed(c.to)->kind;
    CExpr *box = c.may_be_null ? reusable(b, c.from, c.value, c.hint) : c.value;
    CExpr *number = convert_number(b, c_box_value(arena, box), from, to);
    if (type_is_primitive(c.to)) {
        if (c.may_be_null)
            add_null_check(b, box, c.from, c.operand_span);
        return number;
    }
    CExpr *converted = c_box_of(arena, to, number);
    if (!c.may_be_null || box->is_never_null)
        return converted;
    return c_conditional(arena, c_is_not_null(b, box, c.from), converted, c_zero(b->emitter, c.to));
}

static CExpr *convert(Builder *b, Conversion c)
{
    Arena *arena = b->arena;
    if (type_same(c.from, c.to) || c.to->kind == TYPE_VOID)
        return c.value;
    if (c.from->kind == TYPE_NULL && !type_is_primitive(c.to))
        return c_zero(b->emitter, c.to);
    if (is_pointer_type(c.from))
        return from_object(b, c);
    if (type_is_enum(c.from))
        return convert_unchecked(b, c.value, c.from, c.to);
    if (is_pointer_type(c.to)) {
        const char *hint = arena_printf(arena, "boxed_%s", c_spelling(arena, c.hint));
        CExpr *object = add_local(b, "const void *", hint, c_object_form(b, c.value, c.from));
        add_fault_check(b, c.span);
        return cast_pointer(b, object, b->emitter->program->object->type, c.to);
    }
    if (type_is_box(c.from))
        return from_box(b, c);
    TypeKind kind = type_unboxed(c.to)->kind;
    CExpr *number = convert_number(b, c.value, c.from->kind, kind);
    return type_is_box(c.to) ? c_box_of(arena, kind, number) : number;
}

CExpr *convert_value(Builder *b, CExpr *value, const Type *from, const Type *to, Span span)
{
    return convert(b, (Conversion){.value = value,
                                   .from = from,
                                   .to = to,
                                   .span = span,
                                   .hint = "value",
                                   .may_be_null = true,
                                   .may_mismatch = !type_is_subtype(from, to)});
}

CExpr *translate_conversion(Builder *b, const Expr *conversion)
{
    const Expr *operand = conversion->operand;
    if (operand->kind == EXPR_REAL && conversion->type->kind == TYPE_DOUBLE)
        return c_real(b->arena,
                      operand->type->kind == TYPE_FLOAT ? (float)operand->real : operand->real,
                      TYPE_DOUBLE);
    /* (int)(Integer)object needs no box in between. */
    const Expr *cast = conversion;
    if (operand->kind == EXPR_CONVERT && is_pointer_type(operand->operand->type) &&
        type_is_box(operand->type) && operand->type->class->boxes == conversion->type->kind) {
        cast = operand;
        operand = operand->operand;
    }
    return convert(b, (Conversion){.value = translate(b, operand),
                                   .from = operand->type,
                                   .to = conversion->type,
                                   .span = conversion->span,
                                   .operand_span = operand->span,
                                   .hint = hint_for(b, operand),
                                   .may_be_null = expr_may_be_null(conversion->operand),
                                   .may_mismatch = conversion_may_mismatch(cast)});
}

/* Tests of class */

static bool has_no_subclasses(Emitter *emitter, const Class *class)
{
    if (is_native(class))
        return class->boxes != TYPE_ERROR || class == emitter->program->string;
    return class->kind != CLASS_INTERFACE && symbols_of(emitter, class)->children.count == 0;
}

CExpr *c_is_instance(Emitter *emitter, CExpr *object, const Class *class)
{
    if (class == emitter->program->object)
        return c_binary(emitter->arena, object, "!=", c_null(emitter->arena));
    return C_PURE_CALL(emitter->arena,
                       has_no_subclasses(emitter, class) ? "drl_is_exactly" : "drl_is_instance",
                       object, descriptor_of(emitter, class->type));
}

CExpr *translate_instanceof(Builder *b, const Expr *test)
{
    const Expr *operand = without_upcasts(test->instance_of.operand);
    const Type *type = test->instance_of.type;
    CExpr *value = translate(b, operand);
    if (type_is_primitive(operand->type))
        return c_bool(b->arena, type_is_object(type) || type_is_class(type, "java.lang.Number") ||
                                    type_unboxed(type)->kind == operand->type->kind);
    if (type_is_subtype(operand->type, type))
        return c_is_not_null(b, value, operand->type);
    if (!is_pointer_type(operand->type))
        return c_bool(b->arena, false);
    if (type->class != NULL)
        return c_is_instance(b->emitter, value, type->class);
    return C_PURE_CALL(b->arena, "drl_is_instance", value, descriptor_of(b->emitter, type));
}
