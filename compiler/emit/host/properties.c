/* The host's getters and setters. They reach the fields directly, as scripts do. */
#include "emit/host/host.h"

#include "emit/code/translation.h"
#include "emit/model/plan_names.h"
#include "lower/accessor_names.h"

#include <string.h>

/* The objects that keep a property in one field. */
typedef struct Holder {
    const Field *field;
    ClassList classes; /* empty for every instance */
} Holder;

typedef struct Property {
    const Class *class;
    const char *name;
    const Type *type;
    Span span;
    VEC(Holder) holders;
    bool is_writable;
    const char *getter; /* once it is emitted */
} Property;

static Builder *begin_accessor(Emitter *emitter, const Property *property, const char *verb,
                               const char *result)
{
    Arena *arena = emitter->arena;
    const char *member = arena_printf(arena, "%s_%s", verb, c_spelling(arena, property->name));
    const char *owner = arena_printf(arena, "the %ster of '%s.%s'", verb,
                                     property->class->qualified_name, property->name);
    return begin_public_function(emitter, HEADER_OBJECTS, result,
                                 class_call_hint(emitter, property->class, member), owner,
                                 property->span);
}

static CExpr *add_object_parameter(Builder *b, const Class *class)
{
    return add_parameter(b, c_type(b->emitter, class->type), "self");
}

/* Calls `use` with the property's place, under a test of the object's class if that is needed. */
static void for_each_place(Builder *b, const Property *property, CExpr *object, CExpr *value,
                           void (*use)(Builder *, const Property *, CExpr *place, CExpr *value))
{
    Emitter *emitter = b->emitter;
    for (size_t i = 0; i < property->holders.count; i++) {
        Holder holder = property->holders.at[i];
        if (holder.classes.count == 0) {
            use(b, property, c_field(emitter, object, property->class, holder.field), value);
            continue;
        }
        const Class *owner = holder.field->class;
        begin_if(
            b, c_type_among(emitter, C_PURE_CALL(b->arena, "drl_type_of", object), holder.classes));
        CExpr *cast = c_cast(b->arena, c_type(emitter, owner->type), object);
        use(b, property, c_field(emitter, cast, owner, holder.field), value);
        end_block(b);
    }
}

static void return_place(Builder *b, const Property *property, CExpr *place, CExpr *value)
{
    (void)property, (void)value;
    add_return(b, place);
}

static void emit_getter(Emitter *emitter, Property *property)
{
    Builder *b = begin_accessor(emitter, property, "get", c_public_type(emitter, property->type));
    CExpr *object = add_object_parameter(b, property->class);
    property->getter = b->item->name;
    CStmt *give_zero = c_return(b->arena, c_zero(emitter, property->type));
    add_if(b, c_not(b->arena, c_is_instance(emitter, object, property->class)), give_zero);
    for_each_place(b, property, object, NULL, return_place);
    add_statement(b, give_zero);
    function_end(b);
}

/* A real is the current value only if it is the very same, so NaN is and -0.0 for 0.0 is not. */
static CExpr *c_is_current(Builder *b, const Type *type, CExpr *place, CExpr *value)
{
    Arena *arena = b->arena;
    if (type_is_string(type))
        return C_PURE_CALL(arena, "drl_string_equals_c", place, value);
    if (type_is_box(type))
        return c_and(
            arena,
            c_binary(arena, c_dot(arena, place, "present"), "==", c_dot(arena, value, "present")),
            c_is_current(b, type_unboxed(type), c_box_value(arena, place),
                         c_box_value(arena, value)));
    if (type->kind == TYPE_FLOAT || type->kind == TYPE_DOUBLE)
        return c_binary(arena, C_PURE_CALL(arena, "drl_raw_bits", place),
                        "==", C_PURE_CALL(arena, "drl_raw_bits", value));
    if (type_is_object(type))
        return C_PURE_CALL(arena, "drl_same", b->engine, place, value);
    return c_binary(arena, place, "==", value);
}

static void store_in_place(Builder *b, const Property *property, CExpr *place, CExpr *value)
{
    add_store(b, place, property->type, value);
}

static CExpr *c_current_value(Builder *b, const Property *property, CExpr *object)
{
    Holder first = property->holders.at[0];
    if (first.classes.count == 0)
        return c_field(b->emitter, object, property->class, first.field);
    return add_local(b, c_public_type(b->emitter, property->type), "current",
                     C_CALL_OF(b->arena, property->getter, object));
}

/* The change is announced before the store, since announcing can run out of memory. */
static void add_change(Builder *b, const Property *property, CExpr *object, CExpr *value)
{
    const Type *type = property->type;
    add_if(b, c_is_current(b, type, c_current_value(b, property, object), value), b->on_fault);
    if (type_is_string(type))
        value = accept_host_value(b, value, type, property->name);
    ADD_CALL(b, announcer_of(b->emitter, property->class->type), b->engine, object,
             c_name(b->arena, property_name(b->emitter, property->name)));
    begin_if(b, c_not(b->arena, C_PURE_CALL(b->arena, "drl_faulted", b->engine)));
    for_each_place(b, property, object, value, store_in_place);
    end_block(b);
}

static bool suits_shared_setter(Emitter *emitter, const Property *property)
{
    return emitter->options->goal == GOAL_SIZE && type_is_primitive(property->type) &&
           is_exact_class(emitter, property->class) && is_keyless(emitter, property->class->type) &&
           property->holders.count == 1 && property->holders.at[0].field->class == property->class;
}

