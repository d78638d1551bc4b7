/* Inserting and deleting by entry point. */
#include "events.h"

#include "../core/call.h"
#include "../core/exceptions.h"

bool drl_came_by(drl_engine *engine, drl_id entry_point)
{
    const drl_network *network = engine->network;
    if (*drl_stays_of(network, network->sorting) == NULL)
        return entry_point == 0;
    return drl_stay_in(network, network->sorting, entry_point) != NULL;
}

bool drl_find_entry_point(const drl_time_plan *plan, const char *name, drl_id *number)
{
    for (*number = 0; plan != NULL && *number < plan->entry_points.count; ++*number)
        if (drl_is_same_name(plan->entry_points.at[*number], name))
            return true;
    *number = 0;
    return drl_is_same_name("DEFAULT", name);
}

/* The same for a rule, to which an unknown name is a fault. */
static bool entrance_require(drl_engine *engine, const char *name, drl_id *number)
{
    if (drl_require(engine, name) &&
        !drl_find_entry_point(engine->network->plan->time, name, number))
        drl_raise_string(engine, &drl_illegal_argument_type, "there is no entry point \"%s\"",
                         name);
    return !drl_faulted(engine);
}

static void entrance_insert(drl_engine *engine, drl_id entry_point, const void *object)
{
    if (entry_point != 0)
        engine->network->time->arriving_by = entry_point;
    drl_insert_fact(engine, object);
    if (entry_point != 0)
        engine->network->time->arriving_by = 0;
}

void drl_insert_fact_into(drl_engine *engine, const char *entry_point, const void *object)
{
    drl_id number = 0;
    if (entrance_require(engine, entry_point, &number))
        entrance_insert(engine, number, object);
}

drl_status drl_insert_into(drl_engine *engine, const char *entry_point, const void *object)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING))
        return call.status;
    drl_id number = 0;
    if (entry_point == NULL ||
        !drl_find_entry_point(engine->network->plan->time, entry_point, &number))
        drl_fail(engine, DRL_INVALID, "the rule set has no entry point of that name");
    else if (drl_accept(engine, object))
        drl_refuse_if_stale(engine, object);
    if (!drl_faulted(engine))
        entrance_insert(engine, number, object);
    return drl_leave(engine, &call);
}

/* NULL if it is no fact, or is just a plain one. */
static drl_fact *entrance_fact_with_stays(drl_engine *engine, const void *object)
{
    drl_network *network = engine->network;
    drl_fact *fact = object != NULL && network->plan->time ? drl_fact_of(engine, object) : NULL;
    return fact != NULL && *drl_stays_of(network, fact) != NULL ? fact : NULL;
}

void drl_delete_fact_from(drl_engine *engine, const char *entry_point, const void *object)
{
    drl_id number = 0;
    if (!entrance_require(engine, entry_point, &number) || !drl_may_act(engine))
        return;
    const drl_fact *fact = entrance_fact_with_stays(engine, object);
    drl_stay *stay = fact != NULL ? drl_stay_in(engine->network, fact, number) : NULL;
    if (stay != NULL)
        drl_end_stay(engine, stay);
    else if (fact == NULL && (number == 0 || object == NULL || !drl_fact_of(engine, object)))
        drl_delete_fact(engine, object);
    else
        drl_raise_string(engine, &drl_illegal_argument_type,
                         "the object to delete is not in entry point \"%s\"", entry_point);
}

/* The default one if the firing match does not hold the object. */
static drl_id entrance_of_matched(const drl_network *network, const void *object)
{
    for (const drl_match *match = network->firing; match != NULL;) {
        const drl_stage_plan *stage = drl_plan_of(network, match);
        for (drl_id i = 0; i < stage->positions.count; i++)
            if (drl_at(match, i) == object)
                return drl_stream_of(network, stage->positions.at[i].set)->entry_point;
        match = stage->depth > 0 ? drl_before(match, 1) : NULL;
    }
    return 0;
}

void drl_delete_matched(drl_engine *engine, const void *object)
{
    drl_network *network = engine->network;
    const drl_fact *fact = entrance_fact_with_stays(engine, object);
    drl_stay *stay = fact != NULL
                         ? drl_stay_in(network, fact, entrance_of_matched(network, fact->object))
                         : NULL;
    if (stay == NULL)
        drl_delete_fact(engine, object);
    else if (drl_may_act(engine))
        drl_end_stay(engine, stay);
}
