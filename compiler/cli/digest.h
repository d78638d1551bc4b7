/* SHA-256, which names the entries of the cache. */
#ifndef DRL2C_CLI_DIGEST_H
#define DRL2C_CLI_DIGEST_H

#include "base/arena.h"

/* 64 hexadecimal digits. */
const char *sha256(Arena *arena, const char *bytes, size_t length);

#endif
