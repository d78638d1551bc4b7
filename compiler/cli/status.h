/* The exit statuses, and errors that have no place in a source file. */
#ifndef DRL2C_CLI_STATUS_H
#define DRL2C_CLI_STATUS_H

#include "base/arena.h"

typedef enum Status {
    STATUS_SUCCESS,
    STATUS_FAILURE, /* an error in rules or data, or a fault */
    STATUS_USAGE,
} Status;

/* Prints "drl2c: error: ..." on standard error. */
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Complains "cannot ACTION 'PATH': " and the cause that errno holds. */
void complain_of_file(const char *action, const char *path);

#endif
