/* String's methods that take a regular expression, and what Matcher is built on. A wrong pattern is
 * a PatternSyntaxException, and an unsupported one an UnsupportedOperationException. */
#ifndef DRL_REGEX_REGEX_H
#define DRL_REGEX_REGEX_H

#include "../core/object.h"

/* A literal pattern, compiled into a table of bytes:
 *     the count of character classes; the count of wide runs, in two bytes;
 *     the class of each ASCII character;
 *     each run of other characters: its first, in three bytes, and its class;
 *     each state: whether it accepts, and its next state for each class.
 * Numbers have their high byte first. State 0 never accepts, and matching starts in state 1. */
enum {
    DRL_TABLE_ASCII_AT = 3,
    DRL_TABLE_RUNS_AT = DRL_TABLE_ASCII_AT + 128,
    DRL_TABLE_RUN_SIZE = 4
};

bool drl_matches_table(const char *string, const void *table);

extern const drl_type drl_pattern_syntax_type;

bool drl_string_matches(drl_engine *engine, const char *string, const char *regex);
const char *drl_string_replace_all(drl_engine *engine, const char *string, const char *regex,
                                   const char *replacement);
const char *drl_string_replace_first(drl_engine *engine, const char *string, const char *regex,
                                     const char *replacement);
drl_array *drl_string_split(drl_engine *engine, const char *string, const char *regex);
drl_array *drl_string_split_limit(drl_engine *engine, const char *string, const char *regex,
                                  int32_t limit);

/* An int[] of where each group starts and ends, or -1, in UTF-16 units; NULL for no match.
 * `extent` is a drl_extent. */
drl_array *drl_regex_search(drl_engine *engine, const char *regex, const char *string, int32_t from,
                            int32_t extent);
/* Not counting the whole match. */
int32_t drl_regex_group_count(drl_engine *engine, const char *regex);
int32_t drl_regex_group_named(drl_engine *engine, const char *regex, const char *name);

#endif
