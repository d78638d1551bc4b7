/* The values of terms, and whether tests pass. */
#include "world.h"

const Binding *lookup(const Binding *bindings, int slot)
{
    while (bindings && bindings->slot != slot)
        bindings = bindings->earlier;
    return bindings;
}

const Binding *find_binding(World *w, const Binding *bindings, int slot)
{
    static const Binding nothing = {0};
    const Binding *binding = lookup(bindings, slot);
    w->transcript.is_abandoned |= !binding;
    return binding ? binding : &nothing;
}

/* A collection's value is its size, and a fact's is its age. */
double value_of(World *w, const Binding *bindings, Term term)
{
    if (term.kind == TERM_CONSTANT)
        return term.number;
    const Binding *binding = find_binding(w, bindings, term.slot);
    const Fact *fact = binding->fact;
    if (!fact)
        return binding->number + term.number;
    if (term.kind == TERM_FACT)
        return (double)fact->age;
    bool is_read_at_start = term.kind == TERM_BOUND && w->is_in_consequence;
    return (is_read_at_start ? fact->fields_before : fact->fields)[term.field] + term.number;
}

Numbers list_of(World *w, const Binding *bindings, Term term)
{
    const Binding *binding = find_binding(w, bindings, term.slot);
    return binding->fact && binding->fact->items ? *binding->fact->items : binding->list;
}

int occurrences(Numbers list, size_t before, double number)
{
    int count = 0;
    for (size_t i = 0; i < before; i++)
        count += list.at[i] == number;
    return count;
}

bool contains(Numbers list, double number)
{
    return occurrences(list, list.count, number) > 0;
}

static bool comparison_holds(World *w, const Binding *bindings, const Test *test)
{
    if (test->op == OP_TEMPORAL)
        return temporal_holds(w, bindings, test);
    if (test->op == OP_CONTAINS)
        return contains(list_of(w, bindings, test->left), value_of(w, bindings, test->right));
    double left = value_of(w, bindings, test->left);
    if (test->op == OP_MEMBER_OF)
        return contains(list_of(w, bindings, test->right), left);
    double right = value_of(w, bindings, test->right);
    switch (test->op) {
    case OP_NOT_EQUAL:
        return left != right;
    case OP_LESS:
        return left < right;
    case OP_LESS_EQUAL:
        return left <= right;
    case OP_GREATER:
        return left > right;
    case OP_GREATER_EQUAL:
        return left >= right;
    default:
        return left == right;
    }
}

bool test_passes(World *w, const Binding *bindings, const Test *test)
{
    return test &&
           (comparison_holds(w, bindings, test) || test_passes(w, bindings, test->otherwise));
}

bool tests_pass(World *w, const Binding *bindings, Tests tests)
{
    for (size_t i = 0; i < tests.count; i++) {
        if (!test_passes(w, bindings, tests.at[i]))
            return false;
    }
    return true;
}

bool is_own_test(const Test *test, int slot)
{
    return !test || ((test->right.kind == TERM_CONSTANT || test->right.slot == slot) &&
                     is_own_test(test->otherwise, slot));
}

bool has_only_own_tests(const Condition *pattern)
{
    for (size_t i = 0; i < pattern->tests.count; i++) {
        if (!is_own_test(pattern->tests.at[i], pattern->slot))
            return false;
    }
    return true;
}

bool own_tests_pass(World *w, const Condition *pattern, Fact *fact)
{
    Binding alone = {.slot = pattern->slot, .fact = fact};
    for (size_t i = 0; i < pattern->tests.count; i++) {
        const Test *test = pattern->tests.at[i];
        if (is_own_test(test, pattern->slot) && !test_passes(w, &alone, test))
            return false;
    }
    return true;
}

bool is_of_type(const Fact *fact, Type type)
{
    return fact->type == type || (fact->type == TYPE_SUB && type == TYPE_A);
}
