/* The model as a whole, and main(). */
#include "emit/script/script.h"

#include "emit/code/classes.h"
#include "emit/script/tables.h"

void add_table(Emitter *emitter, CExpr *owner, const Table *table)
{
    if (table->rows.count == 0)
        return;
    Arena *arena = emitter->arena;
    const char *name = name_private(emitter->names, table->hint);
    unit_add_table(emitter->unit, SCRIPT_BODY, table->row_type, name, table->rows);
    c_set_member(arena, owner, table->member, c_name(arena, name));
    c_set_member(arena, owner, table->count_member, c_integer(arena, (int64_t)table->rows.count));
}

void describe_parameters(Emitter *emitter, CExpr *row, const Method *method)
{
    const char *owner = method->kind == METHOD_CONSTRUCTOR ? method->class->name : method->name;
    Table table = {"drl_field",
                   arena_printf(emitter->arena, "%s_parameters", owner),
                   "parameters",
                   "parameter_count",
                   {0}};
    for (size_t i = 0; i < method->parameters.count; i++) {
        const Variable *parameter = method->parameters.at[i];
        PUSH(emitter->arena, table.rows,
             field_descriptor(emitter, parameter->name, parameter->type, NULL, NULL));
    }
    add_table(emitter, row, &table);
}

CExpr *c_value_at(Emitter *emitter, const char *type, CExpr *address)
{
    Arena *arena = emitter->arena;
    const char *pointer =
        arena_printf(arena, string_ends_with(type, "*") ? "%sconst *" : "const %s *", type);
    return c_prefix(arena, "*", c_cast(arena, pointer, address));
}

static void emit_main(Emitter *emitter, const char *model)
{
    Builder *b = function_begin(emitter, SCRIPT_BODY, "int", "main");
    b->item->is_extern = true;
    CExpr *count = add_parameter(b, "int", "argc");
    CExpr *arguments = add_parameter(b, "char **", "argv");
    add_return(
        b, C_CALL_OF(b->arena, "drl_runner_main", c_address_of(b->arena, model), count, arguments));
    function_end(b);
}

void emit_script(Emitter *emitter, const char *debug_info)
{
    Arena *arena = emitter->arena;
    unit_include(emitter->unit, SCRIPT_BODY, "\"../runner/model.h\"");
    CExpr *model = c_row(arena);
    c_set_member(arena, model, "rules", c_address_of(arena, emitter->rules_name));
    c_set_member(arena, model, "schema", c_address_of(arena, emitter->schema_name));
    c_set_member(arena, model, "global_count",
                 c_integer(arena, (int64_t)emitter->program->globals.count));
    describe_classes(emitter, model);
    describe_host_functions(emitter, model);
    if (debug_info != NULL)
        c_set_member(arena, model, "debug_info", c_address_of(arena, debug_info));

    const char *name = name_private(emitter->names, "script_model");
    unit_add_variable(emitter->unit, SCRIPT_BODY, "const drl_model", name, model);
    emit_main(emitter, name);
}
