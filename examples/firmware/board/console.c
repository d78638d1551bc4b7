/* Numbers without printf(). */
#include "board.h"

void board_print_number(size_t number)
{
    char digits[3 * sizeof number + 1];
    char *first = &digits[sizeof digits - 1];
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    board_print(first);
}

void board_report(const char *name, size_t bytes)
{
    board_print("# ");
    board_print(name);
    board_print(": ");
    board_print_number(bytes);
    board_print("\n");
}
