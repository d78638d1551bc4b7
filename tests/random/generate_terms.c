/* Random choices, values and tests. No expression here makes two choices, since C leaves their
 * order open and a seed must give one program under every compiler. */
#include "generator.h"
#include "hash.h"

int below(Generator *g, size_t limit)
{
    g->random = mix(g->random, 0);
    return (int)(g->random % limit);
}

bool percent(Generator *g, int chance)
{
    return below(g, 100) < chance;
}

bool uses(Generator *g, Feature feature, int chance)
{
    return (g->features & BIT(feature)) && percent(g, chance);
}

Type any_type(Generator *g)
{
    return g->types.at[below(g, g->types.count)];
}

Field any_field(Generator *g)
{
    static const Field fields[] = {FIELD_A, FIELD_A, FIELD_B, FIELD_B, FIELD_TAG};
    return fields[below(g, COUNT_OF(fields))];
}

Type any_stated_type(Generator *g)
{
    Type type = any_type(g);
    while (type == TYPE_DERIVED || (type == TYPE_KEYED && percent(g, 60)))
        type = any_type(g);
    return type;
}

/* Changing a key is a fault. */
unsigned any_fields(Generator *g, Type type)
{
    unsigned fields = BIT(any_field(g));
    if (percent(g, 25))
        fields |= BIT(any_field(g));
    return type == TYPE_KEYED && (fields & BIT(FIELD_A)) ? BIT(FIELD_B) : fields;
}

static void swap_randoms(Generator *g)
{
    uint64_t other = g->own_random;
    g->own_random = g->random;
    g->random = other;
}

Term constant(Generator *g, Field field)
{
    bool is_boolean = field == FIELD_TAG && g->program->tag_type == TAG_BOOLEAN;
    if (g->is_in_family)
        swap_randoms(g);
    int number = below(g, is_boolean ? 2 : DOMAIN);
    if (g->is_in_family)
        swap_randoms(g);
    return (Term){TERM_CONSTANT, .field = field, .number = number};
}

/* ---- Variables ---- */

Term declare_variable(Generator *g, TermKind kind)
{
    Term term = {kind, ++g->last_slot, FIELD_NONE, 0};
    PUSH(g->arena, g->scope, (Variable){.term = term});
    return term;
}

const Variable *any_variable(Generator *g, unsigned kinds)
{
    const Variable *chosen = NULL;
    size_t seen = 0;
    for (size_t i = 0; i < g->scope.count; i++) {
        if ((kinds & BIT(g->scope.at[i].term.kind)) && below(g, ++seen) == 0)
            chosen = &g->scope.at[i];
    }
    return chosen;
}

/* A condition never reads a field that @watch hides: its matches would be unspecified. */
static Term read_field(Generator *g, const Variable *fact, Field field, Place place)
{
    Condition *pattern = fact->pattern;
    Term term = {TERM_BOUND, pattern->slot, field, 0};
    bool is_bound = pattern->bound & BIT(field);
    if (place != IN_CONSEQUENCE && (pattern->unwatched & BIT(field)))
        return constant(g, field);
    if (place == IN_CONSEQUENCE && (fact->is_fixed ? !is_bound : percent(g, 65)))
        term.kind = TERM_FIELD;
    else if (fact->is_fixed)
        return is_bound ? term : constant(g, field);
    else if (place == IN_PATTERN && !g->needs_bindings && percent(g, 50))
        return (Term){TERM_FIELD, pattern->slot, field, 0};
    else
        pattern->bound |= BIT(field);
    return term;
}

Term any_value(Generator *g, Field field, Place place)
{
    unsigned kinds = BIT(TERM_FACT);
    if (field != FIELD_TAG && field != FIELD_ITEMS)
        kinds |= BIT(TERM_INTEGER) | BIT(TERM_TOTAL);
    const Variable *variable = any_variable(g, kinds);
    if (!variable)
        return constant(g, field);
    if (!variable->pattern)
        return variable->term;
    if (field <= FIELD_B)
        field = percent(g, 50) ? FIELD_A : FIELD_B;
    return read_field(g, variable, field, place);
}

