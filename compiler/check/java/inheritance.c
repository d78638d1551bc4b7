/* Which members a class has by inheritance, and what overrides what. */
#include "check/java/model.h"

Field *find_field(Checker *checker, Class *class, const char *name)
{
    class_complete(checker, class);
    Field *field = map_get(&class->info->fields, name);
    for (size_t i = 0; !field && i < class->info->supertypes.count; i++)
        field = find_field(checker, class->info->supertypes.at[i]->class, name);
    return field;
}

const EnumConstant *find_enum_constant(Checker *checker, Class *class, const char *name)
{
    class_complete(checker, class);
    return map_get(&class->info->constants, name);
}

/* Whether their parameters are the same, once the class's type arguments are put in. */
static bool same_parameters_in(Checker *checker, const Class *class, const Method *a,
                               const Method *b)
{
    if (a->parameters.count != b->parameters.count)
        return false;
    if (method_same_parameters(a, b))
        return true;
    Bindings of_a = bindings_of(checker, class->info->self_type, a->class);
    Bindings of_b = bindings_of(checker, class->info->self_type, b->class);
    for (size_t i = 0; i < a->parameters.count; i++)
        if (!type_same(substitute(checker, a->parameters.at[i]->type, of_a),
                       substitute(checker, b->parameters.at[i]->type, of_b)))
            return false;
    return true;
}

/* Of two inherited methods with the same parameters, whether the later is the one that counts. */
static bool takes_precedence(const Method *later, const Method *earlier)
{
    if (earlier->class->kind != CLASS_INTERFACE || later->class->kind != CLASS_INTERFACE)
        return false;
    return class_is_subclass(later->class, earlier->class) ||
           (earlier->is_abstract && !later->is_abstract &&
            !class_is_subclass(earlier->class, later->class));
}

static void inherit(Checker *checker, const Class *class, Methods *visible, Method *method)
{
    if (method->kind == METHOD_STATIC && method->class->kind == CLASS_INTERFACE)
        return;
    for (size_t i = 0; i < visible->count; i++)
        if (same_parameters_in(checker, class, visible->at[i], method)) {
            bool restates_object = method->class == checker->object && visible->at[i]->is_abstract;
            if (takes_precedence(method, visible->at[i]) || restates_object)
                visible->at[i] = method;
            return;
        }
    PUSH(checker->arena, *visible, method);
}

static void inherit_from(Checker *checker, const Class *class, Class *super, const char *name,
                         Methods *visible)
{
    Methods inherited = visible_methods(checker, super, name);
    for (size_t i = 0; i < inherited.count; i++)
        inherit(checker, class, visible, inherited.at[i]);
}

Methods visible_methods(Checker *checker, Class *class, const char *name)
{
    class_complete(checker, class);
    ClassInfo *info = class->info;
    Methods *visible = map_get(&info->visible, name);
    if (visible)
        return *visible;
    visible = NEW(checker->arena, Methods);
    const Methods *own = map_get(&info->methods, name);
    for (size_t i = 0; own && i < own->count; i++)
        PUSH(checker->arena, *visible, own->at[i]);
    if (class != checker->object)
        inherit_from(checker, class, class->parent ? class->parent : checker->object, name,
                     visible);
    for (size_t i = 0; i < class->interfaces.count; i++)
        inherit_from(checker, class, class->interfaces.at[i], name, visible);
    map_put(checker->arena, &info->visible, name, visible);
    return *visible;
}

Method *find_override(Checker *checker, Class *class, const Method *method)
{
    Methods visible = visible_methods(checker, class, method->name);
    for (size_t i = 0; i < visible.count; i++)
        if (visible.at[i]->kind == METHOD_INSTANCE &&
            same_parameters_in(checker, class, visible.at[i], method))
            return visible.at[i];
    return NULL;
}

static void add_inherited_names(Arena *arena, const Class *class, bool of_methods, Map *seen,
                                Strings *names)
{
    for (size_t i = 0; i < class->info->supertypes.count; i++)
        add_inherited_names(arena, class->info->supertypes.at[i]->class, of_methods, seen, names);
    Strings own = of_methods ? class->info->method_names : class->info->field_names;
    for (size_t i = 0; i < own.count; i++)
        if (!map_get(seen, own.at[i])) {
            map_put(arena, seen, own.at[i], own.at[i]);
            PUSH(arena, *names, own.at[i]);
        }
}

Strings inherited_names(Checker *checker, Class *class, bool of_methods)
{
    class_complete(checker, class);
    Strings names = {0};
    add_inherited_names(checker->arena, class, of_methods, &(Map){0}, &names);
    return names;
}

Methods abstract_methods(Checker *checker, Class *class)
{
    Methods found = {0};
    Strings names = inherited_names(checker, class, true);
    for (size_t i = 0; i < names.count; i++) {
        Methods visible = visible_methods(checker, class, names.at[i]);
        for (size_t j = 0; j < visible.count; j++)
            if (visible.at[j]->is_abstract)
                PUSH(checker->arena, found, visible.at[j]);
    }
    return found;
}

Method *find_functional_method(Checker *checker, Class *class)
{
    ClassInfo *info = class->info;
    if (class->kind != CLASS_INTERFACE || !info->is_extensible)
        return NULL;
    if (!info->functional_method) {
        Methods abstract = abstract_methods(checker, class);
        info->functional_method = abstract.count == 1 ? abstract.at[0] : NULL;
    }
    return info->functional_method;
}

const Class *find_incomplete_ancestor(const Class *class)
{
    while (class && !class->info->lacks_parent)
        class = class->parent;
    return class;
}
