/* The host's calls that make objects, insert them and tell their class. */
#include "emit/host/host.h"

#include "core/build.h"
#include "emit/code/translation.h"

#include <string.h>

const char *class_call_hint(Emitter *emitter, const Class *class, const char *member)
{
    return arena_printf(emitter->arena, "%s_%s", nested_name(emitter, class),
                        c_spelling(emitter->arena, member));
}

static Builder *begin_class_call(Emitter *emitter, const Class *class, const char *result,
                                 const char *member, Span span)
{
    const char *owner =
        arena_printf(emitter->arena, "the call '%s' of %s", member, class_title(emitter, class));
    return begin_public_function(emitter, HEADER_OBJECTS, result,
                                 class_call_hint(emitter, class, member), owner, span);
}

/* A way for the host to make an object. */
typedef struct Maker {
    const Class *class;
    const char *suffix;
    Variables parameters;
    /* If it takes none of the parameters, they are the fields and are stored afterwards. NULL
     * leaves the rest zero. */
    const Method *constructor;
} Maker;

/* Those that the host gives a new object of a declared type. */
static FieldList given_fields(Emitter *emitter, const Class *class)
{
    FieldList all = instance_fields(emitter, class), given = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (!all.at[i]->is_read_only)
            PUSH(emitter->arena, given, all.at[i]);
    }
    return given;
}

static CExpr *make_object(Builder *b, const Maker *maker, CExprs arguments)
{
    CExprs values = accept_host_values(b, arguments, maker->parameters);
    const Method *constructor = maker->constructor;
    if (constructor == NULL)
        return build_object(b, maker->class, values, (Span){0});
    if (constructor->parameters.count == values.count)
        return construct_object(b, constructor, values, (Span){0});
    CExpr *object = construct_object(b, constructor, (CExprs){0}, (Span){0});
    FieldList fields = given_fields(b->emitter, maker->class);
    for (size_t i = 0; i < values.count; i++)
        add_store(b, c_field(b->emitter, object, maker->class, fields.at[i]), fields.at[i]->type,
                  values.at[i]);
    return object;
}

/* The part that _new and _insert share, if there is more to it than one call. */
static const char *emit_shared_part(Emitter *emitter, const Maker *maker)
{
    const Class *class = maker->class;
    if (maker->parameters.count == 0 && maker->constructor != NULL)
        return creator_name(emitter, maker->constructor);
    const char *name = name_private(emitter->names, class_call_hint(emitter, class, "from_host"));
    Builder *b = function_begin(emitter, SOURCE_METHODS, c_type(emitter, class->type), name);
    b->item->comment = arena_printf(
        emitter->arena, "A new %s, from values that the host gave and that must be checked.",
        class->name);
    add_engine_parameter(b);
    add_return(b, make_object(b, maker, add_host_parameters(b, maker->parameters)));
    function_end(b);
    return name;
}

static void emit_maker(Emitter *emitter, const Maker *maker, const char *function, bool inserts)
{
    Arena *arena = emitter->arena;
    const Class *class = maker->class;
    const Method *constructor = maker->constructor;
    Builder *b =
        begin_class_call(emitter, class, inserts ? "drl_status" : c_type(emitter, class->type),
                         arena_printf(arena, "%s%s", inserts ? "insert" : "new", maker->suffix),
                         constructor != NULL ? constructor->span : class->span);
    add_engine_parameter(b);
    CExpr *object =
        c_call(arena, function, with_engine(b, add_host_parameters(b, maker->parameters)));
    bool changes = constructor != NULL && (constructor->effects & EFFECT_WRITES) != 0 &&
                   class->origin == ORIGIN_JAVA;
    enter_engine(b, inserts || changes ? "DRL_CHANGING" : "DRL_READING",
                 inserts ? RETURNS_STATUS : RETURNS_OBJECT);
    if (inserts)
        ADD_CALL(b, "drl_insert_fact", b->engine, object);
    leave_engine(b, inserts ? NULL : object);
    function_end(b);
}

static void emit_new_and_insert(Emitter *emitter, const Maker *maker)
{
    const char *function = emit_shared_part(emitter, maker);
    emit_maker(emitter, maker, function, false);
    emit_maker(emitter, maker, function, true);
}

static bool is_usable_constructor(const Method *method)
{
    return method->kind == METHOD_CONSTRUCTOR && method->is_reached && method->body != NULL;
}

static const Method *default_constructor(const Class *class)
{
    for (size_t i = 0; i < class->methods.count; i++) {
        const Method *method = class->methods.at[i];
        if (is_usable_constructor(method) && method->parameters.count == 0)
            return method;
    }
    return NULL;
}

