/* The per-user cache of `run`: a private folder whose entries are named by digests of what they
 * were built from. An entry appears by one rename, so runs may share the cache at once. */
#ifndef DRL2C_CLI_CACHE_H
#define DRL2C_CLI_CACHE_H

#include "base/arena.h"

#include <stdint.h>

/* The cache's folder, made if need be. NULL after setting `problem`. */
const char *cache_open(Arena *arena, const char **problem);

/* The path of the entry with that key, whether or not it exists. */
const char *cache_entry(Arena *arena, const char *cache, const char *key);
/* Whether the entry exists. If so, it now counts as recently used. */
bool cache_use(const char *entry);

/* A new folder to build in, which is this process's until it ends or executes another program.
 * Removes those that killed runs have left. NULL after complaining. */
const char *cache_scratch(Arena *arena, const char *cache);

/* Notes that entries of that many bytes were added, and says whether enough have been for a trim,
 * which looks at every entry. */
bool cache_has_grown(Arena *arena, const char *cache, uintmax_t size);

/* Removes the least recently used entries until `limit` bytes are left, but for those so recent
 * that another run may be using them. */
void cache_trim(Arena *arena, const char *cache, uintmax_t limit);

#endif
