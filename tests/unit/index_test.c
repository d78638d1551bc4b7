/* Hash indexes: their tables grow with the number of distinct keys. */
#include "bare_engine.h"

#include "runtime/core/index.h"

enum {
    NODE_COUNT = 4096
};

static size_t longest_chain(drl_index *index)
{
    size_t longest = 0;
    for (uint32_t hash = 0; hash < NODE_COUNT; hash++) {
        size_t length = 0;
        for (const drl_node *node = *drl_bucket(index, hash); node != NULL; node = node->next)
            length++;
        longest = length > longest ? length : longest;
    }
    return longest;
}

START_TEST(grows_when_equal_keys_become_distinct)
{
    static drl_node nodes[NODE_COUNT];
    drl_engine *engine = drl_new(&bare_rules);
    drl_index index = {0};
    for (uint32_t i = 0; i < NODE_COUNT; i++)
        drl_index_add(engine, &index, &nodes[i], 0);
    for (uint32_t i = 0; i < NODE_COUNT; i++)
        drl_index_move(engine, &index, &nodes[i], i);

    ck_assert_uint_eq(index.count, NODE_COUNT);
    ck_assert_uint_le(longest_chain(&index), 4);
    for (uint32_t i = 0; i < NODE_COUNT; i++)
        ck_assert_ptr_eq(drl_index_first(&index, i), &nodes[i]);
    drl_index_clear(engine, &index);
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, grows_when_equal_keys_become_distinct);
}
