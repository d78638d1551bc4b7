/* The evaluator: docs/semantics.md, by brute force. */
#ifndef DRL2C_RANDOM_EVALUATE_H
#define DRL2C_RANDOM_EVALUATE_H

#include "model.h"

/* A script and what it must reply, one a line. */
typedef struct Transcript {
    Strings commands, replies;
    size_t firings;
    long work;         /* about how many partial matches it tried */
    bool is_abandoned; /* it was too much work, or it met what is not modelled */
    bool is_guesswork; /* it went on past a special case, so it is only about right */
    /* It met what Drools gets wrong: a cycle of calls; a match that is dormant from the start, on
     * which it may fail later;  a stated fact equal to a logical one;  a limit above 1, which it
     * overshoots; auto-focus together with setFocus. */
    bool defeats_drools;
} Transcript;

/* With a `disorder` other than 0 the evaluator takes, at random, the liberties that Drools takes:
 * another order within a rule, and logical facts that linger until their rule's turn. */
Transcript evaluate(Arena *arena, const Program *program, int number, uint64_t disorder);

#endif
