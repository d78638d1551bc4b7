/* Inputs, terminals and chance, for generated code and the script runner. */
#ifndef DRL_INPUTS_INPUTS_H
#define DRL_INPUTS_INPUTS_H

#include "../core/network_plan.h"

/* An input or a terminal. Its query has no arguments, and gives moves or endings. */
typedef struct drl_input {
    drl_query query;
    DRL_LIST_OF(drl_field) head; /* of a row */
    const drl_field *actor;      /* may be NULL */
    void (*apply)(drl_engine *engine, const void *move);
} drl_input;

typedef struct drl_play_plan {
    DRL_LIST_OF(drl_input) inputs;
    DRL_LIST_OF(drl_input) terminals; /* an ending starts with its index here, as an int32_t */
} drl_play_plan;

/* Only a rule set that has an input or a terminal calls this, as its engine starts. */
void drl_start_play(drl_engine *engine, const drl_play_plan *plan);
/* Never NULL. */
const drl_play_plan *drl_play_plan_of(const drl_engine *engine);
/* The input of a move, or the terminal of an ending; NULL for any other object. */
const drl_input *drl_input_of(const drl_engine *engine, const void *row);

/* Inside a call of the host: the legal moves of these inputs, which nothing counts yet. NULL on a
 * fault. */
const drl_moves *drl_offer_moves(drl_engine *engine, const drl_input *inputs, size_t count);

/* drl_terminal(), for an engine that must run these rules. */
drl_status drl_ending_of(drl_engine *engine, const drl_ruleset *rules, const void **ending);
/* drl_apply() for a move that was just made, or NULL if that failed. It releases the move. */
drl_status drl_apply_new(drl_engine *engine, const void *move, const drl_scalar *draws,
                         size_t count, size_t *fired);

/* chance.roll() and chance.pick(). `candidates` is a collection or an array; `weights` has a
 * double for each, or is NULL. */
int32_t drl_roll(drl_engine *engine, int32_t sides);
void *drl_pick_candidate(drl_engine *engine, const void *candidates, const drl_array *weights);

#endif
