/* Three ways to play every game of tic-tac-toe. */
#ifndef DRL2C_BENCH_SEARCH_H
#define DRL2C_BENCH_SEARCH_H

#include "drl2c.h"

typedef struct Counts {
    uint64_t states, x_wins, o_wins, draws;
} Counts;

/* Each looks at most `depth` moves ahead, and exits if the engine fails. */

Counts walk_by_hand(drl_engine *unused, size_t depth);
/* With drl_walk(). */
Counts walk_in_runtime(drl_engine *engine, size_t depth);
/* With the two loops of a host's own search. */
Counts walk_in_host(drl_engine *engine, size_t depth);
/* Takes each first move as a player would, and takes it back; `depth` is how often. */
Counts take_back_moves(drl_engine *engine, size_t depth);

/* At the start of a game, with so many unrelated facts. */
drl_engine *new_game(int32_t notes);

#endif
