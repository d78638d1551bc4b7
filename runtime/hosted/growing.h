/* Engines whose memory comes from malloc(), and the switches that tests use on them. */
#ifndef DRL_HOSTED_GROWING_H
#define DRL_HOSTED_GROWING_H

#include "../core/engine.h"

/* An engine that is not started yet; NULL if malloc() fails. */
drl_engine *drl_engine_on_heap(bool mallocs_each);

/* Counts requests for memory, and refuses those numbered from `first` to `last`, counting from 1.
 * It may be changed at any time, and must last as long as its engine. */
typedef struct drl_failures {
    size_t requests;
    size_t first, last;
} drl_failures;

/* drl_new(), but each allocation is a malloc() of its own, so that a sanitizer sees its misuse.
 * `failures` may be NULL. With DRL_MALLOC_EACH defined, drl_new() is this too. */
drl_engine *drl_new_for_tests(const drl_ruleset *rules, drl_failures *failures);

#endif
