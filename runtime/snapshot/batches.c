/* Growing arrays, and numbers for pointers. */
#include "batches.h"

#include "../core/network.h"

static unsigned char *batch_item(const drl_batch *batch, size_t index)
{
    return (unsigned char *)batch->at + index * batch->item_size;
}

static bool batch_grow(drl_engine *engine, drl_batch *batch, size_t capacity)
{
    void *moved = drl_reallocate(engine, batch->at, batch->capacity, capacity, batch->item_size);
    if (moved == NULL)
        return false;
    batch->at = moved;
    batch->capacity = capacity;
    return true;
}

bool drl_batch_add(drl_engine *engine, drl_batch *batch, const void *item)
{
    if (drl_faulted(engine) ||
        (batch->count == batch->capacity && !batch_grow(engine, batch, batch->count * 3 / 2 + 4)))
        return false;
    memcpy(batch_item(batch, batch->count++), item, batch->item_size);
    return true;
}

bool drl_batch_fill(drl_engine *engine, drl_batch *batch, size_t count)
{
    if (drl_faulted(engine) || !batch_grow(engine, batch, count + 1))
        return false;
    batch->count = count;
    memset(batch->at, 0, count * batch->item_size);
    return true;
}

void drl_batch_free(drl_engine *engine, drl_batch *batch)
{
    if (batch->at != NULL)
        drl_deallocate(engine, batch->at, batch->capacity * batch->item_size);
    *batch = (drl_batch){NULL, 0, 0, batch->item_size};
}

static void batch_swap(const drl_batch *batch, size_t first, size_t second)
{
    unsigned char *left = batch_item(batch, first), *right = batch_item(batch, second);
    for (size_t i = 0; i < batch->item_size; i++) {
        unsigned char kept = left[i];
        left[i] = right[i];
        right[i] = kept;
    }
}

static void batch_sink(const drl_batch *batch, size_t parent, size_t end, drl_item_order *order)
{
    for (size_t child; (child = parent * 2 + 1) < end; parent = child) {
        if (child + 1 < end && order(batch_item(batch, child), batch_item(batch, child + 1)) < 0)
            child++;
        if (order(batch_item(batch, parent), batch_item(batch, child)) >= 0)
            return;
        batch_swap(batch, parent, child);
    }
}

void drl_batch_sort(const drl_batch *batch, drl_item_order *order)
{
    size_t sorted = 1;
    while (sorted < batch->count &&
           order(batch_item(batch, sorted - 1), batch_item(batch, sorted)) <= 0)
        sorted++;
    if (sorted >= batch->count)
        return;
    for (size_t parent = batch->count / 2; parent-- > 0;)
        batch_sink(batch, parent, batch->count, order);
    for (size_t end = batch->count - 1; end > 0; end--) {
        batch_swap(batch, 0, end);
        batch_sink(batch, 0, end, order);
    }
}

size_t drl_batch_search(const drl_batch *batch, const void *key, drl_item_order *order)
{
    size_t low = 0, high = batch->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (order(batch_item(batch, middle), key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The slot that has the pointer's number, or else the free one where it belongs. */
static uint32_t *numbering_slot(const drl_numbering *numbering, const void *pointer)
{
    uint32_t *slots = numbering->slots.at;
    uint32_t mixed = drl_address_key(pointer) * UINT32_C(0x9e3779b1);
    size_t at = (size_t)((uint64_t)mixed * numbering->slots.count >> 32);
    while (slots[at] != 0 && drl_numbered(numbering, slots[at]) != pointer)
        at = at + 1 < numbering->slots.count ? at + 1 : 0;
    return &slots[at];
}

size_t drl_number_of(const drl_numbering *numbering, const void *pointer)
{
    return numbering->slots.count > 0 ? *numbering_slot(numbering, pointer) : 0;
}

static bool numbering_grow(drl_engine *engine, drl_numbering *numbering)
{
    size_t count = numbering->pointers.count;
    if (count > UINT32_MAX / 4)
        drl_raise_no_memory(engine);
    drl_batch_free(engine, &numbering->slots);
    if (!drl_batch_fill(engine, &numbering->slots, count * 3 + 7))
        return false;
    for (size_t number = 1; number <= count; number++)
        *numbering_slot(numbering, drl_numbered(numbering, number)) = (uint32_t)number;
    return true;
}

size_t drl_give_number(drl_engine *engine, drl_numbering *numbering, const void *pointer)
{
    size_t count = numbering->pointers.count;
    if (pointer == NULL ||
        (count + count / 2 >= numbering->slots.count && !numbering_grow(engine, numbering)))
        return 0;
    uint32_t *slot = numbering_slot(numbering, pointer);
    if (*slot == 0 && drl_batch_add(engine, &numbering->pointers, &pointer))
        *slot = (uint32_t)count + 1;
    return *slot;
}

void drl_numbering_free(drl_engine *engine, drl_numbering *numbering)
{
    drl_batch_free(engine, &numbering->pointers);
    drl_batch_free(engine, &numbering->slots);
}

static void numbering_visit(drl_engine *engine, const void *object)
{
    if (object != NULL && !drl_is_static(object))
        drl_give_number(engine, engine->user, object);
}

void drl_number_reached(drl_engine *engine, drl_numbering *objects)
{
    void *user = engine->user; /* a visitor is given nothing else, and the host cannot look */
    engine->user = objects;
    for (size_t number = 1; number <= objects->pointers.count && !drl_faulted(engine); number++)
        drl_visit_references(engine, drl_numbered(objects, number), numbering_visit);
    engine->user = user;
}
