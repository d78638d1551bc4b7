/* Hash tables of nodes that live inside other records. Adding never fails: a table that cannot
 * grow only gets slower. With DRL_COMPACT none grows. */
#ifndef DRL_CORE_INDEX_H
#define DRL_CORE_INDEX_H

#include "trail.h"

/* A hint that this memory, which may be NULL, will soon be written. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
/* The empty statement stops gcc from dropping a function that only prefetches. */
#define DRL_PREFETCH(address)                                                                      \
    do {                                                                                           \
        __builtin_prefetch(address, 1);                                                            \
        __asm__ __volatile__("");                                                                  \
    } while (0)
#else
#define DRL_PREFETCH(address) ((void)(address))
#endif

/* For a rare path, so that the usual one need not save registers for it. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define DRL_OUT_OF_LINE __attribute__((noinline))
#else
#define DRL_OUT_OF_LINE
#endif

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
    unsigned bits : 5;
    unsigned keys : 26;    /* roughly how many distinct ones it has been given */
    unsigned is_built : 1; /* for a set's index, which is kept up only once it has been needed */
} drl_index;

static inline void drl_chain_push(drl_node **chain, drl_node *node)
{
    node->next = *chain;
    node->back = chain;
    if (*chain != NULL)
        (*chain)->back = &node->next;
    *chain = node;
}

static inline void drl_chain_remove(drl_node *node)
{
    *node->back = node->next;
    if (node->next != NULL)
        node->next->back = node->back;
    node->back = NULL;
}

/* The same two for records; see trail.h. */

static inline void drl_chain(drl_engine *engine, drl_node **chain, drl_node *node)
{
    if (drl_is_logging(engine))
        engine->trail->chained(engine, node, NULL);
    drl_chain_push(chain, node);
}

static inline void drl_unchain(drl_engine *engine, drl_node *node)
{
    if (drl_is_logging(engine))
        engine->trail->chained(engine, node, node->back);
    drl_chain_remove(node);
}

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

#endif
