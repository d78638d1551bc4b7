/* Listing, trying and applying inputs by name. */
#include "inputs.h"

#include "../inputs/inputs.h"
#include "firing.h"
#include "operands.h"
#include "queries.h"
#include "read.h"
#include "scalars.h"
#include "write.h"

#include <inttypes.h>
#include <math.h>

/* ---- Writing ---- */

static void write_head(drl_session *session, const char *key, const void *row)
{
    const drl_input *input = drl_input_of(session->engine, row);
    drl_buffer *out = &session->reply.members;
    drl_buffer_printf(out, "\"%s\": [", key);
    for (size_t i = 0; i < input->head.count; i++) {
        drl_buffer_add(out, i > 0 ? ", " : "");
        drl_write_field(session, out, &input->head.at[i], row);
    }
    drl_buffer_add_char(out, ']');
}

static void write_draw(drl_buffer *out, const drl_scalar *draw)
{
    float narrow = (float)draw->real;
    if (draw->text != NULL)
        drl_json_add_string(out, draw->text, draw->size);
    else if (draw->kind == DRL_SCALAR_BOOLEAN)
        drl_buffer_add(out, draw->integer != 0 ? "true" : "false");
    else if (draw->kind == DRL_SCALAR_INTEGER)
        drl_write_primitive(out, DRL_KIND_LONG, &draw->integer);
    else if (draw->kind == DRL_SCALAR_FLOAT)
        drl_write_primitive(out, DRL_KIND_FLOAT, &narrow);
    else
        drl_write_primitive(out, DRL_KIND_DOUBLE, &draw->real);
}

static void write_draws(drl_buffer *out, const drl_outcome *outcome)
{
    drl_buffer_add_char(out, '[');
    for (size_t i = 0; i < outcome->draw_count; i++) {
        drl_buffer_add(out, i > 0 ? ", " : "");
        write_draw(out, &outcome->draws[i]);
    }
    drl_buffer_add_char(out, ']');
}

/* ---- Reading ---- */

static bool read_amount(drl_session *session, const drl_json *json, size_t *amount)
{
    int64_t value = 0;
    if (drl_read_primitive(json, DRL_KIND_LONG, &value) != NULL || value < 0)
        return drl_refuse_value(session, json, drl_phrase(session, "\"%s\"", json->key->text),
                                "a whole number from 0 up");
    *amount = (uint64_t)value < DRL_NO_LIMIT ? (size_t)value : DRL_NO_LIMIT;
    return true;
}

/* One that is left out is empty. */
static bool read_array_member(drl_session *session, const drl_json *command, const char *key,
                              drl_json *array)
{
    const drl_json *given = drl_json_member(command, key);
    *array = (drl_json){.kind = DRL_JSON_ARRAY, .position = command->position};
    if (given != NULL)
        *array = *given;
    return array->kind == DRL_JSON_ARRAY ||
           drl_refuse_value(session, given, drl_phrase(session, "\"%s\"", key), "an array");
}

static const drl_input *find_input(drl_session *session, const drl_json *name)
{
    if (!drl_need_text(session, name, "the name of an input"))
        return NULL;
    const drl_play_plan *plan = drl_play_plan_of(session->engine);
    drl_suggestion suggestion = {.wanted = name->text};
    for (size_t i = 0; i < plan->inputs.count; i++) {
        if (strcmp(plan->inputs.at[i].query.name, name->text) == 0)
            return &plan->inputs.at[i];
        drl_suggestion_offer(&suggestion, plan->inputs.at[i].query.name);
    }
    drl_refuse_name(session, name, "the rule set", "input", &suggestion);
    return NULL;
}

static const void *read_head(drl_reader *reader, const drl_input *input, const drl_json *given)
{
    const char *owner = drl_phrase(reader->session, "input '%s'", input->query.name);
    size_t count = input->head.count;
    if (given->size != count) {
        drl_refuse(reader->session, given->position, "%s takes %zu argument%s, not %zu", owner,
                   count, count == 1 ? "" : "s", given->size);
        return NULL;
    }
    const void *move = drl_new_object(reader->engine, input->query.row);
    const drl_field *field = input->head.at;
    for (const drl_json *json = given->first; move && json != NULL; json = json->next, field++) {
        drl_value value;
        if (!drl_read(reader, json, field, (drl_purpose){"argument", field->name, owner, NULL},
                      &value))
            return NULL;
        drl_assign(reader->engine, move, field, &value);
    }
    return move;
}

