/* Calls of methods, of the runtime and of the host, and the making of objects. */
#include "emit/code/translation.h"

#include <string.h>

CExprs with_engine(Builder *b, CExprs arguments)
{
    CExprs all = C_LIST(b->arena, b->engine);
    for (size_t i = 0; i < arguments.count; i++)
        PUSH(b->arena, all, arguments.at[i]);
    return all;
}

/* The runtime's functions */

/* These serve super.equals() and the like; the usual ones would go round through the hook. */
static CExpr *inherited_object_method(Builder *b, const Method *method, const Class *caller,
                                      CExprs arguments)
{
    Arena *arena = b->arena;
    if (string_equals(method->native, "drl_equals"))
        return c_binary(arena, c_cast(arena, "const void *", arguments.at[0]),
                        "==", arguments.at[1]);
    const char *function = NULL;
    if (string_equals(method->native, "drl_hash"))
        function = "drl_identity_hash";
    else if (!string_equals(method->native, "drl_to_string"))
        return NULL;
    else if (caller->kind == CLASS_ENUM)
        function = "drl_enum_to_string";
    else
        function = class_has_ancestor(caller, "java.lang.Throwable") ? "drl_throwable_to_string"
                                                                     : "drl_identity_string";
    return c_call(arena, function, with_engine(b, arguments));
}

static CExpr *native_call(Builder *b, const Method *method, CExprs arguments)
{
    Arena *arena = b->arena;
    const char *function = method->native;
    if (function[0] == '(')
        return c_cast(arena, arena_strndup(arena, function + 1, strlen(function) - 2),
                      arguments.at[0]);
    if (!string_starts_with(function, "drl_"))
        unit_include(b->emitter->unit, SOURCE_METHODS, "<math.h>");
    CExpr *call =
        c_call(arena, function, method->effects != 0 ? with_engine(b, arguments) : arguments);
    call->is_pure = (method->effects & ~(unsigned)EFFECT_READS_STATE) == 0;
    return type_is_enum(method->result) ? c_cast(arena, c_type(b->emitter, method->result), call)
                                        : call;
}

/* The constructor of an exception fills in an object; the runtime's others make theirs. */
static bool makes_its_object(const Method *constructor)
{
    return constructor->native != NULL &&
           !class_has_ancestor(constructor->class, "java.lang.Throwable");
}

CExpr *c_invocation(Builder *b, const Method *method, CExprs arguments)
{
    if (method->kind == METHOD_CONSTRUCTOR && method->native != NULL) {
        arguments = c_list(b->arena, arguments.at, arguments.count);
        arguments.at[0] = c_cast(b->arena, "void *", arguments.at[0]);
    }
    if (method->native != NULL)
        return native_call(b, method, arguments);
    if (method->kind == METHOD_EXTERN && method->result->kind == TYPE_VOID)
        return c_call(b->arena, postponer_name(b->emitter, NULL, method),
                      with_engine(b, arguments));
    if (method->kind == METHOD_EXTERN)
        return c_call(b->arena, extern_name(b->emitter, method), with_engine(b, arguments));
    bool is_empty = method->body == NULL ||
                    (method->body->kind == STMT_BLOCK && method->body->block.count == 0);
    if (is_empty && method->result->kind == TYPE_VOID)
        return NULL;
    return c_call(b->arena, method_name(b->emitter, method), with_engine(b, arguments));
}

void add_call_for_effect(Builder *b, CExpr *call)
{
    while (call != NULL && call->kind == C_CAST)
        call = call->left;
    if (call != NULL && call->kind == C_CALL && !call->is_pure)
        add_expression(b, call);
}

CExpr *call_method(Builder *b, const Method *method, CExprs arguments, Span span)
{
    CExpr *call = c_invocation(b, method, arguments);
    CExpr *result = NULL;
    if (method->result->kind == TYPE_VOID)
        add_call_for_effect(b, call);
    else
        result = add_local(b, c_type(b->emitter, method->result), "result", call);
    if (may_raise(method->effects))
        add_fault_check(b, span);
    return result;
}

/* Calls in the source */

static void note_printed_operands(Builder *b, const Expr *call)
{
    const Expr *target = call->call.target;
    if ((call->call.method->effects & EFFECT_CALLS_TO_STRING) == 0)
        return;
    if (target != NULL && !type_is_class(target->type, "java.lang.StringBuilder"))
        note_printed(b->emitter, printed_type(target));
    for (size_t i = 0; i < call->call.arguments.count; i++) {
        const Type *type = printed_type(call->call.arguments.at[i]);
        note_printed(b->emitter, type->kind == TYPE_ARRAY ? NULL : type);
    }
}

/* color.ordinal() and color.hashCode() need no object. */
static CExpr *enum_number(Builder *b, const Expr *call)
{
    const char *function = call->call.method->native;
    const Expr *target = call->call.target;
    bool is_hash = function != NULL && string_equals(function, "drl_enum_hash_code");
    if (function == NULL || !(is_hash || string_equals(function, "drl_enum_ordinal")) ||
        target->kind != EXPR_CONVERT || !type_is_enum(target->operand->type))
        return NULL;
    CExpr *value = translate(b, target->operand);
    if (expr_may_be_null(target))
        value = non_null(b, target->operand, value);
    if (is_hash)
        return c_cast(b->arena, "int32_t", value);
    if (value->is_known)
        return c_integer(b->arena, value->known - 1);
    return c_binary(b->arena, c_cast(b->arena, "int32_t", value), "-", c_integer(b->arena, 1));
}

