/* Collection's methods and iteration, for every class. */
#include "array.h"
#include "container.h"

/* It is also false after any other fault. */
bool drl_is_unchanged(drl_engine *engine, const void *container, uint32_t version)
{
    if (drl_store_of(container)->version != version)
        drl_raise(engine, &drl_concurrent_change_type, NULL);
    return !drl_faulted(engine);
}

int32_t drl_collection_size(const drl_collection *collection)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    return methods->size != NULL ? methods->size(collection) : drl_store_of(collection)->size;
}

bool drl_collection_is_empty(const drl_collection *collection)
{
    return drl_collection_size(collection) == 0;
}

int32_t drl_seek(const void *container, int32_t position)
{
    const drl_collection *store = drl_store_of(container);
    if (drl_methods_of(store)->is_table)
        return drl_table_seek((const drl_table *)store, position);
    return position < drl_collection_size(container) ? position : -1;
}

static bool cursor_is_over_array(const drl_cursor *cursor)
{
    return (drl_type_of(cursor->values)->flags & DRL_TYPE_ARRAY) != 0;
}

drl_cursor drl_each(const void *values)
{
    drl_cursor cursor = {values, NULL, 0, 0, 0};
    if (values != NULL && cursor_is_over_array(&cursor)) {
        cursor.remaining = ((const drl_array *)values)->length;
    } else if (values != NULL) {
        cursor.remaining = drl_collection_size(values);
        cursor.version = drl_store_of(values)->version;
    }
    return cursor;
}

/* As in Java, a list that lost an element just before its last one ends without a fault. */
bool drl_cursor_has_next(const drl_cursor *cursor)
{
    if (drl_methods_of(drl_store_of(cursor->values))->is_table)
        return cursor->remaining > 0;
    return cursor->position != drl_collection_size(cursor->values);
}

static bool cursor_next_of_any(drl_engine *engine, drl_cursor *cursor)
{
    if (cursor_is_over_array(cursor)) {
        if (cursor->remaining == 0)
            return false;
        cursor->value = drl_array_object(engine, cursor->values, cursor->position++);
    } else {
        if (!drl_cursor_has_next(cursor) ||
            !drl_is_unchanged(engine, cursor->values, cursor->version))
            return false;
        int32_t position = drl_seek(cursor->values, cursor->position);
        cursor->value = drl_methods_of(cursor->values)->at(engine, cursor->values, position);
        cursor->position = position + 1;
    }
    cursor->remaining--;
    return !drl_faulted(engine);
}

bool drl_next(drl_engine *engine, drl_cursor *cursor)
{
    const drl_vector *vector = cursor->values;
    if (!drl_require(engine, vector))
        return false;
    if (drl_type_of(vector)->layout != &drl_vector_layout ||
        vector->base.version != cursor->version)
        return cursor_next_of_any(engine, cursor);
    if (cursor->position == vector->base.size || drl_faulted(engine))
        return false;
    cursor->value = (void *)vector->buffer[vector->start + cursor->position++];
    return true;
}

void drl_erase(drl_engine *engine, const void *collection, int32_t position)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    if (drl_is_supported(engine, methods->erase != NULL))
        methods->erase(engine, (void *)collection, position);
}

void drl_cursor_erase(drl_engine *engine, drl_cursor *cursor, int32_t position)
{
    if (!drl_is_unchanged(engine, cursor->values, cursor->version) ||
        !drl_is_supported(engine, !drl_methods_of(cursor->values)->erasing_reorders))
        return;
    drl_erase(engine, cursor->values, position);
    if (!drl_faulted(engine))
        cursor->position = position;
    cursor->version = drl_store_of(cursor->values)->version;
}

int32_t drl_position_of(drl_engine *engine, const void *collection, const void *element)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    if (methods->find != NULL)
        return methods->find(engine, collection, element);
    if (methods->refuses_null && !drl_require(engine, element))
        return -1;
    for (drl_cursor each = drl_each(collection); drl_next(engine, &each);) {
        if (drl_equals(engine, element, each.value))
            return drl_is_unchanged(engine, collection, each.version) ? each.position - 1 : -1;
    }
    return -1;
}

bool drl_collection_contains(drl_engine *engine, const drl_collection *collection,
                             const void *element)
{
    return drl_position_of(engine, collection, element) >= 0;
}

bool drl_collection_contains_all(drl_engine *engine, const drl_collection *collection,
                                 const void *values)
{
    for (drl_cursor each = drl_each(values); drl_next(engine, &each);) {
        if (!drl_collection_contains(engine, collection, each.value))
            return false;
    }
    return !drl_faulted(engine);
}

