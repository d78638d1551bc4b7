/* The small functions that the network's tables point at: how they start, how they reach their
 * slots, and how they run tests. */
#include "emit/rules/network.h"

#include "core/build.h"
#include "core/walk.h"
#include "emit/rules/bindings.h"

RuleEmitter *rule_emitter(Emitter *emitter)
{
    if (emitter->rules == NULL) {
        emitter->rules = NEW(emitter->arena, RuleEmitter);
        *emitter->rules = (RuleEmitter){
            .emitter = emitter,
            .arena = arena_scratch(emitter->arena),
            .lasting = emitter->arena,
            .plan = emitter->plan,
            .names = plan_names(emitter),
            .keys = NEW_ARRAY(emitter->arena, const char *, emitter->plan->indexes.count),
        };
    }
    return emitter->rules;
}

static const char *introduction(RuleEmitter *r)
{
    const Network *network = r->network;
    const char *title =
        network->rule != NULL
            ? arena_printf(r->arena, "%s \"%s\"", rule_word(network->rule), network->name)
            : query_title(r->arena, network->query);
    if (network->rule != NULL)
        return quote_source(r->emitter, network->rule->span, title, network->rule->when_span);
    return quote_source(r->emitter, network->query->span, title, network->query->when_span);
}

void set_current_network(RuleEmitter *r, const Network *network)
{
    r->network = network;
    unit_set_owner(r->emitter->unit, network != NULL ? network_span(network) : (Span){0});
}

Builder *begin_bare_function(RuleEmitter *r, const char *result, const char *purpose)
{
    const Network *network = r->network;
    if (network != NULL && !r->is_introduced) {
        r->emitter->heading = introduction(r);
        r->is_introduced = true;
    }
    const char *hint = network != NULL
                           ? arena_printf(r->arena, "%s_%s", r->names->stems[network->id], purpose)
                           : purpose;
    Section section = network == NULL ? SOURCE_NETWORK
                      : network->rule ? SOURCE_RULES
                                      : SOURCE_QUERIES;
    return function_begin(r->emitter, section, result, name_private(r->emitter->names, hint));
}

Builder *begin_network_function(RuleEmitter *r, const char *result, const char *purpose)
{
    Builder *b = begin_bare_function(r, result, purpose);
    add_engine_parameter(b);
    return b;
}

CExpr *end_network_function(Builder *b)
{
    function_end(b);
    return c_name(b->arena, b->item->name);
}

/* From the match or, if that is NULL, from the token. */
static CExpr *c_slot(Arena *arena, SlotPlace place, CExpr *match, CExpr *token)
{
    if (place.stages_back > 0)
        match = C_PURE_CALL(arena, match != NULL ? "drl_before" : "drl_earlier",
                            match != NULL ? match : token, c_size(arena, place.stages_back));
    if (match == NULL)
        return C_PURE_CALL(arena, "drl_value_of", token);
    if (position_is_token(place.position))
        return C_PURE_CALL(arena, "drl_value_in", match);
    return C_PURE_CALL(arena, "drl_at", match, c_typed(c_size(arena, place.index), "uint8_t"));
}

static void bind_slots(Builder *b, const Stage *stage, CExpr *match, CExpr *token, Exprs exprs)
{
    Map bound = {0};
    for (size_t i = 0; i < exprs.count; i++) {
        Variables slots = free_variables_of_expr(b->arena, exprs.at[i]);
        for (size_t k = 0; k < slots.count; k++) {
            SlotPlace place = stage_find_slot(stage, slots.at[k]);
            if (place.position == NULL || map_get_pointer(&bound, slots.at[k]) != NULL ||
                (match == NULL && place.stages_back == 0 && place.index > 0))
                continue;
            map_put_pointer(b->arena, &bound, slots.at[k], slots.at[k]);
            bind_local(b, slots.at[k], c_slot(b->arena, place, match, token));
        }
    }
}

void bind_from_match(Builder *b, const Stage *stage, CExpr *match, Exprs exprs)
{
    bind_slots(b, stage, match, NULL, exprs);
}

void bind_from_token(Builder *b, const Stage *stage, CExpr *token, Exprs exprs)
{
    bind_slots(b, stage, NULL, token, exprs);
}

CExpr *emit_match_function(RuleEmitter *r, const Stage *stage, const char *result,
                           const char *purpose, Expr *value)
{
    if (value == NULL)
        return NULL;
    Builder *b = begin_network_function(r, result, purpose);
    CExpr *match = add_parameter(b, "const drl_match *", "match");
    bind_from_match(b, stage, match, EXPRS(r->arena, value));
    show_bindings(b, free_variables_of_expr(r->arena, value));
    b->span = value->span;
    translate_returned(b, value);
    return end_match_function(r, b);
}

typedef struct TestFunction {
    SharedFunction shared;
    bool takes_row;
} TestFunction;

/* A sorter is no rule's, so its tests are named after the first rule that wants them. */
static const char *test_purpose(const RuleEmitter *r)
{
    const Set *set = r->row != NULL ? r->row : r->admitted;
    if (r->network != NULL || set == NULL || set->readers.count == 0)
        return "test";
    return arena_printf(r->arena, "%s_test", r->names->stems[set->readers.at[0]->id]);
}

static const TestFunction *test_function(RuleEmitter *r, Expr *test)
{
    TestFunction *function = map_get_pointer(&r->tests, test);
    if (function != NULL)
        return function;
    Builder *b = begin_network_function(r, "bool", test_purpose(r));
    function = NEW(r->lasting, TestFunction);
    function->takes_row = shares_with_likes(r);
    b->item->comment = quote_source(r->emitter, test->span, "constraint", test->span);
    bind_slot_parameters(b, free_variables_of_expr(r->arena, test));
    if (function->takes_row)
        add_parameter(b, "uint32_t", "row");
    b->span = test->span;
    translate_returned(b, test);
    function->shared = function->takes_row ? end_numbered_function(r, b, test->span)
                                           : (SharedFunction){end_network_function(b)->text, 0};
    map_put_pointer(r->lasting, &r->tests, test, function);
    return function;
}

CExpr *call_test(RuleEmitter *r, Builder *b, Expr *test)
{
    Variables slots = free_variables_of_expr(r->arena, test);
    CExprs arguments = C_LIST(r->arena, b->engine);
    for (size_t i = 0; i < slots.count; i++)
        PUSH(r->arena, arguments, translate(b, expr_variable(r->arena, test->span, slots.at[i])));
    /* A sorter's test is a copy of a rule's, and shares its function. */
    Expr *written = map_get_pointer(&r->plan->written_tests, test);
    const TestFunction *function = test_function(r, written != NULL ? written : test);
    if (function->takes_row)
        PUSH(r->arena, arguments, c_row_number(r->arena, function->shared.row));
    return c_call(r->arena, function->shared.name, arguments);
}

CExpr *c_test(RuleEmitter *r, Builder *b, Expr *test)
{
    if (translation_may_fault(test))
        return C_CALL_OF(r->arena, "drl_may_hold", b->engine, call_test(r, b, test));
    return r->plan->keeps_constraints_apart ? call_test(r, b, test) : translate(b, test);
}
