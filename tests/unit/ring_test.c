/* Sorting circular lists, against qsort(). */
#include "suite.h"

#include "drl2c.h"
#include "runtime/core/ring.h"

#include <stdlib.h>

enum {
    LONGEST = 70
};

typedef struct Item {
    drl_ring ring;
    unsigned key, serial;
} Item;

static int by_key(const drl_ring *left, const drl_ring *right)
{
    return drl_order_of(DRL_OWNER(Item, ring, left)->key, DRL_OWNER(Item, ring, right)->key);
}

static int by_key_then_serial(const void *left, const void *right)
{
    const Item *a = left, *b = right;
    return a->key != b->key ? drl_order_of(a->key, b->key) : drl_order_of(a->serial, b->serial);
}

static void check_sort(unsigned count, unsigned step, unsigned modulus)
{
    Item items[LONGEST], expected[LONGEST];
    drl_ring ring;
    drl_ring_init(&ring);
    for (unsigned i = 0; i < count; i++) {
        items[i] = expected[i] = (Item){.key = i * i * (step / 8) % 5 + i * step % modulus, i};
        drl_ring_append(&ring, &items[i].ring);
    }
    qsort(expected, count, sizeof *expected, by_key_then_serial);

    drl_ring_sort(&ring, by_key);
    const drl_ring *member = &ring;
    for (unsigned i = 0; i < count; i++) {
        ck_assert_ptr_eq(member->next->previous, member);
        member = member->next;
        ck_assert_uint_eq(DRL_OWNER(Item, ring, member)->serial, expected[i].serial);
    }
    ck_assert_ptr_eq(member->next, &ring);
    ck_assert_ptr_eq(ring.previous, member);
}

START_TEST(sorts_every_length_stably)
{
    for (unsigned count = 0; count <= LONGEST; count++) {
        check_sort(count, 1, 1000); /* in order */
        check_sort(count, 7, 8);    /* falling, with ties */
        check_sort(count, 37, 23);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, sorts_every_length_stably);
}
