/* The inside of collections and maps. There are two stores, a vector and a table, and views of
 * them; a class is a store with a set of methods.
 *
 * equals(), hashCode() and compare() are the rules' own code and may change the very collection
 * that calls them, so nothing read from a store is trusted after such a call unless its version
 * stands. */
#ifndef DRL_JAVA_CONTAINER_H
#define DRL_JAVA_CONTAINER_H

#include "../core/exceptions.h"
#include "map.h"

/* The start of both stores. */
struct drl_collection {
    int32_t size;
    uint32_t version; /* changes whenever elements come, go or move */
};

typedef struct drl_vector {
    drl_collection base;
    const void **buffer;
    int32_t start, capacity; /* there is room at both ends */
} drl_vector;

typedef struct drl_table_entry {
    const void *key, *value;
    int32_t hash;
    int32_t next; /* in its bucket: -1 at the end, or DRL_TABLE_HOLE */
} drl_table_entry;

#define DRL_TABLE_HOLE (-2)

/* A map or a set. Entries are in the order of insertion, with holes where some were removed, and
 * are followed by as many buckets. Those of a sorted table are in order, without holes. */
typedef struct drl_table {
    drl_collection base;
    drl_table_entry *entries;
    const void *comparator;
    int32_t first, end;   /* the entries that are not holes lie between these */
    uint32_t compactions; /* how often positions have changed */
    int32_t capacity;
    int32_t known_index, known_position; /* where drl_table_position() last was */
} drl_table;

typedef struct drl_view {
    const void *backing;
} drl_view;

/* Arrays.asList() */
typedef struct drl_as_list {
    drl_collection base;
    const drl_array *array;
} drl_as_list;

/* The `details` of a collection's or map's descriptor. An element's position is its index, except
 * in a table. A method that is NULL is not supported. */
typedef struct drl_collection_methods {
    /* For a view: the store that it shows, and its size if that is another. */
    const drl_collection *(*store)(const void *self);
    int32_t (*size)(const void *self);
    /* `engine` is NULL in a call of the host that has none; then what would fault gives NULL. */
    void *(*at)(drl_engine *engine, const void *self, int32_t position);
    /* A position, or -1. NULL here means to search from the start. */
    int32_t (*find)(drl_engine *engine, const void *self, const void *element);
    bool (*add)(drl_engine *engine, void *self, const void *element);
    void (*insert)(drl_engine *engine, void *self, int32_t position, const void *element);
    void (*replace)(drl_engine *engine, void *self, int32_t position, const void *element);
    void (*erase)(drl_engine *engine, void *self, int32_t position);
    void (*clear)(drl_engine *engine, void *self); /* NULL here means to erase each */
    bool is_table, is_sorted;
    bool is_read_only;           /* refuses even a change that would do nothing */
    bool refuses_null;           /* even to look for it */
    bool erasing_reorders;       /* so nothing can be erased during a loop */
    bool is_of_enums;            /* a sorted table in which anything else is just not found */
    bool allows_change_in_loops; /* of a table */
    /* What a loop goes over instead, because it never changes. */
    const void *(*snapshot)(const void *self);
} drl_collection_methods;

static inline const drl_collection_methods *drl_methods_of(const void *container)
{
    return drl_type_of(container)->details;
}

static inline const drl_collection *drl_store_of(const void *container)
{
    const drl_collection_methods *methods = drl_methods_of(container);
    return methods->store != NULL ? methods->store(container) : container;
}

static inline const drl_table *drl_table_of(const void *container)
{
    return (const drl_table *)drl_store_of(container);
}

/* Each gives false, and a fault, if the answer is no. */

static inline bool drl_is_supported(drl_engine *engine, bool condition)
{
    if (!condition)
        drl_raise(engine, &drl_unsupported_type, NULL);
    return condition;
}

bool drl_is_unchanged(drl_engine *engine, const void *container, uint32_t version);
bool drl_can_insert_at(drl_engine *engine, const drl_list *list, int32_t index);

int32_t drl_position_of(drl_engine *engine, const void *collection, const void *element);
void drl_erase(drl_engine *engine, const void *collection, int32_t position);
bool drl_cursor_has_next(const drl_cursor *cursor);
/* False, and a fault, if the collection changed under it. */
bool drl_cursor_is_valid(drl_engine *engine, const drl_cursor *cursor);
void drl_cursor_accept_changes(drl_cursor *cursor);
/* Removes the element at a position that the cursor has passed or is at. */
void drl_cursor_erase(drl_engine *engine, drl_cursor *cursor, int32_t position);
/* An empty one to copy `source` into. That of a sorted one gets its order. */
void *drl_new_container_like(drl_engine *engine, const drl_type *type, const void *source);

