/* Classes inside code, and how they and lambdas keep the variables around them. Their methods are
 * checked at once, since what they capture decides what their constructors take. */
#include "check/java/code.h"

#include "core/walk.h"

Variables outer_variables(Arena *arena, const Method *method)
{
    Variables used = free_variables_of_stmt(arena, method->body), outer = {0};
    for (size_t i = 0; i < used.count; i++) {
        bool is_own = used.at[i] == method->self;
        for (size_t j = 0; j < method->parameters.count; j++)
            is_own |= used.at[i] == method->parameters.at[j];
        if (!is_own)
            PUSH(arena, outer, used.at[i]);
    }
    return outer;
}

void add_captured_arguments(Scope *scope, Span span, const Class *class, Exprs *arguments)
{
    Variables captured = class->info->captured;
    for (size_t i = 0; i < captured.count; i++)
        PUSH(scope->arena, *arguments, expr_variable(scope->arena, span, captured.at[i]));
}

/* One method's uses of captured variables, being turned into reads of fields. */
typedef struct Capture {
    Scope *scope;
    Class *class;
    Rewriter rewriter;
} Capture;

static Expr *refuse_assignment(void *context, Expr *expr)
{
    Capture *capture = context;
    const Expr *place = expr->kind == EXPR_ASSIGN ? expr->binary.left : NULL;
    if (!place || place->kind != EXPR_VARIABLE ||
        !map_get_pointer(&capture->rewriter.substitutions, place->variable))
        return NULL;
    return fail_at(capture->scope, place->span,
                   "'%s' is declared outside this lambda or class, which cannot assign it",
                   place->variable->name);
}

/* The class's own calls of its constructors were checked before its captures were known. */
static Expr *pass_captures_on(void *context, Expr *copy)
{
    Capture *capture = context;
    bool is_call = copy->kind == EXPR_NEW || copy->kind == EXPR_CALL;
    if (!is_call || copy->call.method->kind != METHOD_CONSTRUCTOR ||
        copy->call.method->class != capture->class)
        return copy;
    Variables captured = capture->class->info->captured;
    for (size_t i = 0; i < captured.count; i++)
        PUSH(capture->scope->arena, copy->call.arguments,
             map_get_pointer(&capture->rewriter.substitutions, captured.at[i]));
    return copy;
}

static void use_fields(Scope *scope, Method *method, Fields fields)
{
    Arena *arena = scope->arena;
    Capture capture = {scope,
                       method->class,
                       {.arena = arena, .before = refuse_assignment, .after = pass_captures_on}};
    capture.rewriter.context = &capture;
    Stmts body = {0};
    for (size_t i = 0; i < fields.count; i++) {
        Expr *field = expr_field(arena, method->span,
                                 expr_variable(arena, method->span, method->self), fields.at[i]);
        map_put_pointer(arena, &capture.rewriter.substitutions, method->class->info->captured.at[i],
                        field);
        if (method->kind == METHOD_CONSTRUCTOR) {
            PUSH(arena, body, store_new_parameter(arena, method, fields.at[i]));
            method->info->hidden_count++;
        }
    }
    method->body = rewrite_stmt(&capture.rewriter, method->body);
    for (size_t i = 0; i < method->body->block.count; i++)
        PUSH(arena, body, method->body->block.at[i]);
    method->body->block = body;
}

void capture_variables(Scope *scope, Class *class)
{
    Arena *arena = scope->arena;
    Fields fields = {0};
    Map seen = {0};
    for (size_t i = 0; i < class->methods.count; i++) {
        Variables outer = outer_variables(arena, class->methods.at[i]);
        for (size_t j = 0; j < outer.count; j++) {
            Variable *variable = outer.at[j];
            if (map_get_pointer(&seen, variable))
                continue;
            map_put_pointer(arena, &seen, variable, variable);
            PUSH(arena, class->info->captured, variable);
            const char *name = string_equals(variable->name, "this") ? "outer" : variable->name;
            PUSH(arena, fields, add_hidden_field(scope->checker, class, name, variable->type));
        }
    }
    for (size_t i = 0; fields.count && i < class->methods.count; i++)
        if (class->methods.at[i]->body && class->methods.at[i]->self)
            use_fields(scope, class->methods.at[i], fields);
}

static void check_whole_class(Scope *scope, Class *class)
{
    Checker *checker = scope->checker;
    for (size_t i = 0; i < class->methods.count; i++) {
        Method *method = class->methods.at[i];
        check_method(checker, method);
        raise_problems(checker, method->info->problems);
        method->info->problems.count = 0;
    }
    capture_variables(scope, class);
}

/* It takes what the parent's constructor takes, and hands that on. */
static Method *add_anonymous_constructor(Scope *scope, Class *class, Method *inherited)
{
    Arena *arena = scope->arena;
    Span span = class->span;
    Method *constructor = new_method(scope->checker, class, METHOD_CONSTRUCTOR, span, class->name,
                                     (Variables){0}, type_of_kind(TYPE_VOID));
    constructor->info->scope = class->info->scope;
    Exprs arguments = {0};
    for (size_t i = 0; i < inherited->parameters.count; i++) {
        const Variable *parameter = inherited->parameters.at[i];
        Variable *own =
            new_variable(arena, span, parameter->name, type_erasure(arena, parameter->type));
        PUSH(arena, constructor->parameters, own);
        PUSH(arena, arguments, expr_variable(arena, span, own));
    }
    Stmts body = {0};
    add_constructor_call(scope, constructor, (Overload){inherited, arguments, NULL}, span, &body);
    add_instance_initializers(scope_for_method(constructor), class, &body);
    constructor->body = stmt_block(arena, span, body);
    return constructor;
}

Expr *check_anonymous_class(Scope *scope, const AstClass *syntax, const Type *supertype, Call *call)
{
    Checker *checker = scope->checker;
    Class *super = supertype->class;
    if (call->is_diamond) {
        Bindings bindings = unknown_bindings(checker, super->info->parameters);
        infer_from_expected(checker, bindings, super->info->self_type, call->expected);
        supertype = substitute(checker, super->info->self_type, bindings);
        call->is_diamond = false;
    }
    Class *class = new_hidden_class(scope, syntax, call->name.span,
                                    arena_printf(scope->arena, "Anonymous%s", super->name));
    class->info->is_local = true;
    class_add_supertype(checker, class, supertype, call->name.span);
    if (!class->info->supertypes.count)
        return abandon_call(scope, call);
    class_complete(checker, class);
    call->receiver = supertype;
    Overload inherited = resolve_constructor(scope, class->parent, call, NULL);
    if (!inherited.method)
        return expr_error(scope->arena, call->span);
    Method *constructor = add_anonymous_constructor(scope, class, inherited.method);
    check_whole_class(scope, class);
    add_captured_arguments(scope, call->span, class, &inherited.arguments);
    return expr_new(scope->arena, call->span, constructor, inherited.arguments);
}

void check_local_class(Scope *scope, const AstClass *syntax)
{
    Class *class = new_hidden_class(scope, syntax, syntax->name.span, syntax->name.text);
    class->info->is_local = true;
    PUSH(scope->arena, scope->local_classes, class);
    class_complete(scope->checker, class);
    if (class->kind == CLASS_PLAIN)
        check_whole_class(scope, class);
}
