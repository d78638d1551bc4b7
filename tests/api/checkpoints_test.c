/* Checkpoints from C: what the host holds, what waits for the commit, and a block that fills. */
#include "depot.h"
#include "host.h"

#include <stdlib.h>

enum {
    PARCELS = 200
};

static const depot_Depot *open_depot(drl_engine *engine, int parcels)
{
    const drl_list *log = drl_list_new(engine);
    depot_set_log(engine, log);
    drl_release(engine, log);
    const depot_Depot *depot = depot_Depot_new(engine, true);
    drl_insert(engine, depot);
    for (int id = 0; id < parcels; id++)
        depot_Parcel_insert(engine, id, 1);
    fire(engine);
    return depot;
}

START_TEST(what_the_host_holds_outlives_a_rollback)
{
    drl_engine *engine = drl_new(&depot_rules);
    const depot_Depot *depot = open_depot(engine, 0);
    size_t used = drl_memory_used(engine);
    ck_assert_int_eq(drl_checkpoint(engine), DRL_OK);
    const depot_Parcel *parcel = depot_Parcel_new(engine, 7, 3);
    drl_insert(engine, parcel);
    depot_Parcel_set_weight(engine, parcel, 4);
    fire(engine);
    const depot_routes_rows *rows = depot_query_routes(engine);
    drl_delete(engine, depot);
    ck_assert_int_eq(drl_rollback(engine), DRL_OK);

    ck_assert(drl_is_fact(engine, depot) && !drl_is_fact(engine, parcel));
    ck_assert_int_eq(parcel->weight, 3);
    ck_assert_uint_eq(rows->count, 1);
    ck_assert_int_eq(rows->at[0].route->parcel, 7);
    drl_release(engine, rows);
    drl_release(engine, parcel);
    ck_assert_uint_eq(drl_memory_used(engine), used);
    drl_free(engine);
}
END_TEST

static void count_bytes(void *user, const char *text, size_t size)
{
    (void)text;
    *(size_t *)user += size;
}

static void count_rows(drl_engine *engine, drl_row_change change, const depot_routes_row *row,
                       void *user)
{
    (void)engine;
    (void)row;
    *(int *)user += change == DRL_ROW_ADDED ? 1 : -1;
}

START_TEST(printing_and_watches_wait_for_the_outermost_commit)
{
    drl_engine *engine = drl_new(&depot_rules);
    size_t printed = 0;
    int rows = 0;
    drl_set_print(engine, count_bytes, &printed);
    open_depot(engine, 0);
    ck_assert_ptr_nonnull(depot_watch_routes(engine, count_rows, &rows));

    drl_checkpoint(engine);
    ck_assert_ptr_null(depot_watch_routes(engine, count_rows, &rows));
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_BUSY);
    for (int id = 1; id <= 3; id++) {
        drl_checkpoint(engine);
        depot_Parcel_insert(engine, id, 500);
        fire(engine);
        ck_assert_int_eq(id == 2 ? drl_rollback(engine) : drl_commit(engine), DRL_OK);
    }
    ck_assert(printed == 0 && rows == 0);
    ck_assert_int_eq(drl_commit(engine), DRL_OK);
    ck_assert_uint_eq(printed, sizeof "heavy 1\nheavy 3\n" - 1);
    ck_assert_int_eq(rows, 2);
    ck_assert_uint_eq(drl_list_size(depot_get_log(engine)), 2);

    ck_assert_int_eq(drl_commit(engine), DRL_INVALID);
    ck_assert_int_eq(drl_rollback(engine), DRL_INVALID);
    ck_assert_int_eq(drl_checkpoint(NULL), DRL_INVALID);
    drl_free(engine);
}
END_TEST

/* Gives whether closing the depot found room. */
static bool try_to_close(size_t size)
{
    void *memory = malloc(size);
    drl_engine *engine = drl_init(&depot_rules, memory, size);
    const depot_Depot *depot = open_depot(engine, PARCELS);
    drl_status status = drl_checkpoint(engine);
    if (status == DRL_OK) {
        status = drl_delete(engine, depot);
        ck_assert(drl_is_fact(engine, depot) == (status != DRL_OK));
        if (status == DRL_OK)
            status = drl_fire(engine, DRL_NO_LIMIT, NULL);
        ck_assert_int_eq(drl_rollback(engine), DRL_OK);
    }
    ck_assert(status == DRL_OK || status == DRL_NO_MEMORY);

    size_t fired = 1;
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, &fired), DRL_OK);
    ck_assert_uint_eq(fired, 0);
    ck_assert_uint_eq(count_facts(engine, &depot_Route_type), PARCELS);
    drl_delete(engine, depot);
    fire(engine);
    ck_assert_uint_eq(count_facts(engine, &depot_Route_type), 0);
    free(memory);
    return status == DRL_OK;
}

START_TEST(a_call_that_fills_the_block_is_undone_whole)
{
    drl_engine *measured = drl_new(&depot_rules);
    open_depot(measured, PARCELS);
    size_t size = drl_memory_peak(measured) * 9 / 8, failures = 0;
    drl_free(measured);
    for (; !try_to_close(size); size += 1000)
        failures++;
    ck_assert_uint_gt(failures, 10);
}
END_TEST

START_TEST(a_loop_ends_when_its_stores_find_no_room)
{
    static unsigned char memory[32768];
    drl_engine *engine = drl_init(&depot_rules, memory, sizeof memory);
    const depot_Parcel *parcel = depot_Parcel_new(engine, 1, -100000);
    drl_insert(engine, parcel);
    drl_checkpoint(engine);
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, NULL), DRL_NO_MEMORY);
    ck_assert_int_eq(parcel->weight, -100000);
    ck_assert_int_eq(drl_commit(engine), DRL_OK);
    fire(engine);
    ck_assert_int_eq(parcel->weight, 0);
}
END_TEST

static size_t memory_of_a_change_among(int bystanders)
{
    drl_engine *engine = drl_new(&depot_rules);
    open_depot(engine, 1);
    for (int id = 0; id < bystanders; id++)
        depot_Bystander_insert(engine, id);
    fire(engine);
    drl_checkpoint(engine); /* the first builds the indexes that were never needed */
    drl_rollback(engine);

    size_t before = drl_memory_used(engine);
    drl_checkpoint(engine);
    depot_Parcel_insert(engine, -1, 5);
    fire(engine);
    size_t during = drl_memory_used(engine);
    drl_rollback(engine);
    ck_assert_uint_eq(drl_memory_used(engine), before);
    drl_free(engine);
    return during - before;
}

START_TEST(a_checkpoint_costs_what_changed)
{
    ck_assert_uint_eq(memory_of_a_change_among(100000), memory_of_a_change_among(10));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_the_host_holds_outlives_a_rollback);
    tcase_add_test(tests, printing_and_watches_wait_for_the_outermost_commit);
    tcase_add_test(tests, a_call_that_fills_the_block_is_undone_whole);
    tcase_add_test(tests, a_loop_ends_when_its_stores_find_no_room);
    tcase_add_test(tests, a_checkpoint_costs_what_changed);
}
