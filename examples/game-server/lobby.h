/* The games that are going on, by their secret ids. */
#ifndef SERVER_LOBBY_H
#define SERVER_LOBBY_H

#include "game.h"

#include <stdbool.h>

typedef struct Limits {
    size_t games;
    size_t memory;       /* bytes for each game's engine */
    size_t idle_seconds; /* after which a game is ended */
} Limits;

typedef struct Lobby Lobby;

/* NULL if there is no memory. */
Lobby *lobby_open(Limits limits);
/* Ends every game. */
void lobby_close(Lobby *lobby);

void lobby_end_idle_games(Lobby *lobby);
bool lobby_is_full(const Lobby *lobby);
/* The new game's id, which lasts as long as the game; NULL for lack of memory or randomness. */
const char *lobby_start_game(Lobby *lobby, const char *player);
/* NULL if there is none. Finding a game counts as using it. */
Game *lobby_find(Lobby *lobby, const char *id);
void lobby_end_game(Lobby *lobby, const char *id);

#endif
