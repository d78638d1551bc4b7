/* `run --audit`: replies to a script as usual, and checks the engine's use of memory meanwhile. */
#ifndef DRL_RUNNER_AUDIT_H
#define DRL_RUNNER_AUDIT_H

#include "session.h"

#include <stdio.h>

/* Checks that nothing is in use once everything is dropped. If `kind` is "exhaustive", also
 * fails each allocation in turn; if "allocations", the same, but only a sample of many; if
 * "rollbacks", takes detours; if "questions", asks why and why not. What is wrong goes to standard
 * error. Gives whether nothing was, and every command succeeded. */
bool drl_audit_script(const drl_model *model, const drl_settings *settings, FILE *script,
                      const char *kind);

#endif
