/* Reading commands, and putting replies together. */
#include "script.h"

#include "commands.h"
#include "monitor.h"
#include "queries.h"

const drl_json *drl_parse_command(drl_session *session, const drl_buffer *line, size_t number)
{
    if (line->size > DRL_LONGEST_LINE) {
        drl_refuse(session, (drl_json_position){number, 1},
                   "this line is longer than the limit of %zu MB; split it into several commands",
                   DRL_LONGEST_LINE >> 20);
        return NULL;
    }
    drl_json_parser parser =
        drl_json_start(&session->scratch, drl_buffer_text(line), line->size, number);
    if (drl_json_at_end(&parser))
        return NULL;
    const drl_json *command = drl_json_parse_whole(&parser);
    if (command == NULL)
        drl_refuse(session, parser.position, "%s, at column %zu%s", parser.problem,
                   parser.position.column,
                   parser.at == parser.end ? "; a command must be on one line" : "");
    return command;
}

static void add_error(drl_session *session, drl_buffer *members)
{
    const drl_problem *problem = &session->problem;
    const char *text = drl_buffer_text(&problem->text);
    if (problem->position.line > 0)
        text = drl_phrase(session, "line %zu: %s", problem->position.line, text);
    drl_buffer_cut(members, 0);
    drl_buffer_add(members, "\"error\": ");
    drl_json_add_text(members, text);
}

static void add_list(drl_buffer *members, const char *key, const drl_buffer *list)
{
    if (list->size > 0) {
        drl_start_item(members);
        drl_buffer_printf(members, "\"%s\": [%s]", key, list->bytes);
    }
}

void drl_finish_reply(drl_session *session, drl_buffer *out)
{
    drl_reply *reply = &session->reply;
    drl_buffer *members = &reply->members;
    if (drl_has_problem(session))
        add_error(session, members);
    if (reply->printed.size > 0) {
        drl_start_item(members);
        drl_buffer_add(members, "\"printed\": ");
        drl_json_add_string(members, reply->printed.bytes, reply->printed.size);
    }
    add_list(members, "calls", &reply->calls);
    drl_buffer_cut(out, 0);
    drl_take_changes(session, out);
    add_list(members, "changes", out);

    drl_buffer_cut(out, 0);
    drl_buffer_add_char(out, '{');
    drl_buffer_add_bytes(out, members->bytes, members->size);
    drl_buffer_add_char(out, '}');
    drl_clear_reply(session);
    drl_forget_problem(session);
    drl_scratch_clear(&session->scratch);
}

/* A system call for each reply would take longer than most commands. So replies are sent on when
 * the script must be waited for, during a long fire, and before a command that is none of these. */
static bool is_quick(const drl_json *command)
{
    static const char *const names[] = {"insert", "fire",   "modify", "update",  "delete", "query",
                                        "facts",  "global", "focus",  "advance", NULL};
    return drl_is_command_among(command, names);
}

bool drl_run_script(drl_session *session, FILE *script)
{
    drl_buffer line = {NULL, 0, 0}, reply = {NULL, 0, 0};
    drl_text_file text = {.file = script, .before_waiting = drl_flush_output};
    bool succeeded = true;
    for (size_t number = 1; drl_read_line(&text, &line, DRL_LONGEST_LINE); number++) {
        const drl_json *command = drl_parse_command(session, &line, number);
        if (command == NULL && !drl_has_problem(session))
            continue;
        if (command != NULL && !is_quick(command))
            drl_flush_output();
        succeeded = command != NULL && drl_carry_out(session, command) && succeeded;
        drl_monitor_rest(session);
        drl_finish_reply(session, &reply);
        drl_buffer_add_char(&reply, '\n');
        if (fwrite(reply.bytes, 1, reply.size, stdout) != reply.size)
            drl_flush_output();
    }
    drl_buffer_free(&line);
    drl_buffer_free(&reply);
    return succeeded;
}
