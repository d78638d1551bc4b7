/* Reading, comparing and showing scalars. */
#include "scalar.h"

#include "../core/network.h"
#include "../java/field.h"
#include "../java/java.h"

enum {
    SCALARS_SHOWN_AT_EACH_END = 32
};

drl_scalar drl_scalar_boolean(bool value)
{
    return (drl_scalar){.kind = DRL_SCALAR_BOOLEAN, .integer = value};
}

drl_scalar drl_scalar_integer(int64_t value)
{
    return (drl_scalar){.kind = DRL_SCALAR_INTEGER, .integer = value};
}

drl_scalar drl_scalar_double(double value)
{
    return (drl_scalar){.kind = DRL_SCALAR_DOUBLE, .real = value};
}

drl_scalar drl_scalar_string(const char *text)
{
    return (drl_scalar){.kind = text != NULL ? DRL_SCALAR_STRING : DRL_SCALAR_NULL, .text = text};
}

static drl_scalar scalar_with_text(drl_scalar_kind kind, const char *string, int64_t integer)
{
    if (string == NULL)
        return drl_scalar_string(NULL);
    return (drl_scalar){kind, (uint32_t)drl_string_size(string), integer, 0, string};
}

static drl_scalar scalar_of_primitive(drl_engine *engine, drl_kind kind, const void *place)
{
    switch (kind) {
    case DRL_KIND_BOOLEAN:
        return drl_scalar_boolean(*(const bool *)place);
    case DRL_KIND_CHAR:
        return scalar_with_text(DRL_SCALAR_STRING,
                                drl_char_to_string(engine, *(const uint16_t *)place), 0);
    case DRL_KIND_FLOAT:
        return (drl_scalar){.kind = DRL_SCALAR_FLOAT, .real = *(const float *)place};
    case DRL_KIND_DOUBLE:
        return drl_scalar_double(*(const double *)place);
    case DRL_KIND_INT:
        return drl_scalar_integer(*(const int32_t *)place);
    default:
        return drl_scalar_integer(drl_primitive_long(kind, place));
    }
}

drl_scalar drl_scalar_of_object(drl_engine *engine, const void *object)
{
    if (object == NULL || drl_is_string(object))
        return scalar_with_text(DRL_SCALAR_STRING, object, 0);
    const drl_type *type = drl_type_of(object);
    if (type->kind != DRL_KIND_REFERENCE && !(type->flags & DRL_TYPE_ARRAY))
        return scalar_of_primitive(engine, (drl_kind)type->kind, object);
    if (type->flags & DRL_TYPE_ENUM)
        return scalar_with_text(DRL_SCALAR_ENUM, drl_enum_name(object),
                                (int64_t)drl_enum_ordinal(object) + 1);
    bool is_decimal = type->parent == &drl_number_type && type->details != NULL;
    return scalar_with_text(DRL_SCALAR_DECIMAL, is_decimal ? drl_to_string(engine, object) : NULL,
                            0);
}

drl_scalar drl_scalar_of_field(drl_engine *engine, const drl_field *field, const void *owner)
{
    drl_held held = DRL_HELD(owner, field);
    return held.kind == DRL_KIND_REFERENCE ? drl_scalar_of_object(engine, held.at)
                                           : scalar_of_primitive(engine, held.kind, held.at);
}

static bool scalar_is_number(const drl_scalar *scalar)
{
    return scalar->kind >= DRL_SCALAR_INTEGER && scalar->kind <= DRL_SCALAR_DOUBLE;
}

static double scalar_real(const drl_scalar *number)
{
    return number->kind == DRL_SCALAR_INTEGER ? (double)number->integer : number->real;
}

static size_t scalar_text_size(const drl_scalar *scalar)
{
    return scalar->size > 0 ? scalar->size : strlen(scalar->text);
}

static bool scalar_number_fits(const drl_scalar *value, const drl_scalar *given)
{
    if (value->kind == DRL_SCALAR_INTEGER && given->kind == DRL_SCALAR_INTEGER)
        return value->integer == given->integer;
    double own = scalar_real(value), other = scalar_real(given);
    if (value->kind == DRL_SCALAR_FLOAT)
        other = (float)other;
    return own == other || (drl_is_nan(own) && drl_is_nan(other));
}

bool drl_scalar_fits(const drl_scalar *value, const drl_scalar *given)
{
    if (scalar_is_number(value))
        return scalar_is_number(given) && scalar_number_fits(value, given);
    if (value->text == NULL)
        return value->kind == given->kind && value->integer == given->integer;
    return given->text != NULL && value->size == scalar_text_size(given) &&
           memcmp(value->text, given->text, value->size) == 0;
}

uint32_t drl_scalar_hash(const drl_scalar *value)
{
    if (value->text != NULL)
        return drl_string_key(value->text);
    if (value->kind != DRL_SCALAR_FLOAT && value->kind != DRL_SCALAR_DOUBLE)
        return drl_long_key(value->integer);
    int64_t whole = drl_double_to_long(value->real);
    return (double)whole == value->real ? drl_long_key(whole) : drl_real_key(value->real);
}

uint32_t drl_field_hash(drl_engine *engine, const drl_field *field, const void *owner)
{
    if (field->kind == DRL_KIND_INT)
        return drl_long_key(*(const int32_t *)(const void *)((const char *)owner + field->offset));
    drl_scalar value = drl_scalar_of_field(engine, field, owner);
    return drl_scalar_hash(&value);
}

void drl_text_add_scalar(drl_text *text, const drl_scalar *value)
{
    if (value->text != NULL) {
        const char *quote = value->kind == DRL_SCALAR_STRING ? "\"" : "";
        const char *shown =
            drl_string_from_bytes(text->engine, value->text, scalar_text_size(value));
        drl_text_add_c(text, quote);
        drl_text_add_string(text, shown);
        drl_text_add_c(text, quote);
    } else if (value->kind == DRL_SCALAR_INTEGER) {
        drl_text_add_long(text, value->integer);
    } else if (value->kind == DRL_SCALAR_FLOAT) {
        drl_text_add_c(text, DRL_FLOAT_TEXT((float)value->real));
    } else if (value->kind == DRL_SCALAR_DOUBLE) {
        drl_text_add_c(text, DRL_DOUBLE_TEXT(value->real));
    } else if (value->kind == DRL_SCALAR_BOOLEAN) {
        drl_text_add_c(text, value->integer != 0 ? "true" : "false");
    } else {
        drl_text_add_c(text, "null");
    }
}

void drl_text_add_scalars(drl_text *text, const drl_scalar *values, size_t count)
{
    drl_text_add_c(text, "[");
    for (size_t i = 0; i < count; i++) {
        drl_text_add_c(text, i > 0 ? ", " : "");
        if (i == SCALARS_SHOWN_AT_EACH_END && count - i > SCALARS_SHOWN_AT_EACH_END) {
            drl_text_add_c(text, "..., ");
            i = count - SCALARS_SHOWN_AT_EACH_END;
        }
        drl_text_add_scalar(text, &values[i]);
    }
    drl_text_add_c(text, "]");
}

void drl_fail_with_text(drl_text *text, drl_status status)
{
    drl_engine *engine = text->engine;
    const char *message = drl_text_end(text);
    if (message != NULL) {
        drl_raise_string(engine, NULL, "%s", message);
        engine->fault.status = status;
    }
}
