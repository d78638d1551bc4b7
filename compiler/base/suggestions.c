/* The nearest name to a misspelt one. */
#include "base/diagnostics.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_SUGGESTION = 80
};

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many insertions, deletions, replacements and swaps turn `a` into `b`, ignoring case. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][LONGEST_SUGGESTION + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t replaced = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            row[j] = smaller(replaced, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

const char *did_you_mean(Arena *arena, const char *name, Strings candidates)
{
    size_t length = strlen(name);
    size_t too_far = length < 2 ? 1 : smaller((length + 2) / 3, 3) + 1;
    const char *nearest = NULL;
    for (size_t i = 0; i < candidates.count; i++) {
        const char *candidate = candidates.at[i];
        size_t candidate_length = strlen(candidate);
        if (candidate_length > LONGEST_SUGGESTION || length >= candidate_length + too_far ||
            candidate_length >= length + too_far || string_equals(name, candidate))
            continue;
        size_t distance = edit_distance(name, length, candidate, candidate_length);
        if (distance < too_far) {
            too_far = distance;
            nearest = candidate;
        }
    }
    return nearest ? arena_printf(arena, "; did you mean '%s'?", nearest) : "";
}
