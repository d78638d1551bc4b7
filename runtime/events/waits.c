/* Timers of rules, and negations that wait. A match that holds is kept here until it is due. Then
 * it hands a token to the rule's last stage, and touches it each time that it is due again. */
#include "events.h"

#include "../core/exceptions.h"

static const drl_wait_plan *wait_plan_of(const drl_engine *engine, const drl_wait *wait)
{
    return drl_plan_of(engine->network, wait->match)->with.wait;
}

static int64_t wait_later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static bool wait_is_spent(const drl_wait_plan *plan, const drl_wait *wait)
{
    return (plan->flags & DRL_WAIT_HAS_LIMIT) && wait->count >= plan->repeat_limit;
}

/* Takes all the times from `due` up to now as one, and gives the next. */
static int64_t wait_catch_up(drl_engine *engine, drl_wait *wait, int64_t due)
{
    const drl_wait_plan *plan = wait_plan_of(engine, wait);
    int64_t until = engine->clock < wait->end ? engine->clock : wait->end;
    bool counts = (plan->flags & DRL_WAIT_HAS_LIMIT) != 0;
    DRL_KEEP(engine, wait->since);
    DRL_KEEP(engine, wait->count);
    DRL_SET(engine, wait->was_due, true);
    if (plan->cron != NULL) {
        do {
            wait->since = counts ? due : until;
            wait->count += counts;
            due = plan->cron->next(plan->cron, wait->since);
        } while (due <= until && !wait_is_spent(plan, wait));
        return due;
    }
    int64_t missed = wait->period > 0 ? (until - due) / wait->period : 0;
    if (counts)
        wait->count = missed < plan->repeat_limit - wait->count ? wait->count + (uint32_t)missed + 1
                                                                : plan->repeat_limit;
    wait->since = due + missed * wait->period;
    return wait->period > 0 ? wait->since + wait->period : DRL_UNLIMITED;
}

void drl_wait_until(drl_engine *engine, drl_wait *wait, int64_t due)
{
    drl_network *network = engine->network;
    const drl_wait_plan *plan = wait_plan_of(engine, wait);
    int64_t time = wait_later(due, wait->not_before);
    if (time <= engine->clock && due <= wait->end && !wait_is_spent(plan, wait)) {
        if (!wait->is_muted && drl_ring_is_empty(&wait->match->queue)) {
            DRL_SET(engine, wait->released, time);
            drl_enlist(engine, &network->stages[wait->match->stage].arrived, &wait->match->queue);
        }
        time = due = wait_catch_up(engine, wait, due);
    }
    DRL_SET(engine, wait->next, due);
    drl_set_timer(engine, &network->time->timers, &wait->timer,
                  due > wait->end || wait_is_spent(plan, wait) ? DRL_UNLIMITED : time);
}

static void wait_ring(drl_engine *engine, drl_timer *timer)
{
    drl_wait *wait = DRL_OWNER(drl_wait, timer, timer);
    drl_wait_until(engine, wait, wait->next);
    drl_mark_stale(engine, drl_plan_of(engine->network, wait->match)->unit, 0);
}

void drl_start_wait(drl_engine *engine, drl_match *match)
{
    drl_wait *wait = drl_outlet_record(match);
    DRL_KEEP(engine, *wait);
    *wait = (drl_wait){.since = engine->clock, .number = ++engine->network->clock, .match = match};
    drl_timer_init(&wait->timer, wait_ring);
}

static int64_t wait_value(drl_engine *engine, const drl_time_value *value, const drl_match *match)
{
    bool is_constant = value->of == NULL || drl_faulted(engine);
    return drl_clamp_time(is_constant ? value->millis : value->of(engine, match));
}

