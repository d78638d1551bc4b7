/* The second rendering of a stage's joins: a table for runtime/core/join_table.h, and one function
 * with each look-up and test once, however many join orders use it. */
#include "emit/rules/network.h"

#include "core/walk.h"

/* Each loop takes an optimizing C compiler some 4 ms, and their number grows with the square of a
 * stage's positions. */
enum {
    MOST_LOOPS = 1500
};

typedef struct Part {
    const JoinStep *step;
    bool is_find;
} Part;

typedef VEC(Part) Parts;

bool prefers_join_tables(const RuleEmitter *r)
{
    if (r->emitter->options->goal != GOAL_UNSTATED)
        return r->emitter->options->goal == GOAL_SIZE;
    size_t loops = 0;
    for (size_t i = 0; i < r->plan->stages.count; i++) {
        const Stage *stage = r->plan->stages.at[i];
        if (!stage->repeats_matching && !is_copy(r, stage))
            loops += stage->positions.count * (stage->positions.count - 1);
    }
    return loops > MOST_LOOPS;
}

static Exprs exprs_of_part(Arena *arena, Part part)
{
    if (!part.is_find)
        return part.step->tests;
    Exprs values = range_values(arena, part.step->wanted);
    for (size_t i = 0; i < part.step->probe.count; i++)
        PUSH(arena, values, part.step->probe.at[i].value);
    return values;
}

static bool is_same_part(Arena *arena, Part a, Part b)
{
    if (a.is_find != b.is_find ||
        (a.is_find && (a.step->position != b.step->position || a.step->index != b.step->index ||
                       a.step->ordered != b.step->ordered)))
        return false;
    Exprs left = exprs_of_part(arena, a), right = exprs_of_part(arena, b);
    for (size_t i = 0; i < left.count && left.count == right.count; i++)
        if (left.at[i] != right.at[i])
            return false;
    return left.count == right.count;
}

/* From 1; 0 if there is nothing to do. */
static size_t part_number(Arena *arena, Parts *parts, Part part)
{
    if (part.is_find ? part.step->index == NULL && part.step->ordered == NULL
                     : part.step->tests.count == 0)
        return 0;
    for (size_t i = 0; i < parts->count; i++)
        if (is_same_part(arena, parts->at[i], part))
            return i + 1;
    PUSH(arena, *parts, part);
    return parts->count;
}

/* Only the positions that a part reads are sure to be filled when it runs. */
void bind_positions(Builder *b, const Stage *stage, CExpr *at, Exprs exprs)
{
    Expr all = {.kind = EXPR_ARRAY, .operands = exprs};
    Variables slots = free_variables_of_expr(b->arena, &all);
    if (position_is_token(&stage->positions.at[0]))
        bind_from_token(b, stage, c_index(b->arena, at, c_size(b->arena, 0)), exprs);
    for (size_t i = 0; i < slots.count; i++) {
        SlotPlace place = stage_find_slot(stage, slots.at[i]);
        if (place.position != NULL && place.stages_back == 0 && !position_is_token(place.position))
            bind_local(b, slots.at[i], c_index(b->arena, at, c_size(b->arena, place.index)));
    }
}

static void add_part(RuleEmitter *r, Builder *b, CExpr *join, Part part)
{
    CExpr *result = c_bool(r->arena, true);
    if (part.is_find)
        add_expression(b, c_find(r, b, join, part.step));
    for (size_t i = 0; !part.is_find && i < part.step->tests.count; i++) {
        add_if(b, c_not(r->arena, result), c_return(r->arena, c_bool(r->arena, false)));
        result = c_test(r, b, part.step->tests.at[i]);
    }
    add_return(b, result);
}

static CExpr *emit_parts(RuleEmitter *r, const Stage *stage, Parts parts)
{
    Arena *arena = r->arena;
    Builder *b = begin_bare_function(r, "bool", "join_parts");
    CExpr *join = add_parameter(b, "drl_join *", "join");
    CExpr *at = add_parameter(b, "const void *const *", "at");
    CExpr *number = add_parameter(b, "unsigned", "part");
    add_pure_local(b, "drl_engine *", "engine", C_PURE_CALL(arena, "drl_engine_of", join));
    if (parts.count > 1)
        begin_switch(b, number);
    for (size_t i = 0; i < parts.count; i++) {
        if (parts.count > 1)
            begin_case(b, i + 1 < parts.count ? C_LIST(arena, c_size(arena, i + 1)) : (CExprs){0});
        bind_positions(b, stage, at, exprs_of_part(arena, parts.at[i]));
        add_part(r, b, join, parts.at[i]);
        if (parts.count > 1)
            end_block(b);
    }
    if (parts.count > 1)
        end_block(b);
    return end_join_function(r, b);
}

static CExpr *step_row(RuleEmitter *r, Parts *parts, const JoinStep *step)
{
    Arena *arena = r->arena;
    size_t find = part_number(arena, parts, (Part){step, true});
    size_t test = part_number(arena, parts, (Part){step, false});
    return c_braces(arena, C_LIST(arena, c_size(arena, step->position), c_size(arena, find),
                                  c_size(arena, test)));
}

CExpr *emit_join_table(RuleEmitter *r, const Stage *stage)
{
    Arena *arena = r->arena;
    Parts parts = {0};
    CExprs rows = {0};
    for (size_t i = 0; i < stage->positions.count && stage->positions.at[i].join.count > 0; i++) {
        const Position *changed = &stage->positions.at[i];
        const char *title =
            arena_printf(arena, "on a change to %s", position_hint(r->names, changed));
        PUSH(arena, rows, c_commented(arena, step_row(r, &parts, &changed->join.at[0]), title));
        for (size_t k = 1; k < changed->join.count; k++)
            PUSH(arena, rows, step_row(r, &parts, &changed->join.at[k]));
    }
    if (parts.count == 0)
        return c_name(arena, "drl_join_all");

    CExpr *function = emit_parts(r, stage, parts);
    Builder *b = begin_bare_function(r, "void", "join");
    const char *hint = arena_printf(arena, "%s_steps", r->names->stems[r->network->id]);
    Item *table = unit_add_table(r->emitter->unit, b->item->section, "drl_table_step",
                                 name_private(r->emitter->names, hint), rows);
    table->comment = "The position, and the parts that find and test its candidates.";
    CExpr *join = add_parameter(b, "drl_join *", "join");
    CExpr *changed = add_parameter(b, "const void *", "changed");
    CExpr *steps = c_name(arena, shared_table_name(r, table));
    ADD_CALL(b, "drl_join_by_table", join, changed, c_typed(steps, "const drl_table_step *"),
             c_typed(function, "drl_join_parts *"));
    return end_join_function(r, b);
}
