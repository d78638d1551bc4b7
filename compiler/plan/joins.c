/* For a change at each position of a stage: the order in which the others are joined, the index
 * that finds each, and where each test goes. */
#include "plan/ranges.h"

#include "core/relations.h"
#include "core/walk.h"

/* The two sides of the equalities that lead from what is bound to one set. Most are only
 * considered, so they are in the scratch arena. */
typedef struct Lookup {
    Keys stored, probe;
} Lookup;

/* What a stage's tests say that an index can use. */
typedef struct Relations {
    Equalities equalities;
    Inequalities inequalities;
} Relations;

SlotPlace stage_find_slot(const Stage *stage, const Variable *slot)
{
    for (size_t back = 0; stage != NULL; stage = stage->before, back++)
        for (size_t i = 0; i < stage->positions.count; i++)
            if (stage->positions.at[i].slot == slot)
                return (SlotPlace){&stage->positions.at[i], i, back};
    return (SlotPlace){0};
}

unsigned positions_needed(Plan *plan, const Stage *stage, Expr *expr)
{
    Variables slots = free_variables_of_expr(arena_scratch(plan->arena), expr);
    unsigned needs = 0;
    for (size_t i = 0; i < slots.count; i++) {
        SlotPlace place = stage_find_slot(stage, slots.at[i]);
        needs |= place.stages_back == 0 ? 1U << place.index : 1U;
    }
    return needs;
}

/* Keeps the keys in the order of their shapes, so that equal lists can share an index. */
static void lookup_add(Plan *plan, Lookup *lookup, KeyKind kind, Expr *stored, Expr *probe)
{
    PUSH(arena_scratch(plan->arena), lookup->stored, (Key){kind, stored});
    PUSH(arena_scratch(plan->arena), lookup->probe, (Key){kind, probe});
    Key *a = lookup->stored.at, *b = lookup->probe.at;
    size_t i = lookup->stored.count - 1;
    for (; i > 0 && expr_shape(a[i - 1].value) > expr_shape(stored); i--) {
        a[i] = a[i - 1];
        b[i] = b[i - 1];
    }
    a[i] = (Key){kind, stored};
    b[i] = (Key){kind, probe};
}

static bool same_keys(Keys left, Keys right)
{
    for (size_t i = 0; i < left.count && left.count == right.count; i++)
        if (left.at[i].kind != right.at[i].kind || !expr_same(left.at[i].value, right.at[i].value))
            return false;
    return left.count == right.count;
}

static Keys copy_keys(Arena *arena, Keys keys)
{
    return (Keys){arena_copy(arena, keys.at, keys.count * sizeof *keys.at), keys.count, keys.count};
}

/* As the set's indexes have them. */
static Keys keys_of_set(Plan *plan, Arena *arena, const Set *set, const Variable *slot, Keys keys)
{
    keys = copy_keys(arena, keys);
    for (size_t i = 0; i < keys.count && set->sorter != NULL; i++)
        keys.at[i].value = of_subject(plan, arena, set, slot, keys.at[i].value);
    return keys;
}

static Index *known_index(const Set *set, Keys keys)
{
    for (size_t i = 0; i < set->indexes.count; i++)
        if (same_keys(set->indexes.at[i]->keys, keys))
            return set->indexes.at[i];
    return NULL;
}

/* Every index costs each change to its set, and a key of few values narrows little. So such keys
 * are left to the tests if the set has an index on the others. */
static Lookup spare_an_index(Plan *plan, const Position *position, Lookup lookup)
{
    if (position_is_token(position))
        return lookup;
    Lookup rest = {0};
    for (size_t i = 0; i < lookup.stored.count; i++) {
        Key key = lookup.stored.at[i];
        if (type_is_enum(key.value->type) || type_unboxed(key.value->type)->kind == TYPE_BOOLEAN)
            continue;
        lookup_add(plan, &rest, key.kind, key.value, lookup.probe.at[i].value);
    }
    if (rest.stored.count == lookup.stored.count)
        return lookup;
    Keys keys =
        keys_of_set(plan, arena_scratch(plan->arena), position->set, position->slot, rest.stored);
    return keys.count > 0 && known_index(position->set, keys) != NULL ? rest : lookup;
}

/* The keys read `slot` if the set is one of facts, and otherwise the stage's slots. */
static Index *index_for(Plan *plan, Stage *stage, Set *set, const Variable *slot, Keys keys)
{
    Index *index = known_index(set, keys_of_set(plan, arena_scratch(plan->arena), set, slot, keys));
    if (index != NULL || set->indexes.count == UINT8_MAX)
        return index;
    index = NEW(plan->arena, Index);
    *index = (Index){.set = set,
                     .stage = set->sorter != NULL ? NULL : stage,
                     .keys = keys_of_set(plan, plan->arena, set, slot, keys)};
    PUSH(plan->arena, set->indexes, index);
    return index;
}

static Lookup lookup_for(Plan *plan, const Stage *stage, const Equalities *equalities,
                         size_t position, unsigned bound)
{
    const Position *wanted = &stage->positions.at[position];
    const Variable *own = position_is_token(wanted) ? NULL : wanted->slot;
    Lookup lookup = {0};
    for (size_t i = 0; i < equalities->count; i++) {
        const Equality *equality = &equalities->at[i];
        for (size_t side = 0; side < 2; side++) {
            Expr *stored = equality->sides[side], *probe = equality->sides[1 - side];
            if (positions_needed(plan, stage, stored) == 1U << position &&
                (positions_needed(plan, stage, probe) & ~bound) == 0 &&
                is_storable_key(stage, own, stored))
                lookup_add(plan, &lookup, equality->kind, stored, probe);
        }
    }
    return lookup;
}

