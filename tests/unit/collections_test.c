/* Collections against plain arrays, from the host's side, and when misused or short of memory.
 * The cases in tests/cases/jdk compare them with Java's. */
#include "bare_engine.h"
#include "drl2c.h"

enum {
    MODEL_SIZE = 200
};

typedef struct Model {
    int32_t at[MODEL_SIZE];
    size_t count;
} Model;

static void model_insert(Model *model, size_t index, int32_t value)
{
    memmove(model->at + index + 1, model->at + index, (model->count++ - index) * sizeof(int32_t));
    model->at[index] = value;
}

static void model_erase(Model *model, size_t index)
{
    memmove(model->at + index, model->at + index + 1, (--model->count - index) * sizeof(int32_t));
}

static void check_same(const drl_collection *collection, const Model *model)
{
    ck_assert_uint_eq(drl_list_size(collection), model->count);
    for (size_t i = 0; i < 2 * model->count; i++) {
        size_t index = i < model->count ? i : 2 * model->count - 1 - i;
        if (drl_integer_cast(drl_set_at(collection, index)).value != model->at[index])
            ck_abort_msg("element %zu differs", index);
    }
    ck_assert_ptr_null(drl_list_at(collection, model->count));
}

START_TEST(a_list_follows_its_model)
{
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    size_t start = drl_memory_used(engine);
    const drl_list *list = drl_list_new(engine);
    Model model = {.count = 0};
    uint64_t state = 2;
    for (int32_t round = 0; round < 4000; round++) {
        uint32_t index = next_random(&state, (uint32_t)model.count + 1);
        if (next_random(&state, MODEL_SIZE) >= model.count) {
            drl_list_insert(engine, list, (int32_t)index, drl_box_integer(engine, round));
            model_insert(&model, index, round);
        } else if (index < model.count) {
            ck_assert_int_eq(drl_list_remove_at(engine, list, index), DRL_OK);
            model_erase(&model, index);
        }
        check_same(list, &model);
    }
    drl_release(engine, list);
    ck_assert_uint_eq(used_after_collecting(engine), start);
    drl_free(engine);
}
END_TEST

START_TEST(a_set_keeps_the_order_of_insertion_or_of_its_elements)
{
    bool is_sorted = _i == 1;
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    drl_set *set = is_sorted ? drl_new_tree_set(engine) : drl_new_hash_set(engine);
    Model model = {.count = 0};
    uint64_t state = 3;
    for (int round = 0; round < 4000; round++) {
        int32_t value = (int32_t)next_random(&state, round < 2000 ? MODEL_SIZE : 3) << 16;
        size_t index = 0;
        while (index < model.count &&
               (is_sorted ? model.at[index] < value : model.at[index] != value))
            index++;
        bool is_there = index < model.count && model.at[index] == value;
        ck_assert(drl_collection_add(engine, set, drl_box_integer(engine, value)) == !is_there);
        if (is_there) {
            ck_assert(drl_collection_remove(engine, set, drl_box_integer(engine, value)));
            model_erase(&model, index);
        } else {
            model_insert(&model, index, value);
        }
        check_same(set, &model);
    }
    drl_free(engine);
}
END_TEST

START_TEST(the_host_fills_and_reads_a_map)
{
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    size_t start = drl_memory_used(engine);
    const drl_map *map = drl_map_new(engine);
    const void *price = drl_double_new(engine, 2.5);
    ck_assert_int_eq(drl_map_put_string(engine, map, "tea", price), DRL_OK);
    ck_assert_int_eq(drl_map_put(engine, map, NULL, map), DRL_OK);
    drl_release(engine, price);
    ck_assert(drl_double_cast(drl_map_get_string(engine, map, "tea")).value == 2.5);
    ck_assert_ptr_null(drl_map_get_string(engine, map, "jam"));
    ck_assert_str_eq(drl_string_cast(drl_map_key_at(map, 0)), "tea");
    ck_assert_ptr_eq(drl_map_cast(drl_map_value_at(map, 1)), map);
    ck_assert_int_eq(drl_map_remove(engine, map, drl_map_key_at(map, 0)), DRL_OK);
    ck_assert_uint_eq(drl_map_size(map), 1);
    drl_release(engine, map);
    ck_assert_uint_eq(used_after_collecting(engine), start);
    drl_free(engine);
}
END_TEST

