/* Finds the classes whose objects can be part of a cycle of references, which only those pay for.
 *
 * The graph has two nodes a class: "an object of exactly it", which leads to what its fields can
 * hold, and "any instance of it", which leads to the first and to its subclasses. A collection may
 * hold anything, since a raw type or a forged snapshot gets round its type arguments. */
#include "emit/model/model.h"

#include "base/graph.h"

typedef struct Node {
    Vertex vertex;
    ClassSymbols *exactly; /* NULL in a node for any instance */
} Node;

typedef struct Graph {
    Emitter *emitter;
    Map instances; /* from a Class to its node */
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
    PUSH(graph->emitter->arena, from->vertex.edges, &any_instance(graph, class)->vertex);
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
    PUSH(emitter->arena, instance->vertex.edges, &exact->vertex);
    FieldList fields = instance_fields(emitter, class);
    for (size_t i = 0; i < fields.count; i++)
        add_edge_for(graph, exact, fields.at[i]->type);
}

void find_cyclic_classes(Emitter *emitter)
{
    const Classes *classes = &emitter->program->classes;
    Graph graph = {.emitter = emitter};
    for (size_t i = 0; i < classes->count; i++) {
        /* A collection can hold itself. */
        emitter->symbols->may_have_cycles |= is_container(classes->at[i]);
    }
    Vertices starts = {0};
    for (size_t i = 0; i < classes->count; i++) {
        add_class(&graph, classes->at[i]);
        PUSH(emitter->arena, starts, &any_instance(&graph, classes->at[i])->vertex);
    }
    Vertices all = find_components(emitter->arena, starts);
    for (size_t i = 0; i < all.count; i++) {
        const Node *node = (const Node *)all.at[i];
        if (node->vertex.is_on_cycle && node->exactly != NULL) {
            node->exactly->is_cyclic = true;
            emitter->symbols->may_have_cycles = true;
        }
    }
}
