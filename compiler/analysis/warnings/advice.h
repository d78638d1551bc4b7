/* The warnings that come from studying a correct program: ADVICE in base/warnings.h. */
#ifndef DRL2C_ANALYSIS_WARNINGS_ADVICE_H
#define DRL2C_ANALYSIS_WARNINGS_ADVICE_H

#include "base/diagnostics.h"
#include "core/program.h"

void give_advice(Diagnostics *diagnostics, const Program *program);

#endif
