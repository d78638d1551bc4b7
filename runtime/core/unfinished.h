/* What a fire that runs out of memory leaves for later calls: a fault to report, and a firing to
 * settle. */
#ifndef DRL_CORE_UNFINISHED_H
#define DRL_CORE_UNFINISHED_H

#include "engine.h"

/* drl_put_fault_back() for the fault that ended a fire. If memory has run out since, the call
 * fails for that reason, so that the host repeats it, and the fault is owed until then. */
DRL_COLD void drl_end_with_fault(drl_engine *engine, drl_fault *ending);
/* If one is owed, it becomes the pending fault. */
DRL_COLD bool drl_raise_owed_fault(drl_engine *engine);
DRL_COLD void drl_forget_owed_fault(drl_engine *engine);

/* Before a change of the host, which a no-loop rule would otherwise take for its own. False for
 * want of memory. */
DRL_COLD bool drl_finish_settling(drl_engine *engine);

static inline bool drl_may_be_unsettled(const drl_engine *engine)
{
    return DRL_BUILT_WITH(DRL_EAGER_RULES) && DRL_RARELY(engine->may_be_unsettled);
}

#endif
