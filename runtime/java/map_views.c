/* keySet(), values() and entrySet(). */
#include "container.h"

static const drl_map *map_of_view(const void *self)
{
    return ((const drl_view *)self)->backing;
}

static void map_view_erase(drl_engine *engine, void *self, int32_t position)
{
    drl_erase(engine, map_of_view(self), position);
}

static void *map_value_at(drl_engine *engine, const void *self, int32_t position)
{
    (void)engine;
    return (void *)drl_table_of(self)->entries[position].value;
}

static void *map_entry_at(drl_engine *engine, const void *self, int32_t position)
{
    const drl_table_entry *entry = &drl_table_of(self)->entries[position];
    return engine != NULL ? drl_new_map_entry(engine, map_of_view(self), entry->key, entry->value)
                          : NULL;
}

static int32_t map_find_entry(drl_engine *engine, const void *self, const void *element)
{
    const drl_map_entry *entry = element;
    if (!drl_is_instance(element, &drl_entry_type))
        return -1;
    return drl_find_entry(engine, map_of_view(self), entry->key, entry->value);
}

static const drl_collection_methods map_key_methods = {.store = drl_view_store,
                                                       .at = drl_table_key_at,
                                                       .find = drl_table_find,
                                                       .erase = map_view_erase};
static const drl_collection_methods map_value_methods = {
    .store = drl_view_store, .at = map_value_at, .erase = map_view_erase};
static const drl_collection_methods map_entry_methods = {
    .store = drl_view_store, .at = map_entry_at, .find = map_find_entry, .erase = map_view_erase};

const drl_type drl_map_keys_type = {
    DRL_SET_CLASS("java.util.HashMap$KeySet", &drl_view_layout, &map_key_methods),
    .interfaces = drl_set_interfaces,
    .size = sizeof(drl_view),
};

const drl_type drl_map_values_type = {
    DRL_COLLECTION_CLASS("java.util.HashMap$Values", &drl_view_layout, &map_value_methods),
    .interfaces = drl_collection_interfaces,
    .size = sizeof(drl_view),
};

const drl_type drl_map_entries_type = {
    DRL_SET_CLASS("java.util.HashMap$EntrySet", &drl_view_layout, &map_entry_methods),
    .interfaces = drl_set_interfaces,
    .size = sizeof(drl_view),
};

drl_set *drl_map_keys(drl_engine *engine, const drl_map *map)
{
    return drl_new_view(engine, &drl_map_keys_type, map);
}

drl_collection *drl_map_values(drl_engine *engine, const drl_map *map)
{
    return drl_new_view(engine, &drl_map_values_type, map);
}

drl_set *drl_map_entries(drl_engine *engine, const drl_map *map)
{
    return drl_new_view(engine, &drl_map_entries_type, map);
}
