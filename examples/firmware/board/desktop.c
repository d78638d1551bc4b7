/* The board, for running the same program on the build machine. */
#include "board.h"

#include <stdio.h>

void board_print(const char *text)
{
    fputs(text, stdout);
}

uint32_t board_sleep(uint32_t milliseconds)
{
    return milliseconds;
}
