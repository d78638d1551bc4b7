/* Each command of docs/scripts.md, but for the queries. */
#include "commands.h"

#include "../core/queries.h"
#include "../core/time_plan.h"
#include "inputs.h"
#include "monitor.h"
#include "queries.h"
#include "read.h"
#include "reflect.h"
#include "saved.h"
#include "scalars.h"
#include "time_commands.h"
#include "why.h"
#include "write.h"

enum {
    MOST_RULES_NAMED = 10
};

static bool need_text(drl_session *session, const drl_json *member, const char *wanted)
{
    return member->kind == DRL_JSON_STRING ||
           drl_refuse_value(session, member, drl_phrase(session, "\"%s\"", member->key->text),
                            wanted);
}

static bool command_insert(drl_session *session, const drl_json *command, const drl_json *value)
{
    const drl_json *entry_point = drl_json_member(command, "entry-point");
    if (entry_point != NULL && !drl_check_entry_point(session, entry_point))
        return false;
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return false;
    const void *fact = drl_read_fact(&reader, value);
    if (fact != NULL && entry_point != NULL)
        drl_insert_fact_into(session->engine, entry_point->text, fact);
    else if (fact != NULL)
        drl_insert_fact(session->engine, fact);
    return drl_reader_end(&reader);
}

static void announce(drl_session *session, const void *fact, const char *property)
{
    if (!drl_faulted(session->engine))
        drl_changed(session->engine, fact, drl_property_named(session->model->rules, property));
}

/* Reads and announces before it stores, so that a failure changes nothing. */
static void change_fact(drl_reader *reader, const void *fact, const drl_json *set, bool is_update)
{
    const drl_assignment *assignments = drl_read_assignments(reader, set, drl_type_of(fact));
    if (assignments == NULL)
        return;
    if (is_update)
        drl_changed(reader->engine, fact, DRL_EVERY_PROPERTY);
    for (const drl_assignment *each = assignments; !is_update && each->field != NULL; each++) {
        announce(reader->session, fact, each->property);
        if (strcmp(each->property, each->field->name) != 0)
            announce(reader->session, fact, each->field->name);
    }
    for (const drl_assignment *each = assignments;
         !drl_faulted(reader->engine) && each->field != NULL; each++)
        drl_assign(reader->engine, fact, each->field, &each->value);
}

static bool check_set(drl_session *session, const drl_json *set)
{
    if (set->kind != DRL_JSON_OBJECT)
        return drl_refuse_value(session, set, "\"set\"", "an object of fields and values");
    for (const drl_json *member = set->first; member != NULL; member = member->next) {
        if (member->key->text[0] == '@')
            return drl_refuse(session, member->position, "\"set\" takes fields, not \"%s\"",
                              member->key->text);
    }
    return true;
}

