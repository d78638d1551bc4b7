/* Ids and their objects, looked up either way. */
#include "names.h"

#include "buffer.h"

#include <stdlib.h>

drl_names drl_names_new(void)
{
    return (drl_names){.objects = {.has_text_keys = true}};
}

void drl_names_define(drl_names *names, drl_engine *engine, const char *id, const void *object)
{
    const void *previous = drl_names_object(names, id);
    char *own_id = previous != NULL ? drl_table_get(&names->ids, previous) : NULL;
    if (own_id != NULL) {
        drl_table_remove(&names->ids, previous);
    } else {
        size_t size = strlen(id) + 1;
        own_id = memcpy(drl_calloc(size, 1), id, size);
    }
    drl_table_put(&names->objects, own_id, object);
    drl_table_put(&names->ids, object, own_id);
    drl_count_up(object);
    drl_count_down(engine, previous);
}

const void *drl_names_object(const drl_names *names, const char *id)
{
    return drl_table_get(&names->objects, id);
}

const char *drl_names_id(const drl_names *names, const void *object)
{
    return drl_table_get(&names->ids, object);
}

void drl_names_free(drl_names *names, drl_engine *engine)
{
    for (size_t i = 0; i < names->objects.capacity; i++) {
        const drl_table_slot *slot = &names->objects.slots[i];
        drl_count_down(engine, slot->value);
        free((void *)slot->key);
    }
    drl_table_free(&names->objects);
    drl_table_free(&names->ids);
}
