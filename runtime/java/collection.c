/* Collection's methods, for every class. */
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

void drl_erase(drl_engine *engine, const void *collection, int32_t position)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    if (drl_is_supported(engine, methods->erase != NULL))
        methods->erase(engine, (void *)collection, position);
}

int32_t drl_position_of(drl_engine *engine, const void *collection, const void *element)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    if (methods->find != NULL)
        return methods->find(engine, collection, element);
    if (methods->refuses_null && !drl_require(engine, element))
        return -1;
    uint32_t version = drl_store_of(collection)->version;
    for (drl_cursor each = drl_each(collection); drl_next(engine, &each);) {
        if (drl_equals(engine, element, each.value))
            return drl_is_unchanged(engine, collection, version) ? each.position - 1 : -1;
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

/* For a collection whose elements cannot be erased during a loop. */
static void collection_refill(drl_engine *engine, const drl_collection *collection,
                              const bool *marks)
{
    const drl_array *elements = drl_collection_to_array(engine, collection);
    if (elements != NULL)
        drl_collection_clear(engine, collection);
    for (int32_t i = 0; elements != NULL && i < elements->length && !drl_faulted(engine); i++) {
        if (!marks[i])
            drl_collection_add(engine, collection, drl_array_object(engine, elements, i));
    }
}

bool drl_collection_drop(drl_engine *engine, const drl_collection *collection,
                         const drl_array *marks)
{
    const drl_collection_methods *methods = drl_methods_of(collection);
    const bool *is_marked = DRL_ELEMENTS(bool, marks);
    bool has_mark = false;
    for (int32_t i = 0; i < marks->length; i++)
        has_mark |= is_marked[i];
    if (marks->length != drl_collection_size(collection))
        drl_raise(engine, &drl_concurrent_change_type, NULL);
    if (!collection_is_writable(engine, collection) || !has_mark || drl_faulted(engine))
        return false;

    if (methods->erase == drl_vector_erase) {
        drl_vector_drop(engine, (drl_vector *)collection, is_marked);
    } else if (methods->erasing_reorders || methods->snapshot != NULL) {
        collection_refill(engine, collection, is_marked);
    } else {
        for (drl_cursor each = drl_each(collection); drl_next(engine, &each);) {
            if (*is_marked++)
                drl_cursor_erase(engine, &each, each.position - 1);
        }
    }
    return !drl_faulted(engine);
}

static bool collection_filter(drl_engine *engine, const drl_collection *collection,
                              const drl_collection *others, bool keeps_shared)
{
    if (!collection_is_writable(engine, collection) || !drl_require(engine, others))
        return false;
    drl_array *marks =
        drl_new_array(engine, &drl_boolean_array_type, drl_collection_size(collection));
    if (marks == NULL)
        return false;
    bool *is_marked = DRL_ELEMENTS(bool, marks);
    drl_cursor each = drl_each(collection);
    for (int32_t i = 0; i < marks->length && drl_next(engine, &each); i++)
        is_marked[i] = drl_collection_contains(engine, others, each.value) != keeps_shared;
    return drl_collection_drop(engine, collection, marks);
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
    if (methods->clear != NULL) {
        methods->clear(engine, (void *)collection);
    } else if (collection_is_writable(engine, collection)) {
        for (drl_cursor each = drl_each(collection); drl_next(engine, &each);)
            drl_cursor_erase(engine, &each, each.position - 1);
    }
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
        drl_store_reference(engine, container, &container->comparator,
                            drl_table_of(source)->comparator);
    return container;
}

drl_collection *drl_collection_filled(drl_engine *engine, const drl_type *type, const void *values)
{
    drl_collection *collection = drl_new_container_like(engine, type, values);
    if (collection != NULL)
        drl_collection_add_all(engine, collection, values);
    return drl_faulted(engine) ? NULL : collection;
}
