/* Errors that have no place in a source file. */
#include "cli/status.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("drl2c: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void complain_of_file(const char *action, const char *path)
{
    complain("cannot %s '%s': %s", action, path, strerror(errno));
}
