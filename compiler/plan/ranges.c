/* An ordered index stores the very values that its tests compare, offsets included, and moves no
 * term to the other side. So overflow and rounding cannot make it miss a candidate. */
#include "plan/ranges.h"

#include "core/relations.h"
#include "core/walk.h"
#include "lower/effects.h"

/* `stored <= probe` if it is upper, and otherwise `stored >= probe`. */
typedef struct Bound {
    Expr *stored, *probe;
    bool is_upper, is_strict;
} Bound;

typedef VEC(Bound) Bounds;

static bool can_be_end(Expr *side)
{
    return type_is_numeric(side->type) && expr_only_reads(side) && can_run_alone(side);
}

static void add_inequality(Plan *plan, const Expr *test, bool is_negated, Inequalities *found)
{
    Operator op = test->binary.op;
    Expr *left = test->binary.left, *right = test->binary.right;
    /* With NaN, !(a < b) says nothing of their order. */
    if (op < OP_LESS || op > OP_GREATER_EQUAL || !can_be_end(left) || !can_be_end(right) ||
        (is_negated && !type_is_integral(left->type)))
        return;
    bool is_less = (op == OP_LESS || op == OP_LESS_EQUAL) != is_negated;
    bool is_strict = (op == OP_LESS || op == OP_GREATER) != is_negated;
    PUSH(plan->arena, *found,
         (Inequality){is_less ? left : right, is_less ? right : left, is_strict});
}

void find_inequalities(Plan *plan, Expr *test, Inequalities *found)
{
    bool is_negated = test->kind == EXPR_UNARY && test->binary.op == OP_NOT;
    const Expr *inner = is_negated ? test->binary.left : test;
    if (inner->kind != EXPR_BINARY || expr_acts(test))
        return;
    if (inner->binary.op == OP_AND && !is_negated) {
        find_inequalities(plan, inner->binary.left, found);
        find_inequalities(plan, inner->binary.right, found);
    } else {
        add_inequality(plan, inner, is_negated, found);
    }
}

static Bound bound_on_side(const Inequality *inequality, bool is_upper)
{
    return (Bound){is_upper ? inequality->lesser : inequality->greater,
                   is_upper ? inequality->greater : inequality->lesser, is_upper,
                   inequality->is_strict};
}

/* A key between two ends, or an interval around one value, narrows more than two unrelated bounds.
 */
static unsigned pair_merit(const Bound *lower, const Bound *upper)
{
    return expr_same(lower->stored, upper->stored) ? 3
           : expr_same(lower->probe, upper->probe) ? 2
                                                   : 1;
}

static Narrowing best_narrowing(Bounds bounds)
{
    if (bounds.count == 0)
        return (Narrowing){0};
    const Bound *upper = bounds.at[0].is_upper ? &bounds.at[0] : NULL;
    const Bound *lower = bounds.at[0].is_upper ? NULL : &bounds.at[0];
    unsigned best = 0;
    for (size_t i = 0; i < bounds.count; i++) {
        for (size_t k = 0; k < bounds.count && !bounds.at[i].is_upper; k++) {
            unsigned merit = bounds.at[k].is_upper ? pair_merit(&bounds.at[i], &bounds.at[k]) : 0;
            if (merit > best) {
                best = merit;
                lower = &bounds.at[i];
                upper = &bounds.at[k];
            }
        }
    }
    Narrowing narrowing = {bounds.at[0].stored, bounds.at[0].stored, {{0}, {0}}};
    if (upper != NULL) {
        narrowing.low = upper->stored;
        narrowing.wanted.high = (RangeEnd){upper->probe, upper->is_strict};
    }
    if (lower != NULL) {
        narrowing.high = lower->stored;
        narrowing.wanted.low = (RangeEnd){lower->probe, lower->is_strict};
    }
    return narrowing;
}

Narrowing narrowing_for_step(Plan *plan, const Stage *stage, Inequalities inequalities,
                             size_t position, unsigned bound)
{
    const Position *wanted = &stage->positions.at[position];
    const Variable *own = position_is_token(wanted) ? NULL : wanted->slot;
    Bounds bounds = {0};
    for (size_t i = 0; i < 2 * inequalities.count; i++) {
        Bound side = bound_on_side(&inequalities.at[i / 2], i % 2 == 0);
        unsigned needs = positions_needed(plan, stage, side.probe);
        if (positions_needed(plan, stage, side.stored) == 1U << position && needs != 0 &&
            (needs & ~bound) == 0 && is_storable_key(stage, own, side.stored))
            PUSH(plan->arena, bounds, side);
    }
    return best_narrowing(bounds);
}

/* ---- Indexes ---- */

