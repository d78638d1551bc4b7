/* BigDecimal and BigInteger, which is the same with a scale of 0. Arithmetic gives a result of its
 * receiver's class. One of more than DRL_DECIMAL_DIGITS digits is an ArithmeticException. */
#ifndef DRL_DECIMAL_DECIMAL_H
#define DRL_DECIMAL_DECIMAL_H

#include "../core/object.h"

#define DRL_DECIMAL_DIGITS 150

struct drl_decimal {
    int32_t scale;
    int16_t sign;   /* -1, 0 or 1 */
    uint16_t count; /* of the uint32_t limbs of the magnitude, which follow, lowest first */
};

/* The values of the library's enum RoundingMode, where 0 is null. */
enum {
    DRL_ROUND_UP = 1,
    DRL_ROUND_DOWN,
    DRL_ROUND_CEILING,
    DRL_ROUND_FLOOR,
    DRL_ROUND_HALF_UP,
    DRL_ROUND_HALF_DOWN,
    DRL_ROUND_HALF_EVEN,
    DRL_ROUND_UNNECESSARY
};

extern const drl_type drl_decimal_type, drl_big_integer_type;

/* `static DRL_DECIMAL_LITERAL(price, 1, 1990, 2);` makes `&price.value`, which is 19.90. */
/* clang-format off */
#define DRL_DECIMAL_LITERAL(name, sign, digits, scale) \
    const struct { drl_header header; drl_decimal value; uint32_t limbs[2]; } (name) = \
        {DRL_STATIC_HEADER(&drl_decimal_type), \
         {(scale), (sign), (digits##ULL > 0) + (digits##ULL > UINT32_MAX)}, \
         {(uint32_t)digits##ULL, (uint32_t)(digits##ULL >> 32)}}
/* clang-format on */

drl_decimal *drl_decimal_parse(drl_engine *engine, const char *string);
drl_decimal *drl_decimal_of_long(drl_engine *engine, int64_t value);
drl_decimal *drl_decimal_of_scaled(drl_engine *engine, int64_t unscaled, int32_t scale);
/* new BigDecimal(double), and valueOf(), which takes the digits that Java prints. */
drl_decimal *drl_decimal_of_exact_double(drl_engine *engine, double value);
drl_decimal *drl_decimal_of_double(drl_engine *engine, double value);
drl_decimal *drl_decimal_of_big_integer(drl_engine *engine, const drl_decimal *integer);
drl_decimal *drl_big_integer_parse(drl_engine *engine, const char *string);
drl_decimal *drl_big_integer_of_long(drl_engine *engine, int64_t value);
drl_decimal *drl_decimal_to_big_integer(drl_engine *engine, const drl_decimal *self);

const char *drl_decimal_to_string(drl_engine *engine, const void *self);
const char *drl_decimal_to_plain_string(drl_engine *engine, const drl_decimal *self);
int32_t drl_decimal_compare(drl_engine *engine, const void *self, const void *other);
/* The same for two of one class, which cannot fault. */
int32_t drl_decimal_order(const drl_decimal *a, const drl_decimal *b);
/* The same, for drl_key_among(). */
int32_t drl_order_of_decimals(const void *left, const void *right);
int32_t drl_decimal_precision(const drl_decimal *self);

static inline int32_t drl_decimal_scale(const drl_decimal *self)
{
    return self->scale;
}

static inline int32_t drl_decimal_signum(const drl_decimal *self)
{
    return self->sign;
}

drl_decimal *drl_decimal_negate(drl_engine *engine, const drl_decimal *self);
drl_decimal *drl_decimal_add(drl_engine *engine, const drl_decimal *self, const drl_decimal *other);
drl_decimal *drl_decimal_subtract(drl_engine *engine, const drl_decimal *self,
                                  const drl_decimal *other);
drl_decimal *drl_decimal_multiply(drl_engine *engine, const drl_decimal *self,
                                  const drl_decimal *other);
drl_decimal *drl_decimal_pow(drl_engine *engine, const drl_decimal *self, int32_t exponent);
drl_decimal *drl_decimal_shift(drl_engine *engine, const drl_decimal *self, int64_t tens);
drl_decimal *drl_decimal_strip_zeros(drl_engine *engine, const drl_decimal *self);

drl_decimal *drl_decimal_set_scale(drl_engine *engine, const drl_decimal *self, int32_t scale,
                                   unsigned mode);
/* A precision of 0 means an exact result. */
drl_decimal *drl_decimal_round(drl_engine *engine, const drl_decimal *self, int32_t precision,
                               unsigned mode);

drl_decimal *drl_decimal_divide(drl_engine *engine, const drl_decimal *self,
                                const drl_decimal *divisor);
drl_decimal *drl_decimal_divide_to_scale(drl_engine *engine, const drl_decimal *self,
                                         const drl_decimal *divisor, int32_t scale, unsigned mode);
drl_decimal *drl_decimal_divide_to_precision(drl_engine *engine, const drl_decimal *self,
                                             const drl_decimal *divisor, int32_t precision,
                                             unsigned mode);
drl_decimal *drl_decimal_divide_to_integer(drl_engine *engine, const drl_decimal *self,
                                           const drl_decimal *divisor);

#endif
