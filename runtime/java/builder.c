/* StringBuilder. It holds UTF-16 units, so that every index is found at once. */
#include "builder.h"
#include "../core/exceptions.h"
#include "numbers.h"
#include "real.h"
#include "string_methods.h"
#include "text.h"

struct drl_builder {
    uint16_t *units;
    int32_t length, capacity;
};

static void builder_dispose(drl_engine *engine, void *object)
{
    const drl_builder *builder = object;
    if (builder->units != NULL)
        drl_deallocate(engine, builder->units, (size_t)builder->capacity * sizeof(uint16_t));
}

static const drl_layout builder_layout = {NULL, NULL, builder_dispose};
static const drl_type *const builder_interfaces[] = {&drl_char_sequence_type, NULL};

#define BUILDER_TYPE(type_name)                                                                    \
    {                                                                                              \
        .header = DRL_CLASS_HEADER, .name = DRL_NAME(type_name), .interfaces = builder_interfaces, \
        .layout = &builder_layout, .to_string = drl_builder_to_string, .size = sizeof(drl_builder) \
    }

const drl_type drl_string_builder_type = BUILDER_TYPE("java.lang.StringBuilder");
const drl_type drl_string_buffer_type = BUILDER_TYPE("java.lang.StringBuffer");

static drl_builder *builder_new(drl_engine *engine, const drl_type *type, int32_t capacity)
{
    if (capacity >= 0)
        return drl_new_object(engine, type);
    drl_raise_numbers(engine, &drl_negative_size_type, "%d", capacity, 0);
    return NULL;
}

static drl_builder *builder_new_of(drl_engine *engine, const drl_type *type, const void *text)
{
    drl_builder *builder = drl_require(engine, text) ? drl_new_object(engine, type) : NULL;
    return builder != NULL ? drl_builder_add_object(engine, builder, text) : NULL;
}

drl_builder *drl_new_builder(drl_engine *engine)
{
    return builder_new(engine, &drl_string_builder_type, 0);
}

drl_builder *drl_new_builder_sized(drl_engine *engine, int32_t capacity)
{
    return builder_new(engine, &drl_string_builder_type, capacity);
}

drl_builder *drl_new_builder_of(drl_engine *engine, const void *text)
{
    return builder_new_of(engine, &drl_string_builder_type, text);
}

drl_builder *drl_new_buffer(drl_engine *engine)
{
    return builder_new(engine, &drl_string_buffer_type, 0);
}

drl_builder *drl_new_buffer_sized(drl_engine *engine, int32_t capacity)
{
    return builder_new(engine, &drl_string_buffer_type, capacity);
}

drl_builder *drl_new_buffer_of(drl_engine *engine, const void *text)
{
    return builder_new_of(engine, &drl_string_buffer_type, text);
}

static bool builder_may_overwrite(drl_engine *engine, const drl_builder *builder, int32_t from,
                                  int32_t to)
{
    return from >= to || drl_may_write(engine, builder, builder->units + from,
                                       (size_t)(to - from) * sizeof(uint16_t));
}

/* Makes the units from `start` to `end` `count` long. NULL if there is a fault, now or before. */
static drl_builder *builder_splice(drl_engine *engine, const drl_builder *self, int32_t start,
                                   int32_t end, int32_t count)
{
    drl_builder *builder = (drl_builder *)self;
    size_t length = (size_t)(builder->length - (end - start)) + (size_t)count;
    if (drl_faulted(engine) || !drl_may_write(engine, builder, builder, sizeof *builder))
        return NULL;
    if (length > (size_t)builder->capacity) {
        size_t capacity = length < INT32_MAX / 2 ? length + length / 2 + 8 : SIZE_MAX;
        uint16_t *units = drl_reallocate(engine, NULL, 0, capacity, sizeof *units);
        if (units == NULL)
            return NULL;
        if (builder->length != 0)
            memcpy(units, builder->units, (size_t)builder->length * sizeof *units);
        drl_swap_buffers(engine, builder, builder->units, (size_t)builder->capacity * sizeof *units,
                         units, capacity * sizeof *units);
        builder->units = units;
        builder->capacity = (int32_t)capacity;
    }
    if (!builder_may_overwrite(engine, builder, start, (int32_t)length))
        return NULL;
    if (end != builder->length)
        memmove(builder->units + start + count, builder->units + end,
                (size_t)(builder->length - end) * sizeof(uint16_t));
    builder->length = (int32_t)length;
    return builder;
}

static drl_builder *builder_put(drl_engine *engine, const drl_builder *self, int32_t start,
                                int32_t end, const char *value)
{
    const char *string = drl_to_string(engine, value);
    drl_builder *builder =
        string != NULL ? builder_splice(engine, self, start, end, drl_string_length(string)) : NULL;
    if (builder == NULL)
        return NULL;
    drl_units units = drl_units_of(string);
    for (int32_t unit; (unit = drl_next_unit(&units)) >= 0;)
        builder->units[start++] = (uint16_t)unit;
    return builder;
}

