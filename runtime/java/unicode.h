/* Which code points are letters and digits, as in Java 17. Needs no engine. */
#ifndef DRL_JAVA_UNICODE_H
#define DRL_JAVA_UNICODE_H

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

int drl_unicode_kind(uint32_t code_point);

#endif
