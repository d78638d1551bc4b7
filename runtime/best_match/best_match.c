/* Firing a rule of dynamic salience without storing the matches that its firing would end.
 *
 * The rule's first set has one fact, which every match holds and none has held yet. A search finds
 * the best match, and that alone is stored and fired, inside a level. The level is kept only if the
 * agenda picked that match, nothing faulted, and the fact has left its set: then nothing could have
 * seen the other matches. Otherwise it is undone. So the compiler's choice of rules is only a hint.
 */
#include "../core/join.h"
#include "../undo/undo.h"

#if !DRL_COMPACT

/* A level costs about as much as storing this many candidates. Tests set it to 0. */
#ifndef DRL_MANY_CANDIDATES
#define DRL_MANY_CANDIDATES 32
#endif

/* The trail grows with every write, even to one place, and the host has asked for none. So a firing
 * that writes more than this, which takes about 6 MB, goes the usual way. */
#define BEST_MOST_STEPS 250000

typedef struct best_search {
    drl_join join;
    drl_match *candidate; /* no record */
    size_t passed_over;   /* entries whose salience spared a join */
    bool has_best;
    int32_t salience;
    drl_entry *best[DRL_MAX_POSITIONS];
} best_search;

static drl_ring *best_entries_at(const drl_network *network, const drl_stage *stage,
                                 size_t position)
{
    return &network->sets[stage->plan->positions.at[position].set].entries;
}

/* Whether the stage's next look would find all its matches anew, and all would hold one fact. */
static bool best_has_new_first_fact(const drl_network *network, const drl_stage *stage)
{
    for (size_t i = 0; i < stage->position_count; i++)
        if (drl_ring_is_empty(best_entries_at(network, stage, i)))
            return false;
    const drl_ring *entries = best_entries_at(network, stage, 0);
    const drl_entry *first = drl_entry_in(entries->next);
    if (entries->next != entries->previous || first->stamp <= stage->seen)
        return false;
    for (drl_ring *member = stage->suspects.next; member != &stage->suspects; member = member->next)
        if (drl_pending_match(member)->links[0].entry == first)
            return false;
    return true;
}

/* ---- Searching ---- */

static int32_t best_salience(const best_search *search)
{
    return search->join.stage->with.rule.salience(search->join.engine, search->candidate);
}

/* Of equal saliences, the match that would be found last goes first. */
static bool best_is_beaten(const best_search *search, int32_t salience)
{
    if (!search->has_best || salience != search->salience)
        return !search->has_best || salience > search->salience;
    size_t i = 0;
    while (i + 1 < search->join.stage->positions.count &&
           search->join.at[i].entry == search->best[i])
        i++;
    return search->join.at[i].entry->age > search->best[i]->age;
}

static void best_consider(drl_join *join)
{
    best_search *search = (best_search *)join;
    size_t count = join->stage->positions.count;
    for (size_t i = 0; i < count; i++)
        search->candidate->links[i].entry = join->at[i].entry;
    int32_t salience = best_salience(search);
    if (!best_is_beaten(search, salience) ||
        !drl_guards_pass(join->engine, join->stage, search->candidate))
        return;
    search->has_best = true;
    search->salience = salience;
    for (size_t i = 0; i < count; i++)
        search->best[i] = join->at[i].entry;
}

/* Of any match with this entry at the ranking position. */
static int32_t best_salience_with(const best_search *search, drl_entry *entry)
{
    search->candidate->links[search->join.changed].entry = entry;
    return best_salience(search);
}

static void best_join_from(best_search *search, drl_entry *entry)
{
    drl_join *join = &search->join;
    join->at[join->changed].entry = entry;
    join->stage->positions.at[join->changed].join(join, entry->object);
}

/* The entry of the highest salience goes first, since a match of it rules out most others. */
static void best_join_by_rank(best_search *search, drl_ring *entries)
{
    drl_entry *top = drl_entry_in(entries->next);
    int32_t highest = INT32_MIN;
    for (drl_ring *member = entries->next; member != entries; member = member->next) {
        int32_t salience = best_salience_with(search, drl_entry_in(member));
        if (salience >= highest) {
            highest = salience;
            top = drl_entry_in(member);
        }
    }
    best_join_from(search, top);
    for (drl_ring *member = entries->previous; member != entries; member = member->previous) {
        drl_entry *entry = drl_entry_in(member);
        if (entry == top)
            continue;
        if (search->has_best && best_salience_with(search, entry) < search->salience)
            search->passed_over++;
        else
            best_join_from(search, entry);
    }
}

