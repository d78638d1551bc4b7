/* Puts a syntax error into words. */
#ifndef DRL2C_GRAMMAR_ERRORS_H
#define DRL2C_GRAMMAR_ERRORS_H

#include "build.h"

/* A token that the parser could have taken, and its name in the grammar. */
typedef struct Expectation {
    int kind;
    const char *name;
} Expectation;

typedef VEC(Expectation) Expectations;

/* About the token that the parser took last. */
void report_syntax_error(Parser *p, Expectations expected);

/* About a token that is wrong wherever it stands. Gives false for any other. */
bool report_bad_token(Parser *p, Token token);

/* The token's text in quotes, shortened if need be. */
const char *quote_token(Parser *p, Token token);

#endif