static void call_shared_setter(Builder *b, const Property *property, CExpr *object, CExpr *value)
{
    Emitter *emitter = b->emitter;
    Arena *arena = b->arena;
    const Class *class = property->class;
    CExpr *offset = C_CALL_OF(arena, "offsetof", c_name(arena, class_name(emitter, class)),
                              c_literal(arena, field_name(emitter, property->holders.at[0].field)));
    CExprs members = C_LIST(arena, c_address_of(arena, emitter->rules_name),
                            descriptor_of(emitter, class->type), wrong_object_complaint(b, class),
                            offset, c_name(arena, property_name(emitter, property->name)));
    CExpr *setter = add_local(b, "static const drl_setter", "setter", c_braces(arena, members));
    add_return(b, C_CALL_OF(arena, "drl_set_bytes", b->engine, object, c_address(arena, value),
                            c_sizeof(arena, value->text), c_address(arena, setter)));
}

static void emit_setter(Emitter *emitter, const Property *property)
{
    Builder *b = begin_accessor(emitter, property, "set", "drl_status");
    add_engine_parameter(b);
    CExpr *object = add_object_parameter(b, property->class);
    CExpr *value = add_parameter(b, c_public_type(emitter, property->type), property->name);
    if (suits_shared_setter(emitter, property)) {
        call_shared_setter(b, property, object, value);
        function_end(b);
        return;
    }
    enter_engine(b, "DRL_CHANGING", RETURNS_STATUS);
    accept_host_object(b, object, property->class);
    if (!type_is_string(property->type))
        value = accept_host_value(b, value, property->type, property->name);
    add_change(b, property, object, value);
    leave_engine(b, NULL);
    function_end(b);
}

static void emit_accessors(Emitter *emitter, Property *property)
{
    emit_getter(emitter, property);
    if (property->is_writable)
        emit_setter(emitter, property);
}

/* Interfaces */

/* "Name" for getName() and isName(); NULL for any other method. */
static const char *property_of_getter(const Method *method)
{
    size_t verb = string_starts_with(method->name, "get")  ? strlen("get")
                  : string_starts_with(method->name, "is") ? strlen("is")
                                                           : 0;
    if (method->kind != METHOD_INSTANCE || method->parameters.count > 0 || verb == 0 ||
        method->name[verb] == '\0')
        return NULL;
    return method->name + verb;
}

/* getURL() may stand for `URL` or for `uRL`. */
static const Field *field_behind(Arena *arena, const Class *class, const char *name)
{
    const Field *field = class_field(class, with_small_initial(arena, name));
    if (field == NULL)
        field = class_field(class, capitalized(arena, "", name));
    return field != NULL && !field->is_static ? field : NULL;
}

static void add_holder(Arena *arena, Property *property, const Class *class, const Field *field)
{
    size_t i = 0;
    while (i < property->holders.count && property->holders.at[i].field != field)
        i++;
    if (i == property->holders.count)
        PUSH(arena, property->holders, (Holder){.field = field});
    PUSH(arena, property->holders.at[i].classes, class);
}

/* False unless every class that implements the interface keeps it in a field of one type. */
static bool find_holders(Emitter *emitter, Property *property, const char *name)
{
    ClassList classes = symbols_of(emitter, property->class)->instances;
    for (size_t i = 0; i < classes.count; i++) {
        const Field *field = field_behind(emitter->arena, classes.at[i], name);
        if (field == NULL || (i > 0 && !type_same(field->type, property->type)))
            return false;
        property->name = field->name;
        property->type = field->type;
        property->is_writable &= !field->is_final && !field->is_read_only;
        add_holder(emitter->arena, property, classes.at[i], field);
    }
    return property->holders.count > 0;
}

static void emit_interface_properties(Emitter *emitter, const Class *class, const Class *declarer,
                                      Map *done)
{
    for (size_t i = 0; i < declarer->interfaces.count; i++)
        emit_interface_properties(emitter, class, declarer->interfaces.at[i], done);
    for (size_t i = 0; i < declarer->methods.count && !is_native(declarer); i++) {
        const Method *method = declarer->methods.at[i];
        const char *name = property_of_getter(method);
        Property property = {.class = class, .span = method->span, .is_writable = true};
        if (name == NULL || !find_holders(emitter, &property, name) ||
            map_get(done, property.name) != NULL)
            continue;
        emit_accessors(emitter, &property);
        map_put(emitter->arena, done, property.name, method);
    }
}

void emit_property_calls(Emitter *emitter, const Class *class)
{
    if (class->kind == CLASS_INTERFACE) {
        emit_interface_properties(emitter, class, class, &(Map){0});
        return;
    }
    FieldList fields = instance_fields(emitter, class);
    Map visible = {0};
    for (size_t i = 0; i < fields.count; i++)
        map_put(emitter->arena, &visible, fields.at[i]->name, fields.at[i]);
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = fields.at[i];
        /* Not one that a subclass's hides, nor one that the compiler added. */
        if (map_get(&visible, field->name) != field || field->is_hidden ||
            string_starts_with(field->name, "this$"))
            continue;
        Property property = {class, field->name, field->type, field->span,
                             .is_writable = !field->is_final && !field->is_read_only};
        PUSH(emitter->arena, property.holders, (Holder){.field = field});
        emit_accessors(emitter, &property);
    }
}
