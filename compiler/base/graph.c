/* Tarjan's search for strongly connected components, without recursion. */
#include "base/graph.h"

typedef struct Search {
    Arena *arena;
    Vertices path, open, closed;
    size_t reached;
} Search;

static void enter(Search *search, Vertex *vertex)
{
    vertex->number = vertex->lowest = ++search->reached;
    PUSH(search->arena, search->path, vertex);
    PUSH(search->arena, search->open, vertex);
}

static void close_component(Search *search, const Vertex *first)
{
    const bool is_cycle = search->open.at[search->open.count - 1] != first;
    while (!first->component) {
        Vertex *member = search->open.at[--search->open.count];
        member->component = first;
        member->is_on_cycle |= is_cycle;
        PUSH(search->arena, search->closed, member);
    }
}

static void search_from(Search *search, Vertex *start)
{
    enter(search, start);
    while (search->path.count > 0) {
        Vertex *vertex = search->path.at[search->path.count - 1];
        if (vertex->next_edge == vertex->edges.count) {
            search->path.count--;
            if (vertex->lowest == vertex->number)
                close_component(search, vertex);
            continue;
        }
        Vertex *next = vertex->edges.at[vertex->next_edge];
        if (next->number == 0) {
            enter(search, next); /* this edge is looked at again on the way back */
            continue;
        }
        vertex->is_on_cycle |= next == vertex;
        if (!next->component && next->lowest < vertex->lowest)
            vertex->lowest = next->lowest;
        vertex->next_edge++;
    }
}

Vertices find_components(Arena *arena, Vertices starts)
{
    Search search = {.arena = arena};
    for (size_t i = 0; i < starts.count; i++)
        if (starts.at[i]->number == 0)
            search_from(&search, starts.at[i]);
    return search.closed;
}
