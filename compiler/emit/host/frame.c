/* What every function that the host calls has in common: its parameters, and entering and leaving
 * the engine. */
#include "emit/host/host.h"

#include "core/build.h"

Builder *begin_public_function(Emitter *emitter, Section section, const char *result,
                               const char *hint, const char *owner, Span span)
{
    return function_begin(emitter, section, result, name_public(emitter->names, hint, owner, span));
}

void enter_engine(Builder *b, const char *access, HostResult result)
{
    Arena *arena = b->arena;
    CExpr *call = add_local(b, "drl_call", "call", NULL);
    CExpr *address = c_address(arena, call);
    bool has_status = result == RETURNS_STATUS;
    add_if(b,
           c_not(arena, C_CALL_OF(arena, "drl_enter_rules", b->engine,
                                  c_address_of(arena, b->emitter->rules_name), address,
                                  c_name(arena, access))),
           c_return(arena, has_status ? c_dot(arena, call, "status") : c_null(arena)));
    b->on_fault = c_return(
        arena, has_status ? C_CALL_OF(arena, "drl_leave", b->engine, address)
                          : C_CALL_OF(arena, "drl_leave_with", b->engine, address, c_null(arena)));
}

void leave_engine(Builder *b, CExpr *object)
{
    /* Leaving sees to a fault by itself. */
    const CStmt *last = last_statement(b);
    if (last->kind == C_IF && last->value->is_pure && last->body.count == 1 &&
        last->body.at[0] == b->on_fault)
        drop_last_statement(b);
    CExprs arguments = b->on_fault->value->items;
    add_return(b, object == NULL
                      ? b->on_fault->value
                      : C_CALL_OF(b->arena, "drl_leave_with", b->engine, arguments.at[1], object));
}

CExprs add_host_parameters(Builder *b, Variables parameters)
{
    CExprs names = {0};
    for (size_t i = 0; i < parameters.count; i++) {
        const Variable *parameter = parameters.at[i];
        PUSH(b->arena, names,
             add_parameter(b, c_public_type(b->emitter, parameter->type), parameter->name));
    }
    return names;
}

Variables parameters_for(Arena *arena, Fields fields)
{
    Variables parameters = {0};
    for (size_t i = 0; i < fields.count; i++)
        PUSH(arena, parameters,
             new_variable(arena, fields.at[i]->span, fields.at[i]->name, fields.at[i]->type));
    return parameters;
}

CExprs accept_host_values(Builder *b, CExprs arguments, Variables parameters)
{
    CExprs values = {0};
    for (size_t i = 0; i < parameters.count; i++)
        PUSH(b->arena, values,
             accept_host_value(b, arguments.at[i], parameters.at[i]->type, parameters.at[i]->name));
    return values;
}
