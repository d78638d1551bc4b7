/* Lengths of time as rules write them. The compiler uses this too. */
#ifndef DRL_EVENTS_LENGTHS_H
#define DRL_EVENTS_LENGTHS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* No time or length of time is further from 0, so that three can be added up. */
#define DRL_TIME_LIMIT (INT64_C(1) << 61)

/* "1d2h3m4s5ms" or any of its parts in that order, "500", "-2s" or "PT1M30S". */
bool drl_scan_length(const char *text, size_t size, int64_t *millis);

#endif
