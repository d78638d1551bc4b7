/* Class objects. One is a view of a descriptor, so getClass() allocates nothing and == works. */
#ifndef DRL_JAVA_CLASS_H
#define DRL_JAVA_CLASS_H

#include "../core/object.h"

typedef struct drl_class drl_class;

/* X.class */
static inline drl_class *drl_class_of(const drl_type *type)
{
    return (drl_class *)(&type->header + 1);
}

static inline const drl_type *drl_class_descriptor(const drl_class *class_object)
{
    return (const drl_type *)drl_header_of(class_object);
}

static inline drl_class *drl_get_class(const void *object)
{
    return drl_class_of(drl_type_of(object));
}

/* The end of the descriptor's name, as C text. */
const char *drl_simple_name(const drl_type *type);

const char *drl_class_name(drl_engine *engine, const drl_class *self);
const char *drl_class_simple_name(drl_engine *engine, const drl_class *self);
const char *drl_class_canonical_name(drl_engine *engine, const drl_class *self);
bool drl_class_is_array(const drl_class *self);
bool drl_class_has_instance(const drl_class *self, const void *object);
bool drl_class_is_assignable(drl_engine *engine, const drl_class *self, const drl_class *other);
void *drl_class_cast(drl_engine *engine, const drl_class *self, const void *object);

#endif
