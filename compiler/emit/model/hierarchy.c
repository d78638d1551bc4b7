/* What is known of each class before anything is emitted: its subclasses, and whether the host sees
 * it. */
#include "emit/model/model.h"

#include <stdlib.h>

ClassSymbols *symbols_of(Emitter *emitter, const Class *class)
{
    ClassSymbols *symbols = map_get_pointer(&emitter->symbols->classes, class);
    if (symbols == NULL) {
        symbols = NEW(emitter->arena, ClassSymbols);
        symbols->class = class;
        map_put_pointer(emitter->arena, &emitter->symbols->classes, class, symbols);
    }
    return symbols;
}

void add_job(Emitter *emitter, Job job)
{
    PUSH(emitter->arena, emitter->symbols->jobs, job);
}

bool is_native(const Class *class)
{
    return class->native_type != NULL;
}

bool has_objects(const Class *class)
{
    if (is_native(class))
        return false;
    if (class->kind == CLASS_INTERFACE)
        return class->is_callbacks;
    return class->kind == CLASS_ENUM || (class->is_instantiated && !class->is_abstract);
}

static void add_instance(Emitter *emitter, const Class *ancestor, const Class *class)
{
    ClassList *instances = &symbols_of(emitter, ancestor)->instances;
    if (instances->count > 0 && instances->at[instances->count - 1] == class)
        return;
    PUSH(emitter->arena, *instances, class);
    if (ancestor->parent != NULL)
        add_instance(emitter, ancestor->parent, class);
    for (size_t i = 0; i < ancestor->interfaces.count; i++)
        add_instance(emitter, ancestor->interfaces.at[i], class);
}

/* The header cannot show a struct that embeds one of the runtime's, as an exception's does. */
static bool can_be_public(const Class *class)
{
    if (class->kind == CLASS_ENUM)
        return !is_native(class);
    for (const Class *ancestor = class; ancestor != NULL; ancestor = ancestor->parent) {
        if (is_native(ancestor))
            return ancestor != class && string_equals(ancestor->native_type, "void");
    }
    return true;
}

static void publish(Emitter *emitter, const Class *class)
{
    for (; class != NULL && can_be_public(class); class = class->parent)
        symbols_of(emitter, class)->is_public = true;
}

/* The header names an enum wherever the host meets one. */
static void publish_enum(Emitter *emitter, const Type *type)
{
    if (type != NULL && type_is_enum(type))
        publish(emitter, type->class);
}

static void publish_enums_of_method(Emitter *emitter, const Method *method)
{
    publish_enum(emitter, method->result);
    for (size_t i = 0; i < method->parameters.count; i++)
        publish_enum(emitter, method->parameters.at[i]->type);
}

static void publish_enums_of_class(Emitter *emitter, const Class *class)
{
    bool is_public = symbols_of(emitter, class)->is_public;
    for (size_t i = 0; is_public && i < class->fields.count; i++) {
        if (!class->fields.at[i]->is_static)
            publish_enum(emitter, class->fields.at[i]->type);
    }
    for (size_t i = 0; i < class->methods.count; i++) {
        const Method *method = class->methods.at[i];
        bool is_offered = is_public && (method->kind == METHOD_CONSTRUCTOR || method->is_abstract);
        if (method->is_exported)
            publish_enum(emitter, class->type);
        if (method->is_reached && (is_offered || method->is_exported))
            publish_enums_of_method(emitter, method);
    }
}

static void publish_enums(Emitter *emitter)
{
    const Program *program = emitter->program;
    for (size_t i = 0; i < program->classes.count; i++)
        publish_enums_of_class(emitter, program->classes.at[i]);
    for (size_t i = 0; i < program->globals.count; i++)
        publish_enum(emitter, program->globals.at[i]->type);
    for (size_t i = 0; i < program->functions.count; i++) {
        const Method *function = program->functions.at[i];
        if (function->kind == METHOD_EXTERN || function->is_exported)
            publish_enums_of_method(emitter, function);
    }
    for (size_t i = 0; i < program->queries.count; i++) {
        const Query *query = program->queries.at[i];
        const Fields *parameters = &query->arguments->type->class->fields;
        for (size_t j = 0; query->use == QUERY_HOST && j < parameters->count; j++)
            publish_enum(emitter, parameters->at[j]->type);
    }
}

