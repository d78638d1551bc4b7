/* The runner's shortcut for usual JSON must do what its full reader does. A no-break space is white
 * space of one column that only the full reader takes, so each input is run with and without one.
 */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

static const char rules[] =
    "declare enum Tint RED, BLUE; end\n"
    "declare Part i : int = 4  l : long  b : boolean  s : String  d : double  t : Tint\n"
    "    n : Integer  next : Part  all : java.util.List end\n"
    "declare Gear extends Part  teeth : short end\n"
    "rule i when $p : Part( i > 0 ) then System.out.print( \"i\" + $p.getI() ); end\n"
    "rule s when Part( $s : s, s != null ) then System.out.print( $s ); end\n"
    "rule r when $r : Pair() then System.out.print( $r ); end\n";

static void put_rules(void)
{
    put("a.drl", rules);
    put("Pair.java", "public record Pair(int i, String s) {\n"
                     "    public Pair { if (i < 0) throw new IllegalArgumentException(); } }\n");
}

/* `~` stands for either space. Each comes after what it needs. */
static const char *const commands[] = {
    "{~\"insert\": {\"@type\": \"Part\", \"@id\": \"a\", \"i\": 2147483647, \"b\": true}}",
    "{~\"insert\":{\"@id\":\"b\",\"@type\":\"Gear\",\"teeth\":10,\"l\":-922337203685477580}}",
    "{~\"insert\": {\"@type\": \"Part\", \"next\": {\"@ref\": \"a\"}, \"@id\": \"a\"}}",
    "{~\"insert\": {\"@type\": \"Part\", \"@id\": \"b\", \"next\": {\"@ref\": \"b\"}}}",
    "{~\"insert\": {\"@type\": \"Part\", \"all\": [1, {\"@type\": \"Gear\", \"@id\": \"c\"}]}}",
    "{~\"insert\": {\"@type\": \"Pair\", \"s\": \"x\\ty\", \"i\": 1}}",
    "{~\"modify\": \"a\", \"set\": {\"s\": \"ab\", \"d\": 1.5, \"t\": \"RED\", \"n\": 3}}",
    "{~\"update\": \"b\" , \"set\" : { \"i\" : 10 , \"l\" : 0, \"b\": false, \"s\": null } } ",
    "{~\"fire\": true}",
    "{~\"delete\": \"b\"}",
};

static const char *with_space(const char *text, const char *space)
{
    Text spaced = {.arena = arena};
    for (; *text != '\0'; text++)
        text_add_bytes(&spaced, *text == '~' ? space : text, *text == '~' ? strlen(space) : 1);
    return text_string(&spaced);
}

static void assert_same_lines(const char *actual, const char *expected)
{
    for (size_t line = 1; *actual != '\0' || *expected != '\0'; line++) {
        int size = (int)strcspn(actual, "\n"), wanted = (int)strcspn(expected, "\n");
        ck_assert_msg(size == wanted && memcmp(actual, expected, (size_t)size) == 0,
                      "reply %zu is %.*s, not %.*s", line, size > 500 ? 500 : size, actual,
                      wanted > 500 ? 500 : wanted, expected);
        actual += size + (actual[size] != '\0');
        expected += wanted + (expected[wanted] != '\0');
    }
}

/* With each byte left out, and each of some bytes put before it and in its place. */
static void add_variants(Text *script, const char *command)
{
    for (int at = (int)strlen("{~"); command[at] != '\0'; at++) {
        text_printf(script, "%.*s%s\n", at, command, command + at + 1);
        for (const char *byte = "08-.e\",}\\ \tia"; *byte != '\0'; byte++) {
            text_printf(script, "%.*s%c%s\n", at, command, *byte, command + at);
            text_printf(script, "%.*s%c%s\n", at, command, *byte, command + at + 1);
        }
        text_add(script, "{~\"fire\": true}\n");
    }
}

START_TEST(commands_and_their_slips_get_the_same_replies)
{
    Text script = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        text_printf(&script, "%s\n", commands[i]);
        add_variants(&script, commands[i]);
    }
    text_add(&script, "{\"facts\": \"Part\"}\n{\"facts\": \"Pair\"}\n");
    put("s", with_space(text_string(&script), "\xC2\xA0"));
    const char *in_full = drl2c("run a.drl Pair.java --script s").output;
    assert_contains(in_full, "\"l\": -9223372036854775808");
    put("s", with_space(text_string(&script), " "));
    assert_same_lines(drl2c("run a.drl Pair.java --script s").output, in_full);
}
END_TEST

enum {
    FACTS = 9000, /* which take several windows of the file */
    LINES_A_FACT = 3
};

static const struct {
    const char *text, *place, *message;
} last_facts[] = {
    {"{\"@type\": \"Part\", \"s\": \"\xC3\xA9\", \"i\": 1, \"t\": \"RAD\"}]", "42", "Tint has no"},
    {"{\"@type\": \"Part\", \"i\": 2147483648}]", "24", "field 'i' of Part needs an int"},
    {"{\"@type\": \"Part\", \"i\": 1, \"i\": 2}]", "27", "field 'i' of Part is given twice"},
    {"{\"@type\": \"Part\", \"@id\": \"p7\"}]", "26", "the id 'p7' is already given on line 23"},
    {"{\"@type\": \"Part\", \"i\": 12", "26", "the JSON ends before"},
    {"{\"@type\": \"Part\", \"i\": 1,}]", "26", "JSON allows no comma"},
};

static Text many_facts(void)
{
    Text facts = {.arena = arena};
    text_add(&facts, "[\n");
    for (int i = 0; i < FACTS; i++)
        text_printf(&facts,
                    "{\"@type\": \"Part\",\r\n\t\"@id\": \"p%d\", \"i\": 0, \"t\": \"RED\",\n"
                    " \"next\": {\"@ref\": \"p%d\"}},\n",
                    i, i / 2);
    return facts;
}

START_TEST(a_slip_after_many_facts_is_placed)
{
    Text facts = many_facts();
    text_add(&facts, last_facts[_i].text);
    put("f.json", text_string(&facts));
    fails("run a.drl Pair.java --facts f.json", 1,
          arena_printf(arena, "f.json:%d:%s: error: %s", 2 + LINES_A_FACT * FACTS,
                       last_facts[_i].place, last_facts[_i].message));
}
END_TEST

START_TEST(a_fact_may_be_longer_than_the_window)
{
    enum {
        LENGTH = 600000
    };
    Text facts = many_facts();
    text_printf(&facts, "{\"@type\": \"Part\", \"i\": 0, \"s\": \"%0*d\"},\n", LENGTH, 0);
    text_add(&facts, "{\"@type\": \"Part\", \"i\": 5}]");
    put("f.json", text_string(&facts));
    const char *output = succeeds("run a.drl Pair.java --facts f.json");
    ck_assert(string_starts_with(output, "i5"));
    ck_assert_uint_eq(strspn(output + strlen("i5"), "0"), LENGTH);
    assert_contains(output + LENGTH, "9002 facts inserted");
    assert_contains(output + LENGTH, "\"@id\": \"p99\", \"i\": 0, \"l\": 0, \"b\": false, \"s\": "
                                     "null, \"d\": 0.0, \"t\": \"RED\", \"n\": null, \"next\": "
                                     "{\"@ref\": \"p49\"}");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_checked_fixture(tests, put_rules, NULL);
    tcase_add_test(tests, commands_and_their_slips_get_the_same_replies);
    tcase_add_loop_test(tests, a_slip_after_many_facts_is_placed, 0, COUNT_OF(last_facts));
    tcase_add_test(tests, a_fact_may_be_longer_than_the_window);
}
