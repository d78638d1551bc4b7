/* For tests of the object system: a rule set without rules, and a class that can form cycles. */
#ifndef DRL2C_TESTS_BARE_ENGINE_H
#define DRL2C_TESTS_BARE_ENGINE_H

#define DRL_INTERNAL
#include "drl2c.h"
#include "runtime/hosted/growing.h"
#include "suite.h"

static const drl_ruleset bare_rules = {
    .version_guard = DRL_VERSION_GUARD,
    .name = "bare",
    .collect_cycles = drl_collect_cycles,
};

typedef struct Node {
    const void *left, *right;
    int32_t number;
} Node;

static const drl_field node_fields[] = {
    DRL_FIELD("left", Node, left, DRL_KIND_REFERENCE, &drl_object_type, NULL),
    DRL_FIELD("right", Node, right, DRL_KIND_REFERENCE, &drl_object_type, NULL),
    DRL_FIELD("number", Node, number, DRL_KIND_INT, NULL, NULL),
};

static const drl_type node_type = {
    .header = DRL_CLASS_HEADER,
    .name = "test.Node",
    .fields = node_fields,
    .field_count = 3,
    .size = sizeof(Node),
    .flags = DRL_TYPE_CYCLIC,
};

static inline Node *new_node(drl_engine *engine, const void *left, const void *right)
{
    Node *node = drl_new_object(engine, &node_type);
    if (node == NULL)
        ck_abort_msg("out of memory");
    drl_store_reference(engine, node, &node->left, left);
    drl_store_reference(engine, node, &node->right, right);
    return node;
}

/* From 0 to `limit` - 1, the same on every run. */
static inline uint32_t next_random(uint64_t *state, uint32_t limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33) % limit;
}

/* Frees all that is unreferenced, and gives the memory in use. */
static inline size_t used_after_collecting(drl_engine *engine)
{
    drl_reclaim(engine);
    drl_collect_cycles(engine);
    return drl_memory_used(engine) -
           (engine->error_size != 0 ? drl_round_size(engine->error_size) : 0);
}

static inline void check_fault(drl_engine *engine, const char *text)
{
    ck_assert_int_eq(drl_report_fault(engine), DRL_FAULT);
    ck_assert_str_eq(drl_last_error(engine)->text, text);
}

#endif
