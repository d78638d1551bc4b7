/* Compiles only if `drl2c explain` has the size of each record right. */
#include "../../compiler/plan/record_sizes.h"
#include "../../runtime/conditions/records.h"
#include "../../runtime/core/asking.h"
#include "../../runtime/core/truth.h"
#include "../../runtime/events/events.h"

#if UINTPTR_MAX > UINT32_MAX
#define SIZE_HERE(narrow, wide) (wide)
#else
#define SIZE_HERE(narrow, wide) (narrow)
#endif

#define CHECK_RECORD(name, narrow, wide)                                                           \
    typedef char update_record_sizes_h_for_##name[sizeof(name) == SIZE_HERE(narrow, wide) ? 1 : -1];

#ifndef __i386__ /* which aligns less than other 32-bit machines */
FOR_EACH_RECORD(CHECK_RECORD)
#endif
