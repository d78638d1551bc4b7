/* The per-user cache of `run`: a private folder whose entries are named by digests of what they
 * were built from. An entry appears by one rename, so runs may share the cache at once. */
#ifndef DRL2C_CLI_CACHE_H
#define DRL2C_CLI_CACHE_H

#include "base/arena.h"

#include <stdint.h>

/* The cache's folder, made if need be. NULL after complaining. */
const char *cache_open(Arena *arena);

/* The path of the entry with that key, whether or not it exists. */
const char *cache_entry(Arena *arena, const char *cache, const char *key);
/* Whether the entry exists. If so, it now counts as recently used. */
bool cache_use(const char *entry);

/* A new, empty folder to build in. NULL after complaining. */
const char *cache_scratch(Arena *arena, const char *cache);

/* Removes the least recently used entries until `limit` bytes are left, but for those so recent
 * that another run may be using them. */
void cache_trim(Arena *arena, const char *cache, uintmax_t limit);

#endif
