/* Filling in the objects' fields and elements, and what becomes of those that have no place. No
 * code of the rules runs until all are whole: then come the defaults, and the keys' hashes. */
#include "loader.h"
#include "values.h"

#include "../java/array.h"
#include "../java/container.h"
#include "../java/enum.h"

#define CONTENTS_IF_LOSSY "; only a lossy load drops it"

/* See saved_outdated_hash(). */
typedef struct contents_hash {
    drl_table *table;
    int32_t position, hash;
} contents_hash;

typedef struct contents_reader {
    drl_loader *loader;
    drl_engine *engine;
    drl_instream *in;
    drl_stored_object *stored;
    const drl_stored_class *kind;
    void *object;    /* NULL to skip its contents */
    bool is_reached; /* by a fact, so that what it drops is a loss */
    bool has_dropped;
    drl_batch hashes;
} contents_reader;

void drl_miss_object(drl_loader *loader, const drl_stored_object *dropped, const char *holder,
                     const char *field)
{
    const drl_stored_class *kind = drl_class_of_stored(loader, dropped);
    bool is_constant = kind->form == DRL_FORM_ENUM && kind->target != NULL;
    if (!loader->is_lossy)
        DRL_REFUSE(loader->engine, DRL_MISMATCH, holder, field != NULL ? "." : "",
                   field != NULL ? field : "", " needs ", is_constant ? "constant " : "type ",
                   kind->name, is_constant ? "." : "",
                   is_constant ? DRL_ITEMS(const char *, loader->texts)[dropped->length] : "",
                   ", which the rules no longer have", CONTENTS_IF_LOSSY);
}

/* False, and NULL in `object`, for one that is dropped. */
static bool contents_get_object(contents_reader *reader, const char *field, const void **object)
{
    const drl_stored_object *stored = drl_get_stored(reader->loader);
    *object = stored != NULL ? stored->object : NULL;
    if (stored == NULL || stored->object != NULL)
        return true;
    reader->has_dropped = true;
    if (reader->object != NULL && reader->is_reached)
        drl_miss_object(reader->loader, stored, reader->kind->name, field);
    return false;
}

static void contents_lose(contents_reader *reader, const char *field, const char *why)
{
    reader->has_dropped = true;
    if (reader->is_reached && !reader->loader->is_lossy)
        DRL_REFUSE(reader->engine, DRL_MISMATCH, field != NULL ? "field " : "an element of ",
                   reader->kind->name, field != NULL ? "." : "", field != NULL ? field : "", why,
                   CONTENTS_IF_LOSSY);
}

static void contents_read_field(contents_reader *reader, const drl_stored_field *field)
{
    drl_loose_value value = {DRL_KIND_REFERENCE, {NULL}};
    bool is_kept = true;
    if (field->kind == DRL_KIND_REFERENCE && (field->target == NULL || field->has_other_arguments))
        drl_get_stored(reader->loader); /* the field is what is lost, whatever it held */
    else if (field->kind == DRL_KIND_REFERENCE)
        is_kept = contents_get_object(reader, field->name, &value.as.object);
    else if (!field->may_be_null || drl_get_at_most(reader->in, 1) != 0)
        value = drl_get_primitive(reader->in, field->kind);
    if (reader->object == NULL || drl_faulted(reader->engine))
        return;
    if (field->target == NULL) {
        if (field->name[0] != '#') /* the compiler's own, as for a stage of a quest */
            contents_lose(reader, field->name, " is saved, but the type no longer has it");
        return;
    }
    if (is_kept && !field->has_other_arguments &&
        drl_fill_field(reader->engine, reader->object, field->target, value))
        return;
    if (is_kept)
        contents_lose(reader, field->name, " has another type, which cannot hold the saved value");
    drl_batch_add(reader->engine, &reader->loader->reset_fields,
                  &(drl_object_field){reader->object, field->target});
}

static void contents_read_array(contents_reader *reader)
{
    for (size_t i = 0; i < reader->stored->length && !drl_faulted(reader->engine); i++) {
        const void *element = NULL;
        contents_get_object(reader, NULL, &element);
        if (element == NULL || reader->object == NULL)
            continue;
        if (drl_is_instance(element, drl_type_of(reader->object)->details))
            drl_init_reference(&DRL_ELEMENTS(const void *, reader->object)[i], element);
        else
            contents_lose(reader, NULL, " is no longer of the array's type");
    }
}

