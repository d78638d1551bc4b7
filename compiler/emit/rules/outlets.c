/* What becomes of a stage's matches: the functions that fire a rule, or that give the values which
 * a from, an accumulate or a query needs. */
#include "emit/rules/network.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "emit/rules/bindings.h"
#include "plan/logical_keys.h"

static void set_outlet(RuleEmitter *r, CExpr *row, const char *outlet)
{
    c_set_member(r->arena, row, "outlet", c_address_of(r->arena, outlet));
}

static CExpr *emit_value(RuleEmitter *r, const Stage *stage, const char *purpose, Expr *value)
{
    return emit_match_function(r, stage, "const void *", purpose, value);
}

/* With the consequence inside, since a call would have to name each rule's own. */
static CExpr *emit_shared_fire(RuleEmitter *r, const Stage *stage)
{
    const Branch *branch = stage->branch;
    Builder *b = begin_network_function(r, "void", "fire");
    b->item->comment = quote_consequence(r->emitter, branch->consequence);
    bind_from_match(b, stage, add_parameter(b, "const drl_match *", "match"), branch->arguments);
    translate_in_place(b, branch->consequence, branch->arguments);
    return end_firing_function(r, b);
}

static CExpr *emit_fire(RuleEmitter *r, const Stage *stage)
{
    if (stage->fires_alike)
        return emit_shared_fire(r, stage);
    Builder *b = begin_network_function(r, "void", "fire");
    const Branch *branch = with_all_bindings(b, stage->branch);
    const char *hint = arena_printf(r->arena, "%s_then", r->names->stems[r->network->id]);
    const char *consequence = consequence_name(r->emitter, branch->consequence, hint);
    bind_from_match(b, stage, add_parameter(b, "const drl_match *", "match"), branch->arguments);
    CExprs values = translate_all(b, branch->arguments);
    CExprs arguments = C_LIST(r->arena, b->engine);
    for (size_t i = 0; i < values.count; i++)
        PUSH(r->arena, arguments, values.at[i]);
    add_expression(b, c_call(r->arena, consequence, arguments));
    return end_network_function(b);
}

static CExpr *emit_logical_key(RuleEmitter *r, const Stage *stage)
{
    Keys keys = foretell_logical_keys(r->arena, r->plan, stage);
    if (keys.count == 0)
        return NULL;
    CExpr *function = c_name(r->arena, emit_match_key(r, stage, "logical_key", keys));
    return C_PURE_CALL(r->arena, "DRL_IF_HOSTED", function);
}

static void emit_to_agenda(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    Arena *arena = r->arena;
    const Branch *branch = stage->branch;
    const Network *network = stage->network;
    set_outlet(r, row, network->is_dynamic ? "drl_to_agenda_by_salience" : "drl_to_agenda");
    c_set_member(arena, row, "with.rule.fire", emit_fire(r, stage));
    c_set_member(arena, row, "with.rule.logical_key", emit_logical_key(r, stage));
    c_set_member(arena, row, "with.rule.is_enabled",
                 emit_match_function(r, stage, "bool", "is_enabled", branch->enabled));
    Expr *salience = branch->salience;
    if (salience == NULL && network->is_dynamic)
        salience = expr_integer(arena, network->rule->span, TYPE_INT, network->rule->salience);
    c_set_member(arena, row, "with.rule.salience",
                 emit_match_function(r, stage, "int32_t", "salience", salience));
}

static CExpr *emit_totals_start(RuleEmitter *r, const Stage *stage, const Accumulate *accumulate)
{
    Builder *b = begin_network_function(r, "const void *", "start");
    bind_from_match(b, stage, add_parameter(b, "const drl_match *", "match"),
                    EXPRS(r->arena, accumulate->start));
    CExpr *key = add_parameter(b, "const void *", "key");
    if (accumulate->key != NULL)
        bind_variable(b, accumulate->key, key);
    translate_returned(b, accumulate->start);
    return end_network_function(b);
}

/* The runtime knows the totals only as an object, so their methods are called through these. */
static CExpr *emit_totals_call(RuleEmitter *r, const Method *method, const char *purpose, Span span)
{
    if (method == NULL)
        return NULL;
    Builder *b = begin_network_function(r, c_type(r->emitter, method->result), purpose);
    CExprs arguments = C_LIST(r->arena, add_parameter(b, "const void *", "totals"));
    if (method->parameters.count > 0)
        PUSH(r->arena, arguments, add_parameter(b, "const void *", "contribution"));
    CExpr *result = call_method(b, method, arguments, span);
    if (result != NULL)
        add_return(b, result);
    return end_network_function(b);
}

/* Whether a copy of the totals' struct is all of their state, and a step may need memory. */
static bool holds_big_numbers_only(const Class *totals)
{
    bool has_big_number = false;
    for (size_t i = 0; i < totals->fields.count; i++) {
        const Type *type = totals->fields.at[i]->type;
        bool is_big = type_is_class(type, "java.math.BigDecimal") ||
                      type_is_class(type, "java.math.BigInteger");
        if (is_pointer_type(type) && !is_big)
            return false;
        has_big_number |= is_big;
    }
    return has_big_number;
}

/* Whether its built-in functions only compute with the primitives, if any, that they are given. */
static bool is_arithmetic(const Accumulate *accumulate)
{
    const Expr *first = accumulate->source.at[0].result;
    bool takes_nothing = first->kind == EXPR_NULL && accumulate->source.count == 1;
    return !accumulate->has_inline_code && accumulate->remove != NULL &&
           (accumulate->small_item != NULL || takes_nothing) &&
           ((accumulate->add->effects | accumulate->remove->effects) & ~(unsigned)EFFECT_WRITES) ==
               0;
}

