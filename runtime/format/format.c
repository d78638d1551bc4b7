/* Formats each argument as a string, and then pads it. Like Java, this rounds the digits that
 * toString() would give, half up, rather than the exact binary value. */
#include "format.h"

#include "../core/exceptions.h"
#include "../java/array.h"
#include "../java/box.h"
#include "../java/real.h"
#include "../java/string_methods.h"
#include "../java/text.h"
#include "specifier.h"

const drl_type drl_illegal_format_type =
    DRL_EXCEPTION_TYPE("java.util.IllegalFormatException", &drl_illegal_argument_type);

/* A number's text in three parts, since zeros pad it after its sign. */
typedef struct format_field {
    const char *prefix, *suffix;
    drl_text body;
    bool takes_zeros;
} format_field;

static void format_set_sign(format_field *field, unsigned flags, bool is_negative)
{
    if (is_negative) {
        field->prefix = (flags & DRL_FLAG_PARENTHESES) ? "(" : "-";
        field->suffix = (flags & DRL_FLAG_PARENTHESES) ? ")" : "";
    } else {
        field->prefix = (flags & DRL_FLAG_PLUS) ? "+" : (flags & DRL_FLAG_SPACE) ? " " : "";
    }
}

/* Writes `point` digits, or a zero, and then `places` more after a point. */
static void format_add_digits(drl_text *text, const drl_digits *digits, int point, int32_t places,
                              unsigned flags)
{
    for (int i = point > 0 ? 0 : point - 1; i < point && !drl_faulted(text->engine); i++) {
        drl_text_add_code_point(text, (uint32_t)drl_digit_at(digits, i));
        if ((flags & DRL_FLAG_GROUPS) && i + 1 < point && (point - i) % 3 == 1)
            drl_text_add_c(text, ",");
    }
    if (places > 0 || (flags & DRL_FLAG_ALTERNATE))
        drl_text_add_c(text, ".");
    for (; places > 0 && point < digits->count; places--)
        drl_text_add_code_point(text, (uint32_t)drl_digit_at(digits, point++));
    drl_text_repeat(text, "0", places);
}

static void format_round(drl_digits *digits, int64_t count)
{
    if (count < digits->count)
        drl_digits_round(digits, count < 0 ? -1 : (int)count);
}

static void format_add_real(drl_text *text, drl_digits *digits, const drl_specifier *specifier)
{
    int32_t places = specifier->precision < 0 ? 6 : specifier->precision;
    bool is_scientific = specifier->conversion == 'e';
    if (specifier->conversion == 'g') {
        const int32_t significant = places > 0 ? places : 1;
        format_round(digits, significant);
        is_scientific = digits->point < -3 || digits->point > significant;
        places = significant - 1;
        if (!is_scientific && places < INT32_MAX - 4)
            places += 1 - digits->point;
    }
    format_round(digits, (int64_t)places + (is_scientific ? 1 : digits->point));
    if (digits->count == 0)
        digits->point = 1;
    format_add_digits(text, digits, is_scientific ? 1 : digits->point, places, specifier->flags);
    if (is_scientific) {
        const int64_t exponent = (int64_t)digits->point - 1;
        drl_text_add_c(text, exponent < 0 ? "e-" : "e+");
        drl_text_add_c(text, exponent > -10 && exponent < 10 ? "0" : "");
        drl_text_add_long(text, exponent < 0 ? -exponent : exponent);
    }
}

/* Reads the toString() of an integer or a decimal, so that neither class need be linked. */
static void format_read_digits(const char *at, drl_digits *digits)
{
    bool has_point = false;
    int64_t point = 0;
    digits->count = 0;
    for (at += *at == '-'; *at != '\0' && *at != 'E'; at++) {
        if (*at == '.')
            has_point = true;
        else if (*at == '0' && digits->count == 0)
            point -= has_point;
        else if (digits->count < (int)sizeof digits->at) {
            digits->at[digits->count++] = *at;
            point += !has_point;
        }
    }
    int64_t exponent = 0;
    for (size_t i = 2; *at == 'E' && at[i] != '\0'; i++)
        exponent = exponent * 10 + (at[1] == '-' ? '0' - at[i] : at[i] - '0');
    point += exponent;
    digits->point = digits->count == 0 ? 1 : (int)(point < INT32_MAX ? point : INT32_MAX);
}

