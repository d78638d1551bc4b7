/* The drl_type of each class: what the runtime needs to count, collect, compare and print. */
#include "emit/code/classes.h"

#include "plan/plan.h"

#include <string.h>

enum {
    /* A descriptor's sizes and offsets have 16 bits, and a field takes at most 16 bytes. */
    MOST_FIELDS = 4000,
};

static const char *name_after(Emitter *emitter, const Class *class, const char *suffix)
{
    const char *stem = class != NULL ? nested_name(emitter, class) : "Statics";
    return name_private(emitter->names, arena_printf(emitter->arena, "%s_%s", stem, suffix));
}

/* Arrays */

static const char *array_name(Emitter *emitter, const Type *element)
{
    static const char letters[] = {
        [TYPE_BOOLEAN] = 'Z', [TYPE_BYTE] = 'B', [TYPE_SHORT] = 'S', [TYPE_CHAR] = 'C',
        [TYPE_INT] = 'I',     [TYPE_LONG] = 'J', [TYPE_FLOAT] = 'F', [TYPE_DOUBLE] = 'D'};
    if (element->kind == TYPE_ARRAY)
        return arena_printf(emitter->arena, "[%s", array_name(emitter, element->element));
    if (element->class != NULL)
        return arena_printf(emitter->arena, "[L%s;", binary_name(emitter, element->class));
    return arena_printf(emitter->arena, "[%c", letters[element->kind]);
}

static const char *array_hint(Emitter *emitter, const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return arena_printf(emitter->arena, "%s_array", array_hint(emitter, type->element));
    return type->class != NULL ? nested_name(emitter, type->class) : type_kind_name(type->kind);
}

static const char *array_descriptor_name(Emitter *emitter, const Type *array)
{
    Arena *arena = emitter->arena;
    const Type *element = array->element;
    if (type_is_primitive(element))
        return arena_printf(arena, "drl_%s_array_type", type_kind_name(element->kind));
    if (type_is_string(element))
        return "drl_string_array_type";
    if (type_is_object(element)) {
        emitter->symbols->may_have_cycles = true;
        return "drl_object_array_type";
    }
    const char *java_name = array_name(emitter, element);
    const char *name = map_get(&emitter->symbols->arrays, java_name);
    if (name == NULL) {
        name = name_private(emitter->names,
                            arena_printf(arena, "%s_type", array_hint(emitter, array)));
        map_put(arena, &emitter->symbols->arrays, java_name, name);
        PUSH(arena, emitter->symbols->array_descriptors, name);
        unit_add_variable(emitter->unit, SOURCE_CLASSES, "const drl_type", name,
                          C_CALL_OF(arena, "DRL_ARRAY_TYPE", c_string(arena, java_name),
                                    descriptor_of(emitter, element)));
    }
    return name;
}

CExpr *descriptor_of(Emitter *emitter, const Type *type)
{
    Arena *arena = emitter->arena;
    if (type->kind == TYPE_ARRAY)
        return c_address_of(arena, array_descriptor_name(emitter, type));
    if (type_is_primitive(type))
        return c_address_of(arena, arena_printf(arena, "drl_%s_type", box_word(type->kind)));
    const Class *class = type->class != NULL ? type->class : emitter->program->object;
    return c_address_of(arena, descriptor_name(emitter, class));
}

/* Fields */

/* Only scripts read these. */
static CExpr *type_arguments(Emitter *emitter, const Type *type)
{
    Arena *arena = emitter->arena;
    if (!emitter->options->for_script || type->arguments.count == 0 || type->arguments.count > 2)
        return c_null(arena);
    CExprs types = {0};
    CExprs nested = {0};
    for (size_t i = 0; i < type->arguments.count; i++) {
        PUSH(arena, types, descriptor_of(emitter, type->arguments.at[i]));
        PUSH(arena, nested, type_arguments(emitter, type->arguments.at[i]));
    }
    const char *name = name_after(emitter, type->class, "arguments");
    unit_add_variable(
        emitter->unit, SOURCE_CLASSES, "const drl_arguments", name,
        c_braces(arena, C_LIST(arena, c_braces(arena, types), c_braces(arena, nested))));
    return c_address_of(arena, name);
}

