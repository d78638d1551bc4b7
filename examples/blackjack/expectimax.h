/* A player that looks at every way in which a round can go on. */
#ifndef BLACKJACK_EXPECTIMAX_H
#define BLACKJACK_EXPECTIMAX_H

#include "table.h"

/* Remembers the values of positions, since many orders of cards lead to the same one. */
typedef struct Player Player;

/* NULL on failure. Give it back with free(). */
Player *new_player(void);

/* The exact expected payoff of the round, after this move and the best play from there on. */
drl_status value_of_move(Player *player, drl_engine *engine, const void *move, double *value);
/* Makes the next move: the only one, or the best. */
drl_status play_step(Player *player, drl_engine *engine, uint64_t *seed, Step *step);

#endif
