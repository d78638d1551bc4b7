/* The agenda: each rule's waiting matches, the attributes that hold them back, and which rule of a
 * group goes next. */
#include "agenda.h"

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

void drl_make_dormant(drl_engine *engine, drl_match *match, unsigned why)
{
    drl_make_dormant_by(drl_writer_of(engine), match, why);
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
            drl_make_dormant(engine, drl_first_in(&stage->waiting), DRL_MATCH_CANCELLED);
    }
}

static int agenda_arrival_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_matches(drl_queued_match(left), drl_queued_match(right));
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
    for (drl_match *match; (match = drl_first_in(&stage->arrived)) != NULL;) {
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
    drl_end_look(engine, is_done);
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

#if !DRL_COMPACT

void drl_sort_arrived(drl_engine *engine, drl_stage *stage)
{
    drl_sort_long_list(engine, &stage->arrived, agenda_arrival_order);
}

drl_id drl_next_promising(const drl_network *network, drl_id id)
{
    size_t at = id / DRL_WORD_BITS;
    drl_word word = network->promising[at] >> (id % DRL_WORD_BITS) << (id % DRL_WORD_BITS);
    while (word == 0) {
        size_t region = ++at >> network->region_bits;
        uint64_t later = region < 64 ? network->promising_regions >> region : 0;
        if (later == 0)
            return network->plan->units.count;
        if (!(later & 1))
            at = (region + drl_lowest_bit(later)) << network->region_bits;
        word = network->promising[at];
    }
    return (drl_id)(at * DRL_WORD_BITS) + drl_lowest_bit(word);
}

void drl_check_region(drl_network *network, const drl_unit *rule)
{
    size_t first = (size_t)drl_lowest_bit(rule->region) << network->region_bits;
    drl_word any = 0;
    for (size_t i = 0; i < (size_t)1 << network->region_bits; i++)
        any |= network->promising[first + i];
    if (any == 0)
        network->promising_regions &= ~rule->region;
}

#endif

bool drl_has_waiting(const drl_network *network, drl_id group)
{
    const drl_agenda_group *plan = &network->plan->agenda_groups.at[group];
    for (drl_id id = plan->first; (id = drl_next_promising(network, id)) < plan->end; id++) {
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

/* With ties reversed: the last of the last branch. A stage of dynamic salience lists just one. */
static drl_match *agenda_last_of(const drl_stage *stages, drl_id count, bool is_dynamic)
{
    drl_match *best = NULL;
    for (const drl_stage *stage = stages; stage != stages + count; stage++) {
        if (drl_ring_is_empty(&stage->waiting))
            continue;
        drl_match *match = drl_queued_match(stage->waiting.previous);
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
        drl_match *match = drl_first_in(&stage->waiting);
        if (match != NULL && !(DRL_BUILT_WITH(DRL_DYNAMIC_RULES) && is_dynamic))
            return match;
        if (match != NULL && (best == NULL || agenda_salience(match) > agenda_salience(best)))
            best = match;
    }
    if (best == NULL && drl_goes_on(engine))
        drl_stop_promising_by(drl_writer_of(engine), &network->units[id]);
    return best;
}

static drl_match *agenda_best_dynamic(drl_engine *engine, const drl_agenda_group *group)
{
    const drl_network *network = engine->network;
    drl_match *best = NULL;
    for (drl_id id = group->first_dynamic; (id = drl_next_promising(network, id)) < group->end;
         id++) {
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
    for (drl_id id = plan->first; (id = drl_next_promising(network, id)) < end; id++) {
        if (dynamic != NULL && agenda_outranks(network, dynamic, network->units[id].plan))
            break;
        drl_unit *rule = &network->units[id];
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
