/* The boxes' descriptors, and Number's methods. */
#include "box.h"
#include "arithmetic.h"
#include "numbers.h"
#include "real.h"

static drl_kind box_kind(const void *box)
{
    return (drl_kind)drl_type_of(box)->kind;
}

static bool box_is_real(drl_kind kind)
{
    return kind == DRL_KIND_FLOAT || kind == DRL_KIND_DOUBLE;
}

/* Kept apart from reals, so that boxed integers need no floating point. */
static int64_t box_whole(drl_kind kind, const void *value)
{
    switch (kind) {
    case DRL_KIND_BOOLEAN:
        return *(const bool *)value;
    case DRL_KIND_BYTE:
        return *(const int8_t *)value;
    case DRL_KIND_SHORT:
        return *(const int16_t *)value;
    case DRL_KIND_CHAR:
        return *(const uint16_t *)value;
    case DRL_KIND_INT:
        return *(const int32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

double drl_primitive_double(drl_kind kind, const void *value)
{
    if (!box_is_real(kind))
        return (double)box_whole(kind, value);
    return kind == DRL_KIND_FLOAT ? (double)*(const float *)value : *(const double *)value;
}

int64_t drl_primitive_long(drl_kind kind, const void *value)
{
    return box_is_real(kind) ? drl_double_to_long(drl_primitive_double(kind, value))
                             : box_whole(kind, value);
}

static bool box_whole_equals(drl_engine *engine, const void *self, const void *other)
{
    (void)engine;
    return drl_type_of(other) == drl_type_of(self) &&
           box_whole(box_kind(self), self) == box_whole(box_kind(self), other);
}

static int32_t box_whole_hash(drl_engine *engine, const void *self)
{
    int64_t value = box_whole(box_kind(self), self);
    (void)engine;
    if (box_kind(self) == DRL_KIND_BOOLEAN)
        return drl_boolean_hash(value != 0);
    return box_kind(self) == DRL_KIND_LONG ? drl_long_hash(value) : (int32_t)value;
}

static const char *box_whole_to_string(drl_engine *engine, const void *self)
{
    int64_t value = box_whole(box_kind(self), self);
    if (box_kind(self) == DRL_KIND_BOOLEAN)
        return drl_boolean_to_string(engine, value != 0);
    if (box_kind(self) == DRL_KIND_CHAR)
        return drl_char_to_string(engine, (uint16_t)value);
    return drl_long_to_string(engine, value);
}

static int32_t box_whole_compare(drl_engine *engine, const void *self, const void *other)
{
    if (drl_cast(engine, other, drl_type_of(self)) == NULL)
        return 0;
    int64_t left = box_whole(box_kind(self), self);
    int64_t right = box_whole(box_kind(self), other);
    return box_kind(self) < DRL_KIND_INT ? (int32_t)(left - right) : drl_long_compare(left, right);
}

static int32_t box_real_compare(drl_engine *engine, const void *self, const void *other)
{
    if (drl_cast(engine, other, drl_type_of(self)) == NULL)
        return 0;
    return drl_double_compare(drl_number_double(self), drl_number_double(other));
}

static bool box_real_equals(drl_engine *engine, const void *self, const void *other)
{
    return drl_type_of(other) == drl_type_of(self) && box_real_compare(engine, self, other) == 0;
}

static int32_t box_real_hash(drl_engine *engine, const void *self)
{
    (void)engine;
    return box_kind(self) == DRL_KIND_FLOAT ? drl_float_hash(*(const float *)self)
                                            : drl_double_hash(*(const double *)self);
}

static const char *box_real_to_string(drl_engine *engine, const void *self)
{
    return box_kind(self) == DRL_KIND_FLOAT ? drl_float_to_string(engine, *(const float *)self)
                                            : drl_double_to_string(engine, *(const double *)self);
}

static const drl_type *const box_interfaces[] = {&drl_comparable_type, &drl_serializable_type,
                                                 NULL};

const drl_type drl_number_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("java.lang.Number"),
    .interfaces = box_interfaces + 1,
    .flags = DRL_TYPE_ABSTRACT,
};

#define BOX_TYPE(type_name, parent_type, c_type, value_kind, family)                               \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME("java.lang." type_name),                      \
        .parent = (parent_type), .interfaces = box_interfaces, .equals = box_##family##_equals,    \
        .hash = box_##family##_hash, .to_string = box_##family##_to_string,                        \
        .compare = box_##family##_compare, .size = sizeof(c_type), .kind = DRL_KIND_##value_kind   \
    }

const drl_type drl_boolean_type = BOX_TYPE("Boolean", NULL, bool, BOOLEAN, whole);
const drl_type drl_character_type = BOX_TYPE("Character", NULL, uint16_t, CHAR, whole);
const drl_type drl_byte_type = BOX_TYPE("Byte", &drl_number_type, int8_t, BYTE, whole);
const drl_type drl_short_type = BOX_TYPE("Short", &drl_number_type, int16_t, SHORT, whole);
const drl_type drl_integer_type = BOX_TYPE("Integer", &drl_number_type, int32_t, INT, whole);
const drl_type drl_long_type = BOX_TYPE("Long", &drl_number_type, int64_t, LONG, whole);
const drl_type drl_float_type = BOX_TYPE("Float", &drl_number_type, float, FLOAT, real);
const drl_type drl_double_type = BOX_TYPE("Double", &drl_number_type, double, DOUBLE, real);

static const drl_number_methods *number_methods(const void *number)
{
    return drl_type_of(number)->details;
}

int64_t drl_number_long(const void *number)
{
    const drl_number_methods *methods = number_methods(number);
    return methods != NULL ? methods->to_long(number)
                           : drl_primitive_long(box_kind(number), number);
}

double drl_number_double(const void *number)
{
    const drl_number_methods *methods = number_methods(number);
    return methods != NULL ? methods->to_double(number)
                           : drl_primitive_double(box_kind(number), number);
}

int32_t drl_number_int(const void *number)
{
    return box_is_real(box_kind(number)) ? drl_double_to_int(drl_number_double(number))
                                         : (int32_t)drl_number_long(number);
}

float drl_number_float(const void *number)
{
    if (number_methods(number) != NULL)
        return number_methods(number)->to_float(number);
    return box_is_real(box_kind(number)) ? (float)drl_number_double(number)
                                         : (float)drl_number_long(number);
}
