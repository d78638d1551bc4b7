/* Checks of the values that come from the host, since none is taken on trust. */
#include "emit/code/translation.h"

#include "emit/model/plan_names.h"

static CExpr *complaint(Builder *b, const char *name, const char *expectation, const Type *type)
{
    return c_string(b->arena, arena_printf(b->arena, "%s is not %s %s", name, expectation,
                                           type_text(b->arena, type_erasure(b->arena, type))));
}

static CExpr *c_accepts_instance(Builder *b, CExpr *object, const Type *type, const char *name)
{
    bool is_exact = type->class != NULL && is_exact_class(b->emitter, type->class);
    return C_CALL_OF(b->arena, is_exact ? "drl_accept_exactly" : "drl_accept_instance", b->engine,
                     object, descriptor_of(b->emitter, type), complaint(b, name, "of type", type));
}

CExpr *wrong_object_complaint(Builder *b, const Class *class)
{
    return complaint(b, "the object", "of type", class->type);
}

void accept_host_object(Builder *b, CExpr *object, const Class *class)
{
    add_if(b, c_not(b->arena, c_accepts_instance(b, object, class->type, "the object")),
           b->on_fault);
}

static CExpr *accept_copy(Builder *b, const Type *type, const char *name, CExpr *copying)
{
    const char *hint = arena_printf(b->arena, "%s_copy", snake_case(b->arena, name));
    CExpr *copy = add_local(b, c_type(b->emitter, type), hint, copying);
    add_fault_check(b, (Span){0});
    return copy;
}

static CExpr *accept_object(Builder *b, CExpr *object, const Type *type, const char *name)
{
    Arena *arena = b->arena;
    CExpr *is_refused =
        type_is_object(type)
            ? c_not(arena, C_CALL_OF(arena, "drl_accept_or_null", b->engine, object))
            : c_and(arena, c_binary(arena, object, "!=", c_null(arena)),
                    c_not(arena, c_accepts_instance(b, object, type, name)));
    add_if(b, is_refused, b->on_fault);
    const char *inner = c_type(b->emitter, type);
    return string_equals(inner, c_public_type(b->emitter, type)) ? object
                                                                 : c_cast(arena, inner, object);
}

static CExpr *c_host_string(Builder *b, CExpr *text)
{
    CExpr *words = c_table_words(b->emitter);
    return words != NULL ? C_CALL_OF(b->arena, "drl_word_from_c", b->engine, words, text)
                         : C_CALL_OF(b->arena, "drl_string_from_c", b->engine, text);
}

CExpr *accept_host_value(Builder *b, CExpr *argument, const Type *type, const char *name)
{
    Arena *arena = b->arena;
    if (type_is_primitive(type))
        return argument;
    if (type_is_box(type)) {
        /* Comparisons count on a zero in a box that is not present. */
        begin_if(b, c_not(arena, c_dot(arena, argument, "present")));
        add_assignment(b, c_dot(arena, argument, "value"), c_zero(b->emitter, type_unboxed(type)));
        end_block(b);
        return argument;
    }
    if (type_is_enum(type)) {
        CExpr *is_valid = c_binary(arena, c_cast(arena, "unsigned", argument),
                                   "<=", c_integer(arena, (int64_t)type->class->constants.count));
        add_if(b,
               c_not(arena, C_CALL_OF(arena, "drl_accept_if", b->engine, is_valid,
                                      complaint(b, name, "a constant of", type))),
               b->on_fault);
        return argument;
    }
    if (type_is_string(type))
        return accept_copy(b, type, name, c_host_string(b, argument));
    if (type->class != NULL && type->class->is_callbacks)
        return accept_copy(b, type, name,
                           C_CALL_OF(arena, "drl_copy_callbacks", b->engine,
                                     descriptor_of(b->emitter, type), argument));
    return accept_object(b, argument, type, name);
}

CExpr *accept_host_result(Builder *b, CExpr *call, const Method *method, Span span)
{
    if (type_is_string(method->result)) {
        CExpr *copy = add_local(b, "const char *", snake_case(b->arena, method->name),
                                C_CALL_OF(b->arena, "drl_string_from_c", b->engine, call));
        add_fault_check(b, span);
        return copy;
    }
    CExpr *result = add_local(b, c_public_type(b->emitter, method->result), "result", call);
    CStmt *on_fault = b->on_fault;
    CStmt *placing = c_statement(b->arena, C_BLOCK);
    begin_capture(b);
    add_raised_fault(b, span);
    placing->body = end_capture(b);
    b->on_fault = placing;
    result = accept_host_value(b, result, method->result,
                               arena_printf(b->arena, "%s's result", method->name));
    b->on_fault = on_fault;
    return result;
}
