/* Each command is scanned to its end before anything is done. */
#include "usual_commands.h"

#include "fact_commands.h"
#include "firing.h"
#include "scan.h"

static bool scan_command_end(drl_json_parser *parser)
{
    return drl_scan_token(parser, "}") && (parser->at == parser->end || drl_json_at_end(parser));
}

static const void *scan_named_object(drl_session *session, drl_json_parser *parser)
{
    const char *id = drl_scan_string(parser);
    return id != NULL ? drl_names_object(&session->names, id) : NULL;
}

/* In these, `command` holds only its position. */

static bool usual_insert(drl_session *session, drl_json_parser *parser, const drl_json *command)
{
    drl_scanned scanned;
    drl_reader reader;
    if (!drl_scan_object(session, parser, &session->names.objects, &scanned) ||
        !scan_command_end(parser))
        return false;
    if (!drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return true;
    const void *fact = drl_read_scanned_object(&reader, &scanned);
    if (fact != NULL)
        drl_insert_fact(session->engine, fact);
    if (fact != NULL && scanned.id != NULL && !drl_faulted(session->engine))
        drl_names_define(&session->names, session->engine, scanned.id, fact);
    drl_reader_end(&reader);
    return true;
}

static bool usual_change(drl_session *session, drl_json_parser *parser, const drl_json *command,
                         bool is_update)
{
    drl_scanned scanned;
    drl_reader reader;
    const void *fact = scan_named_object(session, parser);
    if (fact == NULL || drl_record_of(fact) == NULL || !drl_scan_token(parser, ",") ||
        !drl_scan_token(parser, "\"set\"") || !drl_scan_token(parser, ":") ||
        !drl_scan_fields(session, parser, &session->names.objects, drl_type_of(fact), &scanned) ||
        !scan_command_end(parser))
        return false;
    if (!drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return true;
    drl_change_fact(session->engine, fact, drl_read_scanned_fields(&reader, &scanned), is_update);
    drl_reader_end(&reader);
    return true;
}

static bool usual_delete(drl_session *session, drl_json_parser *parser, const drl_json *command)
{
    const void *object = scan_named_object(session, parser);
    if (object == NULL || !scan_command_end(parser))
        return false;
    drl_check_status(session, drl_delete(session->engine, object), command);
    return true;
}

static bool usual_fire(drl_session *session, drl_json_parser *parser, const drl_json *command)
{
    static const drl_json without_limit = {.kind = DRL_JSON_TRUE};
    if (!drl_scan_token(parser, "true") || !scan_command_end(parser))
        return false;
    drl_command_fire(session, command, &without_limit);
    return true;
}

bool drl_carry_out_usual(drl_session *session, const drl_buffer *line, size_t number)
{
    drl_json_parser parser =
        drl_json_start(&session->scratch, drl_buffer_text(line), line->size, number);
    drl_json command = {.kind = DRL_JSON_OBJECT, .position = parser.position, .text = ""};
    if (session->engine == NULL || !drl_scan_token(&parser, "{"))
        return false;
    parser.depth = 1;
    if (drl_scan_token(&parser, "\"insert\""))
        return drl_scan_token(&parser, ":") && usual_insert(session, &parser, &command);
    if (drl_scan_token(&parser, "\"fire\""))
        return drl_scan_token(&parser, ":") && usual_fire(session, &parser, &command);
    if (drl_scan_token(&parser, "\"delete\""))
        return drl_scan_token(&parser, ":") && usual_delete(session, &parser, &command);
    bool is_update = drl_scan_token(&parser, "\"update\"");
    return (is_update || drl_scan_token(&parser, "\"modify\"")) && drl_scan_token(&parser, ":") &&
           usual_change(session, &parser, &command, is_update);
}
