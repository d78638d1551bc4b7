/* Hash maps with open addressing, never more than three quarters full. The slots are small and lead
 * to entries, which follow them in the order added. So a search for what is absent reads little
 * memory, and keys that were added together are found together. */
#include "base/map.h"

#include <stdint.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 4
};

typedef struct MapSlot {
    uint32_t hash;
    uint32_t entry; /* from 1; 0 if the slot is unused */
} MapSlot;

typedef struct Entry {
    const void *key;
    const void *value;
} Entry;

typedef struct Key {
    const void *pointer;
    uint32_t hash;
    bool is_string;
} Key;

/* Fibonacci hashing, whose high bits depend on all of the word. */
static uint64_t mix(uint64_t word)
{
    return word * UINT64_C(0x9E3779B97F4A7C15);
}

static Key string_key(const char *string)
{
    size_t length = strlen(string);
    uint64_t hash = length, word = 0;
    if (length < sizeof word) {
        for (size_t i = 0; i < length; i++)
            word = word << 8 | (unsigned char)string[i];
    } else {
        for (size_t at = 0; at + sizeof word < length; at += sizeof word) {
            memcpy(&word, string + at, sizeof word);
            hash = mix(hash ^ word);
            hash ^= hash >> 32;
        }
        memcpy(&word, string + length - sizeof word, sizeof word);
    }
    hash = mix(hash ^ word);
    return (Key){string, (uint32_t)(mix(hash ^ hash >> 32) >> 32), true};
}

static Key pointer_key(const void *pointer)
{
    return (Key){pointer, (uint32_t)(mix((uintptr_t)pointer) >> 32), false};
}

static size_t most_entries(size_t capacity)
{
    return capacity / 4 * 3;
}

static size_t size_for(size_t capacity)
{
    return capacity * sizeof(MapSlot) + most_entries(capacity) * sizeof(Entry);
}

static Entry *entries_of(const Map *map)
{
    return (Entry *)(map->slots + map->capacity);
}

static inline bool holds(const Map *map, MapSlot slot, Key key)
{
    if (slot.hash != key.hash)
        return false;
    const void *held = entries_of(map)[slot.entry - 1].key;
    return held == key.pointer || (key.is_string && strcmp(held, key.pointer) == 0);
}

/* The key's slot, or the unused one where it belongs. */
static inline MapSlot *find_slot(const Map *map, Key key)
{
    size_t mask = map->capacity - 1;
    size_t i = key.hash & mask;
    while (map->slots[i].entry != 0 && !holds(map, map->slots[i], key))
        i = (i + 1) & mask;
    return &map->slots[i];
}

static void grow(Arena *arena, Map *map)
{
    Map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->slots = arena_alloc(arena, size_for(map->capacity));
    if (old.capacity == 0)
        return;
    memcpy(entries_of(map), entries_of(&old), old.count * sizeof(Entry));
    size_t mask = map->capacity - 1;
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].entry == 0)
            continue;
        size_t place = old.slots[i].hash & mask;
        while (map->slots[place].entry != 0)
            place = (place + 1) & mask;
        map->slots[place] = old.slots[i];
    }
    arena_release(old.slots, size_for(old.capacity));
}

static inline void *get(const Map *map, Key key)
{
    uint32_t entry = map->capacity ? find_slot(map, key)->entry : 0;
    return entry != 0 ? (void *)entries_of(map)[entry - 1].value : NULL;
}

static inline void put(Arena *arena, Map *map, Key key, const void *value)
{
    if (map->count == most_entries(map->capacity))
        grow(arena, map);
    MapSlot *slot = find_slot(map, key);
    if (slot->entry == 0)
        *slot = (MapSlot){key.hash, (uint32_t)++map->count};
    entries_of(map)[slot->entry - 1] = (Entry){key.pointer, value};
}

void *map_get(const Map *map, const char *key)
{
    return map->count > 0 ? get(map, string_key(key)) : NULL;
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
