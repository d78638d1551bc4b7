/* Keeps a stage's own changes to its quest from giving it another match. Only a stage that changes
 * what its own conditions read calls one of these, as its consequence starts. */
#include "../core/matching.h"

/* The quest is a stage's first pattern. */
static const drl_entry *own_quest_entry(const drl_network *network, const drl_match *match)
{
    return &drl_seed_of(drl_plan_of(network, match), match)->entry;
}

void drl_mute_own_changes(drl_engine *engine)
{
    drl_network *network = engine->network;
    network->own_changes = (drl_own_changes){own_quest_entry(network, network->firing), NULL, 0};
}

/* The quest may stand in the match more than once. */
static bool own_is_only_cause(const drl_network *network, const drl_match *match)
{
    const drl_own_changes *own = &network->own_changes;
    if (own_quest_entry(network, match) != own->quest)
        return false;
    bool has_changed = own->quest->stamp > own->since;
    for (;; match = drl_before(match, 1)) {
        const drl_stage_plan *stage = drl_plan_of(network, match);
        for (drl_id i = 0; i < stage->positions.count; i++) {
            const drl_entry *entry = match->links[i].entry;
            if ((entry->flags & DRL_ENTRY_TOKEN) || entry->stamp <= own->since)
                continue;
            if (entry->object != own->quest->object)
                return false;
            has_changed = true;
        }
        if (stage->depth == 0)
            return has_changed;
    }
}

void drl_park_own_changes(drl_engine *engine)
{
    drl_network *network = engine->network;
    network->own_changes = (drl_own_changes){own_quest_entry(network, network->firing),
                                             own_is_only_cause, network->clock};
}
