/* The allocator, in a fixed block and on the heap. */
#include "bare_engine.h"
#include "drl2c.h"

#include <stdlib.h>

typedef struct Held {
    unsigned char *bytes;
    size_t size;
} Held;

static void let_go(drl_engine *engine, Held *held, unsigned char mark)
{
    if (held->bytes == NULL)
        return;
    for (size_t i = 0; i < held->size; i++) {
        if (held->bytes[i] != mark)
            ck_abort_msg("two blocks overlap");
    }
    drl_deallocate(engine, held->bytes, held->size);
    held->bytes = NULL;
}

/* Replaces random blocks, with sizes that drift so that what was freed no longer fits. */
static void churn(drl_engine *engine, size_t rounds, size_t budget, uint32_t largest)
{
    enum {
        SLOTS = 512
    };
    Held held[SLOTS] = {{NULL, 0}};
    uint64_t state = 1;
    size_t start = drl_memory_used(engine);
    for (size_t round = 0; round < rounds; round++) {
        uint32_t slot = next_random(&state, SLOTS);
        let_go(engine, &held[slot], (unsigned char)slot);
        size_t usual = round / 5000 % 12 * 16;
        size_t size = next_random(&state, 64) == 0 ? next_random(&state, largest)
                                                   : usual + next_random(&state, 32);
        if (drl_memory_used(engine) + size > budget)
            continue;
        held[slot] = (Held){drl_try_allocate(engine, size), size};
        if (held[slot].bytes == NULL || (uintptr_t)held[slot].bytes % 8 != 0)
            ck_abort_msg("no aligned block of %zu bytes in round %zu", size, round);
        memset(held[slot].bytes, (unsigned char)slot, size);
    }
    for (size_t slot = 0; slot < SLOTS; slot++)
        let_go(engine, &held[slot], (unsigned char)slot);
    ck_assert_uint_eq(drl_memory_used(engine), start);
}

START_TEST(a_block_half_full_never_fails_and_is_whole_again_afterwards)
{
    static unsigned char memory[64 * 1024];
    drl_engine *engine = drl_init(&bare_rules, memory, sizeof memory);
    churn(engine, 3000000, sizeof memory / 2, 2048);
    churn(engine, 1000000, sizeof memory / 3 * 2, 512);
    ck_assert_ptr_nonnull(
        drl_try_allocate(engine, engine->heap.capacity - drl_memory_used(engine)));
    ck_assert_ptr_null(drl_try_allocate(engine, 1));
}
END_TEST

START_TEST(a_heap_does_not_keep_growing)
{
    drl_engine *engine = drl_new(&bare_rules);
    churn(engine, 500000, 1 << 20, 100000);
    ck_assert_uint_lt(engine->heap.opened, 2 << 20);
    drl_free(engine);
}
END_TEST

START_TEST(any_block_is_refused_or_used_within_its_bounds)
{
    for (size_t size = 0; size < sizeof(drl_engine) + 200; size++) {
        size_t offset = size % 17;
        unsigned char *memory = malloc(offset + size + 1);
        memory[offset + size] = 0x5a;
        drl_engine *engine = drl_init(&bare_rules, memory + offset, size);
        ck_assert(engine != NULL || size < sizeof(drl_engine) + 32);
        for (void *block; engine != NULL && (block = drl_try_allocate(engine, 8)) != NULL;)
            memset(block, 0, 8);
        ck_assert_uint_le(drl_memory_peak(engine), size);
        ck_assert_uint_eq(memory[offset + size], 0x5a);
        free(memory);
    }
}
END_TEST

START_TEST(absurd_sizes_are_out_of_memory)
{
    static unsigned char memory[4096];
    drl_engine *engine = drl_init(&bare_rules, memory, sizeof memory);
    ck_assert_ptr_null(drl_try_allocate(engine, SIZE_MAX));
    ck_assert(!drl_faulted(engine));
    ck_assert_ptr_null(drl_new_array(engine, &drl_long_array_type, INT32_MAX));
    ck_assert_int_eq(drl_report_fault(engine), DRL_NO_MEMORY);
    ck_assert_ptr_null(drl_reallocate(engine, NULL, 0, SIZE_MAX / 8 + 2, 8));
    ck_assert_int_eq(drl_report_fault(engine), DRL_NO_MEMORY);
}
END_TEST

START_TEST(the_chosen_request_fails)
{
    drl_failures failures = {0, 2, 2};
    drl_engine *engine = drl_new_for_tests(&bare_rules, &failures);
    ck_assert_ptr_nonnull(drl_try_allocate(engine, 8));
    ck_assert_ptr_null(drl_try_allocate(engine, 8));
    ck_assert_ptr_nonnull(drl_try_allocate(engine, 8));
    drl_free(engine);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_block_half_full_never_fails_and_is_whole_again_afterwards);
    tcase_add_test(tests, a_heap_does_not_keep_growing);
    tcase_add_test(tests, any_block_is_refused_or_used_within_its_bounds);
    tcase_add_test(tests, absurd_sizes_are_out_of_memory);
    tcase_add_test(tests, the_chosen_request_fails);
}
