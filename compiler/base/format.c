/* Most names and numbers in the generated C come from a short format, for which the C library
 * spends more on setting up than on the text. So plain strings and integers are converted here. */
#include "base/format.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct Room {
    char *at, *end;
} Room;

/* Leaves a byte for the terminator. */
static bool add_bytes(Room *room, const char *bytes, size_t length)
{
    if (length >= (size_t)(room->end - room->at))
        return false;
    memcpy(room->at, bytes, length);
    room->at += length;
    return true;
}

static inline bool add_digits(Room *room, uintmax_t value, unsigned base)
{
    char digits[3 * sizeof value];
    char *end = digits + sizeof digits, *first = end;
    do {
        *--first = "0123456789abcdef"[value % base];
        value /= base;
    } while (value > 0);
    return add_bytes(room, first, (size_t)(end - first));
}

static bool add_signed(Room *room, intmax_t value)
{
    return value < 0 ? add_bytes(room, "-", 1) && add_digits(room, 0 - (uintmax_t)value, 10)
                     : add_digits(room, (uintmax_t)value, 10);
}

static bool add_string(Room *room, const char *string, int most)
{
    return string != NULL &&
           add_bytes(room, string, most < 0 ? strlen(string) : strnlen(string, (size_t)most));
}

static bool skip(const char **format, const char *conversion)
{
    const char *at = *format;
    for (; *conversion != '\0'; conversion++, at++)
        if (*at != *conversion)
            return false;
    *format = at;
    return true;
}

/* Of what follows a '%'. False if it does not fit, or is left to the library. */
static bool add_conversion(Room *room, const char **format, va_list *arguments)
{
    if (skip(format, "s"))
        return add_string(room, va_arg(*arguments, const char *), -1);
    if (skip(format, ".*s")) {
        int most = va_arg(*arguments, int);
        return add_string(room, va_arg(*arguments, const char *), most);
    }
    if (skip(format, "c"))
        return add_bytes(room, &(char){(char)va_arg(*arguments, int)}, 1);
    if (skip(format, "d"))
        return add_signed(room, va_arg(*arguments, int));
    if (skip(format, "ld"))
        return add_signed(room, va_arg(*arguments, long));
    if (skip(format, "u"))
        return add_digits(room, va_arg(*arguments, unsigned), 10);
    if (skip(format, "zu"))
        return add_digits(room, va_arg(*arguments, size_t), 10);
    return skip(format, "lx") && add_digits(room, va_arg(*arguments, unsigned long), 16);
}

static bool add_formatted(Room *room, const char *format, va_list *arguments)
{
    while (room->at < room->end) {
        char c = *room->at = *format++;
        if (c == '\0')
            return true;
        if (c != '%')
            room->at++;
        else if (!add_conversion(room, &format, arguments))
            return false;
    }
    return false;
}

int format_into(char *buffer, size_t size, const char *format, va_list arguments)
{
    Room room = {buffer, buffer + size};
    va_list tried;
    va_copy(tried, arguments);
    bool is_done = add_formatted(&room, format, &tried);
    va_end(tried);
    return is_done ? (int)(room.at - buffer) : vsnprintf(buffer, size, format, arguments);
}
