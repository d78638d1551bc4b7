/* Type arguments: substituting and inferring them. They only choose overloads and the casts that
 * follow a read, so assignments ignore them, and inference need not solve constraints. */
#include "check/java/model.h"

const Type *type_boxed(Checker *checker, const Type *type)
{
    static const char *const names[] = {
        [TYPE_BOOLEAN] = "java.lang.Boolean", [TYPE_BYTE] = "java.lang.Byte",
        [TYPE_SHORT] = "java.lang.Short",     [TYPE_CHAR] = "java.lang.Character",
        [TYPE_INT] = "java.lang.Integer",     [TYPE_LONG] = "java.lang.Long",
        [TYPE_FLOAT] = "java.lang.Float",     [TYPE_DOUBLE] = "java.lang.Double"};
    if (!type_is_primitive(type))
        return type;
    if (!checker->boxes[type->kind])
        checker->boxes[type->kind] = library_class(checker, names[type->kind]);
    return checker->boxes[type->kind]->type;
}

const Type *type_applied(Checker *checker, Class *class, Types arguments)
{
    if (!arguments.count)
        return class->type;
    Type *type = NEW(checker->arena, Type);
    *type = (Type){.kind = TYPE_CLASS, .class = class};
    for (size_t i = 0; i < arguments.count; i++)
        PUSH(checker->arena, type->arguments, type_boxed(checker, arguments.at[i]));
    return type;
}

const Type *upper_bound(Checker *checker, const Type *type)
{
    while (type->parameter)
        type = type->parameter->bound;
    return type->kind == TYPE_VARIABLE || type->kind == TYPE_ARRAY ? checker->object->type : type;
}

Bindings unknown_bindings(Checker *checker, TypeParameters parameters)
{
    Bindings bindings = {0};
    for (size_t i = 0; i < parameters.count; i++)
        PUSH(checker->arena, bindings, (Binding){parameters.at[i], &checker->unknown});
    return bindings;
}

static Bindings own_bindings(Checker *checker, const Type *type)
{
    Bindings bindings = unknown_bindings(checker, type->class->info->parameters);
    for (size_t i = 0; i < bindings.count && i < type->arguments.count; i++)
        bindings.at[i].type = type->arguments.at[i];
    return bindings;
}

/* The ancestor with its type arguments; NULL if it is none. */
static const Type *as_ancestor(Checker *checker, const Type *type, const Class *ancestor)
{
    type = upper_bound(checker, type);
    if (!type->class || type->class == ancestor)
        return type->class ? type : NULL;
    Types supertypes = type->class->info->supertypes;
    for (size_t i = 0; i < supertypes.count; i++)
        if (class_is_subclass(supertypes.at[i]->class, ancestor)) {
            const Type *super = substitute(checker, supertypes.at[i], own_bindings(checker, type));
            return as_ancestor(checker, super, ancestor);
        }
    return NULL;
}

Bindings bindings_of(Checker *checker, const Type *type, const Class *ancestor)
{
    if (!ancestor || !ancestor->info->parameters.count)
        return (Bindings){0};
    const Type *super = type ? as_ancestor(checker, type, ancestor) : NULL;
    return own_bindings(checker, super ? super : ancestor->type);
}

/* What `type` gives for a type parameter of an ancestor: String for ArrayList<String>,
 * "java.lang.Iterable" and 0. Object if it is raw; NULL if that is no ancestor. */
static const Type *find_type_argument(Checker *checker, const Type *type, const char *ancestor,
                                      size_t index)
{
    if (!type->class || !class_has_ancestor(type->class, ancestor))
        return NULL;
    Bindings bindings = bindings_of(checker, type, library_class(checker, ancestor));
    if (index >= bindings.count || bindings.at[index].type == &checker->unknown)
        return checker->object->type;
    return bindings.at[index].type;
}

const Type *find_element_type(Checker *checker, const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type->element;
    return find_type_argument(checker, type, "java.lang.Iterable", 0);
}

static Binding *find_binding(Bindings bindings, const Type *type)
{
    for (size_t i = 0; type->parameter && i < bindings.count; i++)
        if (bindings.at[i].parameter == type->parameter)
            return &bindings.at[i];
    return NULL;
}

static const Type *substitute_argument(Checker *checker, const Type *type, Bindings bindings)
{
    const Binding *binding = find_binding(bindings, type);
    return binding ? binding->type : substitute(checker, type, bindings);
}

