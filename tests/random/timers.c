/* When a match that a timer or a `not` holds back is released. Every tick is counted, one by one.
 */
#include "world.h"

static void count_ticks(const World *w, Timer timer, Schedule *schedule)
{
    while (schedule->next <= w->now) {
        if (schedule->due == FOR_EVER)
            schedule->due = schedule->next;
        schedule->last = schedule->next;
        schedule->ticks++;
        schedule->is_spent =
            (timer.flags & HAS_REPEAT_LIMIT) && schedule->ticks >= timer.repeat_limit - 1;
        bool repeats = schedule->period > 0 && !schedule->is_spent;
        schedule->next = repeats ? schedule->last + schedule->period : FOR_EVER;
    }
}

static int read_span(World *w, Timer timer, const Match *match, Field field, int constant)
{
    if (!(timer.flags & READS_THE_MATCH))
        return constant;
    return (int)value_of(w, match->tuple->bindings, timer_term(timer, field));
}

static int held_until(const Match *match, int tick)
{
    return match->tuple->is_held_back ? later_of(tick, match->tuple->not_before) : tick;
}

static int release_time(const Match *match)
{
    return held_until(match, match->schedule->due);
}

bool is_held_back(const Rule *rule, const Tuple *tuple)
{
    return (rule->timer.flags & HAS_TIMER) || tuple->is_held_back;
}

void schedule_match(World *w, const Rule *rule, Match *match, bool is_muted)
{
    Timer timer = rule->timer;
    if (!match->schedule) {
        match->schedule = NEW(w->arena, Schedule);
        *match->schedule =
            (Schedule){.found = ++w->clock, .start = w->now, .next = FOR_EVER, .due = FOR_EVER};
    }
    Schedule *schedule = match->schedule;
    /* Drools loses ticks where a timer meets a wait or a change, and starts its limit afresh. */
    w->transcript.defeats_drools |=
        (timer.flags & HAS_TIMER) &&
        (match->tuple->is_held_back || schedule->next <= w->now ||
         (schedule->found != w->clock && (timer.flags & HAS_REPEAT_LIMIT)));
    count_ticks(w, timer, schedule);
    if (schedule->is_muted && release_time(match) <= w->now)
        schedule->due = FOR_EVER;
    schedule->is_muted = is_muted;
    if (!(timer.flags & HAS_TIMER)) {
        schedule->due = earlier_of(schedule->due, w->now);
        return;
    }
    schedule->period =
        timer.flags & HAS_PERIOD ? read_span(w, timer, match, FIELD_B, timer.period) : 0;
    int next = schedule->ticks > 0
                   ? schedule->last + schedule->period
                   : schedule->start + read_span(w, timer, match, FIELD_A, timer.delay);
    if (!schedule->is_spent)
        schedule->next = later_of(next, w->now);
}

static bool is_released_before(const Match *a, const Match *b)
{
    return release_time(a) != release_time(b) ? release_time(a) < release_time(b)
                                              : a->schedule->found < b->schedule->found;
}

Match *next_released(const World *w, const RuleState *state)
{
    Match *first = NULL;
    for (size_t i = 0; i < state->matches.count; i++) {
        Match *match = state->matches.at[i];
        if (!match->schedule)
            continue;
        count_ticks(w, state->rule->timer, match->schedule);
        if (release_time(match) > w->now)
            continue;
        if (match->schedule->is_muted)
            match->schedule->due = FOR_EVER;
        else if (!first || is_released_before(match, first))
            first = match;
    }
    if (first)
        first->schedule->due = FOR_EVER;
    return first;
}

int next_release(const World *w)
{
    int first = FOR_EVER;
    for (size_t i = 0; i < w->rules.count; i++) {
        for (size_t j = 0; j < w->rules.at[i]->matches.count; j++) {
            const Match *match = w->rules.at[i]->matches.at[j];
            if (match->schedule)
                first = earlier_of(first, held_until(match, earlier_of(match->schedule->due,
                                                                       match->schedule->next)));
        }
    }
    return first;
}
