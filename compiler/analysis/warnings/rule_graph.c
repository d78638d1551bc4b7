/* Fires each branch once on unknown facts to find its edges, and searches those breadth first. */
#include "analysis/warnings/rule_graph.h"

#include "base/text.h"

enum {
    MAX_CANDIDATES = 24, /* for one action */
    MAX_EDGES = 12,      /* from one node to others */
    MAX_RING = 1000,
    MAX_STEPS_SHOWN = 8,
    /* In edges followed. */
    COST_OF_A_STEP = 4,
    FIRST_CREDIT = 4000000,
    CREDIT_FOR_EACH_NODE = 300,
};

/* ---- Edges ---- */

/* A stage cannot run twice for one quest, and a timer ends the fire. */
static bool can_repeat(const Node *node)
{
    const Rule *rule = node->party->rule;
    return !rule->stage && !rule->lock_on_active && !node->branch->when.timer &&
           !node->party->steers;
}

static void consider_edge(RuleGraph *graph, Machine *machine, Edge edge, Term *fact)
{
    const Rule *from = edge.from->party->rule, *to = edge.to.node->party->rule;
    Position position = edge.to.position;
    bool fits = edge.write.kind == WRITE_DELETE           ? position == UNDER_SOLE_NOT
                : edge.write.kind == WRITE_INSERT_LOGICAL ? position <= UNDER_EXISTS
                                                          : position == AT_TOP;
    if (fits && can_repeat(edge.to.node) && !(from == to && from->no_loop) &&
        string_equals(from->agenda_group, to->agenda_group) &&
        may_match(machine, edge.to.pattern, fact) != NEVER)
        PUSH(graph->adviser->arena, edge.from->edges, edge);
}

static bool is_among(Readers readers, size_t count, Reader reader)
{
    for (size_t i = 0; i < count; i++) {
        if (readers.at[i].node == reader.node && readers.at[i].pattern == reader.pattern)
            return true;
    }
    return false;
}

static void add_edges_of_action(RuleGraph *graph, Node *node, Machine *machine,
                                const Action *action)
{
    Edge edge = {node, action->site, .write = action->write};
    for (size_t i = 0; i < node->readers.count && node->edges.count < 2 * MAX_EDGES; i++) {
        edge.to = node->readers.at[i];
        if (classes_overlap(edge.to.pattern->class, edge.write.class) &&
            write_feeds(&edge.write, edge.to.pattern))
            consider_edge(graph, machine, edge, action->fact);
    }
    Readers found = {0};
    ReaderSearch search = {machine->arena, SIZE_MAX, MAX_CANDIDATES, machine, action->fact};
    find_readers(&graph->index, &edge.write, &search, &found);
    for (size_t i = 0; i < found.count && node->edges.count < MAX_EDGES; i++) {
        edge.to = found.at[i];
        if (edge.to.node != node && !is_among(found, i, edge.to))
            consider_edge(graph, machine, edge, action->fact);
    }
}

static void add_edges(RuleGraph *graph, Node *node)
{
    Adviser *adviser = graph->adviser;
    clear_scratch(adviser);
    World world = new_world(adviser->scratch, adviser->program, ASSUME_ALL, 1);
    if (!match_branch(&world, node->branch, (Trigger){0}) || !fire_branch(&world, node->branch))
        return;
    for (size_t i = 0; i < world.machine.actions.count; i++) {
        Action action = world.machine.actions.at[i];
        if (action.is_certain)
            add_edges_of_action(graph, node, &world.machine, &action);
    }
}

RuleGraph *build_rule_graph(Adviser *adviser)
{
    RuleGraph *graph = NEW(adviser->arena, RuleGraph);
    *graph = (RuleGraph){adviser, .index = index_readers(adviser->feeds)};
    for (size_t i = 0; i < graph->index.nodes.count; i++) {
        Node *node = &graph->index.nodes.at[i];
        if (can_repeat(node) && node->party->writes.count)
            add_edges(graph, node);
    }
    return graph;
}

const Action *follow_edge(World *world, const Edge *edge, Trigger trigger)
{
    const Branch *branch = edge->from->branch;
    if (!match_branch(world, branch, trigger) || !fire_branch(world, branch))
        return NULL;
    for (size_t i = 0; i < world->machine.actions.count; i++) {
        const Action *action = &world->machine.actions.at[i];
        if (action->site == edge->site && action->is_certain)
            return action;
    }
    return NULL;
}

/* ---- Rings ---- */

