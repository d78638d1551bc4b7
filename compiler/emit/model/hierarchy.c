/* What is known of each class before anything is emitted: its subclasses, whether the host sees it,
 * and the ways of spelling its name. */
#include "emit/model/model.h"

#include <stdlib.h>
#include <string.h>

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

/* The last `count` parts of its package: "b_c_" for a.b.c.Order and 2. */
static const char *package_prefix(Emitter *emitter, const Class *class, size_t count)
{
    while (class->outer != NULL)
        class = class->outer;
    const char *name = class->qualified_name;
    size_t end = strlen(name) - strlen(class->name);
    size_t start = end;
    for (; count > 0 && start > 0; count--) {
        for (start--; start > 0 && name[start - 1] != '.';)
            start--;
    }
    return c_spelling(emitter->arena, arena_strndup(emitter->arena, name + start, end - start));
}

/* A project's Java classes cannot be renamed for our sake, so those that share a name get as much
 * of their packages as tells them apart. Any other clash is reported when the names are issued. */
static void tell_namesakes_apart(Emitter *emitter)
{
    ClassList classes = emitter->symbols->public_classes;
    for (size_t parts = 1, changed = 1; changed > 0; parts++) {
        Map first = {0};
        Map shared = {0};
        for (size_t i = 0; i < classes.count; i++) {
            const char *name = nested_name(emitter, classes.at[i]);
            map_put(emitter->arena, map_get(&first, name) == NULL ? &first : &shared, name, name);
        }
        changed = 0;
        for (size_t i = 0; i < classes.count; i++) {
            const Class *class = classes.at[i];
            if (class->origin == ORIGIN_DECLARED || class->origin == ORIGIN_GENERATED ||
                map_get(&shared, nested_name(emitter, class)) == NULL)
                continue;
            const char *prefix = package_prefix(emitter, class, parts);
            changed += !string_equals(prefix, package_prefix(emitter, class, parts - 1));
            symbols_of(emitter, class)->package_prefix = prefix;
        }
    }
}

/* A lambda or local class is named after the rule that it is in, and so numbered only among that
 * rule's. */
static void name_after_rule(Emitter *emitter, const Class *class)
{
    const Program *program = emitter->program;
    if (class->origin != ORIGIN_GENERATED || class->is_public || class->interfaces.count == 0)
        return;
    for (size_t i = 0; i < program->rules.count; i++) {
        Span span = program->rules.at[i]->span;
        if (span.source == class->span.source && span.start <= class->span.start &&
            class->span.start < span.end) {
            symbols_of(emitter, class)->package_prefix = arena_printf(
                emitter->arena, "%s_", snake_case(emitter->arena, program->rules.at[i]->name));
            return;
        }
    }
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
    tell_namesakes_apart(emitter);
    for (size_t i = 0; i < program->classes.count; i++)
        name_after_rule(emitter, program->classes.at[i]);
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

const char *nested_name(Emitter *emitter, const Class *class)
{
    Arena *arena = emitter->arena;
    const char *prefix = symbols_of(emitter, class)->package_prefix;
    const char *name = c_spelling(arena, class->name);
    for (const Class *outer = class->outer; outer != NULL; outer = outer->outer)
        name = arena_printf(arena, "%s_%s", c_spelling(arena, outer->name), name);
    return prefix != NULL ? arena_printf(arena, "%s%s", prefix, name) : name;
}

const char *binary_name(Emitter *emitter, const Class *class)
{
    if (class->outer == NULL)
        return class->qualified_name;
    return arena_printf(emitter->arena, "%s$%s", binary_name(emitter, class->outer), class->name);
}

const char *class_title(Emitter *emitter, const Class *class)
{
    /* A generated class is numbered only to be unique, which tells a user nothing. */
    if (class->origin == ORIGIN_GENERATED)
        return arena_printf(emitter->arena, "the generated type '%s'", class->name);
    return arena_printf(emitter->arena, "type '%s'", class->qualified_name);
}
