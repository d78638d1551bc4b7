/* Collects the methods of a program and the expressions of its rules and queries. */
#include "lower/code_roots.h"

typedef struct Collector {
    Arena *arena;
    CodeRoots roots;
    Arena *temporary;
    Map seen;
} Collector;

static bool is_new(Collector *collector, const void *thing)
{
    if (!thing || map_get_pointer(&collector->seen, thing))
        return false;
    map_put_pointer(collector->temporary, &collector->seen, thing, thing);
    return true;
}

static void add_method(Collector *collector, Method *method)
{
    if (is_new(collector, method))
        PUSH(collector->arena, collector->roots.methods, method);
}

static void add_methods(Collector *collector, Methods methods)
{
    for (size_t i = 0; i < methods.count; i++)
        add_method(collector, methods.at[i]);
}

static void add_place(Collector *collector, Expr **place)
{
    if (*place && is_new(collector, place))
        PUSH(collector->arena, collector->roots.places, place);
}

static void add_places(Collector *collector, Exprs exprs)
{
    for (size_t i = 0; i < exprs.count; i++)
        add_place(collector, &exprs.at[i]);
}

static void add_alternatives(Collector *collector, Alternatives alternatives);

static void add_condition(Collector *collector, Condition *condition)
{
    if (!is_new(collector, condition))
        return;
    add_places(collector, condition->tests);
    if (condition->slot)
        PUSH(collector->arena, collector->roots.slots, condition->slot);
    switch (condition->kind) {
    case CONDITION_FROM:
        add_place(collector, &condition->from.source);
        break;
    case CONDITION_NOT:
    case CONDITION_EXISTS:
        add_alternatives(collector, condition->group);
        break;
    case CONDITION_ACCUMULATE:
        add_alternatives(collector, condition->accumulate->source);
        add_place(collector, &condition->accumulate->start);
        add_method(collector, condition->accumulate->add);
        add_method(collector, condition->accumulate->remove);
        add_method(collector, condition->accumulate->finish);
        break;
    case CONDITION_CALL:
        add_place(collector, &condition->call.arguments);
        break;
    case CONDITION_PATTERN:
    case CONDITION_EVAL:
        break;
    }
}

static void add_conjunction(Collector *collector, Conjunction *conjunction)
{
    for (size_t i = 0; i < conjunction->conditions.count; i++)
        add_condition(collector, conjunction->conditions.at[i]);
    add_place(collector, &conjunction->result);
    add_place(collector, &conjunction->key);
}

static void add_alternatives(Collector *collector, Alternatives alternatives)
{
    for (size_t i = 0; i < alternatives.count; i++)
        add_conjunction(collector, &alternatives.at[i]);
}

static void add_rule(Collector *collector, Rule *rule)
{
    for (size_t i = 0; i < rule->branches.count; i++) {
        Branch *branch = &rule->branches.at[i];
        add_conjunction(collector, &branch->when);
        add_method(collector, branch->consequence);
        add_places(collector, branch->arguments);
        add_place(collector, &branch->salience);
        add_place(collector, &branch->enabled);
    }
}

static void add_class(Collector *collector, Class *class)
{
    add_methods(collector, class->methods);
    add_method(collector, class->initializer);
}

static bool add_callee(void *collector, Expr *expr)
{
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_NEW)
        add_method(collector, expr->call.method);
    return true;
}

CodeRoots code_roots(Arena *arena, Program *program)
{
    Collector collector = {.arena = arena, .temporary = arena_new()};
    for (size_t i = 0; i < program->classes.count; i++)
        add_class(&collector, program->classes.at[i]);
    add_methods(&collector, program->functions);
    add_methods(&collector, program->initializers);
    for (size_t i = 0; i < program->rules.count; i++)
        add_rule(&collector, program->rules.at[i]);
    for (size_t i = 0; i < program->queries.count; i++) {
        add_alternatives(&collector, program->queries.at[i]->branches);
        add_method(&collector, program->queries.at[i]->apply);
    }
    for (size_t i = 0; i < program->time.code.count; i++)
        add_place(&collector, program->time.code.at[i]);

    /* Methods that no class lists; the list grows as it is visited. */
    visit_code(&(Visitor){.expr = add_callee, .context = &collector}, &collector.roots);
    arena_free(collector.temporary);
    return collector.roots;
}

/* A pass over a large program mostly waits for memory. Operands are made just before their node. */
static void fetch_ahead(const void *root)
{
    enum {
        LINE = 64,
        LINES_BEFORE = 4
    };
    for (uintptr_t line = 0; line <= LINES_BEFORE + 1; line++)
        __builtin_prefetch(
            (const void *)((uintptr_t)root + LINE -
                           line *
                               LINE)); /* NOLINT(performance-no-int-to-ptr): it need not be valid */
}

void visit_code(const Visitor *visitor, const CodeRoots *roots)
{
    const size_t ahead = 8;
    for (size_t i = 0; i < roots->places.count; i++) {
        if (i + 2 * ahead < roots->places.count) {
            __builtin_prefetch((const void *)roots->places.at[i + 2 * ahead]);
            fetch_ahead(*roots->places.at[i + ahead]);
        }
        visit_expr(visitor, *roots->places.at[i]);
    }
    for (size_t i = 0; i < roots->methods.count; i++) {
        if (i + 2 * ahead < roots->methods.count) {
            __builtin_prefetch((const void *)&roots->methods.at[i + 2 * ahead]->body);
            fetch_ahead(roots->methods.at[i + ahead]->body);
        }
        visit_stmt(visitor, roots->methods.at[i]->body);
    }
}
