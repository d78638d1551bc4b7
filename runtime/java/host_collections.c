/* The host's calls for lists, sets and maps. A list and a set have one C type, and a map is a
 * collection of keys, so most calls come down to the same few. */
#include "../core/call.h"
#include "../core/string_object.h"
#include "container.h"

/* An element or key as the host gave it: an object, or C text to copy. */
typedef struct host_element {
    const void *object;
    const char *text;
} host_element;

static const void *host_object(drl_engine *engine, host_element element)
{
    return element.text != NULL ? drl_string_from_c(engine, element.text) : element.object;
}

/* After false the call is over, and `call->status` says why. Otherwise `element` has its object. */
static bool host_enter(drl_engine *engine, drl_call *call, drl_access access, const void *container,
                       const drl_type *type, host_element *element)
{
    /* No rule can see a draft, so a host function may fill one in to return it. */
    uint32_t draft = container != NULL ? drl_header_of(container)->flags & DRL_DRAFT : 0;
    if (!drl_enter(engine, call, draft != 0 ? DRL_READING : access))
        return false;
    if (drl_accept(engine, container) && !drl_is_instance(container, type))
        drl_fail(engine, DRL_INVALID, "a collection is of the wrong kind");
    if (draft != 0)
        drl_header_of(container)->flags |= draft;
    if (access == DRL_CHANGING && !drl_faulted(engine))
        drl_refuse_if_stale(engine, container);
    if (!drl_faulted(engine) && drl_accept_or_null(engine, element->object))
        element->object = host_object(engine, *element);
    if (drl_faulted(engine))
        call->status = drl_leave(engine, call);
    return call->status == DRL_OK;
}

static const void *host_new(drl_engine *engine, const drl_type *type)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    const void *container = drl_new_object(engine, type);
    if (container != NULL)
        drl_header_of(container)->flags |= DRL_DRAFT;
    return drl_leave_with(engine, &call, container);
}

static size_t host_size(const void *container)
{
    return container != NULL ? (size_t)drl_collection_size(container) : 0;
}

/* -1 past the end. */
static int32_t host_position(const void *container, size_t index)
{
    if (index >= host_size(container))
        return -1;
    bool is_table = drl_methods_of(drl_store_of(container))->is_table;
    return is_table ? drl_table_position(drl_table_of(container), (int32_t)index) : (int32_t)index;
}

static const void *host_at(const void *container, size_t index)
{
    int32_t position = host_position(container, index);
    return position >= 0 ? drl_methods_of(container)->at(NULL, container, position) : NULL;
}

typedef bool host_operation(drl_engine *engine, const drl_collection *collection,
                            const void *element);

static drl_status host_change(drl_engine *engine, const void *container, const drl_type *type,
                              host_operation *operation, host_element element)
{
    drl_call call;
    if (!host_enter(engine, &call, DRL_CHANGING, container, type, &element))
        return call.status;
    operation(engine, container, element.object);
    return drl_leave(engine, &call);
}

static bool host_clear(drl_engine *engine, const drl_collection *collection, const void *element)
{
    (void)element;
    drl_collection_clear(engine, collection);
    return true;
}

static bool host_contains(drl_engine *engine, const drl_collection *collection, const void *object)
{
    drl_call call;
    host_element element = {object, NULL};
    if (!host_enter(engine, &call, DRL_READING, collection, &drl_collection_type, &element))
        return false;
    bool is_there = drl_collection_contains(engine, collection, object);
    return drl_leave(engine, &call) == DRL_OK && is_there;
}

static int32_t host_index(size_t index)
{
    return index < INT32_MAX ? (int32_t)index : INT32_MAX;
}

const drl_list *drl_list_new(drl_engine *engine)
{
    return host_new(engine, &drl_array_list_type);
}

const drl_list *drl_list_cast(const void *object)
{
    return drl_is_instance(object, &drl_list_type) ? object : NULL;
}

size_t drl_list_size(const drl_list *list)
{
    return host_size(list);
}

drl_status drl_list_remove(drl_engine *engine, const drl_list *list, const void *element)
{
    return host_change(engine, list, &drl_collection_type, drl_collection_remove,
                       (host_element){element, NULL});
}

drl_status drl_list_clear(drl_engine *engine, const drl_list *list)
{
    return host_change(engine, list, &drl_collection_type, host_clear, (host_element){NULL, NULL});
}

const void *drl_list_at(const drl_list *list, size_t index)
{
    return host_at(list, index);
}

bool drl_list_contains(drl_engine *engine, const drl_list *list, const void *element)
{
    return host_contains(engine, list, element);
}

drl_status drl_list_add(drl_engine *engine, const drl_list *list, const void *element)
{
    return host_change(engine, list, &drl_collection_type, drl_collection_add,
                       (host_element){element, NULL});
}

