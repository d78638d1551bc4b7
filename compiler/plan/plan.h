/* From the typed core to a plan of the matching network. */
#ifndef DRL2C_PLAN_PLAN_H
#define DRL2C_PLAN_PLAN_H

#include "base/diagnostics.h"
#include "core/program.h"

typedef struct Plan Plan;

/* The plan is not usable if errors were reported. */
Plan *plan_program(Arena *arena, Diagnostics *diagnostics, const Program *program,
                   bool is_for_size);

/* What `drl2c explain` prints. */
void plan_print(const Plan *plan, FILE *out);

/* The `fact_kind` of a class's descriptor. */
unsigned plan_fact_kind(const Plan *plan, const Class *class);

#endif
