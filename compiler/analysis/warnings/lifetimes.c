/* short-lifetime: an event that a waiting `not` forbids may be gone when the wait ends. */
#include "analysis/warnings/adviser.h"

#include <inttypes.h>

static const char *time_text(Arena *arena, int64_t milliseconds)
{
    bool is_seconds = milliseconds % 1000 == 0;
    return arena_printf(arena, "%" PRId64 "%s", is_seconds ? milliseconds / 1000 : milliseconds,
                        is_seconds ? "s" : "ms");
}

static void check_wait(const Adviser *adviser, const Party *party, Wait wait, const EventType *type)
{
    Arena *arena = adviser->arena;
    int64_t lifetime = type->lifetimes.at[wait.blocker->stream.entry_point];
    if (lifetime >= wait.length)
        return;
    const char *needed = time_text(arena, wait.length);
    report_warning(
        adviser->diagnostics, WARNING_SHORT_LIFETIME, wait.blocker->span,
        "%s events expire after %s, but %s waits %s for one, and so can match although one came",
        type->class->name, time_text(arena, lifetime), party_title(arena, party), needed);
    suggest_fix(adviser->diagnostics, "declare %s with @expires( %s )", type->class->name, needed);
}

void warn_of_short_lifetimes(Adviser *adviser)
{
    Map types = {0};
    const Time *time = &adviser->program->time;
    for (size_t i = 0; i < time->events.count; i++)
        map_put_pointer(adviser->arena, &types, time->events.at[i]->class, time->events.at[i]);
    for (size_t i = 0; i < adviser->feeds->count && types.count; i++) {
        const Party *party = &adviser->feeds->parties[i];
        Alternatives branches = party_conditions(adviser->arena, party);
        for (size_t j = 0; j < branches.count; j++) {
            const Timer *timer = branches.at[j].timer;
            for (size_t k = 0; timer && k < timer->waits.count; k++) {
                const EventType *type = map_get_pointer(&types, timer->waits.at[k].blocker->class);
                if (type)
                    check_wait(adviser, party, timer->waits.at[k], type);
            }
        }
    }
}
