/* Maps of any class. Hashed ones keep the order of insertion, and a TreeMap that of its keys. */
#ifndef DRL_JAVA_MAP_H
#define DRL_JAVA_MAP_H

#include "collection.h"

extern const drl_type drl_map_type, drl_sorted_map_type, drl_entry_type;
extern const drl_type drl_hash_map_type, drl_linked_hash_map_type, drl_tree_map_type;

drl_map *drl_new_hash_map(drl_engine *engine);
/* An empty one of the class or interface that a field has; NULL, with no fault, if there is none. */
drl_map *drl_new_map(drl_engine *engine, const drl_type *type);

int32_t drl_map_count(const drl_map *map);
bool drl_map_has_key(drl_engine *engine, const drl_map *map, const void *key);
/* get(), put() and remove(): each gives the value that was there. */
void *drl_map_lookup(drl_engine *engine, const drl_map *map, const void *key);
void *drl_map_store(drl_engine *engine, const drl_map *map, const void *key, const void *value);
void *drl_map_take(drl_engine *engine, const drl_map *map, const void *key);

#endif
