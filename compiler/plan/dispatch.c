/* Turns many tests of one value against constants into a choice, so that sorting a fact costs what
 * it passes rather than what there is. */
#include "plan/planner.h"

#include "core/build.h"
#include "core/relations.h"
#include "core/walk.h"
#include "lower/effects.h"

#include <inttypes.h>

/* Fewer tests than this read better, and run no slower, as ifs. */
enum {
    CHOICE_THRESHOLD = 3
};

typedef struct Tally {
    Expr *subject;
    size_t count;
} Tally;

static bool can_switch_on(const Expr *subject, const Expr *constant)
{
    const Type *type = subject->type;
    return expr_is_literal(constant) && constant->kind != EXPR_NULL && !expr_is_literal(subject) &&
           (type_is_integral(type) || type_is_enum(type) || type_is_string(type)) &&
           type_same(type, constant->type) && expr_effects(subject) == 0;
}

/* The subject, if the test compares one with a constant. */
static Expr *compared_subject(const Expr *test, Expr **constant)
{
    if (test->kind != EXPR_BINARY || (test->binary.op != OP_EQUAL && test->binary.op != OP_EQUALS))
        return NULL;
    Expr *left = test->binary.left, *right = test->binary.right;
    if (test->binary.op == OP_EQUAL && type_is_string(left->type))
        return NULL;
    *constant = can_switch_on(left, right) ? right : left;
    return *constant == right ? left : can_switch_on(right, left) ? right : NULL;
}

/* Tests that act must run in the order written. */
static bool may_reorder(const Admission *admission)
{
    for (size_t i = 0; i < admission->tests.count; i++)
        if (expr_acts(admission->tests.at[i]))
            return false;
    return true;
}

static const char *shape_key(Arena *arena, Expr *expr)
{
    return arena_printf(arena, "%" PRIx64, expr_shape(expr));
}

static Expr *commonest_subject(Arena *arena, const Dispatch *dispatch)
{
    Map tallies = {0};
    Tally best = {0};
    for (size_t i = 0; i < dispatch->admissions.count; i++) {
        const Admission *admission = &dispatch->admissions.at[i];
        if (!may_reorder(admission))
            continue;
        for (size_t t = 0; t < admission->tests.count; t++) {
            Expr *constant = NULL;
            Expr *subject = compared_subject(admission->tests.at[t], &constant);
            if (subject == NULL)
                continue;
            const char *key = shape_key(arena, subject);
            Tally *tally = map_get(&tallies, key);
            if (tally == NULL) {
                tally = NEW(arena, Tally);
                tally->subject = subject;
                map_put(arena, &tallies, key, tally);
            }
            if (expr_same(subject, tally->subject) && ++tally->count > best.count)
                best = *tally;
        }
    }
    return best.count >= CHOICE_THRESHOLD ? best.subject : NULL;
}

/* Takes out the admission's test of this subject and gives its constant; NULL if it has none. */
static Expr *take_constant(Arena *arena, Admission *admission, const Expr *subject)
{
    Expr *taken = NULL;
    Exprs rest = {0};
    if (!may_reorder(admission))
        return NULL;
    for (size_t i = 0; i < admission->tests.count; i++) {
        Expr *constant = NULL;
        const Expr *compared = compared_subject(admission->tests.at[i], &constant);
        if (taken == NULL && compared != NULL && expr_same(compared, subject))
            taken = constant;
        else
            PUSH(arena, rest, admission->tests.at[i]);
    }
    admission->tests = rest;
    return taken;
}

static const char *constant_key(Arena *arena, const Expr *constant)
{
    if (constant->kind == EXPR_INTEGER)
        return arena_printf(arena, "%" PRId64, constant->integer);
    if (constant->kind == EXPR_ENUM_CONSTANT)
        return constant->constant->name;
    Text key = {.arena = arena};
    for (size_t i = 0; i < constant->string.length; i++)
        text_printf(&key, "%02x", (unsigned char)constant->string.bytes[i]);
    return text_string(&key);
}

static void refine(Arena *arena, Dispatch *dispatch);

static void add_choice(Arena *arena, Dispatch *dispatch, Expr *subject)
{
    Choice choice = {.subject = subject};
    Map arms = {0};
    size_t kept = 0;
    for (size_t i = 0; i < dispatch->admissions.count; i++) {
        Admission admission = dispatch->admissions.at[i];
        Expr *constant = take_constant(arena, &admission, subject);
        if (constant == NULL) {
            dispatch->admissions.at[kept++] = admission;
            continue;
        }
        const char *key = constant_key(arena, constant);
        Dispatch *arm = map_get(&arms, key);
        if (arm == NULL) {
            arm = NEW(arena, Dispatch);
            map_put(arena, &arms, key, arm);
            PUSH(arena, choice.arms, (Arm){constant, arm});
        }
        PUSH(arena, arm->admissions, admission);
    }
    dispatch->admissions.count = kept;
    for (size_t i = 0; i < choice.arms.count; i++)
        refine(arena, choice.arms.at[i].then);
    PUSH(arena, dispatch->choices, choice);
}

static void refine(Arena *arena, Dispatch *dispatch)
{
    dispatch->size = dispatch->admissions.count;
    for (Expr *subject; (subject = commonest_subject(arena, dispatch)) != NULL;)
        add_choice(arena, dispatch, subject);
}

void plan_dispatch(Plan *plan, Sorter *sorter)
{
    sorter->dispatch = NEW(plan->arena, Dispatch);
    for (size_t i = 0; i < sorter->sets.count; i++) {
        Set *set = sorter->sets.at[i];
        PUSH(plan->arena, sorter->dispatch->admissions, (Admission){set, set->tests});
    }
    if (!plan->keeps_constraints_apart)
        refine(plan->arena, sorter->dispatch);
}
