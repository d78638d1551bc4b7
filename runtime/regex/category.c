/* Works a general category out from what java.lang.Character knows. */
#include "category.h"

#include "../java/character.h"

/* Raised and modifier letters, which are lower case to isLowerCase() but not in the category. */
static bool category_is_raised(int32_t character)
{
    static const uint16_t ranges[][2] = {
        {0x00aa, 0x00aa}, {0x00ba, 0x00ba}, {0x02b0, 0x02e4}, {0x037a, 0x037a}, {0x1d2c, 0x1d6a},
        {0x1d78, 0x1d78}, {0x1d9b, 0x1dbf}, {0x2071, 0x209c}, {0x2c7c, 0x2c7d}, {0xa69c, 0xa69d},
        {0xa770, 0xa770}, {0xa7f8, 0xa7f9}, {0xab5c, 0xab5f}};
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

int drl_category_of(int32_t character)
{
    if (!drl_is_letter_char(character))
        return drl_is_digit_char(character) ? DRL_DECIMAL_DIGIT : DRL_OTHER_CHARACTER;
    if (drl_is_upper_char(character))
        return DRL_UPPER_LETTER;
    if (drl_is_lower_char(character))
        return category_is_raised(character) ? DRL_OTHER_LETTER : DRL_LOWER_LETTER;
    return drl_code_point_to_lower(character) != character ? DRL_TITLE_LETTER : DRL_OTHER_LETTER;
}
