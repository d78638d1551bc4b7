/* The branches of rules that do something, ranked as on the agenda, and an index from a change to
 * those that it may concern. */
#ifndef DRL2C_ANALYSIS_WARNINGS_READERS_H
#define DRL2C_ANALYSIS_WARNINGS_READERS_H

#include "analysis/symbolic/world.h"
#include "base/graph.h"

typedef struct Node Node;

/* Where in its rule a pattern is. */
typedef enum Position {
    AT_TOP,
    UNDER_EXISTS,
    UNDER_SOLE_NOT, /* it is all of a `not` at the top */
    ELSEWHERE,
} Position;

typedef struct Reader {
    Node *node;
    const Condition *pattern;
    Position position;
} Reader;

typedef VEC(Reader) Readers;

/* An action of one node, and a reader that it may make fire. */
typedef struct Edge {
    Node *from;
    const Expr *site;
    FactWrite write;
    Reader to;
} Edge;

struct Node {
    Vertex vertex; /* with the edges that the current search follows */
    const Party *party;
    const Branch *branch;
    size_t rank; /* 0 fires first */
    Readers readers;
    VEC(Edge) edges;
    /* For the searches. */
    size_t visit;
    const Edge *reached_by;
    bool is_reported;
};

typedef struct ReaderIndex {
    Feeds *feeds;
    VEC(Node) nodes; /* by rank */
    Map by_pattern, tables;
} ReaderIndex;

ReaderIndex index_readers(Feeds *feeds);
/* Otherwise, with a dynamic salience or auto-focus, its `rank` is the best that it may have. */
bool has_fixed_rank(const Node *node);

typedef struct ReaderSearch {
    Arena *arena;
    size_t before; /* only readers of a smaller rank */
    size_t limit;  /* of the list that they are added to */
    /* If there is a machine, many readers that want other constants of the fact are left out. */
    Machine *machine;
    Term *fact;
} ReaderSearch;

/* Adds the readers to which the write may give a match, some perhaps twice. False if it stopped at
 * the limit. */
bool find_readers(ReaderIndex *index, const FactWrite *write, const ReaderSearch *search,
                  Readers *found);

#endif
