/* From the typed core to a plan of the matching network. */
#ifndef DRL2C_PLAN_PLAN_H
#define DRL2C_PLAN_PLAN_H

#include "base/diagnostics.h"
#include "core/program.h"

typedef struct Plan Plan;

typedef struct PlanOptions {
    bool is_for_size;
    /* Each pattern runs its own constraints, one by one, so that a debugger can stop at them. */
    bool keeps_constraints_apart;
} PlanOptions;

/* The plan is not usable if errors were reported. */
Plan *plan_program(Arena *arena, Diagnostics *diagnostics, const Program *program,
                   PlanOptions options);

/* What `drl2c explain` prints. */
void plan_print(const Plan *plan, FILE *out);

/* The `fact_kind` of a class's descriptor. */
unsigned plan_fact_kind(const Plan *plan, const Class *class);

#endif
