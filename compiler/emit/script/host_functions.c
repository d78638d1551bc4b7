/* Stubs that stand in for the host's extern functions and callbacks, and tell the runner of calls.
 */
#include "emit/host/host.h"
#include "emit/script/tables.h"

/* Defines the C function `name`, and adds its row to `functions`. A script knows it as `title`. */
static Item *emit_stub(Emitter *emitter, const Method *method, const char *name, const char *title,
                       CExprs *functions)
{
    Arena *arena = emitter->arena;
    const char *result = c_public_type(emitter, method->result);
    Builder *b = function_begin(emitter, SCRIPT_BODY, result, name);
    add_engine_parameter(b);
    CExprs addresses = add_host_parameters(b, method->parameters);
    for (size_t i = 0; i < addresses.count; i++)
        addresses.at[i] = c_address(arena, addresses.at[i]);
    CExpr *call = C_CALL_OF(
        arena, "drl_runner_call", b->engine, c_integer(arena, (int64_t)functions->count),
        addresses.count > 0 ? c_compound(arena, "const void *[]", addresses) : c_null(arena));

    CExpr *row = c_row(arena);
    c_set_member(arena, row, "name", c_string(arena, title));
    describe_parameters(emitter, row, method);
    if (method->result->kind == TYPE_VOID) {
        add_expression(b, call);
    } else {
        add_return(b, c_value_at(emitter, result, call));
        const char *place =
            name_private(emitter->names, arena_printf(arena, "%s_result", method->name));
        unit_add_variable(emitter->unit, SCRIPT_BODY, "const drl_field", place,
                          field_descriptor(emitter, "result", method->result, NULL, NULL));
        c_set_member(arena, row, "result", c_address_of(arena, place));
    }
    function_end(b);
    PUSH(arena, *functions, row);
    return b->item;
}

static void add_callbacks(Builder *b, const Field *global, CExprs *functions)
{
    Emitter *emitter = b->emitter;
    Arena *arena = b->arena;
    const Class *class = global->type->class;
    CExpr *callbacks = add_local(
        b, arena_printf(arena, "%s *", class_name(emitter, class)), global->name,
        C_CALL_OF(arena, "drl_new_object", b->engine, descriptor_of(emitter, global->type)));
    add_if(b, c_binary(arena, callbacks, "==", c_null(arena)), b->on_fault);
    Methods methods = callback_methods(emitter, class);
    for (size_t i = 0; i < methods.count; i++) {
        const Method *method = methods.at[i];
        const char *name = name_private(
            emitter->names, arena_printf(arena, "script_%s_%s", global->name, method->name));
        emit_stub(emitter, method, name, arena_printf(arena, "%s.%s", global->name, method->name),
                  functions);
        add_assignment(b, c_arrow(arena, callbacks, callback_name(emitter, class, method)),
                       c_name(arena, name));
    }
    add_store(b, c_static_field(emitter, global), global->type, callbacks);
}

static void describe_callbacks(Emitter *emitter, CExpr *model, CExprs *functions)
{
    Builder *b = NULL;
    for (size_t i = 0; i < emitter->program->globals.count; i++) {
        const Field *global = emitter->program->globals.at[i];
        if (global->type->kind != TYPE_CLASS || !global->type->class->is_callbacks)
            continue;
        if (!b) {
            b = function_begin(emitter, SCRIPT_BODY, "void",
                               name_private(emitter->names, "script_set_callbacks"));
            add_engine_parameter(b);
        }
        add_callbacks(b, global, functions);
    }
    if (b) {
        function_end(b);
        c_set_member(emitter->arena, model, "set_callbacks", c_name(emitter->arena, b->item->name));
    }
}

void describe_host_functions(Emitter *emitter, CExpr *model)
{
    Table table = {"drl_model_function", "script_functions", "functions", "function_count", {0}};
    for (size_t i = 0; i < emitter->program->functions.count; i++) {
        const Method *function = emitter->program->functions.at[i];
        if (function->kind == METHOD_EXTERN)
            emit_stub(emitter, function, extern_name(emitter, function), function->name,
                      &table.rows)
                ->is_extern = true;
    }
    describe_callbacks(emitter, model, &table.rows);
    add_table(emitter, model, &table);
}
