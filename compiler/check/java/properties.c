/* The properties that getters, setters and fields make. */
#include "check/java/code.h"

#include <string.h>

#include "lower/accessor_names.h"

static bool has_accessor(Scope *scope, Class *class, const char *name, size_t parameter_count)
{
    Methods methods = visible_methods(scope->checker, class, name);
    for (size_t i = 0; i < methods.count; i++) {
        const Method *method = methods.at[i];
        if (method->parameters.count == parameter_count &&
            (parameter_count || method->result->kind != TYPE_VOID) &&
            can_access(scope, method->class, method->info->is_private))
            return true;
    }
    return false;
}

static const char *find_accessor(Scope *scope, Class *class, const char *prefix,
                                 const char *property, size_t parameter_count)
{
    const char *name = capitalized(scope->arena, prefix, property);
    if (has_accessor(scope, class, name, parameter_count))
        return name;
    name = arena_printf(scope->arena, "%s%s", prefix, property);
    return has_accessor(scope, class, name, parameter_count) ? name : NULL;
}

static const char *find_getter(Scope *scope, Class *class, const char *property)
{
    /* In `status == Status.OPEN`, the second name is the class. */
    if (starts_with_capital(property) && find_class_in_scope(scope, property))
        return NULL;
    const char *name = find_accessor(scope, class, "get", property, 0);
    if (!name)
        name = find_accessor(scope, class, "is", property, 0);
    if (!name && has_accessor(scope, class, property, 0))
        name = property;
    return name;
}

const char *find_setter(Scope *scope, const Type *type, const char *property)
{
    Class *class = class_with_members(scope->checker, type);
    return class ? find_accessor(scope, class, "set", property, 1) : NULL;
}

Expr *find_property(Scope *scope, Expr *target, AstName name)
{
    if (has_failed(target))
        return target;
    Span span = name.span;
    if (target->span.source == span.source && target->span.end + 1 == span.start)
        span.start = target->span.start;
    Class *class = class_with_members(scope->checker, target->type);
    const char *getter = class ? find_getter(scope, class, name.text) : NULL;
    if (getter)
        return make_call(scope, span, target, getter, (Exprs){0});
    return find_field_read(scope, span, target, name);
}

Expr *make_property(Scope *scope, Expr *target, AstName name)
{
    const Type *type = target->type;
    Expr *value = find_property(scope, target, name);
    if (value)
        return value;
    if (type->class && class_has_ancestor(type->class, "java.util.Map"))
        return make_index(scope, name.span, target, make_string(scope, name.span, name.text));
    return fail_for_member(scope, type, "property", name);
}

Expr *make_member_read(Scope *scope, Span span, Expr *target, AstName name)
{
    if (is_lenient(scope) || has_failed(target))
        return make_property(scope, target, name);
    Expr *value = find_field_read(scope, span, target, name);
    return value ? value : fail_for_member(scope, target->type, "field", name);
}

static const char *property_in_name(Checker *checker, const Method *method)
{
    if (method->kind != METHOD_INSTANCE || method->class == checker->object)
        return NULL;
    const char *name = method->name;
    bool gets = !method->parameters.count && method->result->kind != TYPE_VOID;
    if (gets && method->class->kind == CLASS_RECORD && class_field(method->class, name))
        return name;
    size_t prefix = 0;
    if (string_starts_with(name, gets ? "get" : "set") && (gets || method->parameters.count == 1))
        prefix = strlen("get");
    else if (gets && string_starts_with(name, "is") &&
             type_unboxed(method->result)->kind == TYPE_BOOLEAN)
        prefix = strlen("is");
    return prefix && name[prefix] ? decapitalized(checker->arena, name + prefix) : NULL;
}

const char *accessor_property(Checker *checker, const Method *method)
{
    if (!method->info->property)
        method->info->property = property_in_name(checker, method);
    return method->info->property;
}

static void add_name(Arena *arena, Map *seen, Strings *names, const char *name)
{
    if (!name || map_get(seen, name))
        return;
    map_put(arena, seen, name, name);
    PUSH(arena, *names, name);
}

