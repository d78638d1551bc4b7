/* Collections that show another, or an array: read-only wrappers, subList() and asList(). */
#include "array.h"
#include "container.h"

static const void *view_backing(const void *self)
{
    return ((const drl_view *)self)->backing;
}

static void view_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    visit(engine, view_backing(object));
}

const drl_layout drl_view_layout = {NULL, view_references, NULL};

void *drl_new_view(drl_engine *engine, const drl_type *type, const void *backing)
{
    drl_view *view = drl_require(engine, backing) ? drl_new_object(engine, type) : NULL;
    if (view != NULL)
        drl_init_reference(&view->backing, backing);
    return view;
}

const drl_collection *drl_view_store(const void *self)
{
    return drl_store_of(view_backing(self));
}

/* Read-only wrappers. One is never wrapped again, so views nest only a few deep. */

static int32_t wrapper_size(const void *self)
{
    return drl_collection_size(view_backing(self));
}

static void *wrapper_at(drl_engine *engine, const void *self, int32_t position)
{
    return drl_methods_of(view_backing(self))->at(engine, view_backing(self), position);
}

static int32_t wrapper_find(drl_engine *engine, const void *self, const void *element)
{
    return drl_position_of(engine, view_backing(self), element);
}

static const drl_collection_methods wrapper_methods = {
    .store = drl_view_store,
    .size = wrapper_size,
    .at = wrapper_at,
    .find = wrapper_find,
    .is_read_only = true,
};

const drl_type drl_collection_wrapper_type = {
    DRL_COLLECTION_CLASS("java.util.Collections$UnmodifiableCollection", &drl_view_layout,
                         &wrapper_methods),
    .interfaces = drl_collection_interfaces,
    .size = sizeof(drl_view),
};

const drl_type drl_list_wrapper_type = {
    DRL_LIST_CLASS("java.util.Collections$UnmodifiableList", &drl_view_layout, &wrapper_methods),
    .interfaces = drl_list_interfaces,
    .size = sizeof(drl_view),
};

const drl_type drl_set_wrapper_type = {
    DRL_SET_CLASS("java.util.Collections$UnmodifiableSet", &drl_view_layout, &wrapper_methods),
    .interfaces = drl_set_interfaces,
    .size = sizeof(drl_view),
};

const drl_type drl_map_wrapper_type = {
    DRL_MAP_CLASS("java.util.Collections$UnmodifiableMap", &drl_view_layout, &wrapper_methods),
    .interfaces = drl_map_interfaces,
    .size = sizeof(drl_view),
};

static const void *wrapper_contents(const void *container)
{
    bool is_wrapper = container != NULL && drl_methods_of(container) == &wrapper_methods;
    return is_wrapper ? view_backing(container) : container;
}

drl_collection *drl_read_only_collection(drl_engine *engine, const drl_collection *collection)
{
    return drl_new_view(engine, &drl_collection_wrapper_type, wrapper_contents(collection));
}

drl_list *drl_read_only_list(drl_engine *engine, const drl_list *list)
{
    return drl_new_view(engine, &drl_list_wrapper_type, wrapper_contents(list));
}

drl_set *drl_read_only_set(drl_engine *engine, const drl_set *set)
{
    return drl_new_view(engine, &drl_set_wrapper_type, wrapper_contents(set));
}

drl_map *drl_read_only_map(drl_engine *engine, const drl_map *map)
{
    return drl_new_view(engine, &drl_map_wrapper_type, wrapper_contents(map));
}

/* subList(). A part of a part shows the whole list directly, and keeps its parents' sizes right. */

typedef struct list_part {
    drl_view view;
    struct list_part *parent;
    int32_t offset, size;
    uint32_t version;
} list_part;

static int32_t part_size(const void *self)
{
    return ((const list_part *)self)->size;
}

static bool part_is_valid(drl_engine *engine, const list_part *part)
{
    if (engine == NULL)
        return drl_store_of(part)->version == part->version;
    return drl_is_unchanged(engine, part, part->version);
}

static void part_note_change(drl_engine *engine, list_part *part, int32_t size_change)
{
    for (; part != NULL && !drl_faulted(engine); part = part->parent) {
        if (!drl_may_write(engine, part, part, sizeof *part))
            return;
        part->size += size_change;
        part->version = drl_store_of(part)->version;
    }
}

