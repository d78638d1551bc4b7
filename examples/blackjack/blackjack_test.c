/* Holds the player's values to a calculation that uses no rules, and a replay to its game. */
#include "expectimax.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

/* ---- The calculation: every order of cards, in long double, with aces counted as 1 ---- */

typedef struct Cards {
    int sum;
    bool has_ace;
} Cards;

typedef struct Deck {
    int counts[RANKS + 1];
    int left;
} Deck;

typedef long double Continuation(Deck *deck, Cards own, Cards other);

static int best_total(Cards cards)
{
    return cards.has_ace && cards.sum + 10 <= 21 ? cards.sum + 10 : cards.sum;
}

static Cards with_card(Deck *deck, Cards cards, int rank)
{
    deck->counts[rank]--;
    deck->left--;
    return (Cards){cards.sum + rank, cards.has_ace || rank == 1};
}

static long double after_a_card(Deck *deck, Cards own, Cards other, Continuation *then)
{
    long double sum = 0;
    for (int rank = 1; rank <= RANKS; rank++) {
        Deck rest = *deck;
        if (deck->counts[rank] > 0)
            sum += deck->counts[rank] * then(&rest, with_card(&rest, own, rank), other);
    }
    return sum / deck->left;
}

static long double dealer_plays(Deck *deck, Cards dealer, Cards player)
{
    int own = best_total(dealer), other = best_total(player);
    if (own < 17)
        return after_a_card(deck, dealer, player, dealer_plays);
    return own > 21 || other > own ? 1 : other == own ? 0 : -1;
}

static long double player_plays(Deck *deck, Cards player, Cards dealer)
{
    if (player.sum > 21)
        return -1;
    long double standing = dealer_plays(deck, dealer, player);
    if (best_total(player) == 21)
        return standing;
    long double hitting = after_a_card(deck, player, dealer, player_plays);
    return hitting > standing ? hitting : standing;
}

/* ---- Tests ---- */

/* Decks, the player's cards, and the dealer's. */
static const int hands[][4] = {
    {1, 10, 6, 10}, {1, 9, 4, 9}, {1, 1, 9, 10}, {1, 10, 8, 1}, {1, 10, 10, 6}, {6, 8, 7, 10},
};

static void check_value(Player *player, drl_engine *engine, const char *input, long double expected)
{
    const void *move = drl_find_move(engine, input, NULL, 0);
    double value = 0;
    ck_assert_int_eq(value_of_move(player, engine, move, &value), DRL_OK);
    ck_assert_double_eq_tol(value, (double)expected, 1e-12);
    drl_release(engine, move);
}

START_TEST(hitting_and_standing_have_their_exact_values)
{
    const int *hand = hands[_i];
    Deck deck = {.left = 52 * hand[0]};
    for (int rank = 1; rank <= RANKS; rank++)
        deck.counts[rank] = hand[0] * (rank == 10 ? 16 : 4);
    Cards own = with_card(&deck, with_card(&deck, (Cards){0, false}, hand[1]), hand[2]);
    Cards dealer = with_card(&deck, (Cards){0, false}, hand[3]);

    Player *player = new_player();
    drl_engine *engine = open_table(hand[0]);
    ck_assert_int_eq(deal_cards(engine, hand[1], hand[2], hand[3]), DRL_OK);
    check_value(player, engine, "hit", after_a_card(&deck, own, dealer, player_plays));
    check_value(player, engine, "stand", dealer_plays(&deck, dealer, own));
    drl_free(engine);
    free(player);
}
END_TEST

/* Its moves are taken in turn, without thought, so that it can be long. */
START_TEST(a_record_replays_to_the_same_states)
{
    drl_engine *played = open_table(1), *replayed = open_table(1);
    uint64_t seed = 7;
    int refills = 0;
    for (size_t i = 0; i < 500; i++) {
        Step step;
        Position one, other;
        const drl_moves *moves = drl_inputs(played);
        ck_assert_int_eq(sample_step(played, moves->at[i % moves->count], &seed, &step), DRL_OK);
        drl_release(played, moves);
        ck_assert_int_eq(replay_step(replayed, &step), DRL_OK);
        ck_assert_int_eq(read_position(played, &one), DRL_OK);
        ck_assert_int_eq(read_position(replayed, &other), DRL_OK);
        ck_assert_mem_eq(&one, &other, sizeof one);
        refills += strcmp(step.input, "refill") == 0;
    }
    ck_assert_int_gt(refills, 5);
    drl_free(played);
    drl_free(replayed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, hitting_and_standing_have_their_exact_values, 0,
                        sizeof hands / sizeof hands[0]);
    tcase_add_test(tests, a_record_replays_to_the_same_states);
}
