/* Finds the rows of a decision table that a fact may suit. The fact is given as a key for each
 * column: an integer that keeps the order, or at least the equality, of the column's values. */
#ifndef DRL_ROWS_ROWS_H
#define DRL_ROWS_ROWS_H

#include "../ranges/ranges.h"

/* Of a value behind a null reference, of a null box, decimal or date, and of NaN. */
#define DRL_FAULT_KEY INT64_MIN
#define DRL_NULL_KEY (INT64_MIN + 1)
#define DRL_NAN_KEY INT64_MAX
#define DRL_INFINITY_KEY INT64_C(0x7ff0000000000000)

/* For a column that may have those; no row tells the lowest three longs apart. */
static inline int64_t drl_key_of_long(int64_t value)
{
    return value > DRL_NULL_KEY ? value : DRL_NULL_KEY + 1;
}

static inline int64_t drl_key_of_real(double value)
{
    return value >= 0 || value < 0 ? drl_real_rank(value) : DRL_NAN_KEY;
}

/* 2n + 1 if the value is the nth of the constants, which are in order; 2n if it is just below. */
static inline int64_t drl_key_among(const void *value, const void *const *constants, size_t count,
                                    int32_t (*order)(const void *left, const void *right))
{
    size_t low = 0;
    if (value == NULL)
        return DRL_NULL_KEY;
    while (low < count) {
        size_t middle = (low + count) / 2;
        int32_t sign = order(value, constants[middle]);
        if (sign == 0)
            return 2 * (int64_t)middle + 1;
        if (sign < 0)
            count = middle;
        else
            low = middle + 1;
    }
    return 2 * (int64_t)low;
}

/* Cuts the keys from `low` to `high` into slots of 2^shift, each with an arm. A key outside counts
 * as the nearer end. */
typedef struct drl_split {
    int64_t low, high;
    uint32_t first_arm;
    uint8_t column, shift;
} drl_split;

/* A step is the number of a row to try before the next step, or one of these. */
#define DRL_LAST_STEP (-1)
#define DRL_SPLIT(number) (-2 - (number))

typedef struct drl_row_tree {
    const int32_t *steps;
    const drl_split *splits;
    const uint32_t *arms; /* the steps to go on from */
} drl_row_tree;

/* Moves the step on until it is a row; false at the end. */
static inline bool drl_find_row(const drl_row_tree *tree, const int64_t *keys, const int32_t **step)
{
    while (**step < 0) {
        if (**step == DRL_LAST_STEP)
            return false;
        const drl_split *split = &tree->splits[DRL_SPLIT(**step)];
        int64_t key = keys[split->column];
        key = key < split->high ? key : split->high;
        key = key > split->low ? key : split->low;
        uint32_t slot = (uint32_t)(((uint64_t)key - (uint64_t)split->low) >> split->shift);
        *step = &tree->steps[tree->arms[split->first_arm + slot]];
    }
    return true;
}

#endif
