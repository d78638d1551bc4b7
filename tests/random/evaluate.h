/* The evaluator: docs/semantics.md, by brute force. */
#ifndef DRL2C_RANDOM_EVALUATE_H
#define DRL2C_RANDOM_EVALUATE_H

#include "model.h"

/* A script and what it must reply, one a line. */
typedef struct Transcript {
    Strings commands, replies;
    size_t firings;
    bool is_abandoned; /* it was too much work, or it read a variable without a value */
    /* Drools never leaves a cycle of calls, and fails when a change reaches a match that no-loop or
     * lock-on-active has left dormant. */
    bool defeats_drools;
} Transcript;

/* With a `disorder` other than 0 the evaluator takes, at random, the liberties that Drools takes:
 * another order within a rule, and logical facts that linger until their rule's turn. */
Transcript evaluate(Arena *arena, const Program *program, int number, uint64_t disorder);

#endif
