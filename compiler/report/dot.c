/* Writes the graph for Graphviz. */
#include "report/report.h"

#include "base/unicode.h"
#include "report/escape.h"
#include "report/flow.h"

#include <string.h>

enum {
    LONGEST_NAME = 200,   /* Graphviz refuses strings of 16 KB */
    LABEL_WIDTH = 22,     /* after which a label goes on in a new line */
    MOST_LABEL_LINES = 8, /* of an edge */
    MOST_EDGES = 9,       /* of one link; more go through a node of its own */
};

typedef struct Edge {
    const char *from, *to;
    LinkKind kind;
    Strings labels;
} Edge;

typedef struct DotWriter {
    Arena *arena;
    Text out;
    const char **ids; /* of the nodes, escaped */
    Map taken_ids, edge_of_ends;
    VEC(Edge *) edges;
} DotWriter;

static const char *escaped(Arena *arena, const char *string)
{
    size_t length = strnlen(string, LONGEST_NAME);
    while (length > 0 && utf8_is_continuation(string[length]))
        length--;
    Text text = {.arena = arena};
    add_dot(&text, arena_strndup(arena, string, length));
    text_add(&text, string[length] ? "..." : "");
    return text_string(&text);
}

static const char *new_id(DotWriter *writer, const char *name)
{
    return take_unique_name(writer->arena, &writer->taken_ids, escaped(writer->arena, name));
}

static const char *wrapped(Arena *arena, const char *name)
{
    char *text = arena_printf(arena, "%s", name);
    for (char *line = text, *at = text; *at; at++) {
        if (*at == ' ' && at - line + (ptrdiff_t)strcspn(at + 1, " ") >= LABEL_WIDTH) {
            *at = '\n';
            line = at + 1;
        }
    }
    return escaped(arena, text);
}

static const char *attributes_of(const FlowNode *node)
{
    static const char *const shapes[][2] = {{"query", ", shape=note"},
                                            {"input", ", shape=cds, height=0.7"},
                                            {"terminal", ", shape=octagon"}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (string_equals(node->word, shapes[i][0]))
            return shapes[i][1];
    }
    return node->stage && node->stage->is_final ? ", peripheries=2" : "";
}

static void add_node(DotWriter *writer, const FlowNode *node)
{
    Arena *arena = writer->arena;
    const QuestStage *stage = node->stage;
    const char *label = stage ? stage->name : node->name;
    if (stage && stage->is_after_any)
        label = arena_printf(arena, "%s\n(after any)", label);
    writer->ids[node->index] = new_id(writer, node->name);
    text_printf(&writer->out, "%s\"%s\" [label=\"%s\", tooltip=\"%s:%u\"%s];\n",
                stage ? "        " : "    ", writer->ids[node->index], wrapped(arena, label),
                escaped(arena, node->span.source->path), span_line(node->span),
                attributes_of(node));
}

/* A quest's stages are together among the nodes. */
static void add_nodes(DotWriter *writer, const Flow *flow)
{
    const Quest *open = NULL;
    for (size_t i = 0; i < flow->nodes.count; i++) {
        const FlowNode *node = flow->nodes.at[i];
        const Quest *quest = node->stage ? node->stage->quest : NULL;
        if (open && quest != open)
            text_add(&writer->out, "    }\n");
        if (quest && quest != open)
            text_printf(&writer->out, "    subgraph cluster_%zu {\n        label=\"quest %s\";\n",
                        i, escaped(writer->arena, quest->class->name));
        open = quest;
        add_node(writer, node);
    }
    text_add(&writer->out, open ? "    }\n" : "");
}

/* Changes that have the same ends share an edge. */
static void note_edge(DotWriter *writer, const char *from, const char *to, LinkKind kind,
                      const char *label)
{
    const char *ends = arena_printf(writer->arena, "%d\n%s\n%s", (int)kind, from, to);
    Edge *edge = map_get(&writer->edge_of_ends, ends);
    if (!edge) {
        edge = NEW(writer->arena, Edge);
        *edge = (Edge){from, to, kind, {0}};
        map_put(writer->arena, &writer->edge_of_ends, ends, edge);
        PUSH(writer->arena, writer->edges, edge);
    }
    if (*label &&
        (edge->labels.count == 0 || !string_equals(edge->labels.at[edge->labels.count - 1], label)))
        PUSH(writer->arena, edge->labels, label);
}

