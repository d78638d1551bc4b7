/* A player who follows a list of moves. */
#ifndef ESCAPE_WALK_H
#define ESCAPE_WALK_H

#include "play.h"

typedef struct walk {
    const char *const *moves; /* lines of the menu, then NULL; those not yet made */
    FILE *out;
} walk;

/* From the start to the win. */
extern const char *const walk_through[];

/* A menu_chooser for a `walk`. Leaves the game at the end, or at a move that is not on the menu. */
bool follow_walk(void *user, const menu *choices, size_t *chosen);

#endif
