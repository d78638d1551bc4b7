/* The cycles of a directed graph. */
#ifndef DRL2C_BASE_GRAPH_H
#define DRL2C_BASE_GRAPH_H

#include "base/arena.h"

/* The first member of a node's own struct. Start it as all zeroes, and add the edges. */
typedef struct Vertex Vertex;
typedef VEC(Vertex *) Vertices;
struct Vertex {
    Vertices edges;
    const Vertex *component; /* the same for those that reach each other */
    bool is_on_cycle;        /* an edge to itself counts */

    /* The search's own */
    size_t number; /* from 1, in the order first reached */
    size_t lowest; /* number of a vertex that it reaches, and that has no component yet */
    size_t next_edge;
};

/* Fills in `component` and `is_on_cycle` of all that `starts` reach. Gives those, component by
 * component, each after the components that it reaches. */
Vertices find_components(Arena *arena, Vertices starts);

#endif
