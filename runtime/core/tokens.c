/* Tokens, and the plainest outlet: one token for each match, so that another stage can go on. */
#include "matching.h"

drl_token *drl_new_token(drl_engine *engine, drl_id set, void *source, unsigned flags)
{
    drl_token *token = (drl_token *)drl_new_entry(engine, set, sizeof(drl_token));
    if (token == NULL)
        return NULL;
    token->entry.flags |= (uint16_t)(DRL_ENTRY_TOKEN | flags);
    token->entry.object = token;
    token->entry.age = ++engine->network->clock;
    token->source = source;
    token->value = NULL;
    return token;
}

void drl_touch_token(drl_engine *engine, drl_token *token, const void *value)
{
    engine->network->clock++;
    if (token->value != value)
        drl_refer(engine, &token->value, value);
    drl_touch_entry(engine, &token->entry);
}

bool drl_put_token(drl_engine *engine, drl_token **token, drl_id set, void *source,
                   const void *value, unsigned flags)
{
    if (*token == NULL) {
        drl_token *made = drl_new_token(engine, set, source, flags);
        if (made == NULL)
            return false;
        DRL_SET(engine, *token, made);
    }
    drl_touch_token(engine, *token, value);
    return true;
}

void drl_end_token(drl_engine *engine, drl_token *token)
{
    drl_entry *entry = &token->entry;
    drl_withdraw_entry(engine, entry);
    DRL_SET(engine, entry->flags, entry->flags | DRL_ENTRY_DROPPED);
    DRL_SET(engine, entry->sibling, engine->network->dropped);
    engine->network->dropped = entry;
}

void drl_drop_token(drl_engine *engine, drl_token **token)
{
    drl_token *dropped = *token;
    if (dropped != NULL) {
        DRL_SET(engine, *token, NULL);
        drl_end_token(engine, dropped);
    }
}

static bool continue_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    return drl_put_token(engine, drl_outlet_record(match), stage->tokens, match, NULL, 0);
}

static void continue_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    drl_drop_token(engine, drl_outlet_record(match));
}

const drl_outlet drl_then_continue = {
    .record_size = sizeof(drl_token *),
    .open = continue_open,
    .close = continue_close,
};
