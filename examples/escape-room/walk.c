/* The walk-through, which gives the puzzles away. */
#include "walk.h"

#include <string.h>

const char *const walk_through[] = {
    "Try the cellar door",        "Switch the light on",        "Look around",
    "Open the tool chest",        "Take the pocket watch",      "Take the iron key",
    "Go through the cellar door", "Switch the light on",        "Go through the attic hatch",
    "Take the spare fuse",        "Go through the attic hatch", "Open the sea chest",
    "Take the brass key",         "Go through the front door",  NULL,
};

bool follow_walk(void *user, const menu *choices, size_t *chosen)
{
    walk *route = user;
    for (size_t i = 0; *route->moves != NULL && i < choices->count; i++) {
        if (strcmp(choices->texts[i], *route->moves) == 0) {
            fprintf(route->out, "> %s\n", *route->moves++);
            *chosen = i;
            return true;
        }
    }
    return false;
}
