/* Starting and ending a session, and catching what the rules do. */
#include "session.h"

#include "../core/records.h"
#include "../hosted/growing.h"
#include "audited_heap.h"
#include "monitor.h"
#include "queries.h"
#include "write.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FIRINGS_BETWEEN_FLUSHES = 1 << 14 /* so that a long fire holds nothing back */
};

static void exit_if_output_failed(void)
{
    if (ferror(stdout)) {
        fprintf(stderr, "drl2c: error: cannot write to standard output: %s\n", strerror(errno));
        _Exit(EXIT_FAILURE);
    }
}

void drl_flush_output(void)
{
    fflush(stdout);
    exit_if_output_failed();
}

static void keep_printed(void *user, const char *text, size_t size)
{
    drl_session *session = user;
    const drl_network *network = session->engine->network;
    if (session->settings.audit != NULL && network != NULL && network->is_testing)
        session->settings.audit->prints_of_conditions++;
    if (!session->settings.prints_directly) {
        drl_buffer_add_bytes(&session->reply.printed, text, size);
    } else if (size > 0) {
        drl_monitor_pause(session);
        fwrite(text, 1, size, stdout);
        exit_if_output_failed();
        session->separator = text[size - 1] == '\n' ? "\n" : "\n\n";
    }
}

static void note_firing(drl_engine *engine, const char *rule, void *user)
{
    (void)engine;
    drl_session *session = user;
    session->recent_rules[session->firings++ % DRL_RECENT_FIRINGS] = rule;
    if (session->firings % FIRINGS_BETWEEN_FLUSHES == 0)
        drl_flush_output();
    if (session->monitor != NULL)
        drl_monitor_firing(session, rule);
    if (session->is_tracing) {
        drl_start_item(&session->reply.rules);
        drl_json_add_text(&session->reply.rules, rule);
    }
    if (session->firings_by_rule != NULL) {
        drl_table_slot *slot = session->latest_count;
        if (slot == NULL || slot->key != rule)
            slot = session->latest_count = drl_table_enter(session->firings_by_rule, rule);
        slot->value = (void *)((uintptr_t)slot->value + 1);
    }
}

const void *drl_runner_call(drl_engine *engine, size_t function, const void *const *arguments)
{
    drl_session *session = drl_user(engine);
    const drl_model_function *called = &session->model->functions[function];
    drl_buffer *calls = &session->reply.calls;
    drl_start_item(calls);
    drl_buffer_add_char(calls, '[');
    drl_json_add_text(calls, called->name);
    for (size_t i = 0; i < called->parameter_count; i++) {
        drl_buffer_add(calls, ", ");
        drl_write_field(session, calls, &called->parameters[i], arguments[i]);
    }
    drl_buffer_add_char(calls, ']');
    return &session->answers[function];
}

static drl_engine *unstarted_engine(drl_session *session)
{
    const drl_settings *settings = &session->settings;
    if (settings->audit != NULL)
        return drl_engine_on_audited_heap(settings->audit);
    if (settings->block_size == 0)
        return drl_engine_on_heap(false);
    if (session->block == NULL)
        session->block = drl_calloc(settings->block_size, 1);
    return drl_engine_in_block(session->block, settings->block_size);
}

static void end_engine(drl_session *session)
{
    if (session->engine != NULL) {
        drl_monitor_leave(session);
        if (session->settings.audit == NULL)
            drl_names_free(&session->names, NULL);
        drl_session_let_go(session);
    }
    drl_free(session->engine);
    session->engine = NULL;
}

static drl_status set_callbacks(const drl_model *model, drl_engine *engine)
{
    drl_call call;
    drl_enter(engine, &call, DRL_CHANGING);
    model->set_callbacks(engine);
    return drl_leave(engine, &call);
}

bool drl_session_restart(drl_session *session)
{
    const drl_model *model = session->model;
    end_engine(session);
    drl_engine *engine = session->engine = unstarted_engine(session);
    if (engine == NULL)
        return drl_refuse(session, (drl_json_position){0, 0},
                          "out of memory: the engine's own record does not fit");
    drl_set_user(engine, session);
    drl_set_print(engine, keep_printed, session);
    drl_status status =
        drl_engine_start(engine, model->rules) ? DRL_OK : drl_last_error(engine)->status;
    if (status == DRL_OK && model->set_callbacks != NULL)
        status = set_callbacks(model, engine);
    if (!drl_check_status(session, status, NULL)) {
        end_engine(session);
        return false;
    }
    drl_set_firing_listener(engine, note_firing, session);
#if !DRL_COMPACT
    engine->network->may_listen_late = true;
#endif
    return drl_monitor_engine(session);
}

bool drl_session_open(drl_session *session, const drl_model *model, const drl_settings *settings)
{
    *session = (drl_session){.model = model,
                             .settings = *settings,
                             .names = drl_names_new(),
                             .classes_by_name = {.has_text_keys = true},
                             .separator = "",
                             .answers = drl_calloc(model->function_count, sizeof(drl_value))};
    for (size_t i = model->class_count; i-- > 0;)
        drl_table_put(&session->classes_by_type, model->classes[i].type, &model->classes[i]);
    session->monitor = drl_new_monitor(session);
    return drl_session_restart(session);
}

void drl_session_let_go(drl_session *session)
{
    drl_close_watches(session);
    drl_names_free(&session->names, session->engine);
    for (size_t i = 0; i < session->model->function_count; i++) {
        const drl_field *result = session->model->functions[i].result;
        if (result != NULL && result->kind == DRL_KIND_REFERENCE)
            drl_count_down(session->engine, session->answers[i].reference);
        memset(&session->answers[i], 0, sizeof(drl_value));
    }
}

void drl_session_close(drl_session *session)
{
    end_engine(session);
    drl_end_monitor(session);
    free(session->block);
    free(session->answers);
    drl_scratch_free(&session->lasting);
    drl_table_free(&session->keys_by_type);
    drl_table_free(&session->captions_by_type);
    drl_table_free(&session->classes_by_name);
    drl_table_free(&session->classes_by_type);
    drl_buffer_free(&session->spare_stack);
    drl_table_free(&session->spare_table);
    drl_scratch_free(&session->scratch);
    drl_buffer_free(&session->reply.members);
    drl_buffer_free(&session->reply.printed);
    drl_buffer_free(&session->reply.calls);
    drl_buffer_free(&session->reply.rules);
    drl_buffer_free(&session->problem.text);
}

void drl_start_item(drl_buffer *list)
{
    if (list->size > 0)
        drl_buffer_add(list, ", ");
}

void drl_clear_reply(drl_session *session)
{
    drl_reply *reply = &session->reply;
    drl_buffer_cut(&reply->members, 0);
    drl_buffer_cut(&reply->printed, 0);
    drl_buffer_cut(&reply->calls, 0);
    drl_buffer_cut(&reply->rules, 0);
    reply->fired = 0;
}
