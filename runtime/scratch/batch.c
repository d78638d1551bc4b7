/* Growing, sorting and searching a batch. */
#include "batch.h"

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

void *drl_batch_push(drl_engine *engine, drl_batch *batch)
{
    if (drl_faulted(engine) ||
        (batch->count == batch->capacity && !batch_grow(engine, batch, batch->count * 3 / 2 + 4)))
        return NULL;
    return batch_item(batch, batch->count++);
}

bool drl_batch_add(drl_engine *engine, drl_batch *batch, const void *item)
{
    void *added = drl_batch_push(engine, batch);
    if (added != NULL)
        memcpy(added, item, batch->item_size);
    return added != NULL;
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
