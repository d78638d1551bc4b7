/* Open addressing with linear probing. */
#include "table.h"

#include "buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A text of up to nine ASCII bytes is its hash, as a number of base 131. That is below this, and
 * any other's is not. So a search seldom has to fetch the text of a key. */
#define LEAST_INEXACT_HASH (UINT64_C(3) << 62)

static inline uint64_t hash_of_key(const drl_table *table, const void *key)
{
    if (!table->has_text_keys)
        return (uintptr_t)key;
    const unsigned char *start = key, *at = start;
    uint64_t hash = 0;
    unsigned bits = 0;
    for (; *at != '\0'; at++) {
        hash = hash * 131 + *at;
        bits |= *at;
    }
    return at - start <= 9 && bits < 0x80 ? hash : hash | LEAST_INEXACT_HASH;
}

/* The key's slot, or the free one where it belongs. */
static inline drl_table_slot *find_slot(const drl_table *table, const void *key, uint64_t hash)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15), mixed = hash * golden_ratio;
    bool is_exact = !table->has_text_keys || hash < LEAST_INEXACT_HASH;
    for (size_t at = (size_t)((mixed ^ mixed >> 32) * golden_ratio >> 32);; at++) {
        drl_table_slot *slot = &table->slots[at & (table->capacity - 1)];
        if (slot->key == NULL || (slot->hash == hash && (is_exact || strcmp(slot->key, key) == 0)))
            return slot;
    }
}

drl_table_slot *drl_table_slot_of(const drl_table *table, const void *key)
{
    drl_table_slot *slot = table->count > 0 ? find_slot(table, key, hash_of_key(table, key)) : NULL;
    return slot != NULL && slot->key != NULL ? slot : NULL;
}

void *drl_table_get(const drl_table *table, const void *key)
{
    const drl_table_slot *slot = drl_table_slot_of(table, key);
    return slot != NULL ? slot->value : NULL;
}

void drl_table_reserve(drl_table *table, size_t more)
{
    drl_table old = *table;
    while (3 * (table->count + more) > 2 * table->capacity)
        table->capacity = table->capacity > 0 ? 2 * table->capacity : 8;
    if (table->capacity == old.capacity)
        return;
    table->slots = drl_calloc(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key != NULL)
            *find_slot(table, old.slots[i].key, old.slots[i].hash) = old.slots[i];
    }
    free(old.slots);
}

drl_table_slot *drl_table_enter(drl_table *table, const void *key)
{
    if (3 * (table->count + 1) > 2 * table->capacity)
        drl_table_reserve(table, 1);
    uint64_t hash = hash_of_key(table, key);
    drl_table_slot *slot = find_slot(table, key, hash);
    if (slot->key == NULL) {
        *slot = (drl_table_slot){key, NULL, hash};
        table->count++;
    }
    return slot;
}

void drl_table_put(drl_table *table, const void *key, const void *value)
{
    drl_table_slot *slot = drl_table_enter(table, key);
    slot->key = key;
    slot->value = (void *)value;
}

void drl_table_remove(drl_table *table, const void *key)
{
    drl_table_slot *slot = drl_table_slot_of(table, key);
    if (slot == NULL)
        return;
    *slot = (drl_table_slot){NULL, NULL, 0};
    table->count--;

    /* Those that probed past this slot must stay findable. */
    size_t mask = table->capacity - 1;
    for (size_t at = (size_t)(slot - table->slots + 1) & mask; table->slots[at].key != NULL;
         at = (at + 1) & mask) {
        drl_table_slot moved = table->slots[at];
        table->slots[at] = (drl_table_slot){NULL, NULL, 0};
        *find_slot(table, moved.key, moved.hash) = moved;
    }
}

void drl_table_free(drl_table *table)
{
    if (table->slots == NULL)
        return;
    free(table->slots);
    *table = (drl_table){.has_text_keys = table->has_text_keys};
}
