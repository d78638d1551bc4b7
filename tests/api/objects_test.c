/* Objects, globals and host functions through the generated header, used rightly and wrongly. */
#include "alarm.h"
#include "host.h"
#include "house.h"

#include <stdio.h>

static const drl_integer no_floor = {false, 0};
static drl_engine *house;

void alarm_fan(drl_engine *engine, bool on)
{
    (void)engine, (void)on;
}

const char *house_label(drl_engine *engine, const house_Key *key)
{
    char *buffer = drl_user(engine);
    (void)snprintf(buffer, 32, "%s key", key->name);
    return buffer;
}

static void start(void)
{
    house = drl_new(&house_rules);
}

static void stop(void)
{
    drl_free(house);
}

START_TEST(fields_are_taken_in_order_and_strings_copied)
{
    char name[] = "vault";
    const house_Cellar *cellar =
        house_Cellar_new(house, name, (drl_integer){true, -2}, false, NULL, 7);
    name[0] = 'f';
    ck_assert_str_eq(cellar->base.name, "vault");
    ck_assert_str_eq(house_Room_get_name(&cellar->base), "vault");
    ck_assert_int_eq(house_Cellar_get_floor(cellar).value, -2);
    ck_assert(!cellar->base.lit);
    ck_assert_int_eq(cellar->depth, 7);

    const house_Room *room = house_Room_new_default(house);
    ck_assert(room->lit && room->name == NULL && !room->floor.present);
}
END_TEST

START_TEST(awkward_names_are_spelled_for_c)
{
    const house_Odd *odd = house_Odd_new(house, 1, 2, 3, 4);
    ck_assert_int_eq(odd->register_ * 1000 + odd->template_ * 100 + odd->errno_ * 10 + odd->groesse,
                     1234);
    ck_assert_int_eq(house_Odd_get_register(odd), 1);
}
END_TEST

START_TEST(casts_give_null_for_other_types)
{
    const house_Key *key = house_Key_new(house, "small", house_Metal_IRON, NULL);
    const house_Cellar *cellar = house_Cellar_new_default(house);
    ck_assert_ptr_eq(house_Item_cast(key), key);
    ck_assert_ptr_eq(house_Room_cast(cellar), &cellar->base);
    ck_assert_ptr_null(house_Item_cast(cellar));
    ck_assert_ptr_null(house_Cellar_cast(house_Room_new_default(house)));
    ck_assert_ptr_null(house_Key_cast(NULL));
}
END_TEST

START_TEST(an_interface_has_getters_and_setters)
{
    const house_Lamp *lamp = house_Lamp_new(house, "lamp", 5);
    const house_Item *item = house_Item_cast(lamp);
    drl_insert(house, lamp);
    ck_assert_uint_eq(fire(house), 1);
    ck_assert_str_eq(house_Item_get_name(item), "lamp");

    /* Only the rule that reads the name sees the change. */
    ck_assert_int_eq(house_Item_set_name(house, item, "named"), DRL_OK);
    ck_assert_str_eq(lamp->name, "named");
    ck_assert_uint_eq(fire(house), 1);
}
END_TEST

START_TEST(enums_have_names_and_object_forms)
{
    ck_assert_str_eq(house_Metal_name(house_Metal_IRON), "IRON");
    ck_assert_ptr_null(house_Metal_name(house_Metal_null));
    const drl_list *metals = drl_list_new(house);
    ck_assert_int_eq(drl_list_add(house, metals, house_Metal_object(house_Metal_BRASS)), DRL_OK);
    ck_assert_int_eq(house_Metal_cast(drl_list_at(metals, 0)), house_Metal_BRASS);
    ck_assert_int_eq(house_Metal_cast(metals), house_Metal_null);
}
END_TEST

START_TEST(globals_and_host_functions_reach_the_rules)
{
    char buffer[32];
    drl_set_user(house, buffer);
    const drl_list *found = drl_list_new(house);
    ck_assert_int_eq(house_set_found(house, found), DRL_OK);
    ck_assert_int_eq(house_set_owner(house, "Ann"), DRL_OK);
    drl_release(house, found);
    house_Key_insert(house, "big", house_Metal_BRASS, NULL);
    house_Key_insert(house, "old", house_Metal_BRASS, NULL);
    ck_assert_uint_eq(fire(house), 2);
    ck_assert_str_eq(drl_list_at(house_get_found(house), 0), "Ann: big key");
    ck_assert_str_eq(drl_list_at(house_get_found(house), 1), "Ann: old key");
    ck_assert(!house_get_limit(house).present);
}
END_TEST

