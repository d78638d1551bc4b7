/* A stage's joins and guards. */
#include "emit/rules/network.h"

#include "core/build.h"

static Exprs tests_of(Arena *arena, const Stage *stage)
{
    Exprs tests = {0};
    for (size_t i = 0; i < stage->tests.count; i++)
        PUSH(arena, tests, stage->tests.at[i].expr);
    return tests;
}

/* Opens the loop over a position's candidates. */
static void begin_candidates(RuleEmitter *r, Builder *b, const Stage *stage, CExpr *join,
                             const JoinStep *step)
{
    const Position *position = &stage->positions.at[step->position];
    bool is_token = position_is_token(position);
    add_expression(b, c_find(r, b, join, step));
    const char *type = is_token ? "const drl_token *" : c_type(r->emitter, position->slot->type);
    CStmt *loop = begin_for(b, type, is_token ? "token" : variable_hint(b, position->slot), NULL);
    CExpr *candidate = c_name(r->arena, loop->name);
    CExpr *next = C_CALL_OF(r->arena, "drl_candidate", join, c_size(r->arena, step->position));
    loop->value =
        c_binary(r->arena, c_binary(r->arena, candidate, "=", next), "!=", c_null(r->arena));
    if (is_token)
        bind_from_token(b, stage, candidate, tests_of(r->arena, stage));
    else
        bind_variable(b, position->slot, candidate);
}

static CExpr *emit_join(RuleEmitter *r, const Stage *stage, const Position *changed)
{
    if ((stage->positions.count == 1 && stage->tests.count == 0) || changed->join.count == 0)
        return NULL;
    Builder *b = begin_bare_function(
        r, "void", arena_printf(r->arena, "on_%s", position_hint(r->names, changed)));
    CExpr *join = add_parameter(b, "drl_join *", "join");
    CExpr *subject = add_parameter(b, "const void *", "changed");
    add_pure_local(b, "drl_engine *", "engine", C_PURE_CALL(r->arena, "drl_engine_of", join));
    if (position_is_token(changed))
        bind_from_token(b, stage, subject, tests_of(r->arena, stage));
    else
        bind_local(b, changed->slot, subject);

    size_t last = changed->join.count - 1, open_blocks = last;
    for (size_t i = 0; i <= last; i++) {
        const JoinStep *step = &changed->join.at[i];
        if (i > 0)
            begin_candidates(r, b, stage, join, step);
        for (size_t k = 0; k < step->tests.count; k++) {
            CExpr *test = c_test(r, b, step->tests.at[k]);
            if (i < last) {
                add_if(b, c_not(r->arena, test),
                       i == 0 ? c_return(r->arena, NULL) : c_statement(r->arena, C_CONTINUE));
            } else {
                begin_if(b, test);
                open_blocks++;
            }
        }
    }
    ADD_CALL(b, "drl_add_match", join);
    while (open_blocks-- > 0)
        end_block(b);
    return end_join_function(r, b);
}

static CExprs emit_joins(RuleEmitter *r, const Stage *stage)
{
    /* A lone position has no loop to replace. */
    bool is_table = stage->positions.count > 1 && r->has_join_tables;
    CExpr *table = is_table ? emit_join_table(r, stage) : NULL;
    CExprs joins = {0};
    for (size_t i = 0; i < stage->positions.count; i++) {
        CExpr *join = is_table ? table : emit_join(r, stage, &stage->positions.at[i]);
        PUSH(r->arena, joins, join != NULL ? join : c_null(r->arena));
    }
    return joins;
}

void emit_positions(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    CExprs joins = emit_or_share(r, stage, STAGE_JOINS, emit_joins), positions = {0};
    for (size_t i = 0; i < stage->positions.count; i++) {
        CExpr *set = c_name(r->arena, r->names->sets[stage->positions.at[i].set->id]);
        PUSH(r->arena, positions, c_braces(r->arena, C_LIST(r->arena, set, joins.at[i])));
    }
    set_list(r, row, "positions", "drl_position", positions);
}

