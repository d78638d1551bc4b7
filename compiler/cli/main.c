/* The drl2c executable. */
#include "cli/commands.h"

int main(int argc, char **argv)
{
    Arena *arena = arena_new();
    Strings arguments = {0};
    for (int i = 1; i < argc; i++)
        PUSH(arena, arguments, argv[i]);
    Status status = run_command_line(arena, arguments);
    arena_free(arena);
    return (int)status;
}
