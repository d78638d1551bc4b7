/* The graph of a rule set, as people see it: a node for each thing that they declared, and links
 * that each stand for many edges, so that its size is not quadratic. */
#ifndef DRL2C_REPORT_FLOW_H
#define DRL2C_REPORT_FLOW_H

#include "base/map.h"
#include "core/program.h"
#include "core/quests.h"

/* A rule, a quest's stage with its `prepare`, a query with all its copies, an input or a terminal.
 */
typedef struct FlowNode {
    size_t index;
    const char *word, *name; /* "rule", "Overheating" */
    Span span;
    const QuestStage *stage; /* may be NULL */
    bool is_called;          /* by a condition */
} FlowNode;

typedef VEC(const FlowNode *) FlowNodes;

typedef enum LinkKind {
    LINK_FEEDS,   /* a change that may give a new match */
    LINK_BLOCKS,  /* an insert that a `not` sees */
    LINK_HOST,    /* facts that no rule inserts; it comes from no node */
    LINK_ANSWERS, /* from a query to its callers */
    LINK_LEADS,   /* from a stage to its children */
} LinkKind;

/* An edge from each of `from` to each of `to`. */
typedef struct Link {
    LinkKind kind;
    const char *verb, *subject; /* "modify", "Door.locked"; either may be "" */
    FlowNodes from, to;
} Link;

typedef struct Flow {
    VEC(FlowNode *) nodes; /* file by file, as declared */
    VEC(Link *) links;
    Map nodes_of_source; /* private */
} Flow;

Flow *find_flow(Arena *arena, const Program *program);

/* The node whose source holds the start of the span; NULL if there is none. */
const FlowNode *flow_node_at(const Flow *flow, Span span);

#endif
