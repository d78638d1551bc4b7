/* Memory runs out in the settling after a no-loop rule's firing, and the host does something else
 * before it fires again. The audits of the file cases only repeat the fire. */
#include "bakery.h"
#include "host.h"
#include "runtime/hosted/growing.h"
#include "tape.h"

enum {
    HELD_ID = 7
};

static drl_failures failures;
static drl_engine *engine;
static const bakery_Order *order, *held_order;
static const bakery_Hold *hold;
static const bakery_Crumb *crumb;
static size_t faults_owed;

static void make_room(void)
{
    failures.last = 0;
}

static void open_bakery(bool burns)
{
    failures = (drl_failures){0, 0, 0};
    engine = drl_new_for_tests(&bakery_rules, &failures);
    order = bakery_Order_new(engine, 1, burns, 0);
    held_order = bakery_Order_new(engine, HELD_ID, false, 0);
    hold = bakery_Hold_new(engine, HELD_ID);
    crumb = bakery_Crumb_new(engine);
    OK(drl_insert(engine, order));
    OK(drl_insert(engine, held_order));
    OK(drl_insert(engine, hold));
    OK(drl_insert(engine, crumb));
}

/* Lets memory run out for good at each allocation of the fire in turn, and goes on with those that
 * come after the consequence. */
static void after_each_stall(bool burns, void (*go_on)(void))
{
    size_t stalls = 0;
    drl_status status = DRL_NO_MEMORY;
    for (size_t nth = 1; status == DRL_NO_MEMORY; nth++) {
        open_bakery(burns);
        failures = (drl_failures){0, nth, SIZE_MAX};
        status = drl_fire(engine, DRL_NO_LIMIT, NULL);
        if (status == DRL_NO_MEMORY && order->baked == 1 && drl_last_error(engine)->rule == NULL) {
            faults_owed = burns ? 1 : 0;
            go_on();
            stalls++;
        } else if (status != DRL_NO_MEMORY) {
            ck_assert_uint_lt(failures.requests, nth);
        }
        drl_free(engine);
    }
    ck_assert_uint_gt(stalls, 1);
}

/* The rule's own orders must not be among the firings. */
static void expect_firings(size_t firings)
{
    if (faults_owed > 0) {
        ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, NULL), DRL_FAULT);
        ck_assert_str_eq(drl_last_error(engine)->text, "java.lang.IllegalStateException: burnt 1");
    }
    ck_assert_uint_eq(fire(engine), firings);
}

static void insert_another(void)
{
    ck_assert_int_eq(bakery_Order_insert(engine, 2, false, 0), DRL_NO_MEMORY);
    OK(drl_delete(engine, crumb));
    make_room();
    OK(bakery_Order_insert(engine, 2, false, 0));
    expect_firings(1);
}

/* A setter needs no memory itself, but must wait for the settling. */
static void change_the_held_order(void)
{
    ck_assert_int_eq(bakery_Order_set_id(engine, held_order, 2), DRL_NO_MEMORY);
    ck_assert_int_eq(held_order->id, HELD_ID);
    make_room();
    OK(bakery_Order_set_id(engine, held_order, 2));
    expect_firings(1);
    ck_assert_int_eq(held_order->baked, 1);
}

static void delete_the_hold(void)
{
    make_room();
    OK(drl_delete(engine, hold));
    expect_firings(1);
    ck_assert_int_eq(held_order->baked, 1);
}

static void take_a_detour(void)
{
    make_room();
    OK(drl_checkpoint(engine));
    expect_firings(0);
    OK(drl_rollback(engine));
    delete_the_hold();
}

static void save_and_load(void)
{
    make_room();
    tape snapshot = {NULL, 0, 0, 0};
    OK(drl_save(engine, &bakery_schema, tape_write, &snapshot));
    OK(drl_load(engine, &bakery_schema, tape_read, &snapshot, 0));
    free(snapshot.bytes);
    OK(bakery_Order_insert(engine, 2, false, 0));
    expect_firings(1);
}

static void reset(void)
{
    OK(drl_reset(engine));
    make_room();
    OK(bakery_Order_insert(engine, 2, false, 0));
    ck_assert_uint_eq(fire(engine), 1);
}

static void (*const sequels[])(void) = {insert_another, change_the_held_order, delete_the_hold,
                                        take_a_detour,  save_and_load,         reset};

START_TEST(the_hosts_change_is_not_the_rules_own)
{
    after_each_stall(false, sequels[_i]);
}
END_TEST

START_TEST(a_fault_is_reported_once_there_is_room)
{
    after_each_stall(true, sequels[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    const int count = sizeof sequels / sizeof *sequels;
    tcase_add_loop_test(tests, the_hosts_change_is_not_the_rules_own, 0, count);
    tcase_add_loop_test(tests, a_fault_is_reported_once_there_is_room, 0, count);
}
