/* The nearest name by edit distance, where case is free and swapping two letters is one edit. */
#include "suggest.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_EDITS = 3
};

static bool same_letter(char a, char b)
{
    return a != '\0' && tolower((unsigned char)a) == tolower((unsigned char)b);
}

static bool is_within_edits(const char *a, const char *b, size_t edits)
{
    for (; same_letter(*a, *b); a++)
        b++;
    if (*a == '\0' || *b == '\0')
        return strlen(a) + strlen(b) <= edits;
    if (edits == 0)
        return false;
    bool are_swapped = same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return (are_swapped && is_within_edits(a + 2, b + 2, edits - 1)) ||
           is_within_edits(a + 1, b + 1, edits - 1) || is_within_edits(a + 1, b, edits - 1) ||
           is_within_edits(a, b + 1, edits - 1);
}

void drl_suggestion_offer(drl_suggestion *suggestion, const char *candidate)
{
    size_t allowed = (strlen(suggestion->wanted) + 1) / 3;
    for (size_t edits = 0; edits <= allowed && edits <= MOST_EDITS; edits++) {
        if (suggestion->nearest != NULL && edits >= suggestion->distance)
            return;
        if (is_within_edits(suggestion->wanted, candidate, edits)) {
            suggestion->nearest = candidate;
            suggestion->distance = edits;
        }
    }
}

void drl_suggestion_add(const drl_suggestion *suggestion, drl_buffer *out)
{
    if (suggestion->nearest != NULL)
        drl_buffer_printf(out, "; did you mean '%s'?", suggestion->nearest);
}