const Type *substitute(Checker *checker, const Type *type, Bindings bindings)
{
    if (!bindings.count)
        return type;
    const Binding *binding = find_binding(bindings, type);
    if (binding)
        return type_is_subtype(binding->type, type) ? binding->type : type->class->type;
    if (type->kind == TYPE_ARRAY)
        return type_array_of(checker->arena, substitute(checker, type->element, bindings));
    if (!type->arguments.count)
        return type;
    Types arguments = {0};
    for (size_t i = 0; i < type->arguments.count; i++)
        PUSH(checker->arena, arguments,
             substitute_argument(checker, type->arguments.at[i], bindings));
    return type_applied(checker, type->class, arguments);
}

/* ---- Inference ---- */

static bool is_known(const Checker *checker, const Type *type)
{
    for (size_t i = 0; i < type->arguments.count; i++)
        if (!is_known(checker, type->arguments.at[i]))
            return false;
    return type != &checker->unknown;
}

static bool is_marker(const Class *class)
{
    return class_is_named(class, "java.io.Serializable") ||
           class_is_named(class, "java.lang.Cloneable");
}

static const Class *common_interface(const Class *class, const Class *other)
{
    for (; class; class = class->parent)
        for (size_t i = 0; i < class->interfaces.count; i++) {
            const Class *interface = class->interfaces.at[i];
            if (is_marker(interface) || !class_is_subclass(other, interface))
                interface = common_interface(interface, other);
            if (interface)
                return interface;
        }
    return NULL;
}

static const Type *merge_arguments(Checker *checker, const Type *a, const Type *b)
{
    if (a->arguments.count != b->arguments.count)
        return a->class->type;
    Types arguments = {0};
    for (size_t i = 0; i < a->arguments.count; i++) {
        const Type *first = a->arguments.at[i], *second = b->arguments.at[i];
        if (first == &checker->unknown || (type_same(first, second) && !is_known(checker, first)))
            first = second;
        bool agree = second == &checker->unknown || type_same(first, second);
        PUSH(checker->arena, arguments, agree ? first : checker->object->type);
    }
    return type_applied(checker, a->class, arguments);
}

const Type *common_supertype(Checker *checker, const Type *a, const Type *b)
{
    if (a == b || a->kind == TYPE_NULL || b->kind == TYPE_NULL)
        return a->kind == TYPE_NULL ? b : a;
    if (a->kind == TYPE_ARRAY || b->kind == TYPE_ARRAY) {
        if (type_is_subtype(a, b))
            return b;
        return type_is_subtype(b, a) ? a : checker->object->type;
    }
    const Class *common = a->class;
    while (common && !class_is_subclass(b->class, common))
        common = common->parent;
    if (class_is_subclass(a->class, b->class))
        common = b->class;
    else if (!common || (common == checker->object && a->class != common))
        common = common_interface(a->class, b->class);
    if (!common || common == checker->object)
        return checker->object->type;
    return merge_arguments(checker, as_ancestor(checker, a, common),
                           as_ancestor(checker, b, common));
}

void infer(Checker *checker, Bindings bindings, const Type *formal, const Type *actual, bool widens)
{
    if (!bindings.count)
        return;
    actual = type_boxed(checker, actual);
    if (actual->kind <= TYPE_NULL || actual == &checker->unknown)
        return;
    Binding *binding = find_binding(bindings, formal);
    if (binding) {
        if (binding->type == &checker->unknown)
            binding->type = actual;
        else if (widens)
            binding->type = common_supertype(checker, binding->type, actual);
    } else if (formal->kind == TYPE_ARRAY && actual->kind == TYPE_ARRAY) {
        if (!type_is_primitive(actual->element))
            infer(checker, bindings, formal->element, actual->element, widens);
    } else if (formal->arguments.count) {
        const Type *same = as_ancestor(checker, actual, formal->class);
        for (size_t i = 0; same && i < same->arguments.count && i < formal->arguments.count; i++)
            infer(checker, bindings, formal->arguments.at[i], same->arguments.at[i], widens);
    }
}

void infer_from_expected(Checker *checker, Bindings bindings, const Type *result,
                         const Type *expected)
{
    if (!expected || !bindings.count)
        return;
    if (result->kind == TYPE_CLASS && expected->class)
        result = as_ancestor(checker, result, expected->class);
    if (result)
        infer(checker, bindings, result, expected, false);
}
