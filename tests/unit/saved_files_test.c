/* Rules, Java, facts and scripts, as people save them. */
#include "base/text.h"
#include "base/unicode.h"
#include "suite.h"
#include "tests/driver/workshop.h"

static const struct {
    const char *name, *text;
} files[] = {
    {"a.drl", "import m.Room;\n"
              "declare Tick @role( event ) @expires( 1m ) end\n"
              "rule \"Café\" no-loop // the hot ones\n"
              "when\n"
              "  $r : Room( heat > 20, lit == true, name != \"x\" )\n"
              "then\n"
              "  System.out.println( $r.describe() + \"°😀\" );\n"
              "end\n"},
    {"Room.java", "package m;\n"
                  "public class Room { // é\n"
                  "  public String name; public int heat; public boolean lit; public Room next;\n"
                  "  public String describe() { return name + \"→\" + heat; }\n"
                  "}\n"},
    {"facts.json", "{\"@type\": \"Room\", \"name\": \"süd😀\", \"heat\": 21, \"lit\": true}\n"
                   "\n"
                   "{\"@type\": \"Room\", \"@id\": \"b\", \"name\": \"b\"}\n"},
    {"script", "{\"modify\": \"b\", \"set\": {\"heat\": \"22\", \"lit\": \"true\"}}\n"
               " \n"
               "{\"fire\": true}\n"},
};

static const char run_all[] = "run a.drl Room.java --facts facts.json --script script";
static const char replies[] = "{}\n{\"fired\": 2, \"printed\": \"süd😀→21°😀\\nb→22°😀\\n\"}\n";

typedef enum Encoding {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG,
    LATIN1
} Encoding;

typedef struct Form {
    Encoding encoding;
    bool has_mark, lacks_last_newline;
    const char *plain, *saved; /* each of the one becomes the other */
} Form;

static const Form forms[] = {
    {.encoding = UTF8},
    {UTF8, .plain = "\n", .saved = "\r\n"},
    {UTF8, .plain = "\n", .saved = "\r"},
    {UTF8, .plain = " ", .saved = "\t"},
    {UTF8, .plain = " ", .saved = "\xC2\xA0"},
    {UTF8, .has_mark = true},
    {UTF8, .lacks_last_newline = true},
    {UTF16_LITTLE, .has_mark = true, .plain = "\n", .saved = "\r\n"},
    {UTF16_BIG, .has_mark = true, .lacks_last_newline = true},
    {.encoding = UTF16_LITTLE},
    {.encoding = UTF16_BIG},
};

static void add_unit(Text *bytes, Encoding encoding, uint32_t unit)
{
    text_add_char(bytes, (char)(encoding == UTF16_BIG ? unit >> 8 : unit));
    text_add_char(bytes, (char)(encoding == UTF16_BIG ? unit : unit >> 8));
}

static void add_character(Text *bytes, Encoding encoding, uint32_t character)
{
    if (encoding == UTF8) {
        utf8_encode(bytes, character);
    } else if (encoding == LATIN1) {
        text_add_char(bytes, (char)(character <= 0xFF ? character : 0xBF));
    } else if (character <= 0xFFFF) {
        add_unit(bytes, encoding, character);
    } else {
        add_unit(bytes, encoding, 0xD800 + ((character - 0x10000) >> 10));
        add_unit(bytes, encoding, 0xDC00 + (character & 0x3FF));
    }
}

static void save(size_t file, Form form)
{
    Text text = {.arena = arena}, bytes = {.arena = arena};
    text_add(&text, form.has_mark ? "\xEF\xBB\xBF" : "");
    for (const char *at = files[file].text; *at;) {
        bool is_replaced = form.plain && string_starts_with(at, form.plain);
        text_add_bytes(&text, is_replaced ? form.saved : at, is_replaced ? strlen(form.saved) : 1);
        at += is_replaced ? strlen(form.plain) : 1;
    }
    for (size_t at = 0; at < text.length - form.lacks_last_newline;) {
        uint32_t character = 0;
        at += utf8_decode(text.bytes + at, text.length - at, &character);
        add_character(&bytes, form.encoding, character);
    }
    ck_assert(write_bytes(files[file].name, bytes.bytes, bytes.length));
}

