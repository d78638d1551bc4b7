/* Most changes to totals leave their rule as it was: it held and still does, or did not and still
 * does not. Where only tests of the result are left of the rule, that is seen without a join. */
#ifndef DRL_CONDITIONS_SAME_VERDICT_H
#define DRL_CONDITIONS_SAME_VERDICT_H

#include "../core/join.h"

#if DRL_IS_ROOMY

typedef struct drl_verdict {
    drl_join join;
    bool holds;
} drl_verdict;

static inline void drl_note_verdict(drl_join *join)
{
    DRL_OWNER(drl_verdict, join, join)->holds = true;
}

/* The stage that takes the tokens of this one's totals, if it just tests them, cannot fault, and
 * ends the rule. Otherwise NULL. */
static inline const drl_stage *drl_testing_stage(const drl_network *network, drl_id owner)
{
    const drl_stage *stage = &network->stages[owner + 1];
    while (stage->id - stage->plan->finishes != owner)
        stage++;
    return stage->is_direct && stage->position_count == 1 && stage->guard_count == 0 &&
                   stage->plan->recheck == NULL && !network->has_met_faulty
               ? stage
               : NULL;
}

/* The token's value has changed. True if the verdict has not, and this has done all that touching
 * the token would lead to. It may fault for want of memory. */
DRL_INLINE bool drl_keeps_verdict(drl_engine *engine, const drl_stage *stage, drl_token *token)
{
    drl_match *match = token->entry.links != NULL ? drl_match_of_link(token->entry.links) : NULL;
    if (token->entry.stamp > stage->seen || (match != NULL && !drl_ring_is_empty(&match->pending)))
        return false; /* a look ran out of memory */
    const drl_position *position = stage->plan->positions.at;
    drl_verdict verdict;
    verdict.holds = position->join == NULL;
    if (position->join != NULL) {
        drl_start_join(&verdict.join, engine, stage->id);
        verdict.join.add = drl_note_verdict;
        verdict.join.changed = 0;
        verdict.join.at[0].entry = &token->entry;
        position->join(&verdict.join, token);
    }
    if (drl_faulted(engine) || verdict.holds != (match != NULL))
        return false;
    return match == NULL || drl_open_on_agenda(engine, stage->plan, match);
}

#else

#define drl_testing_stage(network, owner) NULL
#define drl_keeps_verdict(engine, stage, token) false

#endif

#endif
