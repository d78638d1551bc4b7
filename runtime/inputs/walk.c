/* Walking every move and outcome, depth first, with a stack of its own. */
#include "play.h"

/* A state whose moves are being tried. Each has a level of the trail, which starts there. */
typedef struct walk_node {
    const drl_moves *moves; /* counted */
    size_t next_move;
    size_t outcomes; /* of the present move, before the present one */
    drl_run run;
} walk_node;

typedef struct walk_state {
    drl_engine *engine;
    size_t depth;
    drl_batch nodes; /* of walk_node */
    drl_census endings;
    uint64_t states, leaves;
} walk_state;

static walk_node *walk_top(const walk_state *walk)
{
    return (walk_node *)walk->nodes.at + walk->nodes.count - 1;
}

/* The moves that lead on from the present state; NULL if it is a leaf, or on a fault. */
static const drl_moves *walk_look_around(walk_state *walk)
{
    drl_engine *engine = walk->engine;
    const void *ending = drl_find_ending(engine);
    if (ending != NULL) {
        uint32_t hash = drl_head_hash(engine, drl_input_of(engine, ending), ending);
        drl_census_entry *entry = drl_census_add(engine, &walk->endings, ending, hash);
        if (entry != NULL)
            entry->sum.count++;
    }
    if (ending != NULL || walk->nodes.count == walk->depth)
        return NULL;
    const drl_play_plan *plan = drl_play_plan_of(engine);
    const drl_moves *moves = drl_list_moves(engine, plan->inputs.at, plan->inputs.count);
    return moves != NULL && moves->count > 0 ? moves : NULL;
}

static void walk_arrive(walk_state *walk)
{
    drl_engine *engine = walk->engine;
    const drl_moves *moves = walk_look_around(walk);
    walk->states++;
    walk->leaves += moves == NULL;
    if (drl_faulted(engine) && walk->nodes.count > 0)
        drl_blame_run(engine, &walk_top(walk)->run);
    if (moves == NULL || !drl_open_level(engine))
        return;
    walk_node *node = drl_batch_push(engine, &walk->nodes);
    if (node == NULL) {
        drl_undo_level(engine);
        return;
    }
    *node = (walk_node){.moves = moves, .run = DRL_RUN};
    drl_count_up(moves);
}

static void walk_back(walk_state *walk)
{
    walk_node *node = walk_top(walk);
    drl_undo_level(walk->engine);
    drl_free_run(walk->engine, &node->run);
    drl_count_down(walk->engine, node->moves);
    walk->nodes.count--;
}

/* Goes to the next outcome of the deepest state, or gives that state up if it has none. */
static void walk_step(walk_state *walk)
{
    drl_engine *engine = walk->engine;
    walk_node *node = walk_top(walk);
    drl_run *run = &node->run;
    bool has_moved = node->next_move > 0;
    if (!drl_next_path(run)) {
        if (node->next_move == node->moves->count) {
            walk_back(walk);
            return;
        }
        run->move = node->moves->at[node->next_move++];
        run->input = drl_input_of(engine, run->move);
        node->outcomes = 0;
    } else if (!drl_may_find_more(engine, run, ++node->outcomes, ", too many to walk")) {
        return;
    }
    if (has_moved)
        drl_rewind_level(engine);
    if (!drl_faulted(engine) && drl_run_then(engine, run) && drl_run_rules(engine, run))
        walk_arrive(walk);
}

/* The result is followed by its endings, which it counts. */

typedef struct walk_report {
    drl_walk_result result;
    drl_walk_ending endings[];
} walk_report;

static size_t walk_report_extra_size(const void *object)
{
    return ((const drl_walk_result *)object)->ending_count * sizeof(drl_walk_ending);
}

static void walk_report_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_walk_result *result = object;
    for (size_t i = 0; i < result->ending_count; i++)
        visit(engine, result->endings[i].ending);
}

static const drl_layout walk_report_layout = {walk_report_extra_size, walk_report_references, NULL};

static const drl_type walk_report_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Walk"),
    .layout = &walk_report_layout,
    .size = sizeof(walk_report),
};

static const drl_walk_result *walk_make_report(const walk_state *walk)
{
    drl_walk_result result = {walk->states, walk->leaves, walk->endings.count, NULL};
    walk_report *report =
        drl_new_sized_object(walk->engine, &walk_report_type, walk_report_extra_size(&result));
    if (report == NULL)
        return NULL;
    for (size_t i = 0; i < result.ending_count; i++) {
        const drl_census_entry *entry = &walk->endings.at[i];
        report->endings[i] = (drl_walk_ending){entry->object, entry->sum.count};
        drl_count_up(entry->object);
    }
    report->result = result;
    report->result.endings = report->endings;
    return &report->result;
}

const drl_walk_result *drl_walk(drl_engine *engine, size_t depth)
{
    drl_turn turn;
    if (!drl_begin_turn(engine, &turn))
        return NULL;
    walk_state walk = {.engine = engine, .depth = depth, .nodes = DRL_BATCH(walk_node)};
    drl_census_begin(&walk.endings, drl_has_same_head);
    if (drl_deepen_turn(engine, &turn))
        walk_arrive(&walk);
    while (!drl_faulted(engine) && walk.nodes.count > 0)
        walk_step(&walk);
    while (walk.nodes.count > 0)
        walk_back(&walk);
    drl_batch_free(engine, &walk.nodes);
    drl_end_turn(engine, &turn, false);
    const drl_walk_result *result = drl_faulted(engine) ? NULL : walk_make_report(&walk);
    drl_census_end(engine, &walk.endings);
    return drl_leave_with(engine, &turn.call, result);
}
