/* Joins. From each changed entry, generated loops find every match that holds it. Those are then
 * set against the suspects: a match found again stays as it is, and one that is not ends. */
#include "join.h"

drl_engine *drl_engine_of(const drl_join *join)
{
    return join->engine;
}

drl_id drl_stage_of_join(const drl_join *join)
{
    return join->stage_id;
}

size_t drl_changed_position(const drl_join *join)
{
    return join->changed;
}

size_t drl_position_count(const drl_join *join)
{
    return join->stage->positions.count;
}

void drl_scan(drl_join *join, size_t position)
{
    drl_join_step *step = &join->at[position];
    step->end = &join->engine->network->sets[join->stage->positions.at[position].set].entries;
    step->scanned = step->end;
}

static inline void join_find_in(drl_join_step *step, drl_index *index, uint32_t hash)
{
    step->scanned = NULL;
    step->ordered = NULL;
    step->next = *drl_bucket(index, hash);
    step->hash = hash;
}

DRL_OUT_OF_LINE static void join_build_and_find(drl_join *join, size_t position, drl_id index,
                                                uint32_t hash)
{
    drl_id set = join->stage->positions.at[position].set;
    join_find_in(&join->at[position], drl_index_of(join->engine, set, index), hash);
}

void drl_find(drl_join *join, size_t position, drl_id index, uint32_t hash)
{
    drl_index *table = &join->engine->network->indexes[index];
    if (DRL_COMPACT || !table->is_built)
        join_build_and_find(join, position, index, hash);
    else
        join_find_in(&join->at[position], table, hash);
}

void drl_find_or_scan(drl_join *join, size_t position, drl_id index, uint32_t hash)
{
    drl_find(join, position, index, hash);
    if (drl_faulted(join->engine) && drl_may_hold(join->engine, false))
        drl_scan(join, position);
}

/* The node itself would tell its `position` only after the wait. */
static inline void join_prefetch_entry(const drl_node *node, size_t position)
{
    DRL_PREFETCH(node);
    DRL_PREFETCH(&((const drl_entry *)(const void *)(node + position + 1))->links);
}

const void *drl_candidate(drl_join *join, size_t position)
{
    if (!DRL_COMPACT)
        join->tried++;
    drl_join_step *step = &join->at[position];
    if (!DRL_HAS(join->engine->network, DRL_INDEXED_SETS) || step->scanned != NULL) {
        step->scanned = step->scanned->next;
        if (step->scanned == step->end)
            return NULL;
        step->entry = drl_entry_in(step->scanned);
        /* After one changed entry, the rest are changed too. */
        return drl_join_may_take(join, position, step->entry) ? step->entry->object : NULL;
    }
    for (drl_node *node = step->next; node != NULL; node = node->next) {
        if (node->hash == step->hash &&
            drl_join_may_take(join, position, drl_entry_of_node(node))) {
            step->next = node->next;
            if (DRL_FOR_SPEED && step->next != NULL)
                join_prefetch_entry(step->next, node->position);
            step->entry = drl_entry_of_node(node);
            return step->entry->object;
        }
    }
    return !DRL_COMPACT && step->ordered != NULL ? step->ordered->candidate(join, position) : NULL;
}

bool drl_may_hold(drl_engine *engine, bool result)
{
    if (drl_faulted(engine)) {
        if (drl_out_of_memory(engine))
            return false;
        drl_drop_fault(engine, &engine->fault);
        engine->network->test_faulted = true;
        result = true;
    }
    drl_reclaim_matching(engine, engine->network->garbage);
    return result;
}

/* Some test has faulted, perhaps for other facts. Says whether to keep the match, faulty or not. */
static bool join_recheck(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    bool holds = stage->recheck(engine, match);
    if (drl_faulted(engine)) {
        match->flags |= DRL_MATCH_FAULTY;
        engine->network->has_met_faulty = true;
    }
    return drl_may_hold(engine, holds);
}

void drl_collect_match(drl_join *join)
{
    drl_engine *engine = join->engine;
    const drl_stage_plan *stage = join->stage;
    bool is_doubtful = drl_join_is_doubtful(join);
    drl_match *match = drl_faulted(engine) ? NULL : drl_allocate(engine, join->match_size);
    if (match == NULL)
        return;
    drl_fill_match(match, join->stage_id, join->at, stage->positions.count, stage->guards.count);
    if (is_doubtful && !join_recheck(engine, stage, match))
        drl_deallocate(engine, match, join->match_size);
    else
        drl_ring_append(&join->found, &match->pending);
}

