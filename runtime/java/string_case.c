/* Upper and lower case of strings, as in the root locale. */
#include "character.h"
#include "string_methods.h"
#include "text.h"

#define CASE_DOTTED_I 0x130
#define CASE_DOT_ABOVE 0x307
#define CASE_SIGMA 0x3a3
#define CASE_FINAL_SIGMA 0x3c2

static int32_t case_next(drl_units *units)
{
    return units->at != units->end ? (int32_t)drl_next_code_point(&units->at) : -1;
}

static bool case_is_cased(int32_t character)
{
    return drl_is_lower_char(character) || drl_is_upper_char(character);
}

const char *drl_string_to_lower(drl_engine *engine, const char *string)
{
    drl_units units = drl_units_of(string);
    drl_text text;
    drl_text_begin(engine, &text);
    for (int32_t before = -1, character; (character = case_next(&units)) >= 0; before = character) {
        drl_units rest = units;
        bool ends_word =
            character == CASE_SIGMA && case_is_cased(before) && !case_is_cased(case_next(&rest));
        drl_text_add_code_point(&text, ends_word ? CASE_FINAL_SIGMA
                                                 : (uint32_t)drl_code_point_to_lower(character));
        if (character == CASE_DOTTED_I)
            drl_text_add_code_point(&text, CASE_DOT_ABOVE);
    }
    return drl_text_end(&text);
}

const char *drl_string_to_upper(drl_engine *engine, const char *string)
{
    drl_units units = drl_units_of(string);
    drl_text text;
    drl_text_begin(engine, &text);
    for (int32_t character; (character = case_next(&units)) >= 0;) {
        const uint16_t *longer = drl_long_upper_case(character);
        if (longer == NULL)
            drl_text_add_code_point(&text, (uint32_t)drl_code_point_to_upper(character));
        for (size_t i = 0; longer != NULL && i < 3 && longer[i] != 0; i++)
            drl_text_add_code_point(&text, longer[i]);
    }
    return drl_text_end(&text);
}

static int32_t case_fold(int32_t character)
{
    return drl_code_point_to_lower(drl_code_point_to_upper(character));
}

static int32_t case_order(const char *left, const char *right)
{
    drl_units lefts = drl_units_of(left);
    drl_units rights = drl_units_of(right);
    while (lefts.at != lefts.end && rights.at != rights.end) {
        int32_t first = case_fold(case_next(&lefts));
        int32_t second = case_fold(case_next(&rights));
        if (first != second)
            return first - second;
    }
    return drl_string_length(left) - drl_string_length(right);
}

bool drl_string_equals_ignoring_case(const char *string, const char *other)
{
    return other != NULL && case_order(string, other) == 0;
}

int32_t drl_string_compare_ignoring_case(drl_engine *engine, const char *string, const char *other)
{
    return drl_require(engine, other) ? case_order(string, other) : 0;
}
