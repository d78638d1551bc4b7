/* The names of the warnings, and sets of them. docs/warnings.md describes each. */
#ifndef DRL2C_BASE_WARNINGS_H
#define DRL2C_BASE_WARNINGS_H

#include "base/arena.h"

#include <stdint.h>

typedef enum Warning {
    NOT_A_WARNING,
    WARNING_SELF_LOOP,
    WARNING_RULE_RING,
    WARNING_CONTRADICTION,
    WARNING_SETTER_WITHOUT_MODIFY,
    WARNING_LOGICAL_SELF_DEFEAT,
    WARNING_LOGICAL_CYCLE,
    WARNING_LOGICAL_RECURSION,
    WARNING_UNUSED_BINDING,
    WARNING_UNUSED_FACT_BINDING,
    WARNING_CROSS_PRODUCT,
    WARNING_SHORT_LIFETIME,
    WARNING_NEVER_EXPIRES,
    WARNING_UNKNOWN_ENTRY_POINT,
    WARNING_IGNORED_ANNOTATION,
    WARNING_BAD_FORMAT,
    WARNING_SEEDED_RANDOM,
    WARNING_NAME_CLASH,
    WARNING_COUNT,
} Warning;

typedef uint32_t WarningSet;

#define ONLY_WARNING(warning) ((WarningSet)1 << (warning))
#define ALL_WARNINGS (ONLY_WARNING(WARNING_COUNT) - 2)
/* What is said of rules that are valid and may be as meant. It takes some work to find. */
#define ADVICE (ONLY_WARNING(WARNING_SHORT_LIFETIME + 1) - ONLY_WARNING(WARNING_SELF_LOOP))
#define DEFAULT_WARNINGS                                                                           \
    (ALL_WARNINGS & ~ONLY_WARNING(WARNING_UNUSED_FACT_BINDING) &                                   \
     ~ONLY_WARNING(WARNING_LOGICAL_RECURSION))

const char *warning_name(Warning warning);
/* The warning of that name, or those that "all" or "default" stand for. Empty for any other word.
 */
WarningSet warnings_named(const char *name);
Strings warning_names(void);

#endif
