/* Making strings, reading their characters, and their order. */
#include "string_object.h"

const drl_type drl_char_sequence_type =
    DRL_TRAIT_TYPE("java.lang.CharSequence", DRL_IS_CHAR_SEQUENCE);

static bool string_equals_hook(drl_engine *engine, const void *self, const void *other)
{
    (void)engine;
    return drl_string_equals_object(self, other);
}

static int32_t string_hash_hook(drl_engine *engine, const void *self)
{
    (void)engine;
    return drl_string_head_of(self)->hash;
}

/* drl_compare() and drl_to_string() know strings without a hook. */
const drl_type drl_string_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("java.lang.String"),
    .equals = string_equals_hook,
    .hash = string_hash_hook,
    .traits = DRL_IS_CHAR_SEQUENCE | DRL_IS_COMPARABLE | DRL_IS_SERIALIZABLE,
};

uint32_t drl_next_code_point(const char **at)
{
    uint32_t code_point = (unsigned char)*(*at)++;
    if (code_point < 0x80)
        return code_point;
    int more = code_point < 0xe0 ? 1 : code_point < 0xf0 ? 2 : 3;
    for (code_point &= 0x3fU >> more; more > 0; more--)
        code_point = code_point << 6 | ((unsigned char)*(*at)++ & 0x3fU);
    return code_point;
}

drl_units drl_units_of(const char *string)
{
    drl_units units = {string, string + drl_string_size(string), 0};
    return units;
}

int32_t drl_next_unit(drl_units *units)
{
    int32_t unit = units->low_half;
    units->low_half = 0;
    if (unit != 0)
        return unit;
    if (units->at == units->end)
        return -1;
    unit = (int32_t)drl_next_code_point(&units->at);
    if (unit < 0x10000)
        return unit;
    units->low_half = (uint16_t)(0xdc00 + (unit & 0x3ff));
    return 0xd800 + ((unit - 0x10000) >> 10);
}

int32_t drl_string_order(const char *left, const char *right)
{
    drl_units lefts = drl_units_of(left);
    drl_units rights = drl_units_of(right);
    int32_t longer_by = 0;
    for (;;) {
        int32_t first = drl_next_unit(&lefts);
        int32_t second = drl_next_unit(&rights);
        if (first < 0 && second < 0)
            return longer_by;
        if (first < 0 || second < 0)
            longer_by += first < 0 ? -1 : 1;
        else if (first != second)
            return first - second;
    }
}

char *drl_string_start(drl_engine *engine, size_t size)
{
    if (size >= INT32_MAX) {
        drl_raise_no_memory(engine);
        return NULL;
    }
    char *string =
        drl_new_bare_object(engine, &drl_string_type, offsetof(drl_string_head, header), size + 1);
    if (string != NULL) {
        drl_string_head *head = (drl_string_head *)drl_string_head_of(string);
        head->header.flags |= DRL_STRING;
        head->size = (uint32_t)size;
        string[size] = '\0';
    }
    return string;
}

const char *drl_string_finish(char *string)
{
    if (string == NULL)
        return NULL;
    drl_string_head *head = (drl_string_head *)drl_string_head_of(string);
    const char *at = string, *end = string + head->size;
    uint32_t hash = 0, flags = DRL_ASCII;
    for (; !DRL_COMPACT && at != end && (unsigned char)*at < 0x80; at++)
        hash = hash * 31 + (unsigned char)*at;
    while (at != end) {
        uint32_t unit = drl_next_code_point(&at);
        if (unit >= 0x80)
            flags = 0;
        if (unit >= 0x10000) {
            hash = hash * 31 + 0xd800 + ((unit - 0x10000) >> 10);
            unit = 0xdc00 + (unit & 0x3ff);
        }
        hash = hash * 31 + unit;
    }
    head->header.flags |= flags;
    head->hash = (int32_t)hash;
    return string;
}

const char *drl_string_of(drl_engine *engine, const char *bytes, size_t size)
{
    char *string = drl_string_start(engine, size);
    if (string != NULL && size != 0)
        memcpy(string, bytes, size);
    return drl_string_finish(string);
}

/* The size of the character at `bytes`, or the negated size of what is wrong there. */
static int string_measure_character(const unsigned char *bytes, size_t left)
{
    unsigned first = bytes[0];
    if (first < 0x80)
        return 1;
    if (first < 0xc2 || first > 0xf4)
        return -1;
    int size = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    unsigned low = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
    unsigned high = first == 0xf4 ? 0x8f : 0xbf;
    for (int i = 1; i < size; i++, low = 0x80, high = 0xbf) {
        if ((size_t)i >= left || bytes[i] < low || bytes[i] > high)
            return -i;
    }
    bool is_surrogate = first == 0xed && bytes[1] >= 0xa0;
    return is_surrogate ? -size : size;
}

/* Gives the size of the repaired text, and writes it unless `out` is NULL. */
static size_t string_repair(const char *bytes, size_t size, char *out)
{
    static const char replacement[] = "\xef\xbf\xbd";
    size_t written = 0;
    for (size_t at = 0; at < size;) {
        int measured = string_measure_character((const unsigned char *)bytes + at, size - at);
        const char *character = measured > 0 ? bytes + at : replacement;
        size_t character_size = measured > 0 ? (size_t)measured : sizeof replacement - 1;
        for (size_t i = 0; out != NULL && i < character_size; i++)
            out[written + i] = character[i];
        written += character_size;
        at += (size_t)(measured > 0 ? measured : -measured);
    }
    return written;
}

const char *drl_string_from_bytes(drl_engine *engine, const char *bytes, size_t size)
{
    size_t plain = 0;
    while (!DRL_COMPACT && plain < size && (unsigned char)bytes[plain] < 0x80)
        plain++;
    if (!DRL_COMPACT && plain == size)
        return drl_string_of(engine, bytes, size);
    char *string = drl_string_start(engine, string_repair(bytes, size, NULL));
    if (string != NULL)
        string_repair(bytes, size, string);
    return drl_string_finish(string);
}

const char *drl_string_of_ascii(drl_engine *engine, const char *text, drl_ascii_measure measure)
{
    char *string = drl_string_start(engine, measure.size);
    if (string != NULL) {
        drl_string_head *head = (drl_string_head *)drl_string_head_of(string);
        head->hash = measure.hash;
        head->header.flags |= DRL_ASCII;
        memcpy(string, text, measure.size);
    }
    return string;
}

const char *drl_string_from_c(drl_engine *engine, const char *text)
{
    if (text == NULL)
        return NULL;
    /* Most of what a host passes is short and ASCII, and then one pass tells all. */
    drl_ascii_measure measure;
    if (DRL_COMPACT || !drl_measure_ascii(text, &measure))
        return drl_string_from_bytes(engine, text, strlen(text));
    return drl_string_of_ascii(engine, text, measure);
}

bool drl_string_equals_c(const char *string, const char *text)
{
    if (string == NULL || text == NULL)
        return string == text;
    size_t size = drl_string_size(string);
    return strlen(text) == size && memcmp(string, text, size) == 0;
}
