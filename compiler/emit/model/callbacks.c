/* What the host defines: extern functions, and the structs of callbacks that stand for a global
 * whose interface nothing implements. */
#include "emit/model/model.h"

#include "emit/print/printer.h"

static CMembers host_parameters(Emitter *emitter, const Method *method)
{
    MemberNames names = {0};
    CMembers parameters = {0};
    PUSH(emitter->arena, parameters,
         (CMember){.type = "drl_engine *", .name = name_member(emitter->names, &names, "engine")});
    for (size_t i = 0; i < method->parameters.count; i++) {
        const Variable *parameter = method->parameters.at[i];
        PUSH(emitter->arena, parameters,
             (CMember){.type = c_public_type(emitter, parameter->type),
                       .name = name_member(emitter->names, &names, parameter->name)});
    }
    return parameters;
}

static bool is_overloaded_function(const Program *program, const Method *function)
{
    for (size_t i = 0; i < program->functions.count; i++) {
        const Method *other = program->functions.at[i];
        if (other != function && other->kind == METHOD_EXTERN &&
            string_equals(other->name, function->name))
            return true;
    }
    return false;
}

const char *extern_name(Emitter *emitter, const Method *function)
{
    Arena *arena = emitter->arena;
    const char *name = map_get_pointer(&emitter->symbols->methods, function);
    if (name != NULL)
        return name;
    const char *suffix = is_overloaded_function(emitter->program, function)
                             ? parameter_suffix(emitter, function)
                             : "";
    name = name_public(emitter->names, arena_printf(arena, "%s%s", function->name, suffix),
                       arena_printf(arena, "extern function '%s'", function->name), function->span);
    map_put_pointer(arena, &emitter->symbols->methods, function, name);
    Item *prototype = unit_add(emitter->unit, ITEM_PROTOTYPE, HEADER_HOST, name);
    prototype->type = c_public_type(emitter, function->result);
    prototype->members = host_parameters(emitter, function);
    const char *title = arena_printf(arena, "extern function %s", function->name);
    prototype->comment = quote_source(emitter, function->span, title, (Span){0});
    return name;
}

static bool has_same_method(Methods methods, const Method *method)
{
    for (size_t i = 0; i < methods.count; i++) {
        if (method_same_parameters(methods.at[i], method))
            return true;
    }
    return false;
}

static void add_callback_methods(Arena *arena, const Class *class, Methods *methods)
{
    for (size_t i = 0; i < class->interfaces.count; i++)
        add_callback_methods(arena, class->interfaces.at[i], methods);
    for (size_t i = 0; i < class->methods.count; i++) {
        Method *method = class->methods.at[i];
        if (method->is_abstract && method->is_reached && !has_same_method(*methods, method))
            PUSH(arena, *methods, method);
    }
}

Methods callback_methods(Emitter *emitter, const Class *class)
{
    Methods methods = {0};
    add_callback_methods(emitter->arena, class, &methods);
    return methods;
}

const char *callback_name(Emitter *emitter, const Class *class, const Method *method)
{
    Methods methods = callback_methods(emitter, class);
    MemberNames names = {0};
    for (size_t i = 0; i < methods.count; i++) {
        const Method *member = methods.at[i];
        const char *suffix = is_overloaded(member) ? parameter_suffix(emitter, member) : "";
        const char *name = name_member(emitter->names, &names,
                                       arena_printf(emitter->arena, "%s%s", member->name, suffix));
        if (method_same_parameters(member, method))
            return name;
    }
    return NULL;
}

static const char *callback_type(Emitter *emitter, const Method *method)
{
    Text type = {.arena = emitter->arena};
    text_add(&type, c_declaration(emitter->arena, c_public_type(emitter, method->result), "(*@)("));
    CMembers parameters = host_parameters(emitter, method);
    for (size_t i = 0; i < parameters.count; i++)
        text_printf(&type, "%s%s", i > 0 ? ", " : "",
                    c_declaration(emitter->arena, parameters.at[i].type, parameters.at[i].name));
    text_add_char(&type, ')');
    return text_string(&type);
}

void emit_callbacks_struct(Emitter *emitter, const Class *class, const char *name)
{
    Methods methods = callback_methods(emitter, class);
    CMembers members = {0};
    for (size_t i = 0; i < methods.count; i++)
        PUSH(emitter->arena, members,
             (CMember){.type = callback_type(emitter, methods.at[i]),
                       .name = callback_name(emitter, class, methods.at[i])});
    const char *title = arena_printf(
        emitter->arena,
        "interface %s, which the host implements. The engine copies the struct. A callback may "
        "read the engine, but not change it; calling one that is NULL is a fault.",
        class->qualified_name);
    unit_add_struct(emitter->unit, HEADER_STRUCTS, name, members)->comment =
        quote_source(emitter, class->span, title, (Span){0});
}
