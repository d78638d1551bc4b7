/* Counting, reclaiming, cycles, faults, and the frame around the host's calls. */
#include "bare_engine.h"
#include "drl2c.h"

START_TEST(a_long_chain_is_reclaimed_without_recursion)
{
    drl_engine *engine = drl_new(&bare_rules);
    size_t start = drl_memory_used(engine);
    Node *head = NULL;
    for (int i = 0; i < 1000000; i++)
        head = new_node(engine, head, NULL);
    drl_count_up(head);
    drl_reclaim(engine);
    ck_assert_uint_gt(drl_memory_used(engine), 1000000 * sizeof(Node));
    drl_release(engine, head);
    ck_assert_uint_eq(drl_memory_used(engine), start);
    drl_free(engine);
}
END_TEST

START_TEST(a_mark_spares_what_is_older)
{
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    Node *older = new_node(engine, NULL, NULL);
    size_t before = drl_memory_used(engine);
    drl_mark mark = drl_mark_objects(engine);
    new_node(engine, older, drl_string_from_c(engine, "newer"));
    drl_reclaim_since(engine, mark);
    ck_assert_uint_eq(drl_memory_used(engine), before);
    drl_free(engine);
}
END_TEST

START_TEST(a_record_can_be_attached_to_a_pending_object)
{
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    size_t start = drl_memory_used(engine);
    void *record[1];
    new_node(engine, NULL, NULL);
    size_t one = drl_memory_used(engine) - start;
    Node *fact = new_node(engine, NULL, NULL);
    new_node(engine, NULL, NULL);
    drl_attach_record(fact, record);
    drl_count_up(fact);
    ck_assert_uint_eq(used_after_collecting(engine), start + one);
    ck_assert_ptr_eq(drl_record_of(fact), record);
    ck_assert_int_eq(drl_release(engine, fact), DRL_INVALID);
    drl_detach_record(fact);
    ck_assert_ptr_null(drl_record_of(fact));
    drl_count_down(engine, fact);
    ck_assert_uint_eq(used_after_collecting(engine), start);
    drl_free(engine);
}
END_TEST

START_TEST(a_million_cycles_fit_a_small_block)
{
    static unsigned char memory[4096];
    drl_engine *engine = drl_init(&bare_rules, memory, sizeof memory);
    for (int i = 0; i < 1000000 && !drl_faulted(engine); i++) {
        Node *node = drl_new_object(engine, &node_type);
        drl_list *list = drl_new_array_list(engine);
        if (drl_faulted(engine))
            break;
        drl_store_reference(engine, node, &node->left, list);
        drl_store_reference(engine, node, &node->right, drl_long_to_string(engine, i));
        drl_collection_add(engine, list, node);
        drl_reclaim(engine);
    }
    ck_assert(!drl_faulted(engine));
}
END_TEST

enum {
    GRAPH_SIZE = 60
};

static size_t count_reachable(int edges[][2], int at, bool *seen)
{
    if (at < 0 || seen[at])
        return 0;
    seen[at] = true;
    return 1 + count_reachable(edges, edges[at][0], seen) +
           count_reachable(edges, edges[at][1], seen);
}

START_TEST(exactly_what_is_reachable_survives)
{
    uint64_t state = (uint64_t)_i;
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    size_t start = drl_memory_used(engine);
    Node *nodes[GRAPH_SIZE];
    int edges[GRAPH_SIZE][2];
    for (int i = 0; i < GRAPH_SIZE; i++)
        nodes[i] = new_node(engine, NULL, NULL);
    size_t each = (drl_memory_used(engine) - start) / GRAPH_SIZE;
    for (int i = 0; i < GRAPH_SIZE * 2; i++) {
        int to = next_random(&state, 3) == 0 ? -1 : (int)next_random(&state, GRAPH_SIZE);
        edges[i / 2][i % 2] = to;
        drl_store_reference(engine, nodes[i / 2],
                            i % 2 ? &nodes[i / 2]->right : &nodes[i / 2]->left,
                            to < 0 ? NULL : nodes[to]);
    }
    int root = (int)next_random(&state, GRAPH_SIZE);
    bool seen[GRAPH_SIZE] = {false};
    drl_count_up(nodes[root]);
    ck_assert_uint_eq(used_after_collecting(engine),
                      start + each * count_reachable(edges, root, seen));
    drl_count_down(engine, nodes[root]);
    ck_assert_uint_eq(used_after_collecting(engine), start);
    drl_free(engine);
}
END_TEST

START_TEST(the_first_fault_and_its_first_place_stay)
{
    drl_engine *engine = drl_new(&bare_rules);
    drl_fault aside;
    drl_raise_numbers(engine, &drl_index_type, "%d of %d", INT32_MIN, 0);
    drl_raise_division_by_zero(engine);
    ck_assert(drl_faulted_at(engine, "a.drl", 3) && drl_faulted_at(engine, "b.drl", 4));
    drl_set_fault_aside(engine, &aside);
    ck_assert(!drl_faulted(engine));
    drl_put_fault_back(engine, &aside);
    check_fault(engine, "java.lang.IndexOutOfBoundsException: -2147483648 of 0");
    ck_assert_str_eq(drl_last_error(engine)->file, "a.drl");
    ck_assert_int_eq(drl_last_error(engine)->line, 3);
    drl_free(engine);
}
END_TEST

