/* The kinds and cases of code points. ASCII needs no search. */
#include "character.h"
#include "unicode_tables.h"

static int32_t character_run_start(const uint32_t *run)
{
    return (int32_t)(*run >> 11);
}

/* NULL if it is in none. */
static const uint32_t *character_find(const drl_runs *runs, int32_t character)
{
    size_t low = 0;
    size_t high = runs->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (character_run_start(&runs->at[middle]) <= character)
            low = middle;
        else
            high = middle;
    }
    const uint32_t *run = &runs->at[low];
    uint32_t distance = (uint32_t)character - (uint32_t)character_run_start(run);
    return distance <= (*run >> 1 & 0x3ff) && (distance & *run & 1) == 0 ? run : NULL;
}

static bool character_is_between(int32_t character, int32_t first, int32_t last)
{
    return character >= first && character <= last;
}

bool drl_is_digit_char(int32_t character)
{
    return drl_char_digit(character, 10) >= 0;
}

bool drl_is_upper_char(int32_t character)
{
    return character < 0x80 ? character_is_between(character, 'A', 'Z')
                            : character_find(&drl_upper_runs, character) != NULL;
}

bool drl_is_lower_char(int32_t character)
{
    return character < 0x80 ? character_is_between(character, 'a', 'z')
                            : character_find(&drl_lower_runs, character) != NULL;
}

bool drl_is_letter_char(int32_t character)
{
    return character < 0x80 ? character_is_between(character | 0x20, 'a', 'z')
                            : character_find(&drl_letter_runs, character) != NULL;
}

bool drl_is_letter_or_digit_char(int32_t character)
{
    return drl_is_letter_char(character) || drl_is_digit_char(character);
}

/* Spaces that do not break a line are left out. */
bool drl_is_whitespace_char(int32_t character)
{
    return character_is_between(character, '\t', '\r') ||
           character_is_between(character, 0x1c, ' ') ||
           (character_is_between(character, 0x2000, 0x200a) && character != 0x2007) ||
           character == 0x1680 || character == 0x2028 || character == 0x2029 ||
           character == 0x205f || character == 0x3000;
}

int32_t drl_char_digit(int32_t character, int32_t radix)
{
    int32_t digit = -1;
    if (character_is_between(character, 0xff21, 0xff5a)) /* full-width letters */
        character -= 0xff21 - 'A';
    if (character_is_between(character, '0', '9')) {
        digit = character - '0';
    } else if (character_is_between(character | 0x20, 'a', 'z')) {
        digit = (character | 0x20) - 'a' + 10;
    } else {
        const uint32_t *run = character_find(&drl_digit_runs, character);
        if (run != NULL)
            digit = (character - character_run_start(run)) % 10;
    }
    return digit < radix && character_is_between(radix, 2, 36) ? digit : -1;
}

static int32_t character_shift(const drl_runs *runs, int32_t character)
{
    const uint32_t *run = character_find(runs, character);
    return run != NULL ? character + runs->shifts[run - runs->at] : character;
}

int32_t drl_code_point_to_upper(int32_t character)
{
    if (character < 0x80)
        return character_is_between(character, 'a', 'z') ? character - 0x20 : character;
    return character_shift(&drl_to_upper_runs, character);
}

int32_t drl_code_point_to_lower(int32_t character)
{
    if (character < 0x80)
        return character_is_between(character, 'A', 'Z') ? character + 0x20 : character;
    return character_shift(&drl_to_lower_runs, character);
}

uint16_t drl_char_to_upper(uint16_t character)
{
    return (uint16_t)drl_code_point_to_upper(character);
}

uint16_t drl_char_to_lower(uint16_t character)
{
    return (uint16_t)drl_code_point_to_lower(character);
}

const uint16_t *drl_long_upper_case(int32_t character)
{
    for (size_t i = 0; drl_long_upper_cases[i][0] != 0 && drl_long_upper_cases[i][0] <= character;
         i++) {
        if (drl_long_upper_cases[i][0] == character)
            return &drl_long_upper_cases[i][1];
    }
    return NULL;
}
