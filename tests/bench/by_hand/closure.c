/* A matrix of paths, which each fire fills afresh by a search from every node. */
#include "by_hand/by_hand.h"

#include <string.h>

typedef struct Edge {
    int target;
    int next; /* of the same source: a slot plus 1, or 0 */
    bool is_present;
} Edge;

static int nodes;
static Edge *edges;
static int *first_edges;
static bool *paths;

static void prepare(const Setup *setup)
{
    nodes = setup->inputs->ids;
    ZEROED(edges, setup->inputs->slots);
    ZEROED(first_edges, nodes);
    ZEROED(paths, nodes * nodes);
}

static void reach(bool reached[], int node)
{
    for (int link = first_edges[node]; link > 0; link = edges[link - 1].next) {
        const Edge *edge = &edges[link - 1];
        if (edge->is_present && !reached[edge->target]) {
            reached[edge->target] = true;
            reach(reached, edge->target);
        }
    }
}

static void perform(const Step *step, const Step *end)
{
    for (; step < end; step++) {
        if (step->action == INSERT) {
            edges[step->slot] = (Edge){step->fields[1], first_edges[step->fields[0]], true};
            first_edges[step->fields[0]] = step->slot + 1;
        } else {
            edges[step->slot].is_present = false;
        }
        for (int source = 0; step->fires && source < nodes; source++)
            reach(memset(&paths[source * nodes], 0, (size_t)nodes * sizeof *paths), source);
    }
}

static void list_paths(void)
{
    for (int i = 0; i < nodes * nodes; i++) {
        if (paths[i])
            note_result(i / nodes, i % nodes);
    }
}

const Engine closure_by_hand = {prepare, perform, list_paths};
