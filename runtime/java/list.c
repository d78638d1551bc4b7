/* List's methods, for every class. */
#include "container.h"

static bool list_has_index(drl_engine *engine, const drl_list *list, int32_t index)
{
    int32_t size = drl_collection_size(list);
    if (index >= 0 && index < size)
        return true;
    drl_raise_numbers(engine, &drl_index_type, "Index %d out of bounds for length %d", index, size);
    return false;
}

bool drl_can_insert_at(drl_engine *engine, const drl_list *list, int32_t index)
{
    int32_t size = drl_collection_size(list);
    if (index >= 0 && index <= size)
        return true;
    drl_raise_numbers(engine, &drl_index_type, "Index: %d, Size: %d", index, size);
    return false;
}

void *drl_list_get(drl_engine *engine, const drl_list *list, int32_t index)
{
    return list_has_index(engine, list, index) ? drl_methods_of(list)->at(engine, list, index)
                                               : NULL;
}

void *drl_list_replace(drl_engine *engine, const drl_list *list, int32_t index, const void *element)
{
    const drl_collection_methods *methods = drl_methods_of(list);
    if (!drl_is_supported(engine, methods->replace != NULL))
        return NULL;
    void *old = drl_list_get(engine, list, index);
    if (!drl_faulted(engine))
        methods->replace(engine, (void *)list, index, element);
    return old;
}

void drl_list_insert(drl_engine *engine, const drl_list *list, int32_t index, const void *element)
{
    const drl_collection_methods *methods = drl_methods_of(list);
    if (drl_is_supported(engine, methods->insert != NULL) && drl_can_insert_at(engine, list, index))
        methods->insert(engine, (void *)list, index, element);
}

bool drl_list_insert_all(drl_engine *engine, const drl_list *list, int32_t index,
                         const drl_collection *elements)
{
    if (!drl_is_supported(engine, !drl_methods_of(list)->is_read_only) ||
        !drl_can_insert_at(engine, list, index) || !drl_require(engine, elements))
        return false;
    int32_t at = index;
    for (drl_cursor each = drl_each(drl_collection_to_array(engine, elements));
         drl_next(engine, &each);)
        drl_list_insert(engine, list, at++, each.value);
    return at != index && !drl_faulted(engine);
}

void *drl_list_take(drl_engine *engine, const drl_list *list, int32_t index)
{
    void *old = drl_is_supported(engine, drl_methods_of(list)->erase != NULL)
                    ? drl_list_get(engine, list, index)
                    : NULL;
    if (!drl_faulted(engine))
        drl_erase(engine, list, index);
    return old;
}

int32_t drl_list_index(drl_engine *engine, const drl_list *list, const void *element)
{
    return drl_position_of(engine, list, element);
}

int32_t drl_list_last_index(drl_engine *engine, const drl_list *list, const void *element)
{
    for (int32_t i = drl_collection_size(list) - 1; i >= 0 && !drl_faulted(engine); i--) {
        if (drl_equals(engine, element, drl_list_get(engine, list, i)))
            return i;
    }
    return -1;
}
