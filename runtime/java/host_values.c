/* The host's calls for strings, boxes and arrays. */
#include "../core/call.h"
#include "../core/string_object.h"
#include "array.h"
#include "box.h"

const char *drl_string_new(drl_engine *engine, const char *text)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    if (text == NULL)
        drl_fail(engine, DRL_INVALID, "the text is NULL");
    return drl_leave_with(engine, &call, drl_string_from_c(engine, text));
}

static const void *host_new_box(drl_engine *engine, const drl_type *type, const void *value)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    void *box = drl_new_object(engine, type);
    return drl_leave_with(engine, &call, box != NULL ? memcpy(box, value, type->size) : NULL);
}

const void *drl_boolean_new(drl_engine *engine, bool value)
{
    return host_new_box(engine, &drl_boolean_type, &value);
}

const void *drl_integer_new(drl_engine *engine, int32_t value)
{
    return host_new_box(engine, &drl_integer_type, &value);
}

const void *drl_long_new(drl_engine *engine, int64_t value)
{
    return host_new_box(engine, &drl_long_type, &value);
}

const void *drl_double_new(drl_engine *engine, double value)
{
    return host_new_box(engine, &drl_double_type, &value);
}

const char *drl_string_cast(const void *object)
{
    return object != NULL && drl_is_string(object) ? object : NULL;
}

drl_boolean drl_boolean_cast(const void *object)
{
    bool present = drl_is_instance(object, &drl_boolean_type);
    return (drl_boolean){present, present && *(const bool *)object};
}

drl_integer drl_integer_cast(const void *object)
{
    bool present = drl_is_instance(object, &drl_integer_type);
    return (drl_integer){present, present ? *(const int32_t *)object : 0};
}

drl_long drl_long_cast(const void *object)
{
    bool present = drl_is_instance(object, &drl_number_type);
    return (drl_long){present, present ? drl_number_long(object) : 0};
}

drl_double drl_double_cast(const void *object)
{
    bool present = drl_is_instance(object, &drl_number_type);
    return (drl_double){present, present ? drl_number_double(object) : 0};
}

size_t drl_array_size(const drl_array *array)
{
    return array != NULL ? (size_t)array->length : 0;
}

const void *drl_array_data(const drl_array *array)
{
    return array != NULL ? DRL_ELEMENTS(char, array) : NULL;
}