/* Without counts to go by: the more keys the better, then a range, and any test beats a cross
 * product. */
static size_t step_merit(const Stage *stage, const Lookup *lookup, const Narrowing *narrowing,
                         size_t position, unsigned bound)
{
    size_t merit = narrowing->low != NULL ? 2 : 0;
    for (size_t i = 0; i < lookup->stored.count; i++)
        merit += lookup->stored.at[i].value->kind == EXPR_VARIABLE ? 150 : 3;
    unsigned bit = 1U << position;
    for (size_t i = 0; i < stage->tests.count && merit == 0; i++) {
        unsigned needs = stage->tests.at[i].needs;
        if ((needs & bit) && (needs & ~(bound | bit)) == 0)
            merit = 1;
    }
    return merit;
}

static JoinStep best_step(Plan *plan, Stage *stage, const Relations *relations, unsigned bound)
{
    JoinStep step = {0};
    Lookup best = {0};
    Narrowing narrowest = {0};
    size_t best_merit = 0;
    for (size_t i = stage->positions.count; i-- > 0;) {
        if (bound & 1U << i)
            continue;
        Lookup lookup = lookup_for(plan, stage, &relations->equalities, i, bound);
        Narrowing narrowing = narrowing_for_step(plan, stage, relations->inequalities, i, bound);
        size_t merit = step_merit(stage, &lookup, &narrowing, i, bound);
        if (merit >= best_merit) {
            best_merit = merit;
            best = lookup;
            narrowest = narrowing;
            step.position = i;
        }
    }
    if (best.stored.count > 0) {
        const Position *position = &stage->positions.at[step.position];
        best = spare_an_index(plan, position, best);
        step.index = index_for(plan, stage, position->set, position->slot, best.stored);
        step.probe = copy_keys(plan->arena, best.probe);
    }
    plan_step_range(plan, stage, &step, narrowest);
    return step;
}

static void plan_join(Plan *plan, Stage *stage, const Relations *relations, size_t changed)
{
    unsigned bound = 0;
    size_t steps = stage->positions.count;
    stage->positions.at[changed].join.at = NEW_ARRAY(plan->arena, JoinStep, steps);
    stage->positions.at[changed].join.capacity = steps;
    for (size_t count = 0; count < steps; count++) {
        JoinStep step =
            count == 0 ? (JoinStep){.position = changed} : best_step(plan, stage, relations, bound);
        unsigned before = bound;
        bound |= 1U << step.position;
        for (size_t i = 0; i < stage->tests.count; i++) {
            const Test *test = &stage->tests.at[i];
            if ((test->needs & ~bound) == 0 && (count == 0 || (test->needs & ~before) != 0))
                PUSH(plan->arena, step.tests, test->expr);
        }
        PUSH(plan->arena, stage->positions.at[changed].join, step);
    }
}

void plan_joins(Plan *plan, Stage *stage)
{
    Relations relations = {0};
    for (size_t i = 0; i < stage->tests.count && stage->positions.count > 1; i++) {
        find_equalities(plan, stage->tests.at[i].expr, &relations.equalities);
        find_inequalities(plan, stage->tests.at[i].expr, &relations.inequalities);
    }
    /* An input or terminal is matched afresh, so no fact changes under its tokens. */
    bool is_fresh = stage->query != NULL && query_is_input_or_terminal(stage->query);
    for (size_t i = 0; i < (is_fresh ? 1 : stage->positions.count); i++)
        plan_join(plan, stage, &relations, i);
}

void plan_guard_indexes(Plan *plan, Stage *stage, Guard *guard)
{
    Equalities equalities = {0};
    for (size_t i = 0; i < guard->tests.count; i++)
        find_equalities(plan, guard->tests.at[i], &equalities);

    const Variable *slot = guard->pattern->slot;
    Lookup lookup = {0};
    bool can_store_probe = true;
    for (size_t i = 0; i < equalities.count; i++) {
        for (size_t side = 0; side < 2; side++) {
            Expr *stored = equalities.at[i].sides[side], *probe = equalities.at[i].sides[1 - side];
            if (expr_uses_variable(stored, slot) && !expr_uses_variable(probe, slot) &&
                is_own_test(plan->arena, guard->pattern, stored) &&
                is_storable_key(stage, slot, stored)) {
                lookup_add(plan, &lookup, equalities.at[i].kind, stored, probe);
                can_store_probe &= is_storable_key(stage, NULL, probe);
            }
        }
    }

    guard->unwitnessed = NEW(plan->arena, Index);
    guard->unwitnessed->stage = stage;
    if (lookup.stored.count > 0)
        guard->index = index_for(plan, stage, guard->set, slot, lookup.stored);
    if (guard->index != NULL) {
        guard->probe = copy_keys(plan->arena, lookup.probe);
        guard->unwitnessed->keys = can_store_probe ? guard->probe : (Keys){0};
    }
    plan_guard_range(plan, stage, guard);
}
