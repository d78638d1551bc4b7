/* Virtual calls. Every class is known, so a call has one body that it can run, or goes through a
 * function that chooses by descriptor. The runtime calls Object's methods through hooks. */
#include "emit/code/translation.h"
#include "lower/accessors.h"

/* One body, and the classes that run it. A class of callbacks has the abstract method as its. */
typedef struct Choice {
    const Method *method;
    const Class *owner;
    ClassList classes;
} Choice;

typedef VEC(Choice *) Choices;

static Choices choices_for(Emitter *emitter, const Class *receiver, const Method *method)
{
    Choices choices = {0};
    Map by_body = {0};
    ClassList instances = symbols_of(emitter, receiver)->instances;
    for (size_t i = 0; i < instances.count; i++) {
        const Class *class = instances.at[i];
        const Method *body = class_implementation(class, method);
        bool calls_back = body == NULL && class->is_callbacks;
        if (!calls_back && (body == NULL || (body->body == NULL && body->native == NULL)))
            continue;
        Choice *choice = calls_back ? NULL : map_get_pointer(&by_body, body);
        if (choice == NULL) {
            choice = NEW(emitter->arena, Choice);
            choice->method = calls_back ? method : body;
            choice->owner = calls_back ? class : body->class;
            if (!calls_back)
                map_put_pointer(emitter->arena, &by_body, body, choice);
            PUSH(emitter->arena, choices, choice);
        }
        PUSH(emitter->arena, choice->classes, class);
    }
    return choices;
}

static bool uses_hooks(const Method *method)
{
    return class_is_named(method->class, "java.lang.Object") ||
           class_is_named(method->class, "java.lang.Comparable");
}

const Method *only_implementation(Emitter *emitter, const Class *receiver, const Method *method)
{
    bool has_body = method->body != NULL || method->native != NULL;
    if (has_body && (method->overriders.count == 0 || uses_hooks(method)))
        return method;
    Choices choices = choices_for(emitter, receiver, method);
    if (is_native(receiver) && has_body)
        return choices.count == 0 || (choices.count == 1 && choices.at[0]->method == method)
                   ? method
                   : NULL;
    return choices.count == 1 && choices.at[0]->method->body != NULL ? choices.at[0]->method : NULL;
}

CExpr *c_type_among(Emitter *emitter, CExpr *type, ClassList classes)
{
    CExpr *test = NULL;
    for (size_t i = 0; i < classes.count; i++) {
        CExpr *descriptor = descriptor_of(emitter, classes.at[i]->type);
        test = c_or(emitter->arena, test, c_binary(emitter->arena, type, "==", descriptor));
    }
    return test;
}

static void return_result(Builder *b, const Method *method, CExpr *call)
{
    if (method->result->kind == TYPE_VOID) {
        add_call_for_effect(b, call);
        add_return(b, NULL);
    } else {
        add_return(b, call);
    }
}

/* `arguments` start with an object of the type `self`. */
static void run_choice(Builder *b, Choice choice, const Type *self, CExprs arguments)
{
    const Method *method = choice.method;
    const Class *owner = choice.owner;
    arguments = c_list(b->arena, arguments.at, arguments.count);
    arguments.at[0] = convert_unchecked(b, arguments.at[0], self, owner->type);
    const Expr *got = is_pointer_type(owner->type) ? plain_getter_value(method) : NULL;
    if (method->is_abstract)
        add_return(b, call_back(b, owner, method, arguments));
    else if (got != NULL && type_same(got->field.field->type, method->result))
        add_return(b, c_field(b->emitter, arguments.at[0], owner, got->field.field));
    else
        return_result(b, method, c_invocation(b, method, arguments));
}

