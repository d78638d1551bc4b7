/* The C of the matching network: sorters, joins, the tables that tie them together, and queries. */
#ifndef DRL2C_EMIT_RULES_RULES_H
#define DRL2C_EMIT_RULES_RULES_H

#include "emit/emitter.h"
#include "plan/plan.h"

void emit_rules(Emitter *emitter, const Plan *plan);

/* The host's calls for inputs and terminals. Gives a pointer to their drl_play_plan, or NULL if
 * there are none. */
CExpr *emit_inputs(Emitter *emitter);

/* The name of the drl_network_plan. */
const char *emit_network_name(Emitter *emitter);

/* The constant that drl_changed() takes for a property. */
const char *emit_property_name(Emitter *emitter, const char *property);

#endif
