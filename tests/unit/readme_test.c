/* The README's rule compiles to the C beside it, and its commands do what it says. */
#include "base/text.h"
#include "suite.h"
#include "tests/driver/workshop.h"

static const char *readme;

/* The fenced block that starts with these words. */
static char *block_from(const char *start)
{
    const char *at = strstr(readme, start);
    ck_assert_ptr_nonnull(at);
    return arena_strndup(arena, at, (size_t)(strstr(at, "```") - at));
}

static void write_example(void)
{
    arena = arena_new();
    readme = read_text("README.md");
    enter_workshop();
    put("alarm.drl", block_from("declare Sensor"));
}

START_TEST(the_excerpt_is_what_the_rule_becomes)
{
    succeeds("compile alarm.drl");
    const char *generated = read_text("alarm.c");
    for (char *line = strtok(block_from("static void sort_sensor"), "\n"); line != NULL;
         line = strtok(NULL, "\n"))
        assert_contains(generated, arena_printf(arena, "\n%s\n", line));
}
END_TEST

START_TEST(the_rule_fires)
{
    put("facts.json", "{\"@type\": \"Sensor\", \"name\": \"boiler\", \"celsius\": 95}");
    assert_contains(succeeds("run alarm.drl --facts facts.json"), "boiler is too hot\n");
}
END_TEST

START_TEST(the_answer_is_what_why_not_gives)
{
    put("ask.script",
        "{\"insert\": {\"@type\": \"Sensor\", \"name\": \"boiler\", \"celsius\": 85}}\n"
        "{\"why-not\": \"Overheating\"}\n");
    Text json = {.arena = arena};
    for (const char *at = block_from("rule \"Overheating\" (alarm.drl"); *at != '\0'; at++) {
        text_add(&json, *at == '"' || *at == '\n' ? "\\" : "");
        text_add_char(&json, (char)(*at == '\n' ? 'n' : *at));
    }
    assert_contains(succeeds("run alarm.drl --script ask.script"),
                    arena_printf(arena, "{\"text\": \"%s\",", text_string(&json)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, write_example, leave_workshop);
    tcase_add_test(tests, the_excerpt_is_what_the_rule_becomes);
    tcase_add_test(tests, the_rule_fires);
    tcase_add_test(tests, the_answer_is_what_why_not_gives);
}
