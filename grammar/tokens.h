/* Tokens: a stretch of text scanned into an array, so that what reads it may look ahead freely. */
#ifndef DRL2C_GRAMMAR_TOKENS_H
#define DRL2C_GRAMMAR_TOKENS_H

#include "base/source.h"

/* Brackets and type arguments may nest this deep, which bounds the filter's recursion. */
enum {
    MAX_NESTING = 255
};

typedef struct Token {
    int kind; /* a character, or a T_ constant of parser.y */
    uint32_t start, end;
    /* For an opening bracket, the index just past its contents, where its partner is if it has
     * one; and the index past that partner. For any other token both are the next index. */
    uint32_t close, after;
    bool starts_line;
} Token;

typedef VEC(Token) Tokens;

/* What the scanner's actions share. */
typedef struct Scanner {
    Arena *arena;
    const char *text;           /* of the whole source */
    uint32_t start, end, limit; /* of the latest match, and of what is scanned */
    bool is_drl;
    bool at_line_start;
    unsigned open_parentheses;
    Tokens tokens;
} Scanner;

/* Ends with an end-of-file token. Never fails: what is not a token gets a kind that says why. */
Tokens scan(Arena *arena, Span span, bool is_drl);

/* For the scanner's actions, about the latest match. */
void add_token(Scanner *scanner, int kind);
void add_word(Scanner *scanner);
bool hash_starts_comment(const Scanner *scanner);
bool is_string_over_lines(const Scanner *scanner);

/* Sets `close` and `after` in [from, to). An unclosed bracket ends where the one around it does.
 * Gives the index of the first bracket that is nested too deeply, or `to` if there is none. */
uint32_t match_brackets(Token *tokens, uint32_t from, uint32_t to);

/* A name, or a word that Java reserves. */
bool is_word_kind(int kind);
bool is_opening_kind(int kind);
bool is_closing_kind(int kind);

bool span_is(Span span, const char *text);

#endif
