/* Map.Entry. */
#include "container.h"
#include "text.h"

static bool entry_equals(drl_engine *engine, const void *self, const void *other)
{
    const drl_map_entry *left = self;
    const drl_map_entry *right = other;
    if (!drl_is_instance(other, &drl_entry_type) || !drl_descend(engine))
        return false;
    bool is_equal =
        drl_equals(engine, left->key, right->key) && drl_equals(engine, left->value, right->value);
    drl_ascend(engine);
    return is_equal;
}

static int32_t entry_hash(drl_engine *engine, const void *self)
{
    const drl_map_entry *entry = self;
    if (!drl_descend(engine))
        return 0;
    int32_t hash = drl_hash(engine, entry->key);
    hash ^= drl_hash(engine, entry->value);
    drl_ascend(engine);
    return hash;
}

static const char *entry_to_string(drl_engine *engine, const void *self)
{
    const drl_map_entry *entry = self;
    if (!drl_descend(engine))
        return NULL;
    const char *string = drl_concat(engine, "%o=%o", entry->key, entry->value);
    drl_ascend(engine);
    return string;
}

static void entry_visit_map(drl_engine *engine, const void *object, drl_visit *visit)
{
    visit(engine, ((const drl_map_entry *)object)->map);
}

static const drl_layout entry_layout = {NULL, entry_visit_map, NULL};
static const drl_type *const entry_interfaces[] = {&drl_entry_type, NULL};
static const drl_field entry_fields[] = {
    DRL_FIELD("key", drl_map_entry, key, DRL_KIND_REFERENCE, &drl_object_type, NULL),
    DRL_FIELD("value", drl_map_entry, value, DRL_KIND_REFERENCE, &drl_object_type, NULL),
};

#define ENTRY_TYPE(type_name)                                                                      \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .interfaces = entry_interfaces,   \
        .fields = entry_fields, .field_count = 2, .layout = &entry_layout, .equals = entry_equals, \
        .hash = entry_hash, .to_string = entry_to_string, .size = sizeof(drl_map_entry),           \
        .flags = DRL_TYPE_CYCLIC                                                                   \
    }

const drl_type drl_simple_entry_type = ENTRY_TYPE("java.util.AbstractMap$SimpleEntry");
const drl_type drl_fixed_entry_type = ENTRY_TYPE("java.util.AbstractMap$SimpleImmutableEntry");

static drl_map_entry *entry_new(drl_engine *engine, const drl_type *type, const void *key,
                                const void *value)
{
    drl_map_entry *entry = drl_new_object(engine, type);
    if (entry != NULL) {
        drl_init_reference(&entry->key, key);
        drl_init_reference(&entry->value, value);
    }
    return entry;
}

drl_map_entry *drl_new_simple_entry(drl_engine *engine, const void *key, const void *value)
{
    return entry_new(engine, &drl_simple_entry_type, key, value);
}

drl_map_entry *drl_new_fixed_entry(drl_engine *engine, const void *key, const void *value)
{
    return entry_new(engine, &drl_fixed_entry_type, key, value);
}

drl_map_entry *drl_new_map_entry(drl_engine *engine, const drl_map *map, const void *key,
                                 const void *value)
{
    drl_map_entry *entry = drl_new_simple_entry(engine, key, value);
    if (entry != NULL)
        drl_init_reference(&entry->map, map);
    return entry;
}

drl_map_entry *drl_entry_of(drl_engine *engine, const void *key, const void *value)
{
    return drl_require(engine, key) && drl_require(engine, value)
               ? drl_new_fixed_entry(engine, key, value)
               : NULL;
}

void *drl_entry_set_value(drl_engine *engine, const drl_map_entry *entry, const void *value)
{
    const void *old = entry->value;
    if (drl_is_supported(engine, drl_type_of(entry) != &drl_fixed_entry_type) &&
        entry->map != NULL && drl_map_has_key(engine, entry->map, entry->key))
        old = drl_map_store(engine, entry->map, entry->key, value);
    if (drl_faulted(engine))
        return NULL;
    drl_store_reference(engine, entry, &entry->value, value);
    return (void *)old;
}
