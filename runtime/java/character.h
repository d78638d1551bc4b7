/* java.lang.Character: the kinds and cases of code points, as Java 17 has them. */
#ifndef DRL_JAVA_CHARACTER_H
#define DRL_JAVA_CHARACTER_H

#include "../include/drl2c.h"

bool drl_is_digit_char(int32_t character);
bool drl_is_letter_char(int32_t character);
bool drl_is_letter_or_digit_char(int32_t character);
bool drl_is_upper_char(int32_t character);
bool drl_is_lower_char(int32_t character);
bool drl_is_whitespace_char(int32_t character);
/* -1 if it is not a digit in that radix. */
int32_t drl_char_digit(int32_t character, int32_t radix);

int32_t drl_code_point_to_upper(int32_t character);
int32_t drl_code_point_to_lower(int32_t character);
uint16_t drl_char_to_upper(uint16_t character);
uint16_t drl_char_to_lower(uint16_t character);
/* The up to three units of an upper case that is longer, such as that of sharp s; otherwise NULL.
 */
const uint16_t *drl_long_upper_case(int32_t character);

#endif
