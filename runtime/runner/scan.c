/* The steps here take and give a place in the text, and leave the parser behind while all between
 * the two is ASCII within a line. They give NULL for what is unusual. */
#include "scan.h"

#include "../core/string_object.h"

enum {
    MOST_DIGITS = 18 /* of which no number overflows a long */
};

typedef struct scanner {
    drl_session *session;
    drl_json_parser *parser;
    const drl_table *ids;
    drl_scanned *scanned;
} scanner;

/* Past the mark and the white space around it. */
static inline const char *after_mark(drl_json_parser *parser, const char *at, char mark)
{
    if (*at != mark)
        at = drl_json_skip_space(parser, at);
    return *at == mark ? drl_json_skip_space(parser, at + 1) : NULL;
}

/* Past the string, if that is its text. */
static inline const char *after_quoted(const char *at, const char *text)
{
    if (*at++ != '"')
        return NULL;
    for (; *text != '\0'; at++, text++) {
        if (*at != *text)
            return NULL;
    }
    return *at == '"' ? at + 1 : NULL;
}

static inline const char *after_plain_string(const char *at)
{
    if (*at++ != '"')
        return NULL;
    while (drl_json_is_plain_byte(*at))
        at++;
    return *at == '"' ? at + 1 : NULL;
}

static const char *copy_of_string(drl_scratch *scratch, const char *start, const char *end)
{
    return drl_scratch_copy(scratch, start + 1, (size_t)(end - start) - 2);
}

const char *drl_scan_string(drl_json_parser *parser)
{
    const char *start = drl_json_skip_space(parser, parser->at), *end = after_plain_string(start);
    if (end == NULL)
        return NULL;
    drl_json_skip_to(parser, end);
    return copy_of_string(parser->scratch, start, end);
}

/* ---- Values ---- */

static inline const char *scan_integer(const char *at, drl_kind kind, drl_value *value)
{
    bool is_negative = *at == '-';
    const char *first = at += is_negative;
    uint64_t magnitude = 0;
    for (unsigned digit; (digit = (unsigned char)*at - (unsigned)'0') < 10; at++)
        magnitude = magnitude * 10 + digit;
    if (at == first || at - first > MOST_DIGITS || (*first == '0' && at - first > 1) ||
        *at == '.' || (*at | ' ') == 'e' || (kind == DRL_KIND_INT && magnitude > INT32_MAX))
        return NULL;
    int64_t wide = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (kind == DRL_KIND_INT)
        memcpy(value, &(int32_t){(int32_t)wide}, sizeof(int32_t));
    else
        memcpy(value, &wide, sizeof wide);
    return at;
}

static const char *scan_boolean(const char *at, drl_value *value)
{
    bool is_true = *at == 't';
    for (const char *word = is_true ? "true" : "false"; *word != '\0'; word++) {
        if (*at++ != *word)
            return NULL;
    }
    memcpy(value, &is_true, sizeof is_true);
    return at;
}

/* Whether it gives no id, and refers only to objects of earlier input. */
static bool stands_alone(const scanner *s, const drl_json *json)
{
    const drl_json *id = drl_json_member(json, "@ref");
    const char *own_id = s->scanned->id;
    if (drl_json_member(json, "@id") != NULL ||
        (id != NULL &&
         (drl_table_get(s->ids, id->text) == NULL || (own_id != NULL && drl_json_is(id, own_id)))))
        return false;
    for (const drl_json *child = json->first; child != NULL; child = child->next) {
        if (child->first != NULL && !stands_alone(s, child))
            return false;
    }
    return true;
}

static const char *parse_for_later(const scanner *s, const char *at, drl_assignment *assignment)
{
    drl_json_parser *parser = s->parser;
    drl_json_skip_to(parser, at);
    parser->depth++;
    const drl_json *json = drl_json_parse(parser);
    parser->depth--;
    if (json == NULL || !stands_alone(s, json))
        return NULL;
    s->scanned->unread[s->scanned->unread_count++] = (drl_unread){assignment, json, NULL, 0};
    return parser->at;
}

static inline const char *scan_value(const scanner *s, const char *at, drl_assignment *assignment)
{
    const drl_field *field = assignment->key->field;
    const char *end = NULL;
    if (field->kind == DRL_KIND_INT || field->kind == DRL_KIND_LONG)
        end = scan_integer(at, (drl_kind)field->kind, &assignment->value);
    else if (field->kind == DRL_KIND_BOOLEAN)
        end = scan_boolean(at, &assignment->value);
    else if (field->type == &drl_string_type && (end = after_plain_string(at)) != NULL)
        s->scanned->unread[s->scanned->unread_count++] =
            (drl_unread){assignment, NULL, at + 1, (size_t)(end - at) - 2};
    return end != NULL ? end : parse_for_later(s, at, assignment);
}

/* ---- Members ---- */

/* Keys mostly come in the same order, so the search starts at the one that `*key` expects. */
static inline const char *scan_key(const scanner *s, const char *at, const drl_key **key)
{
    const drl_key *first = s->scanned->keys->first, *start = *key != NULL ? *key : first;
    for (const drl_key *each = start; each != NULL;) {
        const char *end = after_quoted(at, each->text);
        if (end != NULL) {
            *key = each;
            return each->is_ascii ? after_mark(s->parser, end, ':') : NULL;
        }
        each = each->next != NULL ? each->next : first;
        if (each == start)
            break;
    }
    return NULL;
}