static void note_edges_through_node(DotWriter *writer, const Link *link, const char *label)
{
    const char *id = new_id(writer, label);
    text_printf(&writer->out, "    \"%s\" [label=\"%s\", shape=ellipse%s];\n", id,
                escaped(writer->arena, label), link->kind == LINK_HOST ? ", style=filled" : "");
    for (size_t i = 0; i < link->from.count; i++)
        note_edge(writer, writer->ids[link->from.at[i]->index], id,
                  link->kind == LINK_BLOCKS ? LINK_FEEDS : link->kind, "");
    for (size_t i = 0; i < link->to.count; i++)
        note_edge(writer, id, writer->ids[link->to.at[i]->index], link->kind, "");
}

static void note_edges(DotWriter *writer, const Link *link)
{
    const char *label =
        arena_printf(writer->arena, "%s%s%s", link->verb, *link->verb ? " " : "", link->subject);
    size_t from = link->from.count, to = link->to.count;
    if (from == 0 || (from > 1 && to > 1 && from * to > MOST_EDGES)) {
        note_edges_through_node(writer, link, label);
        return;
    }
    for (size_t i = 0; i < from * to; i++)
        note_edge(writer, writer->ids[link->from.at[i / to]->index],
                  writer->ids[link->to.at[i % to]->index], link->kind, label);
}

static void add_edge(DotWriter *writer, const Edge *edge)
{
    static const char *const styles[] = {
        [LINK_FEEDS] = "",
        [LINK_BLOCKS] = "style=dashed, arrowhead=tee, color=firebrick",
        [LINK_HOST] = "color=gray60",
        [LINK_ANSWERS] = "style=dotted",
        [LINK_LEADS] = "penwidth=2, weight=8",
    };
    Text list = {.arena = writer->arena};
    for (size_t i = 0; i < edge->labels.count && i < MOST_LABEL_LINES; i++)
        text_printf(&list, "%s%s", i == 0 ? "label=\"" : "\\n",
                    escaped(writer->arena, edge->labels.at[i]));
    if (edge->labels.count > 0)
        text_printf(&list, "%s\"%s", edge->labels.count > MOST_LABEL_LINES ? "\\n..." : "",
                    *styles[edge->kind] ? ", " : "");
    text_add(&list, styles[edge->kind]);
    text_printf(&writer->out, "    \"%s\" -> \"%s\"", edge->from, edge->to);
    if (list.length > 0)
        text_printf(&writer->out, " [%s]", text_string(&list));
    text_add(&writer->out, ";\n");
}

const char *graph_as_dot(Arena *arena, const Compiled *compiled)
{
    const Flow *flow = find_flow(arena, compiled->plan->program);
    DotWriter writer = {.arena = arena,
                        .out = {.arena = arena},
                        .ids = NEW_ARRAY(arena, const char *, flow->nodes.count)};
    text_printf(&writer.out,
                "digraph \"%s\" {\n"
                "    graph [rankdir=LR, fontname=Helvetica];\n"
                "    node [shape=box, fontname=Helvetica, fontsize=11];\n"
                "    edge [fontname=Helvetica, fontsize=9];\n\n",
                escaped(arena, compiled->name));
    add_nodes(&writer, flow);
    for (size_t i = 0; i < flow->links.count; i++)
        note_edges(&writer, flow->links.at[i]);
    text_add(&writer.out, writer.edges.count > 0 ? "\n" : "");
    for (size_t i = 0; i < writer.edges.count; i++)
        add_edge(&writer, writer.edges.at[i]);
    text_add(&writer.out, "}\n");
    return text_string(&writer.out);
}
