/* The game as rules. */
#include "game.h"
#include "search.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FOLDERS = 100
};

static void require(const drl_engine *engine, bool succeeded)
{
    if (!succeeded) {
        fprintf(stderr, "bench: %s\n", drl_last_error(engine)->text);
        exit(EXIT_FAILURE);
    }
}

drl_engine *new_game(int32_t notes)
{
    drl_engine *engine = drl_new(&game_rules);
    for (int32_t i = 0; notes > 0 && i < FOLDERS; i++)
        require(engine, game_Folder_insert(engine, i, 0) == DRL_OK);
    for (int32_t i = 0; i < notes; i++)
        require(engine, game_Note_insert(engine, i, i % FOLDERS) == DRL_OK);
    require(engine, drl_fire(engine, DRL_NO_LIMIT, NULL) == DRL_OK);
    return engine;
}

static void count_ending(Counts *counts, const game_ending *ending, uint64_t paths)
{
    *(ending->winner == game_Mark_X   ? &counts->x_wins
      : ending->winner == game_Mark_O ? &counts->o_wins
                                      : &counts->draws) += paths;
}

Counts walk_in_runtime(drl_engine *engine, size_t depth)
{
    const drl_walk_result *walk = drl_walk(engine, depth);
    require(engine, walk != NULL);
    Counts counts = {.states = walk->states};
    for (size_t i = 0; i < walk->ending_count; i++)
        count_ending(&counts, walk->endings[i].ending, walk->endings[i].paths);
    drl_release(engine, walk);
    return counts;
}

typedef struct Search {
    size_t depth;
    Counts *counts;
} Search;

static drl_status visit(drl_engine *engine, const drl_outcome *outcome, void *user)
{
    (void)outcome;
    const Search *search = user;
    const game_ending *ending = NULL;
    search->counts->states++;
    require(engine, game_terminal(engine, &ending) == DRL_OK);
    if (ending != NULL) {
        count_ending(search->counts, ending, 1);
        return drl_release(engine, ending);
    }
    if (search->depth == 0)
        return DRL_OK;
    const drl_moves *moves = drl_inputs(engine);
    require(engine, moves != NULL);
    Search deeper = {search->depth - 1, search->counts};
    for (size_t i = 0; i < moves->count; i++)
        require(engine,
                drl_outcomes(engine, moves->at[i], DRL_NO_LIMIT, visit, &deeper, NULL) == DRL_OK);
    return drl_release(engine, moves);
}

Counts walk_in_host(drl_engine *engine, size_t depth)
{
    Counts counts = {0};
    visit(engine, NULL, &(Search){depth, &counts});
    return counts;
}

Counts take_back_moves(drl_engine *engine, size_t depth)
{
    Counts counts = {0};
    for (; counts.states < 9 * depth; counts.states++) {
        int32_t cell = (int32_t)(counts.states % 9);
        require(engine, drl_checkpoint(engine) == DRL_OK &&
                            game_apply_place(engine, cell, NULL, 0, NULL) == DRL_OK &&
                            drl_rollback(engine) == DRL_OK);
    }
    return counts;
}
