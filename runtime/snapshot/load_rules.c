/* Matching a snapshot's rules with the rule set's, and filling the sets. Those of a rule that is
 * unchanged get the facts that were saved for its patterns; the rest are sorted anew. */
#include "loader.h"

drl_entry *drl_add_ghost(drl_engine *engine, drl_fact *fact, drl_id set)
{
    drl_entry *entry = drl_new_entry(engine, set, sizeof *entry);
    if (entry != NULL) {
        entry->object = fact->object;
        entry->age = fact->age;
        entry->sibling = fact->entries;
        fact->entries = entry;
    }
    return entry;
}

void drl_seat_entry(drl_engine *engine, drl_entry *entry, uint64_t stamp)
{
    drl_reindex_entry(engine, entry);
    drl_ring_append(&engine->network->sets[entry->set].entries, &entry->order);
    entry->flags &= (uint16_t)~DRL_ENTRY_GHOST;
    entry->stamp = stamp;
}

static void restored_set_last_look(drl_network *network, const drl_unit *rule, uint64_t moment)
{
    for (size_t i = 0; i < rule->plan->stage_count; i++)
        network->stages[rule->plan->first_stage + i].seen = moment;
}

static int restored_fingerprint_order(const void *left, const void *right)
{
    return drl_order_of(((const drl_saved_rule *)left)->fingerprint,
                        ((const drl_saved_rule *)right)->fingerprint);
}

/* Rules of different packages may be alike in both. They are paired in order. */
static drl_unit *restored_claim_rule(drl_loader *loader, bool *is_claimed, const char *name,
                                     uint64_t fingerprint)
{
    const drl_saved_rule *rows = loader->schema->units.at;
    const drl_batch all = {(void *)rows, loader->schema->units.count, 0, sizeof *rows};
    size_t i =
        drl_batch_search(&all, &(drl_saved_rule){fingerprint, 0}, restored_fingerprint_order);
    for (; name != NULL && i < all.count && rows[i].fingerprint == fingerprint; i++) {
        drl_unit *rule = &loader->engine->network->units[rows[i].unit];
        if (!is_claimed[i] && drl_is_same_name(rule->plan->name, name)) {
            is_claimed[i] = true;
            return rule;
        }
    }
    return NULL;
}

static void restored_read_patterns(drl_loader *loader, const drl_unit *rule, size_t count)
{
    drl_pattern_walk walk = {.unit = rule != NULL ? rule->plan : NULL};
    while (drl_get_another(&loader->in, &count)) {
        size_t selection = drl_get_count(&loader->in);
        if (rule != NULL && drl_next_pattern(loader->schema, &walk) &&
            DRL_ITEMS(size_t, loader->selections)[walk.set] == 0)
            DRL_ITEMS(size_t, loader->selections)[walk.set] = selection;
    }
}

static void restored_read_rule(drl_loader *loader, bool *is_claimed)
{
    drl_instream *in = &loader->in;
    drl_network *network = loader->engine->network;
    const char *name = drl_get_text(in);
    drl_unit *rule = restored_claim_rule(loader, is_claimed, name, drl_get_fixed(in, 8));
    size_t flags = drl_get_at_most(in, DRL_SAVED_RULE_FLAGS);
    uint64_t last_look = drl_get_moment(loader);
    uint64_t changed_at = drl_get_moment(loader);
    uint64_t cause = drl_get_moment(loader);
    size_t pattern_count = drl_get_count(in);
    if (rule != NULL && pattern_count != drl_count_patterns(loader->schema, rule->plan))
        rule = NULL;
    restored_read_patterns(loader, rule, pattern_count);
    drl_batch_add(loader->engine, &loader->rules, &rule);
    if (rule == NULL || (rule->plan->flags & DRL_IS_QUERY))
        return;

    restored_set_last_look(network, rule, last_look);
    drl_eagerness *eager = drl_eagerness_of(network, rule);
    if (eager != NULL) {
        eager->changed_at = changed_at;
        eager->cause = cause;
        eager->wants_focus = (flags & DRL_SAVED_WANTS_FOCUS) != 0;
    }
    if (flags & DRL_SAVED_JUST_FIRED) {
        network->origin = rule;
        loader->engine->may_be_unsettled = true;
    }
    if (flags & DRL_SAVED_DEFEATED)
        network->defeated = rule;
}

static void restored_read_rules(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    drl_network *network = engine->network;
    for (size_t i = 0; i < network->plan->units.count; i++) {
        drl_eagerness *eager = drl_eagerness_of(network, &network->units[i]);
        if (eager != NULL)
            eager->changed_at = eager->cause = 0; /* the new network's start is no change */
    }
    drl_get_section(&loader->in, DRL_SECTION_RULES);
    uint64_t start = drl_get_moment(loader);
    if (drl_expect(&loader->in, start > 0))
        network->start.entry.stamp = start;

    drl_batch claimed = DRL_BATCH(bool);
    drl_batch_fill(engine, &claimed, loader->schema->units.count);
    drl_batch_fill(engine, &loader->selections, network->plan->sets.count);
    while (drl_has_bytes(&loader->in)) {
        restored_read_rule(loader, claimed.at);
        drl_reclaim_since(engine, NULL);
    }
    drl_batch_free(engine, &claimed);
}

typedef struct restored_set {
    size_t selection;
    drl_id set;
} restored_set;

static int restored_selection_order(const void *left, const void *right)
{
    const restored_set *a = left, *b = right;
    return a->selection != b->selection ? drl_order_of(a->selection, b->selection)
                                        : drl_order_of(a->set, b->set);
}

