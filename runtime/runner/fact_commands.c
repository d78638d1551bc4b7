/* insert, modify, update, delete and facts. */
#include "fact_commands.h"

#include "../core/time_plan.h"
#include "reflect.h"
#include "time_commands.h"
#include "write.h"

bool drl_command_insert(drl_session *session, const drl_json *command, const drl_json *value)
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

/* Announces before it stores, so that a failure changes nothing. */
void drl_change_fact(drl_engine *engine, const void *fact, const drl_assignment *given,
                     bool is_update)
{
    if (given == NULL)
        return;
    if (is_update)
        drl_changed(engine, fact, DRL_EVERY_PROPERTY);
    for (const drl_assignment *each = given; !is_update && each->key != NULL; each++) {
        if (!drl_faulted(engine))
            drl_changed(engine, fact, each->key->property);
        if (!drl_faulted(engine) && each->key->field_property != each->key->property)
            drl_changed(engine, fact, each->key->field_property);
    }
    drl_assign_all(engine, fact, given);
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

bool drl_command_change(drl_session *session, const drl_json *command, const drl_json *id)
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
        drl_change_fact(
            session->engine, fact,
            drl_read_assignments(&reader, set != NULL ? set : &nothing, drl_type_of(fact)),
            strcmp(id->key->text, "update") == 0);
    return drl_reader_end(&reader);
}

bool drl_command_delete(drl_session *session, const drl_json *command, const drl_json *id)
{
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, command, DRL_CHANGING_AT_ONCE))
        return false;
    const void *object = drl_read_named(&reader, id);
    return drl_reader_end(&reader) &&
           drl_check_status(session, drl_delete(session->engine, object), id);
}

bool drl_command_facts(drl_session *session, const drl_json *command, const drl_json *name)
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
        if (i > 0)
            drl_buffer_add(out, ", ");
        drl_write_object(session, out, facts->at[i]);
    }
    drl_buffer_add_char(out, ']');
    drl_release(session->engine, facts);
    return !drl_has_problem(session);
}
