/* Listing the legal moves. */
#include "play.h"

#include "../core/network.h"

/* A drl_moves is followed by its moves, which it counts. */
static size_t moves_extra_size(const void *object)
{
    return ((const drl_moves *)object)->count * sizeof(const void *);
}

static void moves_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_moves *moves = object;
    for (size_t i = 0; i < moves->count; i++)
        visit(engine, moves->at[i]);
}

static void moves_dispose(drl_engine *engine, void *object)
{
    if (engine->listed == object)
        engine->listed = NULL;
}

static const drl_layout moves_layout = {moves_extra_size, moves_references, moves_dispose};

static const drl_type moves_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Moves"),
    .layout = &moves_layout,
    .size = sizeof(drl_moves),
};

typedef struct moves_lister {
    const drl_input *input;
    drl_census census;
} moves_lister;

static bool moves_are_one(drl_engine *engine, const void *left, const void *right)
{
    return drl_type_of(left) == drl_type_of(right) && drl_has_same_head(engine, left, right);
}

static bool moves_take(drl_engine *engine, const void *move, void *context)
{
    moves_lister *lister = context;
    uint32_t hash = drl_head_hash(engine, lister->input, move);
    hash = drl_join_keys(lister->input->query.unit, hash);
    return drl_census_add(engine, &lister->census, move, hash) != NULL &&
           lister->input->head.count > 0;
}

static const drl_moves *moves_of_census(drl_engine *engine, const drl_census *census)
{
    drl_moves *moves = drl_new_sized_object(engine, &moves_type, census->count * sizeof(void *));
    if (moves == NULL)
        return NULL;
    const void **at = (const void **)(void *)(moves + 1);
    for (size_t i = 0; i < census->count; i++) {
        at[i] = census->at[i].object;
        drl_count_up(at[i]);
    }
    *moves = (drl_moves){census->count, at};
    return moves;
}

const drl_moves *drl_list_moves(drl_engine *engine, const drl_input *inputs, size_t count)
{
    if (!drl_begin_rows(engine))
        return NULL;
    moves_lister lister;
    drl_census_begin(&lister.census, moves_are_one);
    for (size_t i = 0; i < count && !drl_faulted(engine); i++) {
        lister.input = &inputs[i];
        drl_take_rows(engine, &inputs[i].query, moves_take, &lister);
    }
    drl_end_rows(engine);
    const drl_moves *moves = drl_faulted(engine) ? NULL : moves_of_census(engine, &lister.census);
    drl_census_end(engine, &lister.census);
    return moves;
}

const drl_moves *drl_offer_moves(drl_engine *engine, const drl_input *inputs, size_t count)
{
    const drl_moves *moves = drl_list_moves(engine, inputs, count);
    /* Inside a callback, the state will change with no further call of the host. */
    if (engine->host_calls == 1 && drl_goes_on(engine))
        engine->listed = moves;
    return moves;
}

const drl_moves *drl_inputs(drl_engine *engine)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    const drl_play_plan *plan = drl_play_plan_of(engine);
    return drl_leave_with(engine, &call,
                          drl_offer_moves(engine, plan->inputs.at, plan->inputs.count));
}
