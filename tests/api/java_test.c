/* Java classes from C: constructors, exported methods and a struct of callbacks. */
#include "shop.h"
#include "suite.h"

#include <stdio.h>

static drl_engine *shop;
static char sent[64];

static void start(void)
{
    shop = drl_new(&shop_rules);
}

static void stop(void)
{
    drl_free(shop);
}

static void send_mail(drl_engine *engine, const char *text)
{
    (void)engine;
    (void)snprintf(sent, sizeof sent, "%s", text);
}

static const char *address_of(drl_engine *engine, const shop_Order *order)
{
    /* A method that only reads may be called from a callback; one that writes may not. */
    ck_assert_int_eq(shop_Order_getTotal(engine, order, NULL), DRL_OK);
    ck_assert_int_eq(shop_Order_add_int(engine, order, 1), DRL_BUSY);
    return order->id;
}

static const shop_Order *insert_gold_order(void)
{
    const shop_Order *order = shop_Order_new_String_int(shop, "A1", 130);
    shop_Order_set_tier(shop, order, shop_Tier_GOLD);
    drl_insert(shop, order);
    return order;
}

START_TEST(constructors_are_named_by_their_parameters)
{
    ck_assert_str_eq(shop_Order_new(shop)->id, "none");
    ck_assert_int_eq(shop_Order_new_default(shop)->tier, shop_Tier_PLAIN);
    ck_assert_str_eq(shop_Order_new_String(shop, "A1")->id, "A1");
    ck_assert_uint_eq(drl_list_size(shop_Order_new_String_int(shop, "A1", 5)->prices), 1);
}
END_TEST

START_TEST(a_constructor_that_throws_gives_null)
{
    ck_assert_ptr_null(shop_Order_new_String_int(shop, "A1", -5));
    const drl_error *error = drl_last_error(shop);
    ck_assert_int_eq(error->status, DRL_FAULT);
    ck_assert_ptr_nonnull(strstr(error->text, "a negative price"));
    ck_assert_str_eq(error->file, "Order.java");
    ck_assert_int_eq(error->line, 24);
    ck_assert_int_eq(shop_Order_insert_String_int(shop, "A1", -5), DRL_FAULT);
    ck_assert_uint_eq(drl_facts_of(shop, NULL)->count, 0);
}
END_TEST

START_TEST(exported_methods_run)
{
    const shop_Order *order = shop_Order_new_String(shop, "A1");
    ck_assert_int_eq(shop_Order_add_int(shop, order, 5), DRL_OK);
    ck_assert_int_eq(shop_Order_add_int_int(shop, order, 10, 3), DRL_OK);
    int32_t number = 0;
    ck_assert_int_eq(shop_Order_getTotal(shop, order, &number), DRL_OK);
    ck_assert_int_eq(number, 35);
    ck_assert_str_eq(shop_Order_describe(shop, order), "A1: 35");
    ck_assert_int_eq(shop_Tier_getRate(shop, shop_Tier_GOLD, &number), DRL_OK);
    ck_assert_int_eq(number, 15);
    int64_t largest = 0;
    ck_assert_int_eq(shop_Order_largest(shop, 3, 9, &largest), DRL_OK);
    ck_assert_int_eq(largest, 9);

    ck_assert_ptr_null(shop_Order_describe(shop, NULL));
    ck_assert_int_eq(shop_Tier_getRate(shop, shop_Tier_null, &number), DRL_FAULT);
}
END_TEST

START_TEST(a_global_interface_is_a_struct_of_callbacks)
{
    shop_Mailer mailer = {.send = send_mail, .addressOf = address_of};
    ck_assert_int_eq(shop_set_mailer(shop, &mailer), DRL_OK);
    mailer.send = NULL; /* the engine has its own copy */
    const shop_Order *order = insert_gold_order();
    ck_assert_int_eq(drl_fire(shop, DRL_NO_LIMIT, NULL), DRL_OK);
    ck_assert_str_eq(sent, "A1 saves 19.50");
    ck_assert_int_eq(drl_decimal_scaled(order->discount, 2).value, 1950);
}
END_TEST

START_TEST(a_missing_callback_is_a_fault)
{
    shop_set_mailer(shop, &(shop_Mailer){.addressOf = address_of});
    insert_gold_order();
    ck_assert_int_eq(drl_fire(shop, DRL_NO_LIMIT, NULL), DRL_FAULT);
    ck_assert_ptr_nonnull(strstr(drl_last_error(shop)->text, "Mailer.send is NULL"));
    ck_assert_int_eq(drl_last_error(shop)->line, 13);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, constructors_are_named_by_their_parameters);
    tcase_add_test(tests, a_constructor_that_throws_gives_null);
    tcase_add_test(tests, exported_methods_run);
    tcase_add_test(tests, a_global_interface_is_a_struct_of_callbacks);
    tcase_add_test(tests, a_missing_callback_is_a_fault);
}
