/* The structure of a pattern: alternatives, groups, repetition and anchors. */
#include "../core/memory.h"
#include "pattern_reader.h"

#define PATTERN_UNBOUNDED (-1)

static void pattern_read_alternatives(drl_pattern_reader *reader);

void drl_pattern_refuse(drl_pattern_reader *reader, drl_pattern_status status, const char *problem)
{
    if (reader->pattern->status == DRL_PATTERN_OK) {
        reader->pattern->status = status;
        reader->pattern->problem = problem;
    }
    reader->at = reader->end;
}

bool drl_pattern_take(drl_pattern_reader *reader, const char *text)
{
    const size_t size = strlen(text);
    if ((size_t)(reader->end - reader->at) < size || memcmp(reader->at, text, size) != 0)
        return false;
    reader->at += size;
    return true;
}

bool drl_pattern_descend(drl_pattern_reader *reader)
{
    if (reader->depth == DRL_PATTERN_MAX_DEPTH) {
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "nesting more than 30 deep");
        return false;
    }
    reader->depth++;
    return true;
}

void drl_pattern_skip_space(drl_pattern_reader *reader)
{
    bool in_comment = false;
    for (; (reader->flags & DRL_HAS_COMMENTS) && reader->at < reader->end; reader->at++) {
        const char next = *reader->at;
        in_comment = next == '#' || (in_comment && next != '\n' && next != '\r');
        if (!in_comment && next != ' ' && (next < '\t' || next > '\r'))
            return;
    }
}

static bool pattern_has_room(drl_pattern_reader *reader, int32_t more)
{
    const drl_pattern *pattern = reader->pattern;
    if (pattern->count + more > DRL_PATTERN_MAX_STEPS)
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED,
                           "repetition or length beyond 16384 steps");
    else if (pattern->count + more > pattern->capacity)
        drl_pattern_refuse(reader, DRL_PATTERN_FULL, NULL);
    return pattern->status == DRL_PATTERN_OK;
}

static void pattern_insert(drl_pattern_reader *reader, int32_t at, drl_step step)
{
    drl_pattern *pattern = reader->pattern;
    if (!pattern_has_room(reader, 1))
        return;
    memmove(pattern->steps + at + 1, pattern->steps + at,
            (size_t)(pattern->count++ - at) * sizeof step);
    pattern->steps[at] = step;
}

void drl_pattern_add(drl_pattern_reader *reader, drl_pattern_step_kind kind, int32_t a, int32_t b)
{
    const drl_step step = {kind, a, b};
    pattern_insert(reader, reader->pattern->count, step);
}

/* A choice between going round again and leaving. */
static drl_step pattern_choice(int32_t again, int32_t leave, bool is_greedy)
{
    const drl_step step = {DRL_STEP_SPLIT, is_greedy ? again : leave, is_greedy ? leave : again};
    return step;
}

/* Repeats the steps from `start` on: x{2,4} is xx(x(x)?)? and x* is (x+)?. */
static void pattern_repeat(drl_pattern_reader *reader, int32_t start, int32_t least, int32_t most,
                           bool is_greedy)
{
    drl_pattern *pattern = reader->pattern;
    const int32_t size = pattern->count - start;
    const int32_t copies = most != PATTERN_UNBOUNDED ? most : least > 0 ? least : 1;
    if (copies == 0 || size == 0) {
        pattern->count = start;
        return;
    }
    for (int32_t i = 1; i < copies && pattern_has_room(reader, size); i++) {
        memcpy(pattern->steps + pattern->count, pattern->steps + start,
               (size_t)size * sizeof(drl_step));
        pattern->count += size;
    }
    if (most == PATTERN_UNBOUNDED)
        pattern_insert(reader, pattern->count, pattern_choice(-size, 1, is_greedy));
    for (int32_t i = copies; i-- > least && pattern->status == DRL_PATTERN_OK;) {
        const int32_t at = start + i * size;
        pattern_insert(reader, at, pattern_choice(1, pattern->count - at + 1, is_greedy));
    }
}

