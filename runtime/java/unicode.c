/* Looks a code point up in a sorted table of runs. An entry is the run's first code point, shifted
 * left by three, and its kind; two more kinds stand for upper and lower case in turns. */
#include "unicode.h"

#include "unicode_runs.h"

enum {
    UNICODE_UPPER_IF_EVEN = 6,
    UNICODE_UPPER_IF_ODD = 7
};

int drl_unicode_kind(uint32_t code_point)
{
    unsigned low = 0;
    unsigned high = sizeof unicode_runs / sizeof unicode_runs[0];
    while (high - low > 1) {
        const unsigned middle = (low + high) / 2;
        if (unicode_runs[middle] >> 3 <= code_point)
            low = middle;
        else
            high = middle;
    }
    const uint32_t kind = unicode_runs[low] & 7;
    if (kind < UNICODE_UPPER_IF_EVEN)
        return (int)kind;
    return (code_point % 2 != 0) == (kind == UNICODE_UPPER_IF_ODD) ? DRL_UPPER_LETTER
                                                                   : DRL_LOWER_LETTER;
}
