/* A fault of a condition that has yet to be reported. */
#ifndef DRL_CORE_DEFERRED_H
#define DRL_CORE_DEFERRED_H

#include "matching.h"

typedef struct drl_deferred_fault {
    struct drl_deferred_fault *next;
    const drl_unit *unit;
    drl_fault fault;
} drl_deferred_fault;

#endif
