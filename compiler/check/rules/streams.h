/* Where a pattern's facts come from: its entry point and its window. */
#ifndef DRL2C_CHECK_RULES_STREAMS_H
#define DRL2C_CHECK_RULES_STREAMS_H

#include "check/rules/clause.h"

/* Once the types and globals are declared. */
void declare_streams(RuleSet *set);
/* The class that a pattern matches, which its declared window may narrow. NULL after an error. */
Class *find_streamed_class(Clause *clause, const AstPattern *syntax, Class *written);
/* Gives a pattern its entry point and its window, and a declared window's tests. */
void check_stream(Clause *clause, const AstPattern *syntax, Condition *pattern, Expr *self);
/* Takes a pattern's tests away, but for those of its declared window. */
Exprs take_tests_after_window(Arena *arena, Condition *pattern);

#endif
