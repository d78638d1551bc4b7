/* Reading and writing JSON text. */
#include "json.h"

#include <ctype.h>
#include <string.h>

enum {
    JSON_MAX_DEPTH = 500, /* bounds the recursion of everything that walks a value */
    JSON_DESCRIBED_BYTES = 60,
    JSON_END = -1
};

static const char escape_letters[] = "\"\\bfnrt/";
static const char escaped_bytes[] = "\"\\\b\f\n\r\t/";

static const char not_utf8[] = "this text is not UTF-8; save the file as UTF-8";
static const char trailing_comma[] = "JSON allows no comma before a closing bracket";
static const char curly_quote[] = "this is a curly quote; JSON needs plain double quotes";

static bool is_continuation_byte(int byte)
{
    return (byte & 0xC0) == 0x80;
}

static int peek_byte(const drl_json_parser *parser)
{
    return parser->at < parser->end ? (unsigned char)*parser->at : JSON_END;
}

static void skip_bytes(drl_json_parser *parser, size_t count)
{
    for (; count > 0; count--) {
        char byte = *parser->at++;
        if (byte == '\n')
            parser->position = (drl_json_position){parser->position.line + 1, 1};
        else if (!is_continuation_byte(byte))
            parser->position.column++;
    }
}

static bool skip_byte(drl_json_parser *parser, char byte)
{
    if (peek_byte(parser) != byte)
        return false;
    drl_json_skip_to(parser, parser->at + 1);
    return true;
}

static bool is_next(const drl_json_parser *parser, const char *text)
{
    size_t size = strlen(text);
    return (size_t)(parser->end - parser->at) >= size && memcmp(parser->at, text, size) == 0;
}

static bool skip_text(drl_json_parser *parser, const char *text)
{
    if (!is_next(parser, text))
        return false;
    skip_bytes(parser, strlen(text));
    return true;
}

static bool reject(drl_json_parser *parser, const char *problem)
{
    parser->problem = problem;
    return false;
}

/* The size of the character that is next, or 0 if its bytes are not UTF-8. */
static size_t character_size(const drl_json_parser *parser)
{
    const unsigned char *at = (const unsigned char *)parser->at;
    if (at[0] < 0x80)
        return 1;
    size_t size = 2U + (at[0] >= 0xE0) + (at[0] >= 0xF0);
    if (at[0] < 0xC2 || at[0] > 0xF4 || size > (size_t)(parser->end - parser->at))
        return 0;
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation_byte(at[i]))
            return 0;
    }
    bool is_overlong = (at[0] == 0xE0 && at[1] < 0xA0) || (at[0] == 0xF0 && at[1] < 0x90);
    bool is_no_character = (at[0] == 0xED && at[1] >= 0xA0) || (at[0] == 0xF4 && at[1] >= 0x90);
    return is_overlong || is_no_character ? 0 : size;
}

static bool is_curly_quote_next(const drl_json_parser *parser)
{
    return is_next(parser, "\xE2\x80") && character_size(parser) == 3 &&
           ((unsigned char)parser->at[2] & 0xF8) == 0x98; /* U+2018 to U+201F */
}

/* Names what people write in place of JSON, where that is what stands here. */
static bool reject_token(drl_json_parser *parser, const char *expectation)
{
    if (peek_byte(parser) == JSON_END)
        return reject(parser, "the JSON ends before its brackets are closed");
    if (peek_byte(parser) == '\0' || character_size(parser) == 0)
        return reject(parser, not_utf8);
    if (is_next(parser, "//") || is_next(parser, "/*") || is_next(parser, "#"))
        return reject(parser, "JSON has no comments");
    if (is_curly_quote_next(parser))
        return reject(parser, curly_quote);
    if (is_next(parser, "'"))
        return reject(parser, "JSON needs plain double quotes");
    if (is_next(parser, "```"))
        return reject(parser, "a Markdown fence is not JSON; remove this line");
    if (is_next(parser, "NaN") || is_next(parser, "Infinity"))
        return reject(parser, "write \"NaN\" and \"Infinity\" in double quotes");
    return reject(parser, expectation);
}

