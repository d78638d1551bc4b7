/* Making arrays, and their elements. */
#include "array.h"
#include "../core/exceptions.h"
#include "../core/string_object.h"
#include "box.h"

size_t drl_element_size(const drl_type *array_type)
{
    const drl_type *element = array_type->details;
    return array_type->kind == DRL_KIND_REFERENCE ? sizeof(void *) : element->size;
}

static size_t array_extra_size(const void *object)
{
    return (size_t)((const drl_array *)object)->length * drl_element_size(drl_type_of(object));
}

static void array_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_array *array = object;
    for (int32_t i = 0; i < array->length; i++)
        visit(engine, DRL_ELEMENTS(const void *, array)[i]);
}

const drl_layout drl_array_layout = {array_extra_size, array_references, NULL};
static const drl_layout array_of_primitives = {array_extra_size, NULL, NULL};

#define ARRAY_OF(type_name, box, element_kind)                                                     \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .layout = &array_of_primitives,   \
        .details = &drl_##box##_type, .size = sizeof(drl_array), .flags = DRL_TYPE_ARRAY,          \
        .kind = DRL_KIND_##element_kind                                                            \
    }

const drl_type drl_boolean_array_type = ARRAY_OF("[Z", boolean, BOOLEAN);
const drl_type drl_byte_array_type = ARRAY_OF("[B", byte, BYTE);
const drl_type drl_short_array_type = ARRAY_OF("[S", short, SHORT);
const drl_type drl_char_array_type = ARRAY_OF("[C", character, CHAR);
const drl_type drl_int_array_type = ARRAY_OF("[I", integer, INT);
const drl_type drl_long_array_type = ARRAY_OF("[J", long, LONG);
const drl_type drl_float_array_type = ARRAY_OF("[F", float, FLOAT);
const drl_type drl_double_array_type = ARRAY_OF("[D", double, DOUBLE);
const drl_type drl_object_array_type = DRL_ARRAY_TYPE("[Ljava.lang.Object;", &drl_object_type);
const drl_type drl_string_array_type = DRL_ARRAY_TYPE("[Ljava.lang.String;", &drl_string_type);

static bool array_length_is_valid(drl_engine *engine, int32_t length)
{
    if (length < 0)
        drl_raise_numbers(engine, &drl_negative_size_type, "%d", length, 0);
    return length >= 0;
}

drl_array *drl_new_array(drl_engine *engine, const drl_type *type, int32_t length)
{
    if (!array_length_is_valid(engine, length))
        return NULL;
    size_t size = drl_element_size(type);
    bool is_too_long = (size_t)length > DRL_SIZE_LIMIT / size;
    drl_array *array =
        drl_new_sized_object(engine, type, is_too_long ? SIZE_MAX : (size_t)length * size);
    if (array != NULL)
        array->length = length;
    return array;
}

drl_array *drl_array_of(drl_engine *engine, const drl_type *type, int32_t length,
                        const void *elements)
{
    drl_array *array = drl_new_array(engine, type, length);
    if (array == NULL || length == 0)
        return array;
    memcpy(DRL_ELEMENTS(char, array), elements, array_extra_size(array));
    for (int32_t i = 0; i < length && type->kind == DRL_KIND_REFERENCE; i++)
        drl_count_up(DRL_ELEMENTS(const void *, array)[i]);
    return array;
}

/* It recurses once for each dimension that the source names. */
drl_array *drl_new_arrays(drl_engine *engine, const drl_type *type, int count,
                          const int32_t *lengths)
{
    for (int i = 0; i < count; i++) {
        if (!array_length_is_valid(engine, lengths[i]))
            return NULL;
    }
    drl_array *array = drl_new_array(engine, type, lengths[0]);
    for (int32_t i = 0; count > 1 && i < lengths[0] && !drl_faulted(engine); i++)
        drl_init_reference(&DRL_ELEMENTS(const void *, array)[i],
                           drl_new_arrays(engine, type->details, count - 1, lengths + 1));
    return drl_faulted(engine) ? NULL : array;
}

void drl_raise_array_index(drl_engine *engine, const drl_array *array, int32_t index)
{
    if (drl_require(engine, array))
        drl_raise_numbers(engine, &drl_array_index_type, "Index %d out of bounds for length %d",
                          index, array->length);
}

void drl_array_store(drl_engine *engine, const drl_array *array, int32_t index, const void *element)
{
    if (!drl_check_index(engine, array, index))
        return;
    if (element == NULL || drl_is_instance(element, drl_type_of(array)->details))
        drl_store_reference(engine, array, &DRL_ELEMENTS(const void *, array)[index], element);
    else
        drl_raise_types(engine, &drl_array_store_type, "%t", drl_type_of(element), NULL);
}

void *drl_array_object(drl_engine *engine, const drl_array *array, int32_t index)
{
    const drl_type *type = drl_type_of(array);
    if (type->kind == DRL_KIND_REFERENCE)
        return (void *)DRL_ELEMENTS(const void *, array)[index];
    size_t size = drl_element_size(type);
    void *box = drl_new_object(engine, type->details);
    return box != NULL ? memcpy(box, DRL_ELEMENTS(char, array) + (size_t)index * size, size) : NULL;
}