static bool command_change(drl_session *session, const drl_json *command, const drl_json *id)
{
    drl_json nothing = {.kind = DRL_JSON_OBJECT};
    const drl_json *set = drl_json_member(command, "set");
    drl_reader reader;
    if ((set != NULL && !check_set(session, set)) ||
        !drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return false;
    const void *fact = drl_read_named(&reader, id);
    if (fact != NULL && !drl_is_fact(session->engine, fact))
        drl_refuse(session, id->position, "'%s' is not a fact: it was deleted, or never inserted",
                   id->text);
    else if (fact != NULL)
        change_fact(&reader, fact, set != NULL ? set : &nothing,
                    strcmp(id->key->text, "update") == 0);
    return drl_reader_end(&reader);
}

static bool command_delete(drl_session *session, const drl_json *command, const drl_json *id)
{
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return false;
    const void *object = drl_read_named(&reader, id);
    return drl_reader_end(&reader) &&
           drl_check_status(session, drl_delete(session->engine, object), id);
}

typedef void assigner(drl_engine *engine, const void *owner, const drl_field *field,
                      const drl_value *value);

/* An answer is the host's own, and no object. */
static void assign_answer(drl_engine *engine, const void *answer, const drl_field *field,
                          const drl_value *value)
{
    if (field->kind == DRL_KIND_REFERENCE)
        drl_replace_reference(engine, answer, value->reference);
    else
        *(drl_value *)answer = *value;
}

static bool assign_value(drl_session *session, const drl_json *json, assigner *assign,
                         const void *owner, const drl_field *field, drl_purpose purpose)
{
    drl_reader reader;
    drl_value value;
    if (!drl_reader_begin(&reader, session, json, DRL_CHANGING))
        return false;
    if (drl_read(&reader, json, field, purpose, &value))
        assign(session->engine, owner, field, &value);
    return drl_reader_end(&reader);
}

static bool command_global(drl_session *session, const drl_json *command, const drl_json *name)
{
    if (!need_text(session, name, "the name of a global"))
        return false;
    const drl_json *value = drl_json_member(command, "value");
    drl_suggestion suggestion = {.wanted = name->text};
    for (size_t i = 0; i < session->model->global_count; i++) {
        const drl_field *global = &session->model->rules->statics->fields[i];
        drl_suggestion_offer(&suggestion, global->name);
        if (strcmp(global->name, name->text) != 0)
            continue;
        if (value != NULL)
            return assign_value(session, value, drl_assign, session->engine->statics, global,
                                (drl_purpose){"global", global->name, NULL});
        drl_buffer_add(&session->reply.members, "\"value\": ");
        drl_write_field(session, &session->reply.members, global, session->engine->statics);
        return !drl_has_problem(session);
    }
    return drl_refuse_name(session, name, "the rule set", "global", &suggestion);
}

static bool command_answer(drl_session *session, const drl_json *command, const drl_json *name)
{
    if (!need_text(session, name, "the name of a host function"))
        return false;
    const drl_json *value = drl_json_member(command, "value");
    if (value == NULL)
        return drl_refuse(session, command->position, "\"answer\" needs \"value\"");
    drl_suggestion suggestion = {.wanted = name->text};
    bool is_found = false;
    for (size_t i = 0; i < session->model->function_count; i++) {
        const drl_model_function *function = &session->model->functions[i];
        if (function->result == NULL)
            continue;
        drl_suggestion_offer(&suggestion, function->name);
        if (strcmp(function->name, name->text) != 0)
            continue;
        is_found = true; /* and go on, for overloads */
        if (!assign_value(session, value, assign_answer, &session->answers[i], function->result,
                          (drl_purpose){"the result", NULL, function->name}))
            return false;
    }
    return is_found || drl_refuse_name(session, name, "the rule set",
                                       "host function with a result named", &suggestion);
}

static bool command_focus(drl_session *session, const drl_json *command, const drl_json *group)
{
    (void)command;
    if (!need_text(session, group, "the name of an agenda group"))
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

static bool command_fire(drl_session *session, const drl_json *command, const drl_json *amount)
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

static bool command_facts(drl_session *session, const drl_json *command, const drl_json *name)
{
    (void)command;
    const drl_model_class *class = drl_find_class(session, name);
    if (class == NULL)
        return false;
    const drl_facts *facts = drl_facts_of(session->engine, class->type);
    if (facts == NULL)
        return drl_check_status(session, drl_last_error(session->engine)->status, NULL);
    drl_buffer *out = &session->reply.members;
    drl_buffer_add(out, "\"facts\": [");
    for (size_t i = 0; i < facts->count; i++) {
        drl_buffer_add(out, i > 0 ? ", " : "");
        drl_write_object(session, out, facts->at[i]);
    }
    drl_buffer_add_char(out, ']');
    drl_release(session->engine, facts);
    return !drl_has_problem(session);
}

static bool command_restart(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    if (value->kind != DRL_JSON_TRUE)
        return drl_refuse_value(session, value, "\"restart\"", "true");
    return drl_session_restart(session);
}

static bool call_if_true(drl_session *session, const drl_json *value,
                         drl_status (*call)(drl_engine *engine))
{
    if (value->kind != DRL_JSON_TRUE)
        return drl_refuse_value(session, value, drl_phrase(session, "\"%s\"", value->key->text),
                                "true");
    return drl_check_status(session, call(session->engine), value);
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
    /* `operand` is the member that names the command. NULL if the command is not supported. */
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
    {"insert", command_insert, "entry-point"},
    {"modify", command_change, "set"},
    {"update", command_change, "set"},
    {"delete", command_delete, NULL},
    {"global", command_global, "value"},
    {"answer", command_answer, "value"},
    {"focus", command_focus, NULL},
    {"save", drl_command_save, NULL},
    {"load", drl_command_load, "lossy"},
    {"fire", command_fire, "trace"},
    {"query", drl_command_query, "args"},
    {"watch", drl_command_watch, "args"},
    {"facts", command_facts, NULL},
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
        if (kind->carry_out == NULL)
            return drl_refuse(session, command->position, "the command \"%s\" is not supported",
                              kind->name);
        if (session->engine == NULL && kind->carry_out != command_restart)
            return drl_refuse(session, command->position,
                              "there is no engine, since \"restart\" failed");
        return check_options(session, kind, command) && kind->carry_out(session, command, operand);
    }
    return refuse_command(session, command);
}