static bool note_event_time(void *context, Expr *expr)
{
    *(bool *)context |= is_event_time(expr);
    return true;
}

bool reads_event_time(Expr *expr)
{
    bool does = false;
    visit_expr(&(Visitor){.expr = note_event_time, .context = &does}, expr);
    return does;
}

/* Where flash counts, sets are small, and a scan will do; but streams are long on any device. */
static bool is_worth_its_code(const Plan *plan, Narrowing narrowing)
{
    return !plan->is_for_size || reads_event_time(narrowing.low);
}

/* A key that is the fact itself finds one candidate; and a hashCode() may change unannounced. */
static bool can_order_within(const Index *index, Keys probe)
{
    for (size_t i = 0; index != NULL && i < index->keys.count; i++) {
        const Key *key = &index->keys.at[i];
        if (key->kind == KEY_HASH_CODE || key->value->kind == EXPR_VARIABLE ||
            !expr_only_reads(probe.at[i].value))
            return false;
    }
    return true;
}

static bool is_key_of(const Index *index, const Expr *value)
{
    for (size_t i = 0; index != NULL && i < index->keys.count; i++)
        if (expr_same(index->keys.at[i].value, value))
            return true;
    return false;
}

/* Its ends read `slot` if the set is one of facts, and otherwise the stage's slots. NULL if they
 * are the same for all members of a hash key. */
static OrderedIndex *ordered_index_for(Plan *plan, OrderedIndex wanted, const Variable *slot)
{
    Set *set = wanted.set;
    Expr *low = wanted.low, *high = wanted.high;
    if (set->sorter != NULL) {
        wanted.low = of_subject(plan, arena_scratch(plan->arena), set, slot, low);
        wanted.high = of_subject(plan, arena_scratch(plan->arena), set, slot, high);
        wanted.stage = NULL;
    }
    if (is_key_of(wanted.within, wanted.low) && is_key_of(wanted.within, wanted.high))
        return NULL;
    for (size_t i = 0; i < set->ordered.count; i++) {
        OrderedIndex *known = set->ordered.at[i];
        if (known->within == wanted.within && known->stage == wanted.stage &&
            expr_same(known->low, wanted.low) && expr_same(known->high, wanted.high))
            return known;
    }
    if (set->sorter != NULL) {
        wanted.low = of_subject(plan, plan->arena, set, slot, low);
        wanted.high = low == high ? wanted.low : of_subject(plan, plan->arena, set, slot, high);
    }
    PUSH(plan->arena, set->ordered, arena_copy(plan->arena, &wanted, sizeof wanted));
    return set->ordered.at[set->ordered.count - 1];
}

void plan_step_range(Plan *plan, Stage *stage, JoinStep *step, Narrowing narrowing)
{
    if (narrowing.low == NULL || !is_worth_its_code(plan, narrowing) ||
        !can_order_within(step->index, step->probe))
        return;
    const Position *position = &stage->positions.at[step->position];
    OrderedIndex wanted = {position->set, stage, step->index, narrowing.low, narrowing.high};
    step->ordered = ordered_index_for(plan, wanted, position->slot);
    step->wanted = narrowing.wanted;
}

static bool is_storable_end(const Stage *stage, RangeEnd end)
{
    return end.value == NULL || is_storable_key(stage, NULL, end.value);
}

void plan_guard_range(Plan *plan, Stage *stage, Guard *guard)
{
    Inequalities inequalities = {0};
    for (size_t i = 0; i < guard->tests.count; i++)
        find_inequalities(plan, guard->tests.at[i], &inequalities);
    const Variable *slot = guard->pattern->slot;
    Bounds bounds = {0};
    for (size_t i = 0; i < 2 * inequalities.count; i++) {
        Bound side = bound_on_side(&inequalities.at[i / 2], i % 2 == 0);
        if (expr_uses_variable(side.stored, slot) && !expr_uses_variable(side.probe, slot) &&
            is_own_test(plan->arena, guard->pattern, side.stored) &&
            is_storable_key(stage, slot, side.stored))
            PUSH(plan->arena, bounds, side);
    }
    Narrowing narrowing = best_narrowing(bounds);
    if (narrowing.low == NULL || !is_worth_its_code(plan, narrowing) ||
        !can_order_within(guard->index, guard->probe))
        return;
    OrderedIndex wanted = {guard->set, stage, guard->index, narrowing.low, narrowing.high};
    guard->ordered = ordered_index_for(plan, wanted, slot);
    guard->wanted = narrowing.wanted;
    guard->orders_unwitnessed = guard->ordered != NULL &&
                                is_storable_end(stage, guard->wanted.low) &&
                                is_storable_end(stage, guard->wanted.high);
}
