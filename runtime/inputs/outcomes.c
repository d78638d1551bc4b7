/* A move's outcomes. A depth-first search runs only the `then` part, to learn the paths of draws
 * and their probabilities. Those are sorted, and each is run again, with the rules, for its visit.
 */
#include "play.h"

/* The paths form a tree, so that many long ones take little room. */
typedef struct drl_branch {
    drl_ring order;            /* among the ends of paths, if it is one */
    struct drl_branch *before; /* NULL for a first draw */
    struct drl_branch *older;
    double probability;
    int32_t candidate;
    uint32_t length; /* of the path, this draw included */
} drl_branch;

typedef struct outcomes_search {
    drl_engine *engine;
    drl_run *run;
    drl_outcome_function *visit;
    void *user;
    drl_status verdict; /* the visitor's */
    drl_ring ends;
    drl_branch *newest;
    bool is_whole;            /* no path is left out */
    double coverage, rounded; /* what the sum has lost to rounding */
} outcomes_search;

static const drl_branch *outcomes_end_in(const drl_ring *member)
{
    return DRL_OWNER(drl_branch, order, member);
}

/* Fractional weights, multiplied in another order, may differ in their last bits. */
static bool outcomes_is_likelier(double one, double other)
{
    return one > other * (1 + 1e-14);
}

static int outcomes_order(const drl_ring *left, const drl_ring *right)
{
    const drl_branch *a = outcomes_end_in(left), *b = outcomes_end_in(right);
    if (outcomes_is_likelier(a->probability, b->probability))
        return -1;
    if (outcomes_is_likelier(b->probability, a->probability))
        return 1;
    while (a->before != b->before) {
        if (a->length >= b->length)
            a = a->before;
        else
            b = b->before;
    }
    return a->candidate < b->candidate ? -1 : 1;
}

/* Keeps the path that was just run. */
static bool outcomes_keep_path(outcomes_search *search)
{
    drl_choice *choices = search->run->choices.at;
    drl_branch *before = NULL;
    for (size_t i = 0; i < search->run->choices.count; before = choices[i++].kept) {
        if (choices[i].kept != NULL)
            continue;
        drl_branch *branch = drl_allocate(search->engine, sizeof *branch);
        if (branch == NULL)
            return false;
        *branch = (drl_branch){.before = before,
                               .older = search->newest,
                               .candidate = choices[i].candidate,
                               .length = (uint32_t)i + 1};
        choices[i].kept = search->newest = branch;
    }
    if (before != NULL) {
        before->probability = drl_outcome_of(search->run).probability;
        drl_ring_append(&search->ends, &before->order);
    }
    return true;
}

static void outcomes_cover(outcomes_search *search, double probability)
{
    double addend = probability + search->rounded;
    double sum = search->coverage + addend;
    search->rounded = addend - (sum - search->coverage);
    search->coverage = sum;
}

/* Back to the state before the move. False on a fault. */
static bool outcomes_rewind(drl_engine *engine)
{
    drl_rewind_level(engine);
    drl_reclaim(engine);
    return !drl_faulted(engine);
}

/* After the `then` part. The visitor runs as the host does, with no call under way. */
static bool outcomes_visit(outcomes_search *search, double probability)
{
    drl_engine *engine = search->engine;
    if (!drl_run_rules(engine, search->run))
        return false;
    drl_outcome outcome = drl_outcome_of(search->run);
    outcome.probability = probability;
    outcomes_cover(search, probability);
    bool had_visitor = engine->has_visitor;
    engine->has_visitor = true;
    engine->host_calls = 0;
    search->verdict = search->visit(engine, &outcome, search->user);
    engine->host_calls = 1;
    engine->has_visitor = had_visitor;
    engine->listed = NULL;
    return search->verdict == DRL_OK;
}

/* Whether there are paths to visit. An input that turns out to draw nothing is visited at once. */
static bool outcomes_find_paths(outcomes_search *search, size_t limit)
{
    drl_engine *engine = search->engine;
    for (size_t found = 0; found < limit && !search->is_whole; found++) {
        if (limit == DRL_NO_LIMIT &&
            !drl_may_find_more(engine, search->run, found, "; give a limit"))
            return false;
        if (!drl_run_then(engine, search->run))
            return false;
        if (search->run->draws.count == 0) {
            outcomes_visit(search, 1);
            return false;
        }
        if (!outcomes_rewind(engine) || !outcomes_keep_path(search))
            return false;
        search->is_whole = !drl_next_path(search->run);
    }
    return true;
}

static void outcomes_visit_paths(outcomes_search *search)
{
    drl_ring_sort(&search->ends, outcomes_order);
    double probability = 1;
    for (const drl_ring *member = search->ends.next; member != &search->ends;
         member = member->next) {
        const drl_branch *end = outcomes_end_in(member);
        drl_choice *choices = search->run->choices.at; /* with room for the longest path */
        search->run->choices.count = end->length;
        for (const drl_branch *branch = end; branch != NULL; branch = branch->before)
            choices[branch->length - 1].candidate = branch->candidate;
        if (end->probability < probability) /* so that no tie seems out of order */
            probability = end->probability;
        if (!drl_run_then(search->engine, search->run) || !outcomes_visit(search, probability) ||
            !outcomes_rewind(search->engine))
            return;
    }
    if (search->is_whole)
        search->coverage = 1;
}

drl_status drl_outcomes(drl_engine *engine, const void *move, size_t limit,
                        drl_outcome_function *visit, void *user, double *coverage)
{
    if (coverage != NULL)
        *coverage = 0;
    drl_turn turn;
    if (!drl_begin_turn(engine, &turn))
        return turn.call.status;
    outcomes_search search = {.engine = engine, .run = &turn.run, .visit = visit, .user = user};
    drl_ring_init(&search.ends);
    /* Finding the move settles the facts, which each outcome should not have to do again. */
    bool settles = !drl_is_at_rest(engine);
    if (visit == NULL)
        drl_fail(engine, DRL_INVALID, "the visitor is NULL");
    else if (drl_choose_move(engine, &turn, move) && (!settles || drl_deepen_turn(engine, &turn)) &&
             outcomes_find_paths(&search, limit))
        outcomes_visit_paths(&search);
    while (search.newest != NULL) {
        drl_branch *branch = search.newest;
        search.newest = branch->older;
        drl_deallocate(engine, branch, sizeof *branch);
    }
    drl_end_turn(engine, &turn, false);
    if (coverage != NULL)
        *coverage = search.coverage;
    drl_status status = drl_leave(engine, &turn.call);
    return status != DRL_OK ? status : search.verdict;
}
