/* Fetching ahead of the agenda, and of a cascade of deletions. */
#include "prefetch.h"

#include "truth.h"

#if DRL_FOR_SPEED

/* The bucket in which the match's logical fact will be looked for; and, of the match before it,
 * the first belief there. */
static void prefetch_key(drl_engine *engine, drl_stage *stage, const drl_match *match)
{
    drl_index *keys = &engine->network->keys;
    const drl_node *first = *drl_bucket(keys, stage->foreseen_key);
    if (first != NULL) {
        DRL_PREFETCH(first);
        DRL_PREFETCH(&DRL_OWNER(drl_belief, key, first)->supports);
    }
    stage->foreseen_key = stage->plan->with.rule.logical_key(engine, match);
    DRL_PREFETCH(drl_bucket(keys, stage->foreseen_key));
}

void drl_prefetch_waiting(drl_engine *engine, const drl_match *match)
{
    enum {
        FOR_KEY = 2,
        FOR_FACTS,
        FOR_ENTRIES
    };
    drl_stage *stage = &engine->network->stages[match->stage];
    const drl_match *behind[FOR_ENTRIES + 1] = {match};
    for (size_t i = 1; i <= FOR_ENTRIES; i++) {
        if (behind[i - 1]->queue.next == &stage->waiting)
            return;
        behind[i] = drl_queued_match(behind[i - 1]->queue.next);
    }
    const char *last = (const char *)behind[FOR_ENTRIES]->queue.next;
    DRL_PREFETCH(last);
    DRL_PREFETCH(last + 64);
    for (size_t i = 0; i < stage->position_count; i++) {
        DRL_PREFETCH(&behind[FOR_ENTRIES]->links[i].entry->object);
        DRL_PREFETCH(drl_at(behind[FOR_FACTS], i));
    }
    if (stage->plan->with.rule.logical_key != NULL)
        prefetch_key(engine, stage, behind[FOR_KEY]);
}

/* The tops of the lanes are the next to go. */
void drl_prefetch_doomed(const drl_network *network)
{
    size_t count = network->doomed_count;
    if (count < DRL_LANES)
        return;
    DRL_PREFETCH(network->doomed[count % DRL_LANES]);
    const drl_belief *later = network->doomed[(count - 5) % DRL_LANES];
    const drl_fact *soon = network->doomed[(count - 2) % DRL_LANES]->fact;
    DRL_PREFETCH(later->key.back);
    DRL_PREFETCH(later->key.next);
    if (later->fact != NULL) {
        DRL_PREFETCH(later->fact);
        DRL_PREFETCH(&later->fact->entries);
    }
    if (soon != NULL) {
        DRL_PREFETCH(drl_header_of(soon->object));
        DRL_PREFETCH(soon->all.previous);
        DRL_PREFETCH(soon->all.next);
        DRL_PREFETCH(soon->entries);
        DRL_PREFETCH(soon->entries != NULL ? &soon->entries->set : NULL);
    }
}

#endif
