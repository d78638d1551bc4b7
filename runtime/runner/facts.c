/* Reading a file of facts, and the summary of firing on them. */
#include "facts.h"

#include "../core/actions.h"
#include "../java/java.h"
#include "commands.h"
#include "read.h"
#include "text_file.h"
#include "write.h"

#include <stdlib.h>

enum {
    MOST_MEGABYTES = 512,  /* of the file, which is held whole */
    MOST_FACTS_SHOWN = 100 /* of one type */
};

/* The file's values as one array: the elements of a top-level array, and any other value. */
static bool parse_facts(drl_session *session, const drl_buffer *text, drl_json *facts)
{
    drl_json_parser parser =
        drl_json_start(&session->scratch, drl_buffer_text(text), text->size, 1);
    const drl_json **end = &facts->first;
    while (!drl_json_at_end(&parser)) {
        if (*parser.at == ',')
            return drl_refuse(session, parser.position,
                              "objects with commas between them need [ and ] around them");
        const drl_json *value = drl_json_parse(&parser);
        if (value == NULL)
            return drl_refuse(session, parser.position, "%s", parser.problem);
        *end = value->kind == DRL_JSON_ARRAY ? value->first : value;
        for (; *end != NULL; facts->size++)
            end = &((drl_json *)*end)->next;
    }
    return true;
}

static bool insert_all(drl_session *session, const drl_json *facts)
{
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, facts, DRL_CHANGING))
        return false;
    const void **objects = drl_calloc(facts->size, sizeof *objects);
    size_t count = 0;
    for (const drl_json *json = facts->first; json != NULL; json = json->next) {
        if (drl_json_member(json, "insert") != NULL && drl_json_member(json, "@type") == NULL)
            drl_refuse(session, json->position, "this is a command, not a fact; use --script");
        else
            objects[count] = drl_read_fact(&reader, json);
        if (objects[count] == NULL)
            break;
        count++;
    }
    for (size_t i = 0; count == facts->size && i < count && !drl_faulted(session->engine); i++)
        drl_insert_fact(session->engine, objects[i]);
    free((void *)objects);
    return drl_reader_end(&reader);
}

bool drl_insert_facts(drl_session *session, FILE *file, size_t *count)
{
    drl_buffer text = {NULL, 0, 0};
    drl_text_file input = {.file = file};
    if (!drl_read_rest(&input, &text, (size_t)MOST_MEGABYTES << 20))
        drl_refuse(session, (drl_json_position){1, 1},
                   "the file is larger than the limit of %d MB; use --script, which has none",
                   MOST_MEGABYTES);
    drl_json facts = {.kind = DRL_JSON_ARRAY, .text = ""};
    bool succeeded = !drl_has_problem(session) && !ferror(file) &&
                     parse_facts(session, &text, &facts) && insert_all(session, &facts);
    *count = facts.size;
    drl_buffer_free(&text);
    drl_scratch_free(&session->scratch);
    return succeeded;
}

