/* The classes BigDecimal and BigInteger: what they have of Object, Comparable and Number. */
#include "../core/exceptions.h"
#include "../java/box.h"
#include "../java/real.h"
#include "../java/text.h"
#include "number.h"

/* Writes the digits so that they end just before `end`, and gives where they start. */
static char *decimal_put_digits(drl_natural digits, char *end)
{
    do
        *--end = (char)('0' + drl_natural_divide_small(&digits, 10));
    while (digits.count > 0);
    return end;
}

static const char *decimal_text(drl_engine *engine, const drl_decimal *self, bool is_plain)
{
    char buffer[DRL_DECIMAL_DIGITS];
    drl_number number;
    drl_number_load(&number, self);
    const char *digits = decimal_put_digits(number.digits, buffer + sizeof buffer);
    const int64_t count = buffer + sizeof buffer - digits;
    const int64_t exponent = count - self->scale - 1;
    const bool is_scientific = !is_plain && (self->scale < 0 || exponent < -6);
    const int64_t point = is_scientific ? 1 : exponent + 1;
    const int64_t whole = point < 0 ? 0 : point < count ? point : count;

    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, self->sign < 0 ? "-" : "");
    drl_text_add_bytes(&text, digits, (size_t)whole);
    drl_text_repeat(&text, "0", whole == 0 ? 1 : self->sign == 0 ? 0 : point - count);
    if (whole < count) {
        drl_text_add_c(&text, ".");
        drl_text_repeat(&text, "0", -point);
        drl_text_add_bytes(&text, digits + whole, (size_t)(count - whole));
    }
    if (is_scientific) {
        drl_text_add_c(&text, exponent < 0 ? "E" : "E+");
        drl_text_add_long(&text, exponent);
    }
    return drl_text_end(&text);
}

const char *drl_decimal_to_string(drl_engine *engine, const void *self)
{
    return decimal_text(engine, self, false);
}

const char *drl_decimal_to_plain_string(drl_engine *engine, const drl_decimal *self)
{
    return decimal_text(engine, self, true);
}

int32_t drl_decimal_precision(const drl_decimal *self)
{
    drl_number number;
    drl_number_load(&number, self);
    return drl_number_precision(&number);
}

int32_t drl_decimal_compare(drl_engine *engine, const void *self, const void *other)
{
    const drl_decimal *right = drl_cast(engine, other, drl_type_of(self));
    return drl_require(engine, right) ? drl_decimal_order(self, right) : 0;
}

int32_t drl_order_of_decimals(const void *left, const void *right)
{
    return drl_decimal_order(left, right);
}

int32_t drl_decimal_order(const drl_decimal *a, const drl_decimal *b)
{
    if (a->sign != b->sign)
        return a->sign < b->sign ? -1 : 1;
    drl_number left;
    drl_number right;
    drl_number_load(&left, a);
    drl_number_load(&right, b);
    drl_number_extend(&left, right.scale);
    drl_number_extend(&right, left.scale);
    if (left.digits.overflowed || right.digits.overflowed)
        return left.digits.overflowed ? a->sign : -a->sign;
    return a->sign * drl_natural_compare(&left.digits, &right.digits);
}

static size_t decimal_extra_size(const void *self)
{
    return ((const drl_decimal *)self)->count * sizeof(uint32_t);
}

static bool decimal_equals(drl_engine *engine, const void *self, const void *other)
{
    (void)engine;
    return drl_type_of(self) == drl_type_of(other) &&
           decimal_extra_size(self) == decimal_extra_size(other) &&
           memcmp(self, other, sizeof(drl_decimal) + decimal_extra_size(self)) == 0;
}

static int32_t decimal_hash(drl_engine *engine, const void *self)
{
    drl_number number;
    uint32_t hash = 0;
    (void)engine;
    drl_number_load(&number, self);
    for (size_t i = number.digits.count; i-- > 0;)
        hash = hash * 31 + number.digits.limbs[i];
    if (number.is_negative)
        hash = 0U - hash;
    if (drl_type_of(self) == &drl_decimal_type)
        hash = hash * 31 + (uint32_t)number.scale;
    return (int32_t)hash;
}

static int64_t decimal_to_long(const void *self)
{
    drl_number number;
    drl_number_load(&number, self);
    /* Each factor of ten is a factor of two, so 64 of them leave nothing in a long. */
    if (number.scale <= -64)
        return 0;
    drl_number_rescale(&number, 0, DRL_ROUND_DOWN);
    const uint64_t bits = drl_natural_low_bits(&number.digits);
    return (int64_t)(number.is_negative ? 0U - bits : bits);
}

/* The number as "-1990e-2", for the reader of reals to round. */
typedef struct decimal_numeral {
    char buffer[DRL_DECIMAL_DIGITS + 16];
    const char *start;
    size_t size;
} decimal_numeral;

static void decimal_spell(const drl_decimal *self, decimal_numeral *numeral)
{
    char *end = numeral->buffer + sizeof numeral->buffer;
    drl_number number;
    drl_natural exponent;
    drl_number_load(&number, self);
    drl_natural_set(&exponent, (uint64_t)(number.scale < 0 ? -number.scale : number.scale));
    char *start = decimal_put_digits(exponent, end);
    *--start = number.scale > 0 ? '-' : '+';
    *--start = 'e';
    start = decimal_put_digits(number.digits, start);
    *--start = number.is_negative ? '-' : '+';
    numeral->start = start;
    numeral->size = (size_t)(end - start);
}

double drl_decimal_double(const drl_decimal *number)
{
    decimal_numeral numeral;
    double value = 0;
    if (number != NULL) {
        decimal_spell(number, &numeral);
        drl_scan_double(numeral.start, numeral.size, &value);
    }
    return value;
}

static double decimal_to_double(const void *self)
{
    return drl_decimal_double(self);
}

static float decimal_to_float(const void *self)
{
    decimal_numeral numeral;
    float value = 0;
    decimal_spell(self, &numeral);
    drl_scan_float(numeral.start, numeral.size, &value);
    return value;
}

static const drl_layout decimal_layout = {.extra_size = decimal_extra_size};
static const drl_number_methods decimal_methods = {
    .to_long = decimal_to_long, .to_double = decimal_to_double, .to_float = decimal_to_float};
static const drl_type *const decimal_interfaces[] = {&drl_comparable_type, NULL};

#define DRL_DECIMAL_CLASS(class_name)                                                              \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(class_name), .parent = &drl_number_type,      \
        .interfaces = decimal_interfaces, .layout = &decimal_layout, .details = &decimal_methods,  \
        .equals = decimal_equals, .hash = decimal_hash, .to_string = drl_decimal_to_string,        \
        .compare = drl_decimal_compare, .size = sizeof(drl_decimal)                                \
    }

const drl_type drl_decimal_type = DRL_DECIMAL_CLASS("java.math.BigDecimal");
const drl_type drl_big_integer_type = DRL_DECIMAL_CLASS("java.math.BigInteger");
