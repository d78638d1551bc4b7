/* The C of the matching network: sorters, joins, the tables that tie them together, and queries. */
#ifndef DRL2C_EMIT_RULES_RULES_H
#define DRL2C_EMIT_RULES_RULES_H

#include "emit/builder/emitter.h"

void emit_rules(Emitter *emitter);

/* The host's calls for inputs and terminals. Gives a pointer to their drl_play_plan, or NULL if
 * there are none. */
CExpr *emit_inputs(Emitter *emitter);

#endif