static bool collection_is_writable(drl_engine *engine, const drl_collection *collection)
{
    return drl_is_supported(engine, !drl_methods_of(collection)->is_read_only);
}

bool drl_collection_add(drl_engine *engine, const drl_collection *collection, const void *element)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    return drl_is_supported(engine, methods->add != NULL) &&
           methods->add(engine, (void *)collection, element);
}

bool drl_collection_add_all(drl_engine *engine, const drl_collection *collection,
                            const void *values)
{
    if (!collection_is_writable(engine, collection) || !drl_require(engine, values))
        return false;
    if (!(drl_type_of(values)->flags & DRL_TYPE_ARRAY) &&
        drl_store_of(values) == drl_store_of(collection))
        values = drl_collection_to_array(engine, values);
    bool is_changed = false;
    for (drl_cursor each = drl_each(values); drl_next(engine, &each);)
        is_changed |= drl_collection_add(engine, collection, each.value);
    return is_changed && !drl_faulted(engine);
}

bool drl_collection_remove(drl_engine *engine, const drl_collection *collection,
                           const void *element)
{
    int32_t position = collection_is_writable(engine, collection)
                           ? drl_position_of(engine, collection, element)
                           : -1;
    if (position >= 0)
        drl_erase(engine, collection, position);
    return position >= 0 && !drl_faulted(engine);
}

static bool collection_filter(drl_engine *engine, const drl_collection *collection,
                              const drl_collection *others, bool keeps_shared)
{
    if (!collection_is_writable(engine, collection) || !drl_require(engine, others))
        return false;
    bool is_changed = false;
    for (drl_cursor each = drl_each(collection); drl_next(engine, &each);) {
        bool is_shared =
            others == collection || drl_collection_contains(engine, others, each.value);
        if (is_shared != keeps_shared) {
            drl_cursor_erase(engine, &each, each.position - 1);
            is_changed = true;
        }
    }
    return is_changed && !drl_faulted(engine);
}

bool drl_collection_remove_all(drl_engine *engine, const drl_collection *collection,
                               const drl_collection *others)
{
    return collection_filter(engine, collection, others, false);
}

bool drl_collection_retain_all(drl_engine *engine, const drl_collection *collection,
                               const drl_collection *others)
{
    return collection_filter(engine, collection, others, true);
}

void drl_collection_clear(drl_engine *engine, const drl_collection *collection)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    if (methods->clear != NULL)
        methods->clear(engine, (void *)collection);
    else
        collection_filter(engine, collection, collection, false);
}

drl_array *drl_collection_into_array(drl_engine *engine, const drl_collection *collection,
                                     const drl_array *array)
{
    int32_t size = drl_collection_size(collection);
    if (!drl_require(engine, array))
        return NULL;
    if (array->length < size)
        array = drl_new_array(engine, drl_type_of(array), size);
    else if (array->length > size)
        drl_array_store(engine, array, size, NULL);
    int32_t index = 0;
    for (drl_cursor each = drl_each(collection); drl_next(engine, &each);)
        drl_array_store(engine, array, index++, each.value);
    return drl_faulted(engine) ? NULL : (drl_array *)array;
}

drl_array *drl_collection_to_array(drl_engine *engine, const drl_collection *collection)
{
    int32_t size = drl_collection_size(collection);
    return drl_collection_into_array(engine, collection,
                                     drl_new_array(engine, &drl_object_array_type, size));
}

void *drl_new_container_sized(drl_engine *engine, const drl_type *type, int32_t capacity)
{
    if (capacity >= 0)
        return drl_new_object(engine, type);
    drl_raise_numbers(engine, &drl_illegal_argument_type, "Illegal Capacity: %d", capacity, 0);
    return NULL;
}

void *drl_new_container_like(drl_engine *engine, const drl_type *type, const void *source)
{
    drl_table *container = drl_require(engine, source) ? drl_new_object(engine, type) : NULL;
    if (container != NULL && drl_methods_of(container)->is_sorted && drl_type_of(source) == type)
        drl_store(engine, &container->comparator, drl_table_of(source)->comparator);
    return container;
}

drl_collection *drl_collection_filled(drl_engine *engine, const drl_type *type, const void *values)
{
    drl_collection *collection = drl_new_container_like(engine, type, values);
    if (collection != NULL)
        drl_collection_add_all(engine, collection, values);
    return drl_faulted(engine) ? NULL : collection;
}