/* The spaces that text copied from a page brings, and the byte-order mark of a joined file. */
static bool skip_wide_space(drl_json_parser *parser)
{
    static const char *const spaces[] = {"\xC2\xA0",     "\xE2\x80\xAF", "\xE2\x81\x9F",
                                         "\xE2\x81\xA0", "\xE3\x80\x80", "\xEF\xBB\xBF"};
    if (is_next(parser, "\xE2\x80") && character_size(parser) == 3 &&
        (unsigned char)parser->at[2] <= 0x8B) { /* U+2000 to U+200B */
        skip_bytes(parser, 3);
        return true;
    }
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++) {
        if (skip_text(parser, spaces[i]))
            return true;
    }
    return false;
}

bool drl_json_at_end(drl_json_parser *parser)
{
    for (;;) {
        int byte = peek_byte(parser);
        if (byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r')
            skip_bytes(parser, 1);
        else if (byte < 0x80 || !skip_wide_space(parser))
            return byte == JSON_END;
    }
}

/* The byte after white space. */
static inline int peek_token(drl_json_parser *parser)
{
    skip_byte(parser, ' ');
    int byte = peek_byte(parser);
    if (byte > ' ' && byte < 0x80)
        return byte;
    drl_json_at_end(parser);
    return peek_byte(parser);
}

static inline bool is_token_next(drl_json_parser *parser, char token)
{
    return peek_token(parser) == token;
}

static inline bool skip_token(drl_json_parser *parser, char token)
{
    return is_token_next(parser, token) && skip_byte(parser, token);
}

size_t drl_json_encode(char *out, unsigned long code_point)
{
    static const unsigned char first_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = 1U + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6)
        out[i] = (char)(0x80 | (code_point & 0x3F));
    out[0] = (char)(first_bits[size] | code_point);
    return size;
}

