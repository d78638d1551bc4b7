/* Starting other programs, without a shell. */
#ifndef DRL2C_CLI_PROCESS_H
#define DRL2C_CLI_PROCESS_H

#include "base/arena.h"

#include <sys/types.h>

/* Appends the words of `text`. Quotes and backslashes work as in a shell; nothing is expanded. */
void split_words(Arena *arena, const char *text, Strings *words);

/* The executable that `name` stands for, by $PATH unless it has a slash; NULL if there is none. */
const char *find_program(Arena *arena, const char *name);

/* The words as exec() takes them. */
char *const *argument_vector(Arena *arena, Strings words);

/* Starts a program that reads nothing and writes to two files, or all to `output` if `errors` is
 * NULL. Gives -1, with errno, on failure. */
pid_t start_process(Arena *arena, Strings words, const char *output, const char *errors);
/* Waits for that process, or for any if it is -1, and says whether it succeeded. */
bool finish_process(pid_t process);

typedef VEC(pid_t) Processes;

/* The same for the first of these to end, which is taken out. An interruption is passed on. */
bool finish_one_of(Processes *processes);

#endif
