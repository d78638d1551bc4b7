/* The tokens of a match that has one for each element of something. */
#ifndef DRL_CONDITIONS_ELEMENTS_H
#define DRL_CONDITIONS_ELEMENTS_H

#include "../core/matching.h"

/* The outlet's record is the first token, as an entry; the others follow through `sibling`. */
void drl_drop_elements(drl_engine *engine, const drl_stage_plan *stage, drl_match *match);

#endif
