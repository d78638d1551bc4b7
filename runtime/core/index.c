/* Hash tables of nodes that live inside other records. */
#include "index.h"

enum {
    INDEX_ONE_BUCKET_LIMIT = 4,
    INDEX_FIRST_BITS = 3,
    INDEX_LARGE_BITS = 10,
    INDEX_LAST_BITS = 24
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
    index->keys = 0;
}

DRL_OUT_OF_LINE static void index_grow(drl_engine *engine, drl_index *index)
{
    if (index->bits >= INDEX_LAST_BITS)
        return;
    /* Moving the nodes costs a cache miss each, so a large table grows fourfold. */
    uint32_t bits = index->bits == 0 ? INDEX_FIRST_BITS
                                     : index->bits + (index->bits >= INDEX_LARGE_BITS ? 2U : 1U);
    drl_node **buckets = drl_try_allocate(engine, index_table_size(bits));
    if (buckets == NULL)
        return;
    memset(buckets, 0, index_table_size(bits));

    drl_index old = *index;
    index->buckets.many = buckets;
    index->bits = bits & 31U;
    index->keys = (1U << old.bits) & 0x3ffffffU;
    drl_node **old_buckets = old.bits == 0 ? &old.buckets.one : old.buckets.many;
    for (size_t i = 0; i < (size_t)1 << old.bits; i++) {
        size_t last = ((size_t)1 << old.bits) - 1;
        const drl_node *soon = i + 8 <= last ? old_buckets[i + 8] : NULL;
        DRL_PREFETCH(i + 16 <= last ? old_buckets[i + 16] : NULL);
        DRL_PREFETCH(soon != NULL ? soon->next : NULL);
        drl_index_put_back(index, old_buckets[i]);
    }
    drl_index_clear(engine, &old);
}

void drl_index_link(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash)
{
    drl_node **bucket = drl_bucket(index, hash);
    bool may_be_new_key = *bucket == NULL || (*bucket)->hash != hash;
    index->count++;
    node->hash = hash;
    drl_chain_push(bucket, node);

    /* More buckets do nothing for many nodes under few keys. */
    if (DRL_COMPACT || !may_be_new_key)
        return;
    uint32_t keys = index->keys + 1U;
    index->keys = keys & 0x3ffffffU;
    if (keys >= INDEX_ONE_BUCKET_LIMIT && keys >> index->bits) {
        index->keys = 0; /* so a full block is not asked again at every addition */
        if (index->count >= INDEX_ONE_BUCKET_LIMIT && index->count >> index->bits)
            index_grow(engine, index);
    }
}

void drl_index_unlink(drl_engine *engine, drl_index *index, drl_node *node)
{
    drl_chain_remove(node);
    if (--index->count == 0 && !DRL_COMPACT)
        drl_index_clear(engine, index);
}

void drl_index_add(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash)
{
    if (drl_is_logging(engine))
        engine->trail->indexed(engine, index, node, false);
    drl_index_link(engine, index, node, hash);
}

void drl_index_remove(drl_engine *engine, drl_index *index, drl_node *node)
{
    if (drl_is_logging(engine))
        engine->trail->indexed(engine, index, node, true);
    drl_index_unlink(engine, index, node);
}

void drl_index_move(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash)
{
    if (node->hash == hash)
        return;
    if (DRL_COMPACT) {
        drl_index_remove(engine, index, node);
        drl_index_link(engine, index, node, hash);
        return;
    }
    if (drl_is_logging(engine))
        engine->trail->indexed(engine, index, node, true);
    drl_chain_remove(node);
    index->count--;
    drl_index_link(engine, index, node, hash);
}

drl_node *drl_index_take(drl_index *index, uint32_t hash)
{
    drl_node *taken = NULL, *next = NULL;
    for (drl_node *node = drl_index_first(index, hash); node != NULL; node = next) {
        next = drl_with_hash(node->next, hash);
        drl_chain_remove(node);
        index->count--;
        node->next = taken;
        taken = node;
    }
    return taken;
}
