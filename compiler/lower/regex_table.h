/* Turns a compiled pattern into the table that drl_matches_table() walks. */
#ifndef DRL2C_LOWER_REGEX_TABLE_H
#define DRL2C_LOWER_REGEX_TABLE_H

#include "base/text.h"

#include "../../runtime/regex/pattern.h"

/* Adds the bytes that runtime/regex/regex.h describes. False, for the run-time matcher to take
 * over, if the table would be too large or the pattern looks at more than the text's two ends. */
bool build_regex_table(const drl_pattern *pattern, Text *table);

#endif