const char *kind_of_field(Arena *arena, const Type *type)
{
    if (type_is_primitive(type))
        return arena_printf(arena, "DRL_KIND_%s", upper_case(arena, type_kind_name(type->kind)));
    if (is_pointer_type(type))
        return "DRL_KIND_REFERENCE";
    return type_is_box(type) ? "DRL_KIND_BOXED" : "DRL_KIND_ENUM";
}

CExpr *field_descriptor(Emitter *emitter, const char *name, const Type *type, const char *owner,
                        const char *member)
{
    Arena *arena = emitter->arena;
    CExpr *kind = c_name(arena, kind_of_field(arena, type));
    CExpr *descriptor = type_is_primitive(type) ? c_null(arena) : descriptor_of(emitter, type);
    CExpr *arguments = type_arguments(emitter, type);
    if (owner == NULL)
        return c_braces(arena,
                        C_LIST(arena, c_string(arena, name), descriptor, arguments,
                               c_integer(arena, 0), c_sizeof(arena, c_type(emitter, type)), kind));
    return C_CALL_OF(arena, "DRL_FIELD", c_string(arena, name), c_name(arena, owner),
                     c_literal(arena, member), kind, descriptor, arguments);
}

/* Besides references, the runtime reads only what the compiler's own classes hold. */
static bool is_described(const Emitter *emitter, const Field *field)
{
    return emitter->options->for_script || is_pointer_type(field->type) ||
           (field->class != NULL && field->class->origin == ORIGIN_GENERATED);
}

static CExpr *field_row(Emitter *emitter, const char *owner, const Field *field)
{
    Arena *arena = emitter->arena;
    if (!emitter->options->for_script && !type_is_box(field->type))
        return C_CALL_OF(arena, "DRL_BARE_FIELD", c_name(arena, owner),
                         c_literal(arena, field_name(emitter, field)),
                         c_name(arena, kind_of_field(arena, field->type)));
    /* A script finds a global by name, and must not take a static field for one. */
    const char *name = field->class != NULL && field->is_static
                           ? arena_printf(arena, "%s.%s", field->class->name, field->name)
                           : field->name;
    return field_descriptor(emitter, name, field->type, owner, field_name(emitter, field));
}

/* `class` is NULL for the statics. */
static void describe_struct(Emitter *emitter, CExpr *description, const Class *class,
                            FieldList fields)
{
    Arena *arena = emitter->arena;
    const char *owner = class != NULL ? class_name(emitter, class) : statics_name(emitter);
    if (fields.count > MOST_FIELDS)
        report_error(emitter->diagnostics, fields.at[MOST_FIELDS]->span,
                     "more than %d %s are not supported", MOST_FIELDS,
                     class != NULL ? "fields in one class" : "globals and static fields");
    CExprs rows = {0};
    for (size_t i = 0; i < fields.count; i++) {
        if ((class == NULL || fields.at[i]->class == class) && is_described(emitter, fields.at[i]))
            PUSH(arena, rows, field_row(emitter, owner, fields.at[i]));
    }
    c_set_member(arena, description, "size", c_sizeof(arena, owner));
    if (rows.count == 0)
        return;
    const char *table = name_after(emitter, class, "fields");
    unit_add_table(emitter->unit, SOURCE_CLASSES, "drl_field", table, rows);
    c_set_member(arena, description, "fields", c_name(arena, table));
    c_set_member(arena, description, "field_count", c_integer(arena, (int64_t)rows.count));
}

/* Classes */