static void *part_at(drl_engine *engine, const void *self, int32_t position)
{
    const list_part *part = self;
    return part_is_valid(engine, part) ? wrapper_at(engine, part, part->offset + position) : NULL;
}

static void part_insert(drl_engine *engine, void *self, int32_t position, const void *element)
{
    list_part *part = self;
    if (part_is_valid(engine, part))
        drl_list_insert(engine, view_backing(part), part->offset + position, element);
    part_note_change(engine, part, 1);
}

static bool part_add(drl_engine *engine, void *self, const void *element)
{
    part_insert(engine, self, part_size(self), element);
    return !drl_faulted(engine);
}

static void part_replace(drl_engine *engine, void *self, int32_t position, const void *element)
{
    const list_part *part = self;
    if (part_is_valid(engine, part))
        drl_list_replace(engine, view_backing(part), part->offset + position, element);
}

static void part_erase(drl_engine *engine, void *self, int32_t position)
{
    list_part *part = self;
    if (part_is_valid(engine, part))
        drl_erase(engine, view_backing(part), part->offset + position);
    part_note_change(engine, part, -1);
}

static const drl_collection_methods part_methods = {
    .store = drl_view_store,
    .size = part_size,
    .at = part_at,
    .add = part_add,
    .insert = part_insert,
    .replace = part_replace,
    .erase = part_erase,
};

static const drl_field part_fields[] = {
    DRL_FIELD("parent", list_part, parent, DRL_KIND_REFERENCE, &drl_list_type, NULL),
};

static const drl_type part_type = {
    DRL_LIST_CLASS("java.util.ArrayList$SubList", &drl_view_layout, &part_methods),
    .interfaces = drl_list_interfaces,
    .fields = part_fields,
    .field_count = 1,
    .size = sizeof(list_part),
};

static bool part_has_range(drl_engine *engine, const drl_list *list, int32_t from, int32_t to)
{
    if (from < 0)
        drl_raise_numbers(engine, &drl_index_type, "fromIndex = %d", from, 0);
    else if (to > drl_collection_size(list))
        drl_raise_numbers(engine, &drl_index_type, "toIndex = %d", to, 0);
    else if (from > to)
        drl_raise_numbers(engine, &drl_illegal_argument_type, "fromIndex(%d) > toIndex(%d)", from,
                          to);
    return !drl_faulted(engine);
}

drl_list *drl_list_part(drl_engine *engine, const drl_list *list, int32_t from, int32_t to)
{
    const void *contents = wrapper_contents(list);
    const list_part *parent = drl_type_of(contents) == &part_type ? contents : NULL;
    if (!part_has_range(engine, list, from, to))
        return NULL;
    list_part *part =
        drl_new_view(engine, &part_type, parent != NULL ? view_backing(parent) : contents);
    if (part == NULL)
        return NULL;
    drl_init_reference(&part->parent, parent);
    part->offset = (parent != NULL ? parent->offset : 0) + from;
    part->size = to - from;
    part->version = parent != NULL ? parent->version : drl_store_of(list)->version;
    return contents != list ? drl_read_only_list(engine, (drl_list *)part) : (drl_list *)part;
}

/* Arrays.asList(). It is its own store, whose size never changes. */

static void *as_list_at(drl_engine *engine, const void *self, int32_t position)
{
    (void)engine;
    return (void *)DRL_ELEMENTS(const void *, ((const drl_as_list *)self)->array)[position];
}

static void as_list_replace(drl_engine *engine, void *self, int32_t position, const void *element)
{
    drl_array_store(engine, ((const drl_as_list *)self)->array, position, element);
}

static void as_list_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    visit(engine, ((const drl_as_list *)object)->array);
}

static const drl_layout as_list_layout = {NULL, as_list_references, NULL};
static const drl_collection_methods as_list_methods = {.at = as_list_at,
                                                       .replace = as_list_replace};

const drl_type drl_as_list_type = {
    DRL_LIST_CLASS("java.util.Arrays$ArrayList", &as_list_layout, &as_list_methods),
    .interfaces = drl_list_interfaces,
    .size = sizeof(drl_as_list),
};

drl_list *drl_array_as_list(drl_engine *engine, const drl_array *array)
{
    drl_as_list *list =
        drl_require(engine, array) ? drl_new_object(engine, &drl_as_list_type) : NULL;
    if (list != NULL) {
        list->base.size = array->length;
        drl_init_reference(&list->array, array);
    }
    return (drl_list *)list;
}
