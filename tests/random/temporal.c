/* The temporal operators, and what follows from a tie between two events. */
#include "world.h"

#include <stdlib.h>

static bool is_within(int value, Range range)
{
    return range.least <= value && value <= range.most;
}

/* Of `after` and `before`. */
static Range distance_range(const Temporal *temporal)
{
    int first = temporal->count > 0 ? temporal->bounds[0] : 1;
    int second = temporal->count > 1 ? temporal->bounds[1] : FOR_EVER;
    return first <= second ? (Range){first, second} : (Range){second, first};
}

/* Of `during` and `overlaps`. The second gap has a range of its own if there are four bounds. */
static Range gap_range(const Temporal *temporal, bool is_second)
{
    const int *bounds = temporal->bounds;
    if (temporal->count < 2)
        return (Range){1, temporal->count == 1 ? bounds[0] : FOR_EVER};
    return is_second && temporal->count == MAX_BOUNDS ? (Range){bounds[2], bounds[3]}
                                                      : (Range){bounds[0], bounds[1]};
}

static bool relates(const Temporal *temporal, Relation relation, const Fact *a, const Fact *b)
{
    int tolerance = temporal->count > 0 ? temporal->bounds[0] : 0;
    switch (relation) {
    case AFTER:
        return is_within(a->start - b->end, distance_range(temporal));
    case BEFORE:
        return relates(temporal, AFTER, b, a);
    case COINCIDES:
        return abs(a->start - b->start) <= tolerance &&
               abs(a->end - b->end) <= (temporal->count > 1 ? temporal->bounds[1] : tolerance);
    case DURING:
        return is_within(a->start - b->start, gap_range(temporal, false)) &&
               is_within(b->end - a->end, gap_range(temporal, true));
    case STARTS:
        return abs(a->start - b->start) <= tolerance && a->end < b->end;
    case FINISHES:
        return a->start > b->start && abs(a->end - b->end) <= tolerance;
    case MEETS:
        return abs(a->end - b->start) <= tolerance;
    case OVERLAPS:
        return a->start < b->start && a->end < b->end &&
               is_within(a->end - b->start, gap_range(temporal, false));
    default:
        return relates(temporal, relation - 1, b, a);
    }
}

bool temporal_holds(World *w, const Binding *bindings, const Test *test)
{
    const Fact *a = find_binding(w, bindings, test->left.slot)->fact;
    const Fact *b = find_binding(w, bindings, test->right.slot)->fact;
    return a && b &&
           relates(&test->temporal, test->temporal.relation, a, b) != test->temporal.is_negated;
}

Range offset_of(const Temporal *temporal)
{
    Range distance = distance_range(temporal);
    if (temporal->is_negated) {
        bool is_open = temporal->relation == AFTER && distance.most == FOR_EVER;
        return (Range){-FOR_EVER, is_open ? distance.least - 1 : FOR_EVER};
    }
    switch (temporal->relation) {
    case AFTER:
        return distance;
    case BEFORE:
        return (Range){-distance.most, -distance.least};
    case DURING:
        return (Range){1, FOR_EVER};
    case FINISHES:
    case MEETS:
    case OVERLAPPED_BY:
        return (Range){0, FOR_EVER};
    case INCLUDES:
    case FINISHED_BY:
    case MET_BY:
    case OVERLAPS:
        return (Range){-FOR_EVER, 0};
    default:
        return (Range){0, 0};
    }
}

void hold_back(const Condition *c, bool is_negative, Tuple *tuple)
{
    for (size_t i = 0; i < c->tests.count && is_negative; i++) {
        const Test *test = c->tests.at[i];
        const Binding *anchor = lookup(tuple->bindings, test->right.slot);
        int most = test->op == OP_TEMPORAL ? offset_of(&test->temporal).most : FOR_EVER;
        if (!anchor || most < 0 || most == FOR_EVER)
            continue;
        if (!tuple->is_held_back || anchor->fact->start + most > tuple->not_before)
            tuple->not_before = anchor->fact->start + most;
        tuple->is_held_back = true;
    }
    is_negative |= c->kind == CONDITION_NOT || c->kind == CONDITION_FORALL;
    for (size_t i = 0; i < c->parts.count; i++)
        hold_back(c->parts.at[i], is_negative, tuple);
}
