/* The escape room: checks the house, then lets you play, or plays itself if input is no terminal.
 */
#define _POSIX_C_SOURCE 200809L

#include "validate.h"
#include "walk.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* False at the end of input. What does not fit is dropped. */
static bool read_line(char *line, int size)
{
    if (fgets(line, size, stdin) == NULL)
        return false;
    for (int next = strchr(line, '\n') ? '\n' : 0; next != '\n' && next != EOF;)
        next = getchar();
    return true;
}

static bool ask_player(void *user, const menu *choices, size_t *chosen)
{
    char line[64];
    (void)user;
    for (;;) {
        fputs("> ", stdout);
        fflush(stdout);
        if (!read_line(line, sizeof line) || line[0] == 'q' || line[0] == 'Q')
            return false;
        char *rest;
        const unsigned long number = strtoul(line, &rest, 10);
        if (number >= 1 && number <= choices->count && rest[strspn(rest, " \t\r\n")] == '\0') {
            *chosen = number - 1;
            return true;
        }
        printf("Type a number from 1 to %zu, or q to give up.\n", choices->count);
    }
}

int main(void)
{
    if (!validate_house(build_from_blueprint, stderr))
        return EXIT_FAILURE;

    const bool in_colour = isatty(STDOUT_FILENO) && getenv("NO_COLOR") == NULL;
    if (!isatty(STDIN_FILENO)) {
        walk route = {walk_through, stdout};
        puts("ESCAPE ROOM\nInput is not a terminal, so this is a walk-through.\n");
        const play_result ending = play_game(stdout, in_colour, follow_walk, &route);
        return ending == GAME_WON ? EXIT_SUCCESS : EXIT_FAILURE;
    }

    puts("ESCAPE ROOM\nFind the way out. Choose by number, or q to give up.\n");
    const play_result ending = play_game(stdout, in_colour, ask_player, NULL);
    if (ending == GAME_LEFT)
        puts("The clocks tick on without you.");
    return ending == GAME_FAILED ? EXIT_FAILURE : EXIT_SUCCESS;
}
