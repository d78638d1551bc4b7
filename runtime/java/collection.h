/* Lists, sets and queues of any class, and iteration over them and over arrays. The functions take
 * references that are not NULL, except for elements, and report failure as a fault. */
#ifndef DRL_JAVA_COLLECTION_H
#define DRL_JAVA_COLLECTION_H

#include "../core/object.h"

extern const drl_type drl_iterable_type, drl_collection_type, drl_list_type, drl_set_type,
    drl_queue_type, drl_deque_type, drl_sorted_set_type;
extern const drl_type drl_array_list_type, drl_linked_list_type, drl_array_deque_type,
    drl_hash_set_type, drl_linked_hash_set_type, drl_tree_set_type;

drl_collection *drl_new_array_list(drl_engine *engine);
drl_collection *drl_new_hash_set(drl_engine *engine);
/* An empty one of the class or interface that a field has; NULL, with no fault, if there is none. */
drl_collection *drl_new_collection(drl_engine *engine, const drl_type *type);

int32_t drl_collection_size(const drl_collection *collection);
bool drl_collection_contains(drl_engine *engine, const drl_collection *collection,
                             const void *element);
bool drl_collection_add(drl_engine *engine, const drl_collection *collection, const void *element);
bool drl_collection_remove(drl_engine *engine, const drl_collection *collection,
                           const void *element);
void drl_collection_clear(drl_engine *engine, const drl_collection *collection);

void *drl_list_get(drl_engine *engine, const drl_list *list, int32_t index);
void *drl_list_replace(drl_engine *engine, const drl_list *list, int32_t index,
                       const void *element);
void drl_list_insert(drl_engine *engine, const drl_list *list, int32_t index, const void *element);
void *drl_list_take(drl_engine *engine, const drl_list *list, int32_t index);

/* for (drl_cursor each = drl_each(values); drl_next(engine, &each);) use(each.value);
 * The loop also ends on a fault, such as a change to the collection. A cursor counts nothing. */
typedef struct drl_cursor {
    const void *values;
    void *value;
    int32_t position; /* the collection's own */
    int32_t visited;
    uint32_t version;
} drl_cursor;

static inline bool drl_is_iterable(const void *object)
{
    return object != NULL && (drl_type_of(object)->flags & (DRL_TYPE_ARRAY | DRL_TYPE_COLLECTION));
}

/* `values` is a collection or an array, whose primitives are boxed. NULL faults in drl_next(). */
drl_cursor drl_each(const void *values);
bool drl_next(drl_engine *engine, drl_cursor *cursor);

#endif
