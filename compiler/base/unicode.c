/* Reading and writing UTF-8. */
#include "base/unicode.h"

#include <string.h>

static size_t encoded_size(uint32_t code_point)
{
    if (code_point < 0x80)
        return 1;
    if (code_point < 0x800)
        return 2;
    return code_point < 0x10000 ? 3 : 4;
}

static size_t announced_size(unsigned char lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xC0 || lead >= 0xF8)
        return 0;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point)
{
    size_t size = length ? announced_size((unsigned char)bytes[0]) : 0;
    if (size == 0 || size > length)
        return 0;
    uint32_t value = (unsigned char)bytes[0];
    if (size > 1)
        value &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (!utf8_is_continuation(bytes[i]))
            return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    if (encoded_size(value) != size || value > 0x10FFFF || is_high_surrogate(value) ||
        is_low_surrogate(value))
        return 0;
    *code_point = value;
    return size;
}

void utf8_encode(Text *text, uint32_t code_point)
{
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t rest = encoded_size(code_point) - 1;
    text_add_char(text, (char)(leads[rest] | code_point >> (6 * rest)));
    while (rest--)
        text_add_char(text, (char)(0x80 | (code_point >> (6 * rest) & 0x3F)));
}

bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t utf8_count_characters(const char *bytes, size_t length)
{
    size_t count = 0;
    for (uint64_t eight; length - count >= sizeof eight; count += sizeof eight) {
        memcpy(&eight, bytes + count, sizeof eight);
        if (eight & UINT64_C(0x8080808080808080))
            break; /* not all ASCII */
    }
    for (size_t i = count; i < length; i++)
        count += !utf8_is_continuation(bytes[i]);
    return count;
}

bool is_high_surrogate(uint32_t unit)
{
    return unit >= 0xD800 && unit < 0xDC00;
}

bool is_low_surrogate(uint32_t unit)
{
    return unit >= 0xDC00 && unit < 0xE000;
}

uint32_t join_surrogates(uint32_t high, uint32_t low)
{
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}
