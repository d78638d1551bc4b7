/* Running a program and collecting what it does. */
#include "invoke.h"

#include "cli/files.h"
#include "cli/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

const char drl2c_path[] = DRL2C_PATH;

const char *make_scratch(Arena *arena)
{
    setenv("DRL2C_CACHE", WORK_PATH "/cache", false);
    char *scratch = arena_printf(arena, "%s/scratch-XXXXXX", WORK_PATH);
    if (!mkdtemp(scratch)) {
        perror(scratch);
        exit(EXIT_FAILURE);
    }
    return scratch;
}

Outcome invoke(Arena *arena, const char *scratch, Strings words)
{
    const char *output = path_join(arena, scratch, ".output");
    const char *errors = path_join(arena, scratch, ".errors");
    pid_t process = start_process(arena, words, output, errors);
    int status = 0;
    if (process < 0 || waitpid(process, &status, 0) < 0)
        return (Outcome){127, "", arena_printf(arena, "cannot start %s\n", words.at[0])};
    Outcome outcome = {WEXITSTATUS(status), read_file(arena, output), read_file(arena, errors)};
    if (!outcome.output || !outcome.errors)
        return (Outcome){127, "", arena_printf(arena, "cannot read what %s wrote\n", words.at[0])};
    if (WIFSIGNALED(status)) {
        outcome.status = 128 + WTERMSIG(status);
        outcome.errors =
            arena_printf(arena, "%s(%s)\n", outcome.errors, strsignal(WTERMSIG(status)));
    }
    return outcome;
}
