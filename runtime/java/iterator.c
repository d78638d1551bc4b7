/* Iterator and ListIterator: a cursor in an object. */
#include "container.h"

typedef struct iterator_object {
    drl_cursor cursor; /* its collection is counted, and its value is not kept */
    int32_t last;      /* the position of the element last given, or -1 */
} iterator_object;

static void iterator_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    visit(engine, ((const iterator_object *)object)->cursor.values);
}

static const drl_layout iterator_layout = {NULL, iterator_references, NULL};
static const drl_type *const iterator_interfaces[] = {&drl_list_iterator_type, &drl_iterator_type,
                                                      NULL};

#define ITERATOR_TYPE(type_name, parents)                                                          \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .interfaces = (parents),          \
        .layout = &iterator_layout, .size = sizeof(iterator_object), .flags = DRL_TYPE_CYCLIC      \
    }

static const drl_type iterator_of_list =
    ITERATOR_TYPE("java.util.AbstractList$ListItr", iterator_interfaces);
static const drl_type iterator_of_others =
    ITERATOR_TYPE("java.util.AbstractCollection$Itr", iterator_interfaces + 1);

void *drl_new_iterator(drl_engine *engine, const void *collection)
{
    bool is_list = drl_is_instance(collection, &drl_list_type);
    iterator_object *iterator =
        drl_new_object(engine, is_list ? &iterator_of_list : &iterator_of_others);
    if (iterator != NULL) {
        iterator->cursor = drl_each(collection);
        iterator->last = -1;
        drl_count_up(iterator->cursor.values);
    }
    return iterator;
}

void *drl_new_iterator_at(drl_engine *engine, const drl_list *list, int32_t index)
{
    iterator_object *iterator =
        drl_can_insert_at(engine, list, index) ? drl_new_iterator(engine, list) : NULL;
    if (iterator != NULL)
        iterator->cursor.position = index;
    return iterator;
}

bool drl_iterator_has_next(const void *self)
{
    return drl_cursor_has_next(&((const iterator_object *)self)->cursor);
}

int32_t drl_iterator_index(const void *self)
{
    return ((const iterator_object *)self)->cursor.position;
}

/* Every change to an iterator starts here. */
static bool iterator_is_valid(drl_engine *engine, const iterator_object *iterator)
{
    return drl_may_write(engine, iterator, iterator, sizeof *iterator) &&
           drl_cursor_is_valid(engine, &iterator->cursor);
}

static bool iterator_has_last(drl_engine *engine, const iterator_object *iterator)
{
    if (drl_is_supported(engine, !drl_methods_of(iterator->cursor.values)->is_read_only) &&
        iterator->last < 0)
        drl_raise(engine, &drl_illegal_state_type, NULL);
    return iterator_is_valid(engine, iterator);
}

void *drl_iterator_next(drl_engine *engine, const void *self)
{
    iterator_object *iterator = (iterator_object *)self;
    if (!iterator_is_valid(engine, iterator) || !drl_next(engine, &iterator->cursor)) {
        drl_raise(engine, &drl_no_such_element_type, NULL);
        return NULL;
    }
    iterator->last = iterator->cursor.position - 1;
    return iterator->cursor.value;
}

void *drl_iterator_previous(drl_engine *engine, const void *self)
{
    iterator_object *iterator = (iterator_object *)self;
    if (!iterator_is_valid(engine, iterator) || iterator->cursor.position == 0) {
        drl_raise(engine, &drl_no_such_element_type, NULL);
        return NULL;
    }
    iterator->last = --iterator->cursor.position;
    return drl_list_get(engine, iterator->cursor.values, iterator->last);
}

void drl_iterator_remove(drl_engine *engine, const void *self)
{
    iterator_object *iterator = (iterator_object *)self;
    if (iterator_has_last(engine, iterator)) {
        drl_cursor_erase(engine, &iterator->cursor, iterator->last);
        iterator->last = -1;
    }
}

void drl_iterator_set(drl_engine *engine, const void *self, const void *element)
{
    const iterator_object *iterator = self;
    if (iterator_has_last(engine, iterator))
        drl_list_replace(engine, iterator->cursor.values, iterator->last, element);
}

void drl_iterator_add(drl_engine *engine, const void *self, const void *element)
{
    iterator_object *iterator = (iterator_object *)self;
    if (iterator_is_valid(engine, iterator))
        drl_list_insert(engine, iterator->cursor.values, iterator->cursor.position, element);
    if (!drl_faulted(engine)) {
        iterator->cursor.position++;
        drl_cursor_accept_changes(&iterator->cursor);
        iterator->last = -1;
    }
}