/* The move that the command names, to be released; NULL on failure. */
static const void *read_move(drl_session *session, const drl_json *command, const drl_json *name)
{
    const drl_input *input = find_input(session, name);
    drl_json given;
    drl_reader reader;
    if (input == NULL || !read_array_member(session, command, "args", &given) ||
        !drl_reader_begin(&reader, session, command, DRL_CHANGING))
        return NULL;
    const void *move = read_head(&reader, input, &given);
    drl_count_up(move);
    if (drl_reader_end(&reader))
        return move;
    drl_release(session->engine, move);
    return NULL;
}

/* It keeps its text as well as its value: only the candidates show whether "NaN" is a string, or
 * 3.30 a decimal. */
static bool read_draw(drl_session *session, const drl_json *json, drl_scalar *draw)
{
    bool is_boolean = json->kind == DRL_JSON_TRUE || json->kind == DRL_JSON_FALSE;
    *draw = (drl_scalar){DRL_SCALAR_STRING, (uint32_t)json->size, 0, 0, json->text};
    if (json->kind == DRL_JSON_STRING) {
        /* Only the reals that JSON cannot write come in quotes. */
        if (drl_read_primitive(json, DRL_KIND_DOUBLE, &draw->real) == NULL && !isfinite(draw->real))
            draw->kind = DRL_SCALAR_DOUBLE;
        return true;
    }
    if (is_boolean)
        *draw = drl_scalar_boolean(json->kind == DRL_JSON_TRUE);
    else if (drl_read_primitive(json, DRL_KIND_LONG, &draw->integer) == NULL)
        draw->kind = DRL_SCALAR_INTEGER;
    else if (drl_read_primitive(json, DRL_KIND_DOUBLE, &draw->real) == NULL)
        draw->kind = DRL_SCALAR_DOUBLE;
    return is_boolean || json->kind == DRL_JSON_NUMBER ||
           drl_refuse_value(session, json, "a draw", "a number, a boolean or a string");
}

/* ---- Commands ---- */

static void set_caps(drl_session *session)
{
    drl_set_caps(session->engine, (drl_caps){.firings = session->settings.max_move_firings});
}

/* `cause` is blamed for a move or draws that will not do, and the rules for anything else. */
static bool check_move(drl_session *session, drl_status status, const drl_json *cause)
{
    if (status == DRL_OK || drl_has_problem(session))
        return !drl_has_problem(session);
    drl_check_status(session, status, status == DRL_INVALID ? cause : NULL);
    if (status == DRL_LIMIT && drl_last_error(session->engine)->rule == NULL) {
        size_t cap = session->settings.max_move_firings;
        drl_name_endless_rules(session, cap > 0 ? cap : (size_t)DRL_RECENT_FIRINGS * 2);
    }
    return false;
}

static bool check_result(drl_session *session, const void *result)
{
    return check_move(session, result != NULL ? DRL_OK : drl_last_error(session->engine)->status,
                      NULL);
}

bool drl_command_inputs(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    const drl_moves *moves = drl_need_true(session, value) ? drl_inputs(session->engine) : NULL;
    if (!check_result(session, moves) || moves == NULL)
        return false;
    drl_buffer *out = &session->reply.members;
    drl_buffer_add(out, "\"inputs\": [");
    for (size_t i = 0; i < moves->count; i++) {
        const drl_input *input = drl_input_of(session->engine, moves->at[i]);
        drl_buffer_add(out, i > 0 ? ", {\"input\": " : "{\"input\": ");
        drl_json_add_text(out, input->query.name);
        drl_buffer_add(out, ", ");
        write_head(session, "args", moves->at[i]);
        if (input->actor != NULL) {
            drl_buffer_add(out, ", \"actor\": ");
            drl_write_field(session, out, input->actor, moves->at[i]);
        }
        drl_buffer_add_char(out, '}');
    }
    drl_buffer_add_char(out, ']');
    drl_release(session->engine, moves);
    return !drl_has_problem(session);
}

typedef struct outcome_writer {
    drl_session *session;
    const drl_json *command, *query;
    size_t count;
} outcome_writer;

