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
            DRL_PREFETCH(step->next);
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

void drl_add_match(drl_join *join)
{
    drl_engine *engine = join->engine;
    const drl_stage_plan *stage = join->stage;
    drl_match *match = drl_faulted(engine) ? NULL : drl_allocate(engine, join->match_size);
    if (match == NULL)
        return;
    match->stage = (drl_stored_id)join->stage_id;
    match->flags = DRL_MATCH_REACHED;
    DRL_LINK_COUNT(match) = stage->positions.count + stage->guards.count;

    unsigned entry_flags = 0;
    uint32_t i = 0;
    for (; i < stage->positions.count; i++) {
        match->links[i].node.position = (uint16_t)i;
        match->links[i].node.flags = DRL_NODE_LINK;
        match->links[i].entry = join->at[i].entry;
        entry_flags |= join->at[i].entry->flags;
    }
    for (; i < DRL_LINK_COUNT(match); i++)
        match->links[i] =
            (drl_link){.node = {.position = (uint16_t)i, .flags = DRL_NODE_LINK | DRL_NODE_GUARD}};

    bool is_doubtful = engine->network->test_faulted || (entry_flags & DRL_ENTRY_DOUBTFUL);
    if (DRL_HAS(engine->network, DRL_FAULTING_TESTS) && is_doubtful && stage->recheck != NULL &&
        !join_recheck(engine, stage, match))
        drl_deallocate(engine, match, join->match_size);
    else
        drl_ring_append(&join->found, &match->pending);
}

static inline bool join_has_empty_set(const drl_network *network, const drl_stage_plan *stage)
{
    for (drl_id i = 0; i < stage->positions.count; i++)
        if (drl_ring_is_empty(&network->sets[stage->positions.at[i].set].entries))
            return true;
    return false;
}

static inline void join_find_matches(drl_join *join)
{
    drl_engine *engine = join->engine;
    drl_network *network = engine->network;
    const drl_position *position = join->stage->positions.at;
    for (size_t i = 0, count = join->stage->positions.count; i < count; i++, position++) {
        drl_set_state *set = &network->sets[position->set];
        if (!DRL_COMPACT && drl_entry_in(set->entries.previous)->stamp <= join->seen)
            continue;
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

static drl_match *join_first(const drl_ring *matches)
{
    return DRL_OWNER(drl_match, pending, matches->next);
}

static int join_order(const drl_ring *left, const drl_ring *right)
{
    return drl_order_matches(DRL_OWNER(drl_match, pending, left),
                             DRL_OWNER(drl_match, pending, right));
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
    if (!DRL_COMPACT &&
        stage->outlet == &drl_to_agenda) /* by far the commonest, and quicker with a known size */
        memset(drl_outlet_record(match), 0, sizeof(drl_support));
    else
        memset(drl_outlet_record(match), 0, stage->outlet->record_size);
}

static void join_confirm(drl_join *join, drl_match *suspect, const drl_match *found)
{
    for (drl_id i = 0; i < join->stage->positions.count; i++) {
        drl_link *link = &suspect->links[i];
        if (link->node.flags & DRL_NODE_MARKED) {
            DRL_SET(join->engine, link->node.flags, DRL_NODE_LINK);
            drl_unchain(join->engine, &link->node);
            drl_chain(join->engine, &link->entry->links, &link->node);
        }
    }
    if (join->stage->guards.count > 0)
        drl_forget_witnesses(join->engine, join->stage, suspect);
    drl_flag_match(join->engine, suspect, DRL_MATCH_SUSPECT | DRL_MATCH_FAULTY | DRL_MATCH_REPORTED,
                   found->flags | DRL_MATCH_FOUND_AGAIN);
}

static void join_merge(drl_join *join, drl_stage *stage)
{
    const drl_network *network = join->engine->network;
    const drl_time_plan *time = drl_has_time(network) ? network->plan->time : NULL;
    /* The agenda sorts what arrives, so only suspects need an order here. */
    if (DRL_COMPACT || join->stage->outlet != &drl_to_agenda ||
        !drl_ring_is_empty(&stage->suspects))
        drl_ring_sort(&join->found, join_order);
    drl_sort_list(join->engine, &stage->suspects, join_order);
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
            join_confirm(join, join_first(&stage->suspects), match);
            drl_relist(join->engine, &stage->review, stage->suspects.next);
            join_discard_first(join);
        }
    }
    while (drl_has_more(join->engine, &stage->suspects))
        drl_condemn(join->engine, join_first(&stage->suspects));
}

/* What merging and reviewing come to where there is nothing else to do. */
static inline void join_send_to_agenda(drl_join *join, drl_stage *stage, drl_unit *rule)
{
    size_t count = join->stage->positions.count;
    for (drl_ring *member = join->found.next; member != &join->found;) {
        drl_match *match = DRL_OWNER(drl_match, pending, member);
        member = member->next;
        for (size_t i = 0; i < count; i++)
            drl_chain_push(&match->links[i].entry->links, &match->links[i].node);
        memset(&match->links[count], 0, sizeof(drl_support));
        match->flags = DRL_MATCH_OPEN | DRL_MATCH_ARRIVED;
        drl_ring_init(&match->pending);
        drl_ring_append(&stage->arrived, &match->queue);
        rule->has_arrivals = true;
    }
}

bool drl_join_stage(drl_engine *engine, drl_id stage, drl_unit *plain_rule)
{
    drl_network *network = engine->network;
    drl_join join;
    join.engine = engine;
    join.stage = &network->plan->stages.at[stage];
    join.stage_id = stage;
    join.match_size = drl_match_size(join.stage);
    join.seen = network->stages[stage].seen;
    if (!DRL_COMPACT)
        join.tried = 0;
    drl_ring_init(&join.found);

    network->garbage = drl_mark_objects(engine);
    if (DRL_COMPACT || !join_has_empty_set(network, join.stage))
        join_find_matches(&join);
    DRL_COUNT_WORK(network, stage, join.tried);
    if (!DRL_COMPACT && plain_rule != NULL && !drl_faulted(engine) && !network->has_met_faulty) {
        join_send_to_agenda(&join, &network->stages[stage], plain_rule);
        return true;
    }
    if (!drl_faulted(engine))
        join_merge(&join, &network->stages[stage]);
    while (!drl_ring_is_empty(&join.found))
        join_discard_first(&join);
    return !drl_faulted(engine) && drl_goes_on(engine);
}

void drl_join_apart(drl_engine *engine, drl_id stage, drl_entry *seed, drl_ring *found)
{
    drl_network *network = engine->network;
    drl_join join;
    join.stage = &network->plan->stages.at[stage];
    for (size_t i = 1; i < join.stage->positions.count; i++)
        if (drl_ring_is_empty(&network->sets[join.stage->positions.at[i].set].entries))
            return;
    join.engine = engine;
    join.stage_id = stage;
    join.match_size = drl_match_size(join.stage);
    join.seen = 0;
    if (!DRL_COMPACT)
        join.tried = 0;
    join.changed = 0;
    join.at[0].entry = seed;
    drl_ring_init(&join.found);
    network->garbage = drl_mark_objects(engine);
    network->test_faulted = false;
    if (join.stage->positions.at[0].join != NULL)
        join.stage->positions.at[0].join(&join, seed->object);
    else if (join.stage->positions.count == 1)
        drl_add_match(&join);
    DRL_COUNT_WORK(network, stage, join.tried);
    drl_ring_sort(&join.found, join_order);
    while (!drl_ring_is_empty(&join.found))
        drl_ring_move(found, join.found.next);
}
