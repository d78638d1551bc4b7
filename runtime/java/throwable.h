/* Throwable's methods, and catching. */
#ifndef DRL_JAVA_THROWABLE_H
#define DRL_JAVA_THROWABLE_H

#include "../core/exceptions.h"

/* Throwable's own toString(). drl_to_string() uses it for a Throwable that has no hook. */
const char *drl_throwable_to_string(drl_engine *engine, const void *self);

void drl_throwable_init(drl_engine *engine, const void *self);
void drl_throwable_init_message(drl_engine *engine, const void *self, const char *message);
void drl_throwable_init_cause(drl_engine *engine, const void *self, const void *cause);
void drl_throwable_init_both(drl_engine *engine, const void *self, const char *message,
                             const void *cause);
const char *drl_throwable_message(const void *self);
drl_throwable *drl_throwable_cause(const void *self);
drl_throwable *drl_throwable_set_cause(drl_engine *engine, const void *self, const void *cause);

/* Clears the fault that drl_catches() and gives its exception. One that the runtime raised becomes
 * an object only now, so this may run out of memory and give NULL. A catch that ignores its
 * variable can use drl_drop_fault(engine, &engine->fault) instead; `finally` sets the fault aside.
 */
void *drl_catch(drl_engine *engine);

#endif
