/* Sorting, and the least and greatest element. */
#include "arithmetic.h"
#include "array.h"
#include "box.h"
#include "container.h"

static void sort_merge(drl_engine *engine, const void *comparator, const void **from,
                       const void **to, size_t middle, size_t end)
{
    size_t left = 0;
    size_t right = middle;
    for (size_t i = 0; i < end; i++) {
        bool takes_right =
            left == middle ||
            (right < end && drl_order(engine, comparator, from[right], from[left]) < 0);
        to[i] = from[takes_right ? right++ : left++];
    }
}

/* A stable merge sort of a copy, which the comparator cannot reach. Gives `count` sorted elements
 * in a buffer for twice as many, or NULL. Nothing is reclaimed meanwhile, so none is counted. */
static const void **sort_copy(drl_engine *engine, const void *values, size_t count,
                              const void *comparator)
{
    const void **buffer = drl_reallocate(engine, NULL, 0, count, 2 * sizeof *buffer);
    if (buffer == NULL)
        return NULL;
    const void **from = buffer;
    const void **to = buffer + count;
    size_t filled = 0;
    for (drl_cursor each = drl_each(values); drl_next(engine, &each);)
        buffer[filled++] = each.value;
    for (size_t width = 1; width < count && !drl_faulted(engine); width *= 2) {
        for (size_t start = 0; start < count; start += 2 * width) {
            size_t left = count - start;
            sort_merge(engine, comparator, from + start, to + start, left < width ? left : width,
                       left < 2 * width ? left : 2 * width);
        }
        const void **merged = to;
        to = from;
        from = merged;
    }
    memmove(buffer, from, count * sizeof *buffer);
    return buffer;
}

void drl_list_sort_by(drl_engine *engine, const drl_list *list, const void *comparator)
{
    if (!drl_require(engine, list) ||
        !drl_is_supported(engine, !drl_methods_of(list)->is_read_only))
        return;
    int32_t size = drl_collection_size(list);
    uint32_t version = drl_store_of(list)->version;
    const void **sorted = size > 1 ? sort_copy(engine, list, (size_t)size, comparator) : NULL;
    if (sorted == NULL)
        return;
    for (int32_t i = 0; i < size && drl_is_unchanged(engine, list, version); i++)
        drl_list_replace(engine, list, i, sorted[i]);
    drl_deallocate(engine, sorted, 2 * (size_t)size * sizeof *sorted);
}

void drl_list_sort(drl_engine *engine, const drl_list *list)
{
    drl_list_sort_by(engine, list, NULL);
}

void drl_array_sort_by(drl_engine *engine, const drl_array *array, const void *comparator)
{
    drl_list_sort_by(engine, drl_array_as_list(engine, array), comparator);
}

void drl_array_sort(drl_engine *engine, const drl_array *array)
{
    drl_array_sort_by(engine, array, NULL);
}

/* Primitives are sorted in place, as a heap: equal ones cannot be told apart. */

static bool sort_is_less(drl_kind kind, const void *left, const void *right)
{
    if (kind == DRL_KIND_FLOAT || kind == DRL_KIND_DOUBLE)
        return drl_double_compare(drl_primitive_double(kind, left),
                                  drl_primitive_double(kind, right)) < 0;
    return drl_primitive_long(kind, left) < drl_primitive_long(kind, right);
}

static void sort_swap(char *left, char *right, size_t size)
{
    char held[sizeof(int64_t)];
    memcpy(held, left, size);
    memcpy(left, right, size);
    memcpy(right, held, size);
}

static void sort_sink(const drl_array *array, size_t at, size_t count)
{
    drl_kind kind = (drl_kind)drl_type_of(array)->kind;
    size_t size = drl_element_size(drl_type_of(array));
    char *items = DRL_ELEMENTS(char, array);
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count &&
            sort_is_less(kind, items + child * size, items + (child + 1) * size))
            child++;
        if (!sort_is_less(kind, items + at * size, items + child * size))
            return;
        sort_swap(items + at * size, items + child * size, size);
    }
}

void drl_array_sort_numbers(drl_engine *engine, const drl_array *array)
{
    if (!drl_require(engine, array))
        return;
    size_t count = (size_t)array->length;
    size_t size = drl_element_size(drl_type_of(array));
    if (!drl_may_write(engine, array, DRL_ELEMENTS(char, array), count * size))
        return;
    for (size_t at = count / 2; at-- > 0;)
        sort_sink(array, at, count);
    while (count-- > 1) {
        sort_swap(DRL_ELEMENTS(char, array), DRL_ELEMENTS(char, array) + count * size, size);
        sort_sink(array, 0, count);
    }
}

static void *sort_extreme(drl_engine *engine, const void *values, const void *comparator,
                          bool is_max)
{
    drl_cursor each = drl_each(values);
    if (!drl_next(engine, &each))
        drl_raise(engine, &drl_no_such_element_type, NULL);
    void *best = each.value;
    while (drl_next(engine, &each)) {
        int32_t order = drl_order(engine, comparator, each.value, best);
        if (is_max ? order > 0 : order < 0)
            best = each.value;
    }
    return drl_faulted(engine) ? NULL : best;
}

void *drl_collection_min(drl_engine *engine, const void *values)
{
    return sort_extreme(engine, values, NULL, false);
}

void *drl_collection_max(drl_engine *engine, const void *values)
{
    return sort_extreme(engine, values, NULL, true);
}

void *drl_collection_min_by(drl_engine *engine, const void *values, const void *comparator)
{
    return sort_extreme(engine, values, comparator, false);
}

void *drl_collection_max_by(drl_engine *engine, const void *values, const void *comparator)
{
    return sort_extreme(engine, values, comparator, true);
}
