/* The game as one would write it in C, with an array and no rules. */
#include "search.h"

static const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static bool has_line(const char *board, char mark)
{
    for (int i = 0; i < 8; i++)
        if (board[lines[i][0]] == mark && board[lines[i][1]] == mark && board[lines[i][2]] == mark)
            return true;
    return false;
}

static void play(char *board, int marks, size_t depth, Counts *counts)
{
    char last = marks % 2 == 1 ? 'X' : 'O';
    counts->states++;
    if (has_line(board, last)) {
        ++*(last == 'X' ? &counts->x_wins : &counts->o_wins);
        return;
    }
    counts->draws += marks == 9;
    for (int cell = 0; cell < 9 && depth > 0; cell++) {
        if (board[cell] == 0) {
            board[cell] = last == 'X' ? 'O' : 'X';
            play(board, marks + 1, depth - 1, counts);
            board[cell] = 0;
        }
    }
}

Counts walk_by_hand(drl_engine *unused, size_t depth)
{
    (void)unused;
    char board[9] = {0};
    Counts counts = {0};
    play(board, 0, depth, &counts);
    return counts;
}
