/* Reads a specifier of Java's formats, such as %-8.2f. The compiler uses this too. */
#ifndef DRL_FORMAT_SPECIFIER_H
#define DRL_FORMAT_SPECIFIER_H

#include <stdbool.h>
#include <stdint.h>

/* In the order of "-#+ 0,(<". */
enum {
    DRL_FLAG_LEFT = 1,
    DRL_FLAG_ALTERNATE = 2,
    DRL_FLAG_PLUS = 4,
    DRL_FLAG_SPACE = 8,
    DRL_FLAG_ZEROS = 16,
    DRL_FLAG_GROUPS = 32,
    DRL_FLAG_PARENTHESES = 64,
    DRL_FLAG_PREVIOUS = 128
};

typedef struct drl_specifier {
    int32_t index, width, precision; /* -1 where there is none */
    unsigned flags;
    char conversion; /* in lower case */
    bool is_upper;
} drl_specifier;

typedef enum drl_specifier_status {
    DRL_SPECIFIER_OK,
    DRL_SPECIFIER_WRONG,
    DRL_SPECIFIER_UNSUPPORTED /* %t and %a */
} drl_specifier_status;

/* `*at` is just past the "%" in terminated text, and is moved past the specifier. */
drl_specifier_status drl_scan_specifier(const char **at, drl_specifier *specifier);

#endif
