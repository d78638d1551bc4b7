/* How many facts and matches pass each condition of a rule, and what stops the first that none do.
 */
#ifndef DRL_DEBUG_FUNNEL_H
#define DRL_DEBUG_FUNNEL_H

#include "report.h"

/* The rule has been looked at. */
void drl_report_branches(drl_report *report, const drl_debug_rule *rule,
                         const drl_debug_branch *branches, size_t count, unsigned depth);
/* A line for each fact and element of a branch's match, each after `opening`. */
void drl_report_match(drl_report *report, const drl_debug_branch *branch, const drl_match *match,
                      drl_finding like, const char *opening);

#endif