/* Whether there is a best match, and enough others to be worth a level. */
static bool best_find(drl_engine *engine, drl_stage *stage, best_search *search)
{
    drl_join *join = &search->join;
    search->candidate = drl_try_allocate(engine, stage->match_size);
    if (search->candidate == NULL)
        return false;
    search->passed_over = 0;
    search->has_best = false;
    drl_start_join(join, engine, stage->id);
    join->add = best_consider;
    join->seen = DRL_NEVER; /* so every position takes every entry */
    join->changed = DRL_RANKING_POSITION(stage->unit->plan->flags);
    for (size_t i = 0; i < stage->position_count; i++)
        join->at[i].entry = drl_entry_in(best_entries_at(engine->network, stage, i)->next);
    drl_fill_match(search->candidate, stage->id, join->at, stage->position_count,
                   stage->guard_count);

    best_join_by_rank(search, best_entries_at(engine->network, stage, join->changed));
    drl_deallocate(engine, search->candidate, stage->match_size);
    stage->work += join->tried;
    return search->has_best && join->tried + search->passed_over > DRL_MANY_CANDIDATES;
}

/* ---- Firing ---- */

/* As the stage's join would, if this were its only match. */
static void best_store(drl_engine *engine, drl_stage *stage, best_search *search)
{
    for (size_t i = 0; i < stage->position_count; i++)
        search->join.at[i].entry = search->best[i];
    drl_collect_match(&search->join);
    drl_merge_found(&search->join, stage);
    if (!drl_faulted(engine) && drl_goes_on(engine))
        drl_catch_up_guards(engine, stage->id);
}

static bool best_goes_on(const drl_engine *engine)
{
    return !drl_faulted(engine) && drl_goes_on(engine);
}

/* Does what the firing loop would, but unheard. False unless that fired the stage's match. */
static bool best_fire(drl_engine *engine, const drl_stage *stage)
{
    drl_network *network = engine->network;
    if (!best_goes_on(engine) || !drl_settle(engine) || network->faults != NULL)
        return false;
    drl_match *match = drl_pick(engine, true);
    if (match == NULL || !best_goes_on(engine) || match->stage != stage->id)
        return false;
    drl_firing_function *listener = network->on_firing;
    network->on_firing = NULL;
    drl_fire_match(engine, match);
    network->on_firing = listener;
    return best_goes_on(engine);
}

static bool best_has_ended_others(drl_engine *engine, const drl_entry *first)
{
    drl_reclaim(engine);
    /* A level frees no record, so the entry can be read even if its fact was deleted. */
    return drl_settle_facts(engine) && best_goes_on(engine) && (first->flags & DRL_ENTRY_GHOST);
}

/* After false nothing has changed, and the usual way meets any fault again. */
static bool best_try(drl_engine *engine, drl_stage *stage)
{
    drl_network *network = engine->network;
    best_search search;
    if (!best_find(engine, stage, &search))
        return false;
    if (drl_open_level(engine)) {
        drl_limit_trail(engine, BEST_MOST_STEPS);
        best_store(engine, stage, &search);
        if (best_fire(engine, stage) && best_has_ended_others(engine, search.best[0])) {
            if (network->on_firing != NULL)
                network->on_firing(engine, stage->unit->plan->name, network->on_firing_user);
            drl_close_level(engine);
            return true;
        }
        drl_undo_level(engine);
    }
    drl_drop_fault(engine, &engine->fault);
    drl_reclaim(engine);
    return false;
}

/* Whether the host would hear of a firing that might yet be undone. */
static bool best_is_overheard(const drl_network *network)
{
    return network->tracing.tell != NULL ||
           (network->on_firing != NULL && !network->may_listen_late);
}

bool drl_fire_best_match(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (!DRL_CAN_UNDO || drl_is_logging(engine) || network->halted || network->reverses_ties ||
        best_is_overheard(network) ||
        (!drl_facts_are_settled(network) && !drl_settle_facts(engine)))
        return false;
    const drl_ring *stale = &network->stale_eager;
    for (drl_ring *member = stale->next; member != stale; member = member->next) {
        drl_unit *rule =
            &network->units[DRL_OWNER(drl_eagerness, due, member) - network->eagerness];
        if ((rule->plan->flags & DRL_ENDS_OWN_MATCHES) && rule->is_stale &&
            rule->plan->agenda_group == drl_focused_group(network) &&
            best_has_new_first_fact(network, rule->stages))
            return best_try(engine, rule->stages);
    }
    return false;
}

#endif