/* The target comes first, and is checked after the arguments are evaluated, as in Java. */
static CExprs translate_operands(Builder *b, const Expr *call, const Expr *target)
{
    Exprs operands = {0};
    if (target != NULL)
        PUSH(b->arena, operands, (Expr *)target);
    for (size_t i = 0; i < call->call.arguments.count; i++)
        PUSH(b->arena, operands, call->call.arguments.at[i]);
    CExprs values = translate_all(b, operands);
    if (target != NULL && expr_may_be_null(call->call.target))
        values.at[0] = non_null(b, target, values.at[0]);
    return values;
}

static CExpr *c_call_of_member(Builder *b, const Expr *call)
{
    const Method *method = call->call.method;
    const Expr *target = without_upcasts(call->call.target);
    CExprs values = translate_operands(b, call, target);
    const Class *receiver = target->type->class != NULL ? target->type->class : method->class;
    const Method *body =
        call->is_virtual ? only_implementation(b->emitter, receiver, method) : method;
    const Class *owner = (body != NULL ? body : method)->class;
    if (type_is_box(target->type) && body != NULL && body->native != NULL)
        values.at[0] = c_box_value(b->arena, values.at[0]);
    else
        values.at[0] = convert_unchecked(b, values.at[0], target->type, owner->type);
    if (body == NULL)
        return c_call(b->arena, dispatcher_name(b->emitter, method), with_engine(b, values));
    if (!call->is_virtual && body->native != NULL) {
        const Class *caller = printed_type(target)->class;
        CExpr *inherited = inherited_object_method(b, body, caller, values);
        if (inherited != NULL)
            return inherited;
    }
    return c_invocation(b, body, values);
}

CExpr *translate_call(Builder *b, const Expr *call, bool wants_value)
{
    const Method *method = call->call.method;
    CExpr *value = enum_number(b, call);
    if (value != NULL || translate_print(b, call))
        return value;
    if (method->native != NULL)
        note_printed_operands(b, call);
    value = call->call.target != NULL ? c_call_of_member(b, call)
                                      : c_invocation(b, method, translate_operands(b, call, NULL));
    if (method->native != NULL && string_equals(method->native, "drl_delete_fact") &&
        is_bound_fact(b->emitter, without_upcasts(call->call.arguments.at[0])))
        value->left = c_name(b->arena, "drl_delete_if_fact");
    if (changes_facts(method))
        note_line(b, call->span);
    unsigned effects = callee_effects(call);
    if (!wants_value || call->type->kind == TYPE_VOID) {
        add_call_for_effect(b, value);
        value = NULL;
    } else if (method->kind == METHOD_EXTERN) {
        return accept_host_result(b, value, method, call->span);
    } else if ((effects & ~(unsigned)EFFECT_READS_STATE) == 0) {
        value->is_pure = true;
    } else {
        value = hold(b, call, value);
    }
    if (may_raise(effects))
        add_fault_check(b, call->span);
    return value;
}

/* Making objects */

static CExpr *c_creation(Builder *b, const Method *constructor, CExprs arguments)
{
    if (makes_its_object(constructor))
        return native_call(b, constructor, arguments);
    return c_call(b->arena, creator_name(b->emitter, constructor), with_engine(b, arguments));
}

CExpr *translate_new(Builder *b, const Expr *creation)
{
    const Method *constructor = creation->call.method;
    if (constructor->native != NULL)
        note_printed_operands(b, creation);
    CExpr *call = c_creation(b, constructor, translate_operands(b, creation, NULL));
    return hold_checked(b, creation, call);
}

static CExpr *hold_new_object(Builder *b, const Class *class, CExpr *call, Span span)
{
    const char *hint = snake_case(b->arena, class->name);
    if (string_equals(hint, class_name(b->emitter, class)))
        hint = strrchr(hint, '_') != NULL ? strrchr(hint, '_') + 1 : hint; /* not its type's name */
    CExpr *object = add_local(b, c_type(b->emitter, class->type), hint, call);
    add_fault_check(b, span);
    return object;
}

CExpr *construct_object(Builder *b, const Method *constructor, CExprs arguments, Span span)
{
    return hold_new_object(b, constructor->class, c_creation(b, constructor, arguments), span);
}

CExpr *build_object(Builder *b, const Class *class, CExprs values, Span span)
{
    CExpr *call =
        C_CALL_OF(b->arena, "drl_new_object", b->engine, descriptor_of(b->emitter, class->type));
    CExpr *object = hold_new_object(b, class, call, span);
    FieldList fields = instance_fields(b->emitter, class);
    for (size_t i = 0; i < values.count; i++)
        add_first_store(b, c_field(b->emitter, object, class, fields.at[i]), fields.at[i]->type,
                        values.at[i]);
    return object;
}
