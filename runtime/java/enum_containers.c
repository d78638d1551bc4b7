/* EnumSet and EnumMap: sorted tables. */
#include "class.h"
#include "container.h"
#include "enum.h"

static const drl_collection_methods enum_table_methods = {DRL_TABLE_METHODS, .is_sorted = true,
                                                          .is_of_enums = true};

const drl_type drl_enum_set_type = {
    DRL_SET_CLASS("java.util.EnumSet", &drl_table_layout, &enum_table_methods),
    .interfaces = drl_set_interfaces,
    .size = sizeof(drl_table),
};

const drl_type drl_enum_map_type = {
    DRL_MAP_CLASS("java.util.EnumMap", &drl_table_layout, &enum_table_methods),
    .interfaces = drl_map_interfaces,
    .size = sizeof(drl_table),
};

drl_set *drl_enum_set_all(drl_engine *engine, const void *enum_class)
{
    drl_set *set = drl_require(engine, enum_class) ? drl_new_enum_set(engine) : NULL;
    const drl_type *type = set != NULL ? drl_class_descriptor(enum_class) : NULL;
    for (int i = 0; type != NULL && i < type->constant_count && !drl_faulted(engine); i++)
        drl_table_add(engine, set, drl_enum_object(type, i + 1));
    return drl_faulted(engine) ? NULL : set;
}

drl_map *drl_new_enum_map_for(drl_engine *engine, const void *enum_class)
{
    return drl_require(engine, enum_class) ? drl_new_enum_map(engine) : NULL;
}
