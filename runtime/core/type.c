/* The descriptors at the root of all classes, and subtyping. */
#include "object.h"

const drl_type drl_object_type = {
    .header = DRL_CLASS_HEADER, .name = DRL_NAME("java.lang.Object"), .trait = DRL_IS_OBJECT};
const drl_type drl_class_type = {.header = DRL_CLASS_HEADER, .name = DRL_NAME("java.lang.Class")};
const drl_type drl_comparable_type = DRL_TRAIT_TYPE("java.lang.Comparable", DRL_IS_COMPARABLE);
const drl_type drl_comparator_type = DRL_INTERFACE_TYPE("java.util.Comparator", NULL);
const drl_type drl_serializable_type = DRL_TRAIT_TYPE("java.io.Serializable", DRL_IS_SERIALIZABLE);

static bool type_is_object_array(const drl_type *type)
{
    return (type->flags & DRL_TYPE_ARRAY) && type->kind == DRL_KIND_REFERENCE;
}

static bool type_lists_interface(const drl_type *type, const drl_type *wanted)
{
    for (const drl_type *const *at = type->interfaces; at != NULL && *at != NULL; at++) {
        if (*at == wanted)
            return true;
    }
    return false;
}

bool drl_is_subtype(const drl_type *type, const drl_type *ancestor)
{
    while (type_is_object_array(ancestor) && type_is_object_array(type)) {
        type = type->details;
        ancestor = ancestor->details;
    }
    if ((type->traits | DRL_IS_OBJECT) & ancestor->trait)
        return true;
    bool is_interface = (ancestor->flags & DRL_TYPE_INTERFACE) != 0;
    for (; type != NULL; type = type->parent) {
        if (type == ancestor || (is_interface && type_lists_interface(type, ancestor)))
            return true;
    }
    return false;
}
