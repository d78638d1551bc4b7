/* The classes that a script can name, and how it makes their objects. */

#include "emit/code/translate.h"
#include "emit/script/tables.h"

/* A class of the runtime that JSON holds as text. */
typedef struct TextualClass {
    const char *name;
    const char *parse;
    const char *print; /* NULL for toString() */
    const char *example;
} TextualClass;

static const TextualClass textual_classes[] = {
    {"java.lang.StringBuffer", "drl_new_buffer_of", NULL, "text"},
    {"java.lang.StringBuilder", "drl_new_builder_of", NULL, "text"},
    {"java.math.BigDecimal", "drl_decimal_parse", NULL, "12.50"},
    {"java.math.BigInteger", "drl_big_integer_parse", NULL, "1250"},
    {"java.time.Duration", "drl_duration_parse", NULL, "PT1H30M"},
    {"java.time.Instant", "drl_instant_parse", NULL, "2024-01-31T09:30:00Z"},
    {"java.time.LocalDate", "drl_local_date_parse", NULL, "2024-01-31"},
    {"java.time.LocalDateTime", "drl_local_date_time_parse", NULL, "2024-01-31T09:30:00"},
    {"java.time.LocalTime", "drl_local_time_parse", NULL, "09:30"},
    {"java.util.Date", "drl_date_parse_iso", "drl_date_to_iso", "2024-01-31T09:30:00Z"},
};

static Builder *begin_adapter(Emitter *emitter, const char *result, const char *verb,
                              const Class *class)
{
    const char *hint = arena_printf(emitter->arena, "script_%s_%s", verb, class->name);
    Builder *b = function_begin(emitter, SCRIPT_BODY, result, name_private(emitter->names, hint));
    add_engine_parameter(b);
    return b;
}

static CExpr *end_adapter(Builder *b, CExpr *result)
{
    add_return(b, result);
    function_end(b);
    return c_name(b->arena, b->item->name);
}

/* The runtime's functions have typed pointers, which the model's have not. */
static void describe_text_form(Emitter *emitter, CExpr *row, const Class *class,
                               const TextualClass *form)
{
    Arena *arena = emitter->arena;
    Builder *b = begin_adapter(emitter, "const void *", "parse", class);
    CExpr *text = add_parameter(b, "const char *", "text");
    c_set_member(arena, row, "parse",
                 end_adapter(b, C_CALL_OF(arena, form->parse, b->engine, text)));
    if (form->print) {
        b = begin_adapter(emitter, "const char *", "print", class);
        CExpr *object = add_parameter(b, "const void *", "object");
        c_set_member(arena, row, "print",
                     end_adapter(b, C_CALL_OF(arena, form->print, b->engine, object)));
    }
    c_set_member(arena, row, "example", c_string(arena, form->example));
}

static CExpr *constant_adapter(Emitter *emitter, const Class *class)
{
    Builder *b = begin_adapter(emitter, "const void *", "constant", class);
    CExpr *value = c_cast(b->arena, c_type(emitter, class->type), add_parameter(b, "int", "value"));
    return end_adapter(
        b, convert_value(b, value, class->type, emitter->program->object->type, (Span){0}));
}

static CExpr *constructor_adapter(Emitter *emitter, const Method *constructor)
{
    Arena *arena = emitter->arena;
    Builder *b = begin_adapter(emitter, "const void *", "new", constructor->class);
    CExpr *addresses = add_parameter(b, "void *const *", "arguments");
    CExprs arguments = {0};
    for (size_t i = 0; i < constructor->parameters.count; i++) {
        const char *type = c_type(emitter, constructor->parameters.at[i]->type);
        PUSH(arena, arguments,
             c_value_at(emitter, type, c_index(arena, addresses, c_integer(arena, (int64_t)i))));
    }
    return end_adapter(b, construct_object(b, constructor, arguments, (Span){0}));
}

static bool is_canonical(Emitter *emitter, const Method *constructor)
{
    FieldList fields = instance_fields(emitter, constructor->class);
    if (constructor->class->kind != CLASS_RECORD || fields.count != constructor->parameters.count)
        return false;
    for (size_t i = 0; i < fields.count; i++) {
        if (!type_same(fields.at[i]->type, constructor->parameters.at[i]->type))
            return false;
    }
    return true;
}

/* Gives false if the constructor without parameters was not compiled, since an object made without
 * it would have the wrong defaults. */
static bool describe_constructors(Emitter *emitter, CExpr *row, const Class *class)
{
    Arena *arena = emitter->arena;
    Table table = {"drl_model_constructor",
                   arena_printf(arena, "%s_constructors", class->name),
                   "constructors",
                   "constructor_count",
                   {0}};
    bool has_defaults = true;
    for (size_t i = 0; i < class->methods.count; i++) {
        const Method *method = class->methods.at[i];
        if (method->kind != METHOD_CONSTRUCTOR)
            continue;
        if (!method->is_reached) {
            has_defaults = has_defaults && method->parameters.count > 0;
            continue;
        }
        CExpr *constructor = c_row(arena);
        c_set_member(arena, constructor, "call", constructor_adapter(emitter, method));
        describe_parameters(emitter, constructor, method);
        if (is_canonical(emitter, method))
            c_set_member(arena, constructor, "is_canonical", c_bool(arena, true));
        PUSH(arena, table.rows, constructor);
    }
    add_table(emitter, row, &table);
    return has_defaults;
}

static CExpr *class_row(Emitter *emitter, const Class *class)
{
    Arena *arena = emitter->arena;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "type", descriptor_of(emitter, class->type));
    if (class->origin == ORIGIN_LIBRARY)
        c_set_member(arena, row, "is_library", c_bool(arena, true));
    if (class->quest != NULL)
        c_set_member(arena, row, "is_quest", c_bool(arena, true));
    if (class_is_atomic(class))
        c_set_member(arena, row, "is_wrapper", c_bool(arena, true));
    for (size_t i = 0; i < COUNT_OF(textual_classes); i++) {
        if (class_is_named(class, textual_classes[i].name))
            describe_text_form(emitter, row, class, &textual_classes[i]);
    }
    if (class->kind == CLASS_ENUM && class->constants.count > 0)
        c_set_member(arena, row, "constant", constant_adapter(emitter, class));
    else if (class->kind != CLASS_ENUM && has_objects(class) && !class->is_callbacks &&
             describe_constructors(emitter, row, class))
        c_set_member(arena, row, "can_be_made", c_bool(arena, true));
    return row;
}

void describe_classes(Emitter *emitter, CExpr *model)
{
    Table table = {"drl_model_class", "script_classes", "classes", "class_count", {0}};
    for (size_t i = 0; i < emitter->program->classes.count; i++) {
        const Class *class = emitter->program->classes.at[i];
        bool is_nameable = class->origin != ORIGIN_GENERATED &&
                           !string_starts_with(class->qualified_name, "drl2c.");
        if (is_nameable)
            PUSH(emitter->arena, table.rows, class_row(emitter, class));
    }
    add_table(emitter, model, &table);
}