static bool format_is_box(const drl_type *type, drl_kind first, drl_kind last)
{
    return type->parent == &drl_number_type && type->kind >= first && type->kind <= last;
}

static void format_add_decimal(format_field *field, const drl_specifier *specifier,
                               const void *value)
{
    const char *string = drl_to_string(field->body.engine, value);
    drl_digits digits;
    if (string == NULL)
        return;
    format_read_digits(string, &digits);
    format_set_sign(field, specifier->flags, *string == '-');
    if (specifier->conversion == 'd')
        format_add_digits(&field->body, &digits, digits.point, 0, specifier->flags);
    else
        format_add_real(&field->body, &digits, specifier);
}

static void format_add_double(format_field *field, const drl_specifier *specifier, double value)
{
    const drl_binary binary = drl_binary_of_double(value);
    if (binary.is_finite || binary.mantissa == 0)
        format_set_sign(field, specifier->flags, binary.is_negative);
    if (binary.is_finite) {
        drl_digits digits;
        drl_digits_of(binary, &digits);
        format_add_real(&field->body, &digits, specifier);
    } else {
        field->takes_zeros = false;
        drl_text_add_c(&field->body, binary.mantissa == 0 ? "Infinity" : "NaN");
    }
}

static void format_add_bits(format_field *field, const drl_specifier *specifier, const void *box)
{
    const bool is_octal = specifier->conversion == 'o';
    const uint64_t mask = UINT64_MAX >> (64 - 8 * drl_type_of(box)->size);
    if (specifier->flags & DRL_FLAG_ALTERNATE)
        field->prefix = is_octal ? "0" : specifier->is_upper ? "0X" : "0x";
    drl_text_add_unsigned(&field->body, (uint64_t)drl_number_long(box) & mask, is_octal ? 8 : 16);
}

static bool format_add_character(drl_text *text, const void *value)
{
    const drl_type *type = drl_type_of(value);
    int32_t character = -1;
    if (type == &drl_character_type)
        character = *(const uint16_t *)value;
    else if (format_is_box(type, DRL_KIND_BYTE, DRL_KIND_INT))
        character = drl_number_int(value);
    if (character < 0 || character > 0x10ffff)
        return false;
    drl_text_add_code_point(text, (uint32_t)character);
    return true;
}

/* False if the conversion does not take such a value. */
static bool format_add_number(format_field *field, const drl_specifier *specifier,
                              const void *value)
{
    const drl_type *type = drl_type_of(value);
    const bool is_integer = format_is_box(type, DRL_KIND_BYTE, DRL_KIND_LONG);
    const bool is_big_integer = drl_is_same_name(type->name, "java.math.BigInteger");
    field->takes_zeros = (specifier->flags & DRL_FLAG_ZEROS) != 0;
    if (specifier->conversion == 'o' || specifier->conversion == 'x') {
        if (is_big_integer)
            drl_raise(field->body.engine, &drl_unsupported_type,
                      "drl2c formats a BigInteger only in decimal");
        if (is_integer)
            format_add_bits(field, specifier, value);
        return is_integer;
    }
    if (specifier->conversion == 'd' ? is_integer || is_big_integer
                                     : drl_is_same_name(type->name, "java.math.BigDecimal"))
        format_add_decimal(field, specifier, value);
    else if (specifier->conversion != 'd' && format_is_box(type, DRL_KIND_FLOAT, DRL_KIND_DOUBLE))
        format_add_double(field, specifier, drl_number_double(value));
    else
        return false;
    return true;
}

static void format_add_value(format_field *field, const drl_specifier *specifier, const void *value)
{
    drl_text *text = &field->body;
    const char conversion = specifier->conversion;
    if (conversion == '%' || conversion == 'n') {
        drl_text_add_c(text, conversion == 'n' ? "\n" : "%");
    } else if (conversion == 'b') {
        const bool is_true =
            value != NULL && (drl_type_of(value) != &drl_boolean_type || *(const bool *)value);
        drl_text_add_c(text, is_true ? "true" : "false");
    } else if (conversion == 's' || value == NULL) {
        drl_text_add_object(text, value);
    } else if (conversion == 'h') {
        drl_text_add_unsigned(text, (uint32_t)drl_hash(text->engine, value), 16);
    } else if (conversion == 'c' ? !format_add_character(text, value)
                                 : !format_add_number(field, specifier, value)) {
        drl_raise_string(
            text->engine, &drl_illegal_format_type, "%s",
            drl_concat(text->engine, "%c != %t", conversion, drl_type_of(value)->name));
    }
}

