/* `@version("1.2.0")` on a type, which says which snapshots of it may be loaded. */
#ifndef DRL2C_CHECK_DRL_VERSIONS_H
#define DRL2C_CHECK_DRL_VERSIONS_H

#include "check/drl/rule_set.h"

/* Other Drools projects use @version for anything, so one that is no version is only a warning. */
void read_version(RuleSet *set, Class *class, AstAnnotations annotations);

#endif
