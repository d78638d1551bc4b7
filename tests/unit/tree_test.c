/* The tree of intervals, against a look at every node. */
#include "bare_engine.h"

#include "runtime/ranges/tree.h"

enum {
    NODE_COUNT = 300,
    CHANGES = 20000
};

static drl_tree_node nodes[NODE_COUNT];
static bool is_in[NODE_COUNT];

static int64_t random_end(uint64_t *state)
{
    uint32_t choice = next_random(state, 60);
    return choice == 0 ? INT64_MIN : choice == 1 ? INT64_MAX : (int64_t)choice - 30;
}

static bool suits(const drl_tree_node *node, uint32_t group, drl_range wanted)
{
    return is_in[node - nodes] && node->group == group && node->range.low <= wanted.high &&
           node->range.high >= wanted.low;
}

static bool finds_all_that_suit(const drl_tree *tree, uint32_t group, drl_range wanted)
{
    size_t missing = 0;
    for (size_t i = 0; i < NODE_COUNT; i++)
        missing += suits(&nodes[i], group, wanted);
    int64_t low = INT64_MIN;
    drl_tree_node *first = drl_tree_first(tree, group, wanted);
    for (drl_tree_node *node = first; node != NULL; node = drl_tree_next(node, group, wanted)) {
        if (missing-- == 0 || !suits(node, group, wanted) || node->range.low < low)
            return false;
        low = node->range.low;
    }
    return missing == 0 && (!first || suits(drl_tree_pick(first, group, wanted), group, wanted));
}

/* The loop's index picks how many nodes take part, so that small trees are met too. */
START_TEST(finds_what_overlaps_after_any_changes)
{
    static const uint32_t sizes[] = {3, 12, NODE_COUNT};
    drl_tree tree = {0};
    uint64_t state = 1;
    memset(is_in, 0, sizeof is_in);
    for (size_t change = 0; change < CHANGES; change++) {
        size_t i = next_random(&state, sizes[_i]);
        int64_t low = random_end(&state);
        drl_range range = {low, i % 2 == 0 ? low : random_end(&state)};
        if (is_in[i])
            drl_tree_remove(NULL, &tree, &nodes[i]);
        else
            drl_tree_add(NULL, &tree, &nodes[i], next_random(&state, 3), range);
        is_in[i] = !is_in[i];
        range.low = random_end(&state);
        if (!finds_all_that_suit(&tree, next_random(&state, 3), range))
            ck_abort_msg("after change %zu", change);
    }
}
END_TEST

static size_t changed_nodes(const drl_tree_node *before)
{
    size_t count = 0;
    for (size_t i = 0; i < NODE_COUNT; i++)
        count += nodes[i].parent != before[i].parent || nodes[i].reach != before[i].reach ||
                 nodes[i].child[0] != before[i].child[0] || nodes[i].child[1] != before[i].child[1];
    return count;
}

/* Climbing to the root would write ten nodes or so for each key, on top of these. */
START_TEST(a_sliding_window_writes_few_nodes)
{
    static drl_tree_node before[NODE_COUNT];
    drl_tree tree = {0};
    size_t written = 0;
    for (int64_t key = 0; key < CHANGES; key++) {
        drl_tree_node *node = &nodes[key % NODE_COUNT];
        memcpy(before, nodes, sizeof nodes);
        if (key >= NODE_COUNT)
            drl_tree_remove(NULL, &tree, node);
        drl_tree_add(NULL, &tree, node, 0, drl_range_of(key, key + 5));
        written += changed_nodes(before);
    }
    ck_assert_uint_le(written, (size_t)6 * CHANGES);
}
END_TEST

START_TEST(reals_keep_their_order)
{
    static const double ascending[] = {-1e308, -1.5, -4.9e-324, 0.0, 4.9e-324, 1.0, 1.5, 1e308};
    for (size_t i = 1; i < sizeof ascending / sizeof *ascending; i++)
        ck_assert_int_lt(drl_real_rank(ascending[i - 1]), drl_real_rank(ascending[i]));
    ck_assert_int_eq(drl_real_rank(-0.0), drl_real_rank(0.0));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, finds_what_overlaps_after_any_changes, 0, 3);
    tcase_add_test(tests, a_sliding_window_writes_few_nodes);
    tcase_add_test(tests, reals_keep_their_order);
}
