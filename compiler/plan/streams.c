/* What entry points, windows and timers add to sets and stages. */
#include "plan/planner.h"

#include <inttypes.h>

void describe_stream(Text *shape, const Set *set)
{
    const Stream *stream = &set->pattern->stream;
    text_printf(shape, " from %zu %d %d %zu", stream->entry_point, stream->drops_expired,
                set->is_filter, set->window);
    if (stream->window != NULL)
        text_printf(shape, " %" PRId64 " %" PRId64, stream->window->time, stream->window->length);
}

void plan_own_window(Plan *plan, Set *set)
{
    const Window *window = set->pattern->stream.window;
    if (window == NULL || window->length == UNLIMITED || window->filter != NULL)
        return;
    PUSH(plan->arena, plan->window_lengths, window->length);
    set->window = plan->window_lengths.count;
}

const char *stream_text(const Plan *plan, const Set *set)
{
    const Stream *stream = &set->pattern->stream;
    Text text = {.arena = plan->arena};
    if (stream->window != NULL && stream->window->length != UNLIMITED)
        text_printf(&text, " among the last %" PRId64, stream->window->length);
    if (stream->window != NULL && stream->window->time != UNLIMITED)
        text_printf(&text, " of the last %" PRId64 " ms", stream->window->time);
    if (stream->entry_point != 0)
        text_printf(&text, " from \"%s\"",
                    plan->program->time.entry_points.at[stream->entry_point]);
    return text_string(&text);
}

void print_lifetimes(const Plan *plan, FILE *out)
{
    const Time *time = &plan->program->time;
    for (size_t i = time->events.count; i-- > 0;) {
        const EventType *event = time->events.at[i];
        for (size_t k = 0; k < event->lifetimes.count; k++) {
            fprintf(out, "%s events", event->class->name);
            if (time->entry_points.count > 1)
                fprintf(out, " in \"%s\"", time->entry_points.at[k]);
            if (event->lifetimes.at[k] == UNLIMITED)
                fputs(" never expire\n", out);
            else
                fprintf(out, " expire %" PRId64 " ms after their end\n", event->lifetimes.at[k]);
        }
    }
}