extern const drl_layout drl_vector_layout, drl_table_layout, drl_view_layout;
extern const drl_collection_methods drl_vector_methods;

void *drl_vector_at(drl_engine *engine, const void *self, int32_t position);
bool drl_vector_add(drl_engine *engine, void *self, const void *element);
void drl_vector_insert(drl_engine *engine, void *self, int32_t position, const void *element);
void drl_vector_erase(drl_engine *engine, void *self, int32_t position);
void drl_vector_clear(drl_engine *engine, void *self);
/* Removes each element whose mark is true, in one pass. */
void drl_vector_drop(drl_engine *engine, drl_vector *vector, const bool *marks);

void *drl_new_sorted_table(drl_engine *engine, const drl_type *type, const void *comparator);
int32_t drl_table_seek(const drl_table *table, int32_t position);
/* Of the element with this index, which is valid. It is quick for indexes that are near each other.
 */
int32_t drl_table_position(const drl_table *table, int32_t index);
void *drl_table_key_at(drl_engine *engine, const void *self, int32_t position);
int32_t drl_table_find(drl_engine *engine, const void *self, const void *key);
bool drl_table_add(drl_engine *engine, void *self, const void *key);
/* The key's position, after adding it if need be; -1 on a fault. */
int32_t drl_table_place(drl_engine *engine, drl_table *table, const void *key);
/* In a sorted table, the position of the first key that is not less. */
int32_t drl_table_search(drl_engine *engine, const drl_table *table, const void *key,
                         bool *is_found);
void drl_table_erase(drl_engine *engine, void *self, int32_t position);
void drl_table_clear(drl_engine *engine, void *self);
/* For a load, outside any checkpoint. The first adds an entry without looking at its key; the
 * second follows a change to the hashes of a table that has no holes. */
void drl_table_append(drl_engine *engine, drl_table *table, const void *key, const void *value,
                      int32_t hash);
void drl_table_relink(drl_table *table);

/* A cursor over a map goes over its keys. This is the value of the one that it has just reached. */
static inline const void *drl_cursor_map_value(const drl_cursor *cursor)
{
    return drl_table_of(cursor->values)->entries[cursor->position - 1].value;
}

/* The position of the key if it has this value, or -1. */
int32_t drl_find_entry(drl_engine *engine, const drl_map *map, const void *key, const void *value);

/* The members of a drl_collection_methods that all tables have. */
#define DRL_TABLE_READERS .at = drl_table_key_at, .find = drl_table_find, .is_table = true
#define DRL_TABLE_METHODS                                                                          \
    DRL_TABLE_READERS, .add = drl_table_add, .erase = drl_table_erase, .clear = drl_table_clear

/* The struct of `type` starts with a drl_view. */
void *drl_new_view(drl_engine *engine, const drl_type *type, const void *backing);
const drl_collection *drl_view_store(const void *self);

/* Object's methods, and the descriptors that name them */

bool drl_list_equals(drl_engine *engine, const void *self, const void *other);
bool drl_set_equals(drl_engine *engine, const void *self, const void *other);
bool drl_map_equals(drl_engine *engine, const void *self, const void *other);
int32_t drl_list_hash(drl_engine *engine, const void *self);
int32_t drl_set_hash(drl_engine *engine, const void *self);
const char *drl_container_to_string(drl_engine *engine, const void *self);

extern const drl_type *const drl_collection_interfaces[],
    *const drl_list_interfaces[], *const drl_set_interfaces[], *const drl_map_interfaces[];

/* The members of a descriptor. `store` is a layout. */
#define DRL_CONTAINER_CLASS(type_name, store, methods, type_flags)                                 \
    .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .layout = (store),                    \
    .details = (methods), .flags = (type_flags) | DRL_TYPE_CYCLIC
#define DRL_COLLECTION_CLASS(type_name, store, methods)                                            \
    DRL_CONTAINER_CLASS(type_name, store, methods, DRL_TYPE_COLLECTION),                           \
        .to_string = drl_container_to_string
#define DRL_LIST_CLASS(type_name, store, methods)                                                  \
    DRL_COLLECTION_CLASS(type_name, store, methods), .equals = drl_list_equals,                    \
                                                     .hash = drl_list_hash
#define DRL_SET_CLASS(type_name, store, methods)                                                   \
    DRL_COLLECTION_CLASS(type_name, store, methods), .equals = drl_set_equals, .hash = drl_set_hash
#define DRL_MAP_CLASS(type_name, store, methods)                                                   \
    DRL_CONTAINER_CLASS(type_name, store, methods, DRL_TYPE_MAP),                                  \
        .equals = drl_map_equals, .hash = drl_set_hash, .to_string = drl_container_to_string

#endif
