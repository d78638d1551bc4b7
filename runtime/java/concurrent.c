/* ConcurrentHashMap and CopyOnWriteArrayList. An engine has one thread, so what is left of them is
 * that they may be changed during a loop. */
#include "container.h"

static const drl_collection_methods concurrent_map_methods = {
    DRL_TABLE_METHODS, .refuses_null = true, .allows_change_in_loops = true};
static const drl_type *const concurrent_map_interfaces[] = {&drl_concurrent_map_type, &drl_map_type,
                                                            &drl_serializable_type, NULL};

const drl_type drl_concurrent_hash_map_type = {
    DRL_MAP_CLASS("java.util.concurrent.ConcurrentHashMap", &drl_table_layout,
                  &concurrent_map_methods),
    .interfaces = concurrent_map_interfaces,
    .size = sizeof(drl_table),
};

/* The list is a view of a fixed one, which every change replaces. */

static const void *copying_contents(const void *self)
{
    static const struct {
        drl_header header;
        drl_vector vector;
    } empty = {DRL_STATIC_HEADER(&drl_fixed_list_type), {{0, 0}, NULL, 0, 0}};
    const void *contents = ((const drl_view *)self)->backing;
    return contents != NULL ? contents : &empty.vector;
}

static const drl_collection *copying_store(const void *self)
{
    return copying_contents(self);
}

static void *copying_at(drl_engine *engine, const void *self, int32_t position)
{
    return drl_vector_at(engine, copying_contents(self), position);
}

/* Puts `added` elements, none or one, in the place of `removed` others. */
static void copying_splice(drl_engine *engine, drl_view *self, int32_t position, int32_t removed,
                           int32_t added, const void *element)
{
    const drl_collection *old = copying_store(self);
    drl_collection *copy = drl_empty_list(engine);
    for (int32_t i = 0; i < old->size - removed + added && !drl_faulted(engine); i++) {
        if (i == position && added != 0)
            drl_vector_add(engine, copy, element);
        else
            drl_vector_add(engine, copy,
                           drl_vector_at(engine, old, i < position ? i : i + removed - added));
    }
    if (!drl_faulted(engine)) {
        copy->version = old->version + (removed != added);
        drl_store_reference(engine, self, &self->backing, copy);
    }
}

static void copying_insert(drl_engine *engine, void *self, int32_t position, const void *element)
{
    copying_splice(engine, self, position, 0, 1, element);
}

static bool copying_add(drl_engine *engine, void *self, const void *element)
{
    copying_insert(engine, self, copying_store(self)->size, element);
    return !drl_faulted(engine);
}

static void copying_replace(drl_engine *engine, void *self, int32_t position, const void *element)
{
    copying_splice(engine, self, position, 1, 1, element);
}

static void copying_erase(drl_engine *engine, void *self, int32_t position)
{
    copying_splice(engine, self, position, 1, 0, NULL);
}

static void copying_clear(drl_engine *engine, void *self)
{
    copying_splice(engine, self, 0, copying_store(self)->size, 0, NULL);
}

static const drl_collection_methods copying_methods = {
    .store = copying_store,
    .at = copying_at,
    .add = copying_add,
    .insert = copying_insert,
    .replace = copying_replace,
    .erase = copying_erase,
    .clear = copying_clear,
    .snapshot = copying_contents,
};

const drl_type drl_copy_on_write_list_type = {
    DRL_LIST_CLASS("java.util.concurrent.CopyOnWriteArrayList", &drl_view_layout, &copying_methods),
    .interfaces = drl_list_interfaces,
    .size = sizeof(drl_view),
};
