/* The C functions of methods, constructors, DRL functions and consequences. */
#include "emit/code/translation.h"

#include "core/walk.h"

#include <string.h>

const char *method_title(Emitter *emitter, const Method *method)
{
    Text title = {.arena = arena_scratch(emitter->arena)};
    if (method->kind == METHOD_CONSTRUCTOR)
        text_printf(&title, "new %s(", method->class->name);
    else if (method->class != NULL)
        text_printf(&title, "%s.%s(", method->class->name, method->name);
    else
        text_printf(&title, "%s(", method->name);
    for (size_t i = 0; i < method->parameters.count; i++)
        text_printf(&title, "%s%s", i > 0 ? ", " : "",
                    type_text(title.arena, method->parameters.at[i]->type));
    text_add_char(&title, ')');
    return text_string(&title);
}

static const char *member_hint(Emitter *emitter, const Class *class, const char *member)
{
    if (class == NULL) /* so that no local of any rule wants the same name */
        return arena_printf(emitter->arena, "%s_function", member);
    member = c_spelling(emitter->arena, member);
    return arena_printf(emitter->arena, "%s_%s", nested_name(emitter, class),
                        member[0] == '_' ? member + 1 : member);
}

/* An overload is told by its parameters, if they are few; otherwise it gets a number. */
static const char *overload_hint(Emitter *emitter, const Method *method, const char *member)
{
    enum {
        MOST_NAMED_PARAMETERS = 3
    };
    bool is_suffixed = method->class != NULL && method->class->origin != ORIGIN_DECLARED &&
                       method->parameters.count <= MOST_NAMED_PARAMETERS && is_overloaded(method);
    const char *suffix = is_suffixed ? parameter_suffix(emitter, method) : "";
    return member_hint(emitter, method->class,
                       arena_printf(emitter->arena, "%s%s", member, suffix));
}

const char *method_hint(Emitter *emitter, const Method *method)
{
    return overload_hint(emitter, method,
                         method->kind == METHOD_CONSTRUCTOR ? "init" : method->name);
}

/* A method that the compiler made has the span of some name, which is not worth quoting. A lambda
 * is quoted above its body, and not above its constructor too. */
static bool is_worth_quoting(Emitter *emitter, const Method *method)
{
    if (!is_user_span(emitter, method->span) ||
        (method->kind == METHOD_CONSTRUCTOR && method->class->origin == ORIGIN_GENERATED &&
         method->span.start == method->class->span.start))
        return false;
    const char *text = span_text(arena_scratch(emitter->arena), method->span);
    return string_ends_with(text, "}") || strstr(text, "->") != NULL;
}

typedef struct InnerClasses {
    Arena *arena;
    Spans spans;
} InnerClasses;

static bool note_inner_class(void *context, Expr *expr)
{
    InnerClasses *inner = context;
    if (expr->kind != EXPR_NEW || expr->call.method->class->origin != ORIGIN_GENERATED)
        return true;
    const Methods *methods = &expr->call.method->class->methods;
    for (size_t i = 0; i < methods->count; i++)
        PUSH(inner->arena, inner->spans, methods->at[i]->span);
    return true;
}

/* What a lambda or anonymous class holds of others is quoted above their own functions, and in full
 * above the outermost. */
static const char *quote_method(Emitter *emitter, const Method *method)
{
    const char *title = method_title(emitter, method);
    if (!is_worth_quoting(emitter, method))
        return quote_source(emitter, method->span, title, (Span){0});
    InnerClasses inner = {.arena = arena_scratch(emitter->arena)};
    if (method->class != NULL && method->class->origin == ORIGIN_GENERATED)
        visit_stmt(&(Visitor){.expr = note_inner_class, .context = &inner}, method->body);
    return quote_abridged(emitter, method->span, title, inner.spans);
}

static Builder *begin_method(Emitter *emitter, Section section, const Method *method,
                             const char *name)
{
    Builder *b = function_begin(emitter, section, c_type(emitter, method->result), name);
    b->on_fault = c_return(b->arena, c_zero(emitter, method->result));
    b->item->comment = quote_method(emitter, method);
    add_engine_parameter(b);
    if (method->self != NULL)
        bind_parameter(b, method->self);
    for (size_t i = 0; i < method->parameters.count; i++)
        bind_parameter(b, method->parameters.at[i]);
    return b;
}

static void emit_method(Emitter *emitter, const void *subject, const char *name)
{
    const Method *method = subject;
    Builder *b = begin_method(emitter, SOURCE_METHODS, method, name);
    translate_body(b, method, c_zero(emitter, method->result));
    function_end(b);
}