static const char *scan_id(const scanner *s, const char *at)
{
    /* An earlier value might refer to it. */
    for (size_t i = 0; i < s->scanned->unread_count; i++) {
        if (s->scanned->unread[i].json != NULL && s->scanned->unread[i].json->first != NULL)
            return NULL;
    }
    const char *end = s->scanned->id == NULL ? after_plain_string(at) : NULL;
    if (end != NULL)
        s->scanned->id = copy_of_string(s->parser->scratch, at, end);
    return end;
}

static const char *scan_type(const scanner *s, const char *at)
{
    const char *end = s->scanned->keys == NULL ? after_plain_string(at) : NULL;
    if (end == NULL)
        return NULL;
    size_t size = (size_t)(end - at);
    drl_recent_class *recent =
        &s->session
             ->recent_classes[(size * 7 + (unsigned char)at[1] * 3U + (unsigned char)end[-2]) %
                              DRL_RECENT_CLASSES];
    if (recent->name == NULL || after_quoted(at, recent->name) == NULL) {
        const drl_table_slot *known = drl_table_slot_of(
            &s->session->classes_by_name, copy_of_string(s->parser->scratch, at, end));
        if (known == NULL)
            return NULL;
        const drl_model_class *class = known->value;
        *recent = (drl_recent_class){known->key, class, drl_keys_of(s->session, class->type)};
    }
    s->scanned->class = recent->class;
    s->scanned->keys = recent->keys;
    return recent->class->can_be_made ? end : NULL;
}

static const char *scan_special_member(const scanner *s, const char *at)
{
    const char *value = after_quoted(at, "@type");
    bool is_type = value != NULL;
    if (!is_type)
        value = after_quoted(at, "@id");
    if (value == NULL || (value = after_mark(s->parser, value, ':')) == NULL)
        return NULL;
    return is_type ? scan_type(s, value) : scan_id(s, value);
}

/* `keys` is NULL if "@type" is to give them. */
static bool scan_members(const scanner *s, const drl_keys *keys)
{
    drl_json_parser *parser = s->parser;
    drl_scanned *scanned = s->scanned;
    const char *at = drl_json_skip_space(parser, parser->at);
    drl_json_skip_to(parser, at);
    scanned->position = parser->position;
    scanned->class = NULL;
    scanned->keys = keys;
    scanned->id = NULL;
    scanned->unread_count = 0;

    drl_assignment *next = scanned->assignments;
    const drl_key *key = NULL;
    uint64_t given = 0; /* a bit for each field */
    for (at = after_mark(parser, at, '{'); at != NULL && *at == '"';) {
        if (at[1] == '@') {
            at = keys == NULL ? scan_special_member(s, at) : NULL;
        } else {
            if (scanned->keys == NULL || (at = scan_key(s, at, &key)) == NULL ||
                key->field_number >= DRL_MOST_SCANNED_FIELDS || (given >> key->field_number & 1))
                return false;
            given |= (uint64_t)1 << key->field_number;
            next->key = key;
            at = scan_value(s, at, next++);
            key = key->next;
        }
        if (at != NULL && *at != ',' && *(at = drl_json_skip_space(parser, at)) == '}') {
            next->key = NULL;
            drl_json_skip_to(parser, at + 1);
            return scanned->keys != NULL;
        }
        at = at != NULL ? after_mark(parser, at, ',') : NULL;
    }
    return false;
}

bool drl_scan_object(drl_session *session, drl_json_parser *parser, const drl_table *ids,
                     drl_scanned *scanned)
{
    return scan_members(&(scanner){session, parser, ids, scanned}, NULL);
}

bool drl_scan_fields(drl_session *session, drl_json_parser *parser, const drl_table *ids,
                     const drl_type *type, drl_scanned *scanned)
{
    return scan_members(&(scanner){session, parser, ids, scanned}, drl_keys_of(session, type));
}

/* ---- Reading ---- */

const drl_assignment *drl_read_scanned_fields(drl_reader *reader, drl_scanned *scanned)
{
    for (size_t i = 0; i < scanned->unread_count; i++) {
        const drl_unread *unread = &scanned->unread[i];
        drl_assignment *assignment = unread->assignment;
        if (unread->json == NULL)
            assignment->value.reference =
                drl_string_of(reader->engine, unread->bytes, unread->size);
        else if (!drl_read_assignment(reader, unread->json, scanned->keys, assignment))
            return NULL;
        if (drl_faulted(reader->engine))
            return NULL;
    }
    return scanned->assignments;
}

const void *drl_read_scanned_object(drl_reader *reader, drl_scanned *scanned)
{
    const drl_json *blamed = reader->current;
    const drl_model_constructor *canonical = drl_canonical_constructor(scanned->class);
    const void *object = NULL;
    if (canonical == NULL) {
        object = drl_construct_default(reader, scanned->class, scanned->position);
        if (object == NULL || drl_faulted(reader->engine))
            return NULL;
    }
    const drl_assignment *given = drl_read_scanned_fields(reader, scanned);
    if (given == NULL)
        return NULL;
    reader->current = blamed;
    if (canonical != NULL)
        return drl_construct_record(reader, scanned->class->type, canonical, given);
    drl_assign_all(reader->engine, object, given);
    return object;
}