static void format_add_field(drl_text *out, const drl_specifier *specifier, const void *value)
{
    drl_engine *engine = out->engine;
    format_field field = {.prefix = "", .suffix = ""};
    drl_text_begin(engine, &field.body);
    format_add_value(&field, specifier, value);
    const char *body = drl_text_end(&field.body);
    const bool is_real = specifier->conversion >= 'e' && specifier->conversion <= 'g';
    if (body != NULL && (!is_real || value == NULL) && specifier->precision >= 0 &&
        specifier->precision < drl_string_length(body))
        body = drl_string_between(engine, body, 0, specifier->precision);
    if (body != NULL && specifier->is_upper)
        body = drl_string_to_upper(engine, body);
    if (body == NULL)
        return;

    const int64_t padding = (int64_t)specifier->width - drl_string_length(body) -
                            (int64_t)(strlen(field.prefix) + strlen(field.suffix));
    const bool pads_right = (specifier->flags & DRL_FLAG_LEFT) != 0;
    drl_text_repeat(out, " ", pads_right || field.takes_zeros ? 0 : padding);
    drl_text_add_c(out, field.prefix);
    drl_text_repeat(out, "0", field.takes_zeros ? padding : 0);
    drl_text_add_string(out, body);
    drl_text_add_c(out, field.suffix);
    drl_text_repeat(out, " ", pads_right ? padding : 0);
}

typedef struct format_arguments {
    const drl_array *array; /* NULL stands for any number of nulls */
    int32_t next, previous;
} format_arguments;

/* False if there is no such argument. */
static bool format_take_argument(format_arguments *arguments, const drl_specifier *specifier,
                                 const void **value)
{
    *value = NULL;
    if (specifier->conversion == '%' || specifier->conversion == 'n')
        return true;
    if (!(specifier->flags & DRL_FLAG_PREVIOUS))
        arguments->previous = specifier->index > 0 ? specifier->index - 1 : arguments->next++;
    if (arguments->previous < 0 || arguments->array == NULL)
        return arguments->previous >= 0;
    if (arguments->previous >= arguments->array->length)
        return false;
    *value = DRL_ELEMENTS(const void *, arguments->array)[arguments->previous];
    return true;
}

/* `*at` is on the "%". */
static void format_add_specifier(drl_text *out, const char **at, format_arguments *arguments)
{
    const char *start = (*at)++;
    const void *value;
    drl_specifier specifier;
    const drl_specifier_status status = drl_scan_specifier(at, &specifier);
    if (status == DRL_SPECIFIER_OK && format_take_argument(arguments, &specifier, &value)) {
        format_add_field(out, &specifier, value);
        return;
    }
    const char *text = drl_string_of(out->engine, start, (size_t)(*at - start));
    if (status == DRL_SPECIFIER_UNSUPPORTED)
        drl_raise_string(out->engine, &drl_unsupported_type,
                         "drl2c does not support the format specifier '%s'", text);
    else
        drl_raise_string(out->engine, &drl_illegal_format_type, "Format specifier '%s'", text);
}

const char *drl_string_format(drl_engine *engine, const char *format, const drl_array *arguments)
{
    format_arguments cursor = {arguments, 0, -1};
    drl_text out;
    if (!drl_require(engine, format))
        return NULL;
    drl_text_begin(engine, &out);
    for (const char *end = format + drl_string_size(format);
         format < end && !drl_faulted(engine);) {
        const char *start = format;
        while (format < end && *format != '%')
            format++;
        drl_text_add_bytes(&out, start, (size_t)(format - start));
        if (format < end)
            format_add_specifier(&out, &format, &cursor);
    }
    return drl_text_end(&out);
}

void drl_print_format(drl_engine *engine, const char *format, const drl_array *arguments)
{
    const char *string = drl_string_format(engine, format, arguments);
    if (string != NULL)
        drl_print_bytes(engine, string, drl_string_size(string));
}