void charge_for(RuleGraph *graph, const World *world)
{
    graph->credit -= COST_OF_A_STEP * (int64_t)world->machine.known.work;
}

static bool offer_ring(RuleGraph *graph, const RingSearch *search, const Edge *last)
{
    const Edge *steps[MAX_RING];
    size_t first = MAX_RING;
    for (const Edge *edge = last; edge; edge = edge->from->reached_by) {
        graph->credit--;
        if (first == 0)
            return false;
        steps[--first] = edge;
    }
    int64_t credit = graph->credit;
    if (!search->report(search->context, (Ring){&steps[first], MAX_RING - first, 0}))
        return false;
    graph->credit = credit; /* a node can be in only one of these */
    for (size_t i = first; i < MAX_RING; i++)
        steps[i]->from->is_reported = true;
    return true;
}

/* Each ring is sought from the node of it that ranks first. */
static void search_from(RuleGraph *graph, const RingSearch *search, Node *start, Node **queue)
{
    size_t visit = ++graph->visit_count, count = 0;
    start->reached_by = NULL;
    queue[count++] = start;
    for (size_t next = 0; next < count; next++) {
        for (size_t i = 0; i < queue[next]->edges.count && graph->credit > 0; i++) {
            graph->credit--;
            const Edge *edge = &queue[next]->edges.at[i];
            Node *to = edge->to.node;
            if (to == edge->from || to->vertex.component != start->vertex.component ||
                to->rank < start->rank || to->is_reported || to->visit == visit ||
                !search->follows(edge))
                continue;
            if (to == start && offer_ring(graph, search, edge))
                return;
            if (to != start) {
                to->visit = visit;
                to->reached_by = edge;
                queue[count++] = to;
            }
        }
    }
}

static void mark_components(RuleGraph *graph, const RingSearch *search)
{
    Arena *arena = graph->adviser->arena;
    Vertices all = {0};
    for (size_t i = 0; i < graph->index.nodes.count; i++) {
        Node *node = &graph->index.nodes.at[i];
        node->vertex = (Vertex){0};
        for (size_t k = 0; k < node->edges.count; k++) {
            if (search->follows(&node->edges.at[k]))
                PUSH(arena, node->vertex.edges, &node->edges.at[k].to.node->vertex);
        }
        PUSH(arena, all, &node->vertex);
    }
    find_components(arena, all);
}

void search_rings(RuleGraph *graph, const RingSearch *search)
{
    size_t count = graph->index.nodes.count;
    for (size_t i = 0; i < count; i++) {
        Node *node = &graph->index.nodes.at[i];
        node->reached_by = NULL;
        node->is_reported = false;
        for (size_t k = 0; k < node->edges.count && !node->is_reported; k++) {
            const Edge *edge = &node->edges.at[k];
            if (edge->to.node == node && search->follows(edge))
                offer_ring(graph, search, edge);
        }
    }
    Node **queue = NEW_ARRAY(graph->adviser->arena, Node *, count);
    mark_components(graph, search);
    graph->credit = FIRST_CREDIT;
    for (size_t i = 0; i < count; i++) {
        graph->credit += CREDIT_FOR_EACH_NODE;
        if (!graph->index.nodes.at[i].is_reported)
            search_from(graph, search, &graph->index.nodes.at[i], queue);
    }
}

/* ---- Words ---- */

bool is_ring_silenced(const Adviser *adviser, Ring ring, Warning warning)
{
    for (size_t i = 0; i < ring.count; i++) {
        if (is_warning_silenced(adviser->diagnostics, warning, ring.at[i]->write.span))
            return true;
    }
    return false;
}

const char *edge_phrase(const Edge *edge)
{
    static const char *const phrases[] = {[WRITE_INSERT] = "this insert",
                                          [WRITE_INSERT_LOGICAL] = "this logical insert",
                                          [WRITE_MODIFY] = "this change",
                                          [WRITE_DELETE] = "this delete"};
    return phrases[edge->write.kind];
}

void describe_ring(const Adviser *adviser, Ring ring, const char *verb)
{
    for (size_t i = 1; i < ring.count; i++) {
        const Edge *edge = ring.at[i];
        const char *next = party_title(adviser->arena, edge->to.node->party);
        if (i < MAX_STEPS_SHOWN)
            report_note(adviser->diagnostics, edge->write.span, "%s %s %s", edge_phrase(edge), verb,
                        next);
        else if (i + 1 == ring.count)
            report_note(adviser->diagnostics, edge->write.span, "at last %s %s %s",
                        edge_phrase(edge), verb, next);
    }
}