/* PATTERN_UNBOUNDED if no digit is next. */
static int32_t pattern_read_count(drl_pattern_reader *reader)
{
    int32_t count = PATTERN_UNBOUNDED;
    for (; *reader->at >= '0' && *reader->at <= '9'; reader->at++)
        if (count <= DRL_PATTERN_MAX_STEPS)
            count = (count < 0 ? 0 : count * 10) + (*reader->at - '0');
    return count;
}

static void pattern_read_quantifier(drl_pattern_reader *reader, int32_t start)
{
    int32_t least = 0;
    int32_t most = PATTERN_UNBOUNDED;
    drl_pattern_skip_space(reader);
    if (drl_pattern_take(reader, "?")) {
        most = 1;
    } else if (drl_pattern_take(reader, "+")) {
        least = 1;
    } else if (drl_pattern_take(reader, "{")) {
        least = pattern_read_count(reader);
        most = drl_pattern_take(reader, ",") ? pattern_read_count(reader) : least;
        if (least < 0 || !drl_pattern_take(reader, "}") || (most >= 0 && most < least))
            drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "illegal repetition");
    } else if (!drl_pattern_take(reader, "*")) {
        return;
    }
    if (drl_pattern_take(reader, "+"))
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "a possessive quantifier");
    const bool is_greedy = !drl_pattern_take(reader, "?");
    if (reader->pattern->status == DRL_PATTERN_OK)
        pattern_repeat(reader, start, least, most, is_greedy);
}

static void pattern_read_flags(drl_pattern_reader *reader)
{
    for (bool turns_on = true;; reader->at++) {
        unsigned flag = 0;
        switch (*reader->at) {
        case 'i':
            flag = DRL_IGNORES_CASE;
            break;
        case 'm':
            flag = DRL_MULTILINE;
            break;
        case 's':
            flag = DRL_DOT_TAKES_ALL;
            break;
        case 'x':
            flag = DRL_HAS_COMMENTS;
            break;
        case '-':
            turns_on = false;
            break;
        case 'c':
        case 'd':
        case 'u':
        case 'U':
            drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "a flag other than i, m, s and x");
            return;
        default:
            return;
        }
        reader->flags = turns_on ? reader->flags | flag : reader->flags & ~flag;
    }
}

static void pattern_read_group_name(drl_pattern_reader *reader)
{
    drl_pattern *pattern = reader->pattern;
    const char *name = reader->at;
    while (((*reader->at | 0x20) >= 'a' && (*reader->at | 0x20) <= 'z') ||
           (reader->at > name && *reader->at >= '0' && *reader->at <= '9'))
        reader->at++;
    const size_t size = (size_t)(reader->at - name);
    if (size == 0 || !drl_pattern_take(reader, ">"))
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "illegal group name");
    else if (size == pattern->wanted_size && memcmp(name, pattern->wanted_name, size) == 0)
        pattern->wanted_group = pattern->group_count;
}

static void pattern_read_capture(drl_pattern_reader *reader)
{
    const int32_t group = reader->pattern->group_count++;
    drl_pattern_add(reader, DRL_STEP_SAVE, 2 * group, 0);
    pattern_read_alternatives(reader);
    drl_pattern_add(reader, DRL_STEP_SAVE, 2 * group + 1, 0);
}

/* After the "(". False if it only sets flags, which last to the end of the group around it. */
static bool pattern_read_group(drl_pattern_reader *reader)
{
    const unsigned outer_flags = reader->flags;
    if (drl_pattern_take(reader, "?=") || drl_pattern_take(reader, "?!") ||
        drl_pattern_take(reader, "?<=") || drl_pattern_take(reader, "?<!")) {
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "look-ahead or look-behind");
    } else if (drl_pattern_take(reader, "?>")) {
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "an atomic group");
    } else if (drl_pattern_take(reader, "?<")) {
        pattern_read_group_name(reader);
        pattern_read_capture(reader);
    } else if (drl_pattern_take(reader, "?")) {
        pattern_read_flags(reader);
        if (drl_pattern_take(reader, ")"))
            return false;
        if (!drl_pattern_take(reader, ":"))
            drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "unknown inline modifier");
        pattern_read_alternatives(reader);
    } else {
        pattern_read_capture(reader);
    }
    if (!drl_pattern_take(reader, ")"))
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "unclosed group");
    reader->flags = outer_flags;
    return true;
}

