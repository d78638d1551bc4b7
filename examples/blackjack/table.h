/* A table: starting one, seeing what is on it, and a record of its moves that can be replayed. */
#ifndef BLACKJACK_TABLE_H
#define BLACKJACK_TABLE_H

#include "blackjack.h"

enum {
    RANKS = 10,
    MOST_DRAWS = 3
};

/* All that the rest of a round depends on, but for whose turn it is. It has no padding. */
typedef struct Position {
    int32_t counts[RANKS + 1];
    int32_t player, dealer;
    int32_t player_is_soft, dealer_is_soft;
} Position;

/* An input with its draws. No input here has a head, and a draw is a number, so this is plain data.
 */
typedef struct Step {
    const char *input;
    drl_scalar draws[MOST_DRAWS];
    size_t draw_count;
} Step;

/* With a full shoe; NULL on failure. */
drl_engine *open_table(int32_t decks);
drl_status read_position(drl_engine *engine, Position *position);

/* Makes the move with cards drawn by the generator, whose state is `*seed`, and records it. */
drl_status sample_step(drl_engine *engine, const void *move, uint64_t *seed, Step *step);
drl_status replay_step(drl_engine *engine, const Step *step);
/* The player's two cards, and the dealer's one. */
drl_status deal_cards(drl_engine *engine, int first, int second, int dealers);

#endif
