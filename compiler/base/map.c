/* Hash maps with open addressing, never more than three quarters full. */
#include "base/map.h"

#include <stdint.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 4
};

typedef struct MapSlot {
    const void *key;
    const void *value;
    uint32_t hash;
    bool is_used;
} MapSlot;

typedef struct Key {
    const void *pointer;
    uint32_t hash;
    bool is_string;
} Key;

/* FNV-1a. */
static Key string_key(const char *string)
{
    uint32_t hash = 2166136261U;
    for (const char *c = string; *c; c++)
        hash = (hash ^ (unsigned char)*c) * 16777619U;
    return (Key){string, hash, true};
}

/* Fibonacci hashing, since the low bits of an address say little. */
static Key pointer_key(const void *pointer)
{
    uint64_t mixed = (uint64_t)(uintptr_t)pointer * 0x9E3779B97F4A7C15U;
    return (Key){pointer, (uint32_t)(mixed >> 32), false};
}

static bool holds(const MapSlot *slot, Key key)
{
    if (slot->hash != key.hash)
        return false;
    return slot->key == key.pointer || (key.is_string && strcmp(slot->key, key.pointer) == 0);
}

/* The key's slot, or the unused one where it belongs. */
static MapSlot *find_slot(const Map *map, Key key)
{
    size_t mask = map->capacity - 1;
    size_t i = key.hash & mask;
    while (map->slots[i].is_used && !holds(&map->slots[i], key))
        i = (i + 1) & mask;
    return &map->slots[i];
}

static void grow(Arena *arena, Map *map)
{
    Map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->slots = NEW_ARRAY(arena, MapSlot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        MapSlot slot = old.slots[i];
        if (slot.is_used)
            *find_slot(map, (Key){slot.key, slot.hash, false}) = slot;
    }
    arena_release(old.slots, old.capacity * sizeof *old.slots);
}

static void *get(const Map *map, Key key)
{
    return map->capacity ? (void *)find_slot(map, key)->value : NULL;
}

static void put(Arena *arena, Map *map, Key key, const void *value)
{
    if (map->count * 4 >= map->capacity * 3)
        grow(arena, map);
    MapSlot *slot = find_slot(map, key);
    if (!slot->is_used)
        map->count++;
    *slot = (MapSlot){key.pointer, value, key.hash, true};
}

void *map_get(const Map *map, const char *key)
{
    return get(map, string_key(key));
}

void map_put(Arena *arena, Map *map, const char *key, const void *value)
{
    put(arena, map, string_key(key), value);
}

void *map_get_pointer(const Map *map, const void *key)
{
    return get(map, pointer_key(key));
}

void map_put_pointer(Arena *arena, Map *map, const void *key, const void *value)
{
    put(arena, map, pointer_key(key), value);
}