static void add_interfaces(Emitter *emitter, const Class *class, Map *seen, CExprs *rows)
{
    for (; class != NULL; class = class->parent) {
        for (size_t i = 0; i < class->interfaces.count; i++) {
            const Class *interface = class->interfaces.at[i];
            if (map_get_pointer(seen, interface) != NULL)
                continue;
            map_put_pointer(emitter->arena, seen, interface, interface);
            PUSH(emitter->arena, *rows, descriptor_of(emitter, interface->type));
            add_interfaces(emitter, interface, seen, rows);
        }
    }
}

static CExpr *interface_table(Emitter *emitter, const Class *class)
{
    Map seen = {0};
    CExprs rows = {0};
    add_interfaces(emitter, class, &seen, &rows);
    if (rows.count == 0)
        return NULL;
    PUSH(emitter->arena, rows, c_null(emitter->arena));
    const char *table = name_after(emitter, class, "interfaces");
    unit_add_table(emitter->unit, SOURCE_CLASSES, "const drl_type *", table, rows);
    return c_name(emitter->arena, table);
}

static void describe_enum(Emitter *emitter, CExpr *description, const Class *class)
{
    Arena *arena = emitter->arena;
    c_set_member(arena, description, "size", c_sizeof(arena, "drl_enum"));
    if (class->constants.count == 0)
        return;
    CExprs rows = {0};
    for (size_t i = 0; i < class->constants.count; i++) {
        const char *name = class->constants.at[i]->name;
        PUSH(arena, rows,
             C_CALL_OF(arena, "DRL_ENUM_CONSTANT", c_address_of(arena, emitter->rules_name),
                       descriptor_of(emitter, class->type),
                       string_object(emitter, name, strlen(name)), c_integer(arena, (int64_t)i)));
    }
    const char *table = name_after(emitter, class, "constants");
    unit_add_table(emitter->unit, SOURCE_CLASSES, "drl_enum_constant", table, rows);
    c_set_member(arena, description, "details", c_name(arena, table));
    c_set_member(arena, description, "constant_count", c_integer(arena, (int64_t)rows.count));
}

static CExpr *flags_of(Emitter *emitter, const Class *class)
{
    const char *flag = NULL;
    if (class->kind == CLASS_ENUM)
        flag = "DRL_TYPE_ENUM";
    else if (class->kind == CLASS_INTERFACE)
        flag = "DRL_TYPE_INTERFACE";
    else if (class->is_abstract)
        flag = "DRL_TYPE_ABSTRACT";
    else if (symbols_of(emitter, class)->is_cyclic)
        flag = "DRL_TYPE_CYCLIC";
    return flag != NULL ? c_name(emitter->arena, flag) : NULL;
}

static CExpr *new_description(Arena *arena, const char *name)
{
    CExpr *description = c_row(arena);
    c_set_member(arena, description, "header", c_name(arena, "DRL_CLASS_HEADER"));
    c_set_member(arena, description, "name", c_string(arena, name));
    return description;
}

static bool has_public_descriptor(Emitter *emitter, const Class *class)
{
    return symbols_of(emitter, class)->is_public && class->origin != ORIGIN_GENERATED &&
           class->kind != CLASS_ENUM && !class->is_callbacks;
}

