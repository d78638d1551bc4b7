/* Joins as tables. Where generated loops would take too much room or compile too slowly, one
 * routine walks the same plan, and generated code holds only its look-ups and tests. */
#ifndef DRL_CORE_JOIN_TABLE_H
#define DRL_CORE_JOIN_TABLE_H

#include "network.h"

/* Runs one numbered part of a join on the facts and tokens `at` its positions: a test, or a call of
 * drl_find(), which gives true. */
typedef bool drl_join_parts(drl_join *join, const void *const *at, unsigned part);

/* Takes each candidate that part `find` leads to, and keeps those that pass part `test`. Parts
 * count from 1; with 0, the whole set is scanned, or all pass. */
typedef struct drl_table_step {
    uint8_t position, find, test;
} drl_table_step;

/* The table has a row for a change at each position, of a step for each position. The first step of
 * a row only tests what changed. */
void drl_join_by_table(drl_join *join, const void *changed, const drl_table_step *table,
                       drl_join_parts *parts);

/* drl_find() in the nth index of the position's set, so that rules with different sets can share
 * their parts. */
void drl_find_nth(drl_join *join, size_t position, size_t nth, uint32_t hash);

/* For a join without tests: every combination is a match. */
void drl_join_all(drl_join *join, const void *changed);

#endif
