/* Java's arithmetic where C's differs or is undefined: wrapping, shifts, division, conversions. */
#ifndef DRL_JAVA_ARITHMETIC_H
#define DRL_JAVA_ARITHMETIC_H

#include "../core/object.h"

/* Defines drl_int_add, _subtract, _multiply, _negate, _shift_left, _shift_right,
 * _shift_right_unsigned, _compare, and _divide and _remainder, which take the engine and fault on
 * zero. The same for drl_long_. */
#define DRL_DEFINE_ARITHMETIC(name, type, bits_type, bits)                                         \
    static inline type drl_##name##_add(type left, type right)                                     \
    {                                                                                              \
        return (type)((bits_type)left + (bits_type)right);                                         \
    }                                                                                              \
    static inline type drl_##name##_subtract(type left, type right)                                \
    {                                                                                              \
        return (type)((bits_type)left - (bits_type)right);                                         \
    }                                                                                              \
    static inline type drl_##name##_multiply(type left, type right)                                \
    {                                                                                              \
        return (type)((bits_type)left * (bits_type)right);                                         \
    }                                                                                              \
    static inline type drl_##name##_negate(type value)                                             \
    {                                                                                              \
        return (type)(0U - (bits_type)value);                                                      \
    }                                                                                              \
    static inline type drl_##name##_shift_left(type value, int64_t count)                          \
    {                                                                                              \
        return (type)((bits_type)value << (count & ((bits)-1)));                                   \
    }                                                                                              \
    static inline type drl_##name##_shift_right(type value, int64_t count)                         \
    {                                                                                              \
        return value < 0 ? ~(~value >> (count & ((bits)-1))) : value >> (count & ((bits)-1));      \
    }                                                                                              \
    static inline type drl_##name##_shift_right_unsigned(type value, int64_t count)                \
    {                                                                                              \
        return (type)((bits_type)value >> (count & ((bits)-1)));                                   \
    }                                                                                              \
    static inline int32_t drl_##name##_compare(type left, type right)                              \
    {                                                                                              \
        return (left > right) - (left < right);                                                    \
    }                                                                                              \
    static inline type drl_##name##_divide(drl_engine *engine, type left, type right)              \
    {                                                                                              \
        if (right == 0) {                                                                          \
            drl_raise_division_by_zero(engine);                                                    \
            return 0;                                                                              \
        }                                                                                          \
        return right == -1 ? drl_##name##_negate(left) : left / right;                             \
    }                                                                                              \
    static inline type drl_##name##_remainder(drl_engine *engine, type left, type right)           \
    {                                                                                              \
        if (right == 0) {                                                                          \
            drl_raise_division_by_zero(engine);                                                    \
            return 0;                                                                              \
        }                                                                                          \
        return right == -1 ? 0 : left % right;                                                     \
    }

DRL_DEFINE_ARITHMETIC(int, int32_t, uint32_t, 32)
DRL_DEFINE_ARITHMETIC(long, int64_t, uint64_t, 64)

static inline bool drl_is_nan(double value)
{
    return value != value;
}

/* Casts, which saturate and take NaN to 0. They serve floats too. */
static inline int32_t drl_double_to_int(double value)
{
    if (value >= 2147483647.0)
        return INT32_MAX;
    if (value <= -2147483648.0)
        return INT32_MIN;
    return drl_is_nan(value) ? 0 : (int32_t)value;
}

static inline int64_t drl_double_to_long(double value)
{
    if (value >= 9223372036854775808.0)
        return INT64_MAX;
    if (value <= -9223372036854775808.0)
        return INT64_MIN;
    return drl_is_nan(value) ? 0 : (int64_t)value;
}

/* doubleToLongBits() and the like: every NaN gives the same bits. */
static inline int64_t drl_double_bits(double value)
{
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return drl_is_nan(value) ? INT64_C(0x7ff8000000000000) : bits;
}

static inline int32_t drl_float_bits(float value)
{
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return value != value ? INT32_C(0x7fc00000) : bits;
}

static inline double drl_double_from_bits(int64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline float drl_float_from_bits(int32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#define DRL_INFINITY drl_double_from_bits(INT64_C(0x7ff0000000000000))
#define DRL_NAN drl_double_from_bits(INT64_C(0x7ff8000000000000))

/* The boxes' hashCode(). That of a byte, short, char or int is its value. */
static inline int32_t drl_boolean_hash(bool value)
{
    return value ? 1231 : 1237;
}

static inline int32_t drl_long_hash(int64_t value)
{
    return (int32_t)(uint32_t)((uint64_t)value ^ ((uint64_t)value >> 32));
}

static inline int32_t drl_float_hash(float value)
{
    return drl_float_bits(value);
}

static inline int32_t drl_double_hash(double value)
{
    return drl_long_hash(drl_double_bits(value));
}

/* Double.compare(), which also serves floats: -0.0 is below 0.0, and NaN is above all. */
static inline int32_t drl_double_compare(double left, double right)
{
    if (left < right)
        return -1;
    return left > right ? 1 : drl_long_compare(drl_double_bits(left), drl_double_bits(right));
}

#endif
