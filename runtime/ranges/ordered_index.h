/* An ordered index while it is built: a tree of the entries of a set, or of the links of a guard's
 * matches that have no witness. These are its *owners*. Their records have no room for it, so a
 * rule set pays for an ordered index only where it pays back. */
#ifndef DRL_RANGES_ORDERED_INDEX_H
#define DRL_RANGES_ORDERED_INDEX_H

#include "../core/join.h"
#include "tree.h"

/* A walk over this many is long. Tests set it to 1, so that every index is built at once. */
#ifndef DRL_LONG_WALK
#define DRL_LONG_WALK 16U
#endif

typedef struct drl_ordered_node {
    drl_tree_node in_tree;
    drl_node by_owner;
    void *owner;
} drl_ordered_node;

typedef struct drl_range_walk {
    drl_ordered_walk methods;
    drl_tree_node *next;
    drl_range wanted;
} drl_range_walk;

typedef struct drl_ordered_index {
    drl_set_follower follower; /* lists it with its set, or its guard's */
    const void *plan;
    drl_id set;
    bool is_fresh; /* it is being filled, and a rollback will free all of it */
    drl_tree tree;
    drl_index by_owner;
    /* Of the join under way, by position. Here they take no stack in joins without ranges. */
    drl_range_walk walks[DRL_MAX_POSITIONS];
} drl_ordered_index;

static inline void *drl_owner_of(const drl_tree_node *node)
{
    return ((const drl_ordered_node *)node)->owner;
}

/* NULL unless it is built. */
static inline drl_ordered_index *drl_built_index(const drl_engine *engine, drl_id set,
                                                 const void *plan)
{
    drl_set_follower *follower = drl_first_follower(engine->network, set);
    while (follower != NULL && ((drl_ordered_index *)follower)->plan != plan)
        follower = follower->next;
    return (drl_ordered_index *)follower;
}

/* Whether a long walk has the nodes with this hash. */
bool drl_is_long_chain(drl_index *index, uint32_t hash);

/* Counts a long walk. Gives an empty index if it is time to build one, and there is room; otherwise
 * NULL. `follow` may be NULL. Place every owner in it, then clear `is_fresh`. */
drl_ordered_index *drl_consider_index(drl_engine *engine, drl_id set, const void *plan,
                                      drl_follow_function *follow);
/* Adds or moves an owner. Without room, frees the whole index and gives false. */
bool drl_place_owner(drl_engine *engine, drl_ordered_index *index, void *owner, uint32_t group,
                     drl_range range);
/* The index goes with its last owner. */
void drl_remove_owner(drl_engine *engine, drl_ordered_index *index, const void *owner);

/* The index of a set's entries, if it is built or now worth building for a walk over those with
 * this hash; otherwise NULL. */
drl_ordered_index *drl_ordered_entries(drl_engine *engine, drl_id set, const drl_range_plan *plan,
                                       uint32_t hash);

#endif