START_TEST(a_fault_names_its_rule_file_and_line)
{
    house_Cellar_insert(house, "vault", no_floor, true, NULL, 7);
    ck_assert_int_eq(drl_fire(house, DRL_NO_LIMIT, NULL), DRL_FAULT);
    const drl_error *error = drl_last_error(house);
    ck_assert_str_eq(error->rule, "Depth of cellars");
    ck_assert_str_eq(error->file, "house.drl");
    ck_assert_int_eq(error->line, 69);
    ck_assert_ptr_nonnull(strstr(error->text, "$cellar.getFloor() is null"));
    ck_assert_uint_eq(fire(house), 0);
}
END_TEST

START_TEST(null_is_an_error_and_no_crash)
{
    ck_assert_ptr_null(house_Lamp_new(NULL, "lamp", 1));
    ck_assert_int_eq(house_Lamp_insert(NULL, "lamp", 1), DRL_INVALID);
    ck_assert_int_eq(house_Lamp_set_watts(house, NULL, 1), DRL_INVALID);
    ck_assert_int_eq(house_Item_set_name(house, NULL, "x"), DRL_INVALID);
    ck_assert_int_eq(house_set_owner(NULL, "x"), DRL_INVALID);
    ck_assert_int_eq(house_Lamp_get_watts(NULL), 0);
    ck_assert_ptr_null(house_Item_get_name(NULL));
    ck_assert_ptr_null(house_get_owner(NULL));
    ck_assert_ptr_null(house_query_rooms(NULL));
}
END_TEST

START_TEST(wrong_types_and_values_are_refused)
{
    const void *lamp = house_Lamp_new(house, "lamp", 1);
    const house_Key *key = house_Key_new(house, "small", house_Metal_IRON, NULL);
    ck_assert_int_eq(house_Key_set_opens(house, key, lamp), DRL_INVALID);
    ck_assert_str_eq(drl_last_error(house)->text, "opens is not of type Room");
    ck_assert_int_eq(house_Room_set_lit(house, lamp, true), DRL_INVALID);
    ck_assert_int_eq(house_set_found(house, lamp), DRL_INVALID);
    ck_assert_int_eq(house_Key_set_metal(house, key, (house_Metal)3), DRL_INVALID);
    ck_assert_ptr_null(house_Room_get_name(lamp));
    ck_assert(key->opens == NULL && key->metal == house_Metal_IRON);
}
END_TEST

START_TEST(engines_share_nothing)
{
    drl_engine *other = drl_new(&house_rules);
    drl_engine *alarm = drl_new(&alarm_rules);
    const house_Room *room = house_Room_new_default(other);
    ck_assert_ptr_null(house_Key_new(house, "small", house_Metal_IRON, room));
    ck_assert_int_eq(house_Room_set_lit(house, room, false), DRL_INVALID);
    house_set_owner(other, "Bo");
    ck_assert_ptr_null(house_get_owner(house));

    ck_assert_int_eq(house_set_owner(alarm, "Bo"), DRL_INVALID);
    ck_assert_int_eq(house_Lamp_insert(alarm, "lamp", 1), DRL_INVALID);
    ck_assert_ptr_null(house_get_owner(alarm));
    ck_assert_int_eq(alarm_Override_insert(alarm, "pump"), DRL_OK);
    drl_free(other);
    drl_free(alarm);
}
END_TEST

START_TEST(facts_can_be_listed_by_type)
{
    house_Room_insert(house, "hall", no_floor, true, NULL);
    house_Lamp_insert(house, "lamp", 60);
    house_Key_insert(house, "small", house_Metal_IRON, NULL);
    const drl_facts *items = drl_facts_of(house, &house_Item_type);
    ck_assert_uint_eq(items->count, 2);
    ck_assert_str_eq(house_Item_get_name(items->at[1]), "small");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, fields_are_taken_in_order_and_strings_copied);
    tcase_add_test(tests, awkward_names_are_spelled_for_c);
    tcase_add_test(tests, casts_give_null_for_other_types);
    tcase_add_test(tests, an_interface_has_getters_and_setters);
    tcase_add_test(tests, enums_have_names_and_object_forms);
    tcase_add_test(tests, globals_and_host_functions_reach_the_rules);
    tcase_add_test(tests, a_fault_names_its_rule_file_and_line);
    tcase_add_test(tests, null_is_an_error_and_no_crash);
    tcase_add_test(tests, wrong_types_and_values_are_refused);
    tcase_add_test(tests, engines_share_nothing);
    tcase_add_test(tests, facts_can_be_listed_by_type);
}
