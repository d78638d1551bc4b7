/* Events: their times, their places in windows, and their expiry. */
#include "world.h"

void stamp_event(World *w, Fact *fact)
{
    unsigned flags = role_of(w->program, fact->type).flags;
    fact->start = flags & HAS_TIMESTAMP ? fact->fields[FIELD_ID] : w->now;
    fact->end = fact->start + (flags & HAS_DURATION ? fact->fields[FIELD_B] : 0);
    fact->expiry = fact->end + w->lifetimes[fact->type][fact->is_on_the_side];
    fact->came_too_late = fact->expiry <= w->now;
}

bool can_see(const Condition *pattern, const Fact *fact)
{
    return is_of_type(fact, pattern->type) &&
           fact->is_on_the_side == ((pattern->stream.flags & ON_THE_SIDE) != 0);
}

/* ---- Windows ---- */

bool has_left(const World *w, const PatternState *state, const Fact *fact)
{
    Stream stream = state->pattern->stream;
    int place = fact->places[state->pattern->id];
    if (stream.flags & IN_TIME_WINDOW)
        return w->now >= fact->start + stream.size;
    if (stream.flags & IN_LENGTH_WINDOW)
        return place > 0 && state->places_taken >= place + stream.size;
    return state->is_whole_source && fact->expired_at > 0;
}

static void let_events_leave(World *w, const PatternState *state)
{
    for (size_t i = 0; i < w->facts.count; i++) {
        Fact *fact = w->facts.at[i];
        Sight *sight = &fact->sights[state->pattern->id];
        if (!fact->is_deleted && sight->passes && has_left(w, state, fact)) {
            sight->passes = false;
            reach_rules(w, state->pattern, sight->reached_at);
        }
    }
}

void take_places(World *w, Fact *fact)
{
    for (size_t i = 0; i < w->patterns.count; i++) {
        PatternState *state = &w->patterns.at[i];
        const Condition *pattern = state->pattern;
        if (!has_window(pattern->stream) || !can_see(pattern, fact))
            continue;
        w->transcript.defeats_drools |= fact->has_taken_effect;
        if (fact->places[pattern->id] == 0 &&
            (has_declared_window(pattern->stream) || own_tests_pass(w, pattern, fact))) {
            fact->places[pattern->id] = ++state->places_taken;
            let_events_leave(w, state);
        }
    }
}

/* ---- Expiry ---- */

void advance(World *w, int milliseconds)
{
    apply_noted_changes(w);
    w->now += milliseconds;
    w->clock++;
    for (size_t i = 0; i < w->facts.count; i++) {
        Fact *fact = w->facts.at[i];
        if (fact->expiry <= w->now && !fact->came_too_late && fact->expired_at == 0)
            fact->expired_at = w->clock;
    }
    for (size_t i = 0; i < w->patterns.count; i++)
        let_events_leave(w, &w->patterns.at[i]);
}

bool has_expired_event(const Tuple *tuple, long moment)
{
    for (const Binding *binding = tuple->bindings; binding; binding = binding->earlier) {
        if (binding->fact && binding->fact->expired_at > 0 && binding->fact->expired_at <= moment)
            return true;
    }
    return false;
}

bool joins_too_late(const Tuple *tuple)
{
    for (const Binding *event = tuple->bindings; event; event = event->earlier) {
        if (!event->fact || event->fact->expired_at == 0)
            continue;
        for (const Binding *other = tuple->bindings; other; other = other->earlier) {
            if (other->fact && other->fact != event->fact &&
                other->fact->sights[other->pattern->id].reached_at > event->fact->expired_at)
                return true;
        }
    }
    return false;
}

bool delete_expired(World *w)
{
    bool found_any = false;
    for (size_t i = 0; i < w->facts.count; i++) {
        if (!w->facts.at[i]->is_deleted && w->facts.at[i]->expiry <= w->now) {
            delete_fact(w, w->facts.at[i]);
            found_any = true;
        }
    }
    return found_any;
}

int next_departure(const World *w)
{
    int first = FOR_EVER;
    for (size_t i = 0; i < w->facts.count; i++) {
        const Fact *fact = w->facts.at[i];
        for (size_t j = 0; j < w->patterns.count && !fact->is_deleted; j++) {
            const Condition *pattern = w->patterns.at[j].pattern;
            if ((pattern->stream.flags & IN_TIME_WINDOW) && fact->sights[pattern->id].passes)
                first = earlier_of(first, fact->start + pattern->stream.size);
        }
        first = fact->is_deleted ? first : earlier_of(first, fact->expiry);
    }
    return first;
}
