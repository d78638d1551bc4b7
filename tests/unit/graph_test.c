/* `drl2c graph`: each expected edge follows from reading the rules. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

static const char types[] = "declare Item name : String  size : int end\n"
                            "declare Box extends Item end\n"
                            "declare Tag end\n";

static const struct {
    const char *rules, *edges;
} cases[] = {
    /* A new Item is no Box, but a Box is an Item. */
    {"rule a when then insert( new Item() ); end rule b when then insertLogical( new Box() ); end\n"
     "rule items when Item() then end rule boxes when Box() then end",
     "a -> items [label=insert Item]\n"
     "b -> boxes [label=insertLogical Box]\n"
     "b -> items [label=insertLogical Box]\n"},
    /* Only those that watch the property; and what no rule inserts comes from the host. */
    {"rule grow when $i : Item( name != null ) then modify( $i ) { setSize( 2 ) } end\n"
     "rule large when Item( size > 1 ) then end",
     "Item -> grow [color=gray60]\n"
     "Item -> large [color=gray60]\n"
     "grow -> large [label=modify Item.size]\n"},
    /* A delete feeds a `not` and a total, but no plain pattern. An insert blocks a `not`. */
    {"rule add when then insert( new Tag() ); end rule drop when $t : Tag() then delete( $t ); "
     "end\n"
     "rule none when not Tag() then end rule some when exists Tag() then end\n"
     "rule total when accumulate( Tag(); $n : count() ) then System.out.println( $n ); end",
     "add -> drop [label=insert Tag]\n"
     "add -> none [label=insert Tag, style=dashed, arrowhead=tee, color=firebrick]\n"
     "add -> some [label=insert Tag]\n"
     "add -> total [label=insert Tag]\n"
     "drop -> none [label=delete Tag]\n"
     "drop -> total [label=delete Tag]\n"},
    /* A query is one node, however it is called. */
    {"rule add when then insert( new Item() ); end query sized( int $s ) Item( $s := size ) end\n"
     "rule open when sized( $any; ) then end rule given when sized( 3; ) then end",
     "add -> sized [label=insert Item]\n"
     "sized -> given [style=dotted]\n"
     "sized -> open [style=dotted]\n"},
    /* Entry points keep facts apart. */
    {"rule add when then drools.getEntryPoint( \"side\" ).insert( new Tag() ); end\n"
     "rule side when Tag() from entry-point \"side\" then end rule main when Tag() then end",
     "Tag -> main [color=gray60]\n"
     "add -> side [label=insert Tag]\n"},
    {"input put when not Tag() then insert( new Tag() ); end terminal when Tag() end",
     "put -> put [label=insert Tag, style=dashed, arrowhead=tee, color=firebrick]\n"
     "put -> terminal 1 [label=insert Tag]\n"},
    /* A quest starts at its root, and a stage is one node with its `prepare`. */
    {"quest Q stage A -> B, C end stage B -> D prepare insert( new Tag() ); end\n"
     "stage C -> D when Tag() end final stage D end end",
     "Q -> Q.A [color=gray60]\n"
     "Q.A -> Q.B [penwidth=2, weight=8]\n"
     "Q.A -> Q.C [penwidth=2, weight=8]\n"
     "Q.B -> Q.C [label=insert Tag]\n"
     "Q.B -> Q.D [penwidth=2, weight=8]\n"
     "Q.C -> Q.D [penwidth=2, weight=8]\n"},
};

/* Sorted, one a line, and without quotes. */
static Strings edges_of(const char *dot)
{
    Strings edges = {0};
    for (char *line = strtok(arena_printf(arena, "%s", dot), "\n"); line;
         line = strtok(NULL, "\n")) {
        Text edge = {.arena = arena};
        for (const char *c = line + strspn(line, " "); *c; c++)
            if (*c != '"' && *c != ';')
                text_add_char(&edge, *c);
        if (strstr(line, " -> "))
            PUSH(arena, edges, text_string(&edge));
    }
    sort_strings(edges);
    return edges;
}

START_TEST(edges_follow_the_rules)
{
    put("a.drl", arena_printf(arena, "%s%s", types, cases[_i].rules));
    Strings edges = edges_of(succeeds("graph a.drl --no-warn all"));
    Text all = {.arena = arena};
    for (size_t i = 0; i < edges.count; i++)
        text_printf(&all, "%s\n", edges.at[i]);
    ck_assert_str_eq(text_string(&all), cases[_i].edges);
}
END_TEST

START_TEST(many_writers_and_readers_meet_in_one_node)
{
    Text rules = {.arena = arena};
    text_add(&rules, types);
    for (int i = 0; i < 100; i++)
        text_printf(&rules,
                    "rule w%d when then insert( new Tag() ); end rule r%d when Tag() then end\n", i,
                    i);
    put("a.drl", text_string(&rules));
    const char *dot = succeeds("graph a.drl");
    ck_assert_uint_eq(edges_of(dot).count, 200);
    assert_contains(dot, "\"w99\" -> \"insert Tag\";\n");
    assert_contains(dot, "\"insert Tag\" -> \"r0\";\n");
}
END_TEST

/* Graphviz draws each name as it was written, and rules of one name stay apart. */
START_TEST(names_stay_text)
{
    Text long_name = {.arena = arena};
    for (int i = 0; i < 9000; i++)
        text_add(&long_name, "\xc3\xa9");
    put("a.drl", arena_printf(arena,
                              "package a; quest Q stage A end end\n"
                              "rule \"a\\\"]; x -> {y\" when then end\n"
                              "rule \"\\\\N\\\\\" when then end\n"
                              "rule \"<b>&amp;\" when then end\n"
                              "rule \"bell\\u0007\" when then end\n"
                              "rule twin when then end rule \"twin-2\" when then end\n"
                              "rule \"%s\" when then end\n",
                              text_string(&long_name)));
    put("b.drl", "package b; rule twin when then end");
    succeeds("graph a.drl b.drl -o a.dot");
    const char *svg = output_of("dot -Tsvg a.dot");
    assert_contains(svg, ">a&quot;]; x &#45;&gt; {y</text>");
    assert_contains(svg, ">\\N\\</text>");
    assert_contains(svg, ">&lt;b&gt;&amp;amp;</text>");
    assert_contains(svg, ">bell\xef\xbf\xbd</text>");
    assert_contains(svg, "\xc3\xa9...</text>");
    assert_contains(svg, ">quest Q</text>");
    /* Eight rules, the stage, and the quest's own facts. */
    ck_assert_str_eq(output_of("dot -Tplain a.dot | grep -c '^node '"), "10\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_loop_test(tests, edges_follow_the_rules, 0, (int)COUNT_OF(cases));
    tcase_add_test(tests, many_writers_and_readers_meet_in_one_node);
    if (is_installed("dot"))
        tcase_add_test(tests, names_stay_text);
}
