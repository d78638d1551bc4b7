/* Primitives to and from strings, and the functions of Math that libm does not have. */
#ifndef DRL_JAVA_NUMBERS_H
#define DRL_JAVA_NUMBERS_H

#include "arithmetic.h"

const char *drl_boolean_to_string(drl_engine *engine, bool value);
const char *drl_char_to_string(drl_engine *engine, uint16_t value);
const char *drl_long_to_string(drl_engine *engine, int64_t value);
const char *drl_long_to_radix(drl_engine *engine, int64_t value, int32_t radix);
const char *drl_int_to_hex(drl_engine *engine, int32_t value);
const char *drl_int_to_octal(drl_engine *engine, int32_t value);
const char *drl_int_to_binary(drl_engine *engine, int32_t value);
const char *drl_long_to_hex(drl_engine *engine, int64_t value);
const char *drl_long_to_octal(drl_engine *engine, int64_t value);
const char *drl_long_to_binary(drl_engine *engine, int64_t value);

int8_t drl_parse_byte_radix(drl_engine *engine, const char *text, int32_t radix);
int16_t drl_parse_short_radix(drl_engine *engine, const char *text, int32_t radix);
int32_t drl_parse_int_radix(drl_engine *engine, const char *text, int32_t radix);
int64_t drl_parse_long_radix(drl_engine *engine, const char *text, int32_t radix);
int8_t drl_parse_byte(drl_engine *engine, const char *text);
int16_t drl_parse_short(drl_engine *engine, const char *text);
int32_t drl_parse_int(drl_engine *engine, const char *text);
int64_t drl_parse_long(drl_engine *engine, const char *text);
bool drl_parse_boolean(const char *text);

/* valueOf(String) */
drl_boolean drl_boolean_parsed(const char *text);
drl_byte drl_byte_parsed(drl_engine *engine, const char *text);
drl_short drl_short_parsed(drl_engine *engine, const char *text);
drl_integer drl_integer_parsed(drl_engine *engine, const char *text);
drl_long drl_long_parsed(drl_engine *engine, const char *text);
drl_float drl_float_parsed(drl_engine *engine, const char *text);
drl_double drl_double_parsed(drl_engine *engine, const char *text);
drl_float drl_float_of_double(double value);

/* Defines drl_int_abs, _max and _min, and the same for drl_long_. */
#define DRL_DEFINE_EXTREMES(name, type)                                                            \
    static inline type drl_##name##_abs(type value)                                                \
    {                                                                                              \
        return value < 0 ? drl_##name##_negate(value) : value;                                     \
    }                                                                                              \
    static inline type drl_##name##_max(type left, type right)                                     \
    {                                                                                              \
        return left > right ? left : right;                                                        \
    }                                                                                              \
    static inline type drl_##name##_min(type left, type right)                                     \
    {                                                                                              \
        return left < right ? left : right;                                                        \
    }

DRL_DEFINE_EXTREMES(int, int32_t)
DRL_DEFINE_EXTREMES(long, int64_t)

static inline double drl_double_abs(double value)
{
    return value <= 0 ? 0.0 - value : value;
}

static inline bool drl_is_finite(double value)
{
    return drl_double_abs(value) < DRL_INFINITY;
}

static inline bool drl_is_infinite(double value)
{
    return drl_double_abs(value) == DRL_INFINITY;
}

double drl_double_max(double left, double right);
double drl_double_min(double left, double right);
int64_t drl_double_round(double value);
float drl_float_abs(float value);
float drl_float_max(float left, float right);
float drl_float_min(float left, float right);
int32_t drl_float_round(float value);

int32_t drl_long_sign(int64_t value);
int32_t drl_int_bit_count(int32_t value);
int32_t drl_long_bit_count(int64_t value);
int32_t drl_long_to_int_exact(drl_engine *engine, int64_t value);
int32_t drl_int_add_exact(drl_engine *engine, int32_t left, int32_t right);
int32_t drl_int_subtract_exact(drl_engine *engine, int32_t left, int32_t right);
int32_t drl_int_multiply_exact(drl_engine *engine, int32_t left, int32_t right);
int32_t drl_int_floor_divide(drl_engine *engine, int32_t left, int32_t right);
int32_t drl_int_floor_remainder(drl_engine *engine, int32_t left, int32_t right);
int64_t drl_long_add_exact(drl_engine *engine, int64_t left, int64_t right);
int64_t drl_long_subtract_exact(drl_engine *engine, int64_t left, int64_t right);
int64_t drl_long_multiply_exact(drl_engine *engine, int64_t left, int64_t right);
int64_t drl_long_floor_divide(drl_engine *engine, int64_t left, int64_t right);
int64_t drl_long_floor_remainder(drl_engine *engine, int64_t left, int64_t right);

#endif
