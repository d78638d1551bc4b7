/* Asking and watching queries by name. */
#include "queries.h"

#include "../core/queries.h"
#include "operands.h"
#include "read.h"
#include "write.h"

#include <stdlib.h>

enum {
    ROW_CHANGES = DRL_ROW_REMOVED + 1
};

typedef struct drl_script_watch {
    struct drl_script_watch *next;
    drl_session *session;
    const char *name;
    drl_watch *watch;
    drl_buffer rows[ROW_CHANGES];
} script_watch;

static bool is_unbound(const drl_json *argument)
{
    return drl_json_member(argument, "@unbound") != NULL;
}

static const drl_query *find_query(drl_session *session, const drl_json *name, bool is_open)
{
    if (!drl_need_text(session, name, "the name of a query"))
        return NULL;
    size_t count;
    const drl_query *queries = drl_queries(session->model->rules, &count);
    drl_suggestion suggestion = {.wanted = name->text};
    bool exists = false;
    for (size_t i = 0; i < count; i++) {
        bool is_named = strcmp(queries[i].name, name->text) == 0;
        if (is_named && queries[i].is_open == is_open)
            return &queries[i];
        exists = exists || is_named;
        drl_suggestion_offer(&suggestion, queries[i].name);
    }
    if (exists)
        drl_refuse(session, name->position, "query '%s' cannot fill in an unbound argument",
                   name->text);
    else
        drl_refuse_name(session, name, "the rule set", "query", &suggestion);
    return NULL;
}

static const void *read_arguments(drl_reader *reader, const drl_query *query, const drl_json *given)
{
    const drl_type *type = query->arguments;
    size_t count = type->field_count - (query->is_open ? 1U : 0U);
    if (given->size != count) {
        drl_refuse(reader->session, given->position, "query '%s' takes %zu argument%s, not %zu",
                   query->name, count, count == 1 ? "" : "s", given->size);
        return NULL;
    }
    void *arguments = drl_new_object(reader->engine, type);
    if (arguments == NULL)
        return NULL;
    const char *owner = drl_phrase(reader->session, "query '%s'", query->name);
    uint64_t open = 0;
    const drl_json *json = given->first;
    for (size_t i = 0; json != NULL; i++, json = json->next) {
        const drl_field *field = &type->fields[i];
        drl_value value;
        if (is_unbound(json))
            open |= (uint64_t)1 << (i % 64);
        else if (drl_read(reader, json, field, (drl_purpose){"argument", field->name, owner, NULL},
                          &value))
            drl_assign(reader->engine, arguments, field, &value);
        else
            return NULL;
    }
    if (query->is_open)
        memcpy((char *)arguments + type->fields[count].offset, &open, sizeof open);
    return arguments;
}

/* The arguments that the command gives to the query it names; NULL on failure. */
static const void *read_question(drl_reader *reader, const drl_json *command, const drl_json *name,
                                 const char *key, const drl_query **query)
{
    drl_json none = {.kind = DRL_JSON_ARRAY, .position = command->position};
    const drl_json *given = drl_json_member(command, key);
    if (given != NULL && given->kind != DRL_JSON_ARRAY) {
        drl_refuse_value(reader->session, given, drl_phrase(reader->session, "\"%s\"", key),
                         "an array");
        return NULL;
    }
    given = given != NULL ? given : &none;
    bool is_open = false;
    for (const drl_json *argument = given->first; argument != NULL; argument = argument->next)
        is_open = is_open || is_unbound(argument);
    *query = find_query(reader->session, name, is_open);
    const void *arguments = *query != NULL ? read_arguments(reader, *query, given) : NULL;
    if (arguments != NULL)
        reader->current = NULL; /* from here on a fault is the rules' own */
    return arguments;
}

bool drl_add_rows(drl_session *session, const drl_json *command, const drl_json *name,
                  const char *key)
{
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return false;
    const drl_query *query = NULL;
    const void *arguments = read_question(&reader, command, name, key, &query);
    const drl_rows *rows = arguments != NULL ? drl_ask(session->engine, query, arguments) : NULL;
    drl_count_up(rows);
    if (drl_reader_end(&reader) && rows != NULL) {
        drl_buffer *out = &session->reply.members;
        drl_buffer_add(out, "\"rows\": [");
        for (size_t i = 0; i < rows->count; i++) {
            drl_buffer_add(out, i > 0 ? ", " : "");
            drl_write_row(session, out, drl_row_object(rows, i));
        }
        drl_buffer_add_char(out, ']');
    }
    drl_release(session->engine, rows);
    return !drl_has_problem(session);
}

bool drl_command_query(drl_session *session, const drl_json *command, const drl_json *name)
{
    return drl_add_rows(session, command, name, "args");
}

static void keep_row(drl_engine *engine, drl_callback *callback, drl_row_change change,
                     const void *row, void *user)
{
    (void)engine, (void)callback;
    script_watch *watch = user;
    drl_start_item(&watch->rows[change]);
    drl_write_row(watch->session, &watch->rows[change], row);
}

static void close_watch(script_watch *watch)
{
    drl_release(watch->session->engine, watch->watch);
    for (size_t i = 0; i < ROW_CHANGES; i++)
        drl_buffer_free(&watch->rows[i]);
    free(watch);
}

bool drl_command_watch(drl_session *session, const drl_json *command, const drl_json *name)
{
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return false;
    script_watch *watch = drl_calloc(1, sizeof *watch);
    watch->session = session;
    const drl_query *query = NULL;
    const void *arguments = read_question(&reader, command, name, "args", &query);
    if (arguments != NULL) {
        watch->name = query->name;
        watch->watch = drl_open_watch(session->engine, query, arguments, keep_row,
                                      (drl_callback *)keep_row, watch);
        drl_count_up(watch->watch);
    }
    if (!drl_reader_end(&reader)) {
        close_watch(watch);
        return false;
    }

    drl_buffer *rows = &watch->rows[DRL_ROW_ADDED];
    drl_buffer_add(&session->reply.members, "\"rows\": [");
    drl_buffer_add_bytes(&session->reply.members, rows->bytes, rows->size);
    drl_buffer_add_char(&session->reply.members, ']');
    drl_buffer_cut(rows, 0);
    script_watch **end = &session->watches;
    while (*end != NULL)
        end = &(*end)->next;
    *end = watch;
    return true;
}

void drl_take_changes(drl_session *session, drl_buffer *list)
{
    static const char *const keys[ROW_CHANGES] = {"added", "changed", "removed"};
    for (script_watch *watch = session->watches; watch != NULL; watch = watch->next) {
        drl_buffer *rows = watch->rows;
        if (rows[DRL_ROW_ADDED].size + rows[DRL_ROW_CHANGED].size + rows[DRL_ROW_REMOVED].size == 0)
            continue;
        drl_start_item(list);
        drl_buffer_add(list, "{\"query\": ");
        drl_json_add_text(list, watch->name);
        for (size_t i = 0; i < ROW_CHANGES; i++) {
            drl_buffer_printf(list, ", \"%s\": [%s]", keys[i], drl_buffer_text(&rows[i]));
            drl_buffer_cut(&rows[i], 0);
        }
        drl_buffer_add_char(list, '}');
    }
}

void drl_close_watches(drl_session *session)
{
    while (session->watches != NULL) {
        script_watch *watch = session->watches;
        session->watches = watch->next;
        close_watch(watch);
    }
}