static CExpr *call_tests(RuleEmitter *r, Builder *b, Exprs tests)
{
    CExpr *all = NULL;
    for (size_t i = 0; i < tests.count; i++)
        all = c_and(r->arena, all, call_test(r, b, tests.at[i]));
    return all;
}

static CExpr *emit_guard_test(RuleEmitter *r, const Stage *stage, const Guard *guard)
{
    if (guard->tests.count == 0)
        return NULL;
    const char *purpose = arena_printf(
        r->arena, "%s_%s", guard->condition->kind == CONDITION_NOT ? "blocked_by" : "has",
        snake_case(r->arena, guard->set->sorter->class->name));
    Builder *b = begin_network_function(r, "bool", purpose);
    bind_from_match(b, stage, add_parameter(b, "const drl_match *", "match"), guard->tests);
    bind_local(b, guard->pattern->slot, add_parameter(b, "const void *", "fact"));
    if (r->plan->keeps_constraints_apart) {
        add_return(b, call_tests(r, b, guard->tests));
        return end_match_function(r, b);
    }
    Expr *all = NULL;
    for (size_t i = 0; i < guard->tests.count; i++)
        all = expr_and(r->arena, all, guard->tests.at[i]);
    b->span = guard->pattern->span;
    translate_returned(b, all);
    return end_match_function(r, b);
}

static CExpr *emit_guard(RuleEmitter *r, const Stage *stage, const Guard *guard)
{
    Arena *arena = r->arena;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "set", c_name(arena, r->names->sets[guard->set->id]));
    if (guard->condition->kind == CONDITION_EXISTS)
        c_set_member(arena, row, "is_exists", c_bool(arena, true));
    c_set_member(arena, row, "test", emit_guard_test(r, stage, guard));
    if (guard->index != NULL) {
        const char *key = emit_match_key(r, stage, "hash", guard->probe);
        if (guard->unwitnessed->keys.count > 0)
            r->keys[guard->unwitnessed->id] = key;
        c_set_member(arena, row, "key", c_name(arena, key));
        c_set_member(arena, row, "index", c_name(arena, r->names->indexes[guard->index->id]));
    }
    CExpr *ranges = emit_guard_ranges(r, stage, guard);
    if (ranges != NULL)
        c_set_member(arena, row, "ranges", C_CALL_OF(arena, "DRL_UNLESS_COMPACT", ranges));
    return row;
}

static CExprs emit_each_guard(RuleEmitter *r, const Stage *stage)
{
    CExprs guards = {0};
    for (size_t i = 0; i < stage->guards.count; i++)
        PUSH(r->arena, guards, emit_guard(r, stage, &stage->guards.at[i]));
    return guards;
}

void emit_guards(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    CExprs shared = emit_or_share(r, stage, STAGE_GUARDS, emit_each_guard), guards = {0};
    for (size_t i = 0; i < shared.count; i++) {
        const char *unwitnessed = r->names->indexes[stage->guards.at[i].unwitnessed->id];
        PUSH(r->arena, guards, c_row(r->arena));
        add_members(r->arena, guards.at[i], shared.at[i]->items);
        c_set_member(r->arena, guards.at[i], "unwitnessed", c_name(r->arena, unwitnessed));
    }
    set_list(r, row, "guards", "drl_guard", guards);
}

void emit_recheck(RuleEmitter *r, const Stage *stage, CExpr *row)
{
    if (stage->faulting_tests.count == 0)
        return;
    Builder *b = begin_network_function(r, "bool", "recheck");
    bind_from_match(b, stage, add_parameter(b, "const drl_match *", "match"),
                    stage->faulting_tests);
    add_return(b, call_tests(r, b, stage->faulting_tests));
    c_set_member(r->arena, row, "recheck", end_match_function(r, b));
}