static Strings list_properties(Checker *checker, Class *class)
{
    Strings properties = {0};
    Map seen = {0};
    Strings fields = inherited_names(checker, class, false);
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = find_field(checker, class, fields.at[i]);
        if (field && !field->is_static)
            add_name(checker->arena, &seen, &properties, field->name);
    }
    Strings names = inherited_names(checker, class, true);
    for (size_t i = 0; i < names.count; i++) {
        Methods methods = visible_methods(checker, class, names.at[i]);
        for (size_t j = 0; j < methods.count; j++)
            add_name(checker->arena, &seen, &properties, accessor_property(checker, methods.at[j]));
    }
    return properties;
}

Strings class_properties(Checker *checker, Class *class)
{
    ClassInfo *info = class->info;
    if (info->properties.count == 0 || info->properties_as_of != checker->member_count) {
        info->properties = list_properties(checker, class);
        info->properties.capacity = info->properties.count; /* callers may add to their copies */
        info->properties_as_of = checker->member_count;
    }
    return info->properties;
}

/* ---- When there is no such member ---- */

static Strings member_names(Checker *checker, Class *class, const char *kind)
{
    if (string_equals(kind, "property"))
        return class_properties(checker, class);
    return inherited_names(checker, class, string_equals(kind, "method"));
}

static bool is_lacking_in_object(const char *method)
{
    static const char *const lacking[] = {"clone", "finalize", "notify", "notifyAll", "wait"};
    for (size_t i = 0; i < COUNT_OF(lacking); i++)
        if (string_equals(method, lacking[i]))
            return true;
    return false;
}

Expr *fail_for_member(Scope *scope, const Type *type, const char *kind, AstName name)
{
    Checker *checker = scope->checker;
    Arena *arena = scope->arena;
    Class *class = class_with_members(checker, type);
    const char *owner = type_name(scope, type);
    if (!class)
        return fail_at(scope, name.span, "%s has no %s '%s'", owner, kind, name.text);
    bool is_method = string_equals(kind, "method");
    const char *getter = is_method ? NULL : find_getter(scope, class, name.text);
    if (!is_method && find_field(checker, class, name.text))
        return fail_at(scope, name.span, "field '%s' of %s is private%s", name.text, owner,
                       getter ? arena_printf(arena, "; use %s()", getter) : ", and has no getter");
    const Field *set = is_method && string_starts_with(name.text, "set")
                           ? class_field(class, decapitalized(arena, name.text + strlen("set")))
                           : NULL;
    if (set && set->is_read_only)
        return fail_at(scope, name.span, "field '%s' of quest %s is read-only", set->name,
                       set->class->name);
    const Class *incomplete = find_incomplete_ancestor(class);
    if (!incomplete && class->is_abstract && class->info->missing.count)
        incomplete = class;
    if (incomplete) {
        complain_of_use(checker, name.span, arena_printf(arena, "'%s' of %s", name.text, owner),
                        incomplete->info->missing);
        return expr_error(arena, name.span);
    }
    const char *advice = getter
                             ? arena_printf(arena, "; did you mean '%s()'?", getter)
                             : did_you_mean(arena, name.text, member_names(checker, class, kind));
    if (class->origin == ORIGIN_LIBRARY && is_method &&
        (string_starts_with(name.text, "random") || string_equals(name.text, "shuffle")))
        complain_of_random(checker, name.span, arena_printf(arena, "%s.%s()", owner, name.text));
    else if (is_method && is_lacking_in_object(name.text))
        raise_error(checker, name.span, "Object.%s() is not supported", name.text);
    else if (class->origin == ORIGIN_LIBRARY && class != checker->object && !getter)
        raise_error(checker, name.span, "%s '%s' of %s is not supported, or does not exist%s", kind,
                    name.text, class->qualified_name, advice);
    else
        raise_error(checker, name.span, "%s has no %s '%s'%s", owner, kind, name.text, advice);
    return expr_error(arena, name.span);
}
