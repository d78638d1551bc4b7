/* A fact costs about as much in a decision table of many rows as in one of few. */
#include "blocks.h"
#include "few.h"
#include "many.h"
#include "suite.h"

#include <stdio.h>

/* As tables.cmake has them: each zone has BANDS rows, and the bands overlap by half. */
enum {
    FEW_ZONES = 4,
    MANY_ZONES = 64,
    BANDS = 8,
    BAND_STEP = 100,
    FACTS = 448
};

typedef drl_status inserter(drl_engine *engine, const char *zone, int32_t weight);

static unsigned long work_of(const drl_ruleset *rules, inserter *insert, int zones, size_t firings)
{
    drl_engine *engine = drl_new(rules);
    fire(engine);
    unsigned long before = blocks;
    for (int i = 0; i < FACTS; i++) {
        char zone[sizeof "zone 2147483647"];
        snprintf(zone, sizeof zone, "zone %d", i % zones);
        ck_assert_int_eq(insert(engine, zone, (1 + i % (BANDS - 1)) * BAND_STEP), DRL_OK);
        ck_assert_uint_eq(fire(engine), firings);
    }
    unsigned long work = blocks - before;
    drl_free(engine);
    return work;
}

static void compare(inserter *in_few, inserter *in_many, size_t firings)
{
    unsigned long few = work_of(&few_rules, in_few, FEW_ZONES, firings);
    ck_assert_uint_le(work_of(&many_rules, in_many, MANY_ZONES, firings), few + few / 2);
}

START_TEST(where_every_row_that_suits_fires)
{
    compare(few_Parcel_insert, many_Parcel_insert, 2);
}
END_TEST

START_TEST(where_the_first_row_cancels_the_others)
{
    compare(few_Letter_insert, many_Letter_insert, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, where_every_row_that_suits_fires);
    tcase_add_test(tests, where_the_first_row_cancels_the_others);
}
