/* The limit on all the branches of a rule together. */
#ifndef DRL2C_CHECK_RULES_RULE_SIZES_H
#define DRL2C_CHECK_RULES_RULE_SIZES_H

#include "base/diagnostics.h"
#include "core/program.h"

void check_rule_sizes(Diagnostics *diagnostics, const Program *program);

#endif
