/* JSON, as RFC 8259 defines it, with a few more spaces. A number keeps its text, so that 3.30 keeps
 * its scale. */
#ifndef DRL_RUNNER_JSON_H
#define DRL_RUNNER_JSON_H

#include "buffer.h"

typedef enum drl_json_kind {
    DRL_JSON_NULL,
    DRL_JSON_FALSE,
    DRL_JSON_TRUE,
    DRL_JSON_NUMBER,
    DRL_JSON_STRING,
    DRL_JSON_ARRAY,
    DRL_JSON_OBJECT
} drl_json_kind;

typedef struct drl_json_position {
    size_t line, column; /* from 1; columns count characters */
} drl_json_position;

typedef struct drl_json drl_json;
struct drl_json {
    drl_json_kind kind;
    drl_json_position position;
    /* Terminated. A string's is UTF-8 as the runtime has it; an array or object has "". */
    const char *text;
    size_t size;         /* of the text, or the count of elements or members */
    const drl_json *key; /* a string, if this is a member of an object */
    const drl_json *first, *next;
};

typedef struct drl_json_parser {
    drl_scratch *scratch;
    const char *at, *end;
    drl_json_position position;
    unsigned depth;
    const char *problem; /* NULL until parsing fails, at `position` */
} drl_json_parser;

/* Skips a byte-order mark. `line` is the number of the first line. */
static inline drl_json_parser drl_json_start(drl_scratch *scratch, const char *text, size_t size,
                                             size_t line)
{
    size_t mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return (drl_json_parser){scratch, text + mark, text + size, {line, 1}, 0, NULL};
}

/* Whether only white space is left. */
bool drl_json_at_end(drl_json_parser *parser);
/* The next value; NULL on failure. */
drl_json *drl_json_parse(drl_json_parser *parser);
/* The same, where nothing may follow it. */
drl_json *drl_json_parse_whole(drl_json_parser *parser);

/* Moves to the next of a series of values, where an array stands for its elements. False at the
 * end, and on failure. */
bool drl_json_find_next(drl_json_parser *parser);

/* Moves over ASCII within a line. */
static inline void drl_json_skip_to(drl_json_parser *parser, const char *at)
{
    parser->position.column += (size_t)(at - parser->at);
    parser->at = at;
}

/* The place after the white space at `at`, in terminated text. The parser, which could skip to
 * `at`, can then skip to there. */
static inline const char *drl_json_skip_space(drl_json_parser *parser, const char *at)
{
    at += *at == ' ';
    if ((unsigned char)*at > ' ')
        return at;
    drl_json_skip_to(parser, at);
    drl_json_at_end(parser);
    return parser->at;
}

/* Whether it is ASCII that stands for itself in a string. */
static inline bool drl_json_is_plain_byte(char byte)
{
    return (unsigned char)(byte - ' ') < 0x80 - ' ' && byte != '"' && byte != '\\';
}

/* Whether that is its text. For short names this is quicker than strcmp(). */
static inline bool drl_json_is(const drl_json *json, const char *text)
{
    for (const char *own = json->text; *own == *text; own++, text++) {
        if (*own == '\0')
            return true;
    }
    return false;
}

/* NULL if `object` has no such member, or is no object. */
static inline const drl_json *drl_json_member(const drl_json *object, const char *key)
{
    const drl_json *member = object->kind == DRL_JSON_OBJECT ? object->first : NULL;
    while (member != NULL && !drl_json_is(member->key, key))
        member = member->next;
    return member;
}

bool drl_json_is_integer(const drl_json *json);

/* Adds the bytes as a JSON string. */
void drl_json_add_string(drl_buffer *out, const char *bytes, size_t size);
void drl_json_add_text(drl_buffer *out, const char *text);
/* How many of the first `most` bytes make whole characters. */
size_t drl_json_whole_characters(const char *text, size_t most);
/* Adds a few words for a message: `the string "x"`, `3.5`, `an array`. */
void drl_json_describe(drl_buffer *out, const drl_json *json);

/* Writes one to four bytes, and gives their count. Takes half a surrogate pair too. */
size_t drl_json_encode(char *out, unsigned long code_point);

#endif
