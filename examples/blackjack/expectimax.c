/* Expectimax is two loops: the best over the inputs, and the average over each one's outcomes. */
#include "expectimax.h"

#include <stdlib.h>
#include <string.h>

enum {
    MEMORIES = 1 << 16
};

typedef struct Memory {
    Position position;
    blackjack_Seat mover; /* null while it is empty */
    double value;
} Memory;

struct Player {
    Memory memories[MEMORIES];
};

typedef struct Average {
    Player *player;
    double sum;
} Average;

static drl_status value_of_state(Player *player, drl_engine *engine, double *value);

/* The engine is in the outcome's state, until this returns. */
static drl_status add_outcome(drl_engine *engine, const drl_outcome *outcome, void *user)
{
    Average *average = user;
    double value = 0;
    drl_status status = value_of_state(average->player, engine, &value);
    average->sum += outcome->probability * value;
    return status;
}

drl_status value_of_move(Player *player, drl_engine *engine, const void *move, double *value)
{
    Average average = {player, 0};
    drl_status status = drl_outcomes(engine, move, DRL_NO_LIMIT, add_outcome, &average, NULL);
    *value = average.sum;
    return status;
}

static drl_status find_best(Player *player, drl_engine *engine, const drl_moves *moves,
                            size_t *best, double *best_value)
{
    for (size_t i = 0; i < moves->count; i++) {
        double value = 0;
        drl_status status = value_of_move(player, engine, moves->at[i], &value);
        if (status != DRL_OK)
            return status;
        if (i == 0 || value > *best_value) {
            *best = i;
            *best_value = value;
        }
    }
    return DRL_OK;
}

static Memory *place_of(Player *player, const Position *position)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < sizeof *position; i++)
        hash = (hash ^ ((const unsigned char *)position)[i]) * 16777619U;
    return &player->memories[(hash ^ hash >> 16) % MEMORIES];
}

static drl_status value_of_moves(Player *player, drl_engine *engine, const drl_moves *moves,
                                 double *value)
{
    Memory now = {.mover = (blackjack_Seat)drl_actor(engine, moves->at[0]).integer};
    drl_status status = read_position(engine, &now.position);
    if (status != DRL_OK)
        return status;
    Memory *memory = place_of(player, &now.position);
    if (memory->mover != now.mover ||
        memcmp(&memory->position, &now.position, sizeof now.position) != 0) {
        size_t best = 0;
        status = find_best(player, engine, moves, &best, &now.value);
        if (status == DRL_OK)
            *memory = now;
    }
    *value = memory->value;
    return status;
}

static drl_status value_of_state(Player *player, drl_engine *engine, double *value)
{
    const blackjack_ending *ending = NULL;
    drl_status status = blackjack_terminal(engine, &ending);
    if (ending != NULL) {
        *value = ending->payoff;
        return drl_release(engine, ending);
    }
    const drl_moves *moves = status == DRL_OK ? drl_inputs(engine) : NULL;
    if (moves == NULL)
        return drl_last_error(engine)->status;
    status = value_of_moves(player, engine, moves, value);
    drl_release(engine, moves);
    return status;
}

Player *new_player(void)
{
    return calloc(1, sizeof(Player));
}

/* A hand below 17 that no card can bust just hits: its tree is large, and holds no surprise. */
static bool needs_thought(const Position *position)
{
    return position->player >= (position->player_is_soft ? 17 : 12);
}

drl_status play_step(Player *player, drl_engine *engine, uint64_t *seed, Step *step)
{
    Position position = {{0}, 0, 0, 0, 0};
    drl_status status = read_position(engine, &position);
    const drl_moves *moves = status == DRL_OK ? drl_inputs(engine) : NULL;
    if (moves == NULL)
        return drl_last_error(engine)->status;
    size_t best = 0; /* hit is declared before stand */
    double value = 0;
    if (moves->count > 1 && needs_thought(&position))
        status = find_best(player, engine, moves, &best, &value);
    if (status == DRL_OK)
        status = sample_step(engine, moves->at[best], seed, step);
    drl_release(engine, moves);
    return status;
}
