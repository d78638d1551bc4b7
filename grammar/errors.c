/* Puts a syntax error into words. The parser can usually take dozens of tokens at any point; the
 * message names the one that was most likely meant. */
#include "errors.h"

#include "base/unicode.h"
#include "parser.h"
#include "vocabulary.h"

#include <string.h>

enum {
    LONGEST_QUOTE = 30
};

typedef struct SyntaxError {
    Parser *parser;
    Expectations expected;
    Token found, previous;
    const Token *open; /* the innermost bracket that is open, or NULL */
} SyntaxError;

static Span span_of(const Parser *p, Token token)
{
    return (Span){p->source, token.start, token.end};
}

const char *quote_token(Parser *p, Token token)
{
    if (token.start == p->source->length)
        return "the end of the file";
    if (token.start == token.end)
        return "the end";
    const char *text = p->source->text + token.start;
    size_t length = 0;
    while (length < token.end - token.start && text[length] != '\n' &&
           (length < LONGEST_QUOTE || utf8_is_continuation(text[length])))
        length++;
    const char *quote = *text == '"' || *text == '\'' ? "" : "'";
    return arena_printf(p->arena, "%s%.*s%s%s", quote, (int)length, text,
                        length < token.end - token.start ? "..." : "", quote);
}

/* ---- Tokens that are always wrong ---- */

static void report_stray_character(Parser *p, Token token)
{
    enum {
        WIDE_FIRST = 0xFF01, /* the full-width copy of ASCII */
        WIDE_LAST = 0xFF5E,
    };
    Span span = span_of(p, token);
    uint32_t code = 0;
    utf8_decode(p->source->text + token.start, token.end - token.start, &code);
    if (code == REPLACEMENT_CHARACTER && p->source->has_invalid_bytes)
        fail_invalid_bytes(p, span);
    else if (code >= WIDE_FIRST && code <= WIDE_LAST)
        fail(p, span, "%s is a full-width character; use '%c'", quote_token(p, token),
             (char)(code - WIDE_FIRST + '!'));
    else if (code > ' ' && code < 0x7F)
        fail(p, span, "unexpected character %s", quote_token(p, token));
    else
        fail(p, span, "unexpected character U+%04X", code);
}

/* A string that starts with a straight quote may have been meant to end at a curly one. */
static void report_unclosed_string(Parser *p, Token token)
{
    for (uint32_t at = token.end; at-- > token.start;) {
        uint32_t code = 0;
        size_t size = utf8_decode(p->source->text + at, token.end - at, &code);
        if (size > 0 && code >= 0x2018 && code <= 0x201F &&
            (code >= 0x201C) == (p->source->text[token.start] == '"'))
            report_bad_token(p, (Token){.kind = T_CURLY_QUOTE, at, at + (uint32_t)size});
    }
    fail(p, span_of(p, token), "this string has no closing quote");
}

bool report_bad_token(Parser *p, Token token)
{
    Span span = span_of(p, token);
    switch (token.kind) {
    case T_STRAY_CHARACTER:
        report_stray_character(p, token);
        return true;
    case T_CURLY_QUOTE:
        fail(p, span, "%s is a curly quote; use a straight one, \" or '", quote_token(p, token));
        return true;
    case T_BAD_NUMBER:
        fail(p, span, "%s is not a number", quote_token(p, token));
        return true;
    case T_UNCLOSED_STRING:
        report_unclosed_string(p, token);
        return true;
    case T_UNCLOSED_COMMENT:
        fail(p, span, "this comment has no closing '*/'");
        return true;
    case T_UNCLOSED_BRACKET:
        fail(p, span, "this %s is never closed", quote_token(p, token));
        return true;
    case T_TOO_DEEP:
        fail_too_deep(p, span);
        return true;
    default:
        return false;
    }
}

/* ---- What was meant ---- */

static bool expects(const SyntaxError *error, int kind)
{
    for (size_t i = 0; i < error->expected.count; i++) {
        if (error->expected.at[i].kind == kind)
            return true;
    }
    return false;
}

