/* Starting other programs, over POSIX. */
#include "cli/process.h"

#include "base/text.h"
#include "cli/files.h"
#include "cli/interruption.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Gives the place after the word. */
static const char *read_word(const char *at, Text *word)
{
    char quote = '\0';
    for (; *at && (quote || !isspace((unsigned char)*at)); at++) {
        if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else if (*at == '\\' && quote != '\'' && at[1])
            text_add_char(word, *++at);
        else
            text_add_char(word, *at);
    }
    return at;
}

void split_words(Arena *arena, const char *text, Strings *words)
{
    while (*text) {
        if (isspace((unsigned char)*text)) {
            text++;
            continue;
        }
        Text word = {.arena = arena};
        text = read_word(text, &word);
        PUSH(arena, *words, text_string(&word));
    }
}

static bool is_executable(const char *path)
{
    return is_file(path) && access(path, X_OK) == 0;
}

const char *find_program(Arena *arena, const char *name)
{
    if (strchr(name, '/'))
        return is_executable(name) ? name : NULL;
    const char *folders = getenv("PATH");
    if (!folders)
        folders = "/usr/bin:/bin";
    while (*folders) {
        int length = (int)strcspn(folders, ":");
        const char *path = arena_printf(arena, "%.*s/%s", length, folders, name);
        if (length > 0 && is_executable(path))
            return path;
        folders += length + (folders[length] == ':');
    }
    return NULL;
}

char *const *argument_vector(Arena *arena, Strings words)
{
    char **vector = NEW_ARRAY(arena, char *, words.count + 1);
    for (size_t i = 0; i < words.count; i++)
        vector[i] = (char *)words.at[i];
    return vector;
}

pid_t start_process(Arena *arena, Strings words, const char *output, const char *errors)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    int anew = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, anew, 0600);
    if (errors)
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors, anew, 0600);
    else
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t process;
    int error =
        posix_spawnp(&process, words.at[0], &actions, NULL, argument_vector(arena, words), environ);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    return error == 0 ? process : -1;
}

bool finish_process(pid_t process)
{
    int status = 0;
    while (waitpid(process, &status, 0) < 0) {
        if (errno != EINTR)
            return false;
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool finish_one_of(Processes *processes)
{
    for (;;) {
        for (size_t i = 0; is_interrupted() && i < processes->count; i++)
            kill(processes->at[i], SIGTERM);
        int status = 0;
        pid_t ended = waitpid(-1, &status, 0);
        if (ended < 0 && errno != EINTR) {
            processes->count = 0;
            return false;
        }
        /* It may also be a child of the program that executed this one. */
        for (size_t i = 0; i < processes->count; i++) {
            if (processes->at[i] == ended) {
                processes->at[i] = processes->at[--processes->count];
                return WIFEXITED(status) && WEXITSTATUS(status) == 0;
            }
        }
    }
}
