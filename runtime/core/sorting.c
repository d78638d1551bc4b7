/* Sorting changed facts into the sets whose tests they pass. First the generated sorters run, which
 * may run out of memory; only then does any set change. */
#include "entries.h"

/* The entry in that set of the fact that is being sorted, or NULL. */
static inline drl_entry *sorting_entry_in(const drl_network *network, drl_id set)
{
#if DRL_COMPACT
    drl_entry *entry = network->sorting->entries;
    while (entry != NULL && entry->set != set)
        entry = entry->sibling;
    return entry;
#else
    return network->sets[set].sorted;
#endif
}

static inline void sorting_note_entry(const drl_network *network, drl_id set, drl_entry *entry)
{
#if DRL_COMPACT
    (void)network, (void)set, (void)entry;
#else
    network->sets[set].sorted = entry;
#endif
}

DRL_INLINE void sorting_admit(drl_writer w, drl_id set)
{
    drl_network *network = w.engine->network;
    drl_entry *entry = sorting_entry_in(network, set);
    if (entry == NULL) {
        entry = DRL_STEP(drl_new_entry, w, set, sizeof *entry);
        if (entry == NULL)
            return;
        drl_fact *fact = network->sorting;
        entry->object = fact->object;
        entry->age = fact->age;
        entry->sibling = fact->entries;
        DRL_SET_BY(w, fact->entries, entry);
        sorting_note_entry(network, set, entry);
    }
    bool is_doubted = DRL_HAS(network, DRL_FAULTING_TESTS) && network->test_faulted;
    entry->flags |= is_doubted ? DRL_ENTRY_ADMITTED | DRL_ENTRY_DOUBTED : DRL_ENTRY_ADMITTED;
}

void drl_admit(drl_engine *engine, drl_id set)
{
    DRL_EITHER_WAY(sorting_admit, engine, set);
}

DRL_INLINE void sorting_run_sorters(drl_engine *engine, const void *object)
{
    const drl_network_plan *plan = engine->network->plan;
    const drl_fact_kind *known = drl_kind_of(engine->network, object);
    if (known != NULL) {
        for (drl_id i = 0; i < known->sorters.count; i++)
            plan->sorters.at[known->sorters.at[i]].sort(engine, object);
        return;
    }
    for (drl_id i = 0; DRL_HAS(engine->network, DRL_LIBRARY_PATTERNS) && i < plan->sorters.count;
         i++)
        if (drl_is_instance(object, plan->sorters.at[i].type))
            plan->sorters.at[i].sort(engine, object);
}

static inline bool sorting_reaches(const drl_network *network, const drl_fact *fact, drl_id id)
{
#if !DRL_COMPACT
    if (fact->changes[0] & network->sets[id].reached_by)
        return true;
    if (!network->sets[id].watches_more)
        return false;
#endif
    const drl_set_plan *set = drl_plan_of_set(network, id);
    if (drl_has_change(fact, DRL_NEW_FACT) || set->watching == DRL_WATCH_ALL)
        return true;
    for (drl_id i = 0; i < set->watched.count; i++)
        if (drl_has_change(fact, set->watched.at[i]))
            return true;
    return set->watching == DRL_WATCH_LISTED && drl_has_change(fact, DRL_EVERY_PROPERTY);
}

/* A new entry, perhaps at the address of the one that was meant, is a ghost. */
static bool sorting_is_muted(const drl_network *network, const drl_entry *entry, unsigned verdict)
{
    return DRL_HAS(network, DRL_QUESTS) && entry == network->own_changes.quest &&
           network->own_changes.is_only_cause == NULL && !(entry->flags & DRL_ENTRY_GHOST) &&
           (verdict & (DRL_ENTRY_ADMITTED | DRL_ENTRY_DOUBTED)) == DRL_ENTRY_ADMITTED;
}

DRL_INLINE void sorting_place_entry(drl_writer w, const drl_fact *fact, drl_entry *entry,
                                    unsigned verdict)
{
    drl_engine *engine = w.engine;
    const drl_network *network = engine->network;
    if ((verdict & DRL_ENTRY_SPARED) || sorting_is_muted(network, entry, verdict) ||
        !(sorting_reaches(network, fact, entry->set) || (verdict & DRL_ENTRY_ARRIVED))) {
        if (drl_plan_of_set(network, entry->set)->tests_unwatched &&
            !(verdict & DRL_ENTRY_ADMITTED))
            drl_ghost_entry(engine, entry);
        else if (!(entry->flags & DRL_ENTRY_GHOST))
            drl_reindex_entry(engine, entry); /* its key may be a property that is not watched */
    } else if (verdict & DRL_ENTRY_ADMITTED) {
        if (DRL_HAS(network, DRL_FAULTING_TESTS) &&
            !(verdict & DRL_ENTRY_DOUBTED) != !(entry->flags & DRL_ENTRY_DOUBTFUL))
            DRL_SET_BY(w, entry->flags, entry->flags ^ DRL_ENTRY_DOUBTFUL);
        DRL_STEP(drl_touch_entry, w, entry);
    } else {
        DRL_STEP(drl_ghost_entry, w, entry);
    }
}

