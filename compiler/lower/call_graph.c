/* Works out the effects of methods, and which are recursive, over the graph of calls. */
#include "base/graph.h"
#include "base/text.h"
#include "core/build.h"
#include "core/relations.h"
#include "lower/code_roots.h"
#include "lower/effects.h"
#include "lower/null_guards.h"
#include "lower/static_values.h"

/* A method, or a stand-in for "toString() of any such object" and the like. */
typedef struct CallNode {
    Vertex vertex;     /* its edges lead to the callees */
    Method *method;    /* NULL for a stand-in */
    unsigned *effects; /* where they are kept */
    unsigned declared; /* those that come from no body and no callee */
} CallNode;

typedef struct CallGraph {
    Arena *arena;
    Class *object;
    Vertices nodes;
    Map by_effects;
    unsigned compare_effects;
    CallNode *caller; /* whose body is being visited */
} CallGraph;

static CallNode *call_node(Vertex *vertex)
{
    return (CallNode *)vertex;
}

static CallNode *node_at(CallGraph *graph, unsigned *effects)
{
    CallNode *node = map_get_pointer(&graph->by_effects, effects);
    if (!node) {
        node = NEW(graph->arena, CallNode);
        node->effects = effects;
        node->declared = *effects;
        map_put_pointer(graph->arena, &graph->by_effects, effects, node);
        PUSH(graph->arena, graph->nodes, &node->vertex);
    }
    return node;
}

static void add_call(CallGraph *graph, unsigned *caller, unsigned *callee)
{
    CallNode *node = node_at(graph, caller);
    PUSH(graph->arena, node->vertex.edges, &node_at(graph, callee)->vertex);
}

static bool may_be_own_object(const Type *type)
{
    return type->class && !type_is_string(type) && !type_is_box(type);
}

static bool add_calls_of(void *context, Expr *expr)
{
    CallGraph *graph = context;
    unsigned *caller = graph->caller->effects;
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_NEW) {
        Method *callee = expr->call.method;
        add_call(graph, caller, &callee->effects);
        if (expr->is_virtual)
            add_call(graph, caller, &callee->overrider_effects);
    } else if (expr->kind == EXPR_CONCAT) {
        for (size_t i = 0; i < expr->operands.count; i++)
            if (may_be_own_object(expr->operands.at[i]->type))
                add_call(graph, caller, &expr->operands.at[i]->type->class->to_string_effects);
    } else if (expr->kind == EXPR_BINARY && expr->binary.op == OP_EQUALS) {
        const Type *type = expr->binary.left->type;
        if (may_be_own_object(type) && !type_is_enum(type))
            add_call(graph, caller, &type->class->equals_effects);
    }
    return true;
}

static bool is_comparison(const Method *method)
{
    return (string_equals(method->name, "compareTo") && method->parameters.count == 1) ||
           (string_equals(method->name, "compare") && method->parameters.count == 2);
}

static void add_method(CallGraph *graph, Method *method)
{
    CallNode *node = node_at(graph, &method->effects);
    node->method = method;
    if (method->kind == METHOD_EXTERN)
        node->declared |=
            EFFECT_CALLS_HOST | (method->result->kind == TYPE_VOID ? EFFECT_WRITES : 0) |
            (type_is_reference(method->result) ? EFFECT_FAULTS | EFFECT_ALLOCATES : 0);
    if (node->declared & EFFECT_CALLS_EQUALS)
        add_call(graph, node->effects, &graph->object->equals_effects);
    if (node->declared & EFFECT_CALLS_TO_STRING)
        add_call(graph, node->effects, &graph->object->to_string_effects);
    if (node->declared & EFFECT_CALLS_COMPARE)
        add_call(graph, node->effects, &graph->compare_effects);
    if (method->self && is_comparison(method))
        add_call(graph, &graph->compare_effects, node->effects);
    for (size_t i = 0; i < method->overriders.count; i++)
        add_call(graph, &method->overrider_effects, &method->overriders.at[i]->effects);
    graph->caller = node;
    visit_stmt(&(Visitor){.expr = add_calls_of, .context = graph}, method->body);
}

static void add_object_method(CallGraph *graph, unsigned *effects, const Class *class,
                              const char *name, size_t parameter_count)
{
    Method *method = class_object_method(class, name, parameter_count);
    if (method && method->class != graph->object)
        add_call(graph, effects, &method->effects);
}

/* What an object of class `lower` does, one of class `upper` may do. */
static void add_subclass(CallGraph *graph, Class *upper, Class *lower)
{
    add_call(graph, &upper->to_string_effects, &lower->to_string_effects);
    add_call(graph, &upper->equals_effects, &lower->equals_effects);
}