bool drl_fill_globals(drl_session *session)
{
    drl_engine *engine = session->engine;
    drl_call call;
    drl_enter(engine, &call, DRL_CHANGING);
    for (size_t i = 0; i < session->model->global_count; i++) {
        const drl_field *global = &session->model->rules->statics->fields[i];
        drl_value empty = {NULL};
        if (global->kind == DRL_KIND_REFERENCE &&
            drl_is_subtype(global->type, &drl_collection_type))
            empty.reference = drl_new_collection(engine, global->type);
        else if (global->kind == DRL_KIND_REFERENCE && drl_is_subtype(global->type, &drl_map_type))
            empty.reference = drl_new_map(engine, global->type);
        if (empty.reference != NULL)
            drl_assign(engine, engine->statics, global, &empty);
    }
    return drl_check_status(session, drl_leave(engine, &call), NULL);
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static int compare_most_fired(const void *left, const void *right)
{
    const drl_table_slot *a = left, *b = right;
    if (a->value != b->value)
        return (uintptr_t)a->value < (uintptr_t)b->value ? 1 : -1;
    return a->key != NULL ? strcmp(a->key, b->key) : 0;
}

/* Sorts the table's slots, which ends its use as a table. */
static void summarize_firings(drl_table *firings, drl_buffer *out)
{
    if (firings->count == 0)
        return;
    qsort(firings->slots, firings->capacity, sizeof *firings->slots, compare_most_fired);
    drl_buffer_add(out, "\nRules fired:\n");
    for (size_t i = 0; i < firings->count; i++)
        drl_buffer_printf(out, "%8zu  %s\n", (size_t)(uintptr_t)firings->slots[i].value,
                          (const char *)firings->slots[i].key);
}

static void summarize_type(drl_session *session, const drl_facts *facts, size_t first,
                           drl_buffer *out)
{
    const drl_type *type = drl_type_of(facts->at[first]);
    drl_buffer lines = {NULL, 0, 0};
    size_t count = 0;
    for (size_t i = first; i < facts->count; i++) {
        if (drl_type_of(facts->at[i]) == type && count++ < MOST_FACTS_SHOWN) {
            drl_buffer_add(&lines, "  ");
            drl_write_object(session, &lines, facts->at[i]);
            drl_buffer_add_char(&lines, '\n');
        }
    }
    drl_buffer_printf(out, "\n%s (%zu):\n%s", drl_simple_name(type), count,
                      drl_buffer_text(&lines));
    if (count > MOST_FACTS_SHOWN)
        drl_buffer_printf(out, "  ... and %zu more\n", count - MOST_FACTS_SHOWN);
    drl_buffer_free(&lines);
}

static void summarize_facts(drl_session *session, const drl_facts *facts, drl_buffer *out)
{
    drl_table shown = {NULL, 0, 0, false};
    for (size_t i = 0; i < facts->count; i++) {
        const drl_type *type = drl_type_of(facts->at[i]);
        if (drl_table_get(&shown, type) == NULL)
            summarize_type(session, facts, i, out);
        drl_table_put(&shown, type, type);
    }
    drl_table_free(&shown);
}

static void summarize_globals(drl_session *session, drl_buffer *out)
{
    for (size_t i = 0; i < session->model->global_count; i++) {
        const drl_field *global = &session->model->rules->statics->fields[i];
        drl_buffer_printf(out, "%s  %s = ", i == 0 ? "\nGlobals:\n" : "", global->name);
        drl_write_field(session, out, global, session->engine->statics);
        drl_buffer_add_char(out, '\n');
    }
}

static bool summarize(drl_session *session, size_t inserted, drl_table *firings)
{
    const drl_facts *facts = drl_facts_of(session->engine, NULL);
    if (facts == NULL)
        return drl_check_status(session, drl_last_error(session->engine)->status, NULL);
    size_t fired = session->reply.fired;
    drl_buffer out = {NULL, 0, 0};
    drl_buffer_printf(&out, "%s%zu fact%s inserted, %zu rule%s fired, %zu fact%s now.\n",
                      session->separator, inserted, plural(inserted), fired, plural(fired),
                      facts->count, plural(facts->count));
    summarize_firings(firings, &out);
    if (session->reply.calls.size > 0)
        drl_buffer_printf(&out, "\nCalls of the host:\n  %s\n", session->reply.calls.bytes);
    summarize_facts(session, facts, &out);
    summarize_globals(session, &out);
    fputs(drl_buffer_text(&out), stdout);
    drl_buffer_free(&out);
    drl_release(session->engine, facts);
    return !drl_has_problem(session);
}

bool drl_fire_and_summarize(drl_session *session, size_t inserted)
{
    drl_table firings = {.has_text_keys = true};
    session->firings_by_rule = &firings;
    bool succeeded =
        drl_fire_rules(session, DRL_NO_LIMIT) && summarize(session, inserted, &firings);
    session->firings_by_rule = NULL;
    drl_table_free(&firings);
    return succeeded;
}
