/* drl_save() */
#include "saver.h"

#include "../core/call.h"

static void save_labels(drl_saver *saver, const drl_label *labels, size_t count, size_t state_count)
{
    if (count > 0)
        drl_put_section(&saver->out, DRL_SECTION_LABELS);
    for (size_t i = 0; i < count; i++) {
        drl_put_text(&saver->out, labels[i].name);
        drl_put_object(saver, labels[i].object);
        drl_put_number(&saver->out,
                       drl_number_of(&saver->objects, labels[i].object) <= state_count);
    }
}

static void save_all(drl_saver *saver, drl_write_function *write, const drl_label *labels,
                     size_t label_count)
{
    const drl_ring *facts = &saver->engine->network->facts;
    for (const drl_ring *member = facts->next; member != facts; member = member->next)
        drl_put_object(saver, DRL_OWNER(drl_fact, all, member)->object);
    drl_put_contents(saver, 1);
    saver->reached_count = saver->objects.pointers.count;
    drl_gather_first_matches(saver);
    drl_save_network(saver);
    drl_put_contents(saver, saver->reached_count + 1);
    size_t state_count = saver->objects.pointers.count;
    save_labels(saver, labels, label_count, state_count);
    drl_put_contents(saver, state_count + 1);
    drl_rank_moments(saver);
    if (drl_faulted(saver->engine))
        return;

    saver->out.write = write;
    drl_put_header(&saver->out);
    drl_save_objects(saver);
    drl_save_network(saver);
    save_labels(saver, labels, label_count, state_count);
    drl_put_end(&saver->out);
}

drl_status drl_save_labelled(drl_engine *engine, const drl_schema *schema,
                             drl_write_function *write, void *user, const drl_label *labels,
                             size_t label_count)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING_AT_ONCE))
        return call.status;
    if (!drl_accept_schema(engine, schema, write != NULL))
        return drl_leave(engine, &call);

    drl_saver saver = {.out = {.engine = engine, .user = user},
                       .engine = engine,
                       .schema = schema,
                       .objects = DRL_NUMBERING,
                       .types = DRL_NUMBERING,
                       .classes = DRL_BATCH(const drl_saved_class *),
                       .moments = DRL_BATCH(uint64_t),
                       .selections = DRL_NUMBERING,
                       .first_matches = DRL_BATCH(drl_match *),
                       .items = DRL_BATCH(const void *)};
    drl_network *network = engine->network;
    drl_end_any_deleted(engine);
    network->is_testing = true; /* a query from the callback would settle under our feet */
    if (drl_goes_on(engine))
        save_all(&saver, write, labels, label_count);
    network->is_testing = false;

    drl_numbering_free(engine, &saver.objects);
    drl_numbering_free(engine, &saver.types);
    drl_batch_free(engine, &saver.classes);
    drl_batch_free(engine, &saver.moments);
    drl_numbering_free(engine, &saver.selections);
    drl_batch_free(engine, &saver.first_matches);
    drl_batch_free(engine, &saver.items);
    return drl_leave(engine, &call);
}

drl_status drl_save(drl_engine *engine, const drl_schema *schema, drl_write_function *write,
                    void *user)
{
    return drl_save_labelled(engine, schema, write, user, NULL, 0);
}
