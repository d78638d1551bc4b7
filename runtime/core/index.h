/* Hash tables of nodes that live inside other records. Adding never fails: a table that cannot
 * grow only gets slower. With DRL_COMPACT none grows. */
#ifndef DRL_CORE_INDEX_H
#define DRL_CORE_INDEX_H

#include "trail.h"

/* A member of a chain: an index's bucket, or an entry's links. */
typedef struct drl_node {
    struct drl_node *next;
    struct drl_node **back; /* what points at it; NULL when it is in no chain */
    uint32_t hash;
    uint16_t position; /* leads back to the record that holds it */
    uint16_t flags;
} drl_node;

/* All zeroes is an empty index. */
typedef struct drl_index {
    union {
        drl_node *one; /* while `bits` is 0 */
        drl_node **many;
    } buckets;
    uint32_t count;
    unsigned bits : 7;
    unsigned is_built : 1; /* for a set's index, which is kept up only once it has been needed */
    unsigned room : 24;    /* roughly how many more distinct keys it takes before it may grow */
} drl_index;

static inline void drl_chain_push(drl_node **chain, drl_node *node)
{
    drl_node *next = *chain;
    node->next = next;
    node->back = chain;
    if (next != NULL)
        next->back = &node->next;
    *chain = node;
}

static inline void drl_chain_remove(drl_node *node)
{
    drl_node *next = node->next, **back = node->back;
    *back = next;
    if (next != NULL)
        next->back = back;
    node->back = NULL;
}

/* The same two for records; see trail.h. */

DRL_INLINE void drl_chain_by(drl_writer w, drl_node **chain, drl_node *node)
{
    if (DRL_LOGS(w))
        w.engine->trail->chained(w.engine, node, NULL);
    drl_chain_push(chain, node);
}

DRL_INLINE void drl_unchain_by(drl_writer w, drl_node *node)
{
    if (DRL_LOGS(w))
        w.engine->trail->chained(w.engine, node, node->back);
    drl_chain_remove(node);
}

#define drl_chain(engine, chain, node) drl_chain_by(drl_writer_of(engine), chain, node)
#define drl_unchain(engine, node) drl_unchain_by(drl_writer_of(engine), node)

/* The low bits pick the bucket, and the high bits, scrambled, shift it: so dense keys stay in
 * order, and multiples of a power of two do not pile up. */
static inline drl_node **drl_bucket(drl_index *index, uint32_t hash)
{
    if (DRL_COMPACT || index->bits == 0)
        return &index->buckets.one;
    uint32_t shift = ((hash >> index->bits) * 0x9e3779b1U) >> (32U - index->bits);
    return &index->buckets.many[(hash + shift) & ((UINT32_C(1) << index->bits) - 1)];
}

/* The first node with this hash from `node` on; NULL if there is none. */
static inline drl_node *drl_with_hash(drl_node *node, uint32_t hash)
{
    while (node != NULL && node->hash != hash)
        node = node->next;
    return node;
}

static inline drl_node *drl_index_first(drl_index *index, uint32_t hash)
{
    return drl_with_hash(*drl_bucket(index, hash), hash);
}

/* These three are for records; see trail.h. A rollback does not restore the order in a bucket. */
void drl_index_add(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash);
/* Moves no other node, so it may be called during a walk. */
void drl_index_remove(drl_engine *engine, drl_index *index, drl_node *node);
void drl_index_move(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash);

/* The rest tell the trail nothing. */
void drl_index_link(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash);
void drl_index_unlink(drl_engine *engine, drl_index *index, drl_node *node);
/* Removes the nodes with this hash, to be added again: gives them in one chain, through `next`. */
drl_node *drl_index_take(drl_index *index, uint32_t hash);
/* Empties the buckets, but keeps the count: gives the nodes in one chain, through `next`, for
 * drl_index_put_back(). */
drl_node *drl_index_take_all(drl_index *index);
void drl_index_put_back(drl_index *index, drl_node *nodes);
/* Forgets every node, and frees the table. */
void drl_index_clear(drl_engine *engine, drl_index *index);
/* It has been given about as many keys as it has buckets. */
void drl_index_grow(drl_engine *engine, drl_index *index);

/* drl_index_link(), with the node's bucket at hand. */
DRL_INLINE void drl_index_link_at(drl_engine *engine, drl_index *index, drl_node **bucket,
                                  drl_node *node, uint32_t hash)
{
    bool may_be_new_key = *bucket == NULL || (*bucket)->hash != hash;
    index->count++;
    node->hash = hash;
    drl_chain_push(bucket, node);
    /* More buckets do nothing for many nodes under few keys. */
    if (!DRL_COMPACT && may_be_new_key && DRL_RARELY(index->room-- == 0))
        drl_index_grow(engine, index);
}

DRL_INLINE void drl_index_add_by(drl_writer w, drl_index *index, drl_node *node, uint32_t hash)
{
    if (DRL_FOR_SPEED && !DRL_LOGS(w))
        drl_index_link_at(w.engine, index, drl_bucket(index, hash), node, hash);
    else
        drl_index_add(w.engine, index, node, hash);
}

DRL_INLINE void drl_index_remove_by(drl_writer w, drl_index *index, drl_node *node)
{
    if (DRL_FOR_SPEED && !DRL_LOGS(w) && index->count > 1) {
        drl_chain_remove(node);
        index->count--;
    } else {
        drl_index_remove(w.engine, index, node);
    }
}

#endif
