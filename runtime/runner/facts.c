/* Reading a file of facts. */
#include "facts.h"

#include "../core/actions.h"
#include "read.h"
#include "text_file.h"

#include <stdlib.h>

enum {
    MOST_MEGABYTES = 512 /* of the file, which is held whole */
};

/* NULL at the end, and on failure. */
static drl_json *parse_fact(drl_reader *reader, drl_json_parser *parser)
{
    drl_json *json = drl_json_parse_next(parser);
    if (parser->problem != NULL)
        drl_refuse(reader->session, parser->position, "%s", parser->problem);
    return json != NULL && drl_reader_add(reader, json) ? json : NULL;
}

static bool read_each(drl_reader *reader, const drl_json *json, drl_buffer *objects)
{
    for (; json != NULL; json = json->next) {
        if (drl_json_member(json, "@type") == NULL && drl_json_member(json, "insert") != NULL)
            return drl_refuse(reader->session, json->position,
                              "this is a command, not a fact; use --script");
        const void *object = drl_read_fact(reader, json);
        if (object == NULL)
            return false;
        drl_buffer_add_bytes(objects, (const void *)&object, sizeof object);
    }
    return true;
}

/* JSON takes many times the memory of its facts, so each is dropped once it is read. Only an "@ref"
 * to a later fact needs all the rest at once. `last` gets the place of the last. */
static bool read_all(drl_reader *reader, drl_json_parser *parser, drl_buffer *objects,
                     drl_json *last)
{
    drl_session *session = reader->session;
    for (drl_json *json; (json = parse_fact(reader, parser)) != NULL;) {
        bool needs_rest = drl_refers_ahead(reader, json);
        for (drl_json *end = json, *next; needs_rest && (next = parse_fact(reader, parser)) != NULL;
             end = next)
            end->next = next;
        if (drl_has_problem(session) || !read_each(reader, json, objects))
            return false;
        last->position = reader->current->position;
        reader->current = last;
        if (reader->unread == 0)
            drl_scratch_clear(&session->scratch);
    }
    return !drl_has_problem(session);
}

static bool insert_all(drl_session *session, const drl_buffer *text, size_t *count)
{
    drl_json last = {.kind = DRL_JSON_ARRAY, .text = ""};
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, &last, DRL_CHANGING))
        return false;
    drl_scratch declarations = {NULL, 0};
    reader.declared_in = &declarations;
    drl_json_parser parser =
        drl_json_start(&session->scratch, drl_buffer_text(text), text->size, 1);
    drl_buffer objects = {NULL, 0, 0};
    *count = read_all(&reader, &parser, &objects, &last) ? objects.size / sizeof(void *) : 0;
    for (size_t i = 0; i < *count && !drl_faulted(session->engine); i++)
        drl_insert_fact(session->engine, ((const void **)(void *)objects.bytes)[i]);
    drl_buffer_free(&objects);
    bool succeeded = drl_reader_end(&reader);
    drl_scratch_free(&declarations);
    return succeeded;
}

bool drl_insert_facts(drl_session *session, FILE *file, size_t *count)
{
    drl_buffer text = {NULL, 0, 0};
    drl_text_file input = {.file = file};
    if (!drl_read_rest(&input, &text, (size_t)MOST_MEGABYTES << 20))
        drl_refuse(session, (drl_json_position){1, 1},
                   "the file is larger than the limit of %d MB; use --script, which has none",
                   MOST_MEGABYTES);
    bool succeeded =
        !drl_has_problem(session) && !ferror(file) && insert_all(session, &text, count);
    drl_buffer_free(&text);
    drl_scratch_free(&session->scratch);
    return succeeded;
}
