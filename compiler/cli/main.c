/* The drl2c executable. */
#include "cli/commands.h"

#include <signal.h>

int main(int argc, char **argv)
{
    /* A closed pipe, or a file past its limit, then fails the write, which is reported. The program
     * that `run` executes inherits this. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    Arena *arena = arena_new();
    Strings arguments = {0};
    for (int i = 1; i < argc; i++)
        PUSH(arena, arguments, argv[i]);
    Status status = run_command_line(arena, arguments);
    arena_free(arena);
    return (int)status;
}