static CExpr *emit_totals(RuleEmitter *r, const Stage *stage)
{
    Arena *arena = r->arena;
    const Accumulate *accumulate = stage->condition->accumulate;
    Span span = stage->condition->span;
    const CExpr *calls = map_get_pointer(&r->totals, accumulate);
    if (calls == NULL) {
        CExpr *made = c_row(arena);
        c_set_member(arena, made, "add", emit_totals_call(r, accumulate->add, "add", span));
        c_set_member(arena, made, "remove",
                     emit_totals_call(r, accumulate->remove, "remove", span));
        c_set_member(arena, made, "finish",
                     emit_totals_call(r, accumulate->finish, "finish", span));
        if (accumulate->small_item != NULL)
            c_set_member(arena, made, "item",
                         descriptor_of(r->emitter, accumulate->small_item->type));
        if (is_arithmetic(accumulate))
            c_set_member(arena, made, "is_arithmetic", c_bool(arena, true));
        if (holds_big_numbers_only(accumulate->add->class))
            c_set_member(arena, made, "can_undo", c_bool(arena, true));
        calls = copy_c_expr(&(Copier){.arena = r->lasting}, made);
        map_put_pointer(r->lasting, &r->totals, accumulate, calls);
    }
    CExpr *totals = c_row(arena);
    c_set_member(arena, totals, "start", emit_totals_start(r, stage, accumulate));
    for (size_t i = 0; i < calls->items.count; i++)
        PUSH(arena, totals->items, calls->items.at[i]);
    return c_address(arena, c_compound(arena, "const drl_totals_plan", totals->items));
}

static void emit_from(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    Arena *arena = r->arena;
    const Condition *from = stage->condition;
    set_outlet(r, row, "drl_then_from");
    c_set_member(arena, row, "with.from.source", emit_value(r, stage, "source", from->from.source));
    c_set_member(arena, row, "with.from.type", descriptor_of(r->emitter, from->class->type));
    if (from->from.iterates)
        c_set_member(arena, row, "with.from.iterates", c_bool(arena, true));
}

static void emit_condition(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    const Condition *condition = stage->condition;
    if (condition->kind == CONDITION_FROM) {
        emit_from(r, stage, row);
    } else if (condition->kind == CONDITION_ACCUMULATE) {
        set_outlet(r, row,
                   condition->accumulate->key ? "drl_then_group_by" : "drl_then_accumulate");
        c_set_member(r->arena, row, "with.totals", emit_totals(r, stage));
    } else if (condition->kind == CONDITION_CALL) {
        set_outlet(r, row, stage->outlet == THEN_PULL ? "drl_then_pull" : "drl_then_call");
        c_set_member(r->arena, row, "with.arguments",
                     emit_value(r, stage, "call", condition->call.arguments));
    } else {
        set_outlet(r, row, condition->kind == CONDITION_NOT ? "drl_then_not" : "drl_then_exists");
    }
}

/* In place of making the item, which `made` would, this stores its fields where it is told. */
static CExpr *emit_item_filler(RuleEmitter *r, const Stage *stage, Expr *made)
{
    const Class *class = made->type->class;
    Builder *b = begin_network_function(r, "void", "contribution");
    bind_from_match(b, stage, add_parameter(b, "const drl_match *", "match"), made->call.arguments);
    CExpr *place = add_parameter(b, "void *", "place");
    show_bindings(b, free_variables_of_expr(r->arena, made));
    b->span = made->span;
    CExprs values = translate_all(b, made->call.arguments);
    CExpr *item = add_local(b, c_type(r->emitter, class->type), "item", place);
    for (size_t i = 0; i < values.count; i++) {
        const Field *field = class->fields.at[i];
        add_first_store(b, c_field(r->emitter, item, class, field), field->type, values.at[i]);
    }
    return end_match_function(r, b);
}

static void emit_contribution(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    Expr *value = stage->result->result;
    set_outlet(r, row, "drl_to_totals");
    if (stage->totals->small_item != NULL)
        c_set_member(r->arena, row, "with.contribution.fill", emit_item_filler(r, stage, value));
    else if (value != NULL && value->kind != EXPR_NULL)
        c_set_member(r->arena, row, "with.contribution.value",
                     emit_value(r, stage, "contribution", value));
    c_set_member(r->arena, row, "with.contribution.key",
                 emit_value(r, stage, "group", stage->result->key));
}

void emit_outlet(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    Arena *arena = r->arena;
    switch (stage->outlet) {
    case TO_AGENDA:
        emit_to_agenda(r, stage, row);
        break;
    case TO_GROUP:
        set_outlet(r, row, "drl_to_group");
        break;
    case TO_TOTALS:
        emit_contribution(r, stage, row);
        break;
    case TO_ROWS:
        set_outlet(r, row, "drl_to_rows");
        c_set_member(arena, row, "with.row",
                     emit_value(r, stage, "make_row", stage->result->result));
        break;
    case THEN_CONTINUE:
        set_outlet(r, row, "drl_then_continue");
        break;
    case THEN_WAIT:
        set_outlet(r, row, "drl_then_wait");
        c_set_member(arena, row, "with.wait", emit_wait_plan(r, stage));
        break;
    case THEN_CONDITION:
    case THEN_PULL:
        emit_condition(r, stage, row);
        break;
    }
}