/* A collection without its comparator would be in no order, so even a lossy load needs it. */
static void contents_read_comparator(contents_reader *reader, const void *place)
{
    const drl_stored_object *stored = drl_get_stored(reader->loader);
    if (stored == NULL || reader->object == NULL)
        return;
    if (stored->object != NULL && drl_type_of(stored->object)->order != NULL) {
        if (drl_expect(reader->in, place != NULL))
            drl_init_reference(place, stored->object);
    } else if (reader->is_reached) {
        DRL_REFUSE(reader->engine, DRL_MISMATCH, "a ", reader->kind->name, " is ordered by ",
                   drl_class_of_stored(reader->loader, stored)->name,
                   ", which the rules no longer have");
    }
}

static void contents_read_sequence(contents_reader *reader)
{
    void *vector = reader->object;
    contents_read_comparator(reader, vector != NULL ? drl_comparator_slot(vector) : NULL);
    if (vector != NULL && reader->kind->target->backing != NULL) {
        vector = drl_new_object(reader->engine, reader->kind->target->backing);
        drl_init_reference(&((drl_view *)reader->object)->backing, vector);
    }
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);) {
        const void *element = NULL;
        if (contents_get_object(reader, NULL, &element) && vector != NULL)
            drl_vector_add(reader->engine, vector, element);
    }
}

static bool contents_is_enum(const void *object)
{
    return object != NULL && (drl_type_of(object)->flags & DRL_TYPE_ENUM);
}

static void contents_read_entry(contents_reader *reader, drl_table *table)
{
    const void *key = NULL, *value = NULL;
    bool is_kept = contents_get_object(reader, NULL, &key);
    if (reader->kind->form == DRL_FORM_MAP)
        is_kept &= contents_get_object(reader, NULL, &value);
    uint64_t outdated = drl_get_number(reader->in);
    if (!is_kept || table == NULL ||
        !drl_expect(reader->in, !drl_methods_of(table)->is_of_enums || contents_is_enum(key)))
        return;
    drl_table_append(reader->engine, table, key, value, 0);
    if (outdated != 0)
        drl_batch_add(reader->engine, &reader->hashes,
                      &(contents_hash){table, table->end - 1, (int32_t)(uint32_t)(outdated - 1)});
}

static int contents_ordinal_order(const void *left, const void *right)
{
    return drl_enum_ordinal(((const drl_table_entry *)left)->key) -
           drl_enum_ordinal(((const drl_table_entry *)right)->key);
}

/* An enum's constants may have changed places. */
static void contents_sort_enums(drl_table *table)
{
    for (int32_t i = 0; i < table->end; i++)
        if (!contents_is_enum(table->entries[i].key))
            return;
    drl_batch_sort(&(drl_batch){table->entries, (size_t)table->end, 0, sizeof *table->entries},
                   contents_ordinal_order);
}

static void contents_read_table(contents_reader *reader)
{
    drl_table *table = reader->object;
    bool is_sorted = table != NULL && drl_methods_of(table)->is_sorted;
    contents_read_comparator(reader, is_sorted ? &table->comparator : NULL);
    for (size_t left = drl_get_count(reader->in); drl_get_another(reader->in, &left);)
        contents_read_entry(reader, table);
    if (is_sorted && table->comparator == NULL)
        contents_sort_enums(table);
}

static bool contents_is_wrapper(const void *container)
{
    return drl_methods_of(container)->is_read_only && drl_methods_of(container)->store != NULL;
}

/* No wrapper wraps another, and every other view shows a map, so views cannot go round. */
static void contents_read_view(contents_reader *reader)
{
    const void *backing = drl_get_object(reader->loader);
    if (reader->object == NULL)
        return;
    const drl_type *wanted = reader->kind->target->backing;
    if (backing == NULL || !drl_is_instance(backing, wanted)) {
        DRL_REFUSE(reader->engine, DRL_MISMATCH, "a ", reader->kind->name,
                   " shows an object whose type the rules no longer have");
    } else if (wanted->flags & DRL_TYPE_ARRAY) {
        drl_as_list *list = reader->object;
        list->base.size = ((const drl_array *)backing)->length;
        drl_init_reference(&list->array, backing);
    } else if (drl_expect(
                   reader->in,
                   (drl_type_of(backing)->flags & (DRL_TYPE_COLLECTION | DRL_TYPE_MAP)) &&
                       !(contents_is_wrapper(reader->object) && contents_is_wrapper(backing)))) {
        drl_init_reference(&((drl_view *)reader->object)->backing, backing);
    }
}

