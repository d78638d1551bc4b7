/* Reading and writing UTF-8. */
#ifndef DRL2C_BASE_UNICODE_H
#define DRL2C_BASE_UNICODE_H

#include "base/text.h"

#include <stdint.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

/* The size of the well-formed character that `bytes` starts with, or 0 if there is none. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point);
void utf8_encode(Text *text, uint32_t code_point);

bool utf8_is_continuation(char byte);
size_t utf8_count_characters(const char *bytes, size_t length);

bool is_high_surrogate(uint32_t unit);
bool is_low_surrogate(uint32_t unit);
uint32_t join_surrogates(uint32_t high, uint32_t low);

#endif
