/* Writing objects. First comes what it takes to make each, and then what each refers to, so that
 * neither side need follow a reference. */
#include "saver.h"
#include "values.h"

#include "../decimal/decimal.h"
#include "../java/array.h"
#include "../java/builder.h"
#include "../java/class.h"
#include "../java/container.h"
#include "../java/enum.h"
#include "../time/temporal.h"

void drl_put_object(drl_saver *saver, const void *object)
{
    if (drl_is_surveying(saver)) {
        drl_give_number(saver->engine, &saver->objects, object);
        return;
    }
    size_t number = object != NULL ? drl_number_of(&saver->objects, object) : 0;
    if (object != NULL && number == 0)
        drl_fail(saver->engine, DRL_INVALID, "a hashCode() changed an object during the save");
    drl_put_number(&saver->out, number);
}

/* NULL on a fault. */
static const drl_saved_class *saved_class_of(drl_saver *saver, const drl_type *type)
{
    size_t number = drl_give_number(saver->engine, &saver->types, type);
    if (number > saver->classes.count) {
        const drl_saved_class *row = drl_class_by_type(saver->schema, type);
        if (row == NULL)
            DRL_REFUSE(saver->engine, DRL_INVALID, "the state holds a ", type->name,
                       ", which cannot be saved");
        drl_batch_add(saver->engine, &saver->classes, &row);
    }
    return drl_faulted(saver->engine)
               ? NULL
               : DRL_ITEMS(const drl_saved_class *, saver->classes)[number - 1];
}

static void saved_put_class(drl_outstream *out, const drl_saved_class *row)
{
    drl_put_text(out, drl_saved_name(row));
    drl_put_number(out, row->form);
    drl_put_number(out, row->major);
    drl_put_number(out, row->minor);
    if (row->form == DRL_FORM_BOX || row->form == DRL_FORM_PRIMITIVES)
        drl_put_number(out, (unsigned char)DRL_KIND_LETTERS[row->type->kind]);
    if (row->form != DRL_FORM_FIELDS)
        return;
    drl_put_number(out, row->fields.count);
    for (size_t i = 0; i < row->fields.count; i++) {
        drl_put_text(out, row->fields.at[i].name);
        drl_put_number(out, (unsigned char)drl_letter_of_field(&row->fields.at[i]));
        drl_put_text(out, row->fields.at[i].arguments);
    }
}

static void saved_put_decimal(drl_outstream *out, const drl_decimal *number)
{
    drl_put_signed(out, number->scale);
    drl_put_signed(out, number->sign);
    drl_put_number(out, number->count);
    for (size_t i = 0; i < number->count; i++)
        drl_put_number(out, ((const uint32_t *)(const void *)(number + 1))[i]);
}

static void saved_put_primitives(drl_outstream *out, const drl_array *array)
{
    const drl_type *type = drl_type_of(array);
    drl_put_number(out, (uint32_t)array->length);
    for (size_t i = 0; i < (size_t)array->length; i++)
        drl_put_primitive(out,
                          drl_primitive_at((drl_kind)type->kind,
                                           DRL_ELEMENTS(char, array) + i * drl_element_size(type)));
}

static void saved_put_shell(drl_saver *saver, const void *object, drl_form form)
{
    drl_outstream *out = &saver->out;
    switch (form) {
    case DRL_FORM_STRING:
        drl_put_number(out, drl_literal_like(saver->schema, object) == object);
        drl_put_sized_text(out, object, drl_string_size(object));
        break;
    case DRL_FORM_BOX:
        drl_put_primitive(out, drl_primitive_at((drl_kind)drl_type_of(object)->kind, object));
        break;
    case DRL_FORM_ENUM:
        drl_put_text(out, drl_enum_name(object));
        break;
    case DRL_FORM_CLASS:
        drl_put_number(out, drl_number_of(&saver->types, drl_class_descriptor(object)));
        break;
    case DRL_FORM_DECIMAL:
        saved_put_decimal(out, object);
        break;
    case DRL_FORM_TIME:
        drl_put_signed(out, ((const drl_time *)object)->seconds);
        drl_put_number(out, (uint32_t)((const drl_time *)object)->nanos);
        break;
    case DRL_FORM_BUILDER:
        drl_put_number(out, (uint32_t)drl_builder_length(object));
        for (int32_t i = 0; i < drl_builder_length(object); i++)
            drl_put_number(out, drl_builder_char_at(saver->engine, object, i));
        break;
    case DRL_FORM_PRIMITIVES:
        saved_put_primitives(out, object);
        break;
    case DRL_FORM_ARRAY:
        drl_put_number(out, (uint32_t)((const drl_array *)object)->length);
        break;
    default:
        break;
    }
}

static void saved_put_fields(drl_saver *saver, const void *object, const drl_saved_class *row)
{
    for (size_t i = 0; i < row->fields.count; i++) {
        drl_loose_value value = drl_value_of_field(object, &row->fields.at[i]);
        bool is_primitive = value.kind != DRL_KIND_REFERENCE;
        if (row->fields.at[i].kind == DRL_KIND_BOXED)
            drl_put_number(&saver->out, is_primitive);
        else if (!is_primitive)
            drl_put_object(saver, value.as.object);
        if (is_primitive)
            drl_put_primitive(&saver->out, value);
    }
}

