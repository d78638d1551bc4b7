/* What a reader of the generated C must be able to recognize. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

static const char *code_of(const char *rules, const char *options)
{
    put("shop.drl", rules);
    succeeds(arena_printf(arena, "compile shop.drl %s", options));
    return read_text("shop.c");
}

START_TEST(only_written_names_are_in_camel_case)
{
    const char *code =
        code_of("declare Room name : String end\n"
                "declare InSight room : Room  distance : int end\n"
                "rule \"Look\" when $theRoom : Room() InSight( room == $theRoom, distance < 3 )\n"
                "then System.out.println( $theRoom.getName() ); end\n"
                "rule \"Named\" when inSight : InSight() then delete( inSight ); end\n",
                "");
    assert_contains(code, "const shop_InSight *in_sight = changed;");
    assert_contains(code, "for (const shop_InSight *in_sight;");
    assert_contains(code, "if (in_sight->distance < 3)");
    assert_contains(code, "const shop_Room *theRoom = changed;");
    assert_contains(code, "named_then(drl_engine *engine, const shop_InSight *inSight)");
}
END_TEST

START_TEST(a_sorters_constraints_are_named_after_their_rules)
{
    const char *code = code_of("declare Box size : int end\n"
                               "rule \"Small\" when Box( size < 3 ) then end\n"
                               "rule \"Large\" when Box( size > 9 ) then end\n",
                               "--line-directives");
    assert_contains(code, "if (small_test(engine, box))");
    assert_contains(code, "if (large_test(engine, box))");
}
END_TEST

/* The bits are those of IEEE 754, one more or less for a strict bound. */
START_TEST(a_table_gives_its_bounds_in_decimal)
{
    Text rules = {.arena = arena};
    text_printf(&rules, "declare Order total : double end\n"
                        "rule debt when Order( total > -2.5, total < 0 ) then end\n"
                        "rule any when Order( total > 0 ) then end\n");
    for (int i = 1; i <= 40; i++)
        text_printf(&rules, "rule r%d when Order( total >= %d.1, total < %d.1 ) then end\n", i, i,
                    i + 1);
    const char *code = code_of(text_string(&rules), "");
    assert_contains(code, "0x3ff199999999999aLL /* 1.1 */, 0x4000ccccccccccccLL /* below 2.1 */}");
    assert_contains(code, "-0x4003ffffffffffffLL /* above -2.5 */, -0x1LL /* below 0.0 */}");
    assert_contains(code, "0x1LL /* above 0.0 */, DRL_INFINITY_KEY}");
}
END_TEST

START_TEST(a_lambda_is_quoted_without_the_long_ones_inside_it)
{
    const char *code =
        code_of("import java.util.List\n"
                "rule r when $all : List() then\n"
                "    $all.forEach( a -> $all.forEach( b -> $all.forEach( c -> System.out.println(\n"
                "        \"each of the three is one of the list: \" + a + b + c ) ) ) );\n"
                "    $all.forEach( d -> $all.forEach( e -> System.out.println( d == e ) ) );\n"
                "end\n",
                "");
    assert_contains(code, " *     a -> $all.forEach( b -> ... )\n");
    assert_contains(code, " *     d -> $all.forEach( e -> System.out.println( d == e ) )\n");
}
END_TEST

START_TEST(a_long_string_shows_its_characters)
{
    Text rules = {.arena = arena};
    text_add(&rules, "rule r then insert( \"it's \\\\ é");
    for (int i = 0; i < 5000; i++)
        text_add_char(&rules, 'z');
    text_add(&rules, "\" ); end\n");
    assert_contains(code_of(text_string(&rules), ""),
                    "'i', 't', '\\x27', 's', ' ', '\\x5c', ' ', '\\xc3', '\\xa9', 'z',");
}
END_TEST

START_TEST(the_callers_of_a_query_share_its_functions)
{
    const char *code = code_of("declare Box size : int  name : String end\n"
                               "query sized( int n ) Box( size == n, $name : name )\n"
                               "    not Box( size != n, name == $name ) end\n"
                               "query twice( int n ) sized( n; ) sized( n + 1; ) end\n"
                               "rule a when twice( 1; ) then end\n"
                               "rule b when sized( 5; ) then end\n",
                               "");
    const char *const once[] = {"drl_find_nth(join, 0, 0, (uint32_t)box->size);",
                                "box_2->size != arguments->n", "= sized_row_new(engine"};
    for (size_t i = 0; i < COUNT_OF(once); i++) {
        assert_contains(code, once[i]);
        ck_assert_msg(!strstr(strstr(code, once[i]) + 1, once[i]), "%s repeats", once[i]);
    }
    assert_contains(code, "static void sized_on_box(");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_test(tests, only_written_names_are_in_camel_case);
    tcase_add_test(tests, a_sorters_constraints_are_named_after_their_rules);
    tcase_add_test(tests, a_table_gives_its_bounds_in_decimal);
    tcase_add_test(tests, a_lambda_is_quoted_without_the_long_ones_inside_it);
    tcase_add_test(tests, the_callers_of_a_query_share_its_functions);
    tcase_add_test(tests, a_long_string_shows_its_characters);
}
