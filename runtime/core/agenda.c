/* The agenda: each rule's waiting matches, the attributes that hold them back, and which rule of a
 * group goes next. */
#include "matching.h"

static drl_match *agenda_first(const drl_ring *queue)
{
    return drl_ring_is_empty(queue) ? NULL : DRL_OWNER(drl_match, queue, queue->next);
}

bool drl_open_on_agenda(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_network *network = engine->network;
    drl_unit *rule = &network->units[stage->unit];
    if (network->is_undoing)
        return true;
    if (DRL_HAS(network, DRL_EAGER_RULES) && (rule->plan->flags & DRL_AUTO_FOCUS) &&
        !((match->flags & DRL_MATCH_FOUND_AGAIN) && drl_is_one_pattern(stage)))
        DRL_SET(engine, network->eagerness[stage->unit].wants_focus, true);
    if (!(match->flags & (DRL_MATCH_ARRIVED | DRL_MATCH_WAITING))) {
        DRL_SET(engine, rule->has_arrivals, true);
        drl_flag_match(engine, match, 0, DRL_MATCH_ARRIVED);
        drl_enlist(engine, &network->stages[match->stage].arrived, &match->queue);
    }
    return true;
}

static inline void agenda_take_out(drl_engine *engine, const drl_outlet *outlet, drl_match *match,
                                   unsigned why)
{
    if (DRL_HAS(engine->network, DRL_DYNAMIC_RULES) && (match->flags & DRL_MATCH_WAITING) &&
        outlet->dequeue != NULL)
        outlet->dequeue(engine, match);
    else
        drl_unlist(engine, &match->queue);
    drl_flag_match(engine, match, DRL_MATCH_ARRIVED | DRL_MATCH_WAITING | DRL_MATCH_HELD, why);
}

void drl_make_dormant(drl_engine *engine, drl_match *match, unsigned why)
{
    agenda_take_out(engine, drl_plan_of(engine->network, match)->outlet, match, why);
}

void drl_close_on_agenda(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_network *network = engine->network;
    if (network->firing == match) {
        network->firing = NULL;
        if (drl_has_supports(match) && network->looking && !(match->flags & DRL_MATCH_SUSPECT))
            network->defeated = &network->units[stage->unit];
    }
    if (match->flags & (DRL_MATCH_ARRIVED | DRL_MATCH_WAITING))
        drl_make_dormant(engine, match, 0);
    if (drl_has_supports(match))
        drl_release_supports(engine, drl_take_supports(engine, match));
}

const drl_outlet drl_to_agenda = {
    .record_size = sizeof(drl_support),
    .is_end = true,
    .open = drl_open_on_agenda,
    .close = drl_close_on_agenda,
};

void drl_cancel_waiting(drl_engine *engine, const drl_unit *rule)
{
    for (drl_id i = 0; i < rule->plan->stage_count; i++) {
        const drl_stage *stage = &engine->network->stages[rule->plan->first_stage + i];
        while (drl_has_more(engine, &stage->waiting))
            drl_make_dormant(engine, agenda_first(&stage->waiting), DRL_MATCH_CANCELLED);
    }
}

static int agenda_arrival_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_matches(DRL_OWNER(drl_match, queue, left), DRL_OWNER(drl_match, queue, right));
}

/* Of a rule that parks what it finds. A stage of a quest parks only some. */
static bool agenda_holds_back(const drl_network *network, const drl_match *match)
{
    return !DRL_HAS(network, DRL_QUESTS) || network->own_changes.is_only_cause == NULL ||
           network->origin != &network->units[drl_plan_of(network, match)->unit] ||
           network->own_changes.is_only_cause(network, match);
}

static bool agenda_admit_stage(drl_engine *engine, drl_id id, bool parks)
{
    const drl_outlet *outlet = engine->network->plan->stages.at[id].outlet;
    drl_stage *stage = &engine->network->stages[id];
    bool is_dynamic = DRL_HAS(engine->network, DRL_DYNAMIC_RULES) && outlet->enqueue != NULL;
    drl_sort_list(engine, &stage->arrived, agenda_arrival_order);
    for (drl_match *match; (match = agenda_first(&stage->arrived)) != NULL;) {
        if (!drl_goes_on(engine))
            return false;
        if (is_dynamic) {
            drl_salience_record *record = drl_outlet_record(match);
            if (record->number == 0)
                DRL_SET(engine, record->number, ++engine->network->clock);
        }
        if (parks && agenda_holds_back(engine->network, match)) {
            drl_make_dormant(engine, match, DRL_MATCH_PARKED);
        } else if (is_dynamic) {
            if (!outlet->enqueue(engine, match))
                return false;
        } else {
            drl_flag_match(engine, match, DRL_MATCH_ARRIVED, DRL_MATCH_WAITING);
            drl_relist(engine, &stage->waiting, &match->queue);
        }
    }
    return true;
}

