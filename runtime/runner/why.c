/* An explanation as a reply: its text, and its findings nested by their depth. */
#include "why.h"

#include "../debug/debug_info.h"
#include "operands.h"
#include "outline.h"
#include "read.h"
#include "reflect.h"

static void add_text_member(drl_buffer *out, const char *key, const char *text)
{
    if (text != NULL) {
        drl_buffer_printf(out, ", \"%s\": ", key);
        drl_json_add_text(out, text);
    }
}

/* Leaves it open for its parts. */
static void open_finding(drl_session *session, drl_buffer *out, const drl_finding *finding)
{
    drl_buffer_printf(out, "{\"kind\": \"%s\"", finding->kind);
    add_text_member(out, "state", finding->state);
    add_text_member(out, "rule", finding->rule);
    add_text_member(out, "source", finding->source);
    add_text_member(out, "file", finding->file);
    if (finding->line > 0)
        drl_buffer_printf(out, ", \"line\": %d", finding->line);
    add_text_member(out, "variable", finding->variable);
    if (finding->number > 0)
        drl_buffer_printf(out, ", \"number\": %zu", finding->number);
    if (finding->object != NULL) {
        drl_buffer_add(out, ", \"fact\": ");
        drl_write_outline(session, out, finding->object);
    }
    if (strcmp(finding->kind, "value") == 0 || strcmp(finding->kind, "note") == 0) {
        drl_buffer_add(out, ", \"text\": ");
        drl_json_add_string(out, finding->text, finding->text_size);
    }
}

static void write_explanation(drl_session *session, const drl_explanation *explanation,
                              bool has_counts)
{
    drl_buffer *out = &session->reply.members;
    drl_buffer_add(out, "\"text\": ");
    drl_json_add_text(out, explanation->text);
    drl_buffer_add(out, ", \"findings\": [");
    for (size_t i = 0; i < explanation->count; i++) {
        const drl_finding *finding = &explanation->at[i];
        open_finding(session, out, finding);
        bool is_condition = strcmp(finding->kind, "condition") == 0;
        if (has_counts && is_condition)
            drl_buffer_printf(out, ", \"facts\": %zu, \"passing\": %zu", finding->facts,
                              finding->passing);
        if (has_counts && (is_condition || finding->rule != NULL))
            drl_buffer_printf(out, ", \"matches\": %zu", finding->matches);
        bool is_last = i + 1 == explanation->count;
        unsigned next_depth = is_last ? 0 : finding[1].depth;
        drl_buffer_add(out, next_depth > finding->depth ? ", \"parts\": [" : "}");
        for (unsigned depth = finding->depth; depth > next_depth; depth--)
            drl_buffer_add(out, "]}");
        drl_buffer_add(out, is_last || next_depth > finding->depth ? "" : ", ");
    }
    drl_buffer_add_char(out, ']');
}

static bool reply_with(drl_session *session, const drl_explanation *explanation,
                       const drl_json *cause, bool has_counts)
{
    /* What conditions asked of the host was only a trial. */
    drl_buffer_cut(&session->reply.calls, 0);
    if (explanation == NULL)
        return drl_check_status(session, drl_last_error(session->engine)->status, cause);
    write_explanation(session, explanation, has_counts);
    drl_release(session->engine, explanation);
    return !drl_has_problem(session);
}

static bool need_debug_info(drl_session *session, const drl_json *command)
{
    return session->model->debug_info != NULL ||
           drl_refuse(session, command->position,
                      "the script asked no question when the rules were compiled; run it again");
}

bool drl_command_why(drl_session *session, const drl_json *command, const drl_json *subject)
{
    const drl_debug_info *info = session->model->debug_info;
    if (!need_debug_info(session, command))
        return false;
    if (subject->kind == DRL_JSON_STRING) {
        const drl_model_class *class = drl_find_class(session, subject);
        return class != NULL &&
               reply_with(session, drl_why_type(session->engine, info, class->type), subject,
                          false);
    }
    const drl_json *id = drl_json_member(subject, "@ref");
    if (id == NULL || id != subject->first || id->next != NULL)
        return drl_refuse_value(session, subject, "\"why\"",
                                "the name of a type, or {\"@ref\": \"id\"}");
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, command, DRL_READING))
        return false;
    const void *fact = drl_read_named(&reader, id);
    if (fact != NULL && !drl_is_fact(session->engine, fact))
        drl_refuse(session, id->position, "'%s' is not a fact: it was deleted, or never inserted",
                   id->text);
    return drl_reader_end(&reader) &&
           reply_with(session, drl_why(session->engine, info, fact), subject, false);
}

bool drl_command_why_not(drl_session *session, const drl_json *command, const drl_json *name)
{
    const drl_debug_info *info = session->model->debug_info;
    if (!drl_need_text(session, name, "the name of a rule"))
        return false;
    if (!need_debug_info(session, command))
        return false;
    const drl_explanation *explanation = drl_why_not(session->engine, info, name->text);
    if (explanation != NULL || drl_last_error(session->engine)->status != DRL_INVALID)
        return reply_with(session, explanation, name, true);
    drl_suggestion suggestion = {.wanted = name->text};
    for (drl_id i = 0; i < info->rules.count; i++) {
        drl_suggestion_offer(&suggestion, info->rule_set->network->units.at[i].name);
        if (info->rules.at[i].quest != NULL)
            drl_suggestion_offer(&suggestion, info->rules.at[i].quest);
    }
    return drl_refuse_name(session, name, "the rule set", "rule", &suggestion);
}

bool drl_ask_every_question(drl_session *session)
{
    const drl_debug_info *info = session->model->debug_info;
    drl_engine *engine = session->engine;
    const drl_explanation *explanation = drl_why_type(engine, info, NULL);
    for (drl_id i = 0; i < info->rules.count && explanation != NULL; i++) {
        drl_release(engine, explanation);
        explanation = drl_why_not(engine, info, info->rule_set->network->units.at[i].name);
    }
    drl_buffer_cut(&session->reply.calls, 0);
    return explanation != NULL && drl_release(engine, explanation) == DRL_OK;
}
