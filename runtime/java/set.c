/* The classes of sets, and the neighbours of a key in a sorted set or map. */
#include "container.h"

static const drl_collection_methods hash_set_methods = {DRL_TABLE_METHODS};
static const drl_collection_methods tree_set_methods = {DRL_TABLE_METHODS, .is_sorted = true};

const drl_type drl_hash_set_type = {
    DRL_SET_CLASS("java.util.HashSet", &drl_table_layout, &hash_set_methods),
    .interfaces = drl_set_interfaces,
    .size = sizeof(drl_table),
};

const drl_type drl_linked_hash_set_type = {
    DRL_SET_CLASS("java.util.LinkedHashSet", &drl_table_layout, &hash_set_methods),
    .parent = &drl_hash_set_type,
    .size = sizeof(drl_table),
};

static const drl_type *const tree_set_interfaces[] = {
    &drl_navigable_set_type, &drl_sorted_set_type,   &drl_set_type, &drl_collection_type,
    &drl_iterable_type,      &drl_serializable_type, NULL};

const drl_type drl_tree_set_type = {
    DRL_SET_CLASS("java.util.TreeSet", &drl_table_layout, &tree_set_methods),
    .interfaces = tree_set_interfaces,
    .size = sizeof(drl_table),
};

drl_set *drl_new_tree_set_by(drl_engine *engine, const void *comparator)
{
    return drl_new_sorted_table(engine, &drl_tree_set_type, comparator);
}

/* The key `if_found` places from this one, or else `if_absent` from where it would be. */
static void *sorted_neighbour(drl_engine *engine, const drl_table *table, const void *key,
                              int32_t if_found, int32_t if_absent)
{
    bool is_found;
    if (table->base.size == 0)
        return NULL;
    int32_t position = drl_table_search(engine, table, key, &is_found);
    position += is_found ? if_found : if_absent;
    if (drl_faulted(engine) || position < 0 || position >= table->end)
        return NULL;
    return (void *)table->entries[position].key;
}

void *drl_sorted_lower(drl_engine *engine, const void *sorted, const void *key)
{
    return sorted_neighbour(engine, sorted, key, -1, -1);
}

void *drl_sorted_floor(drl_engine *engine, const void *sorted, const void *key)
{
    return sorted_neighbour(engine, sorted, key, 0, -1);
}

void *drl_sorted_ceiling(drl_engine *engine, const void *sorted, const void *key)
{
    return sorted_neighbour(engine, sorted, key, 0, 0);
}

void *drl_sorted_higher(drl_engine *engine, const void *sorted, const void *key)
{
    return sorted_neighbour(engine, sorted, key, 1, 0);
}
