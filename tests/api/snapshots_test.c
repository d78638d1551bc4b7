/* drl_save() and drl_load(), as a host sees them. tests/snapshots has the format and upgrades. */
#include "alarm.h"
#include "host.h"
#include "store.h"

#include <stdlib.h>
#include <string.h>

void alarm_fan(drl_engine *engine, bool on)
{
    (void)engine, (void)on;
}

typedef struct tape {
    unsigned char *bytes;
    size_t size, capacity, position;
    size_t most_at_once; /* for reading; 0 for any number */
    drl_engine *meddles_with;
} tape;

static void meddle(drl_engine *engine)
{
    if (engine == NULL)
        return;
    ck_assert_int_eq(drl_reset(engine), DRL_BUSY);
    ck_assert_ptr_null(store_query_low(engine));
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_BUSY);
}

static bool record(void *user, const void *bytes, size_t size)
{
    tape *self = user;
    meddle(self->meddles_with);
    if (size > self->capacity - self->size)
        return false;
    memcpy(self->bytes + self->size, bytes, size);
    self->size += size;
    return true;
}

static size_t replay(void *user, void *bytes, size_t size)
{
    tape *self = user;
    meddle(self->meddles_with);
    size_t left = self->size - self->position;
    size = size < left ? size : left;
    size = self->most_at_once > 0 && size > self->most_at_once ? self->most_at_once : size;
    memcpy(bytes, self->bytes + self->position, size);
    self->position += size;
    return size;
}

static tape blank_tape(size_t capacity)
{
    return (tape){.bytes = malloc(capacity), .capacity = capacity};
}

static tape saved(drl_engine *engine)
{
    tape result = blank_tape(4096);
    OK(drl_save(engine, &store_schema, record, &result));
    return result;
}

static drl_status load(drl_engine *engine, tape snapshot)
{
    return drl_load(engine, &store_schema, replay, &snapshot, 0);
}

static void assert_saves_as(drl_engine *engine, tape expected)
{
    tape now = saved(engine);
    ck_assert_uint_eq(now.size, expected.size);
    ck_assert_mem_eq(now.bytes, expected.bytes, now.size);
    free(now.bytes);
}

/* "Low" has fired for the pen, and is yet to see the ink. */
static drl_engine *stocked(drl_engine *engine)
{
    OK(store_Item_insert(engine, "pen", 1, NULL, NULL));
    OK(store_Item_insert(engine, "pad", 9, NULL, NULL));
    ck_assert_uint_eq(fire(engine), 1);
    OK(store_Item_insert(engine, "ink", 2, NULL, NULL));
    return engine;
}

/* Borrowed. */
static const store_Item *item_at(drl_engine *engine, size_t index)
{
    const drl_facts *items = drl_facts_of(engine, &store_Item_type);
    ck_assert_uint_gt(items->count, index);
    const store_Item *item = items->at[index];
    drl_release(engine, items);
    return item;
}

START_TEST(another_engine_goes_on_where_one_stopped)
{
    static unsigned char memory[16384];
    drl_engine *first = stocked(drl_new(&store_rules));
    tape snapshot = saved(first);
    drl_engine *second = drl_init(&store_rules, memory, sizeof memory);
    snapshot.most_at_once = 1;
    snapshot.size += 10; /* which it must leave unread */
    OK(drl_load(second, &store_schema, replay, &snapshot, 0));
    snapshot.size -= 10;
    ck_assert_uint_eq(snapshot.position, snapshot.size);
    assert_saves_as(second, snapshot);
    ck_assert_uint_eq(fire(second), 1);
    ck_assert_uint_eq(fire(first), 1);
    OK(store_Item_set_stock(second, item_at(second, 0), 5));
    const store_low_rows *rows = store_query_low(second);
    ck_assert_uint_eq(rows->count, 1);
    ck_assert_str_eq(rows->at[0].name, "ink");
    free(snapshot.bytes);
    drl_free(first);
}
END_TEST