static void declare_callbacks(CallGraph *graph, const Class *interface)
{
    for (size_t i = 0; i < interface->methods.count; i++)
        if (interface->methods.at[i]->is_abstract)
            node_at(graph, &interface->methods.at[i]->effects)->declared |=
                EFFECT_CALLS_HOST | EFFECT_FAULTS | EFFECT_ALLOCATES | EFFECT_WRITES;
    for (size_t i = 0; i < interface->interfaces.count; i++)
        declare_callbacks(graph, interface->interfaces.at[i]);
}

static void add_class(CallGraph *graph, Class *class)
{
    add_object_method(graph, &class->to_string_effects, class, "toString", 0);
    add_object_method(graph, &class->equals_effects, class, "equals", 1);
    add_object_method(graph, &class->equals_effects, class, "hashCode", 0);
    add_subclass(graph, class->parent ? class->parent : graph->object, class);
    for (size_t i = 0; i < class->interfaces.count; i++)
        add_subclass(graph, class->interfaces.at[i], class);
    /* The runtime's containers go on to their elements, and may be nested too deeply. */
    if (class->origin == ORIGIN_LIBRARY &&
        (class == graph->object || class->kind == CLASS_INTERFACE ||
         class_has_ancestor(class, "java.util.Collection") ||
         class_has_ancestor(class, "java.util.Map"))) {
        add_subclass(graph, class, graph->object);
        node_at(graph, &class->to_string_effects)->declared |= EFFECT_FAULTS;
        node_at(graph, &class->equals_effects)->declared |= EFFECT_FAULTS;
    }
    if (class->is_callbacks)
        declare_callbacks(graph, class);
}

/* Also puts callees before their callers, so that effects spread in few passes. */
static void find_recursion(CallGraph *graph)
{
    graph->nodes = find_components(graph->arena, graph->nodes);
    for (size_t i = 0; i < graph->nodes.count; i++) {
        CallNode *node = call_node(graph->nodes.at[i]);
        if (node->vertex.is_on_cycle && node->method && node->method->body) {
            node->method->is_recursive = true;
            node->declared |= EFFECT_FAULTS;
        }
    }
}

static bool initializes_own_field(const Method *method, const Expr *expr)
{
    if (method->kind != METHOD_CONSTRUCTOR || expr->kind != EXPR_ASSIGN ||
        expr->binary.left->kind != EXPR_FIELD)
        return false;
    return expr_is_variable(expr->binary.left->field.target, method->self);
}

static bool add_expr_effects(void *context, Expr *expr)
{
    Method *method = context;
    if (!initializes_own_field(method, expr))
        method->effects |= node_effects(expr);
    return true;
}

static bool add_stmt_effects(void *context, Stmt *stmt)
{
    Method *method = context;
    method->effects |= stmt_node_effects(stmt);
    return true;
}

/* Gives each node the effects of its callees, and says whether that changed anything. */
static bool spread_effects(const CallGraph *graph)
{
    bool changed = false;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        const CallNode *node = call_node(graph->nodes.at[i]);
        const unsigned before = *node->effects;
        for (size_t j = 0; j < node->vertex.edges.count; j++)
            *node->effects |= *call_node(node->vertex.edges.at[j])->effects;
        changed = changed || *node->effects != before;
    }
    return changed;
}

static void solve(const CallGraph *graph)
{
    for (size_t i = 0; i < graph->nodes.count; i++)
        *call_node(graph->nodes.at[i])->effects = call_node(graph->nodes.at[i])->declared;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        Method *method = call_node(graph->nodes.at[i])->method;
        if (method)
            visit_stmt(&(Visitor){add_expr_effects, add_stmt_effects, method}, method->body);
    }
    while (spread_effects(graph))
        continue;
}

void compute_effects(Arena *arena, Program *program)
{
    const CodeRoots roots = code_roots(arena_scratch(arena), program);
    CallGraph graph = {.arena = arena_scratch(arena), .object = program->object};
    for (size_t i = 0; i < roots.methods.count; i++)
        add_method(&graph, roots.methods.at[i]);
    for (size_t i = 0; i < program->classes.count; i++)
        add_class(&graph, program->classes.at[i]);
    find_recursion(&graph);
    /* Guards need to know what writes; then they take away some of what seemed to fault. */
    solve(&graph);
    mark_null_guards(arena, &roots);
    simplify_comparisons(arena, &roots);
    solve(&graph);
}