drl_builder *drl_builder_add_string(drl_engine *engine, const drl_builder *builder,
                                    const char *value)
{
    return builder_put(engine, builder, builder->length, builder->length, value);
}

drl_builder *drl_builder_add_char(drl_engine *engine, const drl_builder *builder, uint16_t value)
{
    drl_builder *longer = builder_splice(engine, builder, builder->length, builder->length, 1);
    if (longer != NULL)
        longer->units[longer->length - 1] = value;
    return longer;
}

drl_builder *drl_builder_add_object(drl_engine *engine, const drl_builder *builder,
                                    const void *value)
{
    return drl_builder_add_string(engine, builder, drl_to_string(engine, value));
}

drl_builder *drl_builder_add_boolean(drl_engine *engine, const drl_builder *builder, bool value)
{
    return drl_builder_add_string(engine, builder, drl_boolean_to_string(engine, value));
}

drl_builder *drl_builder_add_long(drl_engine *engine, const drl_builder *builder, int64_t value)
{
    return drl_builder_add_string(engine, builder, drl_long_to_string(engine, value));
}

drl_builder *drl_builder_add_float(drl_engine *engine, const drl_builder *builder, float value)
{
    return drl_builder_add_string(engine, builder, drl_float_to_string(engine, value));
}

drl_builder *drl_builder_add_double(drl_engine *engine, const drl_builder *builder, double value)
{
    return drl_builder_add_string(engine, builder, drl_double_to_string(engine, value));
}

static bool builder_has_index(drl_engine *engine, const drl_builder *builder, int32_t index)
{
    if (index >= 0 && index < builder->length)
        return true;
    drl_raise_numbers(engine, &drl_string_index_type, "index %d, length %d", index,
                      builder->length);
    return false;
}

drl_builder *drl_builder_insert(drl_engine *engine, const drl_builder *builder, int32_t index,
                                const char *value)
{
    if (index >= 0 && index <= builder->length)
        return builder_put(engine, builder, index, index, value);
    drl_raise_numbers(engine, &drl_string_index_type, "offset %d, length %d", index,
                      builder->length);
    return NULL;
}

drl_builder *drl_builder_replace(drl_engine *engine, const drl_builder *builder, int32_t start,
                                 int32_t end, const char *value)
{
    end = drl_int_min(end, builder->length);
    if (start >= 0 && start <= end)
        return drl_require(engine, value) ? builder_put(engine, builder, start, end, value) : NULL;
    drl_raise_string(
        engine, &drl_string_index_type, "%s",
        drl_concat(engine, "start %d, end %d, length %d", start, end, builder->length));
    return NULL;
}

drl_builder *drl_builder_delete(drl_engine *engine, const drl_builder *builder, int32_t start,
                                int32_t end)
{
    return drl_builder_replace(engine, builder, start, end, drl_string_empty());
}

drl_builder *drl_builder_delete_char(drl_engine *engine, const drl_builder *builder, int32_t index)
{
    return builder_has_index(engine, builder, index)
               ? builder_splice(engine, builder, index, index + 1, 0)
               : NULL;
}

static void builder_swap(uint16_t *left, uint16_t *right)
{
    uint16_t held = *left;
    *left = *right;
    *right = held;
}

/* A surrogate pair keeps its order. */
drl_builder *drl_builder_reverse(drl_engine *engine, const drl_builder *builder)
{
    uint16_t *units = builder->units;
    if (!builder_may_overwrite(engine, builder, 0, builder->length))
        return (drl_builder *)builder;
    for (int32_t low = 0, high = builder->length - 1; low < high; low++, high--)
        builder_swap(&units[low], &units[high]);
    for (int32_t i = 0; i + 1 < builder->length; i++) {
        if ((units[i] & 0xfc00) == 0xdc00 && (units[i + 1] & 0xfc00) == 0xd800) {
            builder_swap(&units[i], &units[i + 1]);
            i++;
        }
    }
    return (drl_builder *)builder;
}

void drl_builder_set_char(drl_engine *engine, const drl_builder *builder, int32_t index,
                          uint16_t value)
{
    if (builder_has_index(engine, builder, index) &&
        builder_may_overwrite(engine, builder, index, index + 1))
        builder->units[index] = value;
}

void drl_builder_set_length(drl_engine *engine, const drl_builder *builder, int32_t length)
{
    int32_t kept = drl_int_min(length, builder->length);
    if (length < 0)
        drl_raise_numbers(engine, &drl_string_index_type, "String index out of range: %d", length,
                          0);
    else if (builder_splice(engine, builder, kept, builder->length, length - kept) != NULL &&
             length > kept)
        memset(builder->units + kept, 0, (size_t)(length - kept) * sizeof(uint16_t));
}

int32_t drl_builder_length(const drl_builder *builder)
{
    return builder->length;
}

uint16_t drl_builder_char_at(drl_engine *engine, const drl_builder *builder, int32_t index)
{
    return builder_has_index(engine, builder, index) ? builder->units[index] : 0;
}

const char *drl_builder_to_string(drl_engine *engine, const void *self)
{
    const drl_builder *builder = self;
    return drl_string_of_units(engine, builder->units, builder->length);
}
