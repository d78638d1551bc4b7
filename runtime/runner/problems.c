/* Recording the first problem of a command. */
#include "session.h"

bool drl_has_problem(const drl_session *session)
{
    return session->problem.status != DRL_OK;
}

void drl_forget_problem(drl_session *session)
{
    session->problem.status = DRL_OK;
    drl_buffer_cut(&session->problem.text, 0);
}

/* A refusal quotes the input, which may be of any length. */
static void shorten_refusal(drl_buffer *text)
{
    enum {
        LONGEST_REFUSAL = 600
    };
    if (text->size <= LONGEST_REFUSAL)
        return;
    drl_buffer_cut(text, drl_json_whole_characters(text->bytes, LONGEST_REFUSAL));
    drl_buffer_add(text, "...");
}

bool drl_refuse(drl_session *session, drl_json_position at, const char *format, ...)
{
    if (drl_has_problem(session))
        return false;
    session->problem.status = DRL_INVALID;
    session->problem.position = at;
    va_list arguments;
    va_start(arguments, format);
    drl_buffer_vprintf(&session->problem.text, format, arguments);
    va_end(arguments);
    shorten_refusal(&session->problem.text);
    return false;
}

bool drl_refuse_value(drl_session *session, const drl_json *json, const char *subject,
                      const char *wanted)
{
    if (!drl_has_problem(session)) {
        drl_refuse(session, json->position, "%s needs %s, not ", subject, wanted);
        drl_json_describe(&session->problem.text, json);
    }
    return false;
}

bool drl_refuse_name(drl_session *session, const drl_json *name, const char *owner,
                     const char *kind, const drl_suggestion *suggestion)
{
    if (!drl_has_problem(session)) {
        drl_refuse(session, name->position, "%s has no %s '%s'", owner, kind, name->text);
        drl_suggestion_add(suggestion, &session->problem.text);
    }
    return false;
}

bool drl_check_name(drl_session *session, const drl_json *name)
{
    return strlen(name->text) == name->size ||
           drl_refuse_value(session, name, "a name", "text without a zero character");
}

bool drl_check_status(drl_session *session, drl_status status, const drl_json *cause)
{
    if (status == DRL_OK || drl_has_problem(session))
        return status == DRL_OK;
    const drl_error *error = drl_last_error(session->engine);
    drl_buffer *text = &session->problem.text;
    session->problem.status = status;
    session->problem.position = cause != NULL ? cause->position : (drl_json_position){0, 0};
    if (error->file != NULL)
        drl_buffer_printf(text, "%s:%d: ", error->file, error->line);
    if (error->rule != NULL)
        drl_buffer_printf(text, "in rule \"%s\": ", error->rule);
    drl_buffer_add(text, error->text);
    if (status == DRL_NO_MEMORY && session->settings.block_size > 0)
        drl_buffer_printf(text, " (--memory is %zu bytes)", session->settings.block_size);
    return false;
}

const char *drl_phrase(drl_session *session, const char *format, ...)
{
    drl_buffer text = {NULL, 0, 0};
    va_list arguments;
    va_start(arguments, format);
    drl_buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *phrase = drl_scratch_copy(&session->scratch, drl_buffer_text(&text), text.size);
    drl_buffer_free(&text);
    return phrase;
}
