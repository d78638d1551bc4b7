/* Makes terms in normal forms: sums are flat and sorted, and a comparison of numbers says that a
 * sum which starts with the factor 1 lies in an interval. */
#include "analysis/symbolic/terms.h"

#include <string.h>

enum {
    MAX_HEIGHT = 200,
    MAX_ADDENDS = 8,
};

#define LARGEST_EXACT 1e15

TermTable new_term_table(Arena *arena)
{
    TermTable table = {.arena = arena};
    table.yes = unique_term(&table, TERM_CONSTANT, NULL, false);
    table.no = unique_term(&table, TERM_CONSTANT, NULL, false);
    table.null = unique_term(&table, TERM_CONSTANT, NULL, false);
    return table;
}

static Term *add_term(TermTable *table, Term shape)
{
    shape.serial = table->count++;
    shape.range = shape.kind == TERM_NUMBER ? interval_at(shape.number) : ANY_NUMBER;
    shape.operands.at =
        arena_copy(table->arena, shape.operands.at, shape.operands.count * sizeof(Term *));
    return arena_copy(table->arena, &shape, sizeof shape);
}

Term *unique_term(TermTable *table, TermKind kind, const void *tag, bool is_whole)
{
    return add_term(table, (Term){kind, tag, .is_whole = is_whole});
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x100000001b3);
    return hash ^ (hash >> 32);
}

static uint64_t mix_number(uint64_t hash, double number)
{
    uint64_t bits = 0;
    if (number != 0) /* which has two signs */
        memcpy(&bits, &number, sizeof bits);
    return mix(hash, bits);
}

static bool have_same_shape(const Term *a, const Term *b)
{
    bool are_same = a->kind == b->kind && a->tag == b->tag && a->number == b->number &&
                    a->is_whole == b->is_whole && intervals_equal(a->bounds, b->bounds) &&
                    a->operands.count == b->operands.count;
    for (size_t i = 0; are_same && i < a->operands.count; i++)
        are_same = a->operands.at[i] == b->operands.at[i];
    return are_same;
}

Term *make_term(TermTable *table, Term shape)
{
    uint64_t hash = mix_number(mix(shape.kind, (uintptr_t)shape.tag), shape.number);
    hash = mix_number(mix_number(hash, shape.bounds.low.at), shape.bounds.high.at);
    for (size_t i = 0; i < shape.operands.count; i++) {
        hash = mix(hash, shape.operands.at[i]->serial);
        if (shape.operands.at[i]->height >= shape.height)
            shape.height = shape.operands.at[i]->height + 1;
    }
    if (shape.height > MAX_HEIGHT)
        return unique_term(table, TERM_OPAQUE, NULL, shape.is_whole);
    const void *key = (const void *)(uintptr_t)hash;
    shape.next_alike = map_get_pointer(&table->by_hash, key);
    for (Term *known = shape.next_alike; known; known = known->next_alike) {
        if (have_same_shape(known, &shape))
            return known;
    }
    Term *term = add_term(table, shape);
    map_put_pointer(table->arena, &table->by_hash, key, term);
    return term;
}

Term *number_term(TermTable *table, double number)
{
    if (!(fabs(number) < LARGEST_EXACT))
        return unique_term(table, TERM_OPAQUE, NULL, false);
    return make_term(table,
                     (Term){TERM_NUMBER, .number = number, .is_whole = number == floor(number)});
}

Term *string_term(TermTable *table, const char *text)
{
    Term *term = map_get(&table->strings, text);
    if (!term) {
        term = unique_term(table, TERM_CONSTANT, text, false);
        map_put(table->arena, &table->strings, text, term);
    }
    return term;
}

bool term_is_constant(const Term *term)
{
    return term->kind == TERM_NUMBER || term->kind == TERM_CONSTANT;
}

/* ---- Logic ---- */

Term *not_term(TermTable *table, Term *operand)
{
    if (operand == table->yes || operand == table->no)
        return operand == table->yes ? table->no : table->yes;
    if (operand->kind == TERM_NOT)
        return operand->operands.at[0];
    return make_term(table, (Term){TERM_NOT, .operands = {&operand, 1, 1}});
}

