/* One game of the escape room: an engine in a block of its own, seen as JSON. */
#ifndef SERVER_GAME_H
#define SERVER_GAME_H

#include <jansson.h>
#include <stddef.h>

enum {
    KEPT_MESSAGES = 100
};

typedef struct Game Game;

typedef enum MoveResult {
    MOVE_MADE,
    MOVE_NOT_SUGGESTED,
    MOVE_AFTER_THE_END,
    MOVE_OUT_OF_MEMORY, /* after this and the next, the game cannot go on */
    MOVE_FAULT,
} MoveResult;

/* NULL if there is no memory, or `memory_size` bytes do not hold the house. */
Game *game_start(const char *player, size_t memory_size);
void game_end(Game *game);

/* Carries out the suggestion that has this text. */
MoveResult game_move(Game *game, const char *suggestion);

/* Each gives a new reference, or NULL if memory runs out. */
json_t *game_scene(Game *game);
json_t *game_suggestions(Game *game);
json_t *game_messages(const Game *game, json_int_t after);

#endif
