/* Growing strings, and tests on plain ones. */
#include "base/text.h"

#include "base/format.h"

#include <stdlib.h>
#include <string.h>

static void enlarge(Text *text, size_t needed)
{
    size_t capacity = needed < 16 ? 32 : needed * 2;
    text->bytes = arena_enlarge(text->arena, text->bytes, text->capacity, capacity);
    text->capacity = capacity;
}

/* Makes room for `extra` bytes and a terminator. */
static inline void reserve(Text *text, size_t extra)
{
    size_t needed = text->length + extra + 1;
    if (needed > text->capacity)
        enlarge(text, needed);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    reserve(text, length);
    if (length)
        memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add_char(Text *text, char c)
{
    reserve(text, 1);
    char *end = text->bytes + text->length++;
    end[0] = c;
    end[1] = '\0';
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char brief[256];
    int length = format_into(brief, sizeof brief, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    bool fits = length >= 0 && (size_t)length < sizeof brief;
    text_add(text, fits ? brief : arena_vprintf(text->arena, format, arguments));
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->length ? text->bytes : "";
}

bool string_equals(const char *a, const char *b)
{
    return a == b || (a && b && a[0] == b[0] && strcmp(a, b) == 0);
}

bool string_starts_with(const char *string, const char *prefix)
{
    while (*prefix != '\0' && *prefix == *string) {
        prefix++;
        string++;
    }
    return *prefix == '\0';
}

bool string_ends_with(const char *string, const char *suffix)
{
    size_t length = strlen(string);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(string + length - suffix_length, suffix) == 0;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sort_strings(Strings strings)
{
    if (strings.count > 0)
        qsort(strings.at, strings.count, sizeof *strings.at, compare_strings);
}

bool strings_contain(Strings strings, const char *string)
{
    for (size_t i = 0; i < strings.count; i++) {
        if (string_equals(strings.at[i], string))
            return true;
    }
    return false;
}
