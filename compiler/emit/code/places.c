/* Fields, arrays and their elements: reading, storing, making, and telling the engine of it. */
#include "emit/code/translation.h"

#include "core/build.h"
#include "emit/model/plan_names.h"

/* An inherited field is reached through `base`, not through a cast. */
static const Expr *holder_of(const Expr *access)
{
    const Expr *target = access->field.target;
    const Expr *object = without_upcasts(target);
    return object->type->class != NULL ? object : target;
}

static CExpr *checked_field(Builder *b, const Expr *access, CExpr *object)
{
    const Expr *holder = holder_of(access);
    if (expr_may_be_null(access->field.target))
        object = non_null(b, holder, object);
    return c_field(b->emitter, object, holder->type->class, access->field.field);
}

CExpr *translate_field(Builder *b, const Expr *access)
{
    const Field *field = access->field.field;
    if (field->constant != NULL) {
        translate_for_effect(b, access->field.target);
        return translate(b, field->constant);
    }
    if (access->field.target == NULL)
        return c_static_field(b->emitter, field);
    CExpr *value = checked_field(b, access, translate(b, holder_of(access)));
    const char *type = c_type(b->emitter, field->type);
    return string_equals(type, member_type(b->emitter, field)) ? value
                                                               : c_cast(b->arena, type, value);
}

/* The object whose field or element a place is. */
static CExpr *owner_of(const CExpr *place)
{
    if (place->kind == C_INDEX)
        return place->left->items.at[1];
    while (place->kind == C_DOT)
        place = place->left;
    return place->left;
}

void add_store(Builder *b, CExpr *place, const Type *type, CExpr *value)
{
    Arena *arena = b->arena;
    CExpr *owner = owner_of(place), *address = c_address(arena, place);
    if (is_pointer_type(type))
        ADD_CALL(b, "drl_store_reference", b->engine, owner, address, value);
    else if (type_is_primitive(type))
        ADD_CALL(b, arena_printf(arena, "drl_store_%s", type_kind_name(type->kind)), b->engine,
                 owner, address, value);
    else
        ADD_CALL(b, "DRL_STORE_VALUE", b->engine, c_name(arena, c_type(b->emitter, type)), owner,
                 address, value);
}

void add_first_store(Builder *b, CExpr *place, const Type *type, CExpr *value)
{
    Arena *arena = b->arena;
    CExpr *address = c_address(arena, place);
    if (is_pointer_type(type))
        ADD_CALL(b, "drl_init_reference", address, value);
    else if (type_is_primitive(type))
        ADD_CALL(b, arena_printf(arena, "drl_init_%s", type_kind_name(type->kind)), address, value);
    else
        ADD_CALL(b, "DRL_INIT_VALUE", c_name(arena, c_type(b->emitter, type)), address, value);
}

/* Arrays */

static const char *stored_type(Builder *b, const Type *element)
{
    return type_is_primitive(element) ? c_type(b->emitter, element) : "const void *";
}

static CExpr *element_place(Builder *b, CExpr *array, const Type *element, CExpr *index)
{
    CExpr *type = c_name(b->arena, stored_type(b, element));
    return c_index(b->arena, C_PURE_CALL(b->arena, "DRL_ELEMENTS", type, array), index);
}

CExpr *c_element(Builder *b, CExpr *array, const Type *element, CExpr *index)
{
    CExpr *stored = element_place(b, array, element, index);
    if (type_is_primitive(element))
        return stored;
    return convert_unchecked(b, stored, b->emitter->program->object->type, element);
}

/* `operands` are the array and the index, which become reusable. */
static void check_index(Builder *b, const Expr *access, CExprs operands)
{
    const Expr *array = access->binary.left;
    operands.at[0] = reusable(b, array->type, operands.at[0], hint_for(b, array));
    /* A compiler would warn of a negative constant, though the check keeps it from being used. */
    operands.at[1] = operands.at[1]->is_known && operands.at[1]->known < 0
                         ? add_local(b, "int32_t", "index", operands.at[1])
                         : reusable(b, type_of_kind(TYPE_INT), operands.at[1], "index");
    add_check(b, "drl_fault_if_outside", C_LIST(b->arena, operands.at[0], operands.at[1]),
              access->span);
}

CExpr *translate_element(Builder *b, const Expr *access)
{
    CExprs operands = translate_all(b, EXPRS(b->arena, access->binary.left, access->binary.right));
    check_index(b, access, operands);
    return c_element(b, operands.at[0], access->type, operands.at[1]);
}

static CExpr *stored_form(Builder *b, CExpr *value, const Type *element, Span span)
{
    if (type_is_primitive(element))
        return value;
    return convert_value(b, value, element, b->emitter->program->object->type, span);
}

CExpr *translate_new_array(Builder *b, const Expr *expr)
{
    Arena *arena = b->arena;
    CExprs lengths = translate_all(b, expr->operands);
    CExpr *type = descriptor_of(b->emitter, expr->type);
    if (lengths.count == 1)
        return hold_checked(b, expr,
                            C_CALL_OF(arena, "drl_new_array", b->engine, type, lengths.at[0]));
    return hold_checked(b, expr,
                        C_CALL_OF(arena, "drl_new_arrays", b->engine, type,
                                  c_integer(arena, (int64_t)lengths.count),
                                  c_compound(arena, "const int32_t[]", lengths)));
}

