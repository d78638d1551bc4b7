#ifndef DRL2C_BENCH_FAIL_H
#define DRL2C_BENCH_FAIL_H

#include "base/arena.h"

/* Says why, and exits. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
