/* drl_load(): reading a snapshot into a new network, and then putting that in place of the old.
 * All that can fail comes before the first change to what the host can see. */
#include "loader.h"
#include "values.h"

#include "../core/call.h"
#include "../core/unfinished.h"
#include "../core/watches.h"

/* What a failure restores, and what taking over needs. */
typedef struct load_handover {
    drl_network *old;
    int64_t clock;
    uint32_t identities;
    const void *seal;
    drl_batch askers;   /* in the new network, one for each live query */
    drl_numbering kept; /* what the globals and static fields reach */
} load_handover;

static void load_labels(drl_loader *loader)
{
    drl_has_section(&loader->in, DRL_SECTION_LABELS);
    while (drl_has_bytes(&loader->in)) {
        drl_loaded_label loaded = {.label.name = drl_get_kept_text(loader)};
        loaded.label.object = drl_get_object(loader);
        loaded.is_in_state = drl_get_at_most(&loader->in, 1) != 0;
        if (loaded.label.object != NULL)
            drl_batch_add(loader->engine, &loader->labels, &loaded);
    }
}

static void load_sections(drl_loader *loader)
{
    drl_instream *in = &loader->in;
    drl_get_header(in);
    drl_load_classes(loader);
    drl_load_objects(loader);
    drl_load_contents(loader);
    const drl_saved_time *time = loader->schema->time;
    if (time != NULL)
        time->begin(loader->engine);
    drl_load_facts(loader);
    bool has_time = drl_has_section(in, DRL_SECTION_TIME);
    if (time != NULL && !drl_faulted(loader->engine))
        time->load(loader, has_time);
    while (has_time && time == NULL && drl_has_bytes(in))
        drl_get_fixed(in, 1); /* its events are plain facts now */
    drl_load_rules(loader);
    if (time != NULL && !drl_faulted(loader->engine))
        time->finish(loader->engine);
    drl_load_agenda(loader);
    load_labels(loader);
    unsigned char extra = 0;
    if (drl_get_section(in, DRL_SECTION_END) && loader->is_whole && in->read(in->user, &extra, 1))
        drl_fail(loader->engine, DRL_DAMAGED, "the snapshot is damaged: bytes follow its end");
    if (loader->has_withdrawn_support && !drl_faulted(loader->engine))
        drl_settle_facts(loader->engine);
}

/* Nothing is settled for them, as that could change a later result. A row that faults is left out,
 * as it was when its fault was reported. */
static void load_ask_again(drl_engine *engine, load_handover *handover)
{
    drl_network *network = engine->network;
    const drl_ring *watches = &handover->old->watches;
    for (drl_ring *at = watches->next; at != watches && !drl_faulted(engine); at = at->next) {
        const drl_asker *old = drl_watch_in(at)->asker;
        drl_id unit = (drl_id)(old->unit - handover->old->units);
        network->looking = &network->units[unit];
        network->look_faulted = true;
        drl_asker *asker = drl_start_asking(engine, unit, old->seed->value);
        network->looking = NULL;
        if (asker != NULL && !drl_batch_add(engine, &handover->askers, &asker))
            drl_stop_asking(engine, asker);
    }
}

/* A static field goes on sharing its object with the facts: it is pointed at the loaded one if it
 * shares the one that it has now, or is final and held a fact. Otherwise it is the host's affair.
 */
static void load_choose_shared(drl_loader *loader, const drl_network *old)
{
    drl_engine *engine = loader->engine;
    drl_numbering reached = DRL_NUMBERING;
    if (loader->shared.count == 0)
        return;
    for (drl_ring *at = old->facts.next; at != &old->facts; at = at->next)
        drl_give_number(engine, &reached, DRL_OWNER(drl_fact, all, at)->object);
    drl_number_reached(engine, &reached);
    for (size_t i = 0; i < loader->shared.count; i++) {
        drl_object_field *shared = &DRL_ITEMS(drl_object_field, loader->shared)[i];
        const void *present = drl_value_of_field(engine->statics, shared->field).as.object;
        if (drl_number_of(&reached, present) == 0 &&
            !(shared->field->is_final && drl_record_of(shared->object) != NULL))
            shared->field = NULL;
    }
    drl_numbering_free(engine, &reached);
}

