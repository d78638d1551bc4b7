/* contradiction. Assumes a branch's tests in order until one cannot hold, then finds the few
 * earlier ones that are to blame. */
#include "analysis/symbolic/world.h"
#include "analysis/warnings/adviser.h"

#include "base/text.h"
#include "core/build.h"

enum {
    MAX_TESTS = 64, /* more of one branch are not looked at */
};

typedef struct Test {
    const Expr *expr;
    const Condition *owner;
} Test;

typedef struct Tests {
    Test at[MAX_TESTS];
    size_t count;
} Tests;

typedef struct Finding {
    Tests tests; /* the last cannot hold with the others */
    const Condition *blocker,
        *blocked; /* in place of tests: a pattern, and a `not` that forbids its fact */
    bool is_in_alternative;
} Finding;

typedef VEC(Finding *) Findings;

/* A nested group goes on from what the conditions around it have assumed, and then takes its own
 * assumptions back. */
typedef struct Search {
    Adviser *adviser;
    Findings found;
    Machine machine;
    size_t restarts;
    bool is_spoiled; /* the machine does not hold just the tests around the current group */
} Search;

typedef struct Checkpoint {
    Machine machine;
    size_t restarts;
} Checkpoint;

/* Gives how many of the tests it takes to contradict each other; 0 if they do not. */
static size_t assume_tests(Machine *machine, const Tests *tests, size_t first, size_t skipped)
{
    for (size_t i = first; i < tests->count && !machine->is_lost; i++) {
        if (i == skipped)
            continue;
        assume(&machine->known, evaluate(machine, tests->at[i].expr));
        if (!machine->is_lost && !is_consistent(&machine->known))
            return i + 1;
    }
    return 0;
}

/* The same, from nothing. */
static size_t restart(Search *search, const Tests *tests, size_t skipped)
{
    clear_scratch(search->adviser);
    search->machine = new_machine(search->adviser->scratch, search->adviser->program, false, 1);
    search->restarts++;
    return assume_tests(&search->machine, tests, 0, skipped);
}

/* The state in which just these tests are assumed. */
static Checkpoint checkpoint_after(Search *search, const Tests *tests)
{
    if (search->is_spoiled)
        restart(search, tests, SIZE_MAX);
    search->is_spoiled = false;
    return (Checkpoint){search->machine, search->restarts};
}

static void go_back(Search *search, const Checkpoint *checkpoint)
{
    search->is_spoiled = search->restarts != checkpoint->restarts ||
                         !rewind_machine(&search->machine, &checkpoint->machine);
}

static void drop_the_innocent(Search *search, Tests *tests)
{
    for (size_t i = tests->count - 1; i-- > 0;) {
        if (!restart(search, tests, i))
            continue;
        tests->count--;
        for (size_t k = i; k < tests->count; k++)
            tests->at[k] = tests->at[k + 1];
    }
}

/* `eval( false )` is a way to turn a rule off, and what the compiler adds has no place. */
static void add_tests(Tests *tests, const Condition *condition)
{
    for (size_t i = 0; i < condition->tests.count && tests->count < MAX_TESTS; i++) {
        const Expr *test = condition->tests.at[i];
        if (!expr_is_literal(test) && test->span.source)
            tests->at[tests->count++] = (Test){test, condition};
    }
}

/* A `not` that one of the match's own facts always makes false. */
static bool find_blocked(Machine *machine, const Conjunction *when, Finding *finding)
{
    for (size_t i = 0; i < when->conditions.count; i++) {
        const Condition *forbidden = sole_negated_pattern(when->conditions.at[i]);
        for (size_t k = 0; forbidden && k < when->conditions.count && may_work(&machine->known);
             k++) {
            const Condition *pattern = when->conditions.at[k];
            if (pattern->kind != CONDITION_PATTERN ||
                !pattern_sees(forbidden, pattern->class, pattern->stream.entry_point))
                continue;
            Term *fact =
                evaluate(machine, expr_variable(machine->arena, pattern->span, pattern->slot));
            if (truth_of(&machine->known, pattern_holds(machine, forbidden, fact)) == ALWAYS) {
                finding->blocker = pattern;
                finding->blocked = when->conditions.at[i];
                return true;
            }
        }
    }
    return false;
}