static void contents_read(contents_reader *reader)
{
    const drl_stored_field *fields = reader->loader->fields.at;
    switch (reader->kind->form) {
    case DRL_FORM_FIELDS:
        for (size_t i = 0; i < reader->kind->field_count; i++)
            contents_read_field(reader, &fields[reader->kind->first_field + i]);
        break;
    case DRL_FORM_ARRAY:
        contents_read_array(reader);
        break;
    case DRL_FORM_SEQUENCE:
        contents_read_sequence(reader);
        break;
    case DRL_FORM_SET:
    case DRL_FORM_MAP:
        contents_read_table(reader);
        break;
    case DRL_FORM_VIEW:
        contents_read_view(reader);
        break;
    default:
        break;
    }
}

static void contents_visit(contents_reader *reader, size_t index)
{
    reader->stored = &DRL_ITEMS(drl_stored_object, reader->loader->objects)[index];
    reader->kind = drl_class_of_stored(reader->loader, reader->stored);
    reader->object = reader->stored->is_constant ? NULL : (void *)reader->stored->object;
    reader->is_reached = index < reader->loader->reached_count;
    reader->has_dropped = false;
}

static void contents_read_all(contents_reader *reader)
{
    for (size_t i = 0; i < reader->loader->objects.count && !drl_faulted(reader->engine); i++) {
        contents_visit(reader, i);
        size_t reset_count = reader->loader->reset_fields.count;
        contents_read(reader);
        /* Totals and their like are right or worthless; their rule then starts afresh. */
        if (reader->kind->name[0] == '#' && (reader->has_dropped || reader->kind->new_count > 0)) {
            drl_replace_reference(reader->engine, &reader->stored->object, NULL);
            reader->loader->reset_fields.count = reset_count;
        }
    }
}

static void contents_set_default(drl_engine *engine, const void *object,
                                 const drl_saved_field *field)
{
    if (field->set_default != NULL && !drl_faulted(engine))
        field->set_default(engine, object);
    drl_reclaim_since(engine, NULL);
}

static void contents_set_defaults(contents_reader *reader)
{
    const drl_loader *loader = reader->loader;
    const drl_saved_field *const *new_fields = loader->new_fields.at;
    for (size_t i = 0; i < loader->objects.count; i++) {
        contents_visit(reader, i);
        for (size_t k = 0; reader->object != NULL && k < reader->kind->new_count; k++)
            contents_set_default(reader->engine, reader->object,
                                 new_fields[reader->kind->first_new + k]);
    }
    for (size_t i = 0; i < loader->reset_fields.count; i++) {
        drl_object_field reset = DRL_ITEMS(drl_object_field, loader->reset_fields)[i];
        contents_set_default(reader->engine, reset.object, reset.field);
    }
}

/* The rules' own code could have changed it since it was filled. */
static bool contents_can_relink(const drl_table *table)
{
    return !drl_methods_of(table)->is_sorted && table->end == table->base.size;
}

static void contents_hash_keys(drl_engine *engine, drl_table *table)
{
    for (int32_t i = 0; i < table->end && contents_can_relink(table) && !drl_faulted(engine); i++) {
        int32_t hash = drl_hash(engine, table->entries[i].key);
        drl_forgive_fault(engine);
        if (i < table->end)
            table->entries[i].hash = hash;
        drl_reclaim_since(engine, NULL);
    }
}

/* From the last to the first, so that what a key holds is mostly ready before the key is asked. */
static void contents_hash_tables(contents_reader *reader)
{
    const contents_hash *outdated = reader->hashes.at;
    size_t left = reader->hashes.count;
    for (size_t i = reader->loader->objects.count; i-- > 0 && !drl_faulted(reader->engine);) {
        contents_visit(reader, i);
        drl_table *table = reader->object;
        if (table == NULL ||
            (reader->kind->form != DRL_FORM_SET && reader->kind->form != DRL_FORM_MAP))
            continue;
        contents_hash_keys(reader->engine, table);
        for (; left > 0 && outdated[left - 1].table == table; left--)
            if (outdated[left - 1].position < table->end)
                table->entries[outdated[left - 1].position].hash = outdated[left - 1].hash;
        if (contents_can_relink(table))
            drl_table_relink(table);
        else
            drl_expect(reader->in, drl_methods_of(table)->is_sorted);
    }
}

void drl_load_contents(drl_loader *loader)
{
    contents_reader reader = {.loader = loader,
                              .engine = loader->engine,
                              .in = &loader->in,
                              .hashes = DRL_BATCH(contents_hash)};
    drl_get_section(reader.in, DRL_SECTION_CONTENTS);
    contents_read_all(&reader);
    contents_set_defaults(&reader);
    contents_hash_tables(&reader);
    drl_batch_free(loader->engine, &reader.hashes);
}
