/* java.util.Arrays and System.arraycopy(). Primitives are boxed one at a time, and reclaimed. */
#include "../core/exceptions.h"
#include "array.h"
#include "text.h"

static bool arrays_is_array(const void *object)
{
    return object != NULL && (drl_type_of(object)->flags & DRL_TYPE_ARRAY);
}

static void arrays_reclaim_box(drl_engine *engine, const drl_array *array, drl_mark mark)
{
    if (drl_type_of(array)->kind != DRL_KIND_REFERENCE)
        drl_reclaim_since(engine, mark);
}

static void arrays_add_text(drl_text *text, const drl_array *array, bool is_deep)
{
    drl_engine *engine = text->engine;
    if (array == NULL || !drl_descend(engine)) {
        drl_text_add_c(text, NULL);
        return;
    }
    drl_text_add_c(text, "[");
    for (int32_t i = 0; i < array->length && !drl_faulted(engine); i++) {
        drl_mark mark = drl_mark_objects(engine);
        const void *element = drl_array_object(engine, array, i);
        drl_text_add_c(text, i > 0 ? ", " : "");
        if (is_deep && element == array)
            drl_text_add_c(text, "[...]");
        else if (is_deep && arrays_is_array(element))
            arrays_add_text(text, element, true);
        else
            drl_text_add_object(text, element);
        arrays_reclaim_box(engine, array, mark);
    }
    drl_text_add_c(text, "]");
    drl_ascend(engine);
}

static const char *arrays_string(drl_engine *engine, const drl_array *array, bool is_deep)
{
    drl_text text;
    drl_text_begin(engine, &text);
    arrays_add_text(&text, array, is_deep);
    return drl_text_end(&text);
}

const char *drl_array_to_string(drl_engine *engine, const drl_array *array)
{
    return arrays_string(engine, array, false);
}

const char *drl_array_deep_string(drl_engine *engine, const drl_array *array)
{
    return arrays_string(engine, array, true);
}

bool drl_array_equals(drl_engine *engine, const drl_array *left, const drl_array *right)
{
    if (left == right || left == NULL || right == NULL)
        return left == right;
    bool is_equal = left->length == right->length;
    for (int32_t i = 0; is_equal && i < left->length; i++) {
        drl_mark mark = drl_mark_objects(engine);
        const void *element = drl_array_object(engine, left, i);
        is_equal =
            drl_equals(engine, element, drl_array_object(engine, right, i)) && !drl_faulted(engine);
        arrays_reclaim_box(engine, left, mark);
    }
    return is_equal;
}

int32_t drl_array_hash(drl_engine *engine, const drl_array *array)
{
    uint32_t hash = array != NULL ? 1 : 0;
    for (int32_t i = 0; array != NULL && i < array->length && !drl_faulted(engine); i++) {
        drl_mark mark = drl_mark_objects(engine);
        hash = hash * 31 + (uint32_t)drl_hash(engine, drl_array_object(engine, array, i));
        arrays_reclaim_box(engine, array, mark);
    }
    return (int32_t)hash;
}

static bool arrays_can_copy(drl_engine *engine, const drl_array *from, int32_t start,
                            const drl_array *to, int32_t at, int32_t count)
{
    if (!drl_require(engine, from) || !drl_require(engine, to))
        return false;
    if (!arrays_is_array(from) || !arrays_is_array(to) ||
        drl_type_of(from)->kind != drl_type_of(to)->kind)
        drl_raise(engine, &drl_array_store_type, "arraycopy: type mismatch");
    else if (start < 0 || at < 0 || count < 0 || count > from->length - start ||
             count > to->length - at)
        drl_raise(engine, &drl_array_index_type, "arraycopy: a range is out of bounds");
    return !drl_faulted(engine);
}

void drl_array_copy(drl_engine *engine, const void *from, int32_t start, const void *to, int32_t at,
                    int32_t count)
{
    if (!arrays_can_copy(engine, from, start, to, at, count))
        return;
    if (drl_type_of(from)->kind != DRL_KIND_REFERENCE) {
        size_t size = drl_element_size(drl_type_of(from));
        char *first = DRL_ELEMENTS(char, to) + (size_t)at * size;
        if (drl_may_write(engine, to, first, (size_t)count * size))
            memmove(first, DRL_ELEMENTS(char, from) + (size_t)start * size, (size_t)count * size);
        return;
    }
    for (int32_t done = 0; done < count && !drl_faulted(engine); done++) {
        int32_t i = from == to && start < at ? count - 1 - done : done;
        drl_array_store(engine, to, at + i, DRL_ELEMENTS(const void *, from)[start + i]);
    }
}

static drl_array *arrays_part(drl_engine *engine, const drl_array *array, int32_t from,
                              int32_t length)
{
    drl_array *copy =
        drl_require(engine, array) ? drl_new_array(engine, drl_type_of(array), length) : NULL;
    if (copy != NULL) {
        int64_t available = (int64_t)array->length - from;
        drl_array_copy(engine, array, from, copy, 0,
                       available < length ? (int32_t)available : length);
    }
    return drl_faulted(engine) ? NULL : copy;
}

drl_array *drl_array_resized(drl_engine *engine, const drl_array *array, int32_t length)
{
    return arrays_part(engine, array, 0, length);
}

drl_array *drl_array_range(drl_engine *engine, const drl_array *array, int32_t from, int32_t to)
{
    if (from > to)
        drl_raise_numbers(engine, &drl_illegal_argument_type, "%d > %d", from, to);
    else if (from < 0)
        drl_raise_array_index(engine, array, from);
    return drl_faulted(engine) ? NULL : arrays_part(engine, array, from, to - from);
}
