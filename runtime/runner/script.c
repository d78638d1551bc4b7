/* Reading commands, and putting replies together. */
#include "script.h"

#include "commands.h"
#include "monitor.h"
#include "queries.h"
#include "usual_commands.h"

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

static void start_member(drl_buffer *out, const char *opening)
{
    if (out->size > strlen("{"))
        drl_buffer_add(out, ", ");
    drl_buffer_add(out, opening);
}

static void add_list(drl_buffer *out, const char *opening, const drl_buffer *list)
{
    if (list->size > 0) {
        start_member(out, opening);
        drl_buffer_add_bytes(out, list->bytes, list->size);
        drl_buffer_add_char(out, ']');
    }
}

void drl_finish_reply(drl_session *session, drl_buffer *out)
{
    drl_reply *reply = &session->reply;
    if (drl_has_problem(session))
        add_error(session, &reply->members);
    drl_buffer_cut(out, 0);
    drl_buffer_add_char(out, '{');
    drl_buffer_add_bytes(out, reply->members.bytes, reply->members.size);
    if (reply->printed.size > 0) {
        start_member(out, "\"printed\": ");
        drl_json_add_string(out, reply->printed.bytes, reply->printed.size);
    }
    add_list(out, "\"calls\": [", &reply->calls);
    if (session->watches != NULL) {
        drl_buffer *changes = &reply->members;
        drl_buffer_cut(changes, 0);
        drl_take_changes(session, changes);
        add_list(out, "\"changes\": [", changes);
    }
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

/* False for a blank line. */
static bool carry_out_line(drl_session *session, const drl_buffer *line, size_t number)
{
    if (line->size <= DRL_LONGEST_LINE && drl_carry_out_usual(session, line, number))
        return true;
    const drl_json *command = drl_parse_command(session, line, number);
    if (command == NULL)
        return drl_has_problem(session);
    if (!is_quick(command))
        drl_flush_output();
    drl_carry_out(session, command);
    return true;
}

static void write_reply(const drl_buffer *reply)
{
    enum {
        SHORT_REPLY = 16 /* for which fwrite() takes longer than its bytes do */
    };
    const char *at = reply->bytes, *end = at + reply->size;
    if (reply->size > SHORT_REPLY)
        at += fwrite(at, 1, reply->size, stdout);
    while (at < end && putc_unlocked(*at, stdout) != EOF)
        at++;
    if (at < end || putc_unlocked('\n', stdout) == EOF)
        drl_flush_output();
}

bool drl_run_script(drl_session *session, FILE *script)
{
    drl_buffer spare = {NULL, 0, 0}, reply = {NULL, 0, 0};
    drl_text_file text = {.file = script, .before_waiting = drl_flush_output};
    bool succeeded = true;
    const drl_buffer *line;
    for (size_t number = 1; (line = drl_view_line(&text, &spare, DRL_LONGEST_LINE)) != NULL;
         number++) {
        if (!carry_out_line(session, line, number))
            continue;
        succeeded = succeeded && !drl_has_problem(session);
        drl_monitor_rest(session);
        drl_finish_reply(session, &reply);
        write_reply(&reply);
    }
    drl_buffer_free(&spare);
    drl_buffer_free(&reply);
    return succeeded;
}
