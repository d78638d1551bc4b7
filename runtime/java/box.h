/* Boxes on the heap: what an Integer or the like becomes as an Object, a Number or an element. The
 * object is just the primitive value. */
#ifndef DRL_JAVA_BOX_H
#define DRL_JAVA_BOX_H

#include "../core/object.h"

extern const drl_type drl_number_type;

/* For each of boolean, byte, short, character, integer, long, float and double:
 *     drl_integer_type
 *     drl_box_integer(engine, 5)            the heap box; NULL on a fault
 *     drl_integer_of(5)                     {true, 5}
 *     drl_integer_to_object(engine, boxed)  the heap box, or NULL if it is not present
 *     drl_integer_from_object(engine, o)    a checked cast; NULL gives one that is not present */
#define DRL_DECLARE_BOX(name, type)                                                                \
    extern const drl_type drl_##name##_type;                                                       \
    static inline void *drl_box_##name(drl_engine *engine, type value)                             \
    {                                                                                              \
        void *box = drl_new_object(engine, &drl_##name##_type);                                    \
        if (box != NULL)                                                                           \
            *(type *)box = value;                                                                  \
        return box;                                                                                \
    }                                                                                              \
    static inline drl_##name drl_##name##_of(type value)                                           \
    {                                                                                              \
        drl_##name boxed = {true, value};                                                          \
        return boxed;                                                                              \
    }                                                                                              \
    static inline void *drl_##name##_to_object(drl_engine *engine, drl_##name boxed)               \
    {                                                                                              \
        return boxed.present ? drl_box_##name(engine, boxed.value) : NULL;                         \
    }                                                                                              \
    static inline drl_##name drl_##name##_from_object(drl_engine *engine, const void *object)      \
    {                                                                                              \
        const void *box = drl_cast(engine, object, &drl_##name##_type);                            \
        drl_##name absent = {false, 0};                                                            \
        return box != NULL ? drl_##name##_of(*(const type *)box) : absent;                         \
    }

DRL_DECLARE_BOX(boolean, bool)
DRL_DECLARE_BOX(byte, int8_t)
DRL_DECLARE_BOX(short, int16_t)
DRL_DECLARE_BOX(character, uint16_t)
DRL_DECLARE_BOX(integer, int32_t)
DRL_DECLARE_BOX(long, int64_t)
DRL_DECLARE_BOX(float, float)
DRL_DECLARE_BOX(double, double)

/* The `details` of a Number that is not a box, such as BigDecimal. */
typedef struct drl_number_methods {
    int64_t (*to_long)(const void *number);
    double (*to_double)(const void *number);
    float (*to_float)(const void *number);
} drl_number_methods;

/* A primitive of this kind in memory, cast to long or double. A boolean is 0 or 1. */
int64_t drl_primitive_long(drl_kind kind, const void *value);
double drl_primitive_double(drl_kind kind, const void *value);

/* Number's methods; `number` is not NULL. */
int32_t drl_number_int(const void *number);
int64_t drl_number_long(const void *number);
float drl_number_float(const void *number);
double drl_number_double(const void *number);

#endif
