/* The store of lists and deques: an array with room at both ends. */
#include "container.h"

static void vector_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_vector *vector = object;
    for (int32_t i = 0; i < vector->base.size; i++)
        visit(engine, vector->buffer[vector->start + i]);
}

static void vector_dispose(drl_engine *engine, void *object)
{
    const drl_vector *vector = object;
    if (vector->buffer != NULL)
        drl_deallocate(engine, vector->buffer, (size_t)vector->capacity * sizeof(void *));
}

const drl_layout drl_vector_layout = {NULL, vector_references, vector_dispose};

static void vector_swap_buffer(drl_engine *engine, const drl_vector *vector, const void **buffer,
                               size_t capacity)
{
    drl_swap_buffers(engine, vector, vector->buffer, (size_t)vector->capacity * sizeof *buffer,
                     buffer, capacity * sizeof *buffer);
}

static bool vector_may_change(drl_engine *engine, const drl_vector *vector)
{
    return drl_may_write(engine, vector, vector, sizeof *vector);
}

static bool vector_may_overwrite(drl_engine *engine, const drl_vector *vector, const void **first,
                                 int32_t count)
{
    return drl_may_write(engine, vector, first, (size_t)count * sizeof *first);
}

static bool vector_make_room(drl_engine *engine, drl_vector *vector, bool is_for_front)
{
    size_t size = (size_t)vector->base.size;
    size_t capacity = size + size / 2 + 4;
    const void **buffer = drl_reallocate(
        engine, NULL, 0, capacity <= INT32_MAX ? capacity : SIZE_MAX, sizeof *buffer);
    if (buffer == NULL)
        return false;
    size_t start = is_for_front ? (capacity - size) / 2 : 0;
    if (size != 0)
        memcpy(buffer + start, vector->buffer + vector->start, size * sizeof *buffer);
    vector_swap_buffer(engine, vector, buffer, capacity);
    vector->buffer = buffer;
    vector->start = (int32_t)start;
    vector->capacity = (int32_t)capacity;
    return true;
}

void *drl_vector_at(drl_engine *engine, const void *self, int32_t position)
{
    const drl_vector *vector = self;
    (void)engine;
    return (void *)vector->buffer[vector->start + position];
}

void drl_vector_insert(drl_engine *engine, void *self, int32_t position, const void *element)
{
    drl_vector *vector = self;
    int32_t size = vector->base.size;
    bool is_front = position < size - position;
    bool is_full = is_front ? vector->start == 0 : vector->start + size == vector->capacity;
    if (!vector_may_change(engine, vector) ||
        (is_full && !vector_make_room(engine, vector, is_front)))
        return;
    const void **items = vector->buffer + vector->start;
    if (!vector_may_overwrite(engine, vector, is_front ? items - 1 : items + position,
                              (is_front ? position : size - position) + 1))
        return;
    if (is_front) {
        memmove(items - 1, items, (size_t)position * sizeof *items);
        vector->start--;
    } else if (position != size) {
        memmove(items + position + 1, items + position, (size_t)(size - position) * sizeof *items);
    }
    vector->buffer[vector->start + position] = element;
    drl_count_in(engine, vector, element);
    vector->base.size++;
    vector->base.version++;
}

bool drl_vector_add(drl_engine *engine, void *self, const void *element)
{
    drl_vector_insert(engine, self, ((drl_vector *)self)->base.size, element);
    return !drl_faulted(engine);
}

static void vector_replace(drl_engine *engine, void *self, int32_t position, const void *element)
{
    const drl_vector *vector = self;
    drl_store_reference(engine, vector, &vector->buffer[vector->start + position], element);
}

void drl_vector_erase(drl_engine *engine, void *self, int32_t position)
{
    drl_vector *vector = self;
    const void **items = vector->buffer + vector->start;
    int32_t after = vector->base.size - 1 - position;
    if (!vector_may_change(engine, vector) ||
        !vector_may_overwrite(engine, vector, position < after ? items + 1 : items + position,
                              position < after ? position : after))
        return;
    vector->base.size--;
    drl_count_out_of(engine, vector)(engine, items[position]);
    if (position < after) {
        memmove(items + 1, items, (size_t)position * sizeof *items);
        vector->start++;
    } else {
        memmove(items + position, items + position + 1, (size_t)after * sizeof *items);
    }
    vector->base.version++;
}

void drl_vector_clear(drl_engine *engine, void *self)
{
    drl_vector *vector = self;
    if (!vector_may_change(engine, vector))
        return;
    vector_references(engine, vector, drl_count_out_of(engine, vector));
    vector_swap_buffer(engine, vector, NULL, 0);
    *vector = (drl_vector){.base = {0, vector->base.version + 1}};
}

void drl_vector_drop(drl_engine *engine, drl_vector *vector, const bool *marks)
{
    const void **items = vector->buffer + vector->start;
    if (!vector_may_change(engine, vector) ||
        !vector_may_overwrite(engine, vector, items, vector->base.size))
        return;
    int32_t kept = 0;
    for (int32_t i = 0; i < vector->base.size; i++) {
        if (marks[i])
            drl_count_out_of(engine, vector)(engine, items[i]);
        else
            items[kept++] = items[i];
    }
    vector->base.size = kept;
    vector->base.version++;
}

const drl_collection_methods drl_vector_methods = {
    .at = drl_vector_at,
    .add = drl_vector_add,
    .insert = drl_vector_insert,
    .replace = vector_replace,
    .erase = drl_vector_erase,
    .clear = drl_vector_clear,
};

const drl_type drl_array_list_type = {
    DRL_LIST_CLASS("java.util.ArrayList", &drl_vector_layout, &drl_vector_methods),
    .interfaces = drl_list_interfaces,
    .size = sizeof(drl_vector),
};

const drl_type drl_vector_type = {
    DRL_LIST_CLASS("java.util.Vector", &drl_vector_layout, &drl_vector_methods),
    .interfaces = drl_list_interfaces,
    .size = sizeof(drl_vector),
};

const drl_type drl_stack_type = {
    DRL_LIST_CLASS("java.util.Stack", &drl_vector_layout, &drl_vector_methods),
    .parent = &drl_vector_type,
    .size = sizeof(drl_vector),
};
