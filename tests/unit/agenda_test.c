/* The bitmap of promising rules, against an array of flags. Past 4,096 rules a region of it has
 * several words, which no file case reaches. */
#include "bare_engine.h"

#include "drl2c.h"
#include "runtime/core/agenda.h"

#include <stdlib.h>

static const drl_id rule_counts[] = {1, 63, 64, 65, 4095, 4096, 4097, 8192, 50000};

enum {
    CHANGES = 600,
    MOST_PROMISING = 6
};

static drl_id next_flag(const bool *flags, drl_id id, drl_id count)
{
    while (id < count && !flags[id])
        id++;
    return id;
}

static void check_bitmap(const drl_network *network, const bool *flags, drl_id count)
{
    drl_id first = next_flag(flags, 0, count);
    ck_assert_int_eq(drl_may_have_work(network), first < count);
    if (first < count)
        ck_assert_uint_eq(drl_first_promising(network), first);
    for (drl_id from = 0; from <= count;) {
        drl_id expected = next_flag(flags, from, count);
        ck_assert_uint_eq(drl_next_promising(network, from), expected);
        from = expected + 1;
    }
}

START_TEST(finds_the_promising_rules_in_order)
{
    drl_id count = rule_counts[_i];
    drl_unit_plan *units = calloc(count, sizeof *units);
    bool *flags = calloc(count, sizeof *flags);
    static const drl_set_plan sets[1];
    const drl_network_plan plan = {.sets = DRL_TABLE(sets), .units = {units, count}};
    drl_ruleset rules = bare_rules;
    rules.network = &plan;
    drl_engine *engine = drl_new(&rules);
    if (engine == NULL || flags == NULL)
        abort();

    /* Few at a time, and often near each other, so that words and regions keep emptying. */
    drl_id recent[MOST_PROMISING] = {0};
    uint64_t random = count;
    for (unsigned i = 0; i < CHANGES; i++) {
        drl_id *id = &recent[next_random(&random, MOST_PROMISING)];
        if (flags[*id]) {
            drl_stop_promising_by(drl_writer_of(engine), &engine->network->units[*id]);
            flags[*id] = false;
        } else {
            *id = (recent[0] + next_random(&random, i % 2 ? count : 200)) % count;
            drl_make_stale(engine, *id);
            flags[*id] = true;
        }
        check_bitmap(engine->network, flags, count);
    }
    drl_free(engine);
    free(flags);
    free(units);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, finds_the_promising_rules_in_order, 0,
                        sizeof rule_counts / sizeof rule_counts[0]);
}
