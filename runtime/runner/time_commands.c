/* "advance", "deadline" and "entry-point". */
#include "time_commands.h"

#include "../core/time_plan.h"
#include "operands.h"
#include "read.h"
#include "scalars.h"

#include <inttypes.h>

bool drl_command_advance(drl_session *session, const drl_json *command, const drl_json *amount)
{
    (void)command;
    int64_t millis = 0;
    if (drl_read_primitive(amount, DRL_KIND_LONG, &millis) != NULL || millis < 0)
        return drl_refuse_value(session, amount, "\"advance\"", "milliseconds, 0 or more");
    return drl_check_status(session, drl_advance(session->engine, millis), amount);
}

bool drl_command_deadline(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    if (!drl_need_true(session, value))
        return false;
    drl_buffer *out = &session->reply.members;
    int64_t deadline = drl_next_deadline(session->engine);
    drl_buffer_printf(out, "\"now\": %" PRId64 ", \"deadline\": ", drl_now(session->engine));
    if (deadline == DRL_NO_DEADLINE)
        drl_buffer_add(out, "null");
    else
        drl_buffer_printf(out, "%" PRId64, deadline);
    return true;
}

bool drl_check_entry_point(drl_session *session, const drl_json *name)
{
    if (!drl_need_text(session, name, "the name of an entry point"))
        return false;
    const drl_time_plan *time = session->model->rules->network->time;
    drl_suggestion suggestion = {.wanted = name->text};
    for (drl_id i = 0; time != NULL && i < time->entry_points.count; i++) {
        if (strcmp(time->entry_points.at[i], name->text) == 0)
            return true;
        drl_suggestion_offer(&suggestion, time->entry_points.at[i]);
    }
    return strcmp(name->text, "DEFAULT") == 0 ||
           drl_refuse_name(session, name, "the rule set", "entry point", &suggestion);
}