static void save_all(Form form)
{
    for (size_t i = 0; i < COUNT_OF(files); i++)
        save(i, form);
}

START_TEST(each_form_gives_the_same_result)
{
    save_all(forms[_i]);
    ck_assert_str_eq(succeeds(run_all), replies);
}
END_TEST

START_TEST(paths_may_have_spaces_and_accents)
{
    put("mes règles/à lire.drl", files[0].text);
    put("modèle 1/m/Room.java", files[1].text);
    put("données d'été.json", files[2].text);
    put("scénario (1)", files[3].text);
    ck_assert_str_eq(succeeds("run 'mes règles' -I 'modèle 1' --facts \"données d'été.json\" "
                              "--script 'scénario (1)'"),
                     replies);
}
END_TEST

static const struct {
    size_t file;
    Form form;
    const char *place, *cause;
} wrong_forms[] = {
    {0, {.encoding = LATIN1}, "a.drl:3:", "not UTF-8"},
    {1, {.encoding = LATIN1}, "Room.java:4:", "not UTF-8"},
    {2, {.encoding = LATIN1}, "facts.json:1:29:", "not UTF-8"},
    {3, {LATIN1, .plain = "22", .saved = "é"}, "line 1:", "not UTF-8"},
    {0, {UTF8, .plain = "\"x\"", .saved = "“x”"}, "a.drl:5:46:", "curly quote"},
    {0, {UTF8, .plain = "\"x\"", .saved = "\"x”"}, "a.drl:5:48:", "curly quote"},
    {0, {UTF8, .plain = "\"Café\"", .saved = "“Café”"}, "a.drl:3:6:", "curly quote"},
    {1, {UTF8, .plain = "\"→\"", .saved = "‘→’"}, "Room.java:4:44:", "curly quote"},
    {2, {UTF8, .plain = "\"heat\"", .saved = "“heat”"}, "facts.json:1:35:", "curly quote"},
    {3, {UTF8, .plain = "\"fire\"", .saved = "“fire”"}, "line 3:", "curly quote"},
    {2, {UTF8, .plain = "\"heat\"", .saved = "\"haet\""}, "facts.json:1:", "did you mean 'heat'?"},
    {2, {UTF8, .plain = "Room\", \"@", .saved = "Rom\", \"@"}, "json:3:", "did you mean 'Room'?"},
    {2, {UTF8, .plain = "21", .saved = "[21]"}, "facts.json:1:", "an array"},
    {2, {UTF8, .plain = "21", .saved = "\"warm\""}, "facts.json:1:", "warm"},
    {2, {UTF8, .plain = "21", .saved = "21.5"}, "facts.json:1:", "21.5"},
    {2, {UTF8, .plain = "21", .saved = "2147483648"}, "facts.json:1:", "of 32 bits"},
    {2, {UTF8, .plain = "true", .saved = "\"yes\""}, "facts.json:1:", "yes"},
    {2,
     {UTF8, .plain = "\"b\"}", .saved = "\"b\", \"next\": {\"@ref\": \"c\"}}"},
     "json:3:",
     "'c'"},
};

START_TEST(what_is_wrong_is_named_and_placed)
{
    save_all(forms[0]);
    save(wrong_forms[_i].file, wrong_forms[_i].form);
    Outcome outcome = drl2c(run_all);
    bool is_script = string_equals(files[wrong_forms[_i].file].name, "script");
    assert_contains(is_script ? outcome.output : outcome.errors, wrong_forms[_i].place);
    assert_contains(is_script ? outcome.output : outcome.errors, wrong_forms[_i].cause);
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_msg(is_script || !*outcome.output, "the rules ran: %s", outcome.output);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_workshop, leave_workshop);
    tcase_add_loop_test(tests, each_form_gives_the_same_result, 0, COUNT_OF(forms));
    tcase_add_test(tests, paths_may_have_spaces_and_accents);
    tcase_add_loop_test(tests, what_is_wrong_is_named_and_placed, 0, COUNT_OF(wrong_forms));
}
