/* The classes whose objects a snapshot of the rule set can hold. */
#include "emit/schema/parts.h"

#include "core/fingerprint.h"

#include <inttypes.h>
#include <stdlib.h>

/* A part of the runtime's library, by the C types of its classes. */
typedef struct LibraryPart {
    const char *native_types[5];
    const char *form; /* NULL for the collections, whose rows are a macro */
    const char *descriptors[6];
} LibraryPart;

static const LibraryPart library_parts[] = {
    {{"drl_collection", "drl_list", "drl_set", "drl_map", "drl_map_entry"}, NULL, {NULL}},
    {{"drl_decimal"}, "DRL_FORM_DECIMAL", {"drl_decimal_type", "drl_big_integer_type"}},
    {{"drl_builder"}, "DRL_FORM_BUILDER", {"drl_string_builder_type", "drl_string_buffer_type"}},
    {{"drl_time"},
     "DRL_FORM_TIME",
     {"drl_date_type", "drl_instant_type", "drl_duration_type", "drl_local_date_type",
      "drl_local_time_type", "drl_local_date_time_type"}},
};

/* The runtime raises these whether or not the rules name them. */
static const char *const raised_exceptions[] = {
    "drl_runtime_exception_type", "drl_null_pointer_type",   "drl_arithmetic_type",
    "drl_class_cast_type",        "drl_stack_overflow_type", "drl_illegal_argument_type",
    "drl_illegal_state_type",     "drl_number_format_type",  "drl_index_type",
    "drl_array_index_type",       "drl_string_index_type",   "drl_negative_size_type",
    "drl_array_store_type",       "drl_unsupported_type",    "drl_no_such_element_type",
    "drl_concurrent_change_type",
};

static bool is_in_part(const Class *class, const LibraryPart *part)
{
    for (size_t i = 0; is_native(class) && i < COUNT_OF(part->native_types); i++)
        if (part->native_types[i] && string_equals(class->native_type, part->native_types[i]))
            return true;
    return false;
}

/* Whether the host can put there an object of a class that the rules never name. */
static bool is_open_type(const Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    if (type->class == NULL || !is_native(type->class))
        return false;
    if (!is_in_part(type->class, &library_parts[0]))
        return string_equals(type->class->native_type, "void");
    bool is_open = type->arguments.count == 0;
    for (size_t i = 0; i < type->arguments.count; i++)
        is_open |= is_open_type(type->arguments.at[i]);
    return is_open;
}

static bool holds_any_object(const Plan *plan)
{
    for (size_t i = 0; i < plan->sorters.count; i++)
        if (is_open_type(plan->sorters.at[i]->class->type))
            return true;
    for (size_t i = 0; i < plan->program->classes.count; i++) {
        const Class *class = plan->program->classes.at[i];
        for (size_t k = 0; class->is_public && k < class->fields.count; k++)
            if (!class->fields.at[k]->is_static && is_open_type(class->fields.at[k]->type))
                return true;
    }
    return false;
}

static void add_library_class(Schema *schema, const char *descriptor, const char *member,
                              CExpr *value)
{
    CExpr *row = c_row(schema->arena);
    c_set_member(schema->arena, row, "type", c_address_of(schema->arena, descriptor));
    c_set_member(schema->arena, row, member, value);
    PUSH(schema->arena, schema->classes, row);
}

static void add_library_part(Schema *schema, const LibraryPart *part)
{
    if (part->form == NULL)
        PUSH(schema->arena, schema->classes, c_name(schema->arena, "DRL_SAVED_COLLECTIONS"));
    for (size_t i = 0; i < COUNT_OF(part->descriptors) && part->descriptors[i] != NULL; i++)
        add_library_class(schema, part->descriptors[i], "form", c_name(schema->arena, part->form));
}

static void add_library_parts(Schema *schema)
{
    const Classes *classes = &schema->emitter->program->classes;
    bool holds_any = holds_any_object(schema->emitter->plan);
    for (size_t part = 0; part < COUNT_OF(library_parts); part++) {
        bool is_needed = holds_any;
        for (size_t i = 0; i < classes->count; i++)
            is_needed |= is_in_part(classes->at[i], &library_parts[part]);
        if (is_needed)
            add_library_part(schema, &library_parts[part]);
    }
}

