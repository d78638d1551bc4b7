/* The fields in a schema, and the default that each gets when a snapshot lacks it. */
#include "emit/schema/parts.h"

#include "core/walk.h"
#include "emit/code/translate.h"

#include <string.h>

/* `this.field = value`, where the value needs no parameter and no local. */
static bool is_default_of(Arena *arena, const Stmt *statement, const Method *constructor,
                          const Field *field)
{
    Expr *store = statement->kind == STMT_EXPRESSION ? statement->value : NULL;
    if (store == NULL || store->kind != EXPR_ASSIGN || store->binary.left->kind != EXPR_FIELD ||
        store->binary.left->field.field != field)
        return false;
    const Expr *target = store->binary.left->field.target;
    return target->kind == EXPR_VARIABLE && target->variable == constructor->self &&
           free_variables_of_expr(arena, store).count == 1;
}

typedef struct Default {
    const Method *constructor;
    const Expr *store;
} Default;

/* A constructor starts with the fields' initializers. What the one without parameters goes on to
 * assign is a default too. No constructor is run, since it may do more. */
static void find_default(Arena *arena, const Method *constructor, const Stmt *block,
                         const Field *field, Default *found)
{
    for (size_t i = 0; i < block->block.count; i++) {
        const Stmt *statement = block->block.at[i];
        if (statement->kind == STMT_BLOCK)
            find_default(arena, constructor, statement, field, found);
        else if ((found->store == NULL || constructor->parameters.count == 0) &&
                 is_default_of(arena, statement, constructor, field))
            *found = (Default){constructor, statement->value};
    }
}

static CExpr *emit_default(Emitter *emitter, const Field *field)
{
    Arena *arena = emitter->arena;
    const Class *class = field->class;
    Default found = {0};
    for (size_t i = 0; i < class->methods.count; i++) {
        const Method *method = class->methods.at[i];
        if (method->kind == METHOD_CONSTRUCTOR && method->is_reached && method->body != NULL &&
            method->body->kind == STMT_BLOCK)
            find_default(arena, method, method->body, field, &found);
    }
    if (found.store == NULL)
        return NULL;
    const char *name = name_private(emitter->names, arena_printf(arena, "%s_default_%s",
                                                                 nested_name(emitter, class),
                                                                 c_spelling(arena, field->name)));
    Builder *b = function_begin(emitter, SOURCE_SCHEMA, "void", name);
    add_engine_parameter(b);
    bind_local(b, found.constructor->self, add_parameter(b, "const void *", "object"));
    translate_for_effect(b, found.store);
    function_end(b);
    return c_name(arena, name);
}

static CExpr *default_of(Schema *schema, const Field *field)
{
    if (field->class->origin == ORIGIN_GENERATED)
        return NULL;
    CExpr *function = map_get_pointer(&schema->defaults, field);
    if (function == NULL) {
        function = emit_default(schema->emitter, field);
        map_put_pointer(schema->arena, &schema->defaults, field, function);
    }
    return function;
}

static CExpr *saved_field_row(Schema *schema, const Field *field, const char *name,
                              const char *owner)
{
    Arena *arena = schema->arena;
    Emitter *emitter = schema->emitter;
    CExpr *row =
        c_braces(arena, C_LIST(arena, C_CALL_OF(arena, "DRL_SAVED", c_string(arena, name),
                                                c_name(arena, owner),
                                                c_literal(arena, field_name(emitter, field)),
                                                c_name(arena, kind_of_field(arena, field->type)))));
    if (!type_is_primitive(field->type))
        c_set_member(arena, row, "type", descriptor_of(emitter, field->type));
    return row;
}

/* Objects do not know their type arguments, so only their spelling shows that they have changed. */
static CExpr *c_arguments(Arena *arena, const Field *field)
{
    const char *arguments = strchr(type_text(arena, field->type), '<');
    if (arguments == NULL || field->class->origin == ORIGIN_LIBRARY ||
        field->class->origin == ORIGIN_GENERATED)
        return NULL;
    return C_CALL_OF(arena, "DRL_NAME", c_string(arena, arguments));
}

CExpr *describe_saved_fields(Schema *schema, const Class *class)
{
    Arena *arena = schema->arena;
    CExprs rows = {0};
    if (class_has_ancestor(class, "java.lang.Throwable"))
        PUSH(arena, rows, c_name(arena, "DRL_SAVED_THROWABLE_FIELDS"));
    FieldList fields = instance_fields(schema->emitter, class);
    Map visible = {0};
    for (size_t i = 0; i < fields.count; i++)
        map_put(arena, &visible, fields.at[i]->name, fields.at[i]);
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = fields.at[i];
        const char *name = map_get(&visible, field->name) == field
                               ? field->name
                               : arena_printf(arena, "%s.%s", field->class->name, field->name);
        /* A parent's struct comes first in its child's, so its offsets hold there too. */
        CExpr *row =
            saved_field_row(schema, field, name, class_name(schema->emitter, field->class));
        c_set_member(arena, row, "arguments", c_arguments(arena, field));
        c_set_member(arena, row, "set_default", default_of(schema, field));
        PUSH(arena, rows, row);
    }
    const char *hint = arena_printf(arena, "%s_saved_fields", nested_name(schema->emitter, class));
    return add_counted_table(schema, hint, "drl_saved_field", rows);
}

CExpr *describe_saved_statics(Schema *schema)
{
    Arena *arena = schema->arena;
    Emitter *emitter = schema->emitter;
    FieldList fields = static_fields(emitter);
    CExprs rows = {0};
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = fields.at[i];
        if (!is_pointer_type(field->type) || type_is_string(field->type))
            continue;
        const char *name =
            field_is_global(field)
                ? field->name
                : arena_printf(arena, "%s.%s", binary_name(emitter, field->class), field->name);
        CExpr *row = saved_field_row(schema, field, name, statics_name(emitter));
        if (field->is_final && !field_is_global(field))
            c_set_member(arena, row, "is_final", c_bool(arena, true));
        PUSH(arena, rows, row);
    }
    return add_counted_table(schema, "saved_statics", "drl_saved_field", rows);
}
