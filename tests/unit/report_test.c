/* What the file of `drl2c report` holds. tests/report tries its script in a browser. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

static const char rules[] =
    "declare Sensor name : String  celsius : double end\n"
    "declare Mute sensor : String end declare Ping @role( event ) end\n"
    "rule \"Too hot\" salience 7 when $s : Sensor( celsius > 90 ) not Mute( sensor == $s.name )\n"
    "then System.out.println( \"hot\" ); end\n"
    "rule \"Too, hot\" when $s : Ping() then delete( $s ); end\n"
    "query muted( String $name ) Mute( sensor == $name ) end\n"
    "input mute when Sensor( $n : name ) then insert( new Mute( $n ) ); end\n"
    "quest Tour stage Start prepare insert( new Mute( \"all\" ) ); end end\n";

static const char *report_of(const char *arguments)
{
    Outcome outcome = drl2c(arena_printf(arena, "report %s -o -", arguments));
    ck_assert_msg(outcome.status == 0, "%.1000s", outcome.errors);
    return outcome.output;
}

static const char *page_of(const char *html, const char *id)
{
    const char *start = strstr(html, arena_printf(arena, " id=\"%s\"", id));
    ck_assert_msg(start != NULL, "no page %s", id);
    return arena_strndup(arena, start, (size_t)(strstr(start, "</section>") - start));
}

START_TEST(a_page_has_its_own_source_plan_code_and_warnings)
{
    put("alarm.drl", rules);
    const char *html = report_of("alarm.drl --no-warn all --warn never-expires");
    const char *hot = page_of(html, "rule-too-hot"), *twin = page_of(html, "rule-too-hot-2");
    assert_contains(hot, "data-line=\"3\">rule &quot;Too hot&quot; salience 7 when");
    assert_contains(hot, "rank 1 in MAIN, salience 7");
    assert_contains(hot, "drl_string_equals(mute-&gt;sensor, s-&gt;name)");
    ck_assert_uint_eq(count_of(hot, "drl_delete") + count_of(hot, "class=\"warning\""), 0);
    assert_contains(twin, "drl_delete");
    assert_contains(twin, "<b>never-expires</b>");
    assert_contains(page_of(html, "warnings"), "<a href=\"#rule-too-hot-2\">Too, hot</a>");
    assert_contains(page_of(html, "query-muted"), "id=\"c-muted_make_row\"");
    assert_contains(page_of(html, "input-mute"), "id=\"c-mute_then\"");
    assert_contains(page_of(html, "stage-tour-start"), "prepares stage Start of quest Tour");
    assert_contains(
        page_of(html, "overview"),
        "<li><b>2</b> rules\n<li><b>1</b> stage\n<li><b>1</b> query\n<li><b>1</b> input\n");
}
END_TEST

static void add_unescaped(Text *text, const char *at, const char *end)
{
    static const char *const entities[] = {"&&amp;", "<&lt;", ">&gt;", "\"&quot;"};
    while (at < end) {
        size_t i = 0;
        while (i < COUNT_OF(entities) && !string_starts_with(at, entities[i] + 1))
            i++;
        text_add_bytes(text, i < COUNT_OF(entities) ? entities[i] : at, 1);
        at += i < COUNT_OF(entities) ? strlen(entities[i] + 1) : 1;
    }
}

static bool has_at_line(const char *file, unsigned long line, const char *text)
{
    for (; line > 1 && file != NULL; line--)
        file = strchr(file, '\n') ? strchr(file, '\n') + 1 : NULL;
    return file != NULL && string_starts_with(file, text);
}

static size_t visible_length(const char *text)
{
    return strlen(text) - count_of(text, "\n");
}

/* Each listing is at its line of a file that `compile` writes, and together they are all of it. */
START_TEST(the_code_is_what_compile_writes)
{
    const char *options =
        (const char *[]){"", "--optimize size", "--line-directives --debug-info"}[_i];
    put("alarm.drl", rules);
    succeeds(arena_printf(arena, "compile alarm.drl --no-warn all %s", options));
    const char *header = read_file(arena, "alarm.h"), *code = read_file(arena, "alarm.c");
    const char *html = report_of(arena_printf(arena, "alarm.drl %s", options));
    const char *opening = "<pre class=\"c\" data-line=\"";
    size_t shown = 0;
    for (const char *at = html; (at = strstr(at, opening)) != NULL; at++) {
        unsigned long line = strtoul(at + strlen(opening), NULL, 10);
        Text text = {.arena = arena};
        add_unescaped(&text, strchr(at, '\n') + 1, strstr(at, "</pre>"));
        const char *listing = text_string(&text);
        ck_assert_msg(has_at_line(code, line, listing) || has_at_line(header, line, listing),
                      "not at line %lu: %.500s", line, listing);
        shown += visible_length(listing);
    }
    ck_assert_uint_eq(shown, visible_length(header) + visible_length(code));
    assert_contains(html,
                    arena_printf(arena, ">alarm.c</a><td class=\"n\">%zu<td class=\"n\">%zu\n",
                                 count_of(code, "\n"), strlen(code)));
}
END_TEST

