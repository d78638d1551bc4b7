/* The outline and the token filter in a quest, the one declaration in which `end`s nest. */
#include "outline.h"

/* ---- Marking the words ---- */

/* A keyword may follow it. Otherwise the word goes on with an expression or a type. */
static bool is_complete_before(const Filter *f, uint32_t at)
{
    int kind = kind_at(f, at - 1);
    if (kind == T_RETURN || kind == T_NEW || kind == T_EXTENDS || kind == T_IMPLEMENTS)
        return false;
    if (kind == '>' || kind == T_INCREMENT || kind == T_DECREMENT)
        return !touches_previous(f, at);
    return is_word_kind(kind) || is_closing_kind(kind) || kind == ';' || kind == T_STRING ||
           kind == T_NUMBER || kind == T_PREPARE || kind == T_WHEN || kind == T_THEN ||
           kind == T_END;
}

/* Past `stage X` or `final stage X`; `at` if neither is there. */
static uint32_t skip_stage_name(const Filter *f, uint32_t at)
{
    uint32_t word = at + word_at(f, at, "final");
    int next = kind_at(f, word + 2);
    bool is_stage = word_at(f, word, "stage") && is_word_kind(kind_at(f, word + 1)) &&
                    !starts_line(f, word + 1) && next != '=' && next != ';' && next != ':';
    return is_stage ? word + 2 : at;
}

static bool starts_stage(const Filter *f, uint32_t at)
{
    return skip_stage_name(f, at) > at && (starts_line(f, at) || is_complete_before(f, at));
}

/* It is not followed by what would follow a variable or a method of that name. */
static bool is_keyword(const Filter *f, uint32_t at, const char *word)
{
    if (!word_at(f, at, word) || !(starts_line(f, at) || is_complete_before(f, at)))
        return false;
    int next = kind_at(f, at + 1);
    if (next == T_INCREMENT || next == T_DECREMENT || next == '[')
        return !touches_previous(f, at + 1);
    return is_word_kind(next) || next == '(' || next == '{' || next == '?' || next == '/';
}

static bool is_end(const Filter *f, uint32_t at)
{
    uint32_t next = kind_at(f, at + 1) == ';' ? at + 2 : at + 1;
    bool is_local = next > at + 1 && !starts_line(f, at) && !starts_line(f, next) &&
                    skip_stage_name(f, next) == next && !word_at(f, next, "end");
    bool lacks_child = kind_at(f, at - 1) == T_ARROW && starts_line(f, at + 1);
    return word_at(f, at, "end") && (is_complete_before(f, at) || lacks_child) && !is_local &&
           (next >= f->limit || is_word_kind(kind_at(f, next)) || starts_line(f, next)) &&
           kind_at(f, next) != ':' && kind_at(f, next) != '=';
}

/* `prepare( x );` is a statement, and `when ( A() or B() )` is not. */
static bool is_call(const Filter *f, uint32_t at)
{
    if (kind_at(f, at + 1) != '(' || !touches_previous(f, at + 1))
        return false;
    int next = kind_at(f, find_group_end(f, at + 1, '(', ')'));
    return next == ';' || next == '.';
}

static int part_at(const Filter *f, uint32_t at)
{
    int kind = is_keyword(f, at, "prepare") ? T_PREPARE
               : is_keyword(f, at, "when")  ? T_WHEN
               : is_keyword(f, at, "then")  ? T_THEN
               : is_keyword(f, at, "until") ? T_UNTIL
                                            : 0;
    return kind && !is_call(f, at) ? kind : 0;
}

/* Gives the index past the stage's `end` or, without one, of what comes next. */
static uint32_t mark_stage(Filter *f, uint32_t start)
{
    uint32_t at = skip_stage_name(f, start);
    f->in[at - 2].kind = T_STAGE;
    for (unsigned depth = 0; at < f->limit; at++) {
        /* A word that starts a line outweighs a bracket that may be unclosed. */
        bool is_outside = depth == 0 || starts_line(f, at);
        if (surely_starts_declaration(f, at) || (is_outside && starts_stage(f, at)))
            break;
        /* In code, unlike among the fields, the word after a primitive type is a name. */
        if (is_end(f, at) && kind_at(f, at - 1) != T_PRIMITIVE &&
            (depth == 0 || word_at(f, at + 1, "end") || starts_stage(f, at + 1))) {
            f->in[at].kind = T_END;
            return at + 1;
        }
        int part = depth == 0 ? part_at(f, at) : 0;
        if (part)
            f->in[at].kind = part;
        depth += is_opening_kind(kind_at(f, at));
        depth -= is_closing_kind(kind_at(f, at)) && depth > 0;
    }
    return at;
}

bool starts_quest(const Filter *f, uint32_t at)
{
    return starts_line(f, at) && word_at(f, at, "quest") && kind_at(f, at + 1) == T_NAME &&
           !starts_line(f, at + 1);
}

uint32_t mark_quest(Filter *f)
{
    uint32_t at = f->at + 2;
    while (at < f->limit && !surely_starts_declaration(f, at)) {
        if (starts_stage(f, at)) {
            at = mark_stage(f, at);
        } else if (is_end(f, at) || (word_at(f, at, "end") && kind_at(f, at - 1) == T_END &&
                                     kind_at(f, at + 1) != ':')) {
            f->in[at++].kind = T_END;
            /* Otherwise it ends a stage whose head is mistyped. */
            if (!word_at(f, at, "end") && !starts_stage(f, at))
                break;
        } else if (starts_quest(f, at)) {
            break;
        } else {
            at++;
        }
    }
    return at;
}

/* ---- Filtering ---- */

/* The next marked word, or the `final` before it. */
static uint32_t find_marked_word(const Filter *f)
{
    for (uint32_t at = f->at; at < f->limit; at++) {
        int kind = kind_at(f, at);
        if (kind == T_PREPARE || kind == T_WHEN || kind == T_THEN || kind == T_UNTIL ||
            kind == T_END || kind == T_STAGE ||
            (kind_at(f, at + 1) == T_STAGE && word_at(f, at, "final")))
            return at;
    }
    return f->limit;
}

static void filter_stage_head(Filter *f)
{
    while (f->at < f->limit) {
        if (word_at(f, f->at, "after") && word_at(f, f->at + 1, "any")) {
            join_as(f, f->at + 2, T_AFTER_ANY);
        } else if (kind_at(f, f->at) == T_IF) {
            keep_as(f, T_STAGE_IF);
            filter_brackets(f, '(', filter_constraints);
        } else {
            keep_as(f, kind_at(f, f->at) == T_ARROW ? T_LEADS_TO : kind_at(f, f->at));
        }
    }
}

static void filter_until_test(Filter *f)
{
    if (filter_brackets(f, '(', filter_expressions))
        drop_if(f, ';');
}

static FilterPart *part_after(int kind)
{
    switch (kind) {
    case T_STAGE:
        return filter_stage_head;
    case T_PREPARE:
    case T_THEN:
        return filter_statements;
    case T_WHEN:
        return filter_conditions;
    case T_UNTIL:
        return filter_until_test;
    default:
        return filter_declared_fields;
    }
}

void filter_quest(Filter *f)
{
    filter_until(f, find_marked_word(f), filter_declared_type);
    while (f->at < f->limit) {
        keep_word_as(f, "final", T_FINAL);
        int kind = kind_at(f, f->at);
        keep_as(f, kind == T_WHEN ? T_STAGE_WHEN : kind);
        filter_until(f, find_marked_word(f), part_after(kind));
    }
}
