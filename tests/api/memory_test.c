/* Memory stays flat: over a million rounds of insert, fire and delete on objects in cycles, and
 * over a million writes in one firing. */
#include "auction.h"
#include "rings.h"
#include "suite.h"

enum {
    ROUNDS = 1000000,
    WARM_UP = 10000,
    FIRINGS_A_ROUND = 4,
    BIDS = 100,
};

/* Plain tests, since each of Check's assertions writes to a pipe. */
static bool play_round(drl_engine *engine)
{
    const rings_Node *first = rings_Node_new(engine, "first", NULL, NULL);
    const rings_Node *second = rings_Node_new(engine, "second", first, NULL);
    size_t fired = 0;
    return rings_Node_set_next(engine, first, second) == DRL_OK &&
           drl_insert(engine, first) == DRL_OK && drl_insert(engine, second) == DRL_OK &&
           drl_fire(engine, DRL_NO_LIMIT, &fired) == DRL_OK && fired == FIRINGS_A_ROUND &&
           drl_delete(engine, first) == DRL_OK && drl_delete(engine, second) == DRL_OK &&
           drl_release(engine, first) == DRL_OK && drl_release(engine, second) == DRL_OK;
}

static void play(drl_engine *engine, long rounds)
{
    for (long round = 0; round < rounds; round++) {
        if (!play_round(engine))
            ck_abort_msg("round %ld: %s", round, drl_last_error(engine)->text);
    }
}

START_TEST(a_growing_engine_stops_growing)
{
    drl_engine *engine = drl_new(&rings_rules);
    play(engine, WARM_UP);
    size_t early_peak = drl_memory_peak(engine);
    play(engine, ROUNDS - WARM_UP);
    /* One round makes less than this, so a byte lost in every hundredth would show. */
    ck_assert_uint_le(drl_memory_peak(engine), early_peak + 4096);
    drl_free(engine);
}
END_TEST

START_TEST(a_small_block_never_fills)
{
    static unsigned char memory[16384];
    play(drl_init(&rings_rules, memory, sizeof memory), ROUNDS);
}
END_TEST

static size_t peak_of_sale(int32_t calls)
{
    drl_engine *engine = drl_new(&auction_rules);
    for (int32_t amount = 1; amount <= BIDS; amount++)
        ck_assert_int_eq(auction_Bid_insert(engine, amount), DRL_OK);
    const auction_Lot *lot = auction_Lot_new(engine, true, calls, 0);
    size_t fired = 0;
    ck_assert_int_eq(drl_insert(engine, lot), DRL_OK);
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, &fired), DRL_OK);
    ck_assert_uint_eq(fired, 1);
    ck_assert_int_eq(lot->takings, (int64_t)calls * BIDS);
    size_t peak = drl_memory_peak(engine);
    drl_free(engine);
    return peak;
}

START_TEST(trying_a_best_match_does_not_keep_every_write)
{
    ck_assert_uint_le(peak_of_sale(ROUNDS), peak_of_sale(ROUNDS / 4));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 300);
    tcase_add_test(tests, a_growing_engine_stops_growing);
    tcase_add_test(tests, a_small_block_never_fills);
    tcase_add_test(tests, trying_a_best_match_does_not_keep_every_write);
}
