/* Reading a primitive refuses what would lose something; writing one gives Java's text. */
#include "scalars.h"

#include "../java/real.h"
#include "reflect.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Arithmetic with excess precision rounds twice. */
#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD == 0
#define DRL_ROUNDS_ONCE true
#else
#define DRL_ROUNDS_ONCE false
#endif

/* The usual number, of at most 15 digits and no exponent, as digits / 10^scale. Both of those are
 * exact as doubles, so their quotient is rounded correctly. */
typedef struct short_decimal {
    int64_t digits;
    double power_of_ten;
    bool is_negative;
} short_decimal;

static bool short_decimal_of(const drl_json *json, short_decimal *decimal)
{
    if (json->kind != DRL_JSON_NUMBER || json->size > DBL_DIG)
        return false;
    short_decimal read = {0, 1, json->text[0] == '-'};
    bool is_fraction = false;
    for (const char *at = json->text + read.is_negative; *at != '\0'; at++) {
        if (*at >= '0' && *at <= '9') {
            read.digits = read.digits * 10 + (*at - '0');
            read.power_of_ten *= is_fraction ? 10 : 1;
        } else if (*at == '.') {
            is_fraction = true;
        } else {
            return false;
        }
    }
    *decimal = read;
    return true;
}

static double double_of(const drl_json *json)
{
    short_decimal decimal;
    if (!DRL_ROUNDS_ONCE || !short_decimal_of(json, &decimal))
        return strtod(json->text, NULL);
    double magnitude = (double)decimal.digits / decimal.power_of_ten;
    return decimal.is_negative ? -magnitude : magnitude;
}

/* Also takes 3.0, as programs that have only one kind of number write it. */
static bool whole_number_of(const drl_json *json, int64_t *value)
{
    if (json->kind != DRL_JSON_NUMBER)
        return false;
    short_decimal decimal;
    if (short_decimal_of(json, &decimal) && decimal.power_of_ten == 1) {
        *value = decimal.is_negative ? -decimal.digits : decimal.digits;
        return true;
    }
    char *end = NULL;
    errno = 0;
    *value = strtoll(json->text, &end, 10);
    if (*end == '.')
        end += 1 + strspn(end + 1, "0");
    return *end == '\0' && errno == 0;
}

static const char *read_integer(const drl_json *json, drl_kind kind, void *out)
{
    static const char *const wanted[] = {
        [DRL_KIND_BYTE] = "a byte (a whole number from -128 to 127)",
        [DRL_KIND_SHORT] = "a short (a whole number from -32768 to 32767)",
        [DRL_KIND_INT] = "an int (a whole number of 32 bits)",
        [DRL_KIND_LONG] = "a long (a whole number of 64 bits)",
    };
    int64_t value;
    if (!whole_number_of(json, &value))
        return wanted[kind];
    drl_save_integer(out, drl_primitive_size(kind), value);
    return drl_load_integer(out, drl_primitive_size(kind)) == value ? NULL : wanted[kind];
}

static const char *read_real(const drl_json *json, drl_kind kind, void *out)
{
    bool is_named = json->kind == DRL_JSON_STRING && strlen(json->text) == json->size &&
                    (strcmp(json->text, "NaN") == 0 || strcmp(json->text, "Infinity") == 0 ||
                     strcmp(json->text, "-Infinity") == 0);
    if (json->kind != DRL_JSON_NUMBER && !is_named)
        return "a number";
    if (kind == DRL_KIND_FLOAT) {
        float value = strtof(json->text, NULL);
        memcpy(out, &value, sizeof value);
        return is_named || isfinite(value) ? NULL : "a number in the range of float";
    }
    double value = double_of(json);
    memcpy(out, &value, sizeof value);
    return is_named || isfinite(value) ? NULL : "a number in the range of double";
}

