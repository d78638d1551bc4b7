/* The host's calls for globals and exported methods, and the order of the whole interface. */
#include "emit/host/host.h"

#include "core/build.h"
#include "emit/code/translation.h"

static Builder *begin_global_call(Emitter *emitter, const Field *global, const char *verb,
                                  const char *result)
{
    Arena *arena = emitter->arena;
    return begin_public_function(
        emitter, HEADER_GLOBALS, result,
        arena_printf(arena, "%s_%s", verb, c_spelling(arena, global->name)),
        arena_printf(arena, "the %ster of global '%s'", verb, global->name), global->span);
}

static void emit_global_setter(Emitter *emitter, const Field *global)
{
    Builder *b = begin_global_call(emitter, global, "set", "drl_status");
    const char *title =
        arena_printf(b->arena, "global %s %s", type_text(b->arena, global->type), global->name);
    b->item->comment = quote_source(emitter, global->span, title, (Span){0});
    add_engine_parameter(b);
    CExpr *value = add_parameter(b, c_public_type(emitter, global->type), global->name);
    enter_engine(b, "DRL_CHANGING", RETURNS_STATUS);
    value = accept_host_value(b, value, global->type, global->name);
    add_store(b, c_static_field(emitter, global), global->type, value);
    leave_engine(b, NULL);
    function_end(b);
}

static void emit_global_getter(Emitter *emitter, const Field *global)
{
    Arena *arena = emitter->arena;
    Builder *b = begin_global_call(emitter, global, "get", c_public_type(emitter, global->type));
    PUSH(arena, b->item->members, (CMember){.type = "const drl_engine *", .name = "engine"});
    CExpr *is_foreign = c_binary(arena, c_arrow(arena, b->engine, "rules"),
                                 "!=", c_address_of(arena, emitter->rules_name));
    add_if(b, c_or(arena, c_binary(arena, b->engine, "==", c_null(arena)), is_foreign),
           c_return(arena, c_zero(emitter, global->type)));
    add_return(b, c_static_field(emitter, global));
    function_end(b);
}

/* Exported methods */

static Builder *begin_export(Emitter *emitter, const Method *method, bool gives_object)
{
    Arena *arena = emitter->arena;
    const char *member =
        arena_printf(arena, "%s%s", method->name,
                     is_overloaded(method) ? parameter_suffix(emitter, method) : "");
    const char *title = method_title(emitter, method);
    Builder *b = begin_public_function(
        emitter, HEADER_OBJECTS,
        gives_object ? c_public_type(emitter, method->result) : "drl_status",
        method->class != NULL ? class_call_hint(emitter, method->class, member) : member,
        arena_printf(arena, "method '%s'", title), method->span);
    const char *remark = gives_object
                             ? " The result is yours to release; NULL for null or on failure."
                         : method->result->kind != TYPE_VOID ? " `result` may be NULL."
                                                             : "";
    b->item->comment =
        quote_source(emitter, method->span, arena_printf(arena, "%s.%s", title, remark), (Span){0});
    add_engine_parameter(b);
    return b;
}

static Expr *expr_bound_to(Builder *b, const Type *type, CExpr *value, bool is_never_null)
{
    Variable *variable = new_variable(b->arena, (Span){0}, "value", type);
    variable->is_never_null = is_never_null;
    bind_variable(b, variable, value);
    return expr_variable(b->arena, (Span){0}, variable);
}

static void emit_export(Emitter *emitter, Method *method)
{
    Arena *arena = emitter->arena;
    bool gives_object = is_pointer_type(method->result);
    Builder *b = begin_export(emitter, method, gives_object);
    const Type *self_type = method->self != NULL ? method->class->type : NULL;
    CExpr *self =
        self_type != NULL ? add_parameter(b, c_public_type(emitter, self_type), "self") : NULL;
    CExprs arguments = add_host_parameters(b, method->parameters);
    CExpr *out = NULL;
    if (!gives_object && method->result->kind != TYPE_VOID)
        out = add_parameter(b, arena_printf(arena, "%s *", c_type(emitter, method->result)),
                            "result");

    Expr *call = expr_call(arena, (Span){0}, method, NULL, (Exprs){0});
    call->is_virtual = self != NULL;
    bool changes = (callee_effects(call) & EFFECT_WRITES) != 0;
    enter_engine(b, changes ? "DRL_CHANGING" : "DRL_READING",
                 gives_object ? RETURNS_OBJECT : RETURNS_STATUS);
    if (self != NULL && type_is_enum(self_type)) {
        call->call.target =
            expr_bound_to(b, self_type, accept_host_value(b, self, self_type, "self"), false);
    } else if (self != NULL) {
        accept_host_object(b, self, method->class);
        if (changes) {
            add_expression(b, C_CALL_OF(arena, "drl_refuse_if_stale", b->engine, self));
            add_fault_check(b, (Span){0});
        }
        call->call.target = expr_bound_to(b, self_type, self, true);
    }
    CExprs values = accept_host_values(b, arguments, method->parameters);
    for (size_t i = 0; i < values.count; i++)
        PUSH(arena, call->call.arguments,
             expr_bound_to(b, method->parameters.at[i]->type, values.at[i], false));
    CExpr *result = translate(b, call);
    if (out != NULL) {
        begin_if(b, c_binary(arena, out, "!=", c_null(arena)));
        add_assignment(b, c_prefix(arena, "*", out), result);
        end_block(b);
    }
    leave_engine(b, gives_object ? result : NULL);
    function_end(b);
}

static void emit_exports(Emitter *emitter, Methods methods)
{
    for (size_t i = 0; i < methods.count; i++) {
        Method *method = methods.at[i];
        if (method->is_exported && !method->is_bridge &&
            (method->kind == METHOD_INSTANCE || method->kind == METHOD_STATIC))
            emit_export(emitter, method);
    }
}

void emit_host_interface(Emitter *emitter)
{
    const Program *program = emitter->program;
    for (size_t i = 0; i < emitter->symbols->public_classes.count; i++) {
        const Class *class = emitter->symbols->public_classes.at[i];
        descriptor_name(emitter, class);
        if (class->origin != ORIGIN_GENERATED && !class->is_callbacks)
            emit_object_calls(emitter, class);
    }
    for (size_t i = 0; i < program->classes.count; i++)
        emit_exports(emitter, program->classes.at[i]->methods);
    emit_exports(emitter, program->functions);
    for (size_t i = 0; i < program->globals.count; i++) {
        emit_global_setter(emitter, program->globals.at[i]);
        emit_global_getter(emitter, program->globals.at[i]);
    }
    for (size_t i = 0; i < program->functions.count; i++) {
        if (program->functions.at[i]->kind == METHOD_EXTERN)
            extern_name(emitter, program->functions.at[i]);
    }
}