bool drl_parks_matches(const drl_network *network, const drl_unit *rule)
{
    const drl_unit_plan *plan = rule->plan;
    if ((plan->flags & DRL_NO_LOOP) && rule == network->origin)
        return true;
    return (plan->flags & DRL_LOCK_ON_ACTIVE) && plan->agenda_group == drl_focused_group(network) &&
           network->eagerness[rule - network->units].cause > network->active_since;
}

bool drl_look_at_rule(drl_engine *engine, drl_unit *rule)
{
    drl_network *network = engine->network;
    const drl_unit_plan *plan = rule->plan;
    if (!drl_look(engine, rule))
        return false;
    drl_eagerness *eager = drl_eagerness_of(network, rule);
    if (DRL_HAS(network, DRL_AGENDA_GROUPS) && eager != NULL && eager->wants_focus &&
        !drl_push_focus(engine, plan->agenda_group))
        return false;
    if (eager != NULL && eager->wants_focus)
        DRL_SET(engine, eager->wants_focus, false);
    if (!rule->has_arrivals)
        return true;

    bool parks = eager != NULL && drl_parks_matches(network, rule);
    bool is_done = true;
    network->looking = rule; /* a salience expression may fault */
    network->look_faulted = false;
    for (drl_id id = plan->first_stage; is_done && id < plan->first_stage + plan->stage_count; id++)
        is_done = agenda_admit_stage(engine, id, parks);
    network->looking = NULL;
    DRL_SET(engine, rule->has_arrivals, !is_done);
    return is_done;
}

static int agenda_eager_order(const drl_ring *left, const drl_ring *right)
{
    const drl_eagerness *a = DRL_OWNER(drl_eagerness, due, left);
    const drl_eagerness *b = DRL_OWNER(drl_eagerness, due, right);
    return a->changed_at != b->changed_at ? drl_order_of(a->changed_at, b->changed_at)
                                          : drl_order_of(a->declared, b->declared);
}

bool drl_look_at_eager_rules(drl_engine *engine)
{
    drl_ring *stale = &engine->network->stale_eager;
    drl_sort_list(engine, stale, agenda_eager_order);
    while (!drl_ring_is_empty(stale)) {
        drl_eagerness *eager = DRL_OWNER(drl_eagerness, due, stale->next);
        drl_unit *rule = &engine->network->units[eager - engine->network->eagerness];
        if (!drl_goes_on(engine) || !drl_look_at_rule(engine, rule))
            return false;
        drl_unlist(engine, &eager->due);
        DRL_SET(engine, eager->cause, 0);
    }
    return true;
}

static drl_id agenda_lowest_bit(drl_word word)
{
#ifdef __GNUC__
    if (sizeof word <= sizeof(unsigned long))
        return (drl_id)__builtin_ctzl((unsigned long)word);
#endif
    drl_id bit = 0;
    for (; !(word & 1); word >>= 1)
        bit++;
    return bit;
}

/* The first promising unit from `id` on; `end` or more if there is none before that. */
static inline drl_id agenda_next_promising(const drl_network *network, drl_id id, drl_id end)
{
    if (DRL_COMPACT)
        return id;
    if (network->promising_count == 0)
        return end;
    if (id < network->first_promising)
        id = network->first_promising;
    while (id < end) {
        drl_word word = network->promising[id / DRL_WORD_BITS] >> (id % DRL_WORD_BITS);
        if (word != 0)
            return id + agenda_lowest_bit(word);
        id += (drl_id)(DRL_WORD_BITS - id % DRL_WORD_BITS);
    }
    return end;
}

bool drl_has_waiting(const drl_network *network, drl_id group)
{
    const drl_agenda_group *plan = &network->plan->agenda_groups.at[group];
    for (drl_id id = plan->first; (id = agenda_next_promising(network, id, plan->end)) < plan->end;
         id++) {
        const drl_unit_plan *rule = network->units[id].plan;
        for (drl_id i = 0; i < rule->stage_count; i++)
            if (!drl_ring_is_empty(&network->stages[rule->first_stage + i].waiting))
                return true;
    }
    return false;
}

static int32_t agenda_salience(const drl_match *match)
{
    return ((const drl_salience_record *)drl_outlet_record(match))->salience;
}

static inline void agenda_stop_promising(drl_engine *engine, drl_id id)
{
    if (DRL_COMPACT)
        return;
    drl_word *word = &engine->network->promising[id / DRL_WORD_BITS];
    DRL_SET(engine, *word, *word & ~((drl_word)1 << (id % DRL_WORD_BITS)));
    engine->network->promising_count--;
}

void drl_take_to_fire(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_network *network = engine->network;
    agenda_take_out(engine, stage->outlet, match, 0);
    if (network->units[stage->unit].plan->stage_count == 1 &&
        drl_ring_is_empty(&network->stages[match->stage].waiting))
        agenda_stop_promising(engine, stage->unit); /* which spares the next pick a visit */
}

