/* The tree of intervals. A call that is abandoned stops between two steps, and leaves a tree that
 * can still be walked. */
#include "tree.h"

#define TREE_SET(engine, place, value)                                                             \
    (tree_keep(engine, &(place), sizeof(place)), (place) = (value))

static inline void tree_keep(drl_engine *engine, const void *place, size_t size)
{
    if (engine != NULL)
        drl_keep(engine, place, size);
}

static inline bool tree_goes_on(const drl_engine *engine)
{
    return engine == NULL || drl_goes_on(engine);
}

static inline bool tree_is_after(const drl_tree_node *node, uint32_t group, int64_t low)
{
    return node->group != group ? node->group > group : node->range.low > low;
}

/* ---- Changing ---- */

static int64_t tree_reach_of(const drl_tree *tree, const drl_tree_node *node)
{
    int64_t reach = node == tree->last ? INT64_MAX : node->range.high;
    for (size_t side = 0; side < 2; side++)
        if (node->child[side] != NULL && node->child[side]->reach > reach)
            reach = node->child[side]->reach;
    return reach;
}

static void tree_refresh_from(drl_engine *engine, const drl_tree *tree, drl_tree_node *node)
{
    for (; node != NULL && tree_goes_on(engine); node = node->parent) {
        int64_t reach = tree_reach_of(tree, node);
        if (reach == node->reach)
            return;
        TREE_SET(engine, node->reach, reach);
    }
}

/* `heir`, which may be NULL, takes the node's place under its parent. */
static void tree_replace(drl_engine *engine, drl_tree *tree, const drl_tree_node *node,
                         drl_tree_node *heir)
{
    drl_tree_node *parent = node->parent;
    drl_tree_node **place = parent != NULL ? &parent->child[parent->child[1] == node] : &tree->root;
    tree_keep(engine, place, sizeof(drl_tree_node *));
    *place = heir;
    if (heir != NULL)
        TREE_SET(engine, heir->parent, parent);
}

static void tree_lift(drl_engine *engine, drl_tree *tree, drl_tree_node *node)
{
    drl_tree_node *parent = node->parent;
    size_t side = parent->child[1] == node;
    drl_tree_node *between = node->child[1 - side];
    tree_replace(engine, tree, parent, node);
    TREE_SET(engine, parent->child[side], between);
    if (between != NULL)
        TREE_SET(engine, between->parent, parent);
    TREE_SET(engine, node->child[1 - side], parent);
    TREE_SET(engine, parent->parent, node);
    TREE_SET(engine, node->reach, parent->reach);
    TREE_SET(engine, parent->reach, tree_reach_of(tree, parent));
}

/* A fixed scrambling of the count, so that every run builds the same tree. A rollback may leave the
 * count as it is. */
static uint32_t tree_next_priority(drl_tree *tree)
{
    uint32_t bits = ++tree->additions * 0x9e3779b1U;
    bits = (bits ^ bits >> 16) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return bits ^ bits >> 16;
}

void drl_tree_add(drl_engine *engine, drl_tree *tree, drl_tree_node *node, uint32_t group,
                  drl_range range)
{
    if (!tree_goes_on(engine))
        return;
    drl_tree_node *parent = tree->last;
    bool is_last = parent == NULL || !tree_is_after(parent, group, range.low);
    drl_tree_node **place = is_last && parent != NULL ? &parent->child[1] : &tree->root;
    for (; *place != NULL; place = &parent->child[!tree_is_after(parent, group, range.low)])
        parent = *place;

    tree_keep(engine, node, sizeof *node);
    *node = (drl_tree_node){parent, {NULL, NULL},
                            range,  is_last ? INT64_MAX : range.high,
                            group,  tree_next_priority(tree)};
    tree_keep(engine, place, sizeof(drl_tree_node *));
    *place = node;
    if (is_last)
        TREE_SET(engine, tree->last, node);
    for (; parent != NULL && parent->reach < node->reach && tree_goes_on(engine);
         parent = parent->parent)
        TREE_SET(engine, parent->reach, node->reach);
    while (node->parent != NULL && node->parent->priority < node->priority && tree_goes_on(engine))
        tree_lift(engine, tree, node);
}

void drl_tree_remove(drl_engine *engine, drl_tree *tree, drl_tree_node *node)
{
    while (node->child[0] != NULL && node->child[1] != NULL && tree_goes_on(engine))
        tree_lift(engine, tree, node->child[node->child[1]->priority > node->child[0]->priority]);
    if (!tree_goes_on(engine))
        return;
    drl_tree_node *heir = node->child[node->child[0] == NULL];
    tree_replace(engine, tree, node, heir);
    if (node != tree->last) {
        tree_refresh_from(engine, tree, node->parent);
        return;
    }
    drl_tree_node *last = heir != NULL ? heir : node->parent;
    while (heir != NULL && last->child[1] != NULL)
        last = last->child[1];
    TREE_SET(engine, tree->last, last);
    tree_refresh_from(engine, tree, last);
}

/* ---- Searching ---- */

static inline bool tree_may_reach(const drl_tree_node *node, drl_range wanted)
{
    return node != NULL && node->reach >= wanted.low;
}

/* The first node here or below that is not ruled out together with those before it. */
static inline drl_tree_node *tree_descend(drl_tree_node *node, uint32_t group, drl_range wanted)
{
    while (node->group >= group && tree_may_reach(node->child[0], wanted))
        node = node->child[0];
    return node;
}

static inline drl_tree_node *tree_step(drl_tree_node *node, uint32_t group, drl_range wanted)
{
    if (tree_may_reach(node->child[1], wanted))
        return tree_descend(node->child[1], group, wanted);
    while (node->parent != NULL && node->parent->child[1] == node)
        node = node->parent;
    return node->parent;
}

static drl_tree_node *tree_search_from(drl_tree_node *node, uint32_t group, drl_range wanted)
{
    for (; node != NULL && !tree_is_after(node, group, wanted.high);
         node = tree_step(node, group, wanted))
        if (node->group == group && node->range.high >= wanted.low)
            return node;
    return NULL;
}

drl_tree_node *drl_tree_first(const drl_tree *tree, uint32_t group, drl_range wanted)
{
    if (tree->root == NULL)
        return NULL;
    return tree_search_from(tree_descend(tree->root, group, wanted), group, wanted);
}

drl_tree_node *drl_tree_next(drl_tree_node *node, uint32_t group, drl_range wanted)
{
    return tree_search_from(tree_step(node, group, wanted), group, wanted);
}

drl_tree_node *drl_tree_pick(drl_tree_node *first, uint32_t group, drl_range wanted)
{
    drl_tree_node *picked = first;
    for (drl_tree_node *node = first->parent; node != NULL; node = node->parent)
        if (node->group == group && node->range.low <= wanted.high &&
            node->range.high >= wanted.low)
            picked = node;
    return picked;
}