/* The value of the \uXXXX that is next, or -1. */
static long peek_unit(const drl_json_parser *parser)
{
    if (!is_next(parser, "\\u") || parser->end - parser->at < 6)
        return -1;
    long unit = 0;
    for (int i = 2; i < 6; i++) {
        int digit = tolower((unsigned char)parser->at[i]);
        if (!isxdigit(digit))
            return -1;
        unit = unit * 16 + (isdigit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return unit;
}

/* Gives the count of bytes written, or 0 for an unknown escape. */
static size_t parse_escape(drl_json_parser *parser, char *out)
{
    long unit = peek_unit(parser);
    if (unit >= 0) {
        skip_bytes(parser, 6);
        long low = peek_unit(parser);
        if ((unit & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
            skip_bytes(parser, 6);
            unit = 0x10000 + ((unit & 0x3FF) << 10) + (low & 0x3FF);
        }
        return drl_json_encode(out, (unsigned long)unit);
    }
    const char *letter = memchr(escape_letters, parser->at[1], sizeof escape_letters - 1);
    if (letter == NULL)
        return 0;
    *out = escaped_bytes[letter - escape_letters];
    skip_bytes(parser, 2);
    return 1;
}

/* NULL if the line has none. */
static const char *closing_quote(const drl_json_parser *parser)
{
    bool is_escaped = false;
    for (const char *at = parser->at + 1; at < parser->end && *at != '\n'; at++) {
        if (*at == '"' && !is_escaped)
            return at;
        is_escaped = *at == '\\' && !is_escaped;
    }
    return NULL;
}

/* A string that a curly quote was meant to close runs on to the end of its line, or to the quote
 * that opens the next string. Moves to such a curly quote. */
static bool find_curly_closer(drl_json_parser *parser, const char *end)
{
    if (end != NULL && end + 1 < parser->end && (end[1] == ',' || end[1] == ':'))
        return false; /* as nearly always */
    drl_json_parser ahead = *parser;
    if (end != NULL) {
        ahead.at = end + 1;
        if (drl_json_at_end(&ahead) || strchr(",:]}", *ahead.at) != NULL)
            return false;
    }
    for (ahead = *parser; ahead.at != end && ahead.at < ahead.end && *ahead.at != '\n';
         skip_bytes(&ahead, 1)) {
        if (is_curly_quote_next(&ahead)) {
            *parser = ahead;
            return true;
        }
    }
    return false;
}

/* Most strings are short, and ASCII without escapes. Gives false for any other. */
static bool parse_plain_string(drl_json_parser *parser, drl_json *json)
{
    const char *start = parser->at + 1, *at = start, *end = parser->end;
    while (at < end && drl_json_is_plain_byte(*at))
        at++;
    if (at == end || *at != '"')
        return false;
    json->kind = DRL_JSON_STRING;
    json->size = (size_t)(at - start);
    json->text = drl_scratch_copy(parser->scratch, start, json->size);
    drl_json_skip_to(parser, at + 1);
    return true;
}

static bool parse_string(drl_json_parser *parser, drl_json *json)
{
    const char *end = closing_quote(parser);
    if (parser->depth > 0 && find_curly_closer(parser, end))
        return reject(parser, curly_quote);
    if (end == NULL)
        return reject(parser, "this string has no closing quote on its line");
    char *text = drl_scratch_take(parser->scratch, (size_t)(end - parser->at));
    json->kind = DRL_JSON_STRING;
    json->text = text;
    skip_bytes(parser, 1);
    while (parser->at < end) {
        size_t size;
        if (peek_byte(parser) < ' ')
            return reject(parser, "a control character in a string must be escaped, as in \\t");
        if (peek_byte(parser) == '\\') {
            size = parse_escape(parser, text + json->size);
            if (size == 0)
                return reject(parser, "JSON has no such escape; write \\\\ for a backslash");
        } else {
            size = character_size(parser);
            if (size == 0)
                return reject(parser, not_utf8);
            memcpy(text + json->size, parser->at, size);
            skip_bytes(parser, size);
        }
        json->size += size;
    }
    skip_bytes(parser, 1);
    return true;
}

static bool is_decimal_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

static bool skip_digits(drl_json_parser *parser)
{
    const char *start = parser->at, *at = start;
    while (at < parser->end && is_decimal_digit(*at))
        at++;
    drl_json_skip_to(parser, at);
    return at > start || reject_token(parser, "expected a digit");
}

static bool parse_number(drl_json_parser *parser, drl_json *json)
{
    const char *start = parser->at;
    skip_byte(parser, '-');
    if (skip_byte(parser, '0')) {
        if (is_decimal_digit(peek_byte(parser)))
            return reject(parser, "a number may not have a leading zero");
    } else if (!skip_digits(parser)) {
        return false;
    }
    if (skip_byte(parser, '.') && !skip_digits(parser))
        return false;
    if (skip_byte(parser, 'e') || skip_byte(parser, 'E')) {
        if (!skip_byte(parser, '+'))
            skip_byte(parser, '-');
        if (!skip_digits(parser))
            return false;
    }
    json->kind = DRL_JSON_NUMBER;
    json->size = (size_t)(parser->at - start);
    json->text = drl_scratch_copy(parser->scratch, start, json->size);
    return true;
}

static drl_json *parse_member(drl_json_parser *parser)
{
    if (!is_token_next(parser, '"')) {
        reject_token(parser, "expected a key in double quotes");
        return NULL;
    }
    const drl_json *key = drl_json_parse(parser);
    if (key == NULL || !(skip_token(parser, ':') || reject_token(parser, "expected ':'")))
        return NULL;
    drl_json *member = drl_json_parse(parser);
    if (member != NULL)
        member->key = key;
    return member;
}

static bool parse_children(drl_json_parser *parser, drl_json *json, drl_json_kind kind)
{
    bool is_object = kind == DRL_JSON_OBJECT;
    char closer = is_object ? '}' : ']';
    json->kind = kind;
    if (skip_token(parser, closer))
        return true;
    const drl_json **link = &json->first;
    do {
        if (is_token_next(parser, closer))
            return reject(parser, trailing_comma);
        drl_json *child = is_object ? parse_member(parser) : drl_json_parse(parser);
        if (child == NULL)
            return false;
        *link = child;
        link = &child->next;
        json->size++;
    } while (skip_token(parser, ','));
    return skip_token(parser, closer) ||
           reject_token(parser, is_object ? "expected ',' or '}'" : "expected ',' or ']'");
}

static bool parse_word(drl_json_parser *parser, drl_json *json)
{
    static const char *const words[] = {"null", "false", "true"};
    for (drl_json_kind kind = DRL_JSON_NULL; kind <= DRL_JSON_TRUE; kind++) {
        if (skip_text(parser, words[kind])) {
            json->kind = kind;
            json->text = words[kind];
            json->size = strlen(json->text);
            return true;
        }
    }
    return reject_token(parser, "expected a JSON value");
}

static bool parse_any(drl_json_parser *parser, drl_json *json)
{
    int byte = peek_byte(parser);
    if (byte == '"')
        return parse_plain_string(parser, json) || parse_string(parser, json);
    if (byte == '-' || is_decimal_digit(byte))
        return parse_number(parser, json);
    if (byte != '{' && byte != '[')
        return parse_word(parser, json);
    if (parser->depth == JSON_MAX_DEPTH)
        return reject(parser, "values are nested more than 500 deep; use @id and @ref");
    skip_bytes(parser, 1);
    parser->depth++;
    bool is_parsed = parse_children(parser, json, byte == '{' ? DRL_JSON_OBJECT : DRL_JSON_ARRAY);
    parser->depth--;
    return is_parsed;
}

drl_json *drl_json_parse(drl_json_parser *parser)
{
    peek_token(parser);
    drl_json *json = drl_scratch_take(parser->scratch, sizeof *json);
    json->position = parser->position;
    json->text = "";
    return parse_any(parser, json) ? json : NULL;
}

drl_json *drl_json_parse_whole(drl_json_parser *parser)
{
    drl_json *json = drl_json_parse(parser);
    if (json == NULL || drl_json_at_end(parser))
        return json;
    reject_token(parser, "expected the end of the line after one JSON value");
    return NULL;
}

bool drl_json_find_next(drl_json_parser *parser)
{
    for (;;) {
        if (parser->depth > 0 && !skip_token(parser, ']')) {
            if (!skip_token(parser, ','))
                reject_token(parser, "expected ',' or ']'");
            else if (is_token_next(parser, ']'))
                reject(parser, trailing_comma);
            return parser->problem == NULL;
        }
        parser->depth = 0;
        if (drl_json_at_end(parser))
            return false;
        if (is_token_next(parser, ','))
            return reject(parser, "objects with commas between them need [ and ] around them");
        parser->depth = skip_token(parser, '[');
        if (parser->depth == 0 || !is_token_next(parser, ']'))
            return true;
    }
}

bool drl_json_is_integer(const drl_json *json)
{
    return json->kind == DRL_JSON_NUMBER && strpbrk(json->text, ".eE") == NULL;
}

void drl_json_add_string(drl_buffer *out, const char *bytes, size_t size)
{
    drl_buffer_add_char(out, '"');
    const unsigned char *at = (const unsigned char *)bytes, *end = at + size, *plain = at;
    while (at < end) {
        bool is_surrogate = at[0] == 0xED && end - at >= 3 && at[1] >= 0xA0;
        if (drl_json_is_plain_byte((char)*at) || (*at >= 0x80 && !is_surrogate)) {
            at++;
            continue;
        }
        drl_buffer_add_bytes(out, plain, (size_t)(at - plain));
        const char *escaped = memchr(escaped_bytes, *at, sizeof escaped_bytes - 1);
        if (escaped != NULL)
            drl_buffer_add_bytes(out, (char[]){'\\', escape_letters[escaped - escaped_bytes]}, 2);
        else
            drl_buffer_printf(out, "\\u%04x",
                              is_surrogate ? 0xD000U | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU)
                                           : *at);
        at += is_surrogate ? 3 : 1;
        plain = at;
    }
    drl_buffer_add_bytes(out, plain, (size_t)(at - plain));
    drl_buffer_add_char(out, '"');
}

void drl_json_add_text(drl_buffer *out, const char *text)
{
    drl_json_add_string(out, text, strlen(text));
}

size_t drl_json_whole_characters(const char *text, size_t most)
{
    while (most > 0 && is_continuation_byte(text[most]))
        most--;
    return most;
}

void drl_json_describe(drl_buffer *out, const drl_json *json)
{
    if (json->kind >= DRL_JSON_ARRAY) {
        drl_buffer_add(out, json->kind == DRL_JSON_ARRAY ? "an array" : "an object");
        return;
    }
    size_t most = json->size < JSON_DESCRIBED_BYTES ? json->size : JSON_DESCRIBED_BYTES;
    size_t size = drl_json_whole_characters(json->text, most);
    if (json->kind == DRL_JSON_STRING) {
        drl_buffer_add(out, "the string ");
        drl_json_add_string(out, json->text, size);
    } else {
        drl_buffer_add_bytes(out, json->text, size);
    }
    if (size < json->size)
        drl_buffer_add(out, "...");
}
