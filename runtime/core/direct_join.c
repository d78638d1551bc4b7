/* The short way through a join. join.c collects what it finds, and sorts that against the suspects.
 * Where those are few, a match can be settled as it is found, while its facts are still in the
 * cache: it is confirmed or linked at once, and if it ends a rule it is also opened. Whatever needs
 * more care is still collected, and merged afterwards. */
#include "guards.h"
#include "join.h"
#include "matches.h"

#if !DRL_COMPACT

enum {
    DIRECT_MOST_SUSPECTS = 8
};

static bool direct_has_few_suspects(const drl_stage *stage)
{
    const drl_ring *member = stage->suspects.next;
    for (size_t left = DIRECT_MOST_SUSPECTS; left > 0 && member != &stage->suspects; left--)
        member = member->next;
    return member == &stage->suspects;
}

/* Ends the suspects that cannot be found again, since one of their facts has left its set. */
static void direct_weed_suspects(drl_engine *engine, drl_stage *stage)
{
    for (drl_ring *member = stage->suspects.next;
         member != &stage->suspects && drl_goes_on(engine);) {
        drl_match *suspect = drl_pending_match(member);
        member = member->next;
        DRL_PREFETCH(member->next);
        unsigned flags = 0;
        for (size_t i = 0; i < stage->position_count; i++)
            flags |= suspect->links[i].entry->flags;
        if (flags & DRL_ENTRY_GHOST)
            drl_condemn(engine, suspect);
    }
}

DRL_INLINE drl_match *direct_find_suspect(const drl_stage *stage, const drl_join_step *at,
                                          size_t positions)
{
    for (drl_ring *member = stage->suspects.next; member != &stage->suspects;
         member = member->next) {
        drl_match *suspect = drl_pending_match(member);
        size_t same = 0;
        while (same < positions && suspect->links[same].entry == at[same].entry)
            same++;
        if (same == positions)
            return suspect;
    }
    return NULL;
}

/* NULL on a fault, or if an expired event forbids it. */
DRL_INLINE drl_match *direct_new_match(drl_writer w, const drl_stage *stage,
                                       const drl_join_step *at, size_t positions, size_t guards)
{
    const drl_network *network = w.engine->network;
    drl_match *match = drl_new_record_by(w, stage->match_size);
    if (match == NULL)
        return NULL;
    drl_fill_match(match, stage->id, at, positions, guards);
    if (drl_has_time(network) && !network->plan->time->hooks->may_match(w.engine, match)) {
        drl_free_record_by(w, match, stage->match_size);
        return NULL;
    }
    for (size_t i = 0; i < positions; i++)
        drl_chain_by(w, &at[i].entry->links, &match->links[i].node);
    drl_ring_init(&match->queue);
    drl_ring_init(&match->pending);
    if (stage->ends_rule)
        memset(&match->links[positions + guards], 0, sizeof(drl_support));
    else
        memset(&match->links[positions + guards], 0, stage->plan->outlet->record_size);
    return match;
}

/* An index gives its newest facts first, so the matches of one changed fact tend to come in
 * reverse. Putting each before the one just found spares most of the sorting. */
static inline bool direct_goes_before_last(const drl_join *join, const drl_match *match)
{
    return join->last != NULL && drl_match_precedes(match, join->last);
}

DRL_INLINE void direct_arrive(drl_writer w, const drl_stage *stage, drl_ring *before,
                              drl_match *match)
{
    if (!stage->unit->has_arrivals)
        DRL_SET_BY(w, stage->unit->has_arrivals, true);
    drl_enlist_by(w, before, &match->queue);
}

/* What a review comes to for a match of a direct stage. */
DRL_INLINE void direct_open(drl_writer w, drl_join *join, drl_match *match, bool is_new)
{
    drl_stage *stage = join->state;
    unsigned flags = match->flags & ~(unsigned)DRL_MATCH_REACHED;
    if (stage->guard_count > 0 && !drl_guards_hold_by(w, join->stage, match)) {
        if (flags & DRL_MATCH_OPEN)
            drl_close_match(w.engine, match);
        flags = match->flags & ~(unsigned)DRL_MATCH_REACHED;
    } else if (!(flags & (DRL_MATCH_ARRIVED | DRL_MATCH_WAITING))) {
        flags |= DRL_MATCH_OPEN | DRL_MATCH_ARRIVED;
        direct_arrive(w, stage,
                      direct_goes_before_last(join, match) ? &join->last->queue : &stage->arrived,
                      match);
        join->last = match;
    }
    if (!is_new)
        DRL_KEEP_BY(w, match->flags);
    match->flags = (uint16_t)flags;
}

DRL_INLINE void direct_add(drl_writer w, drl_join *join, bool opens)
{
    drl_stage *stage = join->state;
    if (drl_faulted(w.engine) || !drl_goes_on_by(w))
        return;
    if (drl_join_is_doubtful(join)) {
        drl_collect_match(join);
        return;
    }
    drl_match *match = direct_find_suspect(stage, join->at, stage->position_count);
    bool is_new = match == NULL;
    if (is_new) {
        match = direct_new_match(w, stage, join->at, stage->position_count, stage->guard_count);
        if (match == NULL)
            return;
    } else {
        drl_confirm_match_by(w, join->stage, match, DRL_MATCH_REACHED);
        drl_unlist_by(w, &match->pending);
    }
    if (opens) {
        direct_open(w, join, match, is_new);
        return;
    }
    drl_enlist_by(w, direct_goes_before_last(join, match) ? &join->last->pending : &stage->review,
                  &match->pending);
    join->last = match;
}

