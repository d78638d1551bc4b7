/* Equalities join terms into classes, and comparisons narrow their ranges. */
#include "analysis/symbolic/knowledge.h"

bool may_work(Knowledge *known)
{
    return ++known->work <= known->work_limit;
}

Term *known_value(Knowledge *known, Term *term)
{
    while (term->same)
        term = term->same;
    if (term->kind != TERM_NUMBER && interval_is_point(term->range))
        return number_term(&known->terms, term->range.low.at);
    return term;
}

static Interval range_of(const Term *term)
{
    Interval range = term->range;
    if (term->kind == TERM_SUM) {
        Interval sum = interval_at(term->number);
        for (size_t i = 0; i < term->operands.count; i += 2) {
            sum = add_intervals(
                sum, scale_interval(term->operands.at[i + 1]->range, term->operands.at[i]->number));
        }
        range = intersect_intervals(range, sum);
    }
    return term->is_whole ? whole_interval(range) : range;
}

/* No two such terms are the same value. */
static bool is_distinct(const Term *term)
{
    return term_is_constant(term) || term->kind == TERM_FACT || term->kind == TERM_NEW_OBJECT;
}

static Truth truth_of_equality(Knowledge *known, const Term *term)
{
    const Term *left = known_value(known, term->operands.at[0]);
    const Term *right = known_value(known, term->operands.at[1]);
    if (left == right)
        return ALWAYS;
    if (term->kind == TERM_EQUALS)
        return term_is_constant(left) && term_is_constant(right) ? NEVER : MAYBE;
    return is_distinct(left) && is_distinct(right) ? NEVER : MAYBE;
}

/* From its operands, whatever was assumed of the term itself. */
static Truth derive(Knowledge *known, const Term *term)
{
    switch (term->kind) {
    case TERM_NOT:
        return (Truth)(ALWAYS - truth_of(known, term->operands.at[0]));
    case TERM_AND: {
        Truth left = truth_of(known, term->operands.at[0]);
        Truth right = truth_of(known, term->operands.at[1]);
        return left < right ? left : right;
    }
    case TERM_SAME:
    case TERM_EQUALS:
        return truth_of_equality(known, term);
    case TERM_WITHIN: {
        Interval range = range_of(term->operands.at[0]);
        Interval shared = intersect_intervals(range, term->bounds);
        return interval_is_empty(shared) ? NEVER : intervals_equal(shared, range) ? ALWAYS : MAYBE;
    }
    default:
        return MAYBE;
    }
}

Truth truth_of(Knowledge *known, Term *term)
{
    const Term *value = known_value(known, term);
    if (value == known->terms.yes || value == known->terms.no)
        return value == known->terms.yes ? ALWAYS : NEVER;
    return may_work(known) ? derive(known, term) : MAYBE;
}

static Term *to_conclude_of(Knowledge *known, Term *term)
{
    PUSH(known->terms.arena, known->conclusions, (Conclusion){term, term->same, term->range});
    return term;
}

static void make_same(Knowledge *known, Term *left, Term *right)
{
    left = known_value(known, left);
    right = known_value(known, right);
    if (left != right && !is_distinct(left))
        to_conclude_of(known, left)->same = right;
    else if (left != right && !is_distinct(right))
        to_conclude_of(known, right)->same = left;
}

static void assume_that(Knowledge *known, Term *term, bool holds);

static void draw_conclusions(Knowledge *known, const Term *term, bool holds)
{
    Term **operands = term->operands.at;
    if (term->kind == TERM_NOT) {
        assume_that(known, operands[0], !holds);
    } else if (term->kind == TERM_AND) {
        if (holds || truth_of(known, operands[1]) == ALWAYS)
            assume_that(known, operands[0], holds);
        if (holds || truth_of(known, operands[0]) == ALWAYS)
            assume_that(known, operands[1], holds);
    } else if (term->kind == TERM_SAME && holds) {
        make_same(known, operands[0], operands[1]);
    } else if (term->kind == TERM_WITHIN) {
        Interval range = range_of(operands[0]);
        bool may_be_nan =
            known->allows_nan && !operands[0]->is_whole && intervals_equal(range, ANY_NUMBER);
        if (holds)
            to_conclude_of(known, operands[0])->range = intersect_intervals(range, term->bounds);
        else if (!may_be_nan)
            to_conclude_of(known, operands[0])->range = interval_without(range, term->bounds);
    }
}

static void assume_that(Knowledge *known, Term *term, bool holds)
{
    Truth truth = truth_of(known, term);
    known->is_contradictory |= truth == (holds ? NEVER : ALWAYS);
    if (truth != MAYBE)
        return;
    make_same(known, term, holds ? known->terms.yes : known->terms.no);
    PUSH(known->terms.arena, known->assumed, term);
    draw_conclusions(known, term, holds);
}

void assume(Knowledge *known, Term *term)
{
    assume_that(known, term, true);
}

bool is_consistent(Knowledge *known)
{
    for (size_t i = 0; i < known->assumed.count && !known->is_contradictory && may_work(known);
         i++) {
        Term *term = known->assumed.at[i];
        bool holds = truth_of(known, term) == ALWAYS;
        Truth derived = derive(known, term);
        known->is_contradictory = derived == (holds ? NEVER : ALWAYS);
        if (derived == MAYBE)
            draw_conclusions(known, term, holds);
    }
    return !known->is_contradictory;
}

void retract(Knowledge *known, const Knowledge *earlier)
{
    while (known->conclusions.count > earlier->conclusions.count) {
        const Conclusion *last = &known->conclusions.at[--known->conclusions.count];
        last->term->same = last->same;
        last->term->range = last->range;
    }
    known->assumed.count = earlier->assumed.count;
    known->is_contradictory = earlier->is_contradictory;
    known->work = earlier->work;
}
