/* The benchmark's commands besides the comparison of engines. Each prints Markdown. */
#ifndef DRL2C_BENCH_COMMANDS_H
#define DRL2C_BENCH_COMMANDS_H

#include "options.h"

/* drl2c's instructions for one operation at both sizes, by callgrind. */
void count_instructions(Arena *arena, const Options *options);

/* What drl2c and the C compiler take for large rule sets, and `drl2c run` for a small one. */
void time_compiling(Arena *arena, const Options *options);

/* `drl2c run` beside the `clips` program, from start to exit. Gives whether their results agree. */
bool time_running(Arena *arena, const Options *options);

#endif
