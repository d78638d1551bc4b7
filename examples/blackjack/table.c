/* The host's side of chance: the generator is here, and the engine has none. */
#include "table.h"

#include <string.h>

drl_engine *open_table(int32_t decks)
{
    drl_engine *engine = drl_new(&blackjack_rules);
    const blackjack_Shoe *shoe = blackjack_Shoe_new_default(engine);
    bool is_open = blackjack_Shoe_set_decks(engine, shoe, decks) == DRL_OK &&
                   drl_insert(engine, shoe) == DRL_OK &&
                   blackjack_apply_refill(engine, NULL, 0, NULL) == DRL_OK;
    drl_release(engine, shoe);
    if (is_open)
        return engine;
    drl_free(engine);
    return NULL;
}

drl_status read_position(drl_engine *engine, Position *position)
{
    const blackjack_table_rows *rows = blackjack_query_table(engine);
    if (rows == NULL)
        return drl_last_error(engine)->status;
    const blackjack_Hand *player = rows->at[0].player, *dealer = rows->at[0].dealer;
    *position = (Position){{0}, player->total, dealer->total, player->soft, dealer->soft};
    memcpy(position->counts, drl_array_data(rows->at[0].shoe->counts), sizeof position->counts);
    return drl_release(engine, rows);
}

/* The top 53 bits of a linear congruential generator. */
static double next_uniform(void *seed)
{
    uint64_t *state = seed;
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (double)(*state >> 11) / 9007199254740992.0;
}

drl_status sample_step(drl_engine *engine, const void *move, uint64_t *seed, Step *step)
{
    const drl_outcome *outcome = drl_sample(engine, move, next_uniform, seed);
    if (outcome == NULL)
        return drl_last_error(engine)->status;
    *step = (Step){.input = drl_input_name(engine, move), .draw_count = outcome->draw_count};
    memcpy(step->draws, outcome->draws, outcome->draw_count * sizeof(drl_scalar));
    return drl_release(engine, outcome);
}

drl_status replay_step(drl_engine *engine, const Step *step)
{
    const void *move = drl_find_move(engine, step->input, NULL, 0);
    if (move == NULL)
        return drl_last_error(engine)->status;
    drl_status status = drl_apply(engine, move, step->draws, step->draw_count, NULL);
    drl_release(engine, move);
    return status;
}

drl_status deal_cards(drl_engine *engine, int first, int second, int dealers)
{
    drl_scalar cards[] = {drl_scalar_integer(first), drl_scalar_integer(second),
                          drl_scalar_integer(dealers)};
    return blackjack_apply_deal(engine, cards, 3, NULL);
}