static void publish_with_interfaces(Emitter *emitter, const Class *class)
{
    publish(emitter, class);
    for (size_t i = 0; i < class->interfaces.count; i++)
        publish_with_interfaces(emitter, class->interfaces.at[i]);
}

typedef struct Ranked {
    size_t keys[4];
    const Class *class;
} Ranked;

static int compare_ranked(const void *left, const void *right)
{
    const size_t *a = ((const Ranked *)left)->keys;
    const size_t *b = ((const Ranked *)right)->keys;
    size_t i = 0;
    while (i + 1 < COUNT_OF(((Ranked *)NULL)->keys) && a[i] == b[i])
        i++;
    return (a[i] > b[i]) - (a[i] < b[i]);
}

static void list_public_classes(Emitter *emitter)
{
    const Classes *classes = &emitter->program->classes;
    Ranked *ranked = NEW_ARRAY(emitter->arena, Ranked, classes->count);
    size_t count = 0;
    for (size_t i = 0; i < classes->count; i++) {
        const Class *class = classes->at[i];
        if (symbols_of(emitter, class)->is_public)
            ranked[count++] =
                (Ranked){{class->origin == ORIGIN_GENERATED,
                          source_rank(emitter, class->span.source), class->span.start, i},
                         class};
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    for (size_t i = 0; i < count; i++)
        PUSH(emitter->arena, emitter->symbols->public_classes, ranked[i].class);
}

void survey_classes(Emitter *emitter)
{
    const Program *program = emitter->program;
    for (size_t i = 0; i < program->classes.count; i++) {
        const Class *class = program->classes.at[i];
        const Class *parent = class->parent != NULL ? class->parent : program->object;
        if (parent != class)
            PUSH(emitter->arena, symbols_of(emitter, parent)->children, class);
        for (size_t j = 0; j < class->interfaces.count; j++)
            PUSH(emitter->arena, symbols_of(emitter, class->interfaces.at[j])->children, class);
        if (has_objects(class))
            add_instance(emitter, class, class);
        if (class->is_callbacks)
            publish_with_interfaces(emitter, class);
        else if (class->is_public)
            publish(emitter, class);
    }
    for (size_t i = 0; i < program->queries.count; i++) {
        const Query *query = program->queries.at[i];
        if (query->use == QUERY_HOST || query_is_input_or_terminal(query))
            publish(emitter, query->row);
    }
    publish_enums(emitter);
    list_public_classes(emitter);
    qualify_class_names(emitter);
}

FieldList instance_fields(Emitter *emitter, const Class *class)
{
    if (class == NULL)
        return (FieldList){0};
    FieldList fields = instance_fields(emitter, class->parent);
    for (size_t i = 0; i < class->fields.count; i++) {
        if (!class->fields.at[i]->is_static)
            PUSH(emitter->arena, fields, class->fields.at[i]);
    }
    return fields;
}

const Method *own_object_method(const Class *class, const char *name, size_t parameter_count)
{
    const Method *method = class_object_method(class, name, parameter_count);
    return method != NULL && method->body != NULL && !is_native(method->class) ? method : NULL;
}

bool has_identity(Emitter *emitter, const Class *class)
{
    if (is_native(class))
        return false;
    ClassList instances = symbols_of(emitter, class)->instances;
    for (size_t i = 0; i < instances.count; i++) {
        if (own_object_method(instances.at[i], "equals", 1) != NULL)
            return false;
    }
    return true;
}
