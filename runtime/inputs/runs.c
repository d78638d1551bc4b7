/* Running a move, inside the levels that can take it back. */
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
    turn->run = (drl_run)DRL_RUN;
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
    drl_batch_free(engine, &run->draws);
    drl_batch_free(engine, &run->choices);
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
    drl_fault_if_abandoned(engine);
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
    drl_fault_if_abandoned(engine);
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
