/* A binding is checked once for each branch and each heir of its rule, and is known again by its
 * place. Any use of its name in one of those rules counts. */
#include "check/rules/unused_bindings.h"

#include "base/text.h"

#include <string.h>

typedef struct ExpectedUse {
    const bool *is_used;
    AstName name;
    Span value;
    Warning warning;
} ExpectedUse;

static const char *place_of(AstName name)
{
    return name.span.source->text + name.span.start;
}

static bool *use_of(Clause *clause, const char *name)
{
    Arena *scratch = arena_scratch(clause->arena);
    if (!map_get(&clause->uses, name))
        map_put(scratch, &clause->uses, name, NEW(scratch, bool));
    return map_get(&clause->uses, name);
}

/* A query's bindings are its results, and the checker makes up some of its own. */
void expect_use(Clause *clause, AstName name, Span value, Warning if_unused)
{
    if (!name.text || !name.span.source || clause->query ||
        !diagnostics_wants(clause->set->diagnostics, ONLY_WARNING(if_unused)) ||
        !string_starts_with(place_of(name), name.text) || name.text[strspn(name.text, "$")] == '_')
        return;
    ExpectedUse use = {use_of(clause, name.text), name, value, if_unused};
    Arena *scratch = arena_scratch(clause->arena);
    PUSH(scratch, clause->set->expected_uses, arena_copy(scratch, &use, sizeof use));
}

void note_use(Clause *clause, const char *name)
{
    *use_of(clause, name) = true;
}

static void report_unused(RuleSet *set, const ExpectedUse *use)
{
    AstName name = use->name;
    report_warning(set->diagnostics, use->warning, name.span, "'%s' is bound but never used",
                   name.text);
    if (use->warning == WARNING_UNUSED_BINDING) {
        suggest_fix(set->diagnostics,
                    "remove it; if it is there so that a change fires the rule again, use @watch");
        return;
    }
    suggest_fix(set->diagnostics, "remove '%s :'", name.text);
    Span label = {name.span.source, name.span.start, use->value.start};
    const char *text = label.start < label.end ? span_text(set->arena, label) : "(";
    if (!strchr(text, '(')) /* not of `$x : ( A() or B() )` */
        suggest_edit(set->diagnostics, label, "");
}

void warn_of_unused_bindings(RuleSet *set)
{
    Map used = {0};
    for (size_t i = 0; i < set->expected_uses.count; i++) {
        const ExpectedUse *use = set->expected_uses.at[i];
        if (*use->is_used)
            map_put_pointer(arena_scratch(set->arena), &used, place_of(use->name), use);
    }
    for (size_t i = 0; i < set->expected_uses.count; i++) {
        if (!map_get_pointer(&used, place_of(set->expected_uses.at[i]->name)))
            report_unused(set, set->expected_uses.at[i]);
    }
}
