/* focus and fire, and the cap on firings. */
#include "firing.h"

#include "monitor.h"
#include "operands.h"
#include "scalars.h"

enum {
    MOST_RULES_NAMED = 10
};

bool drl_command_focus(drl_session *session, const drl_json *command, const drl_json *group)
{
    (void)command;
    if (!drl_need_text(session, group, "the name of an agenda group"))
        return false;
    return drl_check_status(session, drl_focus(session->engine, group->text), group);
}

/* Those of the latest firings, leaving out the first half, which may be a lead-in. */
void drl_name_endless_rules(drl_session *session, size_t fired)
{
    size_t recent = fired / 2 < DRL_RECENT_FIRINGS ? (fired + 1) / 2 : DRL_RECENT_FIRINGS;
    drl_buffer_add(&session->problem.text, " (--max-firings); the rules going round: ");
    drl_table named = {.has_text_keys = true};
    for (size_t at = session->firings - recent; at < session->firings; at++) {
        const char *rule = session->recent_rules[at % DRL_RECENT_FIRINGS];
        if (drl_table_get(&named, rule) != NULL)
            continue;
        if (named.count < MOST_RULES_NAMED)
            drl_buffer_printf(&session->problem.text, "%s\"%s\"", named.count > 0 ? ", " : "",
                              rule);
        drl_table_put(&named, rule, rule);
    }
    if (named.count > MOST_RULES_NAMED)
        drl_buffer_printf(&session->problem.text, " and %zu more", named.count - MOST_RULES_NAMED);
    drl_table_free(&named);
}

static bool refuse_endless(drl_session *session)
{
    drl_refuse(session, (drl_json_position){0, 0}, "still firing after %zu firings",
               session->reply.fired);
    drl_name_endless_rules(session, session->reply.fired);
    return false;
}

bool drl_fire_rules(drl_session *session, size_t limit)
{
    size_t most = limit == DRL_NO_LIMIT ? session->settings.max_firings : limit;
    size_t fired = 0;
    drl_status status = drl_fire(session->engine, most - session->reply.fired, &fired);
    drl_monitor_pause(session);
    session->reply.fired += fired;
    if (status == DRL_LIMIT && limit == DRL_NO_LIMIT)
        return refuse_endless(session);
    return (status == DRL_LIMIT || drl_check_status(session, status, NULL)) &&
           !drl_has_problem(session);
}

bool drl_command_fire(drl_session *session, const drl_json *command, const drl_json *amount)
{
    int64_t limit = 0;
    if (amount->kind != DRL_JSON_TRUE &&
        (drl_read_primitive(amount, DRL_KIND_LONG, &limit) != NULL || limit < 0))
        return drl_refuse_value(session, amount, "\"fire\"", "true, or the most rules to fire");
    const drl_json *trace = drl_json_member(command, "trace");
    session->is_tracing = false;
    if (trace != NULL && drl_read_primitive(trace, DRL_KIND_BOOLEAN, &session->is_tracing) != NULL)
        return drl_refuse_value(session, trace, "\"trace\"", "true or false");

    bool is_limited = amount->kind != DRL_JSON_TRUE && (uint64_t)limit < DRL_NO_LIMIT;
    if (!drl_fire_rules(session, is_limited ? (size_t)limit : DRL_NO_LIMIT))
        return false;
    drl_reply *reply = &session->reply;
    drl_buffer_add(&reply->members, "\"fired\": ");
    drl_buffer_add_integer(&reply->members, (int64_t)reply->fired);
    if (session->is_tracing)
        drl_buffer_printf(&reply->members, ", \"rules\": [%s]", drl_buffer_text(&reply->rules));
    return true;
}
