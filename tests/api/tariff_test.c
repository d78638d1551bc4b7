/* A host's string finds its row of a table, and is not copied if it is one of the table's own. */
#include "suite.h"
#include "tariff.h"

#include <string.h>

static int32_t price_after_firing(drl_engine *engine, const tariff_Call *call)
{
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, NULL), DRL_OK);
    return call->price;
}

START_TEST(each_string_finds_its_own_row)
{
    static const struct {
        const char *zone;
        int32_t price;
    } calls[] = {
        {"home", 1},          {"Aa", 2},       {"BB", 3},     {"C#", 0},   {"", 4}, {NULL, 0},
        {"Z\xc3\xbcrich", 5}, {"zone 16", 16}, {"zone 1", 0}, {"homes", 0}};
    drl_engine *engine = drl_new(&tariff_rules);
    for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++) {
        const tariff_Call *made = tariff_Call_new(engine, calls[i].zone, 0);
        const tariff_Call *set = tariff_Call_new(engine, "elsewhere", 0);
        ck_assert_int_eq(drl_insert(engine, made), DRL_OK);
        ck_assert_int_eq(drl_insert(engine, set), DRL_OK);
        ck_assert_int_eq(price_after_firing(engine, made), calls[i].price);
        ck_assert_int_eq(tariff_Call_set_zone(engine, set, calls[i].zone), DRL_OK);
        ck_assert_int_eq(price_after_firing(engine, set), calls[i].price);
        ck_assert_pstr_eq(made->zone, calls[i].zone);
        ck_assert_pstr_eq(set->zone, calls[i].zone);
    }
    drl_free(engine);
}
END_TEST

START_TEST(a_known_string_takes_no_memory)
{
    drl_engine *engine = drl_new(&tariff_rules);
    char zone[] = "home";
    size_t start = drl_memory_used(engine);
    tariff_Call_new(engine, NULL, 0);
    size_t bare = drl_memory_used(engine) - start;
    const tariff_Call *known = tariff_Call_new(engine, zone, 0);
    ck_assert_uint_eq(drl_memory_used(engine) - start, 2 * bare);
    memcpy(zone, "away", sizeof zone);
    tariff_Call_new(engine, zone, 0);
    ck_assert_uint_gt(drl_memory_used(engine) - start, 3 * bare);
    ck_assert_str_eq(known->zone, "home");
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_string_finds_its_own_row);
    tcase_add_test(tests, a_known_string_takes_no_memory);
}
