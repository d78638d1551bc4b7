/* Running a move, and the two calls that keep what it did: drl_apply() and drl_sample(). */
#include "play.h"

/* Turns */

bool drl_begin_turn(drl_engine *engine, drl_turn *turn)
{
    const drl_moves *listed = engine != NULL ? engine->listed : NULL;
    if (!drl_enter(engine, &turn->call, DRL_CHANGING))
        return false;
    drl_count_up(listed);
    turn->listed = listed;
    turn->levels = 0;
    turn->run = (drl_run){.source = DRL_BY_SEARCH};
    return true;
}

bool drl_deepen_turn(drl_engine *engine, drl_turn *turn)
{
    bool is_open = drl_open_level(engine);
    turn->levels += is_open;
    return is_open;
}

bool drl_choose_move(drl_engine *engine, drl_turn *turn, const void *move)
{
    if (!drl_deepen_turn(engine, turn))
        return false;
    turn->run.move = drl_legal_move(engine, move, turn->listed);
    turn->run.input = drl_input_of(engine, turn->run.move);
    drl_count_up(turn->run.move);
    return turn->run.move != NULL;
}

void drl_free_run(drl_engine *engine, drl_run *run)
{
    drl_forget_draws(engine, run);
    drl_pile_free(engine, &run->draws, sizeof(drl_scalar));
    drl_pile_free(engine, &run->choices, sizeof(drl_choice));
}

void drl_end_turn(drl_engine *engine, drl_turn *turn, bool keeps)
{
    keeps = keeps && !drl_faulted(engine);
    for (; turn->levels > 0; turn->levels--)
        (keeps ? drl_keep_level : drl_undo_level)(engine);
    if (!keeps)
        engine->listed = turn->listed;
    drl_free_run(engine, &turn->run);
    drl_count_down(engine, turn->run.move);
    drl_count_down(engine, turn->listed);
}

/* Runs */

bool drl_blame_run(drl_engine *engine, const drl_run *run)
{
    if (engine->fault.status == DRL_NO_MEMORY)
        return false;
    drl_status status = drl_report_fault(engine);
    const drl_error *error = drl_last_error(engine);
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_c(&text, error->text);
    drl_text_add_c(&text, ", in the move ");
    drl_text_add_move(&text, run->input, run->move);
    if (run->draws.count > 0) {
        drl_text_add_c(&text, " after the draws ");
        drl_text_add_scalars(&text, run->draws.at, run->draws.count);
    }
    drl_fail_with_text(&text, status);
    drl_blame_rule(engine, error->rule);
    drl_locate_fault(engine, error->file, error->line);
    return false;
}

bool drl_run_then(drl_engine *engine, drl_run *run)
{
    drl_forget_draws(engine, run);
    engine->play->run = run;
    drl_fire_input(engine, run->input, run->move);
    engine->play->run = NULL;
    drl_finish_draws(engine, run);
    if (!drl_goes_on(engine))
        drl_raise_no_memory(engine);
    if (!drl_faulted(engine))
        return true;
    drl_blame_rule(engine, run->input->query.name);
    return drl_blame_run(engine, run);
}

bool drl_run_rules(drl_engine *engine, drl_run *run)
{
    size_t cap = engine->play->caps.firings;
    drl_reclaim(engine);
    run->fired = 1 + drl_fire_in_call(engine, cap);
    if (!drl_goes_on(engine))
        drl_raise_no_memory(engine);
    if (engine->fault.status == DRL_LIMIT && engine->fault.rule == NULL) {
        drl_drop_fault(engine, &engine->fault);
        drl_text text;
        drl_text_begin(engine, &text);
        drl_text_add_c(&text, "still firing after ");
        drl_text_add_unsigned(&text, cap, 10);
        drl_text_add_c(&text, " firings");
        drl_fail_with_text(&text, DRL_LIMIT);
    }
    return !drl_faulted(engine) || drl_blame_run(engine, run);
}

bool drl_may_find_more(drl_engine *engine, const drl_run *run, size_t found, const char *advice)
{
    if (found < engine->play->caps.outcomes)
        return true;
    drl_text text;
    drl_text_begin(engine, &text);
    drl_text_add_move(&text, run->input, run->move);
    drl_text_add_c(&text, " has more than ");
    drl_text_add_unsigned(&text, engine->play->caps.outcomes, 10);
    drl_text_add_c(&text, " outcomes");
    drl_text_add_c(&text, advice);
    drl_fail_with_text(&text, DRL_LIMIT);
    drl_blame_rule(engine, run->input->query.name);
    return false;
}

drl_outcome drl_outcome_of(const drl_run *run)
{
    return (drl_outcome){run->weight / run->total, run->draws.at, run->draws.count, run->fired};
}

/* The record of a sample: a drl_outcome, then its draws, whose texts it counts. */

typedef struct runs_record {
    drl_outcome outcome;
    drl_scalar draws[];
} runs_record;

static size_t runs_record_extra_size(const void *object)
{
    return ((const drl_outcome *)object)->draw_count * sizeof(drl_scalar);
}

static void runs_record_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_outcome *outcome = object;
    for (size_t i = 0; i < outcome->draw_count; i++)
        visit(engine, outcome->draws[i].text);
}

static const drl_layout runs_record_layout = {runs_record_extra_size, runs_record_references, NULL};

static const drl_type runs_record_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Outcome"),
    .layout = &runs_record_layout,
    .size = sizeof(runs_record),
};

/* Counted; NULL on a fault. */
static const drl_outcome *runs_make_record(drl_engine *engine, const drl_run *run)
{
    drl_outcome outcome = drl_outcome_of(run);
    runs_record *record =
        drl_new_sized_object(engine, &runs_record_type, runs_record_extra_size(&outcome));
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

static bool runs_apply(drl_engine *engine, drl_turn *turn, const void *move)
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
    else if (runs_apply(engine, &turn, move) && fired != NULL)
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
    else if (runs_apply(engine, &turn, move))
        record = runs_make_record(engine, &turn.run); /* while a failure can still be undone */
    drl_end_turn(engine, &turn, true);
    drl_count_down(engine, record);
    return drl_leave_with(engine, &turn.call, record);
}