static bool pattern_read_anchor(drl_pattern_reader *reader)
{
    static const struct {
        char text[3];
        drl_place place, multiline_place;
    } anchors[] = {{"^", DRL_AT_START, DRL_AT_LINE_START},
                   {"$", DRL_AT_LAST_LINE_END, DRL_AT_LINE_END},
                   {"\\A", DRL_AT_START, DRL_AT_START},
                   {"\\z", DRL_AT_END, DRL_AT_END},
                   {"\\Z", DRL_AT_LAST_LINE_END, DRL_AT_LAST_LINE_END},
                   {"\\b", DRL_AT_WORD_EDGE, DRL_AT_WORD_EDGE},
                   {"\\B", DRL_AT_NO_WORD_EDGE, DRL_AT_NO_WORD_EDGE}};
    for (size_t i = 0; i < sizeof anchors / sizeof anchors[0]; i++) {
        if (drl_pattern_take(reader, anchors[i].text)) {
            const drl_place place =
                (reader->flags & DRL_MULTILINE) ? anchors[i].multiline_place : anchors[i].place;
            drl_pattern_add(reader, DRL_STEP_ASSERT, (int32_t)place, 0);
            return true;
        }
    }
    return false;
}

/* \R is \r\n|\v. */
static void pattern_add_line_break(drl_pattern_reader *reader)
{
    static const char meaning[] = "\r\n|\\v";
    drl_pattern_reader inner = {reader->pattern, meaning, meaning + sizeof meaning - 1, 0, 0};
    pattern_read_alternatives(&inner);
    if (reader->pattern->status != DRL_PATTERN_OK)
        reader->at = reader->end;
}

/* One thing and its quantifier. Java lets a count follow nothing, and ignores it. */
static void pattern_read_item(drl_pattern_reader *reader)
{
    int32_t start = reader->pattern->count;
    if (drl_pattern_take(reader, "(")) {
        if (!pattern_read_group(reader))
            return;
    } else if (drl_pattern_take(reader, "\\Q")) {
        while (!drl_pattern_take(reader, "\\E") && reader->at < reader->end) {
            start = reader->pattern->count;
            drl_pattern_add_literal(reader, drl_pattern_read(&reader->at));
        }
    } else if (drl_pattern_take(reader, "\\R")) {
        pattern_add_line_break(reader);
    } else if (*reader->at == '*' || *reader->at == '+' || *reader->at == '?') {
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "a quantifier has nothing to repeat");
    } else if (*reader->at != '{' && !pattern_read_anchor(reader)) {
        drl_pattern_read_character(reader);
    }
    pattern_read_quantifier(reader, start);
}

static void pattern_read_sequence(drl_pattern_reader *reader)
{
    drl_pattern_skip_space(reader);
    while (reader->at < reader->end && *reader->at != '|' && *reader->at != ')') {
        pattern_read_item(reader);
        drl_pattern_skip_space(reader);
    }
}

static void pattern_read_alternatives(drl_pattern_reader *reader)
{
    drl_pattern *pattern = reader->pattern;
    const int32_t start = pattern->count;
    if (!drl_pattern_descend(reader))
        return;
    pattern_read_sequence(reader);
    while (drl_pattern_take(reader, "|")) {
        pattern_insert(reader, start, pattern_choice(1, pattern->count - start + 2, true));
        const int32_t jump = pattern->count;
        drl_pattern_add(reader, DRL_STEP_JUMP, 0, 0);
        pattern_read_sequence(reader);
        if (pattern->status == DRL_PATTERN_OK)
            pattern->steps[jump].a = pattern->count - jump;
    }
    reader->depth--;
}

void drl_pattern_compile(drl_pattern *pattern, const char *text, size_t size)
{
    /* The whole is read as a group, which must not count as a level. */
    drl_pattern_reader reader = {.pattern = pattern, .at = text, .end = text + size, .depth = -1};
    pattern->count = pattern->group_count = pattern->wanted_group = 0;
    pattern->status = DRL_PATTERN_OK;
    pattern_read_capture(&reader);
    if (reader.at < reader.end)
        drl_pattern_refuse(&reader, DRL_PATTERN_WRONG, "unmatched ')'");
    drl_pattern_add(&reader, DRL_STEP_MATCH, 0, 0);
}
