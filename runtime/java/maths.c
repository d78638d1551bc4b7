/* The functions of Math that libm does not have, or has with other edge cases. */
#include "../core/exceptions.h"
#include "numbers.h"

double drl_double_max(double left, double right)
{
    return drl_double_compare(left, right) >= 0 ? left : right;
}

double drl_double_min(double left, double right)
{
    return drl_is_nan(left) || (!drl_is_nan(right) && drl_double_compare(left, right) <= 0) ? left
                                                                                            : right;
}

/* Adding a half first would round the double just below it up. */
int64_t drl_double_round(double value)
{
    int64_t whole = drl_double_to_long(value);
    if (!(drl_double_abs(value) < 4503599627370496.0))
        return whole;
    double fraction = value - (double)whole;
    return whole + (fraction >= 0.5) - (fraction < -0.5);
}

float drl_float_abs(float value)
{
    return (float)drl_double_abs(value);
}

float drl_float_max(float left, float right)
{
    return (float)drl_double_max(left, right);
}

float drl_float_min(float left, float right)
{
    return (float)drl_double_min(left, right);
}

int32_t drl_float_round(float value)
{
    return (int32_t)drl_long_max(INT32_MIN, drl_long_min(INT32_MAX, drl_double_round(value)));
}

int32_t drl_long_sign(int64_t value)
{
    return drl_long_compare(value, 0);
}

int32_t drl_long_bit_count(int64_t value)
{
    int32_t count = 0;
    for (uint64_t bits = (uint64_t)value; bits != 0; bits &= bits - 1)
        count++;
    return count;
}

int32_t drl_int_bit_count(int32_t value)
{
    return drl_long_bit_count((uint32_t)value);
}

int32_t drl_long_to_int_exact(drl_engine *engine, int64_t value)
{
    if (value >= INT32_MIN && value <= INT32_MAX)
        return (int32_t)value;
    drl_raise(engine, &drl_arithmetic_type, "integer overflow");
    return 0;
}

int32_t drl_int_add_exact(drl_engine *engine, int32_t left, int32_t right)
{
    return drl_long_to_int_exact(engine, (int64_t)left + right);
}

int32_t drl_int_subtract_exact(drl_engine *engine, int32_t left, int32_t right)
{
    return drl_long_to_int_exact(engine, (int64_t)left - right);
}

int32_t drl_int_multiply_exact(drl_engine *engine, int32_t left, int32_t right)
{
    return drl_long_to_int_exact(engine, (int64_t)left * right);
}

static int64_t maths_unless_overflowed(drl_engine *engine, int64_t result, bool has_overflowed)
{
    if (has_overflowed)
        drl_raise(engine, &drl_arithmetic_type, "long overflow");
    return has_overflowed ? 0 : result;
}

int64_t drl_long_add_exact(drl_engine *engine, int64_t left, int64_t right)
{
    int64_t sum = drl_long_add(left, right);
    return maths_unless_overflowed(engine, sum, (sum < left) != (right < 0));
}

int64_t drl_long_subtract_exact(drl_engine *engine, int64_t left, int64_t right)
{
    int64_t difference = drl_long_subtract(left, right);
    return maths_unless_overflowed(engine, difference, (difference > left) != (right < 0));
}

int64_t drl_long_multiply_exact(drl_engine *engine, int64_t left, int64_t right)
{
    int64_t product = drl_long_multiply(left, right);
    return maths_unless_overflowed(
        engine, product, right == -1 ? left == INT64_MIN : right != 0 && product / right != left);
}

/* Whether truncating division ended above the floor. */
static bool maths_rounded_up(int64_t remainder, int64_t divisor)
{
    return remainder != 0 && (remainder < 0) != (divisor < 0);
}

int64_t drl_long_floor_divide(drl_engine *engine, int64_t left, int64_t right)
{
    return drl_long_divide(engine, left, right) -
           maths_rounded_up(drl_long_remainder(engine, left, right), right);
}

int64_t drl_long_floor_remainder(drl_engine *engine, int64_t left, int64_t right)
{
    int64_t remainder = drl_long_remainder(engine, left, right);
    return maths_rounded_up(remainder, right) ? remainder + right : remainder;
}

int32_t drl_int_floor_divide(drl_engine *engine, int32_t left, int32_t right)
{
    return (int32_t)drl_long_floor_divide(engine, left, right);
}

int32_t drl_int_floor_remainder(drl_engine *engine, int32_t left, int32_t right)
{
    return (int32_t)drl_long_floor_remainder(engine, left, right);
}
