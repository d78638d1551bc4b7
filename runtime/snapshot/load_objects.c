/* Making a snapshot's objects, before they refer to each other. Nothing is believed that could take
 * the library out of its bounds. A class that is gone gives NULL, but its bytes are still read. */
#include "loader.h"
#include "values.h"

#include "../decimal/decimal.h"
#include "../java/array.h"
#include "../java/builder.h"
#include "../java/class.h"
#include "../java/enum.h"
#include "../time/temporal.h"

enum {
    SHELL_LIMBS = (DRL_DECIMAL_DIGITS * 10 / 3 + 31) / 32,
    SHELL_TIME_BITS = 55 /* hold the seconds of any year that a date may have */
};

const drl_stored_object *drl_get_stored(drl_loader *loader)
{
    size_t number = drl_get_at_most(&loader->in, loader->objects.count);
    return number > 0 ? &DRL_ITEMS(drl_stored_object, loader->objects)[number - 1] : NULL;
}

const void *drl_get_object(drl_loader *loader)
{
    const drl_stored_object *stored = drl_get_stored(loader);
    return stored != NULL ? stored->object : NULL;
}

/* NULL on a fault. */
static const drl_stored_class *shell_get_class(drl_loader *loader)
{
    size_t number = drl_get_at_most(&loader->in, loader->classes.count);
    return drl_expect(&loader->in, number > 0)
               ? &DRL_ITEMS(drl_stored_class, loader->classes)[number - 1]
               : NULL;
}

static void *shell_new(drl_engine *engine, const drl_type *type, size_t extra)
{
    return type != NULL && !drl_faulted(engine) ? drl_new_sized_object(engine, type, extra) : NULL;
}

/* A literal that is inserted twice is one fact, so it must be that literal again. */
static const void *shell_string(drl_loader *loader)
{
    bool was_literal = drl_get_at_most(&loader->in, 1) != 0;
    const char *text = drl_get_text(&loader->in);
    const char *literal =
        was_literal && text != NULL ? drl_literal_like(loader->schema, text) : NULL;
    return literal != NULL ? literal : text;
}

static const void *shell_box(drl_loader *loader, const drl_type *type, drl_kind kind)
{
    drl_loose_value value = drl_get_primitive(&loader->in, kind);
    void *box = shell_new(loader->engine, type, 0);
    if (box != NULL)
        drl_set_primitive(box, value);
    return box;
}

static const void *shell_constant(drl_loader *loader, const drl_type *type,
                                  drl_stored_object *stored)
{
    stored->length = (unsigned)loader->texts.count & INT32_MAX;
    const char *name = drl_get_kept_text(loader);
    for (int i = 1; type != NULL && name != NULL && i <= type->constant_count; i++)
        if (drl_string_equals(drl_enum_name(drl_enum_object(type, i)), name))
            return drl_enum_object(type, i);
    return NULL;
}

static const void *shell_class(drl_loader *loader)
{
    const drl_stored_class *named = shell_get_class(loader);
    return named != NULL && named->target != NULL ? drl_class_of(named->target->type) : NULL;
}

static bool shell_has_few_digits(const uint32_t *magnitude, size_t count)
{
    if (count < SHELL_LIMBS)
        return true;
    uint32_t limit[SHELL_LIMBS] = {1};
    for (int digit = 0; digit < DRL_DECIMAL_DIGITS; digit++) {
        uint64_t carry = 0;
        for (size_t i = 0; i < SHELL_LIMBS; i++, carry >>= 32)
            limit[i] = (uint32_t)(carry += (uint64_t)limit[i] * 10);
    }
    while (count > 1 && magnitude[count - 1] == limit[count - 1])
        count--;
    return magnitude[count - 1] < limit[count - 1];
}

static const void *shell_decimal(drl_loader *loader, const drl_type *type)
{
    drl_instream *in = &loader->in;
    uint32_t limbs[SHELL_LIMBS];
    int64_t scale = drl_get_signed(in);
    int64_t sign = drl_get_signed(in);
    size_t count = drl_get_at_most(in, SHELL_LIMBS);
    for (size_t i = 0; i < count; i++)
        limbs[i] = (uint32_t)drl_get_at_most(in, UINT32_MAX);
    bool is_integer = type != NULL && drl_is_same_name(type->name, "java.math.BigInteger");
    drl_expect(in, scale >= INT32_MIN && scale <= INT32_MAX && (scale == 0 || !is_integer) &&
                       (count == 0 ? sign == 0 : (sign == 1 || sign == -1) && limbs[count - 1]) &&
                       shell_has_few_digits(limbs, count));
    drl_decimal *number = shell_new(loader->engine, type, count * sizeof *limbs);
    if (number != NULL) {
        *number = (drl_decimal){(int32_t)scale, (int16_t)sign, (uint16_t)count};
        memcpy(number + 1, limbs, count * sizeof *limbs);
    }
    return number;
}

static bool shell_is_time(const drl_type *type, int64_t seconds)
{
    if (drl_is_same_name(type->name, "java.time.LocalTime"))
        return seconds >= 0 && seconds < DRL_DAY_SECONDS;
    int64_t limit = INT64_C(1) << SHELL_TIME_BITS;
    return (seconds > -limit && seconds < limit) ||
           drl_is_same_name(type->name, "java.time.Duration");
}

static const void *shell_time(drl_loader *loader, const drl_type *type)
{
    int64_t seconds = drl_get_signed(&loader->in);
    size_t nanos = drl_get_at_most(&loader->in, DRL_SECOND_NANOS - 1);
    drl_expect(&loader->in, type == NULL || shell_is_time(type, seconds));
    drl_time *time = shell_new(loader->engine, type, 0);
    if (time != NULL)
        *time = (drl_time){seconds, (int32_t)nanos};
    return time;
}

