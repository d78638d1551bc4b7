/* global and answer. */
#include "host_commands.h"

#include "operands.h"
#include "read.h"
#include "reflect.h"
#include "write.h"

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

bool drl_command_global(drl_session *session, const drl_json *command, const drl_json *name)
{
    if (!drl_need_text(session, name, "the name of a global"))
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
                                (drl_purpose){.role = "global", .name = global->name});
        drl_buffer_add(&session->reply.members, "\"value\": ");
        drl_write_field(session, &session->reply.members, global, session->engine->statics);
        return !drl_has_problem(session);
    }
    return drl_refuse_name(session, name, "the rule set", "global", &suggestion);
}

bool drl_command_answer(drl_session *session, const drl_json *command, const drl_json *name)
{
    if (!drl_need_text(session, name, "the name of a host function"))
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
                          (drl_purpose){.role = "the result", .owner = function->name}))
            return false;
    }
    return is_found || drl_refuse_name(session, name, "the rule set",
                                       "host function with a result named", &suggestion);
}
