/* No recursion grows with the data: long chains are built, saved, loaded and torn down on a stack
 * that has less than two bytes for each link. */
#include "chains.h"
#include "host.h"
#include "tape.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    STACK_SIZE = 64 * 1024
};

static int32_t chain_length(void)
{
    return getenv("DRL2C_FULL_TESTS") != NULL ? 1000000 : 40000;
}

static void on_a_small_stack(void *(*work)(void *), void *argument)
{
    pthread_attr_t attributes;
    pthread_t thread;
    ck_assert_int_eq(pthread_attr_init(&attributes), 0);
    /* Some machines allow no stack so small. */
    for (size_t size = STACK_SIZE; pthread_attr_setstacksize(&attributes, size) != 0;)
        size *= 2;
    ck_assert_int_eq(pthread_create(&thread, &attributes, work, argument), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
}

static void save_and_load(drl_engine *engine)
{
    tape snapshot = {0};
    OK(drl_save(engine, &chains_schema, tape_write, &snapshot));
    OK(drl_load(engine, &chains_schema, tape_read, &snapshot, 0));
    free(snapshot.bytes);
}

static void delete_oldest(drl_engine *engine)
{
    const drl_facts *facts = drl_facts_of(engine, NULL);
    OK(drl_delete(engine, facts->at[0]));
    drl_release(engine, facts);
    ck_assert_uint_eq(fire(engine), 0);
    ck_assert_uint_eq(count_facts(engine, NULL), 0);
}

/* An engine keeps a few tables once it has needed them, but nothing for each link. */
static void check_empty_and_free(drl_engine *engine)
{
    ck_assert_uint_lt(drl_memory_used(engine), 8192);
    drl_free(engine);
}

static void *logical_chain(void *unused)
{
    size_t length = (size_t)chain_length();
    drl_engine *engine = drl_new(&chains_rules);
    OK(chains_Step_insert(engine, chain_length()));
    ck_assert_uint_eq(fire(engine), length - 1);
    save_and_load(engine);
    ck_assert_uint_eq(fire(engine), 0);

    OK(drl_checkpoint(engine));
    delete_oldest(engine);
    OK(drl_rollback(engine));
    ck_assert_uint_eq(count_facts(engine, NULL), length);
    delete_oldest(engine);
    check_empty_and_free(engine);
    return unused;
}

START_TEST(a_chain_of_logical_facts)
{
    on_a_small_stack(logical_chain, NULL);
}
END_TEST

typedef enum linking {
    BY_FIELD,
    BY_LIST,
    BY_SET,
    BY_MAP_KEY,
    BY_MAP_VALUE,
    BY_FIELD_IN_A_RING,
    LINKINGS
} linking;

static const chains_Link *link_to(drl_engine *engine, linking way, const chains_Link *next)
{
    const drl_list *list = way == BY_LIST ? drl_list_new(engine) : NULL;
    const drl_set *set = way == BY_SET ? drl_set_new(engine) : NULL;
    const drl_map *map = way == BY_MAP_KEY || way == BY_MAP_VALUE ? drl_map_new(engine) : NULL;
    if (list != NULL)
        drl_list_add(engine, list, next);
    if (set != NULL)
        drl_set_add(engine, set, next);
    if (map != NULL)
        drl_map_put(engine, map, way == BY_MAP_KEY ? next : NULL, way == BY_MAP_KEY ? NULL : next);
    bool is_direct = way == BY_FIELD || way == BY_FIELD_IN_A_RING;
    const chains_Link *link = chains_Link_new(engine, is_direct ? next : NULL, list, set, map);
    drl_release(engine, list);
    drl_release(engine, set);
    drl_release(engine, map);
    return link;
}

static const chains_Link *follow(const chains_Link *link, linking way)
{
    switch (way) {
    case BY_LIST:
        return drl_list_at(link->list, 0);
    case BY_SET:
        return drl_set_at(link->set, 0);
    case BY_MAP_KEY:
        return drl_map_key_at(link->map, 0);
    case BY_MAP_VALUE:
        return drl_map_value_at(link->map, 0);
    default:
        return link->next;
    }
}

static void insert_chain(drl_engine *engine, linking way)
{
    const chains_Link *last = chains_Link_new_default(engine), *head = last;
    drl_retain(engine, last);
    for (int32_t i = 1; i < chain_length(); i++) {
        const chains_Link *next = head;
        head = link_to(engine, way, next);
        drl_release(engine, next);
    }
    if (way == BY_FIELD_IN_A_RING)
        OK(chains_Link_set_next(engine, last, head));
    OK(drl_insert(engine, head));
    drl_release(engine, head);
    drl_release(engine, last);
}

static int32_t measure_chain(drl_engine *engine, linking way)
{
    const drl_facts *facts = drl_facts_of(engine, NULL);
    const chains_Link *head = facts->at[0];
    int32_t length = 1;
    for (const chains_Link *link = head; (link = follow(link, way)) != NULL && link != head;)
        length++;
    drl_release(engine, facts);
    return length;
}

static void *linked_chain(void *way_given)
{
    linking way = *(const linking *)way_given;
    drl_engine *engine = drl_new(&chains_rules);
    insert_chain(engine, way);
    ck_assert_uint_eq(fire(engine), 1);
    save_and_load(engine);
    ck_assert_int_eq(measure_chain(engine, way), chain_length());
    delete_oldest(engine);
    if (way == BY_FIELD_IN_A_RING)
        save_and_load(engine); /* which looks for cycles at once */
    check_empty_and_free(engine);
    return NULL;
}

START_TEST(a_chain_of_linked_objects)
{
    linking way = (linking)_i;
    on_a_small_stack(linked_chain, &way);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_chain_of_logical_facts);
    tcase_add_loop_test(tests, a_chain_of_linked_objects, 0, LINKINGS);
}