/* ---- Tests ---- */

Test *new_test(Generator *g, Term left, Operator op, Term right)
{
    Test *test = NEW(g->arena, Test);
    *test = (Test){.left = left, .right = right, .op = op};
    return test;
}

static Operator any_operator(Generator *g, Field field)
{
    if (percent(g, 45))
        return OP_EQUAL;
    return field == FIELD_TAG ? (Operator)below(g, OP_LESS)
                              : (Operator)(1 + below(g, OP_GREATER_EQUAL));
}

Test *any_comparison(Generator *g, Place place)
{
    Term left = any_value(g, FIELD_A, place);
    Term right = percent(g, 60) ? constant(g, FIELD_A) : any_value(g, FIELD_A, place);
    return new_test(g, left, (Operator)(1 + below(g, OP_GREATER_EQUAL)), right);
}

static Test *simple_constraint(Generator *g, const Condition *pattern)
{
    Field field = any_field(g);
    Term own = {TERM_FIELD, pattern->slot, field, 0};
    bool may_join = !(pattern->unwatched & BIT(field)) && percent(g, 65);
    Term other = may_join ? any_value(g, field, IN_PATTERN) : constant(g, field);
    bool is_addable =
        other.kind != TERM_CONSTANT && (other.kind != TERM_TOTAL || !g->is_for_drools);
    if (is_addable && field != FIELD_TAG && percent(g, 12))
        other.number = 1;
    if (other.kind == TERM_CONSTANT && field == FIELD_A && percent(g, 8))
        other = (Term){TERM_FIELD, pattern->slot, FIELD_B, 0};
    return new_test(g, own, any_operator(g, field), other);
}

Test *any_constraint(Generator *g, const Condition *pattern)
{
    const Variable *fact = any_variable(g, BIT(TERM_FACT));
    const Variable *list = any_variable(g, BIT(TERM_LIST) | BIT(TERM_SET));
    Term own = {TERM_FIELD, pattern->slot, FIELD_A, 0};
    if (pattern->unwatched)
        return simple_constraint(g, pattern);
    if (fact && fact->pattern->type == pattern->type && pattern->type != TYPE_KEYED &&
        percent(g, 20))
        return new_test(g, (Term){TERM_FACT, pattern->slot, FIELD_NONE, 0}, OP_NOT_EQUAL,
                        fact->term);
    if (list && percent(g, 40))
        return new_test(g, own, OP_MEMBER_OF, list->term);
    if (uses(g, FEATURE_FROM, 10)) {
        own.field = FIELD_ITEMS;
        Term element = any_value(g, FIELD_A, IN_PATTERN);
        return new_test(g, own, OP_CONTAINS,
                        element.kind == TERM_TOTAL ? constant(g, FIELD_A) : element);
    }
    Test *test = simple_constraint(g, pattern);
    /* Drools overlooks a second `$p.a` in one constraint. */
    bool needed_bindings = g->needs_bindings;
    g->needs_bindings |= g->is_for_drools;
    if (percent(g, 12))
        test->otherwise = simple_constraint(g, pattern);
    g->needs_bindings = needed_bindings;
    return test;
}

static Test *any_cell(Generator *g, const Condition *pattern, Field field)
{
    Term value = constant(g, field);
    if (field != FIELD_TAG && percent(g, 30))
        value.number += below(g, 40) - 20;
    return new_test(g, (Term){TERM_FIELD, pattern->slot, field, 0}, any_operator(g, field), value);
}

void add_cells(Generator *g, Condition *pattern)
{
    swap_randoms(g);
    g->is_in_family = false;
    for (int count = below(g, 4); count > 0; count--) {
        Field field = any_field(g);
        Test *cell = any_cell(g, pattern, field);
        if (percent(g, 25))
            cell->otherwise = any_cell(g, pattern, percent(g, 80) ? field : any_field(g));
        PUSH(g->arena, pattern->tests, cell);
    }
    g->is_in_family = true;
    swap_randoms(g);
}
