/* The object form of an enum's constants: any object that starts with a drl_enum. */
#ifndef DRL_JAVA_ENUM_H
#define DRL_JAVA_ENUM_H

#include "../core/object.h"

typedef struct drl_enum {
    const char *name; /* a string object */
    int32_t ordinal;
} drl_enum;

/* A descriptor's `details` is an array of these, by ordinal. */
typedef struct drl_enum_constant {
    drl_header header;
    drl_enum object;
} drl_enum_constant;

/* It names its rule set, since its `fact_kind` means nothing to another. */
/* clang-format off */
#define DRL_ENUM_CONSTANT(rules, type, name, ordinal) \
    {{(type), (void *)(rules), 0, DRL_STATIC}, {(name), (ordinal)}}
/* clang-format on */

/* The parent of every enum, and what a descriptor takes from it. */
extern const drl_type drl_enum_type;
int32_t drl_enum_hash(drl_engine *engine, const void *self);
const char *drl_enum_to_string(drl_engine *engine, const void *self);
int32_t drl_enum_compare(drl_engine *engine, const void *self, const void *other);

/* From a C enum value to its static object, and back with a checked cast. 0 is NULL. */
static inline void *drl_enum_object(const drl_type *type, int value)
{
    const drl_enum_constant *constants = type->details;
    return value != 0 ? (void *)&constants[value - 1].object : NULL;
}

static inline int drl_enum_value(drl_engine *engine, const drl_type *type, const void *object)
{
    const drl_enum *constant = drl_cast(engine, object, type);
    return constant != NULL ? (int)constant->ordinal + 1 : 0;
}

static inline const char *drl_enum_name(const drl_enum *constant)
{
    return constant->name;
}

static inline int32_t drl_enum_ordinal(const drl_enum *constant)
{
    return constant->ordinal;
}

/* Java's is the identity hash, which differs from run to run. This is the C enum's value. */
static inline int32_t drl_enum_hash_code(const drl_enum *constant)
{
    return constant->ordinal + 1;
}

#endif
