/* Matches a string against the table that the compiler made of a literal pattern. */
#include "../core/string_object.h"
#include "pattern.h"
#include "regex.h"

static unsigned table_wide_class(const uint8_t *runs, size_t count, int32_t character)
{
    while (count > 1) {
        const uint8_t *middle = runs + count / 2 * DRL_TABLE_RUN_SIZE;
        if (((int32_t)middle[0] << 16 | (int32_t)middle[1] << 8 | middle[2]) <= character) {
            runs = middle;
            count -= count / 2;
        } else {
            count /= 2;
        }
    }
    return runs[3];
}

bool drl_matches_table(const char *string, const void *table)
{
    const uint8_t *bytes = table;
    const size_t state_size = bytes[0] + 1U;
    const size_t run_count = (size_t)bytes[1] << 8 | bytes[2];
    const uint8_t *runs = bytes + DRL_TABLE_RUNS_AT;
    const uint8_t *states = runs + run_count * DRL_TABLE_RUN_SIZE;
    size_t state = 1;
    for (const char *end = string + drl_string_size(string); string < end && state != 0;) {
        const int32_t character = drl_pattern_read(&string);
        const unsigned kind = character < 128 ? bytes[DRL_TABLE_ASCII_AT + character]
                                              : table_wide_class(runs, run_count, character);
        state = states[state * state_size + 1 + kind];
    }
    return states[state * state_size] != 0;
}
