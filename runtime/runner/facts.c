/* Reading a file of facts. */
#include "facts.h"

#include "../core/actions.h"
#include "scan.h"
#include "text_file.h"

#include <sys/stat.h>

enum {
    MOST_MEGABYTES = 512,
    WINDOW_SIZE = 256 * 1024,
    LEAST_AHEAD = 16 * 1024
};

#define MOST_BYTES ((size_t)MOST_MEGABYTES << 20)

/* The parser sees a window of the file, until a value does not fit: then it gets all the rest. */
typedef struct fact_file {
    drl_text_file input;
    drl_buffer window;
    drl_json_parser parser;
    size_t dropped; /* bytes before the window */
    bool has_ended;
} fact_file;

static bool refuse_size(drl_session *session)
{
    return drl_refuse(session, (drl_json_position){1, 1},
                      "the file is larger than the limit of %d MB; use --script, which has none",
                      MOST_MEGABYTES);
}

/* Drops what has been parsed, and reads until more than `size` bytes are ahead. */
static void move_window(drl_session *session, fact_file *file, size_t size)
{
    drl_json_parser *parser = &file->parser;
    drl_buffer *window = &file->window;
    size_t ahead = (size_t)(parser->end - parser->at);
    file->dropped += window->size - ahead;
    memmove(window->bytes, parser->at, ahead);
    drl_buffer_cut(window, ahead);
    size_t room = MOST_BYTES - file->dropped;
    file->has_ended = drl_read_more(&file->input, window, size < room ? size : room);
    if (window->size > room) {
        refuse_size(session);
        file->has_ended = true;
    }
    parser->at = window->bytes;
    parser->end = window->bytes + window->size;
}

static void keep_ahead(drl_session *session, fact_file *file)
{
    if (!file->has_ended && file->parser.end - file->parser.at < LEAST_AHEAD)
        move_window(session, file, WINDOW_SIZE);
}

/* NULL at the end, and on failure. */
static drl_json *parse_fact(drl_reader *reader, fact_file *file)
{
    keep_ahead(reader->session, file);
    while (!drl_has_problem(reader->session)) {
        drl_json_parser parser = file->parser;
        drl_json *json = drl_json_find_next(&parser) ? drl_json_parse(&parser) : NULL;
        if (!file->has_ended && (json == NULL || parser.at == parser.end)) {
            move_window(reader->session, file, MOST_BYTES);
            continue;
        }
        file->parser = parser;
        if (parser.problem != NULL)
            drl_refuse(reader->session, parser.position, "%s", parser.problem);
        return json != NULL && drl_reader_add(reader, json) ? json : NULL;
    }
    return NULL;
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
 * to a later fact needs all the rest at once. False at the end, and on failure. */
static bool parse_and_read(drl_reader *reader, fact_file *file, drl_buffer *objects)
{
    drl_json *json = parse_fact(reader, file);
    bool needs_rest = json != NULL && drl_refers_ahead(reader, json);
    for (drl_json *end = json, *next; needs_rest && (next = parse_fact(reader, file)) != NULL;
         end = next)
        end->next = next;
    return json != NULL && !drl_has_problem(reader->session) && read_each(reader, json, objects);
}

/* After false the parser has not moved. */
static bool scan_fact(drl_reader *reader, fact_file *file, drl_scanned *scanned)
{
    keep_ahead(reader->session, file);
    drl_json_parser parser = file->parser;
    if (drl_has_problem(reader->session) || !drl_json_find_next(&parser) ||
        !drl_scan_object(reader->session, &parser, &reader->declarations, scanned) ||
        (scanned->id != NULL && drl_table_get(&reader->declarations, scanned->id) != NULL))
        return false;
    file->parser = parser;
    return true;
}

static bool read_scanned(drl_reader *reader, drl_scanned *scanned, drl_buffer *objects)
{
    const void *object = drl_read_scanned_object(reader, scanned);
    if (object == NULL || drl_faulted(reader->engine))
        return false;
    if (scanned->id != NULL)
        drl_reader_name(reader, scanned->id, object, scanned->position.line);
    drl_buffer_add_bytes(objects, (const void *)&object, sizeof object);
    return true;
}

/* `last` is the reader's current JSON, and gets the place of the last fact. */
static bool read_all(drl_reader *reader, fact_file *file, drl_buffer *objects, drl_json *last)
{
    drl_session *session = reader->session;
    for (;;) {
        drl_scanned scanned;
        bool is_scanned = scan_fact(reader, file, &scanned);
        if (is_scanned)
            last->position = scanned.position;
        if (!(is_scanned ? read_scanned(reader, &scanned, objects)
                         : parse_and_read(reader, file, objects)))
            return !drl_has_problem(session) && !ferror(file->input.file);
        last->position = reader->current->position;
        reader->current = last;
        if (reader->unread == 0)
            drl_scratch_clear(&session->scratch);
    }
}

static bool insert_all(drl_session *session, fact_file *file, size_t *count)
{
    drl_json last = {.kind = DRL_JSON_ARRAY, .text = ""};
    drl_reader reader;
    if (!drl_reader_begin(&reader, session, &last, DRL_CHANGING))
        return false;
    drl_scratch declarations = {NULL, 0};
    reader.declared_in = &declarations;
    drl_buffer objects = {NULL, 0, 0};
    *count = read_all(&reader, file, &objects, &last) ? objects.size / sizeof(void *) : 0;
    for (size_t i = 0; i < *count && !drl_faulted(session->engine); i++)
        drl_insert_fact(session->engine, ((const void **)(void *)objects.bytes)[i]);
    drl_buffer_free(&objects);
    bool succeeded = drl_reader_end(&reader);
    drl_scratch_free(&declarations);
    return succeeded;
}

bool drl_insert_facts(drl_session *session, FILE *stream, size_t *count)
{
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) &&
        (uintmax_t)status.st_size > MOST_BYTES)
        return refuse_size(session);
    fact_file file = {.input = {.file = stream}};
    drl_buffer_reserve(&file.window, WINDOW_SIZE);
    file.has_ended = drl_read_more(&file.input, &file.window, WINDOW_SIZE);
    file.parser = drl_json_start(&session->scratch, file.window.bytes, file.window.size, 1);
    bool succeeded = insert_all(session, &file, count) && !ferror(stream);
    drl_buffer_free(&file.window);
    drl_scratch_free(&session->scratch);
    return succeeded;
}
