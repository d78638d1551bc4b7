/* Hash tables for the runner. All zeroes is an empty one, keyed by pointers. */
#ifndef DRL_RUNNER_TABLE_H
#define DRL_RUNNER_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct drl_table_slot {
    const void *key; /* NULL if the slot is free */
    void *value;
    uint64_t hash;
} drl_table_slot;

typedef struct drl_table {
    drl_table_slot *slots;
    size_t count, capacity;
    bool has_text_keys; /* C strings, which are not copied */
} drl_table;

/* Both give NULL if it is absent. */
drl_table_slot *drl_table_slot_of(const drl_table *table, const void *key);
void *drl_table_get(const drl_table *table, const void *key);
/* Replaces an earlier key and its value. */
void drl_table_put(drl_table *table, const void *key, const void *value);
/* The key's slot, which lasts until the next change. If that is new, its value is NULL, and its key
 * may be replaced by an equal one. */
drl_table_slot *drl_table_enter(drl_table *table, const void *key);
/* Makes room for that many more keys. */
void drl_table_reserve(drl_table *table, size_t more);
void drl_table_remove(drl_table *table, const void *key);
void drl_table_free(drl_table *table);

#endif
