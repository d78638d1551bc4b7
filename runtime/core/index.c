/* Hash tables of nodes that live inside other records. */
#include "index.h"

enum {
    INDEX_ONE_BUCKET_LIMIT = 4,
    INDEX_FIRST_BITS = 3,
    INDEX_LAST_BITS = 28
};

static size_t index_table_size(uint32_t bits)
{
    return sizeof(drl_node *) << bits;
}

drl_node *drl_index_take_all(drl_index *index)
{
    drl_node **buckets = index->bits == 0 ? &index->buckets.one : index->buckets.many;
    drl_node *all = NULL;
    for (size_t i = 0; i < (size_t)1 << index->bits; i++) {
        while (buckets[i] != NULL) {
            drl_node *node = buckets[i];
            buckets[i] = node->next;
            node->next = all;
            all = node;
        }
    }
    return all;
}

void drl_index_put_back(drl_index *index, drl_node *nodes)
{
    while (nodes != NULL) {
        drl_node *node = nodes;
        nodes = node->next;
        drl_chain_push(drl_bucket(index, node->hash), node);
    }
}

void drl_index_clear(drl_engine *engine, drl_index *index)
{
    if (index->bits > 0)
        drl_deallocate(engine, index->buckets.many, index_table_size(index->bits));
    index->buckets.one = NULL;
    index->bits = 0;
    index->count = 0;
}

static void index_grow(drl_engine *engine, drl_index *index)
{
    uint32_t bits = INDEX_FIRST_BITS;
    while (bits < INDEX_LAST_BITS && UINT32_C(1) << bits <= index->count)
        bits++;
    drl_node **buckets = drl_try_allocate(engine, index_table_size(bits));
    if (buckets == NULL)
        return;
    memset(buckets, 0, index_table_size(bits));

    drl_node *nodes = drl_index_take_all(index);
    if (index->bits > 0)
        drl_deallocate(engine, index->buckets.many, index_table_size(index->bits));
    index->buckets.many = buckets;
    index->bits = bits;
    drl_index_put_back(index, nodes);
}

void drl_index_add(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash)
{
    /* Only at a power of two, so that a full block is not asked again at every addition. */
    uint32_t count = index->count;
    if (count >= INDEX_ONE_BUCKET_LIMIT && count >> index->bits != 0 && (count & (count - 1)) == 0)
        index_grow(engine, index);
    index->count++;
    node->hash = hash;
    drl_chain_push(drl_bucket(index, hash), node);
}

void drl_index_remove(drl_engine *engine, drl_index *index, drl_node *node)
{
    drl_chain_remove(node);
    if (--index->count == 0)
        drl_index_clear(engine, index);
}

void drl_index_move(drl_index *index, drl_node *node, uint32_t hash)
{
    if (node->hash == hash)
        return;
    drl_chain_remove(node);
    node->hash = hash;
    drl_chain_push(drl_bucket(index, hash), node);
}
