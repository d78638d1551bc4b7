/* From the tree of C to text: brackets, wrapping, escapes, and what is left out as dead. */
#include "emit/builder/function.h"
#include "emit/print/printer.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

static Arena *arena;
static Emitter emitter;

static void start(void)
{
    static const EmitOptions options = {.name = "demo", .file_count = 1};
    arena = arena_new();
    emitter = (Emitter){.arena = arena,
                        .names = names_new(arena, diagnostics_new(arena), "demo"),
                        .unit = unit_new(arena, &options)};
}

static void stop(void)
{
    arena_free(arena);
}

static CExpr *name(const char *text)
{
    return c_name(arena, text);
}

static CExpr *binary(CExpr *left, const char *op, CExpr *right)
{
    return c_binary(arena, left, op, right);
}

static const char *text_of(const CExpr *expr)
{
    Printer p = {.text = {.arena = arena}};
    print_expr(&p, expr, 0);
    return text_string(&p.text);
}

static const char *finished(Builder *b)
{
    function_end(b);
    Printer p = {.text = {.arena = arena}};
    print_definition(&p, b->item, false);
    return text_string(&p.text);
}

START_TEST(brackets_go_where_c_or_a_compiler_wants_them)
{
    CExpr *a = name("a");
    CExpr *sum = binary(a, "+", name("b"));
    ck_assert_str_eq(text_of(binary(sum, "-", sum)), "a + b - (a + b)");
    ck_assert_str_eq(text_of(binary(sum, "*", a)), "(a + b) * a");
    ck_assert_str_eq(text_of(binary(sum, "<", a)), "a + b < a");
    ck_assert_str_eq(text_of(binary(sum, "&", a)), "(a + b) & a");
    ck_assert_str_eq(text_of(binary(binary(a, "&&", a), "||", a)), "(a && a) || a");
    ck_assert_str_eq(text_of(binary(c_not(arena, a), "==", a)), "(!a) == a");
    ck_assert_str_eq(text_of(c_prefix(arena, "-", c_integer(arena, -1))), "-(-1)");
    ck_assert_str_eq(text_of(c_arrow(arena, c_cast(arena, "T *", a), "x")), "((T *)a)->x");
}
END_TEST

START_TEST(arguments_wrap_under_the_first)
{
    CExpr *wide = name("a_name_of_exactly_forty_characters______");
    ck_assert_str_eq(text_of(C_CALL_OF(arena, "call", wide, wide, wide)),
                     "call(a_name_of_exactly_forty_characters______, "
                     "a_name_of_exactly_forty_characters______,\n"
                     "     a_name_of_exactly_forty_characters______)");
}
END_TEST

START_TEST(strings_and_comments_hold_any_text)
{
    ck_assert_str_eq(text_of(c_bytes(arena,
                                     "\"é\\?\?/\0"
                                     "1\n",
                                     10)),
                     "\"\\\"é\\\\?\\?/\\0001\\n\"");
    Printer p = {.text = {.arena = arena}};
    print_comment(&p, "a */ b /* c ?\?/\nnext");
    ck_assert_str_eq(text_string(&p.text), "/* a * / b / * c ?? /\n * next\n */");
}
END_TEST

START_TEST(what_is_dead_in_a_function_goes)
{
    Builder *b = function_begin(&emitter, SOURCE_METHODS, "int", "f");
    CExpr *used = add_parameter(b, "int", "used");
    CExpr *unused = add_parameter(b, "int", "unused");
    CExpr *first = add_local(b, "int", "first", unused);
    add_local(b, "int", "second", first);
    add_local(b, "int", "third", C_CALL_OF(arena, "effect", used));
    const char *label = new_label(b, "over");
    add_statement(b, c_goto(arena, label));
    ADD_CALL(b, "unreached", used);
    add_label(b, label);
    begin_if(b, used);
    add_if(b, name("other"), c_return(arena, used));
    end_block(b);
    add_return(b, c_integer(arena, 0));
    ck_assert_str_eq(finished(b), "static int f(int used, int unused)\n"
                                  "{\n"
                                  "    (void)unused;\n"
                                  "    effect(used);\n"
                                  "    if (used && other)\n"
                                  "        return used;\n"
                                  "    return 0;\n"
                                  "}\n");
}
END_TEST