CExpr *translate_array(Builder *b, const Expr *expr)
{
    Arena *arena = b->arena;
    const Type *element = expr->type->element;
    CExprs values = translate_all(b, expr->operands);
    for (size_t i = 0; i < values.count; i++)
        values.at[i] = stored_form(b, values.at[i], element, expr->span);
    CExpr *type = descriptor_of(b->emitter, expr->type);
    CExpr *length = c_integer(arena, (int64_t)values.count);
    if (values.count == 0)
        return hold_checked(b, expr, C_CALL_OF(arena, "drl_new_array", b->engine, type, length));
    CExpr *elements =
        c_compound(arena, arena_printf(arena, "%s[]", stored_type(b, element)), values);
    return hold_checked(b, expr,
                        C_CALL_OF(arena, "drl_array_of", b->engine, type, length, elements));
}

/* Assignments. The value that one gives must not be read again from what it has changed. */

static CExpr *result_of(Builder *b, const Expr *assignment, CExpr *value, bool wants_value)
{
    if (!wants_value || value->kind == C_ATOM || value->kind == C_LITERAL)
        return value;
    return hold(b, assignment, value);
}

static CExpr *assign_element(Builder *b, const Expr *assignment, bool wants_value)
{
    const Expr *access = assignment->binary.left;
    CExprs operands = translate_all(
        b, EXPRS(b->arena, access->binary.left, access->binary.right, assignment->binary.right));
    CExpr *value = result_of(b, assignment, operands.at[2], wants_value);
    if (type_is_primitive(access->type)) {
        check_index(b, access, operands);
        add_store(b, element_place(b, operands.at[0], access->type, operands.at[1]), access->type,
                  value);
    } else {
        ADD_CALL(b, "drl_array_store", b->engine, operands.at[0], operands.at[1],
                 stored_form(b, value, access->type, assignment->span));
        add_fault_check(b, access->span);
    }
    return value;
}

/* `filled` has the fields of the statements before. */
static bool only_fills(Builder *b, const Stmt *statement, const Variable *self, Map *filled)
{
    if (statement->kind == STMT_BLOCK) {
        for (size_t i = 0; i < statement->block.count; i++) {
            if (!only_fills(b, statement->block.at[i], self, filled))
                return false;
        }
        return true;
    }
    if (statement->kind != STMT_EXPRESSION || statement->value->kind != EXPR_ASSIGN)
        return false;
    const Expr *place = statement->value->binary.left;
    const Expr *value = without_upcasts(statement->value->binary.right);
    if (place->kind != EXPR_FIELD || place->field.target == NULL)
        return false;
    const Expr *owner = without_upcasts(place->field.target);
    const Field *field = place->field.field;
    if (is_pointer_type(field->type) && map_get_pointer(filled, field) != NULL)
        return false;
    map_put_pointer(b->arena, filled, field, field);
    return owner->kind == EXPR_VARIABLE && owner->variable == self &&
           (value->kind == EXPR_VARIABLE || expr_is_literal(value));
}

void note_new_object(Builder *b, const Method *constructor)
{
    translation_of(b)->only_fills_object =
        only_fills(b, constructor->body, constructor->self, &(Map){0});
}

static CExpr *assign_field(Builder *b, const Expr *assignment, bool wants_value)
{
    const Expr *access = assignment->binary.left;
    const Field *field = access->field.field;
    CExpr *object = NULL;
    if (access->field.target != NULL)
        object = kept_across(b, holder_of(access), translate(b, holder_of(access)),
                             assignment->binary.right);
    CExpr *value = result_of(b, assignment, translate(b, assignment->binary.right), wants_value);
    if (object != NULL && c_has_effects(object)) /* a store names it twice */
        object = reusable(b, holder_of(access)->type, object, hint_for(b, holder_of(access)));
    if (field->constant == NULL)
        (translation_of(b)->only_fills_object ? add_first_store : add_store)(
            b,
            object != NULL ? checked_field(b, access, object) : c_static_field(b->emitter, field),
            field->type, value);
    return value;
}

CExpr *translate_assignment(Builder *b, const Expr *assignment, bool wants_value)
{
    const Expr *place = assignment->binary.left;
    if (place->kind == EXPR_ELEMENT)
        return assign_element(b, assignment, wants_value);
    if (place->kind == EXPR_FIELD)
        return assign_field(b, assignment, wants_value);
    CExpr *variable = translate(b, place);
    add_assignment(b, variable, translate(b, assignment->binary.right));
    return variable;
}

void translate_announcement(Builder *b, const Expr *expr)
{
    Arena *arena = b->arena;
    const Expr *fact = without_upcasts(expr->announce.fact);
    const PropertySet *changed = &expr->announce.changed;
    CExpr *object = convert_value(b, translate(b, fact), fact->type,
                                  b->emitter->program->object->type, expr->span);
    object = reusable(b, b->emitter->program->object->type, object, hint_for(b, fact));
    const char *function =
        is_bound_fact(b->emitter, fact) ? announcer_of(b->emitter, fact->type) : "drl_changed";
    note_line(b, expr->span);
    if (changed->is_all || changed->names.count == 0)
        ADD_CALL(b, function, b->engine, object,
                 c_name(arena, changed->is_all ? "DRL_EVERY_PROPERTY" : "DRL_UNWATCHED_PROPERTY"));
    for (size_t i = 0; i < changed->names.count && !changed->is_all; i++) {
        CExpr *property = c_name(arena, property_name(b->emitter, changed->names.at[i]));
        if (i > 0) /* one that no pattern watches says nothing beside another */
            begin_if(b, C_PURE_CALL(arena, "DRL_IS_WATCHED", property));
        ADD_CALL(b, function, b->engine, object, property);
        if (i > 0)
            end_block(b);
    }
    add_fault_check(b, expr->span);
}