static const char *read_character(const drl_json *json, void *out)
{
    const unsigned char *bytes = (const unsigned char *)json->text;
    size_t size = 1U + (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0);
    if (json->kind != DRL_JSON_STRING || json->size != size)
        return "a string of one character";
    unsigned unit = size == 1 ? bytes[0] : bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++)
        unit = unit << 6 | (bytes[i] & 0x3FU);
    drl_save_integer(out, sizeof(uint16_t), unit);
    return NULL;
}

static bool spells_word(const drl_json *json, const char *word)
{
    size_t i = 0;
    while (word[i] != '\0' && tolower((unsigned char)json->text[i]) == word[i])
        i++;
    return word[i] == '\0' && i == json->size;
}

static bool spells_number(const drl_json *json)
{
    char *end = NULL;
    if (json->size > 0 && strspn(json->text, "0123456789+-.eE") == json->size)
        (void)strtod(json->text, &end);
    return end == json->text + json->size;
}

drl_json drl_unquoted(const drl_json *json)
{
    drl_json value = *json;
    if (json->kind != DRL_JSON_STRING)
        return value;
    if (spells_number(json))
        value.kind = DRL_JSON_NUMBER;
    else if (spells_word(json, "true"))
        value.kind = DRL_JSON_TRUE;
    else if (spells_word(json, "false"))
        value.kind = DRL_JSON_FALSE;
    return value;
}

const char *drl_read_primitive(const drl_json *json, drl_kind kind, void *out)
{
    drl_json unquoted;
    if (json->kind == DRL_JSON_STRING && kind != DRL_KIND_CHAR) {
        unquoted = drl_unquoted(json);
        json = &unquoted;
    }
    switch (kind) {
    case DRL_KIND_BOOLEAN:
        drl_save_integer(out, sizeof(bool), json->kind == DRL_JSON_TRUE);
        return json->kind == DRL_JSON_TRUE || json->kind == DRL_JSON_FALSE ? NULL : "true or false";
    case DRL_KIND_CHAR:
        return read_character(json, out);
    case DRL_KIND_FLOAT:
    case DRL_KIND_DOUBLE:
        return read_real(json, kind, out);
    default:
        return read_integer(json, kind, out);
    }
}

drl_kind drl_natural_kind(const drl_json *json)
{
    int64_t value;
    if (json->kind == DRL_JSON_TRUE || json->kind == DRL_JSON_FALSE)
        return DRL_KIND_BOOLEAN;
    if (json->kind != DRL_JSON_NUMBER)
        return DRL_KIND_REFERENCE;
    if (!drl_json_is_integer(json))
        return DRL_KIND_DOUBLE;
    return whole_number_of(json, &value) && value >= INT32_MIN && value <= INT32_MAX
               ? DRL_KIND_INT
               : DRL_KIND_LONG;
}

static void write_real(drl_buffer *out, drl_kind kind, const void *address)
{
    union {
        float narrow;
        double wide;
    } value;
    memcpy(&value, address, drl_primitive_size(kind));
    char text[DRL_REAL_TEXT_SIZE];
    size_t size = kind == DRL_KIND_FLOAT ? drl_float_text(value.narrow, text)
                                         : drl_double_text(value.wide, text);
    if (isdigit((unsigned char)text[size - 1]))
        drl_buffer_add_bytes(out, text, size);
    else
        drl_json_add_string(out, text, size);
}

void drl_write_primitive(drl_buffer *out, drl_kind kind, const void *address)
{
    int64_t bits = drl_load_integer(address, drl_primitive_size(kind));
    char character[4];
    if (kind == DRL_KIND_BOOLEAN)
        drl_buffer_add(out, bits != 0 ? "true" : "false");
    else if (kind == DRL_KIND_CHAR)
        drl_json_add_string(out, character, drl_json_encode(character, (uint16_t)bits));
    else if (kind == DRL_KIND_FLOAT || kind == DRL_KIND_DOUBLE)
        write_real(out, kind, address);
    else
        drl_buffer_add_integer(out, bits);
}
