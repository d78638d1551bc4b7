/* A shortcut for the JSON that large inputs are made of. It goes from the text to the values of
 * fields without a tree, and knows only the names of types and fields that the reader has accepted
 * before.
 *
 * Scanning changes nothing but the parser, and refuses nothing. A function that gives false or NULL
 * has met something unusual, and the caller then parses the same text in full. The parser's text
 * must be terminated. */
#ifndef DRL_RUNNER_SCAN_H
#define DRL_RUNNER_SCAN_H

#include "read.h"

enum {
    DRL_MOST_SCANNED_FIELDS = 64
};

/* A value that has yet to be read into the engine. */
typedef struct drl_unread {
    drl_assignment *assignment;
    const drl_json *json; /* NULL for a string of these bytes */
    const char *bytes;
    size_t size;
} drl_unread;

typedef struct drl_scanned {
    drl_json_position position;
    const drl_model_class *class; /* NULL unless it has "@type" */
    const drl_keys *keys;
    const char *id; /* may be NULL */
    drl_assignment assignments[DRL_MOST_SCANNED_FIELDS + 1];
    drl_unread unread[DRL_MOST_SCANNED_FIELDS];
    size_t unread_count;
} drl_scanned;

/* In these, each "@ref" must be a key of `ids`. */

/* An object with "@type" before its fields. */
bool drl_scan_object(drl_session *session, drl_json_parser *parser, const drl_table *ids,
                     drl_scanned *scanned);
/* An object of only fields of that type. */
bool drl_scan_fields(drl_session *session, drl_json_parser *parser, const drl_table *ids,
                     const drl_type *type, drl_scanned *scanned);
/* A string that is printable ASCII; it lasts for the command. */
const char *drl_scan_string(drl_json_parser *parser);

/* A token of ASCII. After false the parser has passed only white space. */
DRL_INLINE bool drl_scan_token(drl_json_parser *parser, const char *token)
{
    const char *at = drl_json_skip_space(parser, parser->at);
    size_t size = strlen(token);
    bool is_next = (size_t)(parser->end - at) >= size && memcmp(at, token, size) == 0;
    drl_json_skip_to(parser, is_next ? at + size : at);
    return is_next;
}

/* The second step, which is the reader's and so may fail as it does. */

const drl_assignment *drl_read_scanned_fields(drl_reader *reader, drl_scanned *scanned);
/* It does not get its id yet. */
const void *drl_read_scanned_object(drl_reader *reader, drl_scanned *scanned);

#endif