START_TEST(names_and_strings_stay_text)
{
    put("<i>\xff.drl",
        "declare T s : String end\n"
        "rule \"</script><i a=\\\"&lt;\\u0001\" agenda-group \"<i>\"\n"
        "when T( $i : s, s == \"</pre><i>\" ) then System.out.println( \"<!--<i>\" ); end\n");
    const char *html = report_of(". --name a --warn all");
    ck_assert_uint_eq(count_of(html, "<i>") + count_of(html, "<i ") + count_of(html, "<!--"), 0);
    ck_assert_uint_eq(count_of(html, "</script>"), 1);
    ck_assert_uint_eq(count_of(html, "\xff") + count_of(html, "\x01"), 0);
    assert_contains(html, "<h1>&lt;/script&gt;&lt;i a=&quot;&amp;lt;\xef\xbf\xbd</h1>");
}
END_TEST

START_TEST(it_needs_no_other_file)
{
    put("alarm.drl", rules);
    const char *html = report_of("alarm.drl");
    ck_assert_uint_eq(count_of(html, "src=") + count_of(html, "://") + count_of(html, "@import"),
                      0);
    for (const char *at = html; (at = strstr(at, "<a href=\"")) != NULL; at++) {
        const char *target = strchr(at, '"') + 1;
        ck_assert_int_eq(*target, '#');
        target += string_starts_with(target, "#graph/") ? strlen("#graph/") : 1;
        page_of(html, arena_strndup(arena, target, strcspn(target, "\"")));
    }
    ck_assert(string_equals(html, report_of("alarm.drl")));
}
END_TEST

START_TEST(it_goes_where_it_is_told)
{
    put("a.drl", "declare T end");
    ck_assert_str_eq(succeeds("report a.drl"), "a.html\n");
    ck_assert_str_eq(succeeds("report a.drl -o deep/b.html"), "");
    succeeds("report a.drl -o deep");
    succeeds("graph a.drl -o new/");
    ck_assert(is_file("deep/a.html") && is_file("deep/b.html") && is_file("new/a.dot"));
    fails("report a.drl -o a.drl", 2, "'-o' needs a file to write, not 'a.drl'");
    fails("report a.drl -o a.drl/b.html", 1, "a.drl");

    const char *before = read_file(arena, "a.html");
    put("a.drl", "rule r when Missing() then end");
    fails("report a.drl", 1, "a.drl:1:13: error:");
    ck_assert(string_equals(read_file(arena, "a.html"), before));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_test(tests, a_page_has_its_own_source_plan_code_and_warnings);
    tcase_add_loop_test(tests, the_code_is_what_compile_writes, 0, 3);
    tcase_add_test(tests, names_and_strings_stay_text);
    tcase_add_test(tests, it_needs_no_other_file);
    tcase_add_test(tests, it_goes_where_it_is_told);
}
