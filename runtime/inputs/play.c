/* What an engine keeps for its inputs: their plan, and the caps. */
#include "play.h"

static const drl_play_plan play_empty_plan = {{NULL, 0}, {NULL, 0}};

void drl_start_play(drl_engine *engine, const drl_play_plan *plan)
{
    if (engine->play == NULL)
        engine->play = drl_allocate(engine, sizeof(drl_play));
    if (engine->play != NULL)
        *engine->play = (drl_play){plan, {1000000, 1000, 1000000}, NULL, 0};
}

const drl_play_plan *drl_play_plan_of(const drl_engine *engine)
{
    return engine->play != NULL ? engine->play->plan : &play_empty_plan;
}

void drl_set_caps(drl_engine *engine, drl_caps caps)
{
    if (engine == NULL || engine->play == NULL)
        return;
    drl_caps *own = &engine->play->caps;
    own->firings = caps.firings > 0 ? caps.firings : own->firings;
    own->draws = caps.draws > 0 ? caps.draws : own->draws;
    own->outcomes = caps.outcomes > 0 ? caps.outcomes : own->outcomes;
}

const drl_input *drl_input_of(const drl_engine *engine, const void *row)
{
    if (engine == NULL || row == NULL)
        return NULL;
    const drl_play_plan *plan = drl_play_plan_of(engine);
    if (plan->terminals.count > 0 && plan->terminals.at[0].query.row == drl_type_of(row))
        return &plan->terminals.at[*(const int32_t *)row];
    for (size_t i = 0; i < plan->inputs.count; i++)
        if (plan->inputs.at[i].query.row == drl_type_of(row))
            return &plan->inputs.at[i];
    return NULL;
}
