/* `run --profile`: what each rule and query has cost. */
#ifndef DRL_RUNNER_PROFILE_H
#define DRL_RUNNER_PROFILE_H

#include "../debug/debug_info.h"

#include <stdio.h>

typedef struct drl_profile drl_profile;

drl_profile *drl_new_profile(const drl_network_plan *plan);
void drl_profile_firing(drl_profile *profile, drl_engine *engine, const char *name);
/* Takes the work that the engine has counted since the last call. */
void drl_profile_engine(drl_profile *profile, drl_engine *engine);
/* Prints it and frees it. */
void drl_end_profile(drl_profile *profile, const drl_debug_info *info, FILE *out);

#endif