static void add_caller(Section section, const char *caller, const char *callee)
{
    Builder *b = function_begin(&emitter, section, "void", caller);
    add_expression(b, c_call(arena, callee, (CExprs){0}));
    function_end(b);
}

START_TEST(items_come_after_what_they_use_and_unused_ones_go)
{
    add_caller(HEADER_OBJECTS, "demo_start", "outer");
    add_caller(SOURCE_METHODS, "outer", "inner");
    add_caller(SOURCE_METHODS, "orphan", "inner");
    add_caller(SOURCE_METHODS, "inner", "later");
    add_caller(SOURCE_RULES, "later", "elsewhere");
    const char *source = unit_print(emitter.unit, "demo.drl").at[1].text;
    ck_assert_ptr_null(strstr(source, "orphan"));
    ck_assert_ptr_null(strstr(source, "inner(void);"));
    ck_assert_ptr_nonnull(strstr(source, "static void later(void);"));
    ck_assert(strstr(source, "void inner(void)") < strstr(source, "void outer(void)"));
}
END_TEST

START_TEST(an_initializer_printed_ahead_has_the_usual_indent)
{
    CExpr *value = c_braces(arena, (CExprs){0});
    c_set_member(arena, value, "first", name("a_name_that_takes_more_than_half_of_a_whole_line"));
    c_set_member(arena, value, "second", name("a_name_that_takes_more_than_half_of_a_whole_line"));
    Printer p = {.text = {.arena = arena}};
    print_after_signature(&p, unit_add_variable(emitter.unit, SOURCE_RULES, "pair", "both", value));
    ck_assert_str_eq(text_string(&p.text),
                     " = {\n"
                     "    .first = a_name_that_takes_more_than_half_of_a_whole_line,\n"
                     "    .second = a_name_that_takes_more_than_half_of_a_whole_line,\n"
                     "}");
}
END_TEST

/* Far more than is written at once, in long items and in short ones. */
static OutputFile long_source(bool defers_text)
{
    EmitOptions options = {.name = "demo", .file_count = 1, .defers_text = defers_text};
    Unit *unit = unit_new(arena, arena_copy(arena, &options, sizeof options));
    CMembers constants = {0};
    Strings rows = {0};
    for (int i = 0; i < 9000; i++) {
        const char *constant = arena_printf(arena, "CONSTANT_%d", i);
        PUSH(arena, constants, (CMember){.name = constant});
        PUSH(arena, rows, unit_row_text(unit, name(constant)));
        Item *item = unit_add_variable(unit, SOURCE_RULES, "int", arena_printf(arena, "n%d", i),
                                       name(constant));
        item->is_extern = true;
        item->comment = i % 2 ? "Odd." : NULL;
    }
    unit_add_enum(unit, SOURCE_TYPES, NULL, constants);
    unit_add_text_table(unit, SOURCE_NETWORK, "int", "all", rows)->is_extern = true;
    return unit_print(unit, "demo.drl").at[1];
}

START_TEST(a_file_written_in_pieces_is_the_one_kept_whole)
{
    OutputFile whole = long_source(false), deferred = long_source(true);
    char *written = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&written, &length);
    deferred.write(deferred.draft, out);
    ck_assert_int_eq(fclose(out), 0);
    ck_assert_uint_gt(whole.length, 500000);
    ck_assert(length == whole.length && memcmp(written, whole.text, length) == 0);
    free(written);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, brackets_go_where_c_or_a_compiler_wants_them);
    tcase_add_test(tests, arguments_wrap_under_the_first);
    tcase_add_test(tests, strings_and_comments_hold_any_text);
    tcase_add_test(tests, what_is_dead_in_a_function_goes);
    tcase_add_test(tests, an_initializer_printed_ahead_has_the_usual_indent);
    tcase_add_test(tests, items_come_after_what_they_use_and_unused_ones_go);
    tcase_add_test(tests, a_file_written_in_pieces_is_the_one_kept_whole);
}
