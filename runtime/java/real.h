/* Floats and doubles to and from text, exactly as Java 17 does it. Needs no libm. */
#ifndef DRL_JAVA_REAL_H
#define DRL_JAVA_REAL_H

#include "../core/engine.h"
#include "natural.h"

#define DRL_REAL_TEXT_SIZE 32

/* Double.toString() and Float.toString(). They return the length; the text is also terminated. */
size_t drl_double_text(double value, char out[DRL_REAL_TEXT_SIZE]);
size_t drl_float_text(float value, char out[DRL_REAL_TEXT_SIZE]);

/* Double.parseDouble() and Float.parseFloat(), correctly rounded. False if the text is not a
 * decimal number, "NaN" or "Infinity". */
bool drl_scan_double(const char *text, size_t length, double *value);
bool drl_scan_float(const char *text, size_t length, float *value);

/* The same on string objects; bad text is a NumberFormatException. */
const char *drl_double_to_string(drl_engine *engine, double value);
const char *drl_float_to_string(drl_engine *engine, float value);
double drl_parse_double(drl_engine *engine, const char *string);
float drl_parse_float(drl_engine *engine, const char *string);

/* A real of either width, taken apart: mantissa * 2^exponent. */
typedef struct drl_binary {
    uint64_t mantissa; /* of what is not finite: 0 for an infinity */
    int exponent;
    bool is_negative, is_finite;
} drl_binary;

enum {
    DRL_DOUBLE_FRACTION_BITS = 52,
    DRL_DOUBLE_EXPONENT_BITS = 11,
    DRL_FLOAT_FRACTION_BITS = 23,
    DRL_FLOAT_EXPONENT_BITS = 8
};

drl_binary drl_binary_of_bits(uint64_t bits, int fraction_bits, int exponent_bits);
drl_binary drl_binary_of_double(double value);

/* The magnitude 0.DIGITS * 10^point. There are no trailing zeros, so zero has no digits. */
typedef struct drl_digits {
    char at[150]; /* as many as a BigDecimal may have */
    int count, point;
} drl_digits;

/* The digits that Java prints for a finite value. */
void drl_digits_of(drl_binary value, drl_digits *digits);
/* Keeps the first `count` digits, rounding half up. */
void drl_digits_round(drl_digits *digits, int count);

/* The digit at any position, counted from the first. */
static inline char drl_digit_at(const drl_digits *digits, int at)
{
    return (char)(at >= 0 && at < digits->count ? digits->at[at] : '0');
}

/* A long division that gives a positive value's exact digits: value = rest / unit * 10^point. */
typedef struct drl_expansion {
    drl_natural rest, unit;
    int point;
} drl_expansion;

/* The first digit will not be zero. */
void drl_expansion_start(drl_expansion *expansion, uint64_t mantissa, int exponent);
int drl_expansion_next(drl_expansion *expansion);

#endif
