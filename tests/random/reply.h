/* Compares replies as JSON. */
#ifndef DRL2C_RANDOM_REPLY_H
#define DRL2C_RANDOM_REPLY_H

#include "base/arena.h"

/* The order of keys never counts, nor that of a live query's changes. With `is_unordered`, neither
 * does that of printed lines, rows and facts. */
bool replies_agree(const char *a, const char *b, bool is_unordered);

/* The elements of an array, or the members of an object with their keys. "" has none. */
Strings json_items(Arena *arena, const char *value);
/* "" if the object has no such member. */
const char *json_member(Arena *arena, const char *object, const char *key);
const char *json_without(Arena *arena, const char *object, const char *key);

#endif
