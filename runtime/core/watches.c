/* Live queries: askers that stay, and hear the net change of their rows as each fire ends. */
#include "watches.h"

#include "unfinished.h"

static const drl_type watch_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Watch"),
    .size = sizeof(drl_watch),
};

/* The engine holds one count itself. */
static bool watch_is_released(const drl_watch *watch)
{
    return drl_header_of(watch)->count == 1;
}

void drl_tell_watch(drl_engine *engine, drl_watch *watch)
{
    drl_ring *news = &watch->asker->news;
    engine->network->is_testing = false;
    while (!drl_ring_is_empty(news) && !watch_is_released(watch)) {
        drl_answer *answer = drl_answer_in(news->next);
        const void *row = answer->row;
        drl_row_change change = drl_change_of(answer);
        drl_count_up(row);
        drl_answer_told(engine, answer);
        watch->relay(engine, watch->callback, change, row, watch->user);
        drl_count_down(engine, row);
    }
    engine->network->is_testing = true;
}

static void watch_end_released(drl_engine *engine)
{
    drl_ring *watches = &engine->network->watches;
    for (drl_ring *member = watches->next; member != watches;) {
        drl_watch *watch = drl_watch_in(member);
        member = member->next;
        if (watch_is_released(watch) && !drl_is_logging(engine)) {
            drl_stop_asking(engine, watch->asker);
            drl_ring_remove(&watch->all);
            drl_count_down(engine, watch);
        }
    }
}

/* All are brought up to date before any hears of it, so that a failure tells nothing twice. */
static bool watch_look_at_all(drl_engine *engine)
{
    drl_ring *watches = &engine->network->watches;
    for (drl_ring *member = watches->next; member != watches; member = member->next)
        if (!drl_look(engine, drl_watch_in(member)->asker->unit))
            return false;
    return true;
}

/* Under a checkpoint a fire only looks, and the outermost commit only tells. If the commit looked,
 * the host's changes since that fire would take effect before their time. */
static void watch_report_all(drl_engine *engine)
{
    watch_end_released(engine); /* also when memory has run out, as theirs is then wanted most */
    if (drl_out_of_memory(engine))
        return; /* the facts may not be settled; the news keeps until a fire ends well */
    drl_fault ending;
    drl_set_fault_aside(engine, &ending);
    drl_ring *watches = &engine->network->watches;
    bool has_failed = ending.status != DRL_OK && ending.status != DRL_LIMIT;
    bool tells = !drl_is_logging(engine);
    bool has_looked = DRL_CAN_UNDO && tells && engine->network->owes_watches;
    if (has_looked || (drl_settle_facts(engine) && watch_look_at_all(engine))) {
        for (drl_ring *member = watches->next; tells && member != watches; member = member->next) {
            drl_sort_news(engine, drl_watch_in(member)->asker);
            drl_tell_watch(engine, drl_watch_in(member));
        }
        if (!has_failed && !has_looked)
            drl_raise_if_deferred(engine, NULL);
    }
    if (ending.status != DRL_OK)
        drl_end_with_fault(engine, &ending);
}

drl_watch *drl_open_watch(drl_engine *engine, const drl_query *query, const void *arguments,
                          drl_relay *relay, drl_callback *callback, void *user)
{
    if (callback == NULL)
        drl_fail(engine, DRL_INVALID, "the callback of a live query is NULL");
    if (drl_is_logging(engine))
        drl_fail(engine, DRL_BUSY, "a live query cannot be opened inside a checkpoint");
    drl_watch *watch = drl_faulted(engine) ? NULL : drl_new_object(engine, &watch_type);
    if (watch == NULL || !drl_begin_query(engine))
        return NULL;
    watch->relay = relay;
    watch->callback = callback;
    watch->user = user;

    watch->asker = drl_start_asking(engine, query->unit, arguments);
    if (watch->asker != NULL) {
        drl_ring_append(&engine->network->watches, &watch->all);
        engine->network->report_watches = watch_report_all;
        drl_count_up(watch);
        drl_count_up(watch); /* for the host, which does not hold it yet */
        drl_tell_watch(engine, watch);
        drl_count_down(engine, watch);
    } else {
        watch = NULL;
    }
    engine->network->is_testing = false;
    return watch;
}
