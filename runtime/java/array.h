/* Arrays. Elements are primitives or references: those of an Integer[] or of an enum's array are in
 * their object form. */
#ifndef DRL_JAVA_ARRAY_H
#define DRL_JAVA_ARRAY_H

#include "../core/object.h"

/* The elements follow. */
struct drl_array {
    int32_t length;
    int32_t padding;
};

/* DRL_ELEMENTS(double, prices)[i], or DRL_ELEMENTS(const void *, orders)[i] */
#define DRL_ELEMENTS(type, array) ((type *)(void *)((drl_array *)(array) + 1))

extern const drl_layout drl_array_layout;

/* Describes an array of references: DRL_ARRAY_TYPE("[Lshop.Order;", &order_type). Two descriptors
 * with the same elements are the same type. */
#define DRL_ARRAY_TYPE(type_name, element_type)                                                    \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .layout = &drl_array_layout,      \
        .details = (element_type), .size = sizeof(drl_array),                                      \
        .flags = DRL_TYPE_ARRAY | DRL_TYPE_CYCLIC                                                  \
    }

extern const drl_type drl_boolean_array_type, drl_byte_array_type, drl_short_array_type,
    drl_char_array_type, drl_int_array_type, drl_long_array_type, drl_float_array_type,
    drl_double_array_type, drl_object_array_type, drl_string_array_type;

/* Zeroed. NULL on a fault. */
drl_array *drl_new_array(drl_engine *engine, const drl_type *type, int32_t length);
/* The same from a C array of its elements, which are counted if they are references. */
drl_array *drl_array_of(drl_engine *engine, const drl_type *type, int32_t length,
                        const void *elements);
/* new T[a][b]...: `count` lengths, outermost first. */
drl_array *drl_new_arrays(drl_engine *engine, const drl_type *type, int count,
                          const int32_t *lengths);

void drl_raise_array_index(drl_engine *engine, const drl_array *array, int32_t index);

/* False, and a fault, if the array is NULL or has no such element. */
static inline bool drl_check_index(drl_engine *engine, const drl_array *array, int32_t index)
{
    if (array != NULL && (uint32_t)index < (uint32_t)array->length)
        return true;
    drl_raise_array_index(engine, array, index);
    return false;
}

/* array[index] = element, for references, with all of Java's checks. */
void drl_array_store(drl_engine *engine, const drl_array *array, int32_t index,
                     const void *element);
/* An element of any array, boxed if need be; the index is valid. */
void *drl_array_object(drl_engine *engine, const drl_array *array, int32_t index);
size_t drl_element_size(const drl_type *array_type);

/* Arrays and System.arraycopy(), for arrays of any elements, which may be NULL. */
const char *drl_array_to_string(drl_engine *engine, const drl_array *array);
const char *drl_array_deep_string(drl_engine *engine, const drl_array *array);
bool drl_array_equals(drl_engine *engine, const drl_array *left, const drl_array *right);
int32_t drl_array_hash(drl_engine *engine, const drl_array *array);
drl_array *drl_array_resized(drl_engine *engine, const drl_array *array, int32_t length);
drl_array *drl_array_range(drl_engine *engine, const drl_array *array, int32_t from, int32_t to);
void drl_array_copy(drl_engine *engine, const void *from, int32_t start, const void *to, int32_t at,
                    int32_t count);
void drl_array_sort(drl_engine *engine, const drl_array *array);
void drl_array_sort_by(drl_engine *engine, const drl_array *array, const void *comparator);
void drl_array_sort_numbers(drl_engine *engine, const drl_array *array);

#endif
