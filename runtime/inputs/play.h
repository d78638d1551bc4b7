/* What the parts of this folder ask of each other. All of it runs inside a call of the host, and
 * fails with a fault. */
#ifndef DRL_INPUTS_PLAY_H
#define DRL_INPUTS_PLAY_H

#include "../core/call.h"
#include "../scratch/batch.h"
#include "../scratch/census.h"
#include "../undo/undo.h"
#include "inputs.h"
#include "scalar.h"

/* One draw of a path that a search follows. Candidates are numbered in their own order. */
typedef struct drl_choice {
    int32_t candidate;
    int32_t next;            /* the likeliest of those not yet tried, or -1 */
    struct drl_branch *kept; /* outcomes.c's record of the path so far, or NULL */
} drl_choice;

typedef enum drl_draw_source {
    DRL_BY_SEARCH, /* the choices, and then the likeliest candidates */
    DRL_BY_RECORD,
    DRL_BY_SAMPLE
} drl_draw_source;

/* The runs of one move's `then` part. */
typedef struct drl_run {
    const drl_input *input;
    const void *move; /* a legal one */
    drl_draw_source source;
    drl_batch choices; /* of drl_choice */
    const drl_scalar *record;
    size_t record_size;
    drl_uniform_function *uniform;
    void *user;

    /* Of the latest run. The probability is a fraction, so that whole weights round only once. */
    drl_batch draws; /* of drl_scalar, whose texts are counted */
    double weight, total;
    size_t fired;
} drl_run;

/* clang-format off */
#define DRL_RUN \
    {.source = DRL_BY_SEARCH, .choices = DRL_BATCH(drl_choice), .draws = DRL_BATCH(drl_scalar)}
/* clang-format on */

typedef struct drl_play {
    const drl_play_plan *plan;
    drl_caps caps;
    drl_run *run;       /* while a `then` part is running */
    size_t next_listed; /* where in engine->listed the next move is likely to be */
} drl_play;

/* rows.c */

/* Gives false to hear of no more. The row is not counted. */
typedef bool drl_row_taker(drl_engine *engine, const void *row, void *context);
/* Each row in order, between the two calls below. False on a fault. */
bool drl_take_rows(drl_engine *engine, const drl_query *query, drl_row_taker *take, void *context);
/* After false, which is a fault, do not end. */
bool drl_begin_rows(drl_engine *engine);
void drl_end_rows(drl_engine *engine);
/* Whether asking for rows would change nothing that the host can see. */
bool drl_is_at_rest(const drl_engine *engine);
/* Brings the live queries up to date, so that the commit that tells them cannot fail. False on a
 * fault. */
bool drl_prepare_watches(drl_engine *engine);
/* Runs the input's `then` part as a consequence. */
void drl_fire_input(drl_engine *engine, const drl_input *input, const void *move);

/* heads.c */

/* Of moves of one input, or of endings. */
uint32_t drl_head_hash(drl_engine *engine, const drl_input *input, const void *row);
bool drl_has_same_head(drl_engine *engine, const void *left, const void *right);
/* As `place(4)`. */
void drl_text_add_move(drl_text *text, const drl_input *input, const void *move);

/* moves.c */

/* Nothing counts the list yet. NULL on a fault. */
const drl_moves *drl_list_moves(drl_engine *engine, const drl_input *inputs, size_t count);

/* finding.c */

/* Nothing counts the ending yet. NULL on a fault, or if no terminal matches. */
const void *drl_find_ending(drl_engine *engine);
/* The legal move that `move` stands for; NULL on a fault. `listed` is what engine->listed was
 * before the call was entered. */
const void *drl_legal_move(drl_engine *engine, const void *move, const drl_moves *listed);

/* draws.c */

void drl_forget_draws(drl_engine *engine, drl_run *run);
/* After a run: a fault unless it used all of its record or choices. */
void drl_finish_draws(drl_engine *engine, const drl_run *run);
/* Moves the choices on to the next path of a depth-first search. False if there is none. */
bool drl_next_path(drl_run *run);

/* runs.c */

/* A call of the host that makes moves, inside levels that it has opened. */
typedef struct drl_turn {
    drl_call call;
    const drl_moves *listed; /* counted: engine->listed, which entering the call clears */
    unsigned levels;
    drl_run run; /* its move is counted */
} drl_turn;

/* Enters the call. After false, `call.status` says why, and the turn must not be ended. */
bool drl_begin_turn(drl_engine *engine, drl_turn *turn);
/* Opens a level in which `move`, which may be the host's, is legal. False on a fault. */
bool drl_choose_move(drl_engine *engine, drl_turn *turn, const void *move);
bool drl_deepen_turn(drl_engine *engine, drl_turn *turn);
/* Ends its levels, keeping what was done if `keeps` and no fault is pending. The call is yet to be
 * left. */
void drl_end_turn(drl_engine *engine, drl_turn *turn, bool keeps);

/* The `then` part, and then the rules. After false the fault names the move and its draws. */
bool drl_run_then(drl_engine *engine, drl_run *run);
bool drl_run_rules(drl_engine *engine, drl_run *run);
/* Adds the move and its draws to the pending fault. Gives false. */
bool drl_blame_run(drl_engine *engine, const drl_run *run);
/* Whether the cap allows the move an outcome after those `found`. If not, that is a fault whose
 * text ends with the advice. */
bool drl_may_find_more(drl_engine *engine, const drl_run *run, size_t found, const char *advice);
drl_outcome drl_outcome_of(const drl_run *run);
void drl_free_run(drl_engine *engine, drl_run *run);

#endif