Term *and_term(TermTable *table, Term *left, Term *right)
{
    if (left == table->yes || right == table->no)
        return right;
    if (right == table->yes || left == table->no)
        return left;
    return make_term(table, (Term){TERM_AND, .operands = {(Term *[]){left, right}, 2, 2}});
}

Term *or_term(TermTable *table, Term *left, Term *right)
{
    return not_term(table, and_term(table, not_term(table, left), not_term(table, right)));
}

Term *equality_term(TermTable *table, TermKind kind, Term *left, Term *right)
{
    if (left->serial > right->serial)
        return equality_term(table, kind, right, left);
    if (term_is_constant(left) || term_is_constant(right))
        kind = TERM_SAME;
    return make_term(table, (Term){kind, .operands = {(Term *[]){left, right}, 2, 2}});
}

/* ---- Numbers ---- */

typedef struct Addend {
    double factor;
    Term *term;
} Addend;

typedef struct Sum {
    Addend addends[2 * MAX_ADDENDS];
    size_t count;
    double constant;
} Sum;

static void add_addend(Sum *sum, double factor, Term *term)
{
    size_t i = 0;
    while (i < sum->count && sum->addends[i].term->serial < term->serial)
        i++;
    Addend *at = &sum->addends[i];
    if (i == sum->count || at->term != term) {
        memmove(at + 1, at, (sum->count++ - i) * sizeof *at);
        *at = (Addend){0, term};
    }
    at->factor += factor;
    if (at->factor == 0)
        memmove(at, at + 1, (--sum->count - i) * sizeof *at);
}

static void add_multiple(Sum *sum, double factor, Term *term)
{
    if (term->kind != TERM_NUMBER && term->kind != TERM_SUM) {
        add_addend(sum, factor, term);
        return;
    }
    sum->constant += factor * term->number;
    for (size_t i = 0; i < term->operands.count; i += 2)
        add_addend(sum, factor * term->operands.at[i]->number, term->operands.at[i + 1]);
}

static Term *term_of_sum(TermTable *table, const Sum *sum)
{
    Term *constant = number_term(table, sum->constant);
    if (sum->count == 0 || constant->kind != TERM_NUMBER)
        return constant;
    if (sum->count == 1 && sum->addends[0].factor == 1 && sum->constant == 0)
        return sum->addends[0].term;
    Term *operands[2 * MAX_ADDENDS];
    bool is_whole = constant->is_whole;
    for (size_t i = 0; i < sum->count; i++) {
        Term *factor = number_term(table, sum->addends[i].factor);
        if (i == MAX_ADDENDS || factor->kind != TERM_NUMBER)
            return unique_term(table, TERM_OPAQUE, NULL, false);
        operands[2 * i] = factor;
        operands[2 * i + 1] = sum->addends[i].term;
        is_whole = is_whole && factor->is_whole && sum->addends[i].term->is_whole;
    }
    return make_term(table,
                     (Term){TERM_SUM, .number = sum->constant,
                            .operands = {operands, 2 * sum->count, 0}, .is_whole = is_whole});
}

static Sum add_terms(Term *left, double factor, Term *right)
{
    Sum sum = {0};
    add_multiple(&sum, 1, left);
    add_multiple(&sum, factor, right);
    return sum;
}

Term *sum_term(TermTable *table, Term *left, double factor, Term *right)
{
    Sum sum = add_terms(left, factor, right);
    return term_of_sum(table, &sum);
}

Term *comparison_term(TermTable *table, Operator op, Term *left, Term *right)
{
    Sum difference = add_terms(left, -1, right);
    Interval bounds = ANY_NUMBER;
    if (op != OP_GREATER && op != OP_GREATER_EQUAL)
        bounds.high = (Bound){-difference.constant, op == OP_LESS};
    if (op != OP_LESS && op != OP_LESS_EQUAL)
        bounds.low = (Bound){-difference.constant, op == OP_GREATER};
    double first = difference.count ? difference.addends[0].factor : 1;
    for (size_t i = 0; i < difference.count; i++)
        difference.addends[i].factor /= first;
    difference.constant = 0;
    Term *core = term_of_sum(table, &difference);
    bounds = scale_interval(bounds, 1 / first);
    return make_term(table,
                     (Term){TERM_WITHIN, .bounds = core->is_whole ? whole_interval(bounds) : bounds,
                            .operands = {&core, 1, 1}});
}