static bool is_raised(const char *descriptor)
{
    for (size_t i = 0; i < COUNT_OF(raised_exceptions); i++)
        if (string_equals(raised_exceptions[i], descriptor))
            return true;
    return false;
}

static void add_exceptions_and_loggers(Schema *schema)
{
    Arena *arena = schema->arena;
    const Classes *classes = &schema->emitter->program->classes;
    CExpr *fields = NULL;
    for (size_t i = 0; i < classes->count; i++) {
        const Class *class = classes->at[i];
        if (is_native(class) && string_equals(class->native_descriptor, "drl_logger_type"))
            add_library_class(schema, class->native_descriptor, "fields", NULL);
        if (!is_native(class) || !string_equals(class->native_type, "drl_throwable"))
            continue;
        if (fields == NULL)
            fields = add_counted_table(schema, "Throwable_saved_fields", "drl_saved_field",
                                       C_LIST(arena, c_name(arena, "DRL_SAVED_THROWABLE_FIELDS")));
        if (!is_raised(class->native_descriptor))
            add_library_class(schema, class->native_descriptor, "fields", fields);
    }
    for (size_t i = 0; fields != NULL && i < COUNT_OF(raised_exceptions); i++)
        add_library_class(schema, raised_exceptions[i], "fields", fields);
}

/* A lambda or a local class is known by its text. Those with the same text are numbered. */
static const char *saved_name_of(Schema *schema, const Class *class, Map *counts)
{
    Arena *arena = schema->arena;
    const char *role = map_get_pointer(&schema->saved_names, class);
    if (role != NULL)
        return role;
    const Class *top = class;
    while (top->origin != ORIGIN_GENERATED && top->outer != NULL)
        top = top->outer;
    if (top->origin != ORIGIN_GENERATED)
        return NULL;
    const char *name = arena_printf(arena, "%s#%016" PRIx64, class->name,
                                    fingerprint_span(EMPTY_FINGERPRINT, class->span));
    const size_t *earlier = map_get(counts, name);
    size_t count = earlier != NULL ? *earlier + 1 : 1;
    map_put(arena, counts, name, arena_copy(arena, &count, sizeof count));
    return count > 1 ? arena_printf(arena, "%s.%zu", name, count) : name;
}

static CExpr *saved_class_row(Schema *schema, const Class *class, const char *name)
{
    Arena *arena = schema->arena;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "type", descriptor_of(schema->emitter, class->type));
    if (name != NULL)
        c_set_member(arena, row, "name", C_CALL_OF(arena, "DRL_NAME", c_string(arena, name)));
    if (class->kind == CLASS_ENUM)
        c_set_member(arena, row, "form", c_name(arena, "DRL_FORM_ENUM"));
    else
        c_set_member(arena, row, "fields", describe_saved_fields(schema, class));
    while (class != NULL && !class->version.is_given)
        class = class->parent;
    if (class != NULL) {
        c_set_member(arena, row, "has_version", c_bool(arena, true));
        c_set_member(arena, row, "major", c_integer(arena, class->version.major));
        c_set_member(arena, row, "minor", c_integer(arena, class->version.minor));
    }
    return row;
}

void describe_saved_classes(Schema *schema)
{
    const Classes *classes = &schema->emitter->program->classes;
    Map counts = {0};
    for (size_t i = 0; i < classes->count; i++) {
        const Class *class = classes->at[i];
        bool is_unsaved = map_get_pointer(&schema->unsaved, class) != NULL &&
                          map_get_pointer(&schema->saved_names, class) == NULL;
        if (has_objects(class) && !class->is_callbacks && !is_unsaved)
            PUSH(schema->arena, schema->classes,
                 saved_class_row(schema, class, saved_name_of(schema, class, &counts)));
    }
    add_library_parts(schema);
    add_exceptions_and_loggers(schema);
}
