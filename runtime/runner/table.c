/* Open addressing with linear probing. */
#include "table.h"

#include "buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static size_t home_slot(const drl_table *table, const void *key)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = table->has_text_keys ? 0 : (uintptr_t)key;
    if (table->has_text_keys) {
        for (const unsigned char *at = key; *at != '\0'; at++)
            hash = hash * 131 + *at;
    }
    return (size_t)(hash * golden_ratio >> 32) & (table->capacity - 1);
}

/* The key's slot, or the free one where it belongs. */
static drl_table_slot *find_slot(const drl_table *table, const void *key)
{
    for (size_t at = home_slot(table, key);; at = (at + 1) & (table->capacity - 1)) {
        const void *found = table->slots[at].key;
        if (found == NULL || found == key || (table->has_text_keys && strcmp(found, key) == 0))
            return &table->slots[at];
    }
}

void *drl_table_get(const drl_table *table, const void *key)
{
    return table->count > 0 ? find_slot(table, key)->value : NULL;
}

static void grow_table(drl_table *table)
{
    drl_table old = *table;
    table->capacity = old.capacity > 0 ? 2 * old.capacity : 16;
    table->slots = drl_calloc(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key != NULL)
            *find_slot(table, old.slots[i].key) = old.slots[i];
    }
    free(old.slots);
}

void drl_table_put(drl_table *table, const void *key, const void *value)
{
    if (2 * table->count >= table->capacity)
        grow_table(table);
    drl_table_slot *slot = find_slot(table, key);
    table->count += slot->key == NULL;
    *slot = (drl_table_slot){key, (void *)value};
}

void drl_table_remove(drl_table *table, const void *key)
{
    drl_table_slot *slot = table->count > 0 ? find_slot(table, key) : NULL;
    if (slot == NULL || slot->key == NULL)
        return;
    *slot = (drl_table_slot){NULL, NULL};
    table->count--;

    /* Those that probed past this slot must stay findable. */
    size_t mask = table->capacity - 1;
    for (size_t at = (size_t)(slot - table->slots + 1) & mask; table->slots[at].key != NULL;
         at = (at + 1) & mask) {
        drl_table_slot moved = table->slots[at];
        table->slots[at] = (drl_table_slot){NULL, NULL};
        *find_slot(table, moved.key) = moved;
    }
}

void drl_table_free(drl_table *table)
{
    free(table->slots);
    *table = (drl_table){.has_text_keys = table->has_text_keys};
}
