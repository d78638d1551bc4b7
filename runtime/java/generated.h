/* What only generated code uses: its checks, its typed stores and a few of Java's operators. */
#ifndef DRL_JAVA_GENERATED_H
#define DRL_JAVA_GENERATED_H

#include "../core/call.h"
#include "../core/join_table.h"
#include "../core/setter.h"
#include "../core/string_object.h"
#include "array.h"
#include "real.h"

/* Java rounds a product before adding to it. gcc fuses the two only in its GNU dialects. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__) && !defined(__STRICT_ANSI__) &&                                            \
    (defined(__FP_FAST_FMA) || defined(__FP_FAST_FMAF))
#pragma GCC optimize("fp-contract=off")
#endif

/* Checks. Each says whether it raised a fault, which then has the place given. */

/* For a box or an enum. `message` says what was null. */
static inline bool drl_fault_unless_present(drl_engine *engine, bool is_present,
                                            const char *message, const char *file, int line)
{
    if (is_present)
        return false;
    drl_raise_null(engine, message);
    drl_locate_fault(engine, file, line);
    return true;
}

static inline bool drl_fault_if_null(drl_engine *engine, const void *object, const char *message,
                                     const char *file, int line)
{
    return drl_fault_unless_present(engine, object != NULL, message, file, line);
}

static inline bool drl_fault_if_outside(drl_engine *engine, const drl_array *array, int32_t index,
                                        const char *file, int line)
{
    if (drl_check_index(engine, array, index))
        return false;
    drl_locate_fault(engine, file, line);
    return true;
}

/* NULL passes. */
static inline bool drl_fault_unless_instance(drl_engine *engine, const void *object,
                                             const drl_type *type, const char *file, int line)
{
    if (object == NULL || drl_is_instance(object, type))
        return false;
    drl_raise_cast(engine, object, type);
    drl_locate_fault(engine, file, line);
    return true;
}

/* For an insertion that ends a consequence, as most do. */

static inline void drl_insert_fact_at(drl_engine *engine, const void *object, const char *file,
                                      int line)
{
    drl_insert_fact(engine, object);
    drl_locate_fault(engine, file, line);
}

static inline void drl_insert_logical_at(drl_engine *engine, const void *object, const char *file,
                                         int line)
{
    drl_insert_logical(engine, object);
    drl_locate_fault(engine, file, line);
}

/* An object with the bytes of the host's struct of callbacks; NULL gives NULL. */
static inline void *drl_copy_callbacks(drl_engine *engine, const drl_type *type,
                                       const void *callbacks)
{
    void *copy = callbacks != NULL ? drl_new_object(engine, type) : NULL;
    return copy != NULL ? memcpy(copy, callbacks, type->size) : NULL;
}

/* Stores of what is not a reference. Generated code holds every object through a pointer to const,
 * so that it cannot write to one in any other way. */

/* For an object that has just been made. */
#define DRL_INIT_VALUE(type, place, ...) ((void)(*(type *)(place) = (__VA_ARGS__)))

#define DRL_STORE_VALUE(engine, type, owner, place, ...)                                           \
    (drl_may_write(engine, owner, place, sizeof(type)) ? DRL_INIT_VALUE(type, place, __VA_ARGS__)  \
                                                       : (void)0)

#define DRL_DEFINE_STORE(name, type)                                                               \
    static inline void drl_init_##name(const type *place, type value)                              \
    {                                                                                              \
        DRL_INIT_VALUE(type, place, value);                                                        \
    }                                                                                              \
    static inline void drl_store_##name(drl_engine *engine, const void *owner, const type *place,  \
                                        type value)                                                \
    {                                                                                              \
        DRL_STORE_VALUE(engine, type, owner, place, value);                                        \
    }

DRL_DEFINE_STORE(boolean, bool)
DRL_DEFINE_STORE(byte, int8_t)
DRL_DEFINE_STORE(short, int16_t)
DRL_DEFINE_STORE(char, uint16_t)
DRL_DEFINE_STORE(int, int32_t)
DRL_DEFINE_STORE(long, int64_t)
DRL_DEFINE_STORE(float, float)
DRL_DEFINE_STORE(double, double)

/* Operators */

/* instanceof, for a class that has no subclasses. */
static inline bool drl_is_exactly(const void *object, const drl_type *type)
{
    return object != NULL && drl_type_of(object) == type;
}

/* Java's == where both sides may be strings or boxes, which have no identity of their own here. */
static inline bool drl_same(drl_engine *engine, const void *left, const void *right)
{
    if (left == right || left == NULL || right == NULL)
        return left == right;
    const drl_type *type = drl_type_of(left);
    bool is_box = type->kind != DRL_KIND_REFERENCE && !(type->flags & DRL_TYPE_ARRAY);
    return (is_box || type == &drl_string_type) && drl_equals(engine, left, right);
}

/* Tells whether a setter is given the very value that its field has. */
static inline uint64_t drl_raw_bits(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* For a switch: the position of the string among the labels, which end in NULL; or -1. */
static inline int drl_which_string(const char *string, const char *const *labels)
{
    for (int i = 0; labels[i] != NULL; i++) {
        if (drl_string_equals(string, labels[i]))
            return i;
    }
    return -1;
}

/* A real as C text, for drl_concat()'s %t. It lasts to the end of the block. */
#define DRL_DOUBLE_TEXT(value) drl_double_in(value, (char[DRL_REAL_TEXT_SIZE]){0})
#define DRL_FLOAT_TEXT(value) drl_float_in(value, (char[DRL_REAL_TEXT_SIZE]){0})

static inline const char *drl_double_in(double value, char *buffer)
{
    drl_double_text(value, buffer);
    return buffer;
}

static inline const char *drl_float_in(float value, char *buffer)
{
    drl_float_text(value, buffer);
    return buffer;
}

#endif
