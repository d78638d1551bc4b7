/* Compiles Java's regular expressions into programs for a machine that follows all paths at once,
 * and so takes linear time. This needs no engine: the compiler uses it too. */
#ifndef DRL_REGEX_PATTERN_H
#define DRL_REGEX_PATTERN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DRL_PATTERN_MAX_STEPS 16384
#define DRL_MAX_CODE_POINT INT32_C(0x10ffff)

/* Jumps are relative, so that a part of a program can be moved or repeated. */
typedef enum drl_pattern_step_kind {
    DRL_STEP_CHARACTER, /* takes the character `a` */
    DRL_STEP_SET,       /* takes one of the set that the next `a` steps describe */
    DRL_STEP_SPLIT,     /* goes on `a` steps ahead, and failing that `b` ahead */
    DRL_STEP_JUMP,      /* goes on `a` steps ahead */
    DRL_STEP_SAVE,      /* group a / 2 starts here if `a` is even, and ends here if it is odd */
    DRL_STEP_ASSERT,    /* goes on if the place is the drl_place `a` */
    DRL_STEP_MATCH,
    /* A set is an expression in postfix order. */
    DRL_SET_RANGE,        /* from `a` to `b` */
    DRL_SET_FOLDED_RANGE, /* the same, in either case of ASCII */
    DRL_SET_KINDS,        /* `a` has a bit for each drl_category_of() */
    DRL_SET_NOT,
    DRL_SET_OR,
    DRL_SET_AND
} drl_pattern_step_kind;

typedef enum drl_place {
    DRL_AT_START,
    DRL_AT_END,
    DRL_AT_LAST_LINE_END,
    DRL_AT_LINE_START,
    DRL_AT_LINE_END,
    DRL_AT_WORD_EDGE,
    DRL_AT_NO_WORD_EDGE
} drl_place;

typedef struct drl_step {
    drl_pattern_step_kind kind;
    int32_t a, b;
} drl_step;

typedef enum drl_pattern_status {
    DRL_PATTERN_OK,
    DRL_PATTERN_FULL, /* try again with more room */
    DRL_PATTERN_WRONG,
    DRL_PATTERN_UNSUPPORTED
} drl_pattern_status;

typedef struct drl_pattern {
    /* Given */
    drl_step *steps;
    int32_t capacity;
    const char *wanted_name; /* of a group; may be NULL */
    size_t wanted_size;
    /* Found */
    int32_t count;
    int32_t group_count;  /* the whole match is group 0 */
    int32_t wanted_group; /* 0 if no group has that name */
    drl_pattern_status status;
    const char *problem; /* what is wrong or unsupported */
} drl_pattern;

/* `text` is UTF-8, terminated after `size` bytes. */
void drl_pattern_compile(drl_pattern *pattern, const char *text, size_t size);

/* For the two kinds of step that take a character. */
bool drl_step_takes(const drl_step *step, int32_t character);

static inline int32_t drl_step_size(const drl_step *step)
{
    return step->kind == DRL_STEP_SET ? step->a + 1 : 1;
}

static inline bool drl_ends_line(int32_t character)
{
    return character == '\n' || character == '\r' || character == 0x85 || (character | 1) == 0x2029;
}

/* Reads a character of well-formed UTF-8. */
static inline int32_t drl_pattern_read(const char **at)
{
    int32_t character = (unsigned char)*(*at)++;
    if (character < 0x80)
        return character;
    character &= character < 0xe0 ? 0x1f : character < 0xf0 ? 0x0f : 0x07;
    while ((**at & 0xc0) == 0x80)
        character = character << 6 | (*(*at)++ & 0x3f);
    return character;
}

#endif
