/* "Did you mean" for the runner: offer it every candidate, then ask for the hint. */
#ifndef DRL_RUNNER_SUGGEST_H
#define DRL_RUNNER_SUGGEST_H

#include "buffer.h"

/* Start one as `drl_suggestion suggestion = {.wanted = name}`. */
typedef struct drl_suggestion {
    const char *wanted;
    const char *nearest; /* NULL until one is near enough */
    size_t distance;
} drl_suggestion;

void drl_suggestion_offer(drl_suggestion *suggestion, const char *candidate);
/* Adds "; did you mean 'x'?", if there is such a name. */
void drl_suggestion_add(const drl_suggestion *suggestion, drl_buffer *out);

#endif
