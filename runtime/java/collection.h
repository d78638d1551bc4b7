/* Lists, sets and queues of any class, and iteration over them and over arrays. A receiver is never
 * NULL, and failure is a fault. Where a parameter is `values`, an array does as well. */
#ifndef DRL_JAVA_COLLECTION_H
#define DRL_JAVA_COLLECTION_H

#include "../core/object.h"

extern const drl_type drl_iterable_type, drl_collection_type, drl_list_type, drl_set_type,
    drl_queue_type, drl_deque_type, drl_sorted_set_type, drl_navigable_set_type, drl_iterator_type,
    drl_list_iterator_type;

/* The descriptor, and Java's constructors: (), (int capacity) and (Collection). */
/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type */
#define DRL_DECLARE_CONTAINER(name, type)                                                          \
    extern const drl_type drl_##name##_type;                                                       \
    static inline type *drl_new_##name(drl_engine *engine)                                         \
    {                                                                                              \
        return drl_new_object(engine, &drl_##name##_type);                                         \
    }                                                                                              \
    static inline type *drl_new_##name##_sized(drl_engine *engine, int32_t capacity)               \
    {                                                                                              \
        return drl_new_container_sized(engine, &drl_##name##_type, capacity);                      \
    }                                                                                              \
    static inline type *drl_new_##name##_of(drl_engine *engine, const void *values)                \
    {                                                                                              \
        return type##_filled(engine, &drl_##name##_type, values);                                  \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

void *drl_new_container_sized(drl_engine *engine, const drl_type *type, int32_t capacity);
drl_collection *drl_collection_filled(drl_engine *engine, const drl_type *type, const void *values);

DRL_DECLARE_CONTAINER(array_list, drl_collection)
DRL_DECLARE_CONTAINER(linked_list, drl_collection)
DRL_DECLARE_CONTAINER(vector, drl_collection)
DRL_DECLARE_CONTAINER(stack, drl_collection)
DRL_DECLARE_CONTAINER(array_deque, drl_collection)
DRL_DECLARE_CONTAINER(priority_queue, drl_collection)
DRL_DECLARE_CONTAINER(hash_set, drl_collection)
DRL_DECLARE_CONTAINER(linked_hash_set, drl_collection)
DRL_DECLARE_CONTAINER(tree_set, drl_collection)
DRL_DECLARE_CONTAINER(enum_set, drl_collection)
DRL_DECLARE_CONTAINER(copy_on_write_list, drl_collection)

drl_collection *drl_new_priority_queue_by(drl_engine *engine, const void *comparator);
drl_set *drl_new_tree_set_by(drl_engine *engine, const void *comparator);
/* EnumSet.allOf() */
drl_set *drl_enum_set_all(drl_engine *engine, const void *enum_class);
/* An empty one of the class or interface that a field has; NULL, with no fault, if there is none.
 */
drl_collection *drl_new_collection(drl_engine *engine, const drl_type *type);

/* Those that cannot be changed, and views */

extern const drl_type drl_fixed_list_type, drl_strict_list_type, drl_strict_set_type,
    drl_strict_map_type, drl_fixed_set_type, drl_fixed_map_type, drl_collection_wrapper_type,
    drl_list_wrapper_type, drl_set_wrapper_type, drl_map_wrapper_type, drl_as_list_type,
    drl_map_keys_type, drl_map_values_type, drl_map_entries_type;

drl_list *drl_list_of(drl_engine *engine, const void *values);
drl_set *drl_set_of(drl_engine *engine, const drl_array *elements);
drl_set *drl_set_copy(drl_engine *engine, const void *values);
drl_list *drl_list_of_copies(drl_engine *engine, int32_t count, const void *element);
drl_list *drl_empty_list(drl_engine *engine);
drl_set *drl_empty_set(drl_engine *engine);
drl_list *drl_singleton_list(drl_engine *engine, const void *element);
drl_set *drl_singleton_set(drl_engine *engine, const void *element);
drl_collection *drl_read_only_collection(drl_engine *engine, const drl_collection *collection);
drl_list *drl_read_only_list(drl_engine *engine, const drl_list *list);
drl_set *drl_read_only_set(drl_engine *engine, const drl_set *set);
drl_list *drl_array_as_list(drl_engine *engine, const drl_array *array);
drl_list *drl_list_part(drl_engine *engine, const drl_list *list, int32_t from, int32_t to);

/* Collection */

int32_t drl_collection_size(const drl_collection *collection);
bool drl_collection_is_empty(const drl_collection *collection);
bool drl_collection_contains(drl_engine *engine, const drl_collection *collection,
                             const void *element);
bool drl_collection_contains_all(drl_engine *engine, const drl_collection *collection,
                                 const void *values);
bool drl_collection_add(drl_engine *engine, const drl_collection *collection, const void *element);
bool drl_collection_add_all(drl_engine *engine, const drl_collection *collection,
                            const void *values);
bool drl_collection_remove(drl_engine *engine, const drl_collection *collection,
                           const void *element);
bool drl_collection_remove_all(drl_engine *engine, const drl_collection *collection,
                               const drl_collection *others);
bool drl_collection_retain_all(drl_engine *engine, const drl_collection *collection,
                               const drl_collection *others);
/* Removes the elements that are true in a boolean array, which has one for each. */
bool drl_collection_drop(drl_engine *engine, const drl_collection *collection,
                         const drl_array *marks);
void drl_collection_clear(drl_engine *engine, const drl_collection *collection);
drl_array *drl_collection_to_array(drl_engine *engine, const drl_collection *collection);
drl_array *drl_collection_into_array(drl_engine *engine, const drl_collection *collection,
                                     const drl_array *array);
void *drl_collection_min(drl_engine *engine, const void *values);
void *drl_collection_max(drl_engine *engine, const void *values);
void *drl_collection_min_by(drl_engine *engine, const void *values, const void *comparator);
void *drl_collection_max_by(drl_engine *engine, const void *values, const void *comparator);

/* List */

void *drl_list_get(drl_engine *engine, const drl_list *list, int32_t index);
void *drl_list_replace(drl_engine *engine, const drl_list *list, int32_t index,
                       const void *element);
void drl_list_insert(drl_engine *engine, const drl_list *list, int32_t index, const void *element);
bool drl_list_insert_all(drl_engine *engine, const drl_list *list, int32_t index,
                         const drl_collection *elements);
void *drl_list_take(drl_engine *engine, const drl_list *list, int32_t index);
int32_t drl_list_index(drl_engine *engine, const drl_list *list, const void *element);
int32_t drl_list_last_index(drl_engine *engine, const drl_list *list, const void *element);
void drl_list_sort(drl_engine *engine, const drl_list *list);
void drl_list_sort_by(drl_engine *engine, const drl_list *list, const void *comparator);

/* The ends of a queue or sorted set. If it is empty, peek and poll give NULL and the others fault.
 */

void *drl_collection_first(drl_engine *engine, const drl_collection *collection);
void *drl_collection_last(drl_engine *engine, const drl_collection *collection);
void *drl_collection_peek_first(drl_engine *engine, const drl_collection *collection);
void *drl_collection_peek_last(drl_engine *engine, const drl_collection *collection);
void *drl_collection_take_first(drl_engine *engine, const drl_collection *collection);
void *drl_collection_take_last(drl_engine *engine, const drl_collection *collection);
void *drl_collection_poll_first(drl_engine *engine, const drl_collection *collection);
void *drl_collection_poll_last(drl_engine *engine, const drl_collection *collection);
bool drl_deque_add_first(drl_engine *engine, const drl_collection *deque, const void *element);

/* for (drl_cursor each = drl_each(values); drl_next(engine, &each);) use(each.value);
 * The loop also ends on a fault, such as a change to the collection. A cursor counts nothing. */
typedef struct drl_cursor {
    const void *values;
    void *value;
    int32_t position;  /* the collection's own, just past `value` */
    int32_t remaining; /* of the elements that there were at the start */
    uint32_t version;
} drl_cursor;

static inline bool drl_is_iterable(const void *object)
{
    return object != NULL && (drl_type_of(object)->flags & (DRL_TYPE_ARRAY | DRL_TYPE_COLLECTION));
}

/* An array's primitives are boxed. NULL faults in drl_next(). */
drl_cursor drl_each(const void *values);
bool drl_next(drl_engine *engine, drl_cursor *cursor);

/* Iterator and ListIterator */

void *drl_new_iterator(drl_engine *engine, const void *collection);
void *drl_new_iterator_at(drl_engine *engine, const drl_list *list, int32_t index);
bool drl_iterator_has_next(const void *self);
void *drl_iterator_next(drl_engine *engine, const void *self);
void drl_iterator_remove(drl_engine *engine, const void *self);
int32_t drl_iterator_index(const void *self);
void *drl_iterator_previous(drl_engine *engine, const void *self);
void drl_iterator_set(drl_engine *engine, const void *self, const void *element);
void drl_iterator_add(drl_engine *engine, const void *self, const void *element);

#endif
