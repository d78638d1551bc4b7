/* How Java classes are found under -I, and how much of them is compiled. */
#include "suite.h"
#include "tests/driver/workshop.h"

static const char prints_origin[] = "import shop.Origin\n"
                                    "rule r then System.out.print( Origin.NAME ); end\n";

static void put_origin(const char *path, const char *package, const char *name)
{
    put(path,
        arena_printf(
            arena, "package %s; public class Origin { public static final String NAME = \"%s\"; }",
            package, name));
}

static const char *replies_to(const char *arguments, const char *script)
{
    put("commands", script);
    return succeeds(arena_printf(arena, "run %s --script commands", arguments));
}

START_TEST(the_first_folder_with_the_class_in_its_package_wins)
{
    put("a.drl", prints_origin);
    put_origin("one/shop/Origin.java", "elsewhere", "wrong package");
    put_origin("two/deep/in/any.folder/Origin.java", "shop", "second");
    put_origin("three/shop/Origin.java", "shop", "third");
    assert_contains(replies_to("a.drl -I one -I two -I three", "{\"fire\": true}\n"), "second");
    fails("check a.drl -I one", 1, "there is a 'Origin' in this package");
}
END_TEST

START_TEST(a_link_that_loops_is_followed_once)
{
    put("a.drl", prints_origin);
    put_origin("model/z/Origin.java", "shop", "found");
    ck_assert_int_eq(symlink(".", "model/again"), 0);
    succeeds("check a.drl -I model");
}
END_TEST

START_TEST(a_syntax_error_counts_only_where_it_is_reached)
{
    put("model/Broken.java", "package shop; public class Broken { int ) }");
    put("model/Half.java", "package shop; public class Half {\n"
                           "public static void good() {}\n"
                           "public static void bad() { int = ; } }");
    put("good.drl", "import shop.*\nrule r then Half.good(); end\n");
    put("bad.drl", "import shop.*\nrule r then Half.bad(); end\n");
    put("broken.drl", "import shop.Broken\nrule r when Broken() then end\n");
    succeeds("check good.drl -I model");
    fails("check bad.drl -I model", 1, "Half.java:3:");
    fails("check broken.drl -I model", 1, "Broken.java:1:");
}
END_TEST

START_TEST(a_class_may_be_in_a_file_of_another_name)
{
    put("model/shop/Main.java", "package shop; public class Main {} class Extra {}");
    put("a.drl", "package shop\nrule r when Extra() then end\n");
    succeeds("check a.drl -I model");
}
END_TEST

START_TEST(a_script_can_insert_a_subtype_that_no_rule_names)
{
    put("model/Shape.java", "package api; public interface Shape { int area(); }");
    put("model/Square.java", "package impl; public class Square implements api.Shape {\n"
                             "int side; public int area() { return side * side; } }");
    put("model/Remote.java", "package impl; public class Remote implements api.Shape {\n"
                             "public int area() { return Framework.ask(); } }");
    put("a.drl", "import api.Shape\n"
                 "rule r when $s : Shape() then System.out.print( \"area \" + $s.area() ); end\n");
    const char *script = "{\"insert\": {\"@type\": \"Square\", \"side\": 3}}\n{\"fire\": true}\n";
    assert_contains(replies_to("a.drl -I model", script), "area 9");

    put("commands", "{\"insert\": {\"@type\": \"Remote\"}}\n");
    Outcome outcome = drl2c("run a.drl -I model --script commands");
    assert_contains(outcome.output, "\"error\"");
    assert_contains(outcome.output, "Remote");
}
END_TEST

START_TEST(an_unsupported_to_string_faults_where_no_type_foretold_it)
{
    put("Item.java",
        "public class Item { public String toString() { return Framework.show(this); } }");
    put("a.drl", "rule r when $any : Object() then System.out.print( $any ); end\n");
    put("commands", "{\"insert\": {\"@type\": \"Item\"}}\n{\"fire\": true}\n");
    Outcome outcome = drl2c("run a.drl Item.java --script commands");
    assert_contains(outcome.output, "Item.toString() uses Java that drl2c does not support");
    ck_assert_int_eq(outcome.status, 1);
}
END_TEST

START_TEST(only_an_export_makes_an_unreached_method_count)
{
    put("Item.java", "public class Item { public void save() { Framework.save(this); } }");
    put("a.drl", "rule r when Item() then end\n");
    succeeds("compile a.drl Item.java -o out");
    fails("compile a.drl Item.java -o out --export Item.save", 1, "unknown name 'Framework'");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_test(tests, the_first_folder_with_the_class_in_its_package_wins);
    tcase_add_test(tests, a_link_that_loops_is_followed_once);
    tcase_add_test(tests, a_syntax_error_counts_only_where_it_is_reached);
    tcase_add_test(tests, a_class_may_be_in_a_file_of_another_name);
    tcase_add_test(tests, a_script_can_insert_a_subtype_that_no_rule_names);
    tcase_add_test(tests, an_unsupported_to_string_faults_where_no_type_foretold_it);
    tcase_add_test(tests, only_an_export_makes_an_unreached_method_count);
}
