/* Primitives and fields, and the conversions that an upgrade may need. */
#include "values.h"

#include "../java/box.h"
#include "../java/field.h"

drl_loose_value drl_primitive_at(drl_kind kind, const void *place)
{
    drl_loose_value value = {kind, {NULL}};
    if (kind == DRL_KIND_FLOAT)
        value.as.single = *(const float *)place;
    else if (kind == DRL_KIND_DOUBLE)
        value.as.real = *(const double *)place;
    else
        value.as.whole = drl_primitive_long(kind, place);
    return value;
}

void drl_set_primitive(void *place, drl_loose_value value)
{
    switch (value.kind) {
    case DRL_KIND_BOOLEAN:
        *(bool *)place = value.as.whole != 0;
        break;
    case DRL_KIND_BYTE:
        *(uint8_t *)place = (uint8_t)value.as.whole;
        break;
    case DRL_KIND_SHORT:
    case DRL_KIND_CHAR:
        *(uint16_t *)place = (uint16_t)value.as.whole;
        break;
    case DRL_KIND_INT:
        *(uint32_t *)place = (uint32_t)value.as.whole;
        break;
    case DRL_KIND_FLOAT:
        *(float *)place = value.as.single;
        break;
    case DRL_KIND_DOUBLE:
        *(double *)place = value.as.real;
        break;
    default:
        *(int64_t *)place = value.as.whole;
    }
}

/* Processors differ in the NaN that they make, so there is only Java's. */
void drl_put_primitive(drl_outstream *out, drl_loose_value value)
{
    if (value.kind == DRL_KIND_FLOAT) {
        uint32_t bits = 0;
        memcpy(&bits, &value.as.single, sizeof bits);
        drl_put_fixed(out, (bits & INT32_MAX) > 0x7f800000 ? 0x7fc00000 : bits, sizeof bits);
    } else if (value.kind == DRL_KIND_DOUBLE) {
        uint64_t bits = 0;
        memcpy(&bits, &value.as.real, sizeof bits);
        bool is_nan = (bits & INT64_MAX) > UINT64_C(0x7ff) << 52;
        drl_put_fixed(out, is_nan ? UINT64_C(0xfff) << 51 : bits, sizeof bits);
    } else {
        drl_put_signed(out, value.as.whole);
    }
}

drl_loose_value drl_get_primitive(drl_instream *in, drl_kind kind)
{
    drl_loose_value value = {kind, {NULL}};
    if (kind == DRL_KIND_FLOAT) {
        uint32_t bits = (uint32_t)drl_get_fixed(in, sizeof bits);
        memcpy(&value.as.single, &bits, sizeof bits);
    } else if (kind == DRL_KIND_DOUBLE) {
        uint64_t bits = drl_get_fixed(in, sizeof bits);
        memcpy(&value.as.real, &bits, sizeof bits);
    } else {
        value.as.whole = drl_get_signed(in);
    }
    return value;
}

/* The primitive that the field holds, or DRL_KIND_REFERENCE. */
static drl_kind value_kind_of(const drl_saved_field *field)
{
    if (field->kind == DRL_KIND_ENUM)
        return DRL_KIND_REFERENCE;
    return (drl_kind)(field->kind == DRL_KIND_BOXED ? field->type->kind : field->kind);
}

char drl_letter_of_field(const drl_saved_field *field)
{
    char letter = DRL_KIND_LETTERS[value_kind_of(field)];
    return (char)(field->kind == DRL_KIND_BOXED ? letter - 'A' + 'a' : letter);
}

/* A primitive as wide as the C enum. */
static drl_kind value_kind_of_enum(const drl_saved_field *field)
{
    return field->size == 1 ? DRL_KIND_BYTE : field->size == 2 ? DRL_KIND_CHAR : DRL_KIND_INT;
}

/* The value of a box comes last in its struct. */
static size_t value_offset_of(const drl_saved_field *field)
{
    return field->offset +
           (field->kind == DRL_KIND_BOXED ? (size_t)field->size - field->type->size : 0U);
}

drl_loose_value drl_value_of_field(const void *object, const drl_saved_field *field)
{
    drl_held held = DRL_HELD(object, field);
    return held.kind == DRL_KIND_REFERENCE ? (drl_loose_value){held.kind, {held.at}}
                                           : drl_primitive_at(held.kind, held.at);
}

/* Java's widening conversions, but for those that round. */
static bool value_widen(drl_loose_value *value, drl_kind to)
{
    drl_kind from = value->kind;
    if (from == to)
        return true;
    if (from == DRL_KIND_BOOLEAN || from == DRL_KIND_LONG || from > to || to == DRL_KIND_CHAR ||
        (from == DRL_KIND_INT && to == DRL_KIND_FLOAT))
        return false;
    if (from == DRL_KIND_FLOAT)
        *value = (drl_loose_value){to, {.real = value->as.single}};
    else if (to == DRL_KIND_DOUBLE)
        *value = (drl_loose_value){to, {.real = (int32_t)value->as.whole}};
    else if (to == DRL_KIND_FLOAT)
        *value = (drl_loose_value){to, {.single = (float)(int32_t)value->as.whole}};
    value->kind = to;
    return true;
}

static const void *value_as_object(drl_engine *engine, drl_loose_value value)
{
    static const drl_type *const boxes[] = {&drl_boolean_type,   &drl_byte_type,    &drl_short_type,
                                            &drl_character_type, &drl_integer_type, &drl_long_type,
                                            &drl_float_type,     &drl_double_type};
    if (value.kind == DRL_KIND_REFERENCE)
        return value.as.object;
    void *box = drl_new_object(engine, boxes[value.kind - DRL_KIND_BOOLEAN]);
    if (box != NULL)
        drl_set_primitive(box, value);
    return box;
}

static bool value_fill_object(void *place, const drl_saved_field *field, const void *object)
{
    if (object == NULL || !drl_is_instance(object, field->type))
        return object == NULL;
    if (field->kind == DRL_KIND_REFERENCE)
        drl_init_reference(place, object);
    else
        drl_set_primitive(place, (drl_loose_value){value_kind_of_enum(field),
                                                   {.whole = drl_enum_ordinal(object) + 1}});
    return true;
}

bool drl_fill_field(drl_engine *engine, const void *object, const drl_saved_field *field,
                    drl_loose_value value)
{
    char *start = (char *)object;
    drl_kind kind = value_kind_of(field);
    if (kind == DRL_KIND_REFERENCE)
        return value_fill_object(start + field->offset, field, value_as_object(engine, value));
    if (value.kind == DRL_KIND_REFERENCE) {
        if (value.as.object == NULL)
            return field->kind == DRL_KIND_BOXED;
        const drl_type *type = drl_type_of(value.as.object);
        if (type->kind == DRL_KIND_REFERENCE || (type->flags & DRL_TYPE_ARRAY))
            return false;
        value = drl_primitive_at((drl_kind)type->kind, value.as.object);
    }
    if (!value_widen(&value, kind))
        return false;
    if (field->kind == DRL_KIND_BOXED)
        *(bool *)(start + field->offset) = true;
    drl_set_primitive(start + value_offset_of(field), value);
    return true;
}