static void direct_add_and_open(drl_join *join)
{
    DRL_EITHER_WAY(direct_add, join->engine, join, true);
}

static void direct_add_for_review(drl_join *join)
{
    DRL_EITHER_WAY(direct_add, join->engine, join, false);
}

/* Of direct_take_back(). It cannot end a match here, which would cut the chain under it. */
static void direct_suspect_again(drl_engine *engine, drl_stage *stage, const drl_entry *entry)
{
    for (drl_node *node = entry->links; node != NULL && drl_goes_on(engine); node = node->next) {
        drl_match *match = drl_match_of_link(node);
        if ((node->flags & DRL_NODE_GUARD) || match->stage != stage->id ||
            (match->flags & DRL_MATCH_SUSPECT))
            continue;
        bool is_new = !(match->flags & DRL_MATCH_FOUND_AGAIN);
        drl_flag_match(engine, match, 0, DRL_MATCH_SUSPECT);
        drl_relist(engine, is_new ? &stage->review : &stage->suspects, &match->pending);
    }
}

/* The join ran out of memory, and will be repeated. Every older match that holds a changed entry
 * was a suspect, so those that hold one and are not are its work. */
DRL_COLD DRL_OUT_OF_LINE static void direct_take_back(drl_engine *engine, drl_stage *stage)
{
    for (size_t i = 0; i < stage->position_count; i++) {
        drl_set_state *set = &engine->network->sets[stage->plan->positions.at[i].set];
        for (drl_ring *member = drl_first_changed(set, stage->seen); member != &set->entries;
             member = member->next)
            direct_suspect_again(engine, stage, drl_entry_in(member));
    }
    for (drl_ring *member = stage->review.next; member != &stage->review && drl_goes_on(engine);) {
        drl_match *match = drl_pending_match(member);
        member = member->next;
        if (match->flags & DRL_MATCH_SUSPECT)
            drl_condemn(engine, match);
    }
    drl_bury(engine);
}

/* Before the join, since the matches that it opens search for their own witnesses. */
static void direct_offer_witnesses(drl_engine *engine, drl_stage *stage)
{
    for (drl_ring *member = stage->suspects.next; member != &stage->suspects; member = member->next)
        drl_forget_witnesses(engine, stage->plan, drl_pending_match(member));
    drl_offer_witnesses(engine, stage->id);
}

DRL_INLINE bool direct_join(drl_writer w, drl_stage *stage)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    bool has_few = direct_has_few_suspects(stage);
    if (!has_few && stage->is_direct) {
        direct_weed_suspects(engine, stage);
        has_few = direct_has_few_suspects(stage);
    }
    bool opens = has_few && stage->is_direct && !network->is_undoing && !network->has_met_faulty;
    bool must_offer =
        stage->guard_count > 0 && drl_guards_have_changes(network, stage->plan, stage);
    if (must_offer && opens)
        direct_offer_witnesses(engine, stage);

    drl_join join;
    drl_start_join(&join, engine, stage->id);
    join.last = NULL;
    if (has_few)
        join.add = opens ? direct_add_and_open : direct_add_for_review;
    drl_find_matches(&join);
    stage->work += join.tried;
    if (!drl_ring_is_empty(&join.found) || !drl_ring_is_empty(&stage->suspects))
        drl_merge_found(&join, stage);
    if (DRL_RARELY(drl_faulted(engine) || !drl_goes_on_by(w))) {
        direct_take_back(engine, stage);
        return false;
    }
    drl_bury(engine);
    if (must_offer && !opens)
        drl_offer_witnesses(engine, stage->id);
    DRL_SET_BY(w, stage->seen, network->clock);
    return true;
}

bool drl_join_stage(drl_engine *engine, drl_id stage)
{
    return DRL_EITHER_WAY(direct_join, engine, &engine->network->stages[stage]);
}

/* A third of all rules, and every row of a decision table, need no more than this. */
DRL_INLINE bool direct_match_new_entries(drl_writer w, drl_stage *stage)
{
    drl_set_state *set = &w.engine->network->sets[stage->plan->positions.at[0].set];
    DRL_KEEP_BY(w, stage->seen);
    for (drl_ring *member = drl_first_changed(set, stage->seen); member != &set->entries;
         member = member->next) {
        drl_join_step step;
        step.entry = drl_entry_in(member);
        drl_match *match = direct_new_match(w, stage, &step, 1, 0);
        if (match == NULL)
            return false;
        match->flags = DRL_MATCH_OPEN | DRL_MATCH_ARRIVED;
        direct_arrive(w, stage, &stage->arrived, match);
        stage->seen = step.entry->stamp;
    }
    return true;
}

DRL_INLINE bool direct_run_plain_rule(drl_writer w, drl_unit *rule)
{
    drl_engine *engine = w.engine;
    drl_stage *stage = rule->stages;
    bool is_done = stage->is_one_pattern && drl_ring_is_empty(&stage->suspects) &&
                           !engine->network->is_undoing && !drl_has_time(engine->network)
                       ? direct_match_new_entries(w, stage)
                       : drl_join_stage(engine, stage->id);
    if (!is_done || !drl_goes_on_by(w) ||
        (!drl_ring_is_empty(&stage->review) && !drl_review_stage(engine, stage->plan, stage)))
        return false;
    DRL_SET_BY(w, rule->is_stale, false);
    return true;
}

bool drl_run_plain_rule(drl_engine *engine, drl_unit *rule)
{
    return DRL_EITHER_WAY(direct_run_plain_rule, engine, rule);
}

#endif
