/* The two calls that keep what a move did: drl_apply() and drl_sample(). */
#include "play.h"

/* The record of a sample: a drl_outcome, then its draws, whose texts it counts. */

typedef struct apply_record {
    drl_outcome outcome;
    drl_scalar draws[];
} apply_record;

static size_t apply_record_extra_size(const void *object)
{
    return ((const drl_outcome *)object)->draw_count * sizeof(drl_scalar);
}

static void apply_record_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_outcome *outcome = object;
    for (size_t i = 0; i < outcome->draw_count; i++)
        visit(engine, outcome->draws[i].text);
}

static const drl_layout apply_record_layout = {apply_record_extra_size, apply_record_references,
                                               NULL};

static const drl_type apply_record_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Outcome"),
    .layout = &apply_record_layout,
    .size = sizeof(apply_record),
};

/* Counted; NULL on a fault. */
static const drl_outcome *apply_make_record(drl_engine *engine, const drl_run *run)
{
    drl_outcome outcome = drl_outcome_of(run);
    apply_record *record =
        drl_new_sized_object(engine, &apply_record_type, apply_record_extra_size(&outcome));
    if (record == NULL)
        return NULL;
    for (size_t i = 0; i < outcome.draw_count; i++) {
        record->draws[i] = outcome.draws[i];
        drl_count_up(outcome.draws[i].text);
    }
    record->outcome = outcome;
    record->outcome.draws = record->draws;
    drl_count_up(record);
    return &record->outcome;
}

/* Applying */

static bool apply_move(drl_engine *engine, drl_turn *turn, const void *move)
{
    bool is_outermost = !drl_is_logging(engine);
    return drl_choose_move(engine, turn, move) && drl_run_then(engine, &turn->run) &&
           drl_run_rules(engine, &turn->run) && (!is_outermost || drl_prepare_watches(engine));
}

drl_status drl_apply(drl_engine *engine, const void *move, const drl_scalar *draws, size_t count,
                     size_t *fired)
{
    if (fired != NULL)
        *fired = 0;
    drl_turn turn;
    if (!drl_begin_turn(engine, &turn))
        return turn.call.status;
    turn.run.source = DRL_BY_RECORD;
    turn.run.record = draws;
    turn.run.record_size = count;
    if (draws == NULL && count > 0)
        drl_fail(engine, DRL_INVALID, "the draws are NULL");
    else if (apply_move(engine, &turn, move) && fired != NULL)
        *fired = turn.run.fired;
    drl_end_turn(engine, &turn, true);
    return drl_leave(engine, &turn.call);
}

drl_status drl_apply_new(drl_engine *engine, const void *move, const drl_scalar *draws,
                         size_t count, size_t *fired)
{
    if (fired != NULL)
        *fired = 0;
    if (move == NULL)
        return drl_last_error(engine)->status;
    drl_status status = drl_apply(engine, move, draws, count, fired);
    drl_release(engine, move);
    return status;
}

const drl_outcome *drl_sample(drl_engine *engine, const void *move, drl_uniform_function *uniform,
                              void *user)
{
    drl_turn turn;
    if (!drl_begin_turn(engine, &turn))
        return NULL;
    turn.run.source = DRL_BY_SAMPLE;
    turn.run.uniform = uniform;
    turn.run.user = user;
    const drl_outcome *record = NULL;
    if (uniform == NULL)
        drl_fail(engine, DRL_INVALID, "the generator is NULL");
    else if (apply_move(engine, &turn, move))
        record = apply_make_record(engine, &turn.run); /* while a failure can still be undone */
    drl_end_turn(engine, &turn, true);
    drl_count_down(engine, record);
    return drl_leave_with(engine, &turn.call, record);
}
