/* The counter that -fsanitize-coverage=trace-pc feeds. */
#include "blocks.h"

#include <check.h>

unsigned long blocks;

/* The counted code calls this in every block. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
void __sanitizer_cov_trace_pc(void);

void __sanitizer_cov_trace_pc(void)
{
    blocks++;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

size_t fire(drl_engine *engine)
{
    size_t fired = 0;
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, &fired), DRL_OK);
    return fired;
}