/* The fact's entries for this selection are at the head of its chain. */
static bool restored_is_listed(const drl_loader *loader, const drl_fact *fact, size_t selection)
{
    return fact->entries != NULL &&
           DRL_ITEMS(size_t, loader->selections)[fact->entries->set] == selection;
}

/* For the sets from `first` to before `end`, which may be none. */
static void restored_read_selection(drl_loader *loader, const drl_batch *sets, size_t first,
                                    size_t end)
{
    drl_engine *engine = loader->engine;
    const restored_set *wanted = sets->at;
    uint64_t latest = 0;
    for (const drl_stored_object *stored; (stored = drl_get_stored(loader)) != NULL;) {
        uint64_t stamp = drl_get_moment(loader);
        uint16_t flags = drl_get_at_most(&loader->in, 1) != 0 ? DRL_ENTRY_DOUBTFUL : 0;
        drl_expect(&loader->in, stamp > latest);
        latest = stamp;
        if (stored->object == NULL || first == end)
            continue;
        drl_fact *fact = stored->is_constant ? NULL : drl_fact_of(engine, stored->object);
        if (!drl_expect(&loader->in,
                        fact != NULL && !restored_is_listed(loader, fact, wanted[first].selection)))
            return;
        for (size_t i = first; i < end && !drl_faulted(engine); i++) {
            if (!drl_is_instance(stored->object, loader->schema->set_types[wanted[i].set]))
                continue;
            drl_entry *entry = drl_add_ghost(engine, fact, wanted[i].set);
            if (entry != NULL) {
                entry->flags |= flags;
                drl_seat_entry(engine, entry, stamp);
            }
        }
    }
}

static void restored_read_selections(drl_loader *loader)
{
    drl_batch sets = DRL_BATCH(restored_set);
    for (size_t set = 0; set < loader->selections.count; set++) {
        restored_set wanted = {DRL_ITEMS(size_t, loader->selections)[set], (drl_id)set};
        if (wanted.selection > 0)
            drl_batch_add(loader->engine, &sets, &wanted);
    }
    drl_batch_sort(&sets, restored_selection_order);
    drl_get_section(&loader->in, DRL_SECTION_PATTERNS);
    for (size_t number = 1, first = 0, end = 0; drl_has_bytes(&loader->in); number++, first = end) {
        while (end < sets.count && DRL_ITEMS(restored_set, sets)[end].selection == number)
            end++;
        restored_read_selection(loader, &sets, first, end);
    }
    drl_batch_free(loader->engine, &sets);
}

static bool restored_is_unfilled(const drl_loader *loader, size_t set)
{
    return DRL_ITEMS(size_t, loader->selections)[set] == 0 &&
           loader->engine->network->plan->sets.at[set].readers.count > 0 &&
           drl_is_pattern_set(loader->schema, (drl_id)set);
}

/* It counts as unchanged since it was inserted, so it is not late for lock-on-active. */
static void restored_sort_fact(drl_loader *loader, drl_fact *fact)
{
    drl_engine *engine = loader->engine;
    drl_judge_fact(engine, fact);
    for (drl_entry **place = &fact->entries; *place != NULL;) {
        drl_entry *entry = *place;
        unsigned verdict = entry->flags & DRL_ENTRY_VERDICT;
        entry->flags ^= (uint16_t)verdict;
        if ((verdict & DRL_ENTRY_ADMITTED) && restored_is_unfilled(loader, entry->set)) {
            if (verdict & DRL_ENTRY_DOUBTED)
                entry->flags |= DRL_ENTRY_DOUBTFUL;
            drl_seat_entry(engine, entry, fact->age);
        }
        if (entry->flags & DRL_ENTRY_GHOST) {
            *place = entry->sibling;
            drl_free_entry(engine, entry, sizeof *entry);
        } else {
            place = &entry->sibling;
        }
    }
}

static void restored_fill_other_sets(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    size_t set = 0;
    while (set < loader->selections.count && !restored_is_unfilled(loader, set))
        set++;
    if (set == loader->selections.count)
        return;
    const drl_ring *facts = &engine->network->facts;
    for (drl_ring *at = facts->next; at != facts && !drl_faulted(engine); at = at->next)
        if (!drl_has_change(DRL_OWNER(drl_fact, all, at), DRL_NEW_FACT))
            restored_sort_fact(loader, DRL_OWNER(drl_fact, all, at));
}

/* A look at a rule that nothing has reached does nothing, so every rule may as well have one. */
static void restored_ask_for_looks(drl_engine *engine)
{
    drl_network *network = engine->network;
    for (size_t id = 0; id < network->plan->units.count; id++) {
        drl_eagerness *eager = drl_eagerness_of(network, &network->units[id]);
        if (eager != NULL)
            drl_ring_move(&network->stale_eager, &eager->due);
        drl_make_stale(engine, (drl_id)id);
    }
}

void drl_load_rules(drl_loader *loader)
{
    drl_engine *engine = loader->engine;
    restored_read_rules(loader);
    restored_read_selections(loader);
    restored_fill_other_sets(loader);
    drl_get_section(&loader->in, DRL_SECTION_MATCHES);
    for (size_t i = 0; i < loader->rules.count && !drl_faulted(engine); i++) {
        drl_unit *rule = DRL_ITEMS(drl_unit *, loader->rules)[i];
        if (rule != NULL && (rule->plan->flags & DRL_IS_QUERY))
            rule = NULL;
        if (!drl_load_matches(loader, rule) && rule != NULL)
            restored_set_last_look(engine->network, rule, 0);
    }
    restored_ask_for_looks(engine);
}