static const void *shell_builder(drl_loader *loader, const drl_type *type)
{
    const drl_builder *builder = shell_new(loader->engine, type, 0);
    for (size_t left = drl_get_count(&loader->in); drl_get_another(&loader->in, &left);) {
        uint16_t unit = (uint16_t)drl_get_at_most(&loader->in, UINT16_MAX);
        if (builder != NULL)
            drl_builder_add_char(loader->engine, builder, unit);
    }
    return builder;
}

static drl_array *shell_array(drl_loader *loader, const drl_type *type, drl_stored_object *stored)
{
    stored->length = (unsigned)drl_get_count(&loader->in) & INT32_MAX;
    if (type == NULL || drl_faulted(loader->engine))
        return NULL;
    return drl_new_array(loader->engine, type, (int32_t)stored->length);
}

static const void *shell_primitives(drl_loader *loader, const drl_type *type, drl_kind kind,
                                    drl_stored_object *stored)
{
    drl_array *array = shell_array(loader, type, stored);
    for (size_t i = 0; i < stored->length && !drl_faulted(loader->engine); i++) {
        drl_loose_value value = drl_get_primitive(&loader->in, kind);
        if (array != NULL)
            drl_set_primitive(DRL_ELEMENTS(char, array) + i * drl_element_size(type), value);
    }
    return array;
}

static const void *shell_make(drl_loader *loader, const drl_stored_class *kind,
                              drl_stored_object *stored)
{
    const drl_type *type = kind->target != NULL ? kind->target->type : NULL;
    switch (kind->form) {
    case DRL_FORM_STRING:
        return shell_string(loader);
    case DRL_FORM_BOX:
        return shell_box(loader, type, kind->kind);
    case DRL_FORM_ENUM:
        return shell_constant(loader, type, stored);
    case DRL_FORM_CLASS:
        return shell_class(loader);
    case DRL_FORM_DECIMAL:
        return shell_decimal(loader, type);
    case DRL_FORM_TIME:
        return shell_time(loader, type);
    case DRL_FORM_BUILDER:
        return shell_builder(loader, type);
    case DRL_FORM_PRIMITIVES:
        return shell_primitives(loader, type, kind->kind, stored);
    case DRL_FORM_ARRAY:
        return shell_array(loader, type, stored);
    default:
        return shell_new(loader->engine, type, 0);
    }
}

static void shell_read(drl_loader *loader)
{
    const drl_stored_class *kind = shell_get_class(loader);
    uint32_t marks = (uint32_t)drl_get_at_most(&loader->in, UINT32_MAX);
    if (kind == NULL)
        return;
    drl_stored_object stored = {
        .class_index = (uint32_t)(kind - DRL_ITEMS(drl_stored_class, loader->classes))};
    stored.object = shell_make(loader, kind, &stored);
    if (!drl_batch_add(loader->engine, &loader->objects, &stored) || stored.object == NULL ||
        drl_is_static(stored.object))
        return;
    drl_count_up(stored.object);
    drl_header_of(stored.object)->flags |=
        marks >> 1 << DRL_IDENTITY_BIT | ((marks & 1) ? DRL_WAS_FACT : 0U);
}

/* The rules may compare a static final field's object by identity, so it stands for itself. */
static void shell_share(drl_loader *loader, const drl_saved_field *field, drl_stored_object *stored)
{
    drl_engine *engine = loader->engine;
    const void *present = drl_value_of_field(engine->statics, field).as.object;
    if (present == NULL || stored->object == NULL || !drl_is_instance(stored->object, field->type))
        return;
    bool is_fact = stored < DRL_ITEMS(drl_stored_object, loader->objects) + loader->fact_count;
    if (!field->is_final || is_fact || drl_type_of(present) != drl_type_of(stored->object) ||
        drl_class_of_stored(loader, stored)->form != DRL_FORM_FIELDS) {
        if (drl_batch_add(engine, &loader->shared, &(drl_object_field){stored->object, field}))
            drl_count_up(stored->object);
        return;
    }
    drl_replace_reference(engine, &stored->object, present);
    stored->is_constant = true;
}

static void shell_read_shared(drl_loader *loader)
{
    const char *name = drl_get_text(&loader->in);
    drl_stored_object *stored = (drl_stored_object *)drl_get_stored(loader);
    for (size_t i = 0; name != NULL && stored != NULL && i < loader->schema->statics.count; i++)
        if (drl_is_same_name(loader->schema->statics.at[i].name, name))
            shell_share(loader, &loader->schema->statics.at[i], stored);
}

void drl_load_objects(drl_loader *loader)
{
    drl_instream *in = &loader->in;
    drl_get_section(in, DRL_SECTION_OBJECTS);
    loader->engine->identities = (uint32_t)drl_get_at_most(in, UINT32_MAX);
    size_t fact_count = drl_get_count(in);
    loader->reached_count = drl_get_count(in);
    for (size_t left = drl_get_count(in); drl_get_another(in, &left);) {
        shell_read(loader);
        drl_reclaim_since(loader->engine, NULL);
    }
    if (!drl_faulted(loader->engine) && drl_expect(in, fact_count <= loader->objects.count))
        loader->fact_count = fact_count;

    drl_get_section(in, DRL_SECTION_SHARED);
    while (drl_has_bytes(in))
        shell_read_shared(loader);
}
