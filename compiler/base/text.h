/* A string that grows in an arena. */
#ifndef DRL2C_BASE_TEXT_H
#define DRL2C_BASE_TEXT_H

#include "base/arena.h"

/* Start one as `Text text = {.arena = arena}`. */
typedef struct Text {
    Arena *arena;
    char *bytes;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_char(Text *text, char c);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Terminated and never NULL; valid until the next addition. */
const char *text_string(const Text *text);

bool string_equals(const char *a, const char *b);
bool string_starts_with(const char *string, const char *prefix);
bool string_ends_with(const char *string, const char *suffix);
/* Bytewise, in place. */
void sort_strings(Strings strings);
bool strings_contain(Strings strings, const char *string);

#endif
