/* All that inputs need of the network's inside: the rows of their queries, and firing one.
 *
 * Nothing is kept from one question to the next, so no answer depends on what was asked before. A
 * query whose branches are one stage each is answered without changing any record, which spares a
 * search the trail; any other is asked as the host would ask it. */
#include "play.h"

#include "../core/watches.h"

bool drl_begin_rows(drl_engine *engine)
{
    return drl_begin_query(engine);
}

void drl_end_rows(drl_engine *engine)
{
    engine->network->is_testing = false;
}

bool drl_is_at_rest(const drl_engine *engine)
{
    return drl_facts_are_settled(engine->network);
}

static bool rows_are_plain(const drl_network_plan *plan, const drl_unit_plan *unit)
{
    for (size_t i = 0; i < unit->stage_count; i++)
        if (plan->stages.at[unit->first_stage + i].outlet != &drl_to_rows)
            return false;
    return true;
}

/* By a set that is empty, or by a guard that any fact of its set decides. */
static bool rows_are_ruled_out(const drl_network *network, const drl_stage_plan *stage)
{
    for (size_t i = 1; i < stage->positions.count; i++)
        if (drl_ring_is_empty(&network->sets[stage->positions.at[i].set].entries))
            return true;
    for (size_t i = 0; i < stage->guards.count; i++) {
        const drl_guard *guard = &stage->guards.at[i];
        if (drl_ring_is_empty(&network->sets[guard->set].entries)
                ? guard->is_exists
                : guard->test == NULL && !guard->is_exists)
            return true;
    }
    return false;
}

/* Adds the stage's matches that hold to `found`, in order. False if one of them is faulty. */
static bool rows_find(drl_engine *engine, drl_id stage, drl_token *seed, drl_ring *found)
{
    const drl_stage_plan *plan = &engine->network->plan->stages.at[stage];
    drl_ring joined;
    drl_ring_init(&joined);
    drl_join_apart(engine, stage, &seed->entry, &joined);
    bool is_sound = true;
    while (!drl_ring_is_empty(&joined)) {
        drl_match *match = drl_pending_match(joined.next);
        drl_ring_remove(&match->pending);
        if (plan->guards.count > 0 && !drl_guards_pass(engine, plan, match)) {
            drl_deallocate(engine, match, drl_match_size(plan));
            continue;
        }
        is_sound = is_sound && !(match->flags & DRL_MATCH_FAULTY);
        drl_ring_append(found, &match->pending);
    }
    return is_sound;
}

/* False, having taken nothing, if the question must be asked in the ordinary way. */
static bool rows_take_plainly(drl_engine *engine, const drl_unit_plan *unit, drl_row_taker *take,
                              void *context)
{
    drl_token seed = {.entry = {.object = &seed, .flags = DRL_ENTRY_TOKEN | DRL_ENTRY_SEED}};
    drl_ring found;
    drl_ring_init(&found);
    bool is_sound = true;
    for (drl_id i = 0; i < unit->stage_count; i++)
        is_sound = rows_find(engine, (drl_id)(unit->first_stage + i), &seed, &found) && is_sound;

    bool wants_more = is_sound;
    for (const drl_ring *member = found.next; member != &found;) {
        drl_match *match = drl_pending_match(member);
        const drl_stage_plan *plan = drl_plan_of(engine->network, match);
        member = member->next;
        const void *row = is_sound && !drl_faulted(engine) ? plan->with.row(engine, match) : NULL;
        wants_more = wants_more && !drl_faulted(engine) && take(engine, row, context);
        drl_deallocate(engine, match, drl_match_size(plan));
    }
    return is_sound || drl_faulted(engine);
}

static void rows_take_by_asking(drl_engine *engine, const drl_query *query, drl_row_taker *take,
                                void *context)
{
    static DRL_LITERAL(no_arguments, "", 0); /* a question's seed must hold some object */
    drl_asker *asker = drl_start_asking(engine, query->unit, no_arguments.text);
    if (asker == NULL)
        return;
    const drl_ring *member = asker->news.next;
    while (drl_goes_on(engine) && member != &asker->news &&
           take(engine, drl_answer_in(member)->row, context))
        member = member->next;
    drl_stop_asking(engine, asker);
}

bool drl_take_rows(drl_engine *engine, const drl_query *query, drl_row_taker *take, void *context)
{
    const drl_network_plan *plan = engine->network->plan;
    const drl_unit_plan *unit = &plan->units.at[query->unit];
    if (unit->stage_count == 1 &&
        rows_are_ruled_out(engine->network, &plan->stages.at[unit->first_stage]))
        return true;
    if (!rows_are_plain(plan, unit) || !rows_take_plainly(engine, unit, take, context))
        rows_take_by_asking(engine, query, take, context);
    drl_fault_if_abandoned(engine);
    if (!drl_faulted(engine))
        return true;
    drl_blame_rule(engine, query->name);
    return false;
}

bool drl_prepare_watches(drl_engine *engine)
{
    const drl_ring *watches = &engine->network->watches;
    if (drl_ring_is_empty(watches))
        return true;
    if (!drl_begin_rows(engine))
        return false;
    const drl_ring *member = watches->next;
    while (member != watches && drl_look(engine, drl_watch_in(member)->asker->unit))
        member = member->next;
    drl_end_rows(engine);
    drl_fault_if_abandoned(engine);
    return !drl_faulted(engine) && !drl_raise_deferred(engine, NULL);
}

void drl_fire_input(drl_engine *engine, const drl_input *input, const void *move)
{
    drl_network *network = engine->network;
    network->firing = NULL;
    network->origin = NULL;
    network->is_in_consequence = true;
    if (network->on_firing != NULL)
        network->on_firing(engine, input->query.name, network->on_firing_user);
    DRL_TELL(engine, DRL_TRACE_FIRE, input->query.name);
    input->apply(engine, move);
    network->is_in_consequence = false;
}
