/* printf's formats, made quickly. */
#ifndef DRL2C_BASE_FORMAT_H
#define DRL2C_BASE_FORMAT_H

#include <stdarg.h>
#include <stddef.h>

/* As vsnprintf(), except that the buffer holds nothing of use unless all of the text fits. */
int format_into(char *buffer, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

#endif