/* drl_look_at_rule() and the best match, for a plain rule that is not eager. */
static inline drl_match *agenda_best_of_plain(drl_engine *engine, drl_unit *rule, drl_id id)
{
    drl_stage *stage = &engine->network->stages[rule->plan->first_stage];
    if (!drl_look(engine, rule))
        return NULL;
    if (rule->has_arrivals) {
        drl_sort_list(engine, &stage->arrived, agenda_arrival_order);
        while (drl_has_more(engine, &stage->arrived)) {
            drl_match *match = agenda_first(&stage->arrived);
            drl_flag_match(engine, match, DRL_MATCH_ARRIVED, DRL_MATCH_WAITING);
            drl_relist(engine, &stage->waiting, &match->queue);
        }
        DRL_SET(engine, rule->has_arrivals, false);
    }
    if (drl_raise_if_deferred(engine, NULL))
        return NULL;
    if (drl_ring_is_empty(&stage->waiting))
        agenda_stop_promising(engine, id);
    return agenda_first(&stage->waiting);
}

/* With ties reversed: the last of the last branch. A stage of dynamic salience lists just one. */
static drl_match *agenda_last_of(const drl_stage *stages, drl_id count, bool is_dynamic)
{
    drl_match *best = NULL;
    for (const drl_stage *stage = stages; stage != stages + count; stage++) {
        if (drl_ring_is_empty(&stage->waiting))
            continue;
        drl_match *match = DRL_OWNER(drl_match, queue, stage->waiting.previous);
        if (best == NULL || !is_dynamic || agenda_salience(match) >= agenda_salience(best))
            best = match;
    }
    return best;
}

/* The first of each branch; a rule that has none stops being promising, since it is up to date. */
static inline drl_match *agenda_best_of(drl_engine *engine, drl_id id, bool is_dynamic)
{
    const drl_network *network = engine->network;
    const drl_unit_plan *plan = network->units[id].plan;
    const drl_stage *stage = &network->stages[plan->first_stage];
    drl_match *best =
        DRL_REVERSES_TIES(network) ? agenda_last_of(stage, plan->stage_count, is_dynamic) : NULL;
    if (best != NULL)
        return best;
    for (const drl_stage *end = stage + plan->stage_count; stage != end; stage++) {
        drl_match *match = agenda_first(&stage->waiting);
        if (match != NULL && !(DRL_BUILT_WITH(DRL_DYNAMIC_RULES) && is_dynamic))
            return match;
        if (match != NULL && (best == NULL || agenda_salience(match) > agenda_salience(best)))
            best = match;
    }
    if (best == NULL && drl_goes_on(engine))
        agenda_stop_promising(engine, id);
    return best;
}

static drl_match *agenda_best_dynamic(drl_engine *engine, const drl_agenda_group *group)
{
    const drl_network *network = engine->network;
    drl_match *best = NULL;
    for (drl_id id = group->first_dynamic;
         (id = agenda_next_promising(network, id, group->end)) < group->end; id++) {
        drl_match *match = agenda_best_of(engine, id, true);
        if (match != NULL && (best == NULL || agenda_salience(match) > agenda_salience(best)))
            best = match;
    }
    return best;
}

static bool agenda_outranks(const drl_network *network, const drl_match *dynamic,
                            const drl_unit_plan *rule)
{
    if (agenda_salience(dynamic) != rule->salience)
        return agenda_salience(dynamic) > rule->salience;
    return network->units[drl_plan_of(network, dynamic)->unit].plan->declared < rule->declared;
}

drl_match *drl_pick_in_group(drl_engine *engine, drl_id group)
{
    drl_network *network = engine->network;
    const drl_agenda_group *plan = &network->plan->agenda_groups.at[group];
    bool has_dynamic = DRL_HAS(network, DRL_DYNAMIC_RULES) && plan->first_dynamic < plan->end;
    drl_match *dynamic = has_dynamic ? agenda_best_dynamic(engine, plan) : NULL;
    drl_id end = plan->first_dynamic;
    for (drl_id id = plan->first; (id = agenda_next_promising(network, id, end)) < end; id++) {
        if (dynamic != NULL && agenda_outranks(network, dynamic, network->units[id].plan))
            break;
        drl_unit *rule = &network->units[id];
        if (!DRL_COMPACT && rule->is_plain && !(rule->plan->flags & DRL_EAGER)) {
            drl_match *match = agenda_best_of_plain(engine, rule, id);
            if (match != NULL || drl_faulted(engine) || !drl_goes_on(engine))
                return match;
            continue;
        }
        if ((rule->is_stale || rule->has_arrivals) &&
            (!drl_goes_on(engine) || !drl_look_at_rule(engine, rule) ||
             drl_raise_if_deferred(engine, NULL)))
            return NULL;
        drl_match *match = agenda_best_of(engine, id, false);
        if (match != NULL)
            return match;
    }
    return dynamic;
}