static void emit_descriptor(Emitter *emitter, const void *subject, const char *name)
{
    const Class *class = subject;
    Arena *arena = emitter->arena;
    CExpr *description = new_description(arena, binary_name(emitter, class));
    if (class->kind == CLASS_ENUM)
        c_set_member(arena, description, "parent", c_address_of(arena, "drl_enum_type"));
    else if (class->parent != NULL && class->parent != emitter->program->object)
        c_set_member(arena, description, "parent", descriptor_of(emitter, class->parent->type));
    c_set_member(arena, description, "interfaces", interface_table(emitter, class));
    c_set_member(arena, description, "flags", flags_of(emitter, class));
    if (class->kind == CLASS_ENUM)
        describe_enum(emitter, description, class);
    else if (class->kind != CLASS_INTERFACE || class->is_callbacks)
        describe_struct(emitter, description, class, instance_fields(emitter, class));
    unsigned fact_kind = plan_fact_kind(emitter->plan, class);
    if (fact_kind != 0)
        c_set_member(arena, description, "fact_kind", c_integer(arena, fact_kind));
    if (has_objects(class)) {
        CExpr *equals = hook_of(emitter, class, "equals", 1);
        CExpr *hash = hook_of(emitter, class, "hashCode", 0);
        c_set_member(arena, description, "equals", equals);
        c_set_member(arena, description, "hash",
                     equals != NULL && hash == NULL ? c_name(arena, "drl_identity_hash") : hash);
        c_set_member(arena, description, "compare", hook_of(emitter, class, "compareTo", 1));
        if (class_has_ancestor(class, "java.util.Comparator"))
            c_set_member(arena, description, "order", hook_of(emitter, class, "compare", 2));
        symbols_of(emitter, class)->description = description;
        PUSH(arena, emitter->symbols->described, symbols_of(emitter, class));
    }
    bool is_public = has_public_descriptor(emitter, class);
    if (is_public)
        unit_add_variable(emitter->unit, HEADER_DESCRIPTORS, "const drl_type", name, NULL);
    unit_add_variable(emitter->unit, SOURCE_CLASSES, "const drl_type", name, description)
        ->is_extern = is_public;
}

const char *descriptor_name(Emitter *emitter, const Class *class)
{
    if (is_native(class))
        return class->native_descriptor;
    ClassSymbols *symbols = symbols_of(emitter, class);
    if (symbols->descriptor == NULL) {
        const char *hint = arena_printf(emitter->arena, "%s_type", nested_name(emitter, class));
        const char *owner =
            arena_printf(emitter->arena, "the descriptor of %s", class_title(emitter, class));
        symbols->descriptor = has_public_descriptor(emitter, class)
                                  ? name_public(emitter->names, hint, owner, class->span)
                                  : name_private(emitter->names, hint);
        add_job(emitter, (Job){emit_descriptor, class, symbols->descriptor});
    }
    return symbols->descriptor;
}

const char *statics_descriptor_name(Emitter *emitter)
{
    Symbols *symbols = emitter->symbols;
    if (symbols->statics_descriptor == NULL && statics_name(emitter) != NULL) {
        symbols->statics_descriptor = name_after(emitter, NULL, "type");
        CExpr *description = new_description(emitter->arena, "statics");
        describe_struct(emitter, description, NULL, static_fields(emitter));
        unit_add_variable(emitter->unit, SOURCE_CLASSES, "const drl_type",
                          symbols->statics_descriptor, description);
    }
    return symbols->statics_descriptor;
}

/* toString() is compiled only for what can be printed, since it can bring in a good deal. */

void note_printed(Emitter *emitter, const Type *type)
{
    if (type != NULL && (type->class == NULL || type_is_string(type) || type_is_box(type)))
        return;
    if (type == NULL || is_native(type->class)) {
        emitter->symbols->prints_any_object = true;
        return;
    }
    ClassSymbols *symbols = symbols_of(emitter, type->class);
    for (size_t i = 0; i < symbols->instances.count; i++)
        symbols_of(emitter, symbols->instances.at[i])->is_printed = true;
}

void add_to_string_hooks(Emitter *emitter)
{
    for (size_t i = 0; i < emitter->symbols->described.count; i++) {
        ClassSymbols *symbols = emitter->symbols->described.at[i];
        if (symbols->has_to_string ||
            !(symbols->is_printed || emitter->symbols->prints_any_object ||
              class_has_ancestor(symbols->class, "java.lang.Throwable")))
            continue;
        symbols->has_to_string = true;
        c_set_member(emitter->arena, symbols->description, "to_string",
                     hook_of(emitter, symbols->class, "toString", 0));
    }
}