static drl_status write_outcome(drl_engine *engine, const drl_outcome *outcome, void *user)
{
    (void)engine;
    outcome_writer *writer = user;
    drl_session *session = writer->session;
    drl_buffer *out = &session->reply.members;
    drl_buffer_add(out, writer->count++ > 0 ? ", {\"probability\": " : "{\"probability\": ");
    drl_write_primitive(out, DRL_KIND_DOUBLE, &outcome->probability);
    drl_buffer_add(out, ", \"draws\": ");
    write_draws(out, outcome);
    if (writer->query != NULL) {
        drl_buffer_add(out, ", ");
        drl_add_rows(session, writer->command, writer->query, "query-args");
    }
    drl_buffer_add_char(out, '}');
    if (session->problem.status == DRL_FAULT) {
        drl_buffer_add(&session->problem.text, ", after the draws ");
        write_draws(&session->problem.text, outcome);
    }
    return session->problem.status;
}

/* What the rules asked the host in states that never came about is no part of a reply. */
static void forget_calls(drl_session *session)
{
    drl_buffer_cut(&session->reply.calls, 0);
}

bool drl_command_outcomes(drl_session *session, const drl_json *command, const drl_json *name)
{
    size_t limit = DRL_NO_LIMIT;
    const drl_json *given_limit = drl_json_member(command, "limit");
    if (given_limit != NULL && !read_amount(session, given_limit, &limit))
        return false;
    const void *move = read_move(session, command, name);
    if (move == NULL)
        return false;
    outcome_writer writer = {session, command, drl_json_member(command, "query"), 0};
    drl_buffer *out = &session->reply.members;
    double coverage = 0;
    set_caps(session);
    drl_buffer_add(out, "\"outcomes\": [");
    check_move(session,
               drl_outcomes(session->engine, move, limit, write_outcome, &writer, &coverage), name);
    drl_buffer_add(out, "], \"coverage\": ");
    drl_write_primitive(out, DRL_KIND_DOUBLE, &coverage);
    drl_release(session->engine, move);
    forget_calls(session);
    return !drl_has_problem(session);
}

bool drl_command_apply(drl_session *session, const drl_json *command, const drl_json *name)
{
    drl_json given;
    if (!read_array_member(session, command, "draws", &given))
        return false;
    drl_scalar *draws = drl_scratch_take(&session->scratch, (given.size + 1) * sizeof *draws);
    size_t count = 0, fired = 0;
    for (const drl_json *json = given.first; json != NULL; json = json->next)
        if (!read_draw(session, json, &draws[count++]))
            return false;
    const void *move = read_move(session, command, name);
    if (move == NULL)
        return false;
    set_caps(session);
    if (check_move(session, drl_apply(session->engine, move, draws, count, &fired), name))
        drl_buffer_printf(&session->reply.members, "\"fired\": %zu", fired);
    else if (fired == 0)
        forget_calls(session);
    drl_release(session->engine, move);
    return !drl_has_problem(session);
}

bool drl_command_terminal(drl_session *session, const drl_json *command, const drl_json *value)
{
    (void)command;
    const void *ending = NULL;
    if (!drl_need_true(session, value) ||
        !drl_check_status(session, drl_terminal(session->engine, &ending), NULL))
        return false;
    drl_buffer_add(&session->reply.members,
                   ending != NULL ? "\"terminal\": true, " : "\"terminal\": false");
    if (ending != NULL)
        write_head(session, "result", ending);
    drl_release(session->engine, ending);
    return !drl_has_problem(session);
}

bool drl_command_walk(drl_session *session, const drl_json *command, const drl_json *depth)
{
    (void)command;
    size_t most = 0;
    if (!read_amount(session, depth, &most))
        return false;
    set_caps(session);
    const drl_walk_result *walk = drl_walk(session->engine, most);
    forget_calls(session);
    if (!check_result(session, walk))
        return false;
    drl_buffer *out = &session->reply.members;
    drl_buffer_printf(out, "\"leaves\": %" PRIu64 ", \"endings\": [", walk->leaves);
    for (size_t i = 0; i < walk->ending_count; i++) {
        drl_buffer_add(out, i > 0 ? ", {" : "{");
        write_head(session, "result", walk->endings[i].ending);
        drl_buffer_printf(out, ", \"paths\": %" PRIu64 "}", walk->endings[i].paths);
    }
    drl_buffer_add_char(out, ']');
    drl_release(session->engine, walk);
    return !drl_has_problem(session);
}
