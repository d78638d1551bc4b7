/* The stack of agenda groups, and cancelling groups of rules by name. */
#include "agenda.h"

#include "call.h"

bool drl_push_focus(drl_engine *engine, drl_id group)
{
    drl_network *network = engine->network;
    if (group == drl_focused_group(network))
        return true;
    drl_focus_layer *layer = drl_new_record(engine, sizeof *layer);
    if (layer == NULL)
        return false;
    *layer = (drl_focus_layer){network->focus, group};
    network->focus = layer;
    network->active_since = DRL_NEVER; /* until the changes so far have taken effect */
    return true;
}

static void focus_pop(drl_engine *engine)
{
    drl_focus_layer *top = engine->network->focus;
    engine->network->focus = top->below;
    drl_free_record(engine, top, sizeof *top);
}

void drl_clear_focus(drl_engine *engine)
{
    engine->network->active_since = DRL_NEVER;
    while (engine->network->focus != NULL)
        focus_pop(engine);
}

drl_match *drl_pick_in_focus(drl_engine *engine, bool may_pop)
{
    drl_network *network = engine->network;
    for (const drl_focus_layer *layer = network->focus;;) {
        drl_id group = layer != NULL ? layer->group : 0;
        drl_match *match = drl_may_have_work(network) ? drl_pick_in_group(engine, group) : NULL;
        if (match != NULL || drl_faulted(engine))
            return match;
        if (layer == NULL) {
            drl_clear_focus(engine);
            return NULL;
        }
        layer = layer->below;
        if (may_pop) {
            focus_pop(engine);
            network->active_since = network->clock;
        }
    }
}

/* NULL if no rule is in it. As in Drools, no name at all is MAIN. */
static const drl_agenda_group *focus_group_named(const drl_network_plan *plan, const char *name)
{
    for (drl_id i = 0; i < plan->agenda_groups.count; i++)
        if (name == NULL || *name == '\0' || drl_is_same_name(plan->agenda_groups.at[i].name, name))
            return &plan->agenda_groups.at[i];
    return NULL;
}

void drl_set_focus(drl_engine *engine, const char *group)
{
    const drl_network_plan *plan = engine->network->plan;
    const drl_agenda_group *found = focus_group_named(plan, group);
    if (!drl_may_act(engine))
        return;
    if (found != NULL)
        drl_push_focus(engine, (drl_id)(found - plan->agenda_groups.at));
    else
        engine->network->active_since = DRL_NEVER; /* an empty group covers the top, and goes */
}

drl_status drl_focus(drl_engine *engine, const char *group)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING))
        return call.status;
    if (group == NULL)
        drl_fail(engine, DRL_INVALID, "the name of the agenda group is NULL");
    else
        drl_set_focus(engine, group);
    return drl_leave(engine, &call);
}

void drl_clear_agenda_group(drl_engine *engine, const char *group)
{
    drl_network *network = engine->network;
    const drl_agenda_group *found = focus_group_named(network->plan, group);
    if (found == NULL || !drl_may_act(engine))
        return;
    network->is_testing = true;
    for (drl_id id = found->first;
         id < found->end && drl_goes_on(engine) && drl_look_at_rule(engine, &network->units[id]);
         id++)
        drl_cancel_waiting(engine, &network->units[id]);
    network->is_testing = false;
}

/* The first place from `low` on whose rule may have a waiting match. A decision table's group has
 * thousands of rules, and few of those are promising. */
static drl_id focus_next_in_group(const drl_network *network, const drl_activation_group *group,
                                  drl_id low)
{
    while (!DRL_COMPACT && low < group->rules.count) {
        drl_id promising = drl_next_promising(network, group->rules.at[low]);
        if (promising == group->rules.at[low])
            break;
        drl_id end = group->rules.count;
        if (promising > group->rules.at[end - 1])
            return end;
        while (low < end) {
            drl_id middle = low + (end - low) / 2;
            if (group->rules.at[middle] < promising)
                low = middle + 1;
            else
                end = middle;
        }
    }
    return low;
}

void drl_cancel_activation_group(drl_engine *engine, const drl_activation_group *group)
{
    const drl_network *network = engine->network;
    for (drl_id i = 0; (i = focus_next_in_group(network, group, i)) < group->rules.count; i++)
        drl_cancel_waiting(engine, &engine->network->units[group->rules.at[i]]);
}

void drl_clear_activation_group(drl_engine *engine, const char *group)
{
    const drl_network_plan *plan = engine->network->plan;
    if (group == NULL || !drl_may_act(engine))
        return;
    for (drl_id i = 0; i < plan->activation_groups.count; i++)
        if (drl_is_same_name(plan->activation_groups.at[i].name, group))
            drl_cancel_activation_group(engine, &plan->activation_groups.at[i]);
}
