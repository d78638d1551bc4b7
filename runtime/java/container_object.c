/* equals(), hashCode() and toString() of collections and maps. A collection may hold itself, so
 * each watches its depth. */
#include "container.h"
#include "text.h"

bool drl_list_equals(drl_engine *engine, const void *self, const void *other)
{
    if (!drl_is_instance(other, &drl_list_type) ||
        drl_collection_size(self) != drl_collection_size(other) || !drl_descend(engine))
        return false;
    drl_cursor left = drl_each(self);
    drl_cursor right = drl_each(other);
    bool is_equal = true;
    while (is_equal && drl_next(engine, &left) && drl_next(engine, &right))
        is_equal = drl_equals(engine, left.value, right.value);
    drl_ascend(engine);
    return is_equal && !drl_faulted(engine);
}

/* What a set or map cannot even look for, it does not have. */
static bool container_settle_equality(drl_engine *engine, bool is_equal)
{
    drl_ascend(engine);
    if (!drl_catches(engine, &drl_class_cast_type) && !drl_catches(engine, &drl_null_pointer_type))
        return is_equal && !drl_faulted(engine);
    drl_drop_fault(engine, &engine->fault);
    return false;
}

bool drl_set_equals(drl_engine *engine, const void *self, const void *other)
{
    if (!drl_is_instance(other, &drl_set_type) ||
        drl_collection_size(self) != drl_collection_size(other) || !drl_descend(engine))
        return false;
    return container_settle_equality(engine, drl_collection_contains_all(engine, self, other));
}

bool drl_map_equals(drl_engine *engine, const void *self, const void *other)
{
    if (!drl_is_instance(other, &drl_map_type) || drl_map_count(self) != drl_map_count(other) ||
        !drl_descend(engine))
        return false;
    bool is_equal = true;
    for (drl_cursor each = drl_each(self); is_equal && drl_next(engine, &each);) {
        const void *value = drl_cursor_map_value(&each);
        is_equal = drl_find_entry(engine, other, each.value, value) >= 0;
    }
    return container_settle_equality(engine, is_equal);
}

static int32_t container_hash(drl_engine *engine, const void *self, uint32_t start, uint32_t factor)
{
    if (!drl_descend(engine))
        return 0;
    bool is_map = (drl_type_of(self)->flags & DRL_TYPE_MAP) != 0;
    uint32_t hash = start;
    for (drl_cursor each = drl_each(self); drl_next(engine, &each);) {
        const void *value = is_map ? drl_cursor_map_value(&each) : NULL;
        uint32_t own = (uint32_t)drl_hash(engine, each.value);
        hash = hash * factor + (own ^ (uint32_t)drl_hash(engine, value));
    }
    drl_ascend(engine);
    return (int32_t)hash;
}

int32_t drl_list_hash(drl_engine *engine, const void *self)
{
    return container_hash(engine, self, 1, 31);
}

int32_t drl_set_hash(drl_engine *engine, const void *self)
{
    return container_hash(engine, self, 0, 1);
}

static void container_add_text(drl_text *text, const void *self, const void *element, bool is_map)
{
    if (element == self)
        drl_text_add_c(text, is_map ? "(this Map)" : "(this Collection)");
    else
        drl_text_add_object(text, element);
}

const char *drl_container_to_string(drl_engine *engine, const void *self)
{
    if (!drl_descend(engine))
        return NULL;
    bool is_map = (drl_type_of(self)->flags & DRL_TYPE_MAP) != 0;
    const char *separator = "";
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, is_map ? "{" : "[");
    for (drl_cursor each = drl_each(self); drl_next(engine, &each); separator = ", ") {
        const void *value = is_map ? drl_cursor_map_value(&each) : NULL;
        drl_text_add_c(&text, separator);
        container_add_text(&text, self, each.value, is_map);
        if (is_map) {
            drl_text_add_c(&text, "=");
            container_add_text(&text, self, value, is_map);
        }
    }
    drl_text_add_c(&text, is_map ? "}" : "]");
    drl_ascend(engine);
    return drl_text_end(&text);
}