static int32_t meddler_compare(drl_engine *engine, const void *self, const void *other)
{
    (void)other;
    drl_collection_clear(engine, ((const Node *)self)->left);
    return 1;
}

static bool meddler_equals(drl_engine *engine, const void *self, const void *other)
{
    return meddler_compare(engine, self, other) != 0;
}

static int32_t meddler_hash(drl_engine *engine, const void *self)
{
    (void)engine;
    (void)self;
    return 0;
}

START_TEST(an_element_that_empties_its_collection_is_a_fault)
{
    static const drl_type meddler_type = {.header = DRL_CLASS_HEADER,
                                          .name = "test.Meddler",
                                          .parent = &node_type,
                                          .size = sizeof(Node),
                                          .equals = meddler_equals,
                                          .hash = meddler_hash,
                                          .compare = meddler_compare};
    const drl_type *types[] = {&drl_array_list_type, &drl_hash_set_type, &drl_tree_set_type,
                               &drl_priority_queue_type};
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    drl_collection *collection = drl_new_collection(engine, types[_i]);
    drl_collection_add(engine, collection, drl_box_integer(engine, 0));
    Node *meddler = drl_new_object(engine, &meddler_type);
    drl_store_reference(engine, meddler, &meddler->left, collection);
    ck_assert(!drl_collection_remove(engine, collection, meddler));
    check_fault(engine, "java.util.ConcurrentModificationException");
    drl_free(engine);
}
END_TEST

START_TEST(lists_that_hold_each_other_overflow_the_depth_and_not_the_stack)
{
    drl_engine *engine = drl_new(&bare_rules);
    drl_list *outer = drl_new_array_list(engine);
    drl_collection_add(engine, outer, drl_singleton_list(engine, outer));
    drl_hash(engine, outer);
    check_fault(engine, "java.lang.StackOverflowError");
    ck_assert_ptr_null(drl_to_string(engine, outer));
    check_fault(engine, "java.lang.StackOverflowError");
    ck_assert_uint_eq(engine->depth, 0);
    drl_free(engine);
}
END_TEST

/* NULL after a fault. */
static const char *describe_squares(drl_engine *engine)
{
    drl_map *squares = drl_new_tree_map(engine);
    for (int32_t i = 40; i > 0 && !drl_faulted(engine); i--) {
        const char *key = drl_long_to_string(engine, i);
        drl_map_store(engine, squares, key, drl_box_integer(engine, i * i));
    }
    drl_list *list =
        drl_faulted(engine) ? NULL : drl_new_array_list_of(engine, drl_map_values(engine, squares));
    drl_list_sort(engine, list);
    return drl_concat(engine, "%o",
                      list != NULL ? drl_list_of(engine, drl_list_part(engine, list, 1, 40))
                                   : NULL);
}

START_TEST(each_allocation_may_fail)
{
    drl_failures failures = {0, 0, 0};
    drl_engine *engine = drl_new_for_tests(&bare_rules, &failures);
    size_t start = drl_memory_used(engine);
    ck_assert_mem_eq(describe_squares(engine), "[4, 9, 16, 25, ", 15);
    size_t requests = failures.requests;
    for (size_t failing = 1; failing <= requests; failing++) {
        failures = (drl_failures){0, failing, failing};
        ck_assert_ptr_null(describe_squares(engine));
        ck_assert_int_eq(drl_report_fault(engine), DRL_NO_MEMORY);
        ck_assert_uint_eq(used_after_collecting(engine), start);
    }
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_list_follows_its_model);
    tcase_add_loop_test(tests, a_set_keeps_the_order_of_insertion_or_of_its_elements, 0, 2);
    tcase_add_test(tests, the_host_fills_and_reads_a_map);
    tcase_add_loop_test(tests, an_element_that_empties_its_collection_is_a_fault, 0, 4);
    tcase_add_test(tests, lists_that_hold_each_other_overflow_the_depth_and_not_the_stack);
    tcase_add_test(tests, each_allocation_may_fail);
}
