/* Going over a collection, a map or an array, and noticing when it changes meanwhile. */
#include "array.h"
#include "container.h"

/* The first position from this one on that has an element, or -1. */
static int32_t cursor_seek(const void *container, int32_t position)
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

static bool cursor_allows_change(const drl_cursor *cursor)
{
    return drl_methods_of(drl_store_of(cursor->values))->allows_change_in_loops;
}

void drl_cursor_accept_changes(drl_cursor *cursor)
{
    cursor->version = cursor_allows_change(cursor) ? drl_table_of(cursor->values)->compactions
                                                   : drl_store_of(cursor->values)->version;
}

bool drl_cursor_is_valid(drl_engine *engine, const drl_cursor *cursor)
{
    drl_cursor now = *cursor;
    drl_cursor_accept_changes(&now);
    if (now.version != cursor->version)
        drl_raise(engine, &drl_concurrent_change_type, NULL);
    return !drl_faulted(engine);
}

drl_cursor drl_each(const void *values)
{
    drl_cursor cursor = {values, NULL, 0, 0, 0};
    if (values != NULL && cursor_is_over_array(&cursor)) {
        cursor.remaining = ((const drl_array *)values)->length;
    } else if (values != NULL) {
        if (drl_methods_of(values)->snapshot != NULL)
            cursor.values = drl_methods_of(values)->snapshot(values);
        cursor.remaining = drl_collection_size(values);
        drl_cursor_accept_changes(&cursor);
    }
    return cursor;
}

/* As in Java, a list that lost an element just before its last one ends without a fault. */
bool drl_cursor_has_next(const drl_cursor *cursor)
{
    if (cursor_allows_change(cursor))
        return cursor_seek(cursor->values, cursor->position) >= 0;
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
        if (!drl_cursor_has_next(cursor) || !drl_cursor_is_valid(engine, cursor))
            return false;
        int32_t position = cursor_seek(cursor->values, cursor->position);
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

void drl_cursor_erase(drl_engine *engine, drl_cursor *cursor, int32_t position)
{
    if (!drl_cursor_is_valid(engine, cursor) ||
        !drl_is_supported(engine, !drl_methods_of(cursor->values)->erasing_reorders))
        return;
    drl_erase(engine, cursor->values, position);
    if (!drl_faulted(engine))
        cursor->position = position;
    drl_cursor_accept_changes(cursor);
}