DRL_INLINE void sorting_judge(drl_engine *engine, drl_fact *fact)
{
    drl_network *network = engine->network;
    for (drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling) {
        sorting_note_entry(network, entry->set, entry);
        DRL_PREFETCH(entry->links);
        DRL_PREFETCH(entry->order.previous);
        DRL_PREFETCH(entry->order.next);
    }
    network->sorting = fact;
    network->test_faulted = false;
    network->garbage = drl_mark_objects(engine);
    sorting_run_sorters(engine, fact->object);
    if (drl_has_time(network) && !drl_faulted(engine))
        network->plan->time->hooks->judge(engine, fact);
}

void drl_judge_fact(drl_engine *engine, drl_fact *fact)
{
    sorting_judge(engine, fact);
    for (const drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling)
        sorting_note_entry(engine->network, entry->set, NULL);
}

/* What placing comes to for an entry that is new, in a rule set without time. */
DRL_INLINE void sorting_place_new_entry(drl_writer w, drl_entry *entry)
{
    drl_network *network = w.engine->network;
    drl_id set = entry->set;
    sorting_note_entry(network, set, NULL);
    drl_reindex_entry_by(w, entry);
    entry->flags = (entry->flags & DRL_ENTRY_DOUBTED) ? DRL_ENTRY_DOUBTFUL : 0;
    entry->stamp = network->clock;
    drl_enlist_by(w, &network->sets[set].entries, &entry->order);
    drl_tell_readers_by(w, set, network->clock);
}

DRL_INLINE bool sorting_sort_fact(drl_writer w, drl_fact *fact)
{
    drl_engine *engine = w.engine;
    drl_network *network = engine->network;
    bool is_new = fact->entries == NULL && drl_has_change(fact, DRL_NEW_FACT);
    sorting_judge(engine, fact);
    bool is_sorted = !drl_faulted(engine);
    network->clock++;
    if (!DRL_COMPACT && !DRL_LOGS(w) && is_sorted && is_new && !drl_has_time(network)) {
        for (drl_entry *entry = fact->entries; entry != NULL; entry = entry->sibling)
            sorting_place_new_entry(w, entry);
        return true;
    }
    for (drl_entry **place = &fact->entries; *place != NULL;) {
        drl_entry *entry = *place;
        sorting_note_entry(network, entry->set, NULL);
        unsigned verdict = entry->flags & DRL_ENTRY_VERDICT;
        entry->flags ^= (uint16_t)verdict; /* before the trail sees the flags */
        if (is_sorted && drl_goes_on_by(w))
            sorting_place_entry(w, fact, entry, verdict);
        if ((entry->flags & DRL_ENTRY_GHOST) && entry->links == NULL && drl_goes_on_by(w)) {
            DRL_SET_BY(w, *place, entry->sibling);
            DRL_STEP(drl_free_entry, w, entry, sizeof *entry);
        } else {
            place = &entry->sibling;
        }
    }
    return is_sorted;
}

DRL_INLINE bool sorting_sort_all(drl_writer w, drl_network *network)
{
    drl_engine *engine = w.engine;
    while (drl_has_more_by(w, &network->changed_facts)) {
        drl_fact *fact = DRL_OWNER(drl_fact, changed, network->changed_facts.next);
        if (fact->belief != NULL && !drl_rekey_belief(engine, fact))
            break;
        if (!sorting_sort_fact(w, fact))
            break;
        if (!DRL_COMPACT && network->plan->last_property < 32)
            DRL_KEEP_BY(w, fact->changes[0]);
        else
            drl_keep_by(w, fact->changes,
                        (network->plan->last_property / 32U + 1) * sizeof(uint32_t));
        drl_clear_changes(network, fact);
        drl_unlist_by(w, &fact->changed);
    }
    return !drl_faulted(engine) && drl_goes_on_by(w);
}

bool drl_apply_changes(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (drl_follows_hash_codes(network))
        network->plan->follow_hash_codes(engine, NULL);
    return DRL_EITHER_WAY(sorting_sort_all, engine, network);
}
