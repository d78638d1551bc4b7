/* Picks a class for a field that a script fills. It links them all, so rules never call it. */
#include "map.h"

static void *choice_new(drl_engine *engine, const drl_type *const *classes, const drl_type *wanted)
{
    for (; *classes != NULL; classes++) {
        if (drl_is_subtype(*classes, wanted))
            return drl_new_object(engine, *classes);
    }
    return NULL;
}

drl_collection *drl_new_collection(drl_engine *engine, const drl_type *type)
{
    static const drl_type *const classes[] = {&drl_array_list_type,
                                              &drl_hash_set_type,
                                              &drl_linked_hash_set_type,
                                              &drl_tree_set_type,
                                              &drl_linked_list_type,
                                              &drl_array_deque_type,
                                              &drl_priority_queue_type,
                                              &drl_vector_type,
                                              &drl_stack_type,
                                              &drl_enum_set_type,
                                              &drl_copy_on_write_list_type,
                                              NULL};
    return choice_new(engine, classes, type);
}

drl_map *drl_new_map(drl_engine *engine, const drl_type *type)
{
    static const drl_type *const classes[] = {
        &drl_hash_map_type, &drl_linked_hash_map_type,     &drl_tree_map_type,
        &drl_enum_map_type, &drl_concurrent_hash_map_type, NULL};
    return choice_new(engine, classes, type);
}