/* A change that reaches the match keeps the time that it has waited already. */
static int64_t wait_first_time(drl_engine *engine, const drl_wait_plan *plan, const drl_wait *wait)
{
    int64_t now = engine->clock, delay = wait_value(engine, &plan->delay, wait->match);
    int64_t start = plan->flags & DRL_WAIT_HAS_START ? wait_value(engine, &plan->start, wait->match)
                                                     : -DRL_TIME_LIMIT;
    if (plan->cron != NULL)
        return plan->cron->next(plan->cron, wait_later(now, start - 1));
    if (start == -DRL_TIME_LIMIT)
        return wait_later(now, wait->since + (wait->was_due ? wait->period : delay));

    int64_t due = start + delay, earliest = wait->was_due ? wait_later(now, wait->since + 1) : now;
    if (due >= earliest || wait->period == 0)
        return wait_later(now, due);
    return due + (earliest - due + wait->period - 1) / wait->period * wait->period;
}

static void wait_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    drl_wait *wait = drl_outlet_record(match);
    if (wait->match == NULL)
        return;
    drl_stop_timer(engine, &engine->network->time->timers, &wait->timer);
    drl_drop_token(engine, &wait->token);
    drl_unlist(engine, &match->queue);
    DRL_SET(engine, wait->match, NULL);
}

static bool wait_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    const drl_wait_plan *plan = stage->with.wait;
    drl_wait *wait = drl_outlet_record(match);
    if (wait->match == NULL)
        drl_start_wait(engine, match);
    DRL_SET(engine, wait->period, wait_later(0, wait_value(engine, &plan->period, match)));
    DRL_SET(engine, wait->end,
            plan->flags & DRL_WAIT_HAS_END ? wait_value(engine, &plan->end, match) : DRL_UNLIMITED);
    int64_t due = wait_first_time(engine, plan, wait);
    DRL_SET(engine, wait->not_before,
            plan->not_before != NULL ? plan->not_before(engine, match) : -DRL_TIME_LIMIT);
    DRL_SET(engine, wait->is_muted,
            drl_parks_matches(engine->network, &engine->network->units[stage->unit]));
    if (wait->is_muted)
        drl_unlist(engine, &match->queue);

    /* A faulting constraint is reported now, not when the match would be due. */
    if (drl_faulted(engine) || drl_faulty_part(engine->network, match) != NULL) {
        if (drl_out_of_memory(engine) || !drl_defer_fault_of(engine, match))
            return false;
        wait_close(engine, stage, match);
        return true;
    }
    drl_wait_until(engine, wait, due);
    return true;
}

static int wait_release_order(const drl_ring *left, const drl_ring *right)
{
    const drl_wait *a = drl_outlet_record(drl_queued_match(left));
    const drl_wait *b = drl_outlet_record(drl_queued_match(right));
    if (a->released != b->released)
        return a->released < b->released ? -1 : 1;
    return drl_order_of(a->number, b->number);
}

/* A rule's tokens are marked as seeds, which go by their own age and not by that of the facts. */
static bool wait_finish(drl_engine *engine, drl_id id)
{
    const drl_stage_plan *stage = &engine->network->plan->stages.at[id];
    drl_ring *due = &engine->network->stages[id].arrived;
    bool is_query = (engine->network->units[stage->unit].plan->flags & DRL_IS_QUERY) != 0;
    drl_sort_list(engine, due, wait_release_order);
    while (drl_has_more(engine, due)) {
        drl_match *match = drl_queued_match(due->next);
        drl_wait *wait = drl_outlet_record(match);
        if (!drl_put_token(engine, &wait->token, stage->tokens, match, NULL,
                           is_query ? 0 : DRL_ENTRY_SEED))
            return false;
        DRL_SET(engine, wait->token->entry.age, wait->token->entry.stamp);
        drl_unlist(engine, &match->queue);
    }
    return true;
}

const drl_outlet drl_then_wait = {
    .record_size = sizeof(drl_wait),
    .open = wait_open,
    .close = wait_close,
    .finish = wait_finish,
};

int64_t drl_length_of_text(drl_engine *engine, const char *text)
{
    int64_t millis = 0;
    if (drl_require(engine, text) && !drl_scan_length(text, drl_string_size(text), &millis))
        drl_raise_string(engine, &drl_illegal_argument_type, "\"%s\" is not a length of time",
                         text);
    return millis;
}
