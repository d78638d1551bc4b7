/* Questions about the typed core's types, classes and methods. */
#include "core/relations.h"

#include "base/text.h"

static const Type simple_types[] = {
    [TYPE_ERROR] = {.kind = TYPE_ERROR},     [TYPE_VOID] = {.kind = TYPE_VOID},
    [TYPE_BOOLEAN] = {.kind = TYPE_BOOLEAN}, [TYPE_BYTE] = {.kind = TYPE_BYTE},
    [TYPE_SHORT] = {.kind = TYPE_SHORT},     [TYPE_CHAR] = {.kind = TYPE_CHAR},
    [TYPE_INT] = {.kind = TYPE_INT},         [TYPE_LONG] = {.kind = TYPE_LONG},
    [TYPE_FLOAT] = {.kind = TYPE_FLOAT},     [TYPE_DOUBLE] = {.kind = TYPE_DOUBLE},
    [TYPE_NULL] = {.kind = TYPE_NULL},
};

static const char *const simple_names[] = {
    [TYPE_ERROR] = "?",       [TYPE_VOID] = "void",   [TYPE_BOOLEAN] = "boolean",
    [TYPE_BYTE] = "byte",     [TYPE_SHORT] = "short", [TYPE_CHAR] = "char",
    [TYPE_INT] = "int",       [TYPE_LONG] = "long",   [TYPE_FLOAT] = "float",
    [TYPE_DOUBLE] = "double", [TYPE_NULL] = "null",
};

const Type *type_of_kind(TypeKind kind)
{
    return &simple_types[kind];
}

const char *type_kind_name(TypeKind kind)
{
    return simple_names[kind];
}

const Type *type_array_of(Arena *arena, const Type *element)
{
    if (element->kind == TYPE_ERROR)
        return element;
    Type *array = NEW(arena, Type);
    array->kind = TYPE_ARRAY;
    array->element = element;
    return array;
}

bool type_is_primitive(const Type *type)
{
    return type->kind >= TYPE_BOOLEAN && type->kind <= TYPE_DOUBLE;
}

bool type_is_numeric(const Type *type)
{
    return type->kind >= TYPE_BYTE && type->kind <= TYPE_DOUBLE;
}

bool type_is_integral(const Type *type)
{
    return type->kind >= TYPE_BYTE && type->kind <= TYPE_LONG;
}

bool type_is_reference(const Type *type)
{
    return type->kind >= TYPE_NULL;
}

bool type_is_box(const Type *type)
{
    return type->class && type->class->boxes != TYPE_ERROR;
}

bool type_is_enum(const Type *type)
{
    return type->class && type->class->kind == CLASS_ENUM;
}

bool type_is_string(const Type *type)
{
    return type_is_class(type, "java.lang.String");
}

bool type_is_object(const Type *type)
{
    return type_is_class(type, "java.lang.Object");
}

bool type_is_class(const Type *type, const char *qualified_name)
{
    return type->class && class_is_named(type->class, qualified_name);
}

const Type *type_unboxed(const Type *type)
{
    return type_is_box(type) ? type_of_kind(type->class->boxes) : type;
}

const Type *type_erasure(Arena *arena, const Type *type)
{
    if (type->class)
        return type->class->type;
    if (type->kind != TYPE_ARRAY)
        return type;
    const Type *element = type_erasure(arena, type->element);
    return element == type->element ? type : type_array_of(arena, element);
}

bool type_same(const Type *a, const Type *b)
{
    if (a->class || b->class)
        return a->class == b->class;
    if (a->kind != b->kind)
        return false;
    return a->kind != TYPE_ARRAY || type_same(a->element, b->element);
}

bool type_is_subtype(const Type *type, const Type *ancestor)
{
    if (!type_is_reference(type) || !type_is_reference(ancestor))
        return type->kind == ancestor->kind;
    if (type->kind == TYPE_NULL || type_is_object(ancestor))
        return true;
    if (type->kind == TYPE_ARRAY)
        return ancestor->kind == TYPE_ARRAY && type_is_subtype(type->element, ancestor->element);
    return ancestor->class && class_is_subclass(type->class, ancestor->class);
}

const char *type_text(Arena *arena, const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return arena_printf(arena, "%s[]", type_text(arena, type->element));
    if (!type->class)
        return simple_names[type->kind];
    Text text = {.arena = arena};
    text_add(&text, type->class->name);
    for (size_t i = 0; i < type->arguments.count; i++)
        text_printf(&text, "%s%s", i ? ", " : "<", type_text(arena, type->arguments.at[i]));
    if (type->arguments.count)
        text_add_char(&text, '>');
    return text_string(&text);
}