START_TEST(every_truncation_and_bit_flip_is_refused_and_changes_nothing)
{
    drl_engine *engine = stocked(drl_new(&store_rules));
    tape snapshot = saved(engine);
    const store_Item *held = store_Item_new(engine, "held", 0, NULL, NULL);
    OK(drl_insert(engine, held));
    tape before = saved(engine);
    size_t used = drl_memory_used(engine);
    for (tape cut = snapshot; cut.size-- > 0;)
        if (load(engine, cut) != DRL_DAMAGED || drl_memory_used(engine) != used)
            ck_abort_msg("cut to %zu bytes: %s", cut.size, drl_last_error(engine)->text);
    for (size_t bit = 0; bit < snapshot.size * 8; bit++) {
        bool is_in_version = bit / 8 == 6 || bit / 8 == 7;
        snapshot.bytes[bit / 8] ^= (unsigned char)(1U << bit % 8);
        if (load(engine, snapshot) != (is_in_version ? DRL_MISMATCH : DRL_DAMAGED))
            ck_abort_msg("bit %zu: %s", bit, drl_last_error(engine)->text);
        snapshot.bytes[bit / 8] ^= (unsigned char)(1U << bit % 8);
    }
    ck_assert_uint_eq(drl_memory_used(engine), used);
    assert_saves_as(engine, before);
    OK(store_Item_set_stock(engine, held, 1));
    ck_assert_uint_eq(fire(engine), 2);
    OK(load(engine, snapshot));
    free(snapshot.bytes);
    free(before.bytes);
    drl_free(engine);
}
END_TEST

START_TEST(a_block_without_room_for_both_states_keeps_the_old_one)
{
    static unsigned char memory[16384];
    drl_engine *roomy = stocked(drl_new(&store_rules));
    tape snapshot = saved(roomy);
    size_t refusals = 0, loads = 0;
    for (size_t size = drl_memory_used(roomy); size <= sizeof memory; size += 64) {
        drl_engine *engine = drl_init(&store_rules, memory, size);
        const store_Item *old = store_Item_new(engine, "old", 7, NULL, NULL);
        OK(drl_insert(engine, old));
        size_t used = drl_memory_used(engine);
        drl_status status = load(engine, snapshot);
        loads += status == DRL_OK;
        refusals += status != DRL_OK;
        ck_assert(status == DRL_OK || (status == DRL_NO_MEMORY && drl_memory_used(engine) == used));
        ck_assert(drl_is_fact(engine, old) == (status != DRL_OK));
    }
    ck_assert(refusals > 0 && loads > 0);
    free(snapshot.bytes);
    drl_free(roomy);
}
END_TEST

/* Each load ends with a search for cycles, which passes through what only other objects hold. */
START_TEST(collecting_cycles_changes_no_objects_age)
{
    drl_engine *engine = drl_new(&store_rules);
    const store_Item *inner = store_Item_new_default(engine);
    const store_Item *outer = store_Item_new(engine, "outer", 9, inner, NULL);
    OK(drl_release(engine, inner));
    OK(drl_insert(engine, outer));
    tape snapshot = saved(engine);
    OK(load(engine, snapshot));
    ck_assert_int_eq(store_Item_set_stock(engine, outer->next, 5), DRL_STALE);
    OK(store_Item_set_stock(engine, item_at(engine, 0)->next, 5));
    free(snapshot.bytes);
    drl_free(engine);
}
END_TEST

START_TEST(objects_from_before_are_stale)
{
    drl_engine *engine = stocked(drl_new(&store_rules));
    const store_Item *fact = item_at(engine, 0), *loose = store_Item_new_default(engine);
    const drl_list *log = drl_list_new(engine), *other = drl_list_new(engine);
    OK(drl_retain(engine, fact));
    OK(store_set_log(engine, log));
    tape snapshot = saved(engine);
    OK(load(engine, snapshot));
    for (int again = 0; again < 300; again++) {
        ck_assert_int_eq(store_Item_set_name(engine, loose, "x"), DRL_STALE);
        ck_assert_int_eq(drl_insert(engine, loose), DRL_STALE);
        ck_assert_int_eq(drl_insert_into(engine, "DEFAULT", loose), DRL_STALE);
        ck_assert_int_eq(drl_list_add_string(engine, other, "x"), DRL_STALE);
        ck_assert(!drl_is_fact(engine, fact));
        ck_assert_int_eq(store_Item_set_stock(engine, fact, 50), DRL_STALE);
        ck_assert_int_eq(drl_update(engine, fact), DRL_STALE);
        ck_assert_int_eq(drl_delete(engine, fact), DRL_STALE);
        ck_assert_int_eq(drl_insert(engine, fact), DRL_STALE);
        OK(drl_list_add_string(engine, log, "a global's"));
        OK(load(engine, snapshot));
    }
    ck_assert_str_eq(fact->name, "pen");
    ck_assert_int_eq(fact->stock, 1);
    ck_assert_uint_eq(drl_list_size(store_get_log(engine)), 300);
    OK(drl_release(engine, fact));
    free(snapshot.bytes);
    drl_free(engine);
}
END_TEST

