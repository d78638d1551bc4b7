/* List.of(), Collections.emptyMap() and the like. Each is filled as an ordinary collection and then
 * given a class with the same store and no methods that write. */
#include "array.h"
#include "container.h"
#include "text.h"

/* Those of List.of() are strict about null and about changes; the older ones are not. */
static const drl_collection_methods strict_vector_methods = {
    .at = drl_vector_at, .is_read_only = true, .refuses_null = true};
static const drl_collection_methods strict_table_methods = {DRL_TABLE_READERS, .is_read_only = true,
                                                            .refuses_null = true};
static const drl_collection_methods lenient_vector_methods = {.at = drl_vector_at};
static const drl_collection_methods lenient_table_methods = {DRL_TABLE_READERS};

const drl_type drl_strict_list_type = {
    DRL_LIST_CLASS("java.util.ImmutableCollections$ListN", &drl_vector_layout,
                   &strict_vector_methods),
    .interfaces = drl_list_interfaces,
    .size = sizeof(drl_vector),
};

const drl_type drl_strict_set_type = {
    DRL_SET_CLASS("java.util.ImmutableCollections$SetN", &drl_table_layout, &strict_table_methods),
    .interfaces = drl_set_interfaces,
    .size = sizeof(drl_table),
};

const drl_type drl_strict_map_type = {
    DRL_MAP_CLASS("java.util.ImmutableCollections$MapN", &drl_table_layout, &strict_table_methods),
    .interfaces = drl_map_interfaces,
    .size = sizeof(drl_table),
};

const drl_type drl_fixed_list_type = {
    DRL_LIST_CLASS("java.util.Collections$CopiesList", &drl_vector_layout, &lenient_vector_methods),
    .interfaces = drl_list_interfaces,
    .size = sizeof(drl_vector),
};

const drl_type drl_fixed_set_type = {
    DRL_SET_CLASS("java.util.Collections$SingletonSet", &drl_table_layout, &lenient_table_methods),
    .interfaces = drl_set_interfaces,
    .size = sizeof(drl_table),
};

const drl_type drl_fixed_map_type = {
    DRL_MAP_CLASS("java.util.Collections$SingletonMap", &drl_table_layout, &lenient_table_methods),
    .interfaces = drl_map_interfaces,
    .size = sizeof(drl_table),
};

static void *immutable_freeze(drl_engine *engine, void *container, const drl_type *type)
{
    if (drl_faulted(engine))
        return NULL;
    drl_header_of(container)->type = type;
    if (drl_methods_of(container)->refuses_null) {
        for (drl_cursor each = drl_each(container); drl_next(engine, &each);) {
            if (drl_require(engine, each.value) && (type->flags & DRL_TYPE_MAP))
                drl_require(engine, drl_cursor_map_value(&each));
        }
    }
    return drl_faulted(engine) ? NULL : container;
}

static void immutable_raise_duplicate(drl_engine *engine, const char *message, const void *key)
{
    drl_raise_string(engine, &drl_illegal_argument_type, message, drl_to_string(engine, key));
}

drl_list *drl_list_of(drl_engine *engine, const void *values)
{
    return immutable_freeze(engine, drl_new_array_list_of(engine, values), &drl_strict_list_type);
}

drl_set *drl_set_copy(drl_engine *engine, const void *values)
{
    return immutable_freeze(engine, drl_new_hash_set_of(engine, values), &drl_strict_set_type);
}

drl_set *drl_set_of(drl_engine *engine, const drl_array *elements)
{
    drl_set *set = drl_new_hash_set(engine);
    for (drl_cursor each = drl_each(elements); set != NULL && drl_next(engine, &each);) {
        if (drl_require(engine, each.value) && !drl_collection_add(engine, set, each.value))
            immutable_raise_duplicate(engine, "duplicate element: %s", each.value);
    }
    return immutable_freeze(engine, set, &drl_strict_set_type);
}

static void immutable_put(drl_engine *engine, const drl_map *map, const void *key,
                          const void *value)
{
    if (drl_require(engine, key) && drl_require(engine, value) &&
        drl_map_store(engine, map, key, value) != NULL)
        immutable_raise_duplicate(engine, "duplicate key: %s", key);
}

drl_map *drl_map_of(drl_engine *engine, const drl_array *keys_and_values)
{
    const void **elements = DRL_ELEMENTS(const void *, keys_and_values);
    drl_map *map = drl_new_hash_map(engine);
    for (int32_t i = 0; i + 1 < keys_and_values->length && !drl_faulted(engine); i += 2)
        immutable_put(engine, map, elements[i], elements[i + 1]);
    return immutable_freeze(engine, map, &drl_strict_map_type);
}

drl_map *drl_map_of_entries(drl_engine *engine, const drl_array *entries)
{
    drl_map *map = drl_new_hash_map(engine);
    for (drl_cursor each = drl_each(entries); map != NULL && drl_next(engine, &each);) {
        const drl_map_entry *entry = drl_cast(engine, each.value, &drl_entry_type);
        if (drl_require(engine, entry))
            immutable_put(engine, map, entry->key, entry->value);
    }
    return immutable_freeze(engine, map, &drl_strict_map_type);
}

drl_map *drl_map_copy(drl_engine *engine, const drl_map *entries)
{
    return immutable_freeze(engine, drl_new_hash_map_of(engine, entries), &drl_strict_map_type);
}

drl_list *drl_list_of_copies(drl_engine *engine, int32_t count, const void *element)
{
    drl_list *list = drl_new_array_list(engine);
    if (count < 0)
        drl_raise_numbers(engine, &drl_illegal_argument_type, "List length = %d", count, 0);
    for (int32_t i = 0; i < count && !drl_faulted(engine); i++)
        drl_collection_add(engine, list, element);
    return immutable_freeze(engine, list, &drl_fixed_list_type);
}

drl_list *drl_empty_list(drl_engine *engine)
{
    return drl_new_object(engine, &drl_fixed_list_type);
}

drl_set *drl_empty_set(drl_engine *engine)
{
    return drl_new_object(engine, &drl_fixed_set_type);
}

drl_map *drl_empty_map(drl_engine *engine)
{
    return drl_new_object(engine, &drl_fixed_map_type);
}

drl_list *drl_singleton_list(drl_engine *engine, const void *element)
{
    return drl_list_of_copies(engine, 1, element);
}

drl_set *drl_singleton_set(drl_engine *engine, const void *element)
{
    drl_set *set = drl_new_hash_set(engine);
    if (set != NULL)
        drl_collection_add(engine, set, element);
    return immutable_freeze(engine, set, &drl_fixed_set_type);
}

drl_map *drl_singleton_map(drl_engine *engine, const void *key, const void *value)
{
    drl_map *map = drl_new_hash_map(engine);
    if (map != NULL)
        drl_map_store(engine, map, key, value);
    return immutable_freeze(engine, map, &drl_fixed_map_type);
}