static const char *name_on_demand(Emitter *emitter, Map *names, const char *hint, Job job)
{
    job.name = name_private(emitter->names, hint);
    map_put_pointer(emitter->arena, names, job.subject, job.name);
    map_put(emitter->arena, &emitter->symbols->named_methods, job.name, job.subject);
    add_job(emitter, job);
    return job.name;
}

const Method *method_named(const Emitter *emitter, const char *name)
{
    return map_get(&emitter->symbols->named_methods, name);
}

const char *method_name(Emitter *emitter, const Method *method)
{
    Map *names = &emitter->symbols->methods;
    const char *name = map_get_pointer(names, method);
    return name != NULL ? name
                        : name_on_demand(emitter, names, method_hint(emitter, method),
                                         (Job){.emit = emit_method, .subject = method});
}

const char *quote_consequence(Emitter *emitter, const Method *consequence)
{
    Span text = consequence->body->span;
    return quote_source(emitter, text, consequence->title ? consequence->title : "then", text);
}

const char *consequence_name(Emitter *emitter, const Method *consequence, const char *hint)
{
    const char *name = map_get_pointer(&emitter->symbols->methods, consequence);
    if (name != NULL)
        return name;
    name = name_private(emitter->names, hint);
    map_put_pointer(emitter->arena, &emitter->symbols->methods, consequence, name);
    Builder *b = begin_method(emitter, SOURCE_RULES, consequence, name);
    b->item->comment = quote_consequence(emitter, consequence);
    translate_body(b, consequence, NULL);
    function_end(b);
    return name;
}

void translate_in_place(Builder *b, const Method *method, Exprs arguments)
{
    CExprs values = translate_all(b, arguments);
    for (size_t i = 0; i < method->parameters.count; i++) {
        const Variable *parameter = method->parameters.at[i];
        if (arguments.at[i]->kind == EXPR_VARIABLE && !parameter->is_assigned &&
            type_same(parameter->type, arguments.at[i]->type))
            bind_variable(b, parameter, values.at[i]);
        else
            bind_local(b, parameter, values.at[i]);
    }
    translate_body(b, method, NULL);
}

/* Constructors */

static bool note_delegation(void *context, Expr *expr)
{
    Emitter *emitter = context;
    if (expr->kind == EXPR_CALL && expr->call.method->kind == METHOD_CONSTRUCTOR)
        map_put_pointer(emitter->arena, &emitter->symbols->delegated_to, expr->call.method, expr);
    return true;
}

void survey_constructors(Emitter *emitter)
{
    const Classes *classes = &emitter->program->classes;
    for (size_t i = 0; i < classes->count; i++) {
        const Methods *methods = &classes->at[i]->methods;
        for (size_t j = 0; j < methods->count; j++) {
            if (methods->at[j]->kind == METHOD_CONSTRUCTOR)
                visit_stmt(&(Visitor){.expr = note_delegation, .context = emitter},
                           methods->at[j]->body);
        }
    }
}

/* The body is in this function too, unless super(...) or this(...) needs it on its own. */
static void emit_creator(Emitter *emitter, const void *subject, const char *name)
{
    const Method *constructor = subject;
    const Type *type = constructor->class->type;
    bool is_separate = constructor->native != NULL;
    is_separate |= map_get_pointer(&emitter->symbols->delegated_to, constructor) != NULL;
    Builder *b = function_begin(emitter, SOURCE_METHODS, c_type(emitter, type), name);
    b->item->comment = is_separate ? quote_source(emitter, constructor->span,
                                                  method_title(emitter, constructor), (Span){0})
                                   : quote_method(emitter, constructor);
    add_engine_parameter(b);
    CExprs arguments = C_LIST(b->arena, NULL);
    for (size_t i = 0; i < constructor->parameters.count; i++)
        PUSH(b->arena, arguments, bind_parameter(b, constructor->parameters.at[i]));
    CExpr *self =
        add_local(b, c_type(emitter, type), "self",
                  C_CALL_OF(b->arena, "drl_new_object", b->engine, descriptor_of(emitter, type)));
    add_if(b, c_binary(b->arena, self, "==", c_null(b->arena)), b->on_fault);
    if (is_separate) {
        arguments.at[0] = self;
        add_call_for_effect(b, c_invocation(b, constructor, arguments));
        add_return(b, self);
    } else {
        bind_variable(b, constructor->self, self);
        note_new_object(b, constructor);
        translate_body(b, constructor, self);
    }
    function_end(b);
}

const char *creator_name(Emitter *emitter, const Method *constructor)
{
    Map *names = &emitter->symbols->creators;
    const char *name = map_get_pointer(names, constructor);
    return name != NULL
               ? name
               : name_on_demand(
                     emitter, names,
                     overload_hint(emitter, constructor,
                                   constructor->parameters.count > 0 ? "new" : "new_default"),
                     (Job){.emit = emit_creator, .subject = constructor});
}
