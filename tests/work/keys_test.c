/* Keys that are all multiples of a power of two cost about what dense keys do. */
#include "blocks.h"
#include "keys.h"
#include "suite.h"

#include <stdio.h>
#include <stdlib.h>

/* Uses the keys 0, `step`, 2 * `step`, ... once each, and checks the outcome. */
typedef void key_user(drl_engine *engine, int64_t count, int64_t step);

static void join_ints(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++) {
        keys_IntKey_insert(engine, (int32_t)(i * step));
        keys_IntProbe_insert(engine, (int32_t)(i * step));
    }
    ck_assert_int_eq((int64_t)fire(engine), count);
}

static void join_longs(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++) {
        keys_LongKey_insert(engine, i * step);
        keys_LongProbe_insert(engine, i * step);
    }
    ck_assert_int_eq((int64_t)fire(engine), count);
}

static void join_doubles(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++) {
        keys_RealKey_insert(engine, (double)(i * step));
        keys_RealProbe_insert(engine, (double)(i * step));
    }
    ck_assert_int_eq((int64_t)fire(engine), count);
}

static void join_pairs(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++) {
        keys_PairKey_insert(engine, i / 64 * step, i % 64 * step);
        keys_PairProbe_insert(engine, i / 64 * step, i % 64 * step);
    }
    ck_assert_int_eq((int64_t)fire(engine), count);
}

static void block_matches(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++)
        keys_Wanted_insert(engine, i * step);
    ck_assert_int_eq((int64_t)fire(engine), count);
    for (int64_t i = 0; i < count; i++)
        keys_Blocker_insert(engine, i * step);
    ck_assert_uint_eq(fire(engine), 0);
}

static void merge_logical_facts(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++)
        keys_Premise_insert(engine, i * step);
    ck_assert_int_eq((int64_t)fire(engine), count);
}

static void collect_a_set(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++)
        keys_Member_insert(engine, i * step);
    ck_assert_uint_eq(fire(engine), 1);
}

static void list_moves(drl_engine *engine, int64_t count, int64_t step)
{
    for (int64_t i = 0; i < count; i++)
        keys_Choice_insert(engine, i * step);
    ck_assert_int_eq((int64_t)drl_inputs(engine)->count, count);
}

static void fill_a_map(drl_engine *engine, int64_t count, int64_t step)
{
    const drl_map *map = drl_map_new(engine);
    for (int64_t i = 0; i < count; i++)
        drl_map_put(engine, map, drl_long_new(engine, i * step), NULL);
    ck_assert_int_eq((int64_t)drl_map_size(map), count);
}

static void fill_a_set_of_ints(drl_engine *engine, int64_t count, int64_t step)
{
    const drl_set *set = drl_set_new(engine);
    for (int64_t i = 0; i < count; i++)
        drl_set_add(engine, set, drl_integer_new(engine, (int32_t)(i * step)));
    ck_assert_int_eq((int64_t)drl_set_size(set), count);
}

static void fill_a_set_of_doubles(drl_engine *engine, int64_t count, int64_t step)
{
    const drl_set *set = drl_set_new(engine);
    for (int64_t i = 0; i < count; i++)
        drl_set_add(engine, set, drl_double_new(engine, (double)(i * step)));
    ck_assert_int_eq((int64_t)drl_set_size(set), count);
}

static const struct {
    const char *name;
    key_user *use;
    int key_bits;
} uses[] = {
    {"join on ints", join_ints, 31},
    {"join on longs", join_longs, 63},
    {"join on doubles", join_doubles, 63},
    {"join on pairs", join_pairs, 63},
    {"not", block_matches, 63},
    {"logical facts", merge_logical_facts, 63},
    {"collectSet", collect_a_set, 63},
    {"moves", list_moves, 63},
    {"map of longs", fill_a_map, 63},
    {"set of ints", fill_a_set_of_ints, 31},
    {"set of doubles", fill_a_set_of_doubles, 63},
};

static unsigned long cost_of_each(key_user *use, int count_bits, int step_bits)
{
    drl_engine *engine = drl_new(&keys_rules);
    fire(engine);
    blocks = 0;
    use(engine, (int64_t)1 << count_bits, (int64_t)1 << step_bits);
    drl_free(engine);
    return blocks >> count_bits;
}

/* Against few dense keys, so that a hash that is bad for all of them fails too. */
START_TEST(multiples_of_a_power_of_two)
{
    bool is_full = getenv("DRL2C_FULL_TESTS") != NULL;
    int count_bits = is_full ? 13 : 12, worst_step = 0;
    unsigned long dense = cost_of_each(uses[_i].use, 9, 0), worst = 0;
    for (int step = uses[_i].key_bits - count_bits; step >= 0; step -= is_full ? 1 : 5) {
        unsigned long cost = cost_of_each(uses[_i].use, count_bits, step);
        worst_step = cost > worst ? step : worst_step;
        worst = cost > worst ? cost : worst;
    }
    printf("%s: %lu blocks for a dense key, %lu at worst, for multiples of 2^%d\n", uses[_i].name,
           dense, worst, worst_step);
    fflush(stdout);
    ck_assert_uint_gt(dense, 0);
    ck_assert_uint_le(worst * 2, dense * 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, multiples_of_a_power_of_two, 0, sizeof uses / sizeof *uses);
}
