/* Pike's machine: all paths through the program advance together, a character at a time, and two
 * that meet become one. So matching takes time in proportion to the text times the pattern. */
#include "machine.h"

#include "../core/exceptions.h"
#include "../java/character.h"
#include "../java/text.h"
#include "regex.h"

const drl_type drl_pattern_syntax_type =
    DRL_EXCEPTION_TYPE("java.util.regex.PatternSyntaxException", &drl_illegal_argument_type);

static const char *pattern_problem_text(drl_engine *engine, const drl_pattern *pattern,
                                        const char *regex)
{
    enum {
        LONGEST_QUOTED_PATTERN = 200
    };
    if (drl_string_size(regex) > LONGEST_QUOTED_PATTERN)
        return drl_concat(engine, "%t in a pattern", pattern->problem);
    return drl_concat(engine, "%t in the pattern %s", pattern->problem, regex);
}

bool drl_pattern_open(drl_engine *engine, drl_pattern *pattern, const char *regex)
{
    if (!drl_require(engine, regex))
        return false;
    do {
        const int32_t capacity = pattern->capacity > 0 ? pattern->capacity * 2 : 16;
        drl_pattern_close(engine, pattern);
        pattern->steps = drl_allocate(engine, (size_t)capacity * sizeof(drl_step));
        if (pattern->steps == NULL)
            return false;
        pattern->capacity = capacity;
        drl_pattern_compile(pattern, regex, drl_string_size(regex));
    } while (pattern->status == DRL_PATTERN_FULL);
    if (pattern->status == DRL_PATTERN_WRONG)
        drl_raise_string(engine, &drl_pattern_syntax_type, "%s",
                         pattern_problem_text(engine, pattern, regex));
    if (pattern->status == DRL_PATTERN_UNSUPPORTED)
        drl_raise_string(engine, &drl_unsupported_type, "drl2c does not support %s",
                         pattern_problem_text(engine, pattern, regex));
    return pattern->status == DRL_PATTERN_OK;
}

void drl_pattern_close(drl_engine *engine, drl_pattern *pattern)
{
    if (pattern->steps != NULL)
        drl_deallocate(engine, pattern->steps, (size_t)pattern->capacity * sizeof(drl_step));
    pattern->steps = NULL;
}

static size_t machine_waiting_steps(const drl_pattern *pattern)
{
    size_t count = 1;
    for (int32_t i = 0; i < pattern->count; i++)
        count += pattern->steps[i].kind <= DRL_STEP_SET;
    return count;
}

bool drl_machine_open(drl_engine *engine, drl_machine *machine, const char *regex, const char *text,
                      bool keeps_groups)
{
    memset(machine, 0, sizeof *machine);
    machine->engine = engine;
    if (!drl_require(engine, text) || !drl_pattern_open(engine, &machine->pattern, regex))
        return false;
    machine->text = text;
    machine->size = (int32_t)drl_string_size(text);

    const size_t steps = (size_t)machine->pattern.count;
    const size_t slots = keeps_groups ? 2 * (size_t)machine->pattern.group_count : 2;
    const size_t list_size = machine_waiting_steps(&machine->pattern) * (slots + 1);
    machine->slot_count = slots;
    machine->word_count = 2 * slots + steps + 2 * steps + 2 * list_size;
    machine->groups = drl_reallocate(engine, NULL, 0, machine->word_count, sizeof(int32_t));
    if (machine->groups == NULL)
        return false;
    machine->path = machine->groups + slots;
    machine->visited = machine->path + slots;
    machine->stack = machine->visited + steps;
    machine->threads[0].at = machine->stack + 2 * steps;
    machine->threads[1].at = machine->threads[0].at + list_size;
    return true;
}

void drl_machine_close(drl_machine *machine)
{
    if (machine->groups != NULL)
        drl_deallocate(machine->engine, machine->groups, machine->word_count * sizeof(int32_t));
    drl_pattern_close(machine->engine, &machine->pattern);
}

static bool machine_is_word(int32_t character)
{
    return character == '_' || (character >= 0 && drl_is_letter_or_digit_char(character));
}

/* -1 at the start. */
static int32_t machine_character_before(const drl_machine *machine, int32_t position)
{
    if (position == 0)
        return -1;
    const char *at = machine->text + position - 1;
    while ((*at & 0xc0) == 0x80)
        at--;
    return drl_pattern_read(&at);
}

