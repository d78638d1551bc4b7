/* Checkpoints, for the runtime's own use inside a call of the host. Each is a *level*: a place on
 * the trail, with a copy of the engine's few counters. core/trail.h says what gets on the trail. */
#ifndef DRL_UNDO_UNDO_H
#define DRL_UNDO_UNDO_H

#include "../core/object.h"

/* False on a fault. The host cannot close such a level, so a visitor may be run inside one; the
 * checkpoints that it leaves open are rolled back when the level ends. */
bool drl_open_level(drl_engine *engine);
/* Until the outermost level ends, the trail acts as if there were no memory for more steps. */
void drl_limit_trail(drl_engine *engine, size_t steps);
/* Both end the innermost level of drl_open_level(), and need no memory. Undoing ends an
 * abandonment, with a DRL_NO_MEMORY fault; so does keeping, which then undoes. Keeping the
 * outermost level carries out what was postponed, so no condition may be running. */
void drl_undo_level(drl_engine *engine);
void drl_keep_level(drl_engine *engine);
/* drl_keep_level() in the middle of a fire that goes on, so live queries do not report. */
void drl_close_level(drl_engine *engine);
/* drl_undo_level(), but the level stays open for the next try. */
void drl_rewind_level(drl_engine *engine);

/* Not every way of abandoning a call leaves a fault pending. After this, one is. */
static inline void drl_fault_if_abandoned(drl_engine *engine)
{
    if (!drl_goes_on(engine))
        drl_raise_no_memory(engine);
}

#endif
