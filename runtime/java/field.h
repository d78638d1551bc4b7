/* Reading a field through its description. */
#ifndef DRL_JAVA_FIELD_H
#define DRL_JAVA_FIELD_H

#include "enum.h"

/* What a field holds. An enum is its constant's object, and a box its primitive or else null. */
typedef struct drl_held {
    drl_kind kind;  /* that of a primitive, or DRL_KIND_REFERENCE */
    const void *at; /* the primitive's place; or the object, or NULL */
} drl_held;

/* A C enum is as large as its compiler likes. */
static inline int drl_enum_at(const void *place, size_t size)
{
    if (size == sizeof(uint8_t))
        return *(const uint8_t *)place;
    return size == sizeof(uint16_t) ? *(const uint16_t *)place : *(const int *)place;
}

static inline drl_held drl_held_at(const void *place, drl_kind kind, size_t size,
                                   const drl_type *type)
{
    if (kind == DRL_KIND_REFERENCE)
        return (drl_held){kind, ((const drl_slot *)place)->object};
    if (kind == DRL_KIND_ENUM)
        return (drl_held){DRL_KIND_REFERENCE, drl_enum_object(type, drl_enum_at(place, size))};
    if (kind != DRL_KIND_BOXED)
        return (drl_held){kind, place};
    if (!*(const bool *)place)
        return (drl_held){DRL_KIND_REFERENCE, NULL};
    /* The value is last, and nothing pads it. */
    return (drl_held){(drl_kind)type->kind, (const char *)place + size - type->size};
}

/* `field` points at a drl_field or a drl_saved_field. */
#define DRL_HELD(owner, field)                                                                     \
    drl_held_at((const char *)(owner) + (field)->offset, (drl_kind)(field)->kind, (field)->size,   \
                (field)->type)

#endif