static void emit_dispatcher(Emitter *emitter, const void *subject, const char *name)
{
    const Method *method = subject;
    const Type *self = method->class->type;
    Builder *b = function_begin(emitter, SOURCE_METHODS, c_type(emitter, method->result), name);
    b->on_fault = c_return(b->arena, c_zero(emitter, method->result));
    b->item->comment = arena_printf(b->arena, "%s, as the object's own class defines it.",
                                    method_title(emitter, method));
    add_engine_parameter(b);
    CExprs arguments = C_LIST(b->arena, add_parameter(b, c_type(emitter, self), "self"));
    for (size_t i = 0; i < method->parameters.count; i++)
        PUSH(b->arena, arguments, bind_parameter(b, method->parameters.at[i]));

    Choices choices = choices_for(emitter, method->class, method);
    /* The runtime's own objects run the library's method; otherwise the commonest goes last. */
    bool has_body = method->body != NULL || method->native != NULL;
    Choice last = {.method = is_native(method->class) && has_body ? method : NULL,
                   .owner = method->class};
    for (size_t i = 0; i < choices.count && !is_native(method->class); i++) {
        if (choices.at[i]->classes.count >= last.classes.count)
            last = *choices.at[i];
    }
    CExpr *type = add_local(b, "const drl_type *", "type",
                            C_PURE_CALL(b->arena, "drl_type_of", arguments.at[0]));
    for (size_t i = 0; i < choices.count; i++) {
        Choice choice = *choices.at[i];
        if (choice.classes.at == last.classes.at || (choice.method == last.method && has_body))
            continue;
        begin_if(b, c_type_among(emitter, type, choice.classes));
        run_choice(b, choice, self, arguments);
        end_block(b);
    }
    if (last.method != NULL) {
        run_choice(b, last, self, arguments);
    } else {
        const char *message = arena_printf(b->arena, "%s is not implemented by this object",
                                           method_title(emitter, method));
        ADD_CALL(b, "drl_fail", b->engine, c_name(b->arena, "DRL_FAULT"),
                 c_string(b->arena, message));
        add_statement(b, b->on_fault);
    }
    function_end(b);
}

const char *dispatcher_name(Emitter *emitter, const Method *method)
{
    const char *name = map_get_pointer(&emitter->symbols->dispatchers, method);
    if (name == NULL) {
        const char *hint = method_hint(emitter, method);
        name = name_private(emitter->names, method->is_abstract
                                                ? hint
                                                : arena_printf(emitter->arena, "%s_virtual", hint));
        map_put_pointer(emitter->arena, &emitter->symbols->dispatchers, method, name);
        add_job(emitter, (Job){emit_dispatcher, method, name});
    }
    return name;
}

/* Hooks */

static void emit_hook(Emitter *emitter, const void *subject, const char *name)
{
    const Method *method = subject;
    Builder *b = function_begin(emitter, SOURCE_METHODS, c_type(emitter, method->result), name);
    add_engine_parameter(b);
    CExprs arguments = C_LIST(b->arena, add_parameter(b, "const void *", "self"));
    for (size_t i = 0; i < method->parameters.count; i++)
        PUSH(b->arena, arguments, bind_parameter(b, method->parameters.at[i]));
    if (!is_pointer_type(method->class->type))
        arguments.at[0] = convert_unchecked(b, arguments.at[0], emitter->program->object->type,
                                            method->class->type);
    add_return(b, c_invocation(b, method, arguments));
    function_end(b);
}

CExpr *hook_of(Emitter *emitter, const Class *class, const char *name, size_t parameter_count)
{
    Arena *arena = emitter->arena;
    const Method *method = own_object_method(class, name, parameter_count);
    if (method == NULL) {
        if (class->kind != CLASS_ENUM || string_equals(name, "equals"))
            return NULL;
        return c_name(arena, string_equals(name, "toString")   ? "drl_enum_to_string"
                             : string_equals(name, "hashCode") ? "drl_enum_hash"
                                                               : "drl_enum_compare");
    }
    const char *hook = map_get_pointer(&emitter->symbols->hooks, method);
    if (hook == NULL) {
        hook = name_private(emitter->names,
                            arena_printf(arena, "%s_hook", method_hint(emitter, method)));
        map_put_pointer(arena, &emitter->symbols->hooks, method, hook);
        add_job(emitter, (Job){emit_hook, method, hook});
    }
    return c_name(arena, hook);
}