drl_status drl_list_add_string(drl_engine *engine, const drl_list *list, const char *text)
{
    return host_change(engine, list, &drl_collection_type, drl_collection_add,
                       (host_element){NULL, text});
}

drl_status drl_list_set(drl_engine *engine, const drl_list *list, size_t index, const void *element)
{
    drl_call call;
    if (!host_enter(engine, &call, DRL_CHANGING, list, &drl_list_type,
                    &(host_element){element, NULL}))
        return call.status;
    drl_list_replace(engine, list, host_index(index), element);
    return drl_leave(engine, &call);
}

drl_status drl_list_remove_at(drl_engine *engine, const drl_list *list, size_t index)
{
    drl_call call;
    if (!host_enter(engine, &call, DRL_CHANGING, list, &drl_list_type, &(host_element){NULL, NULL}))
        return call.status;
    drl_list_take(engine, list, host_index(index));
    return drl_leave(engine, &call);
}

const drl_set *drl_set_new(drl_engine *engine)
{
    return host_new(engine, &drl_hash_set_type);
}

const drl_set *drl_set_cast(const void *object)
{
    return drl_is_instance(object, &drl_set_type) ? object : NULL;
}

size_t drl_set_size(const drl_set *set)
{
    return host_size(set);
}

drl_status drl_set_remove(drl_engine *engine, const drl_set *set, const void *element)
{
    return host_change(engine, set, &drl_collection_type, drl_collection_remove,
                       (host_element){element, NULL});
}

drl_status drl_set_clear(drl_engine *engine, const drl_set *set)
{
    return host_change(engine, set, &drl_collection_type, host_clear, (host_element){NULL, NULL});
}

const void *drl_set_at(const drl_set *set, size_t index)
{
    return host_at(set, index);
}

bool drl_set_contains(drl_engine *engine, const drl_set *set, const void *element)
{
    return host_contains(engine, set, element);
}

drl_status drl_set_add(drl_engine *engine, const drl_set *set, const void *element)
{
    return host_change(engine, set, &drl_collection_type, drl_collection_add,
                       (host_element){element, NULL});
}

drl_status drl_set_add_string(drl_engine *engine, const drl_set *set, const char *text)
{
    return host_change(engine, set, &drl_collection_type, drl_collection_add,
                       (host_element){NULL, text});
}

const drl_map *drl_map_new(drl_engine *engine)
{
    return host_new(engine, &drl_hash_map_type);
}

const drl_map *drl_map_cast(const void *object)
{
    return drl_is_instance(object, &drl_map_type) ? object : NULL;
}

size_t drl_map_size(const drl_map *map)
{
    return host_size(map);
}

drl_status drl_map_remove(drl_engine *engine, const drl_map *map, const void *key)
{
    return host_change(engine, map, &drl_map_type, drl_collection_remove,
                       (host_element){key, NULL});
}

drl_status drl_map_clear(drl_engine *engine, const drl_map *map)
{
    return host_change(engine, map, &drl_map_type, host_clear, (host_element){NULL, NULL});
}

const void *drl_map_key_at(const drl_map *map, size_t index)
{
    return host_at(map, index);
}

const void *drl_map_value_at(const drl_map *map, size_t index)
{
    int32_t position = host_position(map, index);
    return position >= 0 ? drl_table_of(map)->entries[position].value : NULL;
}

static const void *host_get(drl_engine *engine, const drl_map *map, host_element key)
{
    drl_call call;
    if (!host_enter(engine, &call, DRL_READING, map, &drl_map_type, &key))
        return NULL;
    const void *value = drl_map_lookup(engine, map, key.object);
    return drl_leave(engine, &call) == DRL_OK ? value : NULL;
}

const void *drl_map_get(drl_engine *engine, const drl_map *map, const void *key)
{
    return host_get(engine, map, (host_element){key, NULL});
}

const void *drl_map_get_string(drl_engine *engine, const drl_map *map, const char *key)
{
    return host_get(engine, map, (host_element){NULL, key});
}

static drl_status host_put(drl_engine *engine, const drl_map *map, host_element key,
                           const void *value)
{
    drl_call call;
    if (!host_enter(engine, &call, DRL_CHANGING, map, &drl_map_type, &key))
        return call.status;
    if (drl_accept_or_null(engine, value))
        drl_map_store(engine, map, key.object, value);
    return drl_leave(engine, &call);
}

drl_status drl_map_put(drl_engine *engine, const drl_map *map, const void *key, const void *value)
{
    return host_put(engine, map, (host_element){key, NULL}, value);
}

drl_status drl_map_put_string(drl_engine *engine, const drl_map *map, const char *key,
                              const void *value)
{
    return host_put(engine, map, (host_element){NULL, key}, value);
}
