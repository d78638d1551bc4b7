/* Which branch may make which fire, given the values that it stores. Only a few edges leave each
 * node, so a ring that the graph lacks may still exist. One that it has is only a suspect. */
#ifndef DRL2C_ANALYSIS_WARNINGS_RULE_GRAPH_H
#define DRL2C_ANALYSIS_WARNINGS_RULE_GRAPH_H

#include "analysis/warnings/adviser.h"
#include "analysis/warnings/readers.h"

typedef struct RuleGraph {
    Adviser *adviser;
    ReaderIndex index;
    size_t visit_count;
    int64_t credit; /* the work that searches and their trials may still do */
} RuleGraph;

/* Each edge leads to where the next starts, and the last to the first. */
typedef VEC(const Edge *) Ring;

typedef struct RingSearch {
    bool (*follows)(const Edge *edge);
    bool (*report)(void *context, Ring ring); /* gives whether it was what it seemed */
    void *context;
} RingSearch;

RuleGraph *build_rule_graph(Adviser *adviser);
/* Offers the shortest rings first. No node is in two that are reported. */
void search_rings(RuleGraph *graph, const RingSearch *search);

/* Matches and fires the node that the edge leaves, and gives the edge's action; NULL unless all of
 * that is certain. */
const Action *follow_edge(World *world, const Edge *edge, Trigger trigger);
/* Takes the work of a trial from the credit. */
void charge_for(RuleGraph *graph, const World *world);
/* Whether any of its rules has silenced the warning. */
bool is_ring_silenced(const Adviser *adviser, Ring ring, Warning warning);
/* "this change", "this insert", ... */
const char *edge_phrase(const Edge *edge);
/* Adds a note for each step but the first, up to a screenful. `verb` joins it to the next rule. */
void describe_ring(const Adviser *adviser, Ring ring, const char *verb);

void warn_of_loops(RuleGraph *graph);
void warn_of_logical_cycles(RuleGraph *graph);

#endif
