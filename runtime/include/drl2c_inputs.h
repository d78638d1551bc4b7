/* Inputs and chance: legal moves, their outcomes, and search. Part of drl2c.h: include that.
 *
 * A move is an object of its input's own struct, NAME_INPUT_move; an ending is a NAME_ending. */
#ifndef DRL2C_INPUTS_H
#define DRL2C_INPUTS_H

typedef enum drl_scalar_kind {
    DRL_SCALAR_NULL,
    DRL_SCALAR_BOOLEAN, /* `integer` is 0 or 1 */
    DRL_SCALAR_INTEGER, /* `integer` */
    DRL_SCALAR_FLOAT,   /* `real` */
    DRL_SCALAR_DOUBLE,  /* `real` */
    DRL_SCALAR_STRING,  /* `text`; a char too */
    DRL_SCALAR_ENUM,    /* `text` is its name, and `integer` its C value */
    DRL_SCALAR_DECIMAL  /* `text`: a BigDecimal or BigInteger */
} drl_scalar_kind;

/* A draw, or one value of a head. It belongs to no engine, so a record of draws can be replayed in
 * another; but the text of one that you are given is borrowed. One that you give fits a number of
 * any type with the same value, and an enum or decimal with the same text. */
typedef struct drl_scalar {
    drl_scalar_kind kind;
    uint32_t size; /* of `text`, in bytes; 0 stands for strlen() */
    int64_t integer;
    double real;
    const char *text;
} drl_scalar;

drl_scalar drl_scalar_boolean(bool value);
drl_scalar drl_scalar_integer(int64_t value);
drl_scalar drl_scalar_double(double value);
/* The text is not copied. */
drl_scalar drl_scalar_string(const char *text);

/* Moves and endings */

typedef struct drl_moves {
    size_t count;
    const void *const *at;
} drl_moves;

/* The legal moves, by input in the order of declaration, then oldest first. Yours to release; NULL
 * on failure. */
const drl_moves *drl_inputs(drl_engine *engine);
/* The legal move of that input with this head. Yours to release; NULL if there is none. */
const void *drl_find_move(drl_engine *engine, const char *input, const drl_scalar *head,
                          size_t count);
/* Sets `*ending` to that of the first terminal that matches, which is yours to release, or NULL. */
drl_status drl_terminal(drl_engine *engine, const void **ending);

/* For a host that knows no input by name. The first two take a move, and the others also an ending.
 * They give NULL, 0 or a null scalar for anything else, and for an actor that is an object. */
const char *drl_input_name(drl_engine *engine, const void *move);
drl_scalar drl_actor(drl_engine *engine, const void *move);
size_t drl_head_size(drl_engine *engine, const void *move);
drl_scalar drl_head_at(drl_engine *engine, const void *move, size_t index);

/* Making moves. A move counts by its input and head, so it may be from another state. If one of
 * these calls fails, the engine is as it was: DRL_INVALID for a move that is not legal or draws
 * that do not fit, DRL_LIMIT for a cap. */

typedef struct drl_outcome {
    double probability;
    const drl_scalar *draws;
    size_t draw_count;
    size_t fired; /* the input, and the rules after it */
} drl_outcome;

/* Runs the input's `then` part with these draws, and fires until no rule is left. `fired` may be
 * NULL. */
drl_status drl_apply(drl_engine *engine, const void *move, const drl_scalar *draws, size_t count,
                     size_t *fired);

/* Your generator: gives a number from 0 to below 1, for one draw. */
typedef double drl_uniform_function(void *user);
/* Applies the move with draws that `uniform` decides, and gives their record. Yours to release;
 * NULL on failure. */
const drl_outcome *drl_sample(drl_engine *engine, const void *move, drl_uniform_function *uniform,
                              void *user);

/* Called with the engine in the outcome's state, which it may change and search further; all that
 * is rolled back. The outcome is borrowed. Any status but DRL_OK ends the visits. */
typedef drl_status drl_outcome_function(drl_engine *engine, const drl_outcome *outcome, void *user);
/* Visits the move's outcomes, most probable first: all, or the first `limit` that a search meets.
 * Gives the visitor's status if that ends them. `coverage`, which may be NULL, is set to the
 * probability of those visited. */
drl_status drl_outcomes(drl_engine *engine, const void *move, size_t limit,
                        drl_outcome_function *visit, void *user, double *coverage);

typedef struct drl_walk_ending {
    const void *ending;
    uint64_t paths;
} drl_walk_ending;

typedef struct drl_walk_result {
    uint64_t states; /* the first one too */
    uint64_t leaves; /* those that are terminal, at the depth, or without a move */
    size_t ending_count;
    const drl_walk_ending *endings; /* one for each result, in the order first reached */
} drl_walk_result;

/* Follows every move and outcome, to that depth or a terminal state, and changes nothing. Yours to
 * release; NULL on failure. */
const drl_walk_result *drl_walk(drl_engine *engine, size_t depth);

typedef struct drl_caps {
    size_t firings;  /* of rules after one move; at first 1,000,000 */
    size_t draws;    /* in one move; at first 1,000 */
    size_t outcomes; /* of one move, where there is no limit; at first 1,000,000 */
} drl_caps;

/* A member that is 0 leaves its cap as it is. */
void drl_set_caps(drl_engine *engine, drl_caps caps);

#endif
