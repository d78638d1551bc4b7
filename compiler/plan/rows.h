/* Many patterns of one class as the rows of a table, and the decision tree that searches it.
 *
 * A *column* is a value of the fact that many patterns compare with constants. Each value has a
 * *key*, an int64_t, so that all that a row asks of a column is a set of keys. runtime/rows/rows.h
 * has the other half. */
#ifndef DRL2C_PLAN_ROWS_H
#define DRL2C_PLAN_ROWS_H

#include "plan/network.h"

/* As DRL_FAULT_KEY, DRL_NULL_KEY and DRL_NAN_KEY. */
#define FAULT_KEY INT64_MIN
#define NULL_KEY (INT64_MIN + 1)
#define NAN_KEY INT64_MAX

enum {
    MAX_COLUMNS = 12
};

typedef struct Interval {
    int64_t low, high; /* both belong to it */
} Interval;

/* In order, with gaps between them. */
typedef VEC(Interval) KeySet;

typedef enum ColumnKind {
    COLUMN_WHOLE,   /* an integer, character, boolean or enum is its own key */
    COLUMN_REAL,    /* drl_real_rank() */
    COLUMN_WORD,    /* a string's place among the constants, from 1; 0 for any other */
    COLUMN_DECIMAL, /* for these two, 2n + 1 is the nth constant, and 2n is just below that */
    COLUMN_TIME,
} ColumnKind;

typedef struct Column {
    ColumnKind kind;
    Expr *value;
    Exprs holders;   /* objects on the way to the value; if one is null, the key is FAULT_KEY */
    Exprs constants; /* of the last three kinds */
    Interval values; /* the keys of ordinary values */
    Interval keys;   /* and those of null, NaN and faults */
    int64_t null_key;
    bool is_settled; /* the tree leads only to rows that the key suits */

    /* The planner's own */
    size_t uses, place;
    const void *last_user;
    bool is_chosen;
} Column;

typedef VEC(Column *) Columns;

typedef struct Row {
    Admission rest;      /* with the tests that the keys do not decide */
    const KeySet *wants; /* for each column */
    unsigned unsettled;  /* a bit for each column in which the tree lets other keys through */
} Row;

/* As drl_split. */
typedef struct Split {
    Interval range;
    size_t arms, column;
    unsigned shift;
} Split;

/* A step is the number of a row, LAST_STEP, or FIRST_SPLIT less the number of a split. */
enum {
    LAST_STEP = -1,
    FIRST_SPLIT = -2
};

struct Table {
    Columns columns;
    VEC(Row) rows;
    VEC(int32_t) steps;
    VEC(Split) splits;
    VEC(size_t) arms; /* steps */
    size_t first_step;
    size_t most_tried; /* rows on any one way through the tree */
};

/* key_sets.c */
KeySet keys_between(Arena *arena, int64_t low, int64_t high);
KeySet keys_of_both(Arena *arena, KeySet a, KeySet b);
KeySet keys_of_either(Arena *arena, KeySet a, KeySet b);
KeySet keys_except(Arena *arena, KeySet set);
/* The set is not empty. */
Interval keys_hull(KeySet set);

/* columns.c */

typedef struct ColumnFinder {
    Arena *arena;
    Map by_shape;
    Columns found;
} ColumnFinder;

/* The column whose key decides the test, or at least rules it out; NULL if there is none. */
Column *column_of_test(ColumnFinder *finder, Expr *test);
/* Every test of a column is noted first. Then its keys are fixed, and then they can be asked for.
 */
void note_test_of_column(Arena *arena, Column *column, Expr *test);
void fix_column_keys(Column *column);
/* Those for which the test holds or faults. */
KeySet keys_passing(Arena *arena, const Column *column, Expr *test);

/* row_tree.c: fills in the steps, splits and arms, and what they settle. */
void plan_row_tree(const Plan *plan, Table *table);

#endif