static void saved_put_sequence(drl_saver *saver, const void *object)
{
    const drl_vector *vector = (const drl_vector *)drl_store_of(object);
    const drl_slot *comparator = drl_comparator_slot(object);
    drl_put_object(saver, comparator != NULL ? comparator->object : NULL);
    drl_put_number(&saver->out, (uint32_t)vector->base.size);
    for (int32_t i = 0; i < vector->base.size; i++)
        drl_put_object(saver, vector->buffer[vector->start + i]);
}

/* A key whose hashCode() has changed since it was put there cannot be found, and must stay so. */
static uint64_t saved_outdated_hash(drl_saver *saver, const drl_table *table, drl_table_entry entry)
{
    if (drl_is_surveying(saver) || drl_faulted(saver->engine) || drl_methods_of(table)->is_sorted)
        return 0;
    drl_mark mark = drl_mark_objects(saver->engine);
    bool is_current = drl_hash(saver->engine, entry.key) == entry.hash;
    drl_forgive_fault(saver->engine);
    drl_reclaim_since(saver->engine, mark);
    return is_current ? 0 : (uint64_t)(uint32_t)entry.hash + 1;
}

static void saved_put_table(drl_saver *saver, const drl_table *table, bool has_values)
{
    drl_put_object(saver, table->comparator);
    drl_put_number(&saver->out, (uint32_t)table->base.size);
    for (int32_t at = 0; (at = drl_table_seek(table, at)) >= 0; at++) {
        drl_put_object(saver, table->entries[at].key);
        if (has_values)
            drl_put_object(saver, table->entries[at].value);
        drl_put_number(&saver->out, saved_outdated_hash(saver, table, table->entries[at]));
    }
}

static void saved_put_contents(drl_saver *saver, const void *object, const drl_saved_class *row)
{
    switch (row->form) {
    case DRL_FORM_FIELDS:
        saved_put_fields(saver, object, row);
        break;
    case DRL_FORM_ARRAY:
        for (int32_t i = 0; i < ((const drl_array *)object)->length; i++)
            drl_put_object(saver, DRL_ELEMENTS(const void *, object)[i]);
        break;
    case DRL_FORM_SEQUENCE:
        saved_put_sequence(saver, object);
        break;
    case DRL_FORM_SET:
    case DRL_FORM_MAP:
        saved_put_table(saver, object, row->form == DRL_FORM_MAP);
        break;
    case DRL_FORM_VIEW:
        drl_put_object(saver, (row->backing->flags & DRL_TYPE_ARRAY)
                                  ? ((const drl_as_list *)object)->array
                                  : ((const drl_view *)object)->backing);
        break;
    default:
        break;
    }
}

void drl_put_contents(drl_saver *saver, size_t first)
{
    for (size_t number = first; number <= saver->objects.pointers.count; number++) {
        const void *object = drl_numbered(&saver->objects, number);
        const drl_saved_class *row = saved_class_of(saver, drl_type_of(object));
        if (row == NULL)
            return;
        if (row->form == DRL_FORM_CLASS)
            saved_class_of(saver, drl_class_descriptor(object));
        saved_put_contents(saver, object, row);
    }
}

/* Its identity hash, and whether deleting it again is allowed. */
static uint32_t saved_marks_of(const void *object, bool is_fact)
{
    uint32_t flags = drl_header_of(object)->flags;
    return flags >> DRL_IDENTITY_BIT << 1 | (uint32_t)(!is_fact && (flags & DRL_WAS_FACT));
}

static void saved_put_shells(drl_saver *saver)
{
    drl_outstream *out = &saver->out;
    size_t fact_count = saver->engine->network->fact_count;
    drl_put_section(out, DRL_SECTION_OBJECTS);
    drl_put_number(out, saver->engine->identities);
    drl_put_number(out, fact_count);
    drl_put_number(out, saver->reached_count);
    drl_put_number(out, saver->objects.pointers.count);
    for (size_t number = 1; number <= saver->objects.pointers.count; number++) {
        const void *object = drl_numbered(&saver->objects, number);
        const drl_saved_class *row = saved_class_of(saver, drl_type_of(object));
        if (row == NULL)
            return;
        drl_put_number(out, drl_number_of(&saver->types, row->type));
        drl_put_number(out, saved_marks_of(object, number <= fact_count));
        saved_put_shell(saver, object, (drl_form)row->form);
    }
}

/* The globals and static fields that hold an object of the state, unless that is a mere value. */
static void saved_put_shared(drl_saver *saver)
{
    drl_put_section(&saver->out, DRL_SECTION_SHARED);
    for (size_t i = 0; i < saver->schema->statics.count; i++) {
        const drl_saved_field *field = &saver->schema->statics.at[i];
        const void *object = drl_value_of_field(saver->engine->statics, field).as.object;
        size_t number = object != NULL ? drl_number_of(&saver->objects, object) : 0;
        const drl_saved_class *row = number > 0 ? saved_class_of(saver, drl_type_of(object)) : NULL;
        if (row != NULL && (row->form == DRL_FORM_FIELDS || row->form >= DRL_FORM_BUILDER)) {
            drl_put_text(&saver->out, field->name);
            drl_put_number(&saver->out, number);
        }
    }
}

void drl_save_objects(drl_saver *saver)
{
    drl_put_section(&saver->out, DRL_SECTION_CLASSES);
    for (size_t i = 0; i < saver->classes.count; i++)
        saved_put_class(&saver->out, DRL_ITEMS(const drl_saved_class *, saver->classes)[i]);
    saved_put_shells(saver);
    saved_put_shared(saver);
    drl_put_section(&saver->out, DRL_SECTION_CONTENTS);
    drl_put_contents(saver, 1);
}
