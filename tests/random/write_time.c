/* Writes roles, temporal operators, windows, entry points and timers. */
#include "writer.h"

#include <string.h>

static const char *write_span(Writer *w, int span)
{
    if (span == FOR_EVER || span == -FOR_EVER)
        return span > 0 ? "*" : "-*";
    return FORMAT("%dms", span);
}

const char *write_role(Writer *w, Type type)
{
    Role role = role_of(w->program, type);
    Text out = {.arena = w->arena};
    if (!(role.flags & IS_EVENT))
        return "";
    text_add(&out, "  @role( event )");
    text_add(&out, role.flags & HAS_TIMESTAMP ? " @timestamp( id )" : "");
    text_add(&out, role.flags & HAS_DURATION ? " @duration( b )" : "");
    if (role.flags & HAS_EXPIRY)
        text_printf(&out,
                    role.flags & EXPIRES_SOFTLY ? " @expires( value = %s, policy = TIME_SOFT )"
                                                : " @expires( %s )",
                    write_span(w, role.expiry));
    return text_string(&out);
}

const char *write_temporal(Writer *w, const Test *test)
{
    static const char *const names[RELATION_COUNT] = {
        "after",    "before",     "coincides", "during", "includes", "starts",      "startedby",
        "finishes", "finishedby", "meets",     "metby",  "overlaps", "overlappedby"};
    const Temporal *temporal = &test->temporal;
    Text bounds = {.arena = w->arena};
    for (int i = 0; i < temporal->count; i++)
        add_item(&bounds, ", ", write_span(w, temporal->bounds[i]));
    w->is_ill_formed |= !w->holds_event[test->left.slot] || !w->holds_event[test->right.slot];
    return FORMAT("this %s%s%s %s", temporal->is_negated ? "not " : "", names[temporal->relation],
                  temporal->count > 0 ? FORMAT("[%s]", text_string(&bounds)) : "",
                  use_variable(w, test->right));
}

const char *write_stream(Writer *w, const Condition *pattern)
{
    Stream stream = pattern->stream;
    Text out = {.arena = w->arena};
    w->is_ill_formed |= has_window(stream) && !w->holds_event[pattern->slot];
    if (stream.flags & IN_TIME_WINDOW)
        text_printf(&out, " over window:time( %s )", write_span(w, stream.size));
    if (stream.flags & IN_LENGTH_WINDOW)
        text_printf(&out, " over window:length( %d )", stream.size);
    if (stream.flags & ON_THE_SIDE)
        text_printf(&out, " from entry-point \"%s\"", side_name(w->arena, w->number));
    if (!has_declared_window(stream))
        return text_string(&out);

    const char *name = numbered(w->arena, FORMAT("Window%d", pattern->id), w->number);
    const char *declaration = FORMAT("declare window %s  %s()%s  end\n", name,
                                     use_type(w, pattern->type), text_string(&out));
    /* The conditions of a parent are written again for its child. */
    if (!strstr(text_string(&w->windows), declaration))
        text_add(&w->windows, declaration);
    return FORMAT(" from window %s", name);
}

const char *write_timer(Writer *w, Timer timer)
{
    Text out = {.arena = w->arena};
    bool is_read = timer.flags & READS_THE_MATCH;
    if (!(timer.flags & HAS_TIMER))
        return "";
    if (is_read)
        text_printf(&out, "expr: %s", use_variable(w, timer_term(timer, FIELD_A)));
    else
        text_printf(&out, "int: %s", write_span(w, timer.delay));
    if ((timer.flags & HAS_PERIOD) && is_read)
        text_printf(&out, ", %s", use_variable(w, timer_term(timer, FIELD_B)));
    else if (timer.flags & HAS_PERIOD)
        text_printf(&out, " %s", write_span(w, timer.period));
    if (timer.flags & HAS_REPEAT_LIMIT)
        text_printf(&out, "; repeat-limit=%d", timer.repeat_limit);
    return FORMAT("    timer( %s )\n", text_string(&out));
}