/* 0 unless the token opens a bracket. */
static int closing_kind_of(const Parser *p, Token token)
{
    static const char opening[] = "([{";
    static const char closing[] = ")]}";
    const char *bracket = strchr(opening, p->source->text[token.start]);
    return token.end == token.start + 1 && bracket ? closing[bracket - opening] : 0;
}

static const Token *find_open_bracket(const Parser *p, size_t before)
{
    size_t closed = 0;
    while (before-- > 0) {
        const Token *token = &p->tokens.at[before];
        if (is_closing_kind(token->kind))
            closed++;
        else if (closing_kind_of(p, *token) && closed-- == 0)
            return token;
    }
    return NULL;
}

static bool lacks_closing_bracket(const SyntaxError *error)
{
    return error->open && error->open->after == error->open->close &&
           expects(error, closing_kind_of(error->parser, *error->open));
}

/* "'a', 'b' or 'c'", of the tokens that have a name for people. */
static const char *list_expected(const SyntaxError *error)
{
    Strings names = {0};
    for (size_t i = 0; i < error->expected.count; i++) {
        const char *name = error->expected.at[i].name;
        if (name[0] == '\'' || name[0] == 'a')
            PUSH(error->parser->arena, names, name);
    }
    Text text = {.arena = error->parser->arena};
    for (size_t i = 0; i < names.count && names.count <= 3; i++) {
        const char *separator = i + 1 < names.count ? ", " : " or ";
        text_printf(&text, "%s%s", i > 0 ? separator : "", names.at[i]);
    }
    return text.length > 0 ? text_string(&text) : NULL;
}

/* The first row whose token is expected says best what is missing. */
static const struct {
    int kind;
    const char *phrase;
} phrases[] = {
    {T_WHEN, "an attribute or 'when'"},
    {T_RETURN, "a statement"},
    {T_NUMBER, "an expression"},
    {T_FORALL, "a pattern"},
    {T_DEFERRED_EXPRESSION, "a value"},
    {T_PACKAGE, "a class"},
    {T_CLASS, "a field, a method or a class"},
    {T_PRIMITIVE, "a type"},
    {T_BARE_NAME, "a name"},
    {T_SOURCE_END, "';'"},
    {T_RAW_TEXT, "'('"},
    {T_UNIFY, "'(' or ':'"},
    {T_UNTIL, "a part of the stage or 'end'"},
    {T_STAGE, "a field, a stage or 'end'"},
    {T_END, "a field or 'end'"},
};

static const char *describe_expected(const SyntaxError *error)
{
    int found = error->found.kind;
    bool is_cut_short = found == T_YYEOF || found == T_END || found == T_STAGE || found == T_FINAL;
    if (lacks_closing_bracket(error))
        return arena_printf(error->parser->arena, "'%c'",
                            closing_kind_of(error->parser, *error->open));
    if (is_cut_short && expects(error, T_END))
        return "'end'";
    if (is_cut_short && expects(error, T_THEN))
        return "'then'";
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        if (expects(error, phrases[i].kind))
            return phrases[i].phrase;
    }
    if (expects(error, ')'))
        return expects(error, ',') ? "',' or ')'" : "')'";
    if (list_expected(error))
        return list_expected(error);
    for (const char *kind = "];:}({"; *kind; kind++) {
        if (expects(error, *kind))
            return arena_printf(error->parser->arena, "'%c'", *kind);
    }
    return NULL;
}

/* ---- Hints ---- */

static const char *suggest(const SyntaxError *error, Token token, Strings candidates)
{
    Parser *p = error->parser;
    if (token.kind != T_NAME)
        return "";
    return did_you_mean(p->arena, span_text(p->arena, span_of(p, token)), candidates);
}

