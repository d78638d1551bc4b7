/* Calls of the host. One that gives nothing back can wait while a checkpoint is open, so it has a
 * struct of its arguments, and a function that makes the call from one. */
#include "emit/code/translation.h"

#include "core/build.h"

typedef struct HostCall {
    const char *stem;
    const char *arguments; /* the struct's name; NULL if there are none */
    CMembers members;      /* in the order of the call */
    CMembers stored;       /* the same with the references first, as the runtime counts them */
    size_t references;
} HostCall;

static HostCall describe_call(Emitter *emitter, const char *stem, const Class *callbacks,
                              const Method *method)
{
    Arena *arena = emitter->arena;
    HostCall call = {.stem = stem};
    Variables parameters = {0};
    if (callbacks != NULL)
        PUSH(arena, parameters, new_variable(arena, method->span, "callbacks", callbacks->type));
    for (size_t i = 0; i < method->parameters.count; i++)
        PUSH(arena, parameters, method->parameters.at[i]);

    MemberNames names = {0};
    for (size_t i = 0; i < parameters.count; i++) {
        PUSH(arena, call.members,
             (CMember){.type = c_public_type(emitter, parameters.at[i]->type),
                       .name = name_member(emitter->names, &names, parameters.at[i]->name)});
        if (is_pointer_type(parameters.at[i]->type))
            PUSH(arena, call.stored, call.members.at[i]);
    }
    call.references = call.stored.count;
    for (size_t i = 0; i < parameters.count; i++)
        if (!is_pointer_type(parameters.at[i]->type))
            PUSH(arena, call.stored, call.members.at[i]);
    if (parameters.count > 0) {
        call.arguments = name_private(emitter->names, arena_printf(arena, "%s_arguments", stem));
        unit_add_struct(emitter->unit, SOURCE_TYPES, call.arguments, call.stored);
    }
    return call;
}

static Builder *begin_part(Emitter *emitter, const char *verb, const HostCall *call)
{
    const char *hint = arena_printf(emitter->arena, "%s_%s", verb, call->stem);
    Builder *b =
        function_begin(emitter, SOURCE_METHODS, "void", name_private(emitter->names, hint));
    add_engine_parameter(b);
    return b;
}

static const char *emit_delivery(Emitter *emitter, const HostCall *call, const Class *callbacks,
                                 const Method *method)
{
    Arena *arena = emitter->arena;
    Builder *b = begin_part(emitter, "deliver", call);
    CExpr *kept = add_parameter(b, "const void *", "kept");
    if (call->arguments != NULL)
        kept = add_local(b, arena_printf(arena, "const %s *", call->arguments), "arguments", kept);
    CExprs values = C_LIST(arena, b->engine);
    CExpr *function = callbacks == NULL ? c_name(arena, extern_name(emitter, method)) : NULL;
    for (size_t i = 0; i < call->members.count; i++) {
        CExpr *member = c_arrow(arena, kept, call->members.at[i].name);
        if (i == 0 && callbacks != NULL)
            function = c_arrow(arena, member, callback_name(emitter, callbacks, method));
        else
            PUSH(arena, values, member);
    }
    add_expression(b, c_call_pointer(arena, function, values));
    function_end(b);
    return b->item->name;
}

const char *postponer_name(Emitter *emitter, const Class *callbacks, const Method *method)
{
    Arena *arena = emitter->arena;
    const char *stem = callbacks != NULL
                           ? arena_printf(arena, "%s_%s", class_name(emitter, callbacks),
                                          callback_name(emitter, callbacks, method))
                           : extern_name(emitter, method);
    const char *known = map_get(&emitter->symbols->postponers, stem);
    if (known != NULL)
        return known;
    HostCall call = describe_call(emitter, stem, callbacks, method);
    const char *delivery = emit_delivery(emitter, &call, callbacks, method);

    Builder *b = begin_part(emitter, "call", &call);
    b->item->comment = "At once, or under a checkpoint at the outermost commit.";
    CExpr *values = c_row(arena);
    for (size_t i = 0; i < call.members.count; i++)
        c_set_member(arena, values, call.members.at[i].name,
                     add_parameter(b, call.members.at[i].type, call.members.at[i].name));
    CExpr *address = c_null(arena), *size = c_integer(arena, 0);
    if (call.arguments != NULL) {
        address = c_address(arena, add_local(b, call.arguments, "arguments", values));
        size = c_sizeof(arena, call.arguments);
    }
    ADD_CALL(b, "drl_call_host", b->engine, c_name(arena, delivery), address, size,
             c_integer(arena, (int64_t)call.references));
    function_end(b);
    map_put(arena, &emitter->symbols->postponers, stem, b->item->name);
    return b->item->name;
}

CExpr *call_back(Builder *b, const Class *class, const Method *method, CExprs arguments)
{
    Arena *arena = b->arena;
    const char *member = callback_name(b->emitter, class, method);
    CExpr *function = c_arrow(arena, arguments.at[0], member);
    const char *message = arena_printf(arena, "the callback %s.%s is NULL", class->name, member);
    add_check(
        b, "drl_fault_unless_present",
        C_LIST(arena, c_binary(arena, function, "!=", c_null(arena)), c_string(arena, message)),
        (Span){0});
    if (method->result->kind == TYPE_VOID) {
        add_expression(
            b, c_call(arena, postponer_name(b->emitter, class, method), with_engine(b, arguments)));
        return NULL;
    }
    arguments = c_list(arena, arguments.at, arguments.count);
    arguments.at[0] = b->engine;
    return accept_host_result(b, c_call_pointer(arena, function, arguments), method, (Span){0});
}
