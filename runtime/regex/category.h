/* The general categories that patterns can name, as in Java 17. Needs no engine. */
#ifndef DRL_REGEX_CATEGORY_H
#define DRL_REGEX_CATEGORY_H

#include <stdint.h>

/* Unicode's general categories Lu, Ll, Lt, Lm with Lo, and Nd. */
enum {
    DRL_OTHER_CHARACTER,
    DRL_UPPER_LETTER,
    DRL_LOWER_LETTER,
    DRL_TITLE_LETTER,
    DRL_OTHER_LETTER,
    DRL_DECIMAL_DIGIT
};

/* No letter or digit comes after this. */
#define DRL_LAST_LETTER INT32_C(0x3ffff)

int drl_category_of(int32_t character);

#endif
