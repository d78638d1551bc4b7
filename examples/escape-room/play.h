/* Plays the game. The rules decide everything; this shows their facts and passes choices on. */
#ifndef ESCAPE_PLAY_H
#define ESCAPE_PLAY_H

#include <stdbool.h>
#include <stdio.h>

#define MENU_CAPACITY 16

typedef struct menu {
    size_t count;
    const char *texts[MENU_CAPACITY];
} menu;

/* Sets the index of the line chosen, or gives false to leave the game. */
typedef bool menu_chooser(void *user, const menu *choices, size_t *chosen);

typedef enum play_result {
    GAME_WON,
    GAME_LEFT,
    GAME_FAILED
} play_result;

play_result play_game(FILE *out, bool in_colour, menu_chooser *choose, void *user);

#endif