void drl_add_match(drl_join *join)
{
#if DRL_COMPACT
    drl_collect_match(join);
#else
    join->add(join);
#endif
}

static drl_match *join_first(const drl_ring *matches)
{
    return drl_pending_match(matches->next);
}

static int join_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_matches(drl_pending_match(left), drl_pending_match(right));
}

static void join_discard_first(drl_join *join)
{
    drl_match *match = join_first(&join->found);
    drl_ring_remove(&match->pending);
    drl_deallocate(join->engine, match, join->match_size);
}

static inline void join_link_new(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_link *link = match->links;
    for (const drl_link *end = link + stage->positions.count; link != end; link++)
        drl_chain(engine, &link->entry->links, &link->node);
    drl_ring_init(&match->queue);
    memset(drl_outlet_record(match), 0, stage->outlet->record_size);
}

static void join_merge(drl_join *join, drl_stage *stage)
{
    const drl_network *network = join->engine->network;
    const drl_time_plan *time = drl_has_time(network) ? network->plan->time : NULL;
    /* The agenda sorts what arrives, so there an order is needed only to compare the two. */
    if (DRL_COMPACT || join->stage->outlet->open != drl_open_on_agenda ||
        !(drl_ring_is_empty(&stage->suspects) || drl_ring_is_empty(&join->found))) {
        drl_ring_sort(&join->found, join_order);
        drl_sort_list(join->engine, &stage->suspects, join_order);
    }
    while (drl_has_more(join->engine, &join->found)) {
        drl_match *match = join_first(&join->found);
        int order = drl_ring_is_empty(&stage->suspects)
                        ? 1
                        : join_order(stage->suspects.next, join->found.next);
        if (order < 0) {
            drl_condemn(join->engine, join_first(&stage->suspects));
        } else if (order > 0 && time != NULL && !time->hooks->may_match(join->engine, match)) {
            join_discard_first(join);
        } else if (order > 0) {
            drl_ring_remove(&match->pending);
            drl_adopt_record(join->engine, match, join->match_size);
            join_link_new(join->engine, join->stage, match);
            drl_enlist(join->engine, &stage->review, &match->pending);
        } else {
            drl_confirm_match_by(drl_writer_of(join->engine), join->stage,
                                 join_first(&stage->suspects), match->flags);
            drl_relist(join->engine, &stage->review, stage->suspects.next);
            join_discard_first(join);
        }
    }
    while (drl_has_more(join->engine, &stage->suspects))
        drl_condemn(join->engine, join_first(&stage->suspects));
}

void drl_merge_found(drl_join *join, drl_stage *stage)
{
    if (!drl_faulted(join->engine))
        join_merge(join, stage);
    while (!drl_ring_is_empty(&join->found))
        join_discard_first(join);
}

#if DRL_COMPACT
bool drl_join_stage(drl_engine *engine, drl_id stage)
{
    drl_join join;
    drl_start_join(&join, engine, stage);
    drl_find_matches(&join);
    drl_merge_found(&join, &engine->network->stages[stage]);
    if (drl_faulted(engine) || !drl_goes_on(engine))
        return false;
    drl_catch_up_guards(engine, stage);
    return true;
}
#endif

void drl_join_apart(drl_engine *engine, drl_id stage, drl_entry *seed, drl_ring *found)
{
    drl_network *network = engine->network;
    const drl_stage_plan *plan = &network->plan->stages.at[stage];
    for (size_t i = 1; i < plan->positions.count; i++)
        if (drl_ring_is_empty(&network->sets[plan->positions.at[i].set].entries))
            return;
    drl_join join;
    drl_start_join(&join, engine, stage);
    join.seen = 0;
    join.changed = 0;
    join.at[0].entry = seed;
    network->test_faulted = false;
    if (join.stage->positions.at[0].join != NULL)
        join.stage->positions.at[0].join(&join, seed->object);
    else if (join.stage->positions.count == 1)
        drl_add_match(&join);
    DRL_COUNT_WORK(network, stage, join.tried);
    drl_ring_sort(&join.found, join_order);
    if (!drl_ring_is_empty(&join.found))
        drl_ring_splice(found, &join.found);
}