static bool extends_java_class(const Class *class)
{
    while (class->origin == ORIGIN_DECLARED && class->parent != NULL)
        class = class->parent;
    return class->origin == ORIGIN_JAVA;
}

static void emit_declared_makers(Emitter *emitter, const Class *class)
{
    Arena *arena = emitter->arena;
    Maker maker = {.class = class, .suffix = ""};
    FieldList fields = given_fields(emitter, class);
    if (extends_java_class(class) || fields.count < instance_fields(emitter, class).count)
        maker.constructor = default_constructor(class);
    for (size_t i = 0; i < fields.count; i++)
        PUSH(arena, maker.parameters,
             new_variable(arena, fields.at[i]->span, fields.at[i]->name, fields.at[i]->type));
    emit_new_and_insert(emitter, &maker);
}

static void emit_java_makers(Emitter *emitter, const Class *class)
{
    for (size_t i = 0; i < class->methods.count; i++) {
        const Method *method = class->methods.at[i];
        if (!is_usable_constructor(method))
            continue;
        Maker maker = {class, parameter_suffix(emitter, method), method->parameters, method};
        emit_new_and_insert(emitter, &maker);
    }
}

static void emit_makers(Emitter *emitter, const Class *class)
{
    (class->origin == ORIGIN_DECLARED ? emit_declared_makers : emit_java_makers)(emitter, class);
    const Method *constructor = default_constructor(class);
    if (constructor != NULL) {
        Maker maker = {.class = class, .suffix = "_default", .constructor = constructor};
        emit_maker(emitter, &maker, creator_name(emitter, constructor), false);
    }
}

static void emit_cast(Emitter *emitter, const Class *class)
{
    Arena *arena = emitter->arena;
    Builder *b =
        begin_class_call(emitter, class, c_type(emitter, class->type), "cast", class->span);
    b->item->comment = class->qualified_name;
    CExpr *object = add_parameter(b, "const void *", "object");
    CExpr *converted = object;
    if (class->kind == CLASS_ENUM)
        converted = c_cast(arena, c_type(emitter, class->type),
                           c_binary(arena, C_CALL_OF(arena, "drl_enum_ordinal", object), "+",
                                    c_integer(arena, 1)));
    add_return(b, c_conditional(arena, c_is_instance(emitter, object, class), converted,
                                c_zero(emitter, class->type)));
    function_end(b);
}

/* Enums */

/* A constant has the first claim to its name. */
static bool has_constant(const Class *class, const char *name)
{
    for (size_t i = 0; i < class->constants.count; i++) {
        if (string_equals(class->constants.at[i]->name, name))
            return true;
    }
    return false;
}

/* By value. A name alone needs neither the constant's object nor its class. */
static CExpr *name_table(Emitter *emitter, const Class *class)
{
    CExprs names = C_LIST(emitter->arena, c_null(emitter->arena));
    for (size_t i = 0; i < class->constants.count; i++) {
        const char *name = class->constants.at[i]->name;
        PUSH(emitter->arena, names, string_object(emitter, name, strlen(name)));
    }
    const char *table = name_private(emitter->names, class_call_hint(emitter, class, "names"));
    unit_add_table(emitter->unit, SOURCE_CLASSES, "const char *", table, names);
    return c_name(emitter->arena, table);
}

static void emit_enum_view(Emitter *emitter, const Class *class, bool gives_name)
{
    Arena *arena = emitter->arena;
    const char *member = gives_name ? "name" : "object";
    if (has_constant(class, member))
        return;
    Builder *b = begin_class_call(emitter, class, gives_name ? "const char *" : "const void *",
                                  member, class->span);
    b->item->comment = gives_name
                           ? "A constant's name; NULL for any other value."
                           : "A constant as an object, for a collection; it needs no release.";
    CExpr *value = add_parameter(b, c_type(emitter, class->type), "value");
    CExpr *is_other = c_binary(arena, c_cast(arena, "unsigned", value), ">",
                               c_integer(arena, (int64_t) class->constants.count));
    add_if(b, c_or(arena, c_binary(arena, value, "==", c_zero(emitter, class->type)), is_other),
           b->on_fault);
    add_return(b, gives_name ? c_index(arena, name_table(emitter, class), value)
                             : c_object_form(b, value, class->type));
    function_end(b);
}

void emit_object_calls(Emitter *emitter, const Class *class)
{
    if (class->kind == CLASS_ENUM) {
        if (!has_constant(class, "cast"))
            emit_cast(emitter, class);
        emit_enum_view(emitter, class, true);
        emit_enum_view(emitter, class, false);
        return;
    }
    emit_cast(emitter, class);
    if (has_objects(class))
        emit_makers(emitter, class);
    emit_property_calls(emitter, class);
    if (class->quest != NULL)
        emit_quest_tables(emitter, class->quest);
}
