/* The effects that the compiler finds for constraints and functions. */
#include "check/check.h"
#include "lower/effects.h"
#include "suite.h"

#include <string.h>

enum {
    FAULTS = EFFECT_FAULTS,
    ALLOCATES = EFFECT_ALLOCATES,
    WRITES = EFFECT_WRITES,
    VISIBLE = FAULTS | ALLOCATES | WRITES | EFFECT_READS_STATE | EFFECT_CALLS_HOST
};

static const char types[] = "global Integer limit;\n"
                            "extern function int level();\n"
                            "declare Node name : String  size : int  boxed : Integer\n"
                            "    celsius : double  next : Node  any : Object\n"
                            "    price : java.math.BigDecimal  day : java.time.LocalDate end\n";

static const Program *checked(Arena *arena, const char *rules)
{
    const char *text = arena_printf(arena, "%s%s", types, rules);
    const char *problem = NULL;
    Diagnostics *diagnostics = diagnostics_new(arena);
    CheckOptions options = {0};
    Strings included = {0};
    PUSH(arena, options.sources, source_from_bytes(arena, "t.drl", text, strlen(text), &problem));
    const Program *program = check_program(arena, diagnostics, &options, &included);
    if (!program)
        diagnostics_print(diagnostics, stderr);
    ck_assert_ptr_nonnull(program);
    return program;
}

typedef struct Example {
    const char *code;
    unsigned effects;
} Example;

static const Example constraints[] = {
    {"celsius > 90", 0},
    {"name == \"x\"", 0},
    {"getSize() / 3 > 1", 0},
    {"boxed > 3", 0},
    {"next!.size > 3", 0},
    {"next == null || next.size > 3", 0},
    {"name matches \"a+b\"", 0},
    {"price > 10.5 && price < 20", 0},
    {"day < \"01-Jan-2020\"", 0},
    {"3 / size > 1", FAULTS},
    {"next.size > 3", FAULTS},
    {"next != null || next.size > 3", FAULTS},
    {"name + size == \"a1\"", ALLOCATES},
    {"boxed == limit", EFFECT_READS_STATE},
    {"size == level()", EFFECT_CALLS_HOST},
};

START_TEST(of_a_constraint)
{
    Arena *arena = arena_new();
    const Program *program = checked(
        arena, arena_printf(arena, "rule r when Node( %s ) then end", constraints[_i].code));
    const Exprs tests = program->rules.at[0]->branches.at[0].when.conditions.at[0]->tests;
    unsigned effects = 0;
    for (size_t i = 0; i < tests.count; i++)
        effects |= expr_effects(tests.at[i]);
    ck_assert_msg((effects & VISIBLE) == constraints[_i].effects, "%s has the effects %u",
                  constraints[_i].code, effects);
    arena_free(arena);
}
END_TEST

static const Example bodies[] = {
    {"if (n == null) return 0; return n.getSize();", 0},
    {"int sum = 0; for (; n != null; n = n.getNext()) sum += n.getSize(); return sum;", 0},
    {"Object o = n; return o instanceof Node ? ((Node) o).getSize() : 0;", 0},
    {"Object o = n; return o instanceof Node ? ((String) o).length() : 0;", FAULTS},
    {"Object o = n; if (!(o instanceof Node)) return 0; o = \"\"; return ((Node) o).getSize();",
     FAULTS},
    {"return new Node().getSize();", ALLOCATES},
    {"if (n != null) n.setSize(1); return 0;", WRITES},
    {"return n == null ? 0 : f(n.getNext());", FAULTS},
    {"if (n == null) return 0; n = n.getNext(); return n.getSize();", FAULTS},
    {"if (n == null) return 0; while (n.getSize() > 0) n = n.getNext(); return 0;", FAULTS},
    {"if (n == null || n.getNext() == null) return 0; n.setNext(null);"
     "return n.getNext().getSize();",
     FAULTS | WRITES},
};

START_TEST(of_a_function)
{
    Arena *arena = arena_new();
    const Program *program = checked(
        arena, arena_printf(arena, "function int f(Node n) { %s }\nrule r when then f(null); end",
                            bodies[_i].code));
    const unsigned effects = program->rules.at[0]->branches.at[0].consequence->effects;
    ck_assert_msg((effects & VISIBLE) == bodies[_i].effects, "%s has the effects %u",
                  bodies[_i].code, effects);
    arena_free(arena);
}
END_TEST

START_TEST(only_methods_on_a_cycle_are_recursive)
{
    Arena *arena = arena_new();
    const Program *program = checked(arena, "function void outer() { yes1(); }\n"
                                            "function void yes1() { leaf(); yes2(); }\n"
                                            "function void yes2() { yes3(); yes4(); }\n"
                                            "function void yes3() { yes1(); }\n"
                                            "function void yes4() { yes3(); }\n"
                                            "function void leaf() {}\n"
                                            "rule r when then outer(); end");
    ck_assert_uint_ge(program->functions.count, 6);
    for (size_t i = 0; i < program->functions.count; i++) {
        const Method *function = program->functions.at[i];
        ck_assert_msg(function->is_recursive == (function->name[0] == 'y'), "%s", function->name);
    }
    arena_free(arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, of_a_constraint, 0, COUNT_OF(constraints));
    tcase_add_loop_test(tests, of_a_function, 0, COUNT_OF(bodies));
    tcase_add_test(tests, only_methods_on_a_cycle_are_recursive);
}
