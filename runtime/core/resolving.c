/* Copying a plan into a network's state. */
#include "resolving.h"

#include "matching.h"

#if !DRL_COMPACT

static uint8_t resolving_region_bits(const drl_network_plan *plan)
{
    uint8_t bits = 0;
    while ((plan->units.count / DRL_WORD_BITS) >> bits >= 64)
        bits++;
    return bits;
}

size_t drl_promising_words(const drl_network_plan *plan)
{
    uint8_t bits = resolving_region_bits(plan);
    return (((plan->units.count / DRL_WORD_BITS) >> bits) + 1) << bits;
}

static void resolve_set(const drl_network *network, const drl_set_plan *plan, drl_set_state *set)
{
    set->plan = plan;
    set->index_count = plan->index_count;
    if (plan->index_count > 0) {
        set->indexes = &network->indexes[plan->first_index];
        set->index_plans = &network->plan->indexes.at[plan->first_index];
    }
    set->reached_by = UINT32_C(1) << DRL_NEW_FACT;
    if (plan->watching == DRL_WATCH_LISTED)
        set->reached_by |= UINT32_C(1) << DRL_EVERY_PROPERTY;
    set->watches_more = plan->watching == DRL_WATCH_ALL;
    for (drl_id i = 0; i < plan->watched.count; i++) {
        if (plan->watched.at[i] < 32)
            set->reached_by |= UINT32_C(1) << plan->watched.at[i];
        else
            set->watches_more = true;
    }
    for (drl_id i = 0; i < plan->readers.count; i++)
        if (network->units[plan->readers.at[i]].plan->flags & DRL_EAGER)
            set->has_eager_readers = true;
}

/* An ordered index may be built or dropped by a search, which must not happen under a join. */
static bool resolving_has_range_guard(const drl_stage_plan *plan)
{
    for (drl_id i = 0; i < plan->guards.count; i++)
        if (plan->guards.at[i].ranges != NULL)
            return true;
    return false;
}

static void resolve_stage(const drl_network *network, drl_id id)
{
    const drl_stage_plan *plan = &network->plan->stages.at[id];
    drl_stage *stage = &network->stages[id];
    stage->plan = plan;
    stage->unit = &network->units[plan->unit];
    stage->id = id;
    stage->match_size = (uint32_t)drl_match_size(plan);
    stage->position_count = (uint16_t)plan->positions.count;
    stage->guard_count = (uint16_t)plan->guards.count;
    stage->ends_rule = plan->outlet == &drl_to_agenda;
    stage->is_direct = plan->outlet->open == drl_open_on_agenda &&
                       !(stage->unit->plan->flags & DRL_AUTO_FOCUS) &&
                       !resolving_has_range_guard(plan);
    stage->is_one_pattern = drl_is_one_pattern(plan) && plan->recheck == NULL;
}

static drl_stage *resolving_only_end(const drl_unit *unit)
{
    drl_stage *end = NULL;
    for (drl_id i = 0; i < unit->plan->stage_count; i++) {
        if (unit->stages[i].ends_rule && end != NULL)
            return NULL;
        if (unit->stages[i].ends_rule)
            end = &unit->stages[i];
    }
    return end;
}

static void resolve_unit(const drl_network *network, drl_id id)
{
    drl_unit *unit = &network->units[id];
    const drl_unit_plan *plan = unit->plan;
    unit->stages = &network->stages[plan->first_stage];
    unit->is_eager = (plan->flags & DRL_EAGER) != 0;
    unit->is_plain =
        plan->stage_count == 1 && unit->stages->ends_rule && !(plan->flags & DRL_AUTO_FOCUS);
    unit->queue = unit->is_eager ? NULL : resolving_only_end(unit);
    unit->word = &network->promising[id / DRL_WORD_BITS];
    if (!(plan->flags & DRL_IS_QUERY)) {
        unit->bit = (drl_word)1 << (id % DRL_WORD_BITS);
        unit->region = UINT64_C(1) << ((id / DRL_WORD_BITS) >> network->region_bits);
    }
}

DRL_COLD void drl_resolve_plan(drl_network *network)
{
    const drl_network_plan *plan = network->plan;
    network->region_bits = resolving_region_bits(plan);
    for (drl_id id = 0; id < plan->sets.count; id++)
        resolve_set(network, &plan->sets.at[id], &network->sets[id]);
    for (drl_id id = 0; id < plan->stages.count; id++)
        resolve_stage(network, id);
    for (drl_id id = 0; id < plan->units.count; id++)
        resolve_unit(network, id);
}

#endif
