/* What each test of the C interface does as a host. */
#ifndef DRL2C_TESTS_HOST_H
#define DRL2C_TESTS_HOST_H

#include "drl2c.h"
#include "suite.h"

#define OK(call) ck_assert_int_eq(call, DRL_OK)

/* Gives how many rules fired. */
static inline size_t fire(drl_engine *engine)
{
    size_t fired = 0;
    OK(drl_fire(engine, DRL_NO_LIMIT, &fired));
    return fired;
}

/* Of any type for NULL. */
static inline size_t count_facts(drl_engine *engine, const drl_type *type)
{
    const drl_facts *facts = drl_facts_of(engine, type);
    ck_assert_ptr_nonnull(facts);
    size_t count = facts->count;
    drl_release(engine, facts);
    return count;
}

#endif