static void load_prepare(drl_loader *loader, load_handover *handover)
{
    drl_engine *engine = loader->engine;
    engine->network->is_testing = true;
    if (DRL_REVERSES_TIES(handover->old))
        drl_start_reversing_ties(engine->network);
    load_sections(loader);
    load_ask_again(engine, handover);
    load_choose_shared(loader, handover->old);
    drl_give_number(engine, &handover->kept, engine->statics);
    drl_number_reached(engine, &handover->kept);
}

static void load_give_up(drl_engine *engine, load_handover *handover)
{
    drl_fault fault;
    drl_set_fault_aside(engine, &fault);
    for (size_t i = 0; i < handover->askers.count; i++)
        drl_stop_asking(engine, DRL_ITEMS(drl_asker *, handover->askers)[i]);
    drl_network_end(engine);
    engine->network = handover->old;
    engine->clock = handover->clock;
    engine->identities = handover->identities;
    engine->seal = handover->seal;
    drl_put_fault_back(engine, &fault);
}

/* An odd step comes round only after every other value, and a large one keeps far from the seals of
 * other engines, which start as their addresses. */
static const void *load_next_seal(const void *seal)
{
    uintptr_t next = (uintptr_t)seal + (uintptr_t)UINT64_C(0x9e3779b97f4a7c15);
    memcpy((void *)&seal, &next, sizeof seal);
    return seal;
}

/* An old fact is stale even if a global reaches it. */
static void load_reseal(const drl_engine *engine, const void *object)
{
    drl_header *header = drl_header_of(object);
    if (!(header->flags & (DRL_STATIC | DRL_FACT | DRL_PENDING)))
        header->link = (void *)engine->seal;
}

static void load_end_old_network(drl_engine *engine, const load_handover *handover)
{
    drl_network *network = engine->network, *old = handover->old;
    for (size_t number = 1; number <= handover->kept.pointers.count; number++)
        load_reseal(engine, drl_numbered(&handover->kept, number));
    network->on_firing = old->on_firing;
    network->on_firing_user = old->on_firing_user;
#if !DRL_COMPACT
    network->may_listen_late = old->may_listen_late;
    network->tracing = old->tracing;
    old->tracing.tell = NULL;
#endif
    network->report_watches = old->report_watches;

    engine->network = old;
    while (!drl_ring_is_empty(&old->watches)) {
        drl_drop_token(engine, &drl_watch_in(old->watches.next)->asker->seed);
        drl_ring_move(&network->watches, old->watches.next);
    }
    drl_bury(engine);
    drl_network_end(engine);
    engine->network = network;
}

/* A callback may open another, which comes after these. */
static void load_tell_watches(drl_engine *engine, size_t count)
{
    for (drl_ring *at = engine->network->watches.next; count-- > 0; at = at->next) {
        drl_sort_news(engine, drl_watch_in(at)->asker);
        drl_tell_watch(engine, drl_watch_in(at));
    }
}

static void load_take_over(drl_loader *loader, load_handover *handover, drl_relabel *relabel)
{
    drl_engine *engine = loader->engine;
    load_end_old_network(engine, handover);
    drl_forget_owed_fault(engine);
    for (size_t i = 0; i < loader->shared.count; i++) {
        drl_object_field shared = DRL_ITEMS(drl_object_field, loader->shared)[i];
        if (shared.field != NULL)
            drl_replace_reference(engine, (char *)engine->statics + shared.field->offset,
                                  shared.object);
    }
    load_tell_watches(engine, handover->askers.count);

    if (relabel != NULL)
        relabel(loader->in.user, NULL, false);
    for (size_t i = 0; relabel != NULL && i < loader->labels.count; i++) {
        const drl_loaded_label *loaded = &DRL_ITEMS(drl_loaded_label, loader->labels)[i];
        relabel(loader->in.user, &loaded->label, loaded->is_in_state);
    }

    drl_ring *at = engine->network->watches.next;
    for (size_t i = 0; i < handover->askers.count; i++, at = at->next) {
        drl_stop_asking(engine, drl_watch_in(at)->asker);
        drl_watch_in(at)->asker = DRL_ITEMS(drl_asker *, handover->askers)[i];
    }
    load_tell_watches(engine, handover->askers.count);
}

