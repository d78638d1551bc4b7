/* Finishing what a fire had no memory for. */
#include "unfinished.h"

#include "matching.h"

void drl_end_with_fault(drl_engine *engine, drl_fault *ending)
{
    drl_status status = ending->status;
    if (status == DRL_NO_MEMORY) {
        drl_drop_fault(engine, &engine->fault); /* the first knows its rule and line */
    } else if (status != DRL_OK && status != DRL_LIMIT && drl_faulted(engine) &&
               drl_goes_on(engine)) {
        DRL_SET(engine, engine->owed_fault, *ending);
        drl_hold(engine, ending->object);
    }
    drl_put_fault_back(engine, ending);
}

bool drl_raise_owed_fault(drl_engine *engine)
{
    drl_fault *owed = &engine->owed_fault;
    if (owed->status == DRL_OK || !drl_goes_on(engine))
        return false;
    engine->fault = *owed;
    drl_count_up(owed->object);
    drl_let_go(engine, owed->object);
    DRL_SET(engine, owed->status, DRL_OK);
    return true;
}

void drl_forget_owed_fault(drl_engine *engine)
{
    if (!drl_faulted(engine) && drl_raise_owed_fault(engine))
        drl_drop_fault(engine, &engine->fault);
}

bool drl_finish_settling(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (network->origin == NULL || !(network->origin->plan->flags & DRL_NO_LOOP)) {
        engine->may_be_unsettled = drl_is_logging(engine); /* a rollback may bring it back */
        return true;
    }
    /* As in a consequence nothing is reclaimed, since the call's arguments may be borrowed. */
    network->is_testing = network->is_in_consequence = true;
    bool is_settled = drl_settle(engine);
    network->is_testing = network->is_in_consequence = false;
    return is_settled && drl_goes_on(engine);
}