static bool machine_is_at(const drl_machine *machine, int32_t position, int32_t place)
{
    const char *rest = machine->text + position;
    const char *end = machine->text + machine->size;
    const int32_t before = machine_character_before(machine, position);
    const int32_t after = rest < end ? drl_pattern_read(&rest) : -1;
    const bool splits_crlf = before == '\r' && after == '\n';
    switch (place) {
    case DRL_AT_START:
        return before < 0;
    case DRL_AT_END:
        return after < 0;
    case DRL_AT_LAST_LINE_END:
        rest += after == '\r' && *rest == '\n';
        return after < 0 || (rest == end && drl_ends_line(after) && !splits_crlf);
    case DRL_AT_LINE_START:
        return after >= 0 && (before < 0 || (drl_ends_line(before) && !splits_crlf));
    case DRL_AT_LINE_END:
        return after < 0 || (drl_ends_line(after) && !splits_crlf);
    default:
        return (machine_is_word(before) != machine_is_word(after)) == (place == DRL_AT_WORD_EDGE);
    }
}

/* Follows the path from step `at` until it waits for a character, and adds it to the list. The
 * branches not taken go on the stack, with the slots to restore before each is tried. An entry is
 * a step and -1, or a slot's old value and its number. Gives the stack's new top. */
static int32_t *machine_follow(drl_machine *machine, drl_threads *list, int32_t at,
                               int32_t position, int32_t *top)
{
    while (machine->visited[at] != position) {
        const drl_step *step = &machine->pattern.steps[at];
        machine->visited[at] = position;
        if (step->kind == DRL_STEP_SPLIT) {
            *top++ = at + step->b;
            *top++ = -1;
            at += step->a;
        } else if (step->kind == DRL_STEP_JUMP) {
            at += step->a;
        } else if (step->kind == DRL_STEP_SAVE) {
            if ((size_t)step->a < machine->slot_count) {
                *top++ = machine->path[step->a];
                *top++ = step->a;
                machine->path[step->a] = position;
            }
            at++;
        } else if (step->kind == DRL_STEP_ASSERT) {
            at += machine_is_at(machine, position, step->a);
        } else {
            int32_t *thread = list->at + list->count++ * (machine->slot_count + 1);
            thread[0] = at;
            memcpy(thread + 1, machine->path, machine->slot_count * sizeof(int32_t));
        }
    }
    return top;
}

static void machine_add_paths(drl_machine *machine, drl_threads *list, int32_t at, int32_t position)
{
    int32_t *top = machine_follow(machine, list, at, position, machine->stack);
    while (top > machine->stack) {
        top -= 2;
        if (top[1] >= 0)
            machine->path[top[1]] = top[0];
        else
            top = machine_follow(machine, list, top[0], position, top);
    }
}

/* Moves the threads past `character` (-1 at the end), to `position`. One that has matched ends all
 * those that are worse, and gives true. */
static bool machine_advance(drl_machine *machine, const drl_threads *now, drl_threads *next,
                            int32_t character, int32_t position, drl_extent extent)
{
    const size_t groups_size = machine->slot_count * sizeof(int32_t);
    next->count = 0;
    for (size_t i = 0; i < now->count; i++) {
        const int32_t *thread = now->at + i * (machine->slot_count + 1);
        const drl_step *step = &machine->pattern.steps[thread[0]];
        if (step->kind == DRL_STEP_MATCH) {
            if (extent != DRL_MATCH_WHOLE || character < 0) {
                memcpy(machine->groups, thread + 1, groups_size);
                return true;
            }
        } else if (character >= 0 && drl_step_takes(step, character)) {
            memcpy(machine->path, thread + 1, groups_size);
            machine_add_paths(machine, next, thread[0] + drl_step_size(step), position);
        }
    }
    return false;
}

bool drl_machine_run(drl_machine *machine, int32_t from, drl_extent extent)
{
    drl_threads *now = &machine->threads[0];
    drl_threads *next = &machine->threads[1];
    bool has_matched = false;
    memset(machine->visited, 0xff, (size_t)machine->pattern.count * sizeof(int32_t));
    now->count = 0;
    for (int32_t position = from, character = 0; character >= 0;) {
        if (!has_matched && (position == from || extent == DRL_MATCH_ANYWHERE)) {
            memset(machine->path, 0xff, machine->slot_count * sizeof(int32_t));
            machine_add_paths(machine, now, 0, position);
        } else if (now->count == 0) {
            break;
        }
        const char *rest = machine->text + position;
        character = position < machine->size ? drl_pattern_read(&rest) : -1;
        position = (int32_t)(rest - machine->text);
        if (machine_advance(machine, now, next, character, position, extent))
            has_matched = true;
        drl_threads *spent = now;
        now = next;
        next = spent;
    }
    return has_matched;
}
