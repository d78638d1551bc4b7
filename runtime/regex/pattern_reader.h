/* What the two halves of the pattern compiler share. After a problem, nothing more is read or
 * written, so callers need not check at every step. */
#ifndef DRL_REGEX_PATTERN_READER_H
#define DRL_REGEX_PATTERN_READER_H

#include "pattern.h"

/* Of groups and of classes. It bounds the recursion. */
#define DRL_PATTERN_MAX_DEPTH 30

enum {
    DRL_IGNORES_CASE = 1,
    DRL_MULTILINE = 2,
    DRL_DOT_TAKES_ALL = 4,
    DRL_HAS_COMMENTS = 8
};

typedef struct drl_pattern_reader {
    drl_pattern *pattern;
    const char *at, *end;
    unsigned flags;
    int depth;
} drl_pattern_reader;

void drl_pattern_refuse(drl_pattern_reader *reader, drl_pattern_status status, const char *problem);
void drl_pattern_add(drl_pattern_reader *reader, drl_pattern_step_kind kind, int32_t a, int32_t b);
/* Skips the text if it is next. */
bool drl_pattern_take(drl_pattern_reader *reader, const char *text);
/* False, and a problem, if that is too deep. Leave with depth--. */
bool drl_pattern_descend(drl_pattern_reader *reader);
/* Skips space and comments, where the pattern may have them. */
void drl_pattern_skip_space(drl_pattern_reader *reader);

/* Each adds one step that takes a character. */
void drl_pattern_add_literal(drl_pattern_reader *reader, int32_t character);
/* Reads a character, a dot, an escape or a class. */
void drl_pattern_read_character(drl_pattern_reader *reader);

#endif
