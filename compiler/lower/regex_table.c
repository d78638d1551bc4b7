/* The subset construction: characters that no step tells apart make one class, and each set of
 * steps that can wait together makes one state. */
#include "lower/regex_table.h"

#include "base/map.h"

#include "../../runtime/regex/category.h"

#include <string.h>

enum {
    ASCII_END = 128,
    MAX_CLASSES = 255,
    MAX_STATES = 256,
    MAX_STEPS = 2000, /* more would rarely fit, and take long to find that out */
};

/* Sets of steps are strings with an 'x' or a '.' for each, so that they can be keys. */
typedef struct Builder {
    Arena *arena;
    const drl_pattern *pattern;
    Strings classes; /* the steps that take each class's characters */
    Strings states;  /* the steps that wait in each state */
    Map class_numbers, state_numbers;
    bool has_failed;
} Builder;

static char *empty_set(const Builder *builder)
{
    const size_t count = (size_t)builder->pattern->count;
    return memset(arena_alloc(builder->arena, count + 1), '.', count);
}

/* The set's place in the list, which gets a copy of it if it is new. */
static size_t number_of(Builder *builder, Strings *list, Map *numbers, const char *set)
{
    const size_t *known = map_get(numbers, set);
    if (known)
        return *known;
    const char *copy = arena_strndup(builder->arena, set, strlen(set));
    map_put(builder->arena, numbers, copy,
            arena_copy(builder->arena, &list->count, sizeof(size_t)));
    PUSH(builder->arena, *list, copy);
    return list->count - 1;
}

static bool takes_character(const drl_step *step)
{
    return step->kind == DRL_STEP_CHARACTER || step->kind == DRL_STEP_SET;
}

static char class_of(Builder *builder, int32_t character, char *scratch)
{
    const drl_step *steps = builder->pattern->steps;
    for (int32_t i = 0; i < builder->pattern->count; i++)
        scratch[i] = takes_character(&steps[i]) && drl_step_takes(&steps[i], character) ? 'x' : '.';
    return (char)number_of(builder, &builder->classes, &builder->class_numbers, scratch);
}

static int32_t kind_end(int32_t character, int32_t limit)
{
    const int kind = drl_category_of(character);
    if (character > DRL_LAST_LETTER)
        return limit;
    while (character < limit && character <= DRL_LAST_LETTER && drl_category_of(character) == kind)
        character++;
    return character;
}

/* The first character after this one that a step may treat otherwise. */
static int32_t next_edge(const drl_pattern *pattern, int32_t character)
{
    int32_t edge = DRL_MAX_CODE_POINT + 1;
    for (int32_t i = 0; i < pattern->count; i++) {
        const drl_step *step = &pattern->steps[i];
        if (step->kind == DRL_SET_KINDS)
            edge = kind_end(character, edge);
        const bool is_range = step->kind == DRL_SET_RANGE || step->kind == DRL_SET_FOLDED_RANGE;
        if (!is_range && step->kind != DRL_STEP_CHARACTER)
            continue;
        const int32_t next = step->a > character ? step->a : (is_range ? step->b : step->a) + 1;
        if (next > character && next < edge)
            edge = next;
    }
    return edge;
}

static void add_classes(Builder *builder, Text *table)
{
    char *scratch = empty_set(builder);
    Text runs = {.arena = builder->arena};
    char ascii[ASCII_END];
    for (int32_t character = 0; character < ASCII_END; character++)
        ascii[character] = class_of(builder, character, scratch);
    for (int32_t first = ASCII_END; first <= DRL_MAX_CODE_POINT;
         first = next_edge(builder->pattern, first)) {
        const char run[] = {(char)(first >> 16), (char)(first >> 8), (char)first,
                            class_of(builder, first, scratch)};
        if (runs.length == 0 || runs.bytes[runs.length - 1] != run[3])
            text_add_bytes(&runs, run, sizeof run);
    }
    const size_t run_count = runs.length / 4;
    const char counts[] = {(char)builder->classes.count, (char)(run_count >> 8), (char)run_count};
    text_add_bytes(table, counts, sizeof counts);
    text_add_bytes(table, ascii, sizeof ascii);
    text_add_bytes(table, runs.bytes, runs.length);
    builder->has_failed |= builder->classes.count > MAX_CLASSES;
}

