/* Hash tables of nodes that live inside other records. */
#include "index.h"

enum {
    INDEX_ONE_BUCKET_LIMIT = 4,
    INDEX_FIRST_BITS = 3,
    INDEX_LARGE_BITS = 10,
    INDEX_LAST_BITS = 26,
    INDEX_MOST_ROOM = (1 << 24) - 1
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
    index->room = INDEX_ONE_BUCKET_LIMIT;
}

static drl_node *index_reversed(drl_node *node)
{
    drl_node *reversed = NULL;
    while (node != NULL) {
        drl_node *next = node->next;
        node->next = reversed;
        reversed = node;
        node = next;
    }
    return reversed;
}

static void index_set_room(drl_index *index, size_t room)
{
    index->room = (room < INDEX_MOST_ROOM ? room : INDEX_MOST_ROOM) & INDEX_MOST_ROOM;
}

void drl_index_grow(drl_engine *engine, drl_index *index)
{
    size_t old_size = (size_t)1 << index->bits;
    index_set_room(index, old_size); /* so a full block is not asked again at every addition */
    if (index->bits >= INDEX_LAST_BITS || index->count < INDEX_ONE_BUCKET_LIMIT ||
        index->count < old_size)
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
    index_set_room(index, ((size_t)1 << bits) - old_size);
    drl_node **old_buckets = old.bits == 0 ? &old.buckets.one : old.buckets.many;
    for (size_t i = 0; i < old_size; i++) {
        if (i + 16 < old_size) {
            DRL_PREFETCH(old_buckets[i + 16]);
            DRL_PREFETCH(old_buckets[i + 8] != NULL ? old_buckets[i + 8]->next : NULL);
        }
        /* Each key's nodes stay newest first, so that a join's matches need little sorting. */
        drl_index_put_back(index, index_reversed(old_buckets[i]));
    }
    drl_index_clear(engine, &old);
}

void drl_index_link(drl_engine *engine, drl_index *index, drl_node *node, uint32_t hash)
{
    drl_index_link_at(engine, index, drl_bucket(index, hash), node, hash);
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
