/* Tokens, and the plainest outlet: one token for each match, so that another stage can go on. */
#include "matching.h"

bool drl_put_token(drl_engine *engine, drl_token **token, drl_id set, void *source,
                   const void *value, unsigned flags)
{
    uint64_t now = ++engine->network->clock;
    if (*token == NULL) {
        drl_token *made = (drl_token *)drl_new_entry(engine, set, sizeof(drl_token));
        if (made == NULL)
            return false;
        made->entry.flags |= DRL_ENTRY_TOKEN | flags;
        made->entry.object = made;
        made->entry.age = now;
        made->source = source;
        made->value = NULL;
        *token = made;
    }
    drl_store(engine, &(*token)->value, value);
    drl_touch_entry(engine, &(*token)->entry);
    return true;
}

void drl_drop_token(drl_engine *engine, drl_token **token)
{
    if (*token == NULL)
        return;
    drl_entry *entry = &(*token)->entry;
    *token = NULL;
    drl_withdraw_entry(engine, entry);
    entry->flags |= DRL_ENTRY_DROPPED;
    entry->sibling = engine->network->dropped;
    engine->network->dropped = entry;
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
