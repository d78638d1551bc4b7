/* Maps of any class. Hashed ones keep the order of insertion, and a TreeMap that of its keys. */
#ifndef DRL_JAVA_MAP_H
#define DRL_JAVA_MAP_H

#include "collection.h"

extern const drl_type drl_map_type, drl_sorted_map_type, drl_navigable_map_type,
    drl_concurrent_map_type;
extern const drl_type drl_entry_type, drl_simple_entry_type, drl_fixed_entry_type;

drl_map *drl_map_filled(drl_engine *engine, const drl_type *type, const drl_map *entries);

DRL_DECLARE_CONTAINER(hash_map, drl_map)
DRL_DECLARE_CONTAINER(linked_hash_map, drl_map)
DRL_DECLARE_CONTAINER(tree_map, drl_map)
DRL_DECLARE_CONTAINER(enum_map, drl_map)
DRL_DECLARE_CONTAINER(concurrent_hash_map, drl_map)

drl_map *drl_new_tree_map_by(drl_engine *engine, const void *comparator);
drl_map *drl_new_enum_map_for(drl_engine *engine, const void *enum_class);
/* An empty one of the class or interface that a field has; NULL, with no fault, if there is none.
 */
drl_map *drl_new_map(drl_engine *engine, const drl_type *type);

/* Those that cannot be changed */

drl_map *drl_map_of(drl_engine *engine, const drl_array *keys_and_values);
drl_map *drl_map_of_entries(drl_engine *engine, const drl_array *entries);
drl_map *drl_map_copy(drl_engine *engine, const drl_map *entries);
drl_map *drl_empty_map(drl_engine *engine);
drl_map *drl_singleton_map(drl_engine *engine, const void *key, const void *value);
drl_map *drl_read_only_map(drl_engine *engine, const drl_map *map);

int32_t drl_map_count(const drl_map *map);
bool drl_map_is_empty(const drl_map *map);
bool drl_map_has_key(drl_engine *engine, const drl_map *map, const void *key);
bool drl_map_has_value(drl_engine *engine, const drl_map *map, const void *value);
/* get(), put() and remove(): each gives the value that was there. */
void *drl_map_lookup(drl_engine *engine, const drl_map *map, const void *key);
void *drl_map_store(drl_engine *engine, const drl_map *map, const void *key, const void *value);
void *drl_map_take(drl_engine *engine, const drl_map *map, const void *key);
void *drl_map_lookup_or(drl_engine *engine, const drl_map *map, const void *key,
                        const void *otherwise);
void drl_map_store_all(drl_engine *engine, const drl_map *map, const drl_map *entries);
void drl_map_empty(drl_engine *engine, const drl_map *map);

drl_set *drl_map_keys(drl_engine *engine, const drl_map *map);
drl_collection *drl_map_values(drl_engine *engine, const drl_map *map);
drl_set *drl_map_entries(drl_engine *engine, const drl_map *map);

/* `sorted` is a TreeMap or a TreeSet. */
void *drl_sorted_lower(drl_engine *engine, const void *sorted, const void *key);
void *drl_sorted_floor(drl_engine *engine, const void *sorted, const void *key);
void *drl_sorted_ceiling(drl_engine *engine, const void *sorted, const void *key);
void *drl_sorted_higher(drl_engine *engine, const void *sorted, const void *key);
void *drl_map_first_key(drl_engine *engine, const drl_map *sorted);
void *drl_map_last_key(drl_engine *engine, const drl_map *sorted);

/* A copy of a key and its value. Setting the value also sets the map's, if it came from one. */
typedef struct drl_map_entry {
    const void *key, *value;
    const drl_map *map;
} drl_map_entry;

drl_map_entry *drl_new_map_entry(drl_engine *engine, const drl_map *map, const void *key,
                                 const void *value);
drl_map_entry *drl_new_simple_entry(drl_engine *engine, const void *key, const void *value);
drl_map_entry *drl_new_fixed_entry(drl_engine *engine, const void *key, const void *value);
drl_map_entry *drl_entry_of(drl_engine *engine, const void *key, const void *value);
void *drl_entry_set_value(drl_engine *engine, const drl_map_entry *entry, const void *value);

static inline void *drl_entry_key(const drl_map_entry *entry)
{
    return (void *)entry->key;
}

static inline void *drl_entry_value(const drl_map_entry *entry)
{
    return (void *)entry->value;
}

#endif
