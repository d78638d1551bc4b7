/* What every enum has from java.lang.Enum. */
#include "enum.h"
#include "../core/exceptions.h"
#include "class.h"
#include "text.h"

static const drl_type *const enum_interfaces[] = {&drl_comparable_type, &drl_serializable_type,
                                                  NULL};

const drl_type drl_enum_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("java.lang.Enum"),
    .interfaces = enum_interfaces,
    .size = sizeof(drl_enum),
    .flags = DRL_TYPE_ABSTRACT,
};

int32_t drl_enum_hash(drl_engine *engine, const void *self)
{
    (void)engine;
    return drl_enum_hash_code(self);
}

const char *drl_enum_to_string(drl_engine *engine, const void *self)
{
    (void)engine;
    return drl_enum_name(self);
}

int32_t drl_enum_compare(drl_engine *engine, const void *self, const void *other)
{
    const drl_type *type = drl_type_of(self);
    if (type->parent != &drl_enum_type) /* a constant with a body */
        type = type->parent;
    if (!drl_require(engine, other) || drl_cast(engine, other, type) == NULL)
        return 0;
    return drl_enum_ordinal(self) - drl_enum_ordinal(other);
}