START_TEST(a_long_message_is_cut_only_when_memory_is_short)
{
    drl_failures failures = {0, 0, 0};
    drl_engine *engine = drl_new_for_tests(&bare_rules, &failures);
    const char *message = drl_string_repeat(engine, drl_string_from_c(engine, "\xc3\xa9"), 100);
    size_t prefix = strlen("java.lang.Exception: ");
    drl_raise_string(engine, &drl_exception_type, "!%s", message);
    drl_report_fault(engine);
    ck_assert_str_eq(drl_last_error(engine)->text + prefix + 1, message);
    failures.last = SIZE_MAX;
    drl_raise_string(engine, &drl_exception_type, "!%s", message);
    ck_assert_int_eq(drl_report_fault(engine), DRL_FAULT);
    ck_assert_uint_eq(strlen(drl_last_error(engine)->text), sizeof engine->error_text - 2);
    drl_free(engine);
}
END_TEST

START_TEST(faults_can_be_caught_but_running_out_of_memory_cannot)
{
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    drl_int_divide(engine, 1, 0);
    ck_assert(drl_catches(engine, &drl_exception_type) && !drl_catches(engine, &drl_index_type));
    const void *caught = drl_catch(engine);
    ck_assert_str_eq(drl_to_string(engine, caught), "java.lang.ArithmeticException: / by zero");
    drl_throw(engine, caught);
    ck_assert_ptr_eq(drl_catch(engine), caught);
    drl_raise_no_memory(engine);
    ck_assert(!drl_catches(engine, &drl_throwable_type));
    drl_free(engine);
}
END_TEST

START_TEST(wrong_arguments_are_errors)
{
    static unsigned char memory[4096];
    drl_engine *engines[] = {drl_new(&bare_rules), drl_init(&bare_rules, memory, sizeof memory)};
    for (int i = 0; i < 2; i++) {
        const drl_list *own = drl_list_new(engines[i]);
        const drl_list *foreign = drl_list_new(engines[1 - i]);
        ck_assert_int_eq(drl_list_add(engines[i], own, own), DRL_OK);
        ck_assert_int_eq(drl_list_add(engines[i], own, foreign), DRL_INVALID);
        ck_assert_int_eq(drl_list_add(engines[i], NULL, own), DRL_INVALID);
        ck_assert_int_eq(drl_list_add(NULL, own, own), DRL_INVALID);
        ck_assert_int_eq(drl_release(engines[i], foreign), DRL_INVALID);
        ck_assert_int_eq(drl_list_remove_at(engines[i], own, 1), DRL_FAULT);
        ck_assert_uint_eq(drl_list_size(own), 1);
    }
    drl_free(engines[0]);
}
END_TEST

START_TEST(a_callback_may_change_only_what_no_rule_can_see)
{
    drl_engine *engine = drl_new_for_tests(&bare_rules, NULL);
    const drl_list *list = drl_list_new(engine);
    const drl_list *outer = drl_list_new(engine);
    drl_list_add(engine, outer, list);
    drl_call call;
    ck_assert(drl_enter(engine, &call, DRL_CHANGING));
    const char *local = drl_string_from_c(engine, "held by a local");
    ck_assert_int_eq(drl_list_add(engine, list, local), DRL_BUSY);
    const drl_set *made = drl_set_new(engine);
    ck_assert_int_eq(drl_set_add_string(engine, made, "a"), DRL_OK);
    ck_assert_int_eq(drl_set_add_string(engine, made, "b"), DRL_OK);
    ck_assert_uint_eq(drl_set_size(made), 2);
    ck_assert(!drl_list_contains(engine, list, local));
    ck_assert_int_eq(drl_release(engine, list), DRL_OK);
    drl_free(engine);
    ck_assert_str_eq(local, "held by a local");
    ck_assert_int_eq(drl_leave(engine, &call), DRL_OK);
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_long_chain_is_reclaimed_without_recursion);
    tcase_add_test(tests, a_mark_spares_what_is_older);
    tcase_add_test(tests, a_record_can_be_attached_to_a_pending_object);
    tcase_add_test(tests, a_million_cycles_fit_a_small_block);
    tcase_add_loop_test(tests, exactly_what_is_reachable_survives, 0, 50);
    tcase_add_test(tests, the_first_fault_and_its_first_place_stay);
    tcase_add_test(tests, a_long_message_is_cut_only_when_memory_is_short);
    tcase_add_test(tests, faults_can_be_caught_but_running_out_of_memory_cannot);
    tcase_add_test(tests, wrong_arguments_are_errors);
    tcase_add_test(tests, a_callback_may_change_only_what_no_rule_can_see);
}
