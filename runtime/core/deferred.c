/* Faults of conditions. They cannot end a look halfway, so they wait in a queue until the network
 * is in order again. */
#include "deferred.h"

/* Also before it ran out of memory, if it is being repeated. */
static bool deferred_look_has_faulted(const drl_network *network)
{
    if (network->look_faulted)
        return true;
    const drl_deferred_fault *deferred = network->faults;
    while (deferred != NULL && !(deferred->is_held && deferred->unit == network->looking))
        deferred = deferred->next;
    return deferred != NULL;
}

bool drl_defer_fault(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (!drl_faulted(engine) || drl_out_of_memory(engine))
        return !drl_faulted(engine);
    if (network->looking != NULL && deferred_look_has_faulted(network)) {
        network->look_faulted = true;
        drl_drop_fault(engine, &engine->fault);
        return true;
    }

    drl_deferred_fault *deferred =
        drl_goes_on(engine) ? drl_try_allocate(engine, sizeof *deferred) : NULL;
    if (deferred == NULL) {
        drl_drop_fault(engine, &engine->fault);
        drl_raise_no_memory(engine);
        return false;
    }
    deferred->next = NULL;
    deferred->is_held = DRL_HAS(network, DRL_FAULTING_TESTS) && network->looking != NULL;
    deferred->unit = network->looking != NULL ? network->looking : network->origin;
    if (deferred->unit != NULL)
        drl_blame_rule(engine, deferred->unit->plan->name);
    drl_set_fault_aside(engine, &deferred->fault);

    drl_deferred_fault **end = &network->faults;
    while (*end != NULL)
        end = &(*end)->next;
    drl_adopt_record(engine, deferred, sizeof *deferred);
    drl_hold(engine, deferred->fault.object); /* in place of the fault's own count */
    drl_count_down(engine, deferred->fault.object);
    DRL_SET(engine, *end, deferred);
    network->look_faulted = true;
    return true;
}

const drl_match *drl_faulty_part(const drl_network *network, const drl_match *match)
{
    const drl_match *first = NULL;
    for (drl_id depth = drl_plan_of(network, match)->depth;; depth--) {
        if (match->flags & DRL_MATCH_FAULTY)
            first = match;
        if (depth == 0)
            return first;
        match = drl_before(match, 1);
    }
}

bool drl_defer_fault_of(drl_engine *engine, const drl_match *match)
{
    const drl_match *faulty = drl_faulty_part(engine->network, match);
    if (faulty != NULL && !drl_out_of_memory(engine)) {
        /* The match does not keep its fault, so the tests raise it again. */
        drl_drop_fault(engine, &engine->fault);
        if (!engine->network->look_faulted)
            drl_plan_of(engine->network, faulty)->recheck(engine, faulty);
    }
    return drl_defer_fault(engine);
}

void drl_release_faults(drl_engine *engine, const drl_unit *unit)
{
    for (drl_deferred_fault *deferred = engine->network->faults;
         deferred != NULL && drl_goes_on(engine); deferred = deferred->next)
        if (deferred->is_held && (unit == NULL || deferred->unit == unit))
            DRL_SET(engine, deferred->is_held, false);
}

bool drl_raise_deferred(drl_engine *engine, const drl_unit *unit)
{
    drl_deferred_fault **place = &engine->network->faults;
    while (*place != NULL && ((*place)->is_held || (unit != NULL && (*place)->unit != unit)))
        place = &(*place)->next;
    drl_deferred_fault *deferred = *place;
    if (deferred == NULL || !drl_goes_on(engine))
        return false;
    DRL_SET(engine, *place, deferred->next);
    drl_fault fault = deferred->fault;
    drl_count_up(fault.object);
    drl_let_go(engine, fault.object);
    drl_put_fault_back(engine, &fault);
    drl_free_record(engine, deferred, sizeof *deferred);
    return true;
}

static bool deferred_defer_key_fault(drl_engine *engine)
{
    drl_fail(engine, DRL_FAULT,
             "java.lang.IllegalStateException: the key of a logical fact may not change");
    return drl_defer_fault(engine);
}

const drl_key_faults drl_deferring_key_faults = {deferred_defer_key_fault, drl_raise_deferred};
