/* How a property's name is spelled in those of its getter and setter, in any alphabet. */
#ifndef DRL2C_LOWER_ACCESSOR_NAMES_H
#define DRL2C_LOWER_ACCESSOR_NAMES_H

#include "base/arena.h"

#include <stdbool.h>

bool starts_with_capital(const char *name);
/* "getName" of "get" and "name". */
const char *capitalized(Arena *arena, const char *prefix, const char *name);
/* "uRL" of "URL". */
const char *with_small_initial(Arena *arena, const char *name);
/* As java.beans does: "Name" gives "name", and "URL" stays. */
const char *decapitalized(Arena *arena, const char *name);

#endif
