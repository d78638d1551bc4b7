/* A fault of a condition that has yet to be reported. */
#ifndef DRL_CORE_DEFERRED_H
#define DRL_CORE_DEFERRED_H

#include "matching.h"

typedef struct drl_deferred_fault {
    struct drl_deferred_fault *next;
    const drl_unit *unit;
    drl_fault fault;
    /* Until its look has ended, which running out of memory may put off to a later call. */
    bool is_held;
} drl_deferred_fault;

#endif
