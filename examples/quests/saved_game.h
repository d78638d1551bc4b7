/* The engine's state, in a file. Each call says why on standard error if it fails. */
#ifndef QUESTS_SAVED_GAME_H
#define QUESTS_SAVED_GAME_H

#include "tower.h"

typedef enum load_result {
    GAME_LOADED,
    GAME_ABSENT,
    GAME_UNREADABLE
} load_result;

load_result load_game(drl_engine *engine, const char *path);
/* An earlier file stays as it is unless the new one is complete. */
bool save_game(drl_engine *engine, const char *path);

#endif
