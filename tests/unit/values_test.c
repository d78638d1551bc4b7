/* Decimals, dates and times through the host's calls. */
#include "drl2c.h"
#include "suite.h"
#include "values.h"

static drl_engine *engine;

static void start_engine(void)
{
    engine = drl_new(&values_rules);
    ck_assert_ptr_nonnull(engine);
}

static void end_engine(void)
{
    drl_free(engine);
}

static const char *text(const void *object)
{
    const char *string = drl_text_of(engine, object);
    ck_assert_msg(string != NULL, "%s", drl_last_error(engine)->text);
    return string;
}

START_TEST(decimals_keep_their_scale)
{
    ck_assert_str_eq(text(drl_decimal_new(engine, "19.90")), "19.90");
    ck_assert_str_eq(text(drl_decimal_new_scaled(engine, -5, 3)), "-0.005");
    ck_assert_str_eq(text(drl_decimal_new_scaled(engine, 12, -3)), "1.2E+4");
    ck_assert_str_eq(text(drl_big_integer_new(engine, "18446744073709551616")),
                     "18446744073709551616");
    ck_assert(drl_decimal_double(drl_decimal_new(engine, "0.1")) == 0.1);
}
END_TEST

START_TEST(a_scaled_value_is_exact_or_absent)
{
    const drl_decimal *price = drl_decimal_new(engine, "-19.90");
    ck_assert_int_eq(drl_decimal_scaled(price, 1).value, -199);
    ck_assert_int_eq(drl_decimal_scaled(price, 4).value, -199000);
    ck_assert(!drl_decimal_scaled(price, 0).present);
    ck_assert(!drl_decimal_scaled(price, 18).present);
    ck_assert(!drl_decimal_scaled(price, INT32_MAX).present);
    ck_assert(drl_decimal_scaled(drl_decimal_new(engine, "-9223372036854775808"), 0).present);
    ck_assert(!drl_decimal_scaled(drl_decimal_new(engine, "9223372036854775808"), 0).present);
}
END_TEST

START_TEST(times_are_made_and_read_in_utc)
{
    const drl_time *noon = drl_local_date_time_new(engine, 2024, 2, 29, 12, 0, 5);
    const drl_time_parts parts = drl_time_split(noon);
    ck_assert_str_eq(text(noon), "2024-02-29T12:00:05");
    ck_assert_int_eq(drl_time_millis(noon), 1709208005000);
    ck_assert_int_eq(parts.year * 10000 + parts.month * 100 + parts.day, 20240229);
    ck_assert_int_eq(parts.weekday, 4);
    ck_assert_str_eq(text(drl_date_new(engine, 1709208005000)), "Thu Feb 29 12:00:05 UTC 2024");
    ck_assert_str_eq(text(drl_instant_new(engine, -1)), "1969-12-31T23:59:59.999Z");
    ck_assert_str_eq(text(drl_duration_new(engine, 5400000)), "PT1H30M");
    ck_assert_str_eq(text(drl_local_time_new(engine, 9, 30, 0)), "09:30");
}
END_TEST

START_TEST(bad_values_are_errors)
{
    ck_assert_ptr_null(drl_decimal_new(engine, "1,5"));
    ck_assert_ptr_null(drl_decimal_new(engine, NULL));
    ck_assert_ptr_null(drl_big_integer_new(engine, "1.5"));
    ck_assert_ptr_null(drl_local_date_new(engine, 2023, 2, 29));
    ck_assert_int_eq(drl_last_error(engine)->status, DRL_FAULT);
    ck_assert_ptr_null(drl_local_time_new(engine, 24, 0, 0));
    ck_assert_ptr_null(drl_text_of(engine, NULL));
    ck_assert_ptr_null(drl_date_new(NULL, 0));
    ck_assert(!drl_decimal_scaled(NULL, 0).present);
    ck_assert_int_eq(drl_time_millis(NULL), 0);
}
END_TEST

START_TEST(values_pass_through_rules)
{
    const values_Offer *offer = values_Offer_new(engine, drl_decimal_new(engine, "19.90"),
                                                 drl_local_date_new(engine, 2024, 1, 31));
    ck_assert_int_eq(drl_insert(engine, offer), DRL_OK);
    ck_assert_int_eq(drl_fire(engine, DRL_NO_LIMIT, NULL), DRL_OK);
    ck_assert_str_eq(text(offer->price), "9.95");
    ck_assert_str_eq(text(offer->ends), "2024-02-29");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start_engine, end_engine);
    tcase_add_test(tests, decimals_keep_their_scale);
    tcase_add_test(tests, a_scaled_value_is_exact_or_absent);
    tcase_add_test(tests, times_are_made_and_read_in_utc);
    tcase_add_test(tests, bad_values_are_errors);
    tcase_add_test(tests, values_pass_through_rules);
}
