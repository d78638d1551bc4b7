/* Hash maps in an arena. They cannot be iterated, so output never depends on their order. */
#ifndef DRL2C_BASE_MAP_H
#define DRL2C_BASE_MAP_H

#include "base/arena.h"

/* All zeroes is an empty map. One map takes either string keys or pointer keys, not both. */
typedef struct Map {
    struct MapSlot *slots;
    size_t count, capacity;
} Map;

/* NULL if absent. */
void *map_get(const Map *map, const char *key);
/* Replaces an earlier value. The key is not copied. */
void map_put(Arena *arena, Map *map, const char *key, const void *value);

void *map_get_pointer(const Map *map, const void *key);
void map_put_pointer(Arena *arena, Map *map, const void *key, const void *value);

#endif