START_TEST(a_global_follows_its_object_only_if_the_facts_share_it)
{
    drl_engine *engine = stocked(drl_new(&store_rules));
    OK(store_set_featured(engine, item_at(engine, 1)));
    tape snapshot = saved(engine);
    OK(load(engine, snapshot));
    ck_assert_ptr_eq(store_get_featured(engine), item_at(engine, 1));
    const store_Item *own = store_Item_new_default(engine);
    OK(store_set_featured(engine, own));
    OK(load(engine, snapshot));
    ck_assert_ptr_eq(store_get_featured(engine), own);
    free(snapshot.bytes);
    drl_free(engine);
}
END_TEST

static void note_row(drl_engine *engine, drl_row_change change, const store_low_row *row,
                     void *user)
{
    (void)engine;
    char *notes = user;
    size_t end = strlen(notes);
    notes[end] = "+~-"[change];
    memcpy(notes + end + 1, row->name, strlen(row->name) + 1);
}

START_TEST(a_watch_hears_of_all_rows_after_a_load)
{
    drl_engine *source = stocked(drl_new(&store_rules)), *engine = drl_new(&store_rules);
    tape snapshot = saved(source);
    char notes[64] = "";
    OK(store_Item_insert(engine, "cap", 0, NULL, NULL));
    ck_assert_ptr_nonnull(store_watch_low(engine, note_row, notes));
    fire(engine);
    ck_assert_int_eq(load(engine, (tape){.bytes = snapshot.bytes, .size = snapshot.size - 1}),
                     DRL_DAMAGED);
    ck_assert_str_eq(notes, "+cap");
    OK(load(engine, snapshot));
    ck_assert_str_eq(notes, "+cap-cap+pen");
    fire(engine);
    ck_assert_str_eq(notes, "+cap-cap+pen+ink");
    free(snapshot.bytes);
    drl_free(source);
    drl_free(engine);
}
END_TEST

START_TEST(a_checkpoint_can_be_saved_in_but_not_loaded_in)
{
    drl_engine *engine = stocked(drl_new(&store_rules));
    tape before = saved(engine);
    OK(drl_checkpoint(engine));
    fire(engine);
    tape inside = saved(engine);
    ck_assert_int_eq(load(engine, before), DRL_BUSY);
    OK(drl_rollback(engine));
    assert_saves_as(engine, before);
    OK(load(engine, inside));
    ck_assert_uint_eq(fire(engine), 0);
    free(before.bytes);
    free(inside.bytes);
    drl_free(engine);
}
END_TEST

START_TEST(wrong_calls_are_errors)
{
    drl_engine *engine = stocked(drl_new(&store_rules));
    tape snapshot = blank_tape(4096), full = blank_tape(40);
    ck_assert_int_eq(drl_save(NULL, &store_schema, record, &snapshot), DRL_INVALID);
    ck_assert_int_eq(drl_save(engine, &alarm_schema, record, &snapshot), DRL_INVALID);
    ck_assert_int_eq(drl_save(engine, &store_schema, NULL, NULL), DRL_INVALID);
    ck_assert_int_eq(drl_save(engine, &store_schema, record, &full), DRL_IO_ERROR);
    snapshot.meddles_with = engine;
    OK(drl_save(engine, &store_schema, record, &snapshot));
    ck_assert_int_eq(drl_load(engine, NULL, replay, &snapshot, 0), DRL_INVALID);
    ck_assert_int_eq(drl_load(engine, &store_schema, replay, &snapshot, 2), DRL_INVALID);
    OK(load(engine, snapshot));

    const drl_list *log = drl_list_new(engine);
    OK(store_set_log(engine, log));
    OK(store_Walk_insert(engine));
    fire(engine);
    full.size = 0;
    ck_assert_int_eq(drl_save(engine, &store_schema, record, &full), DRL_INVALID);
    ck_assert_str_eq(drl_last_error(engine)->text,
                     "the state holds a java.util.AbstractList$ListItr, which cannot be saved");
    ck_assert_uint_eq(full.size, 0);
    free(snapshot.bytes);
    free(full.bytes);
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, another_engine_goes_on_where_one_stopped);
    tcase_add_test(tests, every_truncation_and_bit_flip_is_refused_and_changes_nothing);
    tcase_add_test(tests, a_block_without_room_for_both_states_keeps_the_old_one);
    tcase_add_test(tests, collecting_cycles_changes_no_objects_age);
    tcase_add_test(tests, objects_from_before_are_stale);
    tcase_add_test(tests, a_global_follows_its_object_only_if_the_facts_share_it);
    tcase_add_test(tests, a_watch_hears_of_all_rows_after_a_load);
    tcase_add_test(tests, a_checkpoint_can_be_saved_in_but_not_loaded_in);
    tcase_add_test(tests, wrong_calls_are_errors);
}
