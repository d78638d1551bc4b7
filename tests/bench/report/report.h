/* What the benchmark prints, as Markdown, and draws. */
#ifndef DRL2C_BENCH_REPORT_H
#define DRL2C_BENCH_REPORT_H

#include "report/figures.h"

void print_tables(Arena *arena, const Figures *figures);
void print_targets(Arena *arena, const Figures *figures);
/* Prints and gives whether drl2c keeps its least lead over CLIPS. */
bool check_least_lead(Arena *arena, const Figures *figures);
void write_chart(Arena *arena, const Figures *figures, const char *path);

void begin_targets(void);
/* `unit` follows both numbers. A value of NAN was not measured. */
void print_at_least(Arena *arena, const char *what, double value, double goal, const char *unit);
void print_at_most(Arena *arena, const char *what, double value, double goal, const char *unit);

#endif
