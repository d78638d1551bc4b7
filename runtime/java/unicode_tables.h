/* What character.c looks up. tests/library/UnicodeTables.java writes the tables. */
#ifndef DRL_JAVA_UNICODE_TABLES_H
#define DRL_JAVA_UNICODE_TABLES_H

#include "../include/drl2c.h"

/* Runs of code points, in order. Each is its first code point << 11, the distance to its last << 1,
 * and 1 if only every second one belongs to it. */
typedef struct drl_runs {
    const uint32_t *at;
    const int32_t *shifts; /* of a case mapping: what each run adds */
    size_t count;
} drl_runs;

/* A run of digits starts at a zero. */
extern const drl_runs drl_digit_runs, drl_letter_runs, drl_upper_runs, drl_lower_runs;
extern const drl_runs drl_to_upper_runs, drl_to_lower_runs;

/* A character, then its upper case, padded with zeros. The last row is all zeros. */
extern const uint16_t drl_long_upper_cases[][4];

#endif
