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

#endif