/* How a step has been reached, as bits. */
typedef enum Reach {
    REACH_OPEN = 1,
    REACH_LAST_LINE_END = 2, /* past a $, which also holds before a final line break */
    REACH_END = 4,
} Reach;

typedef struct Closure {
    Builder *builder;
    char *state;
    unsigned char *reached;
    bool is_at_start;
} Closure;

static bool takes_line_break(const drl_step *step)
{
    static const int32_t breaks[] = {'\n', '\r', 0x85, 0x2028, 0x2029};
    for (size_t i = 0; i < COUNT_OF(breaks); i++)
        if (drl_step_takes(step, breaks[i]))
            return true;
    return false;
}

/* Adds the steps that wait at or after this one. Past an end, only the match is left. */
static void reach(const Closure *closure, int32_t at, Reach how)
{
    const drl_step *step = &closure->builder->pattern->steps[at];
    if (closure->reached[at] & how)
        return;
    closure->reached[at] |= (unsigned char)how;
    if (step->kind == DRL_STEP_SPLIT || step->kind == DRL_STEP_JUMP) {
        reach(closure, at + step->a, how);
        if (step->kind == DRL_STEP_SPLIT)
            reach(closure, at + step->b, how);
    } else if (step->kind == DRL_STEP_SAVE) {
        reach(closure, at + 1, how);
    } else if (step->kind != DRL_STEP_ASSERT) {
        if (how == REACH_OPEN || step->kind == DRL_STEP_MATCH)
            closure->state[at] = 'x';
        else if (how == REACH_LAST_LINE_END && takes_line_break(step))
            closure->builder->has_failed = true;
    } else if (step->a == DRL_AT_START) {
        if (closure->is_at_start)
            reach(closure, at + 1, how);
    } else if (step->a == DRL_AT_END || step->a == DRL_AT_LAST_LINE_END) {
        reach(closure, at + 1,
              step->a == DRL_AT_END || how == REACH_END ? REACH_END : REACH_LAST_LINE_END);
    } else {
        closure->builder->has_failed = true;
    }
}

/* The state after a character of the class; the first state if there is no `state`. */
static char next_state(Builder *builder, Closure *closure, const char *state, const char *class)
{
    const drl_pattern *pattern = builder->pattern;
    memset(closure->state, '.', (size_t)pattern->count);
    memset(closure->reached, 0, (size_t)pattern->count);
    closure->is_at_start = !state;
    if (!state)
        reach(closure, 0, REACH_OPEN);
    for (int32_t i = 0; state && i < pattern->count; i++)
        if (state[i] == 'x' && class[i] == 'x')
            reach(closure, i + drl_step_size(&pattern->steps[i]), REACH_OPEN);
    return (char)number_of(builder, &builder->states, &builder->state_numbers, closure->state);
}

static void add_states(Builder *builder, Text *table)
{
    const int32_t step_count = builder->pattern->count;
    Closure closure = {builder, empty_set(builder), arena_alloc(builder->arena, (size_t)step_count),
                       true};
    number_of(builder, &builder->states, &builder->state_numbers, closure.state);
    builder->has_failed |= next_state(builder, &closure, NULL, NULL) != 1;
    for (size_t i = 0; i < builder->states.count && !builder->has_failed; i++) {
        const char *state = builder->states.at[i];
        text_add_char(table, (char)(state[step_count - 1] == 'x'));
        for (size_t j = 0; j < builder->classes.count; j++)
            text_add_char(table, next_state(builder, &closure, state, builder->classes.at[j]));
        builder->has_failed |= builder->states.count > MAX_STATES;
    }
}

bool build_regex_table(const drl_pattern *pattern, Text *table)
{
    if (pattern->count > MAX_STEPS)
        return false;
    Builder builder = {.arena = arena_new(), .pattern = pattern};
    add_classes(&builder, table);
    add_states(&builder, table);
    arena_free(builder.arena);
    return !builder.has_failed;
}
