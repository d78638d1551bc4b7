/* The state of a join, for the ways of walking its candidates. */
#ifndef DRL_CORE_JOIN_H
#define DRL_CORE_JOIN_H

#include "matching.h"

/* A walk over a range; see runtime/ranges. */
typedef struct drl_ordered_walk {
    const void *(*candidate)(drl_join *join, size_t position);
} drl_ordered_walk;

typedef struct drl_join_step {
    drl_entry *entry;
    const drl_ring *scanned, *end; /* NULL unless it is a scan */
    drl_node *next;                /* in an index */
    drl_ordered_walk *ordered;     /* what follows that; may be NULL */
    uint32_t hash;
} drl_join_step;

struct drl_join {
    drl_engine *engine;
    const drl_stage_plan *stage;
    drl_id stage_id;
    size_t match_size;
    uint64_t seen;
    /* Positions before this one take only unchanged entries, so no match is found twice. */
    size_t changed;
    size_t tried; /* calls of drl_candidate() */
    drl_ring found;
#if !DRL_COMPACT
    void (*add)(drl_join *join); /* what drl_add_match() does */
    drl_stage *state;
    drl_match *last; /* that direct_join.c put in a list */
#endif
    drl_join_step at[DRL_MAX_POSITIONS];
};

static inline bool drl_join_may_take(const drl_join *join, size_t position, const drl_entry *entry)
{
    return position > join->changed || entry->stamp <= join->seen;
}

/* Sets the match aside in `found`. */
void drl_collect_match(drl_join *join);
/* Sets what was collected against the stage's suspects, and ends those that are left. After a fault
 * it only frees what was collected. */
void drl_merge_found(drl_join *join, drl_stage *stage);

DRL_INLINE void drl_start_join(drl_join *join, drl_engine *engine, drl_id stage)
{
    drl_network *network = engine->network;
    join->engine = engine;
    join->stage_id = stage;
    join->seen = network->stages[stage].seen;
#if DRL_COMPACT
    join->stage = &network->plan->stages.at[stage];
    join->match_size = drl_match_size(join->stage);
#else
    join->state = &network->stages[stage];
    join->stage = join->state->plan;
    join->match_size = join->state->match_size;
    join->add = drl_collect_match;
    join->tried = 0;
#endif
    drl_ring_init(&join->found);
    network->garbage = drl_mark_objects(engine);
}

/* Writes all that is needed to test a new match, or to compare it with another. */
DRL_INLINE void drl_fill_match(drl_match *match, drl_id stage, const drl_join_step *at,
                               size_t positions, size_t guards)
{
    match->stage = (drl_stored_id)stage;
    match->flags = DRL_MATCH_REACHED;
    DRL_LINK_COUNT(match) = (uint32_t)(positions + guards);
    size_t i = 0;
    for (; i < positions; i++) {
        match->links[i].node.position = (uint16_t)i;
        match->links[i].node.flags = DRL_NODE_LINK;
        match->links[i].entry = at[i].entry;
    }
    for (; i < positions + guards; i++)
        match->links[i] =
            (drl_link){.node = {.position = (uint16_t)i, .flags = DRL_NODE_LINK | DRL_NODE_GUARD}};
}

/* Whether a test may have faulted for the candidates now at every position. */
static inline bool drl_join_is_doubtful(const drl_join *join)
{
    if (!DRL_HAS(join->engine->network, DRL_FAULTING_TESTS) || join->stage->recheck == NULL)
        return false;
    unsigned flags = 0;
    for (drl_id i = 0; i < join->stage->positions.count; i++)
        flags |= join->at[i].entry->flags;
    return join->engine->network->test_faulted || (flags & DRL_ENTRY_DOUBTFUL);
}

/* The suspect was found again, with these flags. It is left among the suspects. */
DRL_INLINE void drl_confirm_match_by(drl_writer w, const drl_stage_plan *stage, drl_match *suspect,
                                     unsigned flags)
{
    for (drl_id i = 0; i < stage->positions.count; i++) {
        drl_link *link = &suspect->links[i];
        if (!(link->node.flags & DRL_NODE_MARKED))
            continue;
        DRL_SET_BY(w, link->node.flags, DRL_NODE_LINK);
        if (DRL_COMPACT || link->entry->links != &link->node) {
            drl_unchain_by(w, &link->node);
            drl_chain_by(w, &link->entry->links, &link->node);
        }
    }
    if (stage->guards.count > 0)
        drl_forget_witnesses(w.engine, stage, suspect);
    drl_flag_match_by(w, suspect, DRL_MATCH_SUSPECT | DRL_MATCH_FAULTY | DRL_MATCH_REPORTED,
                      flags | DRL_MATCH_FOUND_AGAIN);
}

/* Runs the generated loops from each changed entry. */
DRL_INLINE void drl_find_matches(drl_join *join)
{
    drl_engine *engine = join->engine;
    drl_network *network = engine->network;
    const drl_position *position = join->stage->positions.at;
    size_t count = join->stage->positions.count;
    unsigned changed = DRL_COMPACT ? ~0U : 0; /* a bit for each position, the first lowest */
    for (size_t i = count; !DRL_COMPACT && i-- > 0;) {
        const drl_ring *entries = &network->sets[position[i].set].entries;
        if (entries->previous == entries)
            return;
        changed = changed * 2 + (drl_entry_in(entries->previous)->stamp > join->seen);
    }
    for (size_t i = 0; DRL_COMPACT ? i < count : changed != 0; i++, position++, changed /= 2) {
        if (!DRL_COMPACT && changed % 2 == 0)
            continue;
        drl_set_state *set = &network->sets[position->set];
        drl_ring *first = drl_first_changed(set, join->seen);
        join->changed = i;
        for (drl_ring *member = first; member != &set->entries; member = member->next) {
            drl_entry *entry = drl_entry_in(member);
            join->at[i].entry = entry;
            network->test_faulted = false;
            if (position->join != NULL)
                position->join(join, entry->object);
            else
                drl_add_match(join);
            if (drl_faulted(engine))
                return;
        }
        if (first == set->entries.next)
            return; /* nothing unchanged is left here for later positions to join with */
    }
}

#endif
