/* Deques and priority queues, and the ends of any collection without holes. */
#include "container.h"

static void *queue_end(drl_engine *engine, const drl_collection *queue, bool is_last, bool removes)
{
    int32_t size = drl_collection_size(queue);
    if (size == 0)
        return NULL;
    int32_t position = is_last ? size - 1 : 0;
    void *element = drl_methods_of(queue)->at(engine, queue, position);
    if (removes)
        drl_erase(engine, queue, position);
    return element;
}

static bool queue_has_element(drl_engine *engine, const drl_collection *queue)
{
    if (drl_collection_is_empty(queue))
        drl_raise(engine, &drl_no_such_element_type, NULL);
    return !drl_faulted(engine);
}

void *drl_collection_peek_first(drl_engine *engine, const drl_collection *collection)
{
    return queue_end(engine, collection, false, false);
}

void *drl_collection_peek_last(drl_engine *engine, const drl_collection *collection)
{
    return queue_end(engine, collection, true, false);
}

void *drl_collection_poll_first(drl_engine *engine, const drl_collection *collection)
{
    return queue_end(engine, collection, false, true);
}

void *drl_collection_poll_last(drl_engine *engine, const drl_collection *collection)
{
    return queue_end(engine, collection, true, true);
}

void *drl_collection_first(drl_engine *engine, const drl_collection *collection)
{
    return queue_has_element(engine, collection) ? queue_end(engine, collection, false, false)
                                                 : NULL;
}

void *drl_collection_last(drl_engine *engine, const drl_collection *collection)
{
    return queue_has_element(engine, collection) ? queue_end(engine, collection, true, false)
                                                 : NULL;
}

void *drl_collection_take_first(drl_engine *engine, const drl_collection *collection)
{
    return queue_has_element(engine, collection) ? queue_end(engine, collection, false, true)
                                                 : NULL;
}

void *drl_collection_take_last(drl_engine *engine, const drl_collection *collection)
{
    return queue_has_element(engine, collection) ? queue_end(engine, collection, true, true) : NULL;
}

bool drl_deque_add_first(drl_engine *engine, const drl_collection *deque, const void *element)
{
    drl_methods_of(deque)->insert(engine, (void *)deque, 0, element);
    return !drl_faulted(engine);
}

static bool deque_add(drl_engine *engine, void *self, const void *element)
{
    return drl_require(engine, element) && drl_vector_add(engine, self, element);
}

static void deque_insert(drl_engine *engine, void *self, int32_t position, const void *element)
{
    if (drl_require(engine, element))
        drl_vector_insert(engine, self, position, element);
}

static const drl_collection_methods deque_methods = {
    .at = drl_vector_at,
    .add = deque_add,
    .insert = deque_insert,
    .erase = drl_vector_erase,
    .clear = drl_vector_clear,
};

/* A deque's are the same without the first, and a queue's without the first two. */
static const drl_type *const linked_list_interfaces[] = {&drl_list_type,
                                                         &drl_deque_type,
                                                         &drl_queue_type,
                                                         &drl_collection_type,
                                                         &drl_iterable_type,
                                                         &drl_serializable_type,
                                                         NULL};

const drl_type drl_linked_list_type = {
    DRL_LIST_CLASS("java.util.LinkedList", &drl_vector_layout, &drl_vector_methods),
    .interfaces = linked_list_interfaces,
    .size = sizeof(drl_vector),
};

const drl_type drl_array_deque_type = {
    DRL_COLLECTION_CLASS("java.util.ArrayDeque", &drl_vector_layout, &deque_methods),
    .interfaces = linked_list_interfaces + 1,
    .size = sizeof(drl_vector),
};

/* A binary heap. Elements only ever change places, so a fault on the way loses none. */
typedef struct priority_queue {
    drl_vector vector;
    const void *comparator;
} priority_queue;

static bool priority_swap_if_less(drl_engine *engine, priority_queue *queue, int32_t child,
                                  int32_t parent, bool is_rising)
{
    uint32_t version = queue->vector.base.version;
    const void **items = queue->vector.buffer + queue->vector.start;
    const void *lower = items[child];
    const void *upper = items[parent];
    bool is_less = is_rising ? drl_order(engine, queue->comparator, lower, upper) < 0
                             : drl_order(engine, queue->comparator, upper, lower) > 0;
    if (!drl_is_unchanged(engine, queue, version) || !is_less)
        return false;
    drl_store_reference(engine, queue, &items[child], upper);
    drl_store_reference(engine, queue, &items[parent], lower);
    return !drl_faulted(engine);
}

static void priority_raise(drl_engine *engine, priority_queue *queue, int32_t at)
{
    while (at > 0 && priority_swap_if_less(engine, queue, at, (at - 1) / 2, true))
        at = (at - 1) / 2;
}

static void priority_sink(drl_engine *engine, priority_queue *queue, int32_t at)
{
    uint32_t version = queue->vector.base.version;
    int32_t size = queue->vector.base.size;
    while (at < size / 2) {
        int32_t child = 2 * at + 1;
        if (child + 1 < size &&
            drl_order(engine, queue->comparator, drl_vector_at(engine, queue, child),
                      drl_vector_at(engine, queue, child + 1)) > 0)
            child++;
        if (!drl_is_unchanged(engine, queue, version) ||
            !priority_swap_if_less(engine, queue, child, at, false))
            return;
        at = child;
    }
}

static bool priority_add(drl_engine *engine, void *self, const void *element)
{
    if (deque_add(engine, self, element))
        priority_raise(engine, self, drl_collection_size(self) - 1);
    return !drl_faulted(engine);
}

static void priority_erase(drl_engine *engine, void *self, int32_t position)
{
    int32_t last = drl_collection_size(self) - 1;
    drl_vector_methods.replace(engine, self, position, drl_vector_at(engine, self, last));
    drl_vector_erase(engine, self, last);
    if (position != last && !drl_faulted(engine))
        priority_sink(engine, self, position);
    if (position != last && !drl_faulted(engine))
        priority_raise(engine, self, position);
}

static const drl_collection_methods priority_methods = {
    .at = drl_vector_at,
    .add = priority_add,
    .erase = priority_erase,
    .clear = drl_vector_clear,
    .erasing_reorders = true,
};

static const drl_field priority_fields[] = {
    DRL_FIELD("comparator", priority_queue, comparator, DRL_KIND_REFERENCE, &drl_comparator_type,
              NULL),
};

const drl_type drl_priority_queue_type = {
    DRL_COLLECTION_CLASS("java.util.PriorityQueue", &drl_vector_layout, &priority_methods),
    .interfaces = linked_list_interfaces + 2,
    .fields = priority_fields,
    .field_count = 1,
    .size = sizeof(priority_queue),
};

drl_collection *drl_new_priority_queue_by(drl_engine *engine, const void *comparator)
{
    priority_queue *queue = drl_new_object(engine, &drl_priority_queue_type);
    if (queue != NULL)
        drl_init_reference(&queue->comparator, comparator);
    return (drl_collection *)queue;
}
