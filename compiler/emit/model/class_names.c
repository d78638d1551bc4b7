/* The ways of spelling the names of classes and of overloaded methods. */
#include "emit/model/model.h"

#include <string.h>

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

void qualify_class_names(Emitter *emitter)
{
    tell_namesakes_apart(emitter);
    for (size_t i = 0; i < emitter->program->classes.count; i++)
        name_after_rule(emitter, emitter->program->classes.at[i]);
}

bool is_overloaded(const Method *method)
{
    for (size_t i = 0; method->class != NULL && i < method->class->methods.count; i++) {
        const Method *other = method->class->methods.at[i];
        if (other != method && !other->is_bridge && string_equals(other->name, method->name))
            return true;
    }
    return false;
}

static const char *type_word(Emitter *emitter, const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return arena_printf(emitter->arena, "%s_array", type_word(emitter, type->element));
    return type->class != NULL ? c_spelling(emitter->arena, type->class->name)
                               : type_kind_name(type->kind);
}

const char *parameter_suffix(Emitter *emitter, const Method *method)
{
    Text suffix = {.arena = emitter->arena};
    for (size_t i = 0; i < method->parameters.count; i++)
        text_printf(&suffix, "_%s", type_word(emitter, method->parameters.at[i]->type));
    return text_string(&suffix);
}
