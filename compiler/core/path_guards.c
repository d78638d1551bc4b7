/* Turns the tests of a long path into a walk, and back. */
#include "core/path_guards.h"

#include "core/build.h"
#include "core/walk.h"

enum {
    MOST_PLAIN_TESTS = 4 /* of one path; so few read better than a walk */
};

static bool is_binary(const Expr *expr, Operator op)
{
    return expr->kind == EXPR_BINARY && expr->binary.op == op;
}

/* The x of `x != null` or `x instanceof T`, which are both false for null; otherwise NULL. */
static Expr *tested_value(const Expr *test)
{
    if (test->kind == EXPR_INSTANCEOF)
        return test->instance_of.operand;
    bool is_null_test = is_binary(test, OP_NOT_EQUAL) && test->binary.right->kind == EXPR_NULL;
    return is_null_test ? test->binary.left : NULL;
}

static Expr *same_test_of(Arena *arena, const Expr *test, Expr *value)
{
    Expr *copy = arena_copy(arena, test, sizeof *test);
    *(test->kind == EXPR_INSTANCEOF ? &copy->instance_of.operand : &copy->binary.left) = value;
    return copy;
}

static void list_conjuncts(Arena *arena, Expr *guard, Exprs *tests)
{
    if (is_binary(guard, OP_AND))
        list_conjuncts(arena, guard->binary.left, tests);
    PUSH(arena, *tests, is_binary(guard, OP_AND) ? guard->binary.right : guard);
}

typedef struct Search {
    const Expr *wanted;
    Expr *replacement;
    bool is_found;
} Search;

static bool look_for_wanted(void *context, Expr *expr)
{
    Search *search = context;
    search->is_found |= expr == search->wanted;
    return !search->is_found;
}

static Expr *replace_wanted(void *context, Expr *expr)
{
    const Search *search = context;
    return expr == search->wanted ? search->replacement : NULL;
}

static bool goes_on_from(const Expr *test, const Expr *earlier)
{
    Search search = {.wanted = tested_value(earlier)};
    visit_expr(&(Visitor){.expr = look_for_wanted, .context = &search}, tested_value(test));
    return search.is_found;
}

static Expr *walk_for(Arena *arena, Expr *const *tests, size_t count)
{
    Stmts steps = {0};
    Search last = {0};
    for (size_t i = 0; i < count; i++) {
        Expr *path = tested_value(tests[i]);
        Expr *step = rewrite_expr(&(Rewriter){arena, replace_wanted, .context = &last}, path);
        if (i > 0)
            step = expr_conditional(arena, path->span,
                                    same_test_of(arena, tests[i - 1], last.replacement), step,
                                    expr_null(arena, path->span, path->type));
        Variable *reached = new_variable(arena, path->span, "step", path->type);
        reached->is_path_step = true;
        PUSH(arena, steps, stmt_declare(arena, reached, step));
        last = (Search){path, expr_variable(arena, path->span, reached), false};
    }
    return same_test_of(arena, tests[count - 1],
                        expr_let(arena, tests[count - 1]->span, steps, last.replacement));
}

Expr *with_path_walks(Arena *arena, Expr *guard)
{
    if (!guard || !is_binary(guard, OP_AND))
        return guard;
    Exprs tests = {0};
    list_conjuncts(arena, guard, &tests);
    Expr *all = NULL;
    for (size_t i = 0; i < tests.count;) {
        size_t end = i + 1;
        while (end < tests.count && goes_on_from(tests.at[end], tests.at[end - 1]))
            end++;
        /* The first stays in any case: it names the property that the pattern watches. */
        size_t plain_end = end - i > MOST_PLAIN_TESTS ? i + 1 : end;
        for (; i < plain_end; i++)
            all = expr_and(arena, all, tests.at[i]);
        if (i < end)
            all = expr_and(arena, all, walk_for(arena, tests.at + i, end - i));
        i = end;
    }
    return all;
}

bool is_path_walk(const Expr *test)
{
    const Expr *value = tested_value(test);
    return value && value->kind == EXPR_LET && value->let.value->kind == EXPR_VARIABLE &&
           value->let.value->variable->is_path_step;
}

Stmts steps_of_walk(const Expr *walk)
{
    return tested_value(walk)->let.statements;
}

Exprs tests_of_walk(Arena *arena, const Expr *walk)
{
    Stmts steps = steps_of_walk(walk);
    Rewriter rewriter = {.arena = arena};
    Exprs tests = {0};
    for (size_t i = 0; i < steps.count; i++) {
        Expr *step = steps.at[i]->declare.value;
        Expr *path = rewrite_expr(&rewriter, i > 0 ? step->conditional.then : step);
        map_put_pointer(arena, &rewriter.substitutions, steps.at[i]->declare.variable, path);
        const Expr *test =
            i + 1 < steps.count ? steps.at[i + 1]->declare.value->conditional.condition : walk;
        PUSH(arena, tests, same_test_of(arena, test, path));
    }
    return tests;
}
