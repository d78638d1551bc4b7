/* Ids and their objects, looked up either way. */
#include "names.h"

drl_names drl_names_new(void)
{
    return (drl_names){.objects = {.has_text_keys = true}};
}

void drl_names_define(drl_names *names, drl_engine *engine, const char *id, const void *object)
{
    drl_table_slot *slot = drl_table_enter(&names->objects, id);
    const void *previous = slot->value;
    if (previous == NULL)
        slot->key = drl_scratch_copy(&names->texts, id, strlen(id));
    slot->value = (void *)object;
    if (names->ids.count > 0) {
        if (previous != NULL)
            drl_table_remove(&names->ids, previous);
        drl_table_put(&names->ids, object, slot->key);
    }
    drl_count_up(object);
    drl_count_down(engine, previous);
}

const void *drl_names_object(const drl_names *names, const char *id)
{
    return drl_table_get(&names->objects, id);
}

const char *drl_names_id(drl_names *names, const void *object)
{
    const drl_table *objects = &names->objects;
    if (names->ids.count == 0 && objects->count > 0) {
        drl_table_reserve(&names->ids, objects->count);
        for (size_t i = 0; i < objects->capacity; i++) {
            if (objects->slots[i].key != NULL)
                drl_table_put(&names->ids, objects->slots[i].value, objects->slots[i].key);
        }
    }
    return drl_table_get(&names->ids, object);
}

void drl_names_free(drl_names *names, drl_engine *engine)
{
    for (size_t i = 0; engine != NULL && i < names->objects.capacity; i++)
        drl_count_down(engine, names->objects.slots[i].value);
    drl_scratch_free(&names->texts);
    drl_table_free(&names->objects);
    drl_table_free(&names->ids);
}