static bool inherits_from(const Class *class, const Class *ancestor)
{
    for (; class; class = class->parent) {
        if (class == ancestor)
            return true;
        if (ancestor->kind != CLASS_INTERFACE)
            continue;
        for (size_t i = 0; i < class->interfaces.count; i++)
            if (inherits_from(class->interfaces.at[i], ancestor))
                return true;
    }
    return false;
}

bool class_is_subclass(const Class *class, const Class *ancestor)
{
    return inherits_from(class, ancestor) ||
           (!ancestor->parent && class_is_named(ancestor, "java.lang.Object"));
}

bool class_is_named(const Class *class, const char *qualified_name)
{
    return string_equals(class->qualified_name, qualified_name);
}

bool class_has_ancestor(const Class *class, const char *qualified_name)
{
    for (; class; class = class->parent) {
        if (class_is_named(class, qualified_name))
            return true;
        for (size_t i = 0; i < class->interfaces.count; i++)
            if (class_has_ancestor(class->interfaces.at[i], qualified_name))
                return true;
    }
    return string_equals(qualified_name, "java.lang.Object");
}

bool class_is_atomic(const Class *class)
{
    return string_starts_with(class->qualified_name, "java.util.concurrent.atomic.");
}

Field *class_field(const Class *class, const char *name)
{
    for (; class; class = class->parent)
        for (size_t i = 0; i < class->fields.count; i++)
            if (string_equals(class->fields.at[i]->name, name))
                return class->fields.at[i];
    return NULL;
}

bool method_same_parameters(const Method *a, const Method *b)
{
    if (a->parameters.count != b->parameters.count || !string_equals(a->name, b->name))
        return false;
    for (size_t i = 0; i < a->parameters.count; i++)
        if (!type_same(a->parameters.at[i]->type, b->parameters.at[i]->type))
            return false;
    return true;
}

typedef bool MethodTest(const Method *candidate, const Method *wanted);

static Method *own_method(const Class *class, MethodTest *fits, const Method *wanted)
{
    for (size_t i = 0; i < class->methods.count; i++) {
        Method *candidate = class->methods.at[i];
        if (candidate->kind == METHOD_INSTANCE && fits(candidate, wanted))
            return candidate;
    }
    return NULL;
}

/* Of `best` and what the class's interfaces declare, the one in the most derived interface. */
static Method *interface_method(const Class *class, MethodTest *fits, const Method *wanted,
                                Method *best)
{
    for (; class; class = class->parent)
        for (size_t i = 0; i < class->interfaces.count; i++) {
            const Class *interface = class->interfaces.at[i];
            Method *own = own_method(interface, fits, wanted);
            if (!own)
                best = interface_method(interface, fits, wanted, best);
            else if (!best || class_is_subclass(interface, best->class) ||
                     (best->is_abstract && !class_is_subclass(best->class, interface)))
                best = own;
        }
    return best;
}

static Method *implementation(const Class *class, MethodTest *fits, const Method *wanted)
{
    Method *found = NULL;
    for (const Class *owner = class; owner && !found; owner = owner->parent)
        found = own_method(owner, fits, wanted);
    if (!found)
        found = interface_method(class, fits, wanted, NULL);
    return found && !found->is_abstract ? found : NULL;
}

static bool same_signature(const Method *candidate, const Method *wanted)
{
    return method_same_parameters(candidate, wanted) &&
           type_same(candidate->result, wanted->result);
}

Method *class_implementation(const Class *class, const Method *method)
{
    return implementation(class, same_signature, method);
}

static bool takes_objects(const Method *candidate, const Method *wanted)
{
    if (candidate->parameters.count != wanted->parameters.count ||
        !string_equals(candidate->name, wanted->name))
        return false;
    for (size_t i = 0; i < candidate->parameters.count; i++)
        if (!type_is_object(candidate->parameters.at[i]->type))
            return false;
    return true;
}

Method *class_object_method(const Class *class, const char *name, size_t parameter_count)
{
    Method wanted = {.name = name, .parameters.count = parameter_count};
    return implementation(class, takes_objects, &wanted);
}

bool field_is_global(const Field *field)
{
    return !field->class;
}