static void load_let_go(drl_loader *loader, load_handover *handover)
{
    drl_engine *engine = loader->engine;
    for (size_t i = 0; i < loader->texts.count; i++)
        drl_count_down(engine, DRL_ITEMS(const char *, loader->texts)[i]);
    for (size_t i = 0; i < loader->objects.count; i++)
        drl_count_down(engine, DRL_ITEMS(drl_stored_object, loader->objects)[i].object);
    for (size_t i = 0; i < loader->shared.count; i++)
        drl_count_down(engine, DRL_ITEMS(drl_object_field, loader->shared)[i].object);
    drl_batch *batches[] = {&loader->texts,      &loader->classes, &loader->fields,
                            &loader->new_fields, &loader->objects, &loader->reset_fields,
                            &loader->shared,     &loader->rules,   &loader->selections,
                            &loader->labels,     &handover->askers};
    for (size_t i = 0; i < sizeof batches / sizeof *batches; i++)
        drl_batch_free(engine, batches[i]);
    drl_numbering_free(engine, &handover->kept);

    /* Whichever state has lost may be a cycle, and its room is wanted now. */
    drl_reclaim_since(engine, NULL);
    if (engine->rules->collect_cycles != NULL)
        engine->rules->collect_cycles(engine);
}

static void load_replace_state(drl_loader *loader, drl_relabel *relabel)
{
    drl_engine *engine = loader->engine;
    load_handover handover = {engine->network, engine->clock,          engine->identities,
                              engine->seal,    DRL_BATCH(drl_asker *), DRL_NUMBERING};
    drl_reclaim_since(engine, NULL); /* so that all the old objects have the old seal */
    if (!drl_network_start(engine))
        return;
    handover.old->is_testing = true; /* so the callback cannot have it settle */
    engine->seal = load_next_seal(engine->seal);
    load_prepare(loader, &handover);
    if (drl_faulted(engine))
        load_give_up(engine, &handover);
    else
        load_take_over(loader, &handover, relabel);
    engine->network->is_testing = false;
    load_let_go(loader, &handover);
}

drl_status drl_load_labelled(drl_engine *engine, const drl_schema *schema, drl_read_function *read,
                             void *user, unsigned flags, drl_relabel *relabel)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING_AT_ONCE))
        return call.status;
    if (drl_is_logging(engine))
        drl_fail(engine, DRL_BUSY, "a snapshot cannot be loaded inside a checkpoint");
    if (flags > DRL_LOAD_LOSSY && relabel == NULL)
        drl_fail(engine, DRL_INVALID, "the flags of a load are 0 or DRL_LOAD_LOSSY");
    drl_loader loader = {
        .in = {.engine = engine, .read = read, .user = user, .shown = engine->network},
        .engine = engine,
        .schema = schema,
        .is_lossy = (flags & DRL_LOAD_LOSSY) != 0,
        .is_whole = (flags & DRL_LOAD_WHOLE) != 0,
        .texts = DRL_BATCH(const char *),
        .classes = DRL_BATCH(drl_stored_class),
        .fields = DRL_BATCH(drl_stored_field),
        .new_fields = DRL_BATCH(const drl_saved_field *),
        .objects = DRL_BATCH(drl_stored_object),
        .reset_fields = DRL_BATCH(drl_object_field),
        .shared = DRL_BATCH(drl_object_field),
        .rules = DRL_BATCH(drl_unit *),
        .selections = DRL_BATCH(size_t),
        .labels = DRL_BATCH(drl_loaded_label)};
    if (drl_accept_schema(engine, schema, read != NULL))
        load_replace_state(&loader, relabel);
    return drl_leave(engine, &call);
}

drl_status drl_load(drl_engine *engine, const drl_schema *schema, drl_read_function *read,
                    void *user, unsigned flags)
{
    return drl_load_labelled(engine, schema, read, user, flags, NULL);
}
