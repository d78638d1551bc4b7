/* Comparing replies, as docs/testing.md defines it. */
#ifndef DRL2C_TESTS_REPLIES_H
#define DRL2C_TESTS_REPLIES_H

#include "base/arena.h"

/* The lines that are not blank. */
Strings lines_of(Arena *arena, const char *text);

/* `unordered` names the parts that compare as multisets. False if either is not a JSON object. */
bool reply_matches(Arena *arena, const char *expected, const char *actual, Strings unordered);
bool reply_is_error(const char *reply);

#endif