static const char *hint(const SyntaxError *error)
{
    const char *keywords[] = {"then",   "end",        "from", "exists", "not",
                              "forall", "accumulate", "eval", "over"};
    Arena *arena = error->parser->arena;
    Strings candidates = {0};
    /* A misspelt keyword among conditions passes for the type of a pattern. */
    if (expects(error, T_UNIFY) && expects(error, '('))
        return suggest(error, error->previous,
                       (Strings){.at = keywords, .count = COUNT_OF(keywords)});
    if (expects(error, T_WHEN)) {
        list_attributes(arena, &candidates);
        PUSH(arena, candidates, "when");
    } else if (expects(error, T_UNTIL)) {
        const char *parts[] = {"after any", "prepare", "when", "then", "until", "end"};
        return suggest(error, error->found, (Strings){.at = parts, .count = COUNT_OF(parts)});
    } else if (expects(error, T_WORD_OPERATOR) && error->open && expects(error, ')')) {
        if (span_is(span_of(error->parser, error->found), "and"))
            return "; inside brackets, write '&&'";
        if (span_is(span_of(error->parser, error->found), "or"))
            return "; inside brackets, write '||'";
    }
    return error->parser->is_drl ? suggest(error, error->found, candidates) : "";
}

/* A word between two operands in a constraint. */
static bool report_unknown_operator(const SyntaxError *error, const Token *word)
{
    Parser *p = error->parser;
    if (word->kind == T_NAME && span_is(span_of(p, *word), "not"))
        word++;
    if (!p->is_drl || word->kind != T_NAME || word->starts_line || !expects(error, ')') ||
        !expects(error, T_WORD_OPERATOR) || lacks_closing_bracket(error) || *hint(error))
        return false;
    int next = word[1].kind;
    if (next != T_NAME && next != T_STRING && next != T_NUMBER && next != T_DIMENSION)
        return false;
    Strings operators = {0};
    list_word_operators(p->arena, &operators);
    const char *suggestion = suggest(error, *word, operators);
    fail(p, span_of(p, *word), "unknown operator %s%s", quote_token(p, *word),
         *suggestion ? suggestion : "; custom operators are not supported");
    return true;
}

/* ---- The message ---- */

/* The word that starts the declaration or the stage that is being read. */
static Token find_unclosed_word(const SyntaxError *error)
{
    const Parser *p = error->parser;
    size_t at = expects(error, T_UNTIL) ? p->next - 2 : 1;
    while (at > 1 && p->tokens.at[at].kind != T_STAGE)
        at--;
    return p->tokens.at[at];
}

static void add_note(const SyntaxError *error, const char *expected)
{
    Parser *p = error->parser;
    if (lacks_closing_bracket(error))
        report_note(p->diagnostics, span_of(p, *error->open), "to match this %s",
                    quote_token(p, *error->open));
    else if (string_equals(expected, "'end'"))
        report_note(p->diagnostics, span_of(p, find_unclosed_word(error)), "to close this %s",
                    quote_token(p, find_unclosed_word(error)));
}

/* What is missing at the end of a line is shown there, not at the start of the next. */
static Span place_of(const SyntaxError *error, const char *expected)
{
    Token previous = error->previous;
    bool ends_line = error->found.starts_line && previous.end > previous.start;
    bool is_about_line = expected[0] == '\'' || !is_word_kind(error->found.kind);
    if (ends_line && is_about_line)
        return (Span){error->parser->source, previous.end, previous.end};
    return span_of(error->parser, error->found);
}

/* The filter's markers have no text to show. */
static bool is_marker(Token token)
{
    return token.start == token.end;
}

void report_syntax_error(Parser *p, Expectations expected)
{
    size_t found = p->next - 1;
    size_t previous = found - 1;
    while (found + 1 < p->tokens.count && is_marker(p->tokens.at[found]))
        found++;
    while (previous > 0 && is_marker(p->tokens.at[previous]))
        previous--;
    SyntaxError error = {p, expected, p->tokens.at[found], p->tokens.at[previous],
                         find_open_bracket(p, p->next - 1)};
    if (p->has_failed || report_bad_token(p, error.found) ||
        report_unknown_operator(&error, &p->tokens.at[found]))
        return;

    const char *quoted = quote_token(p, error.found);
    const char *phrase = describe_expected(&error);
    if (is_closing_kind(error.found.kind) && !error.open) {
        fail(p, span_of(p, error.found), "this %s closes nothing", quoted);
    } else if (!phrase) {
        fail(p, span_of(p, error.found), "unexpected %s", quoted);
    } else {
        fail(p, place_of(&error, phrase), "expected %s before %s%s", phrase, quoted, hint(&error));
        add_note(&error, phrase);
    }
}