/* A forall is a `not` of its opposite, which is no mistake if it cannot hold. */
static bool is_forall(const Condition *group)
{
    return group->span.source &&
           string_starts_with(group->span.source->text + group->span.start, "forall");
}

static bool is_within_one_condition(const Finding *finding)
{
    return finding->tests.count &&
           finding->tests.at[0].owner == finding->tests.at[finding->tests.count - 1].owner;
}

static void search_alternatives(Search *search, Alternatives alternatives, const Finding *outer);

/* Gives what keeps the conjunction itself from holding, or NULL. */
static Finding *search_conjunction(Search *search, const Conjunction *when, Finding finding)
{
    size_t outer_count = finding.tests.count;
    for (size_t i = 0; i < when->conditions.count; i++)
        add_tests(&finding.tests, when->conditions.at[i]);
    size_t needed = assume_tests(&search->machine, &finding.tests, outer_count, SIZE_MAX);
    Checkpoint assumed = {search->machine, search->restarts};
    if (needed || find_blocked(&search->machine, when, &finding)) {
        finding.tests.count = needed;
        if (needed)
            drop_the_innocent(search, &finding.tests);
        return arena_copy(search->adviser->arena, &finding, sizeof finding);
    }
    go_back(search, &assumed);
    for (size_t i = 0; i < when->conditions.count; i++) {
        const Condition *group = when->conditions.at[i];
        if (!is_forall(group))
            search_alternatives(search, inner_conditions(group), &finding);
    }
    return NULL;
}

/* Several `or`s multiply into branches of which some are meant to be empty. */
static void search_alternatives(Search *search, Alternatives alternatives, const Finding *outer)
{
    Arena *arena = search->adviser->arena;
    Findings dead = {0};
    for (size_t i = 0; i < alternatives.count; i++) {
        Finding inner = *outer;
        inner.is_in_alternative |= alternatives.count > 1;
        Checkpoint outside = checkpoint_after(search, &outer->tests);
        Finding *finding = search_conjunction(search, &alternatives.at[i], inner);
        go_back(search, &outside);
        if (finding)
            PUSH(arena, dead, finding);
    }
    bool is_dead = dead.count == alternatives.count && !outer->is_in_alternative;
    for (size_t i = 0; i < dead.count; i++) {
        if (is_dead || is_within_one_condition(dead.at[i]))
            PUSH(arena, search->found, dead.at[i]);
    }
}

static void report_finding(const Adviser *adviser, const Party *party, const Finding *finding)
{
    Diagnostics *diagnostics = adviser->diagnostics;
    const char *title = party_title(adviser->arena, party);
    if (finding->blocked) {
        report_warning(diagnostics, WARNING_CONTRADICTION, finding->blocked->span,
                       "this can never hold in %s: it forbids a fact that the match needs", title);
        report_note(diagnostics, finding->blocker->span, "that fact is matched here");
        const Variable *fact = finding->blocker->slot;
        suggest_fix(diagnostics, "to mean another fact, %sadd 'this != %s%s' inside the 'not'",
                    fact->is_unnamed ? "bind this one and " : "", fact->is_unnamed ? "$" : "",
                    fact->name);
        return;
    }
    size_t others = finding->tests.count - 1;
    report_warning(diagnostics, WARNING_CONTRADICTION, finding->tests.at[others].expr->span,
                   others ? "the constraints of %s cannot all hold"
                          : "this constraint of %s can never hold",
                   title);
    for (size_t i = 0; i < others; i++)
        report_note(diagnostics, finding->tests.at[i].expr->span, "it contradicts this");
    suggest_fix(diagnostics, others ? "correct one of them, or join alternatives with ||"
                                    : "correct it, or remove it");
}

void warn_of_contradictions(Adviser *adviser, const Party *party)
{
    Search search = {adviser, .is_spoiled = true};
    search_alternatives(&search, party_conditions(adviser->arena, party), &(Finding){0});
    for (size_t i = 0; i < search.found.count; i++)
        report_finding(adviser, party, search.found.at[i]);
}
