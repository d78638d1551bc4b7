/* What the programs need of their board: a console and sleep. mps2.c and sleep.c are the real one,
 * desktop.c a stand-in. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

void board_print(const char *text);
void board_print_number(size_t number);
/* Prints "# NAME: BYTES", which the script `check` holds to a budget. */
void board_report(const char *name, size_t bytes);
/* Gives how long it has slept. */
uint32_t board_sleep(uint32_t milliseconds);

#endif
