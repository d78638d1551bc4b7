/* The table of the commands of docs/scripts.md, and those that are just one call. */
#include "commands.h"

#include "fact_commands.h"
#include "firing.h"
#include "host_commands.h"
#include "inputs.h"
#include "operands.h"
#include "queries.h"
#include "saved.h"
#include "time_commands.h"
#include "why.h"

static bool command_restart(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    return drl_need_true(session, value) && drl_session_restart(session);
}

static bool call_if_true(drl_session *session, const drl_json *value,
                         drl_status (*call)(drl_engine *engine))
{
    return drl_need_true(session, value) && drl_check_status(session, call(session->engine), value);
}

static bool command_checkpoint(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    return call_if_true(session, value, drl_checkpoint);
}

static bool command_rollback(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    return call_if_true(session, value, drl_rollback);
}

static bool command_commit(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    return call_if_true(session, value, drl_commit);
}

typedef struct command_kind {
    const char *name;
    /* `operand` is the member that names the command. */
    bool (*carry_out)(drl_session *session, const drl_json *command, const drl_json *operand);
    const char *options; /* the other keys that it takes, with spaces between; may be NULL */
} command_kind;

/* "outcomes" comes first, since it takes "query" as an option. */
static const command_kind command_kinds[] = {
    {"outcomes", drl_command_outcomes, "args limit query query-args"},
    {"inputs", drl_command_inputs, NULL},
    {"apply", drl_command_apply, "args draws"},
    {"terminal", drl_command_terminal, NULL},
    {"walk", drl_command_walk, NULL},
    {"why", drl_command_why, NULL},
    {"why-not", drl_command_why_not, NULL},
    {"insert", drl_command_insert, "entry-point"},
    {"modify", drl_command_change, "set"},
    {"update", drl_command_change, "set"},
    {"delete", drl_command_delete, NULL},
    {"global", drl_command_global, "value"},
    {"answer", drl_command_answer, "value"},
    {"focus", drl_command_focus, NULL},
    {"save", drl_command_save, NULL},
    {"load", drl_command_load, "lossy"},
    {"fire", drl_command_fire, "trace"},
    {"query", drl_command_query, "args"},
    {"watch", drl_command_watch, "args"},
    {"facts", drl_command_facts, NULL},
    {"advance", drl_command_advance, NULL},
    {"deadline", drl_command_deadline, NULL},
    {"restart", command_restart, NULL},
    {"checkpoint", command_checkpoint, NULL},
    {"rollback", command_rollback, NULL},
    {"commit", command_commit, NULL},
};

#define COMMAND_KINDS (sizeof command_kinds / sizeof *command_kinds)

/* Whether one of them is what is wanted. */
static bool offer_options(drl_session *session, const command_kind *kind,
                          drl_suggestion *suggestion)
{
    if (kind->options != NULL && strchr(kind->options, ' ') == NULL &&
        strcmp(kind->options, suggestion->wanted) == 0)
        return true;
    for (const char *at = kind->options; at != NULL && *at != '\0'; at += *at == ' ') {
        const char *option = drl_scratch_copy(&session->scratch, at, strcspn(at, " "));
        if (strcmp(option, suggestion->wanted) == 0)
            return true;
        drl_suggestion_offer(suggestion, option);
        at += strlen(option);
    }
    return false;
}

static bool check_options(drl_session *session, const command_kind *kind, const drl_json *command)
{
    for (const drl_json *member = command->first; member != NULL; member = member->next) {
        const drl_json *key = member->key;
        if (!drl_check_name(session, key))
            return false;
        if (drl_json_member(command, key->text) != member)
            return drl_refuse(session, key->position, "\"%s\" is given twice", key->text);
        drl_suggestion suggestion = {.wanted = key->text};
        if (drl_json_is(key, kind->name) || offer_options(session, kind, &suggestion))
            continue;
        return drl_refuse_name(session, key, drl_phrase(session, "the command \"%s\"", kind->name),
                               "key", &suggestion);
    }
    return true;
}

static bool refuse_command(drl_session *session, const drl_json *command)
{
    if (command->kind != DRL_JSON_OBJECT || command->first == NULL)
        return drl_refuse(session, command->position,
                          "a command is a JSON object, such as {\"fire\": true}");
    if (drl_json_member(command, "@type") != NULL)
        return drl_refuse(
            session, command->position,
            "this is an object, not a command; write {\"insert\": OBJECT}, or use --facts");
    drl_suggestion suggestion = {.wanted = command->first->key->text};
    for (size_t i = 0; i < COMMAND_KINDS; i++)
        drl_suggestion_offer(&suggestion, command_kinds[i].name);
    drl_refuse(session, command->position, "unknown command '%s'", suggestion.wanted);
    drl_suggestion_add(&suggestion, &session->problem.text);
    return false;
}

bool drl_carry_out(drl_session *session, const drl_json *command)
{
    for (const command_kind *kind = command_kinds; kind < command_kinds + COMMAND_KINDS; kind++) {
        const drl_json *operand = drl_json_member(command, kind->name);
        if (operand == NULL)
            continue;
        if (session->engine == NULL && kind->carry_out != command_restart)
            return drl_refuse(session, command->position,
                              "there is no engine, since \"restart\" failed");
        return check_options(session, kind, command) && kind->carry_out(session, command, operand);
    }
    return refuse_command(session, command);
}

bool drl_is_command_among(const drl_json *command, const char *const *names)
{
    while (*names != NULL && drl_json_member(command, *names) == NULL)
        names++;
    return *names != NULL;
}
