/* A search tree of intervals, by group and then low end. It finds those of a group that overlap a
 * given one. A key is an interval of one value.
 *
 * It is a treap, so a change takes O(log n) steps on average whatever the order of the keys, and
 * O(1) at the ends: adding after the last node, and removing the first. */
#ifndef DRL_RANGES_TREE_H
#define DRL_RANGES_TREE_H

#include "../core/trail.h"
#include "ranges.h"

typedef struct drl_tree_node {
    struct drl_tree_node *parent, *child[2];
    drl_range range;
    /* The highest `high` here and below. From the last node up it is INT64_MAX instead, so that
     * adding after the last does not climb to the root. */
    int64_t reach;
    uint32_t group;
    uint32_t priority; /* no child's is higher */
} drl_tree_node;

/* All zeroes is an empty tree. */
typedef struct drl_tree {
    drl_tree_node *root, *last;
    uint32_t additions; /* issues priorities */
} drl_tree;

/* Both write through the trail, unless `engine` is NULL. Neither changes the order of the other
 * nodes, so a walk can go on from any of those. */
void drl_tree_add(drl_engine *engine, drl_tree *tree, drl_tree_node *node, uint32_t group,
                  drl_range range);
void drl_tree_remove(drl_engine *engine, drl_tree *tree, drl_tree_node *node);

/* The nodes of the group with low <= wanted.high and high >= wanted.low, in order; then NULL. */
drl_tree_node *drl_tree_first(const drl_tree *tree, uint32_t group, drl_range wanted);
drl_tree_node *drl_tree_next(drl_tree_node *node, uint32_t group, drl_range wanted);
/* The highest of those that is, or is above, `first`: as good as one picked at random. */
drl_tree_node *drl_tree_pick(drl_tree_node *first, uint32_t group, drl_range wanted);

#endif
