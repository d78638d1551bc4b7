/* Map's methods, and the classes of maps. Inside the runtime a map is also a collection of keys. */
#include "container.h"

static const drl_collection_methods hash_map_methods = {DRL_TABLE_METHODS};
static const drl_collection_methods tree_map_methods = {DRL_TABLE_METHODS, .is_sorted = true};

const drl_type drl_hash_map_type = {
    DRL_MAP_CLASS("java.util.HashMap", &drl_table_layout, &hash_map_methods),
    .interfaces = drl_map_interfaces,
    .size = sizeof(drl_table),
};

const drl_type drl_linked_hash_map_type = {
    DRL_MAP_CLASS("java.util.LinkedHashMap", &drl_table_layout, &hash_map_methods),
    .parent = &drl_hash_map_type,
    .size = sizeof(drl_table),
};

static const drl_type *const tree_map_interfaces[] = {&drl_navigable_map_type, &drl_sorted_map_type,
                                                      &drl_map_type, &drl_serializable_type, NULL};

const drl_type drl_tree_map_type = {
    DRL_MAP_CLASS("java.util.TreeMap", &drl_table_layout, &tree_map_methods),
    .interfaces = tree_map_interfaces,
    .size = sizeof(drl_table),
};

static const drl_collection *map_as_keys(const drl_map *map)
{
    return (const drl_collection *)map;
}

drl_map *drl_new_tree_map_by(drl_engine *engine, const void *comparator)
{
    return drl_new_sorted_table(engine, &drl_tree_map_type, comparator);
}

drl_map *drl_map_filled(drl_engine *engine, const drl_type *type, const drl_map *entries)
{
    drl_map *map = drl_new_container_like(engine, type, entries);
    if (map != NULL)
        drl_map_store_all(engine, map, entries);
    return drl_faulted(engine) ? NULL : map;
}

int32_t drl_map_count(const drl_map *map)
{
    return drl_store_of(map)->size;
}

bool drl_map_is_empty(const drl_map *map)
{
    return drl_map_count(map) == 0;
}

bool drl_map_has_key(drl_engine *engine, const drl_map *map, const void *key)
{
    return drl_table_find(engine, map, key) >= 0;
}

bool drl_map_has_value(drl_engine *engine, const drl_map *map, const void *value)
{
    for (drl_cursor each = drl_each(map); drl_next(engine, &each);) {
        if (drl_equals(engine, value, drl_cursor_map_value(&each)))
            return true;
    }
    return false;
}

int32_t drl_find_entry(drl_engine *engine, const drl_map *map, const void *key, const void *value)
{
    int32_t position = drl_table_find(engine, map, key);
    const drl_table *table = drl_table_of(map);
    uint32_t version = table->base.version;
    bool is_there = position >= 0 && drl_equals(engine, value, table->entries[position].value);
    return is_there && drl_is_unchanged(engine, map, version) ? position : -1;
}

void *drl_map_lookup_or(drl_engine *engine, const drl_map *map, const void *key,
                        const void *otherwise)
{
    int32_t position = drl_table_find(engine, map, key);
    return (void *)(position >= 0 ? drl_table_of(map)->entries[position].value : otherwise);
}

void *drl_map_lookup(drl_engine *engine, const drl_map *map, const void *key)
{
    return drl_map_lookup_or(engine, map, key, NULL);
}

void *drl_map_store(drl_engine *engine, const drl_map *map, const void *key, const void *value)
{
    if (!drl_is_supported(engine, drl_methods_of(map)->erase != NULL))
        return NULL;
    if (drl_methods_of(map)->refuses_null && !drl_require(engine, value))
        return NULL;
    drl_table *table = (drl_table *)map;
    int32_t position = drl_table_place(engine, table, key);
    if (position < 0)
        return NULL;
    const void *old = table->entries[position].value;
    drl_store_reference(engine, table, &table->entries[position].value, value);
    return (void *)old;
}

void drl_map_store_all(drl_engine *engine, const drl_map *map, const drl_map *entries)
{
    for (drl_cursor each = drl_each(entries); drl_next(engine, &each);)
        drl_map_store(engine, map, each.value, drl_cursor_map_value(&each));
}

void *drl_map_take(drl_engine *engine, const drl_map *map, const void *key)
{
    if (!drl_is_supported(engine, !drl_methods_of(map)->is_read_only))
        return NULL;
    int32_t position = drl_table_find(engine, map, key);
    if (position < 0)
        return NULL;
    const void *old = drl_table_of(map)->entries[position].value;
    drl_erase(engine, map, position);
    return (void *)old;
}

void drl_map_empty(drl_engine *engine, const drl_map *map)
{
    drl_collection_clear(engine, map_as_keys(map));
}

void *drl_map_first_key(drl_engine *engine, const drl_map *sorted)
{
    return drl_collection_first(engine, map_as_keys(sorted));
}

void *drl_map_last_key(drl_engine *engine, const drl_map *sorted)
{
    return drl_collection_last(engine, map_as_keys(sorted));
}
