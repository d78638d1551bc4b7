/* Finds the classes whose objects can be part of a cycle of references, which only those pay for.
 *
 * The graph has two nodes a class: "an object of exactly it", which leads to what its fields can
 * hold, and "any instance of it", which leads to the first and to its subclasses. A collection may
 * hold anything, since a raw type or a forged snapshot gets round its type arguments. */
#include "emit/model/model.h"

typedef struct Node Node;

struct Node {
    VEC(Node *) edges;
    ClassSymbols *exactly; /* NULL in a node for any instance */
    size_t index, lowest;  /* Tarjan's; 0 until it is visited */
    size_t next_edge;
    bool is_on_stack;
};

typedef VEC(Node *) Nodes;

typedef struct Graph {
    Emitter *emitter;
    Map instances; /* from a Class to its node */
    Nodes stack, path;
    size_t visited;
} Graph;

static Node *any_instance(Graph *graph, const Class *class)
{
    Node *node = map_get_pointer(&graph->instances, class);
    if (node == NULL) {
        node = NEW(graph->emitter->arena, Node);
        map_put_pointer(graph->emitter->arena, &graph->instances, class, node);
    }
    return node;
}

static bool is_container(const Class *class)
{
    static const char *const containers[] = {"java.lang.Iterable", "java.util.Map",
                                             "java.util.Map.Entry", "java.util.Iterator"};
    for (size_t i = 0; is_native(class) && i < COUNT_OF(containers); i++) {
        if (class_has_ancestor(class, containers[i]))
            return true;
    }
    return false;
}

static void add_edge(Graph *graph, Node *from, const Class *class)
{
    PUSH(graph->emitter->arena, from->edges, any_instance(graph, class));
}

static void add_edge_for(Graph *graph, Node *from, const Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    if (type->class == NULL)
        return;
    bool may_be_container = is_container(type->class) ||
                            type_is_class(type, "java.io.Serializable") ||
                            type_is_class(type, "java.lang.Cloneable");
    add_edge(graph, from, may_be_container ? graph->emitter->program->object : type->class);
}

static void add_class(Graph *graph, const Class *class)
{
    Emitter *emitter = graph->emitter;
    ClassSymbols *symbols = symbols_of(emitter, class);
    Node *instance = any_instance(graph, class);
    for (size_t i = 0; i < symbols->children.count; i++)
        add_edge(graph, instance, symbols->children.at[i]);
    if (!has_objects(class))
        return;
    Node *exact = NEW(emitter->arena, Node);
    exact->exactly = symbols;
    PUSH(emitter->arena, instance->edges, exact);
    FieldList fields = instance_fields(emitter, class);
    for (size_t i = 0; i < fields.count; i++)
        add_edge_for(graph, exact, fields.at[i]->type);
}

static void enter(Graph *graph, Node *node)
{
    node->index = node->lowest = ++graph->visited;
    node->is_on_stack = true;
    PUSH(graph->emitter->arena, graph->stack, node);
    PUSH(graph->emitter->arena, graph->path, node);
}

static void take_component(Graph *graph, const Node *root)
{
    bool is_cycle = graph->stack.at[graph->stack.count - 1] != root;
    for (Node *member = NULL; member != root;) {
        member = graph->stack.at[--graph->stack.count];
        member->is_on_stack = false;
        if (is_cycle && member->exactly != NULL) {
            member->exactly->is_cyclic = true;
            graph->emitter->symbols->may_have_cycles = true;
        }
    }
}

static void find_components(Graph *graph, Node *start)
{
    enter(graph, start);
    while (graph->path.count > 0) {
        Node *node = graph->path.at[graph->path.count - 1];
        if (node->next_edge == node->edges.count) {
            graph->path.count--;
            if (node->lowest == node->index)
                take_component(graph, node);
            continue;
        }
        Node *next = node->edges.at[node->next_edge];
        if (next->index == 0) {
            enter(graph, next); /* this edge is looked at again on the way back */
            continue;
        }
        if (next->is_on_stack && next->lowest < node->lowest)
            node->lowest = next->lowest;
        node->next_edge++;
    }
}

void find_cyclic_classes(Emitter *emitter)
{
    const Classes *classes = &emitter->program->classes;
    Graph graph = {.emitter = emitter};
    for (size_t i = 0; i < classes->count; i++) {
        /* A collection can hold itself. */
        emitter->symbols->may_have_cycles |= is_container(classes->at[i]);
    }
    for (size_t i = 0; i < classes->count; i++)
        add_class(&graph, classes->at[i]);
    for (size_t i = 0; i < classes->count; i++) {
        Node *node = any_instance(&graph, classes->at[i]);
        if (node->index == 0)
            find_components(&graph, node);
    }
}
