/* Matches without backtracking: a pattern takes the newest fact that may pass it. */
#include "analysis/symbolic/world.h"

#include "core/relations.h"
#include "lower/identity.h"

World new_world(Arena *arena, const Program *program, Burden burden, size_t size)
{
    return (World){new_machine(arena, program, true, size), .burden = burden};
}

bool classes_overlap(const Class *a, const Class *b)
{
    return class_is_subclass(a, b) || class_is_subclass(b, a);
}

bool pattern_sees(const Condition *pattern, const Class *class, size_t entry_point)
{
    return pattern->stream.entry_point == entry_point && class_is_subclass(class, pattern->class);
}

const Condition *sole_negated_pattern(const Condition *condition)
{
    if (condition->kind != CONDITION_NOT || condition->group.count != 1 ||
        condition->group.at[0].conditions.count != 1)
        return NULL;
    const Condition *inner = condition->group.at[0].conditions.at[0];
    return inner->kind == CONDITION_PATTERN && !inner->stream.window ? inner : NULL;
}

Term *pattern_holds(Machine *machine, const Condition *pattern, Term *fact)
{
    set_variable(machine, pattern->slot, fact);
    Term *all = machine->known.terms.yes;
    for (size_t i = 0; i < pattern->tests.count; i++)
        all = and_term(&machine->known.terms, all, evaluate(machine, pattern->tests.at[i]));
    return all;
}

Truth may_match(Machine *machine, const Condition *pattern, Term *fact)
{
    Map variables = machine->variables;
    size_t overwritten = machine->overwritten.count;
    machine->variables = (Map){0};
    Truth truth = truth_of(&machine->known, pattern_holds(machine, pattern, fact));
    machine->variables = variables;
    machine->overwritten.count = overwritten;
    return truth;
}

/* ---- Matching ---- */

/* The heap's `has_read_a_store` is about this claim. */
static bool establish(World *world, Term *claim)
{
    Machine *machine = &world->machine;
    if (world->burden == ASSUME_ALL ||
        (world->burden == ASSUME_UNCHANGED && !machine->heap.has_read_a_store))
        assume(&machine->known, claim);
    return truth_of(&machine->known, claim) == ALWAYS;
}

static bool establish_tests(World *world, Exprs tests)
{
    for (size_t i = 0; i < tests.count; i++) {
        world->machine.heap.has_read_a_store = false;
        if (!establish(world, evaluate(&world->machine, tests.at[i])))
            return false;
    }
    return true;
}

static KnownFact *add_fact(World *world, KnownFact fact)
{
    PUSH(world->machine.arena, world->facts, fact);
    return &world->facts.at[world->facts.count - 1];
}

KnownFact *add_unknown_fact(World *world, const Class *class, size_t entry_point)
{
    Term *object = unique_term(&world->machine.known.terms, TERM_FACT, NULL, false);
    return add_fact(world, (KnownFact){object, class, entry_point, .is_present = ALWAYS});
}

static KnownFact *find_fact(World *world, const Term *object)
{
    for (size_t i = world->facts.count; i-- > 0 && may_work(&world->machine.known);) {
        if (world->facts.at[i].object == object)
            return &world->facts.at[i];
    }
    return NULL;
}

static bool could_see(const Condition *pattern, const KnownFact *fact)
{
    if (fact->object->kind == TERM_NEW_OBJECT && fact->entry_point != ANY_ENTRY_POINT)
        return pattern_sees(pattern, fact->class, fact->entry_point);
    return classes_overlap(pattern->class, fact->class) &&
           (fact->entry_point == ANY_ENTRY_POINT ||
            fact->entry_point == pattern->stream.entry_point);
}

/* Rules that want different things of one class are often written for a single fact of it. So a
 * second is made up only for a rule that joins two. */
static KnownFact *choose_fact(World *world, const Condition *pattern)
{
    Machine *machine = &world->machine;
    bool may_invent = world->burden != PROVE_ALL;
    for (size_t i = world->facts.count; i-- > 0 && may_work(&machine->known);) {
        KnownFact *fact = &world->facts.at[i];
        if (fact->last_match == world->match_count || !could_see(pattern, fact))
            continue;
        may_invent = false;
        if (fact->is_present == ALWAYS &&
            truth_of(&machine->known, pattern_holds(machine, pattern, fact->object)) >=
                (world->burden == PROVE_ALL ? ALWAYS : MAYBE))
            return fact;
    }
    return may_invent ? add_unknown_fact(world, pattern->class, pattern->stream.entry_point) : NULL;
}

static bool match_pattern(World *world, const Condition *pattern, Trigger *trigger)
{
    bool is_triggered = pattern == trigger->pattern;
    KnownFact *fact = is_triggered ? find_fact(world, trigger->fact) : choose_fact(world, pattern);
    if (!fact || fact->is_present != ALWAYS || !could_see(pattern, fact) || pattern->stream.window)
        return false;
    if (is_triggered)
        trigger->pattern = NULL;
    if (class_is_subclass(pattern->class, fact->class))
        fact->class = pattern->class;
    fact->last_match = world->match_count;
    set_variable(&world->machine, pattern->slot, fact->object);
    return establish_tests(world, pattern->tests);
}

/* Whether no fact passes the first of the conditions. */
static bool match_nothing(World *world, const Conjunction *when)
{
    Machine *machine = &world->machine;
    const Condition *first = when->conditions.count ? when->conditions.at[0] : NULL;
    if (!first || first->kind != CONDITION_PATTERN)
        return false;
    for (size_t i = 0; i < world->facts.count; i++) {
        const KnownFact *fact = &world->facts.at[i];
        if (!may_work(&machine->known))
            return false;
        if (fact->is_present == NEVER || !could_see(first, fact))
            continue;
        machine->heap.has_read_a_store = fact->object->kind != TERM_FACT;
        if (!establish(world, not_term(&machine->known.terms,
                                       pattern_holds(machine, first, fact->object))))
            return false;
    }
    return true;
}

static Term *derived_object(Machine *machine, const Condition *condition, Term *source)
{
    machine->heap.has_read_a_store |= machine->collection_changes > 0;
    return make_term(&machine->known.terms,
                     (Term){TERM_OPAQUE, condition, (double)machine->collection_changes,
                            .operands = {&source, 1, 1}});
}

/* That the source has such an element is one more thing to establish. */
static bool match_from(World *world, const Condition *from)
{
    Machine *machine = &world->machine;
    machine->heap.has_read_a_store = false;
    Term *element = evaluate(machine, from->from.source);
    if (from->from.iterates)
        element = derived_object(machine, from, element);
    set_variable(machine, from->slot, element);
    Term *exists = make_term(&machine->known.terms,
                             (Term){TERM_OPAQUE, from->class, .operands = {&element, 1, 1}});
    return establish(world, exists) && establish_tests(world, from->tests);
}

/* A term that stays the same for as long as the matches of these conditions do. NULL if that
 * cannot be told. */
static Term *source_state(World *world, const Conjunction *source, Term *state)
{
    Machine *machine = &world->machine;
    TermTable *terms = &machine->known.terms;
    for (size_t i = 0; i < source->conditions.count; i++) {
        const Condition *condition = source->conditions.at[i];
        bool is_pattern = condition->kind == CONDITION_PATTERN;
        if (!is_pattern && condition->kind != CONDITION_FROM)
            return NULL;
        for (size_t k = 0; is_pattern && k < world->facts.count; k++) {
            if (!may_work(&machine->known) || could_see(condition, &world->facts.at[k]))
                return NULL;
        }
        Term *member =
            derived_object(machine, condition,
                           is_pattern ? terms->null : evaluate(machine, condition->from.source));
        Term *operands[] = {state, member, pattern_holds(machine, condition, member)};
        state = make_term(terms, (Term){TERM_OPAQUE, source, .operands = {operands, 3, 3}});
    }
    return state;
}

/* Totals without tests are taken to give a result. Tested ones must be over facts that no rule here
 * has matched or made, and are the same only while nothing at all is stored. */
static bool match_totals(World *world, const Condition *totals)
{
    Machine *machine = &world->machine;
    Term *state = number_term(&machine->known.terms, (double)machine->heap.store_count);
    for (size_t i = 0; state && i < totals->accumulate->source.count; i++)
        state = source_state(world, &totals->accumulate->source.at[i], state);
    set_variable(machine, totals->slot, state);
    return (state || !totals->tests.count) && establish_tests(world, totals->tests);
}

static bool match_all(World *world, const Conjunction *when, Trigger *trigger);

static bool match_condition(World *world, const Condition *condition, Trigger *trigger)
{
    switch (condition->kind) {
    case CONDITION_PATTERN:
        return match_pattern(world, condition, trigger);
    case CONDITION_FROM:
        return match_from(world, condition);
    case CONDITION_EVAL:
        return establish_tests(world, condition->tests);
    case CONDITION_NOT:
        for (size_t i = 0; i < condition->group.count; i++) {
            if (!match_nothing(world, &condition->group.at[i]))
                return false;
        }
        return true;
    case CONDITION_EXISTS:
        return match_all(world, &condition->group.at[0], trigger);
    case CONDITION_ACCUMULATE:
        return match_totals(world, condition);
    default:
        return false;
    }
}

static bool match_all(World *world, const Conjunction *when, Trigger *trigger)
{
    for (size_t i = 0; i < when->conditions.count; i++) {
        if (!match_condition(world, when->conditions.at[i], trigger))
            return false;
    }
    return true;
}

void assume_match(Machine *machine, const Conjunction *when)
{
    for (size_t i = 0; i < when->conditions.count; i++) {
        Exprs tests = when->conditions.at[i]->tests;
        for (size_t k = 0; k < tests.count; k++)
            assume(&machine->known, evaluate(machine, tests.at[k]));
    }
}

bool match_branch(World *world, const Branch *branch, Trigger trigger)
{
    world->match_count++;
    KnownFact *reserved = trigger.pattern ? find_fact(world, trigger.fact) : NULL;
    if (reserved)
        reserved->last_match = world->match_count;
    Expr *enabled = branch->enabled;
    return match_all(world, &branch->when, &trigger) && !trigger.pattern &&
           establish_tests(world, (Exprs){&enabled, enabled != NULL, 1}) &&
           (world->burden == PROVE_ALL || is_consistent(&world->machine.known)) &&
           !world->machine.is_lost;
}

/* ---- Firing ---- */

/* Inserting what is a fact already does nothing, so that action is no longer certain. */
static void insert_fact(World *world, Action *action)
{
    bool is_new = action->fact->kind == TERM_NEW_OBJECT;
    bool is_logical = action->write.kind == WRITE_INSERT_LOGICAL;
    const Class *class = is_new ? action->fact->tag : action->write.class;
    bool may_merge = is_logical && !world->ignores_merging && has_own_equals(class);
    bool is_certain =
        is_new && action->is_certain && !may_merge && action->write.entry_point != ANY_ENTRY_POINT;
    KnownFact *known = find_fact(world, action->fact);
    action->is_certain = action->is_certain && is_new && !known;
    if (!known)
        add_fact(world, (KnownFact){action->fact, class, action->write.entry_point,
                                    is_certain ? ALWAYS : MAYBE, is_logical, 0});
    else if (known->is_present == NEVER)
        known->is_present = MAYBE;
}

/* Either may take the support of any logical fact. */
static void modify_or_delete(World *world, const Action *action)
{
    bool deletes = action->write.kind == WRITE_DELETE;
    KnownFact *target = action->is_certain ? find_fact(world, action->fact) : NULL;
    for (size_t i = 0; i < world->facts.count && may_work(&world->machine.known); i++) {
        KnownFact *fact = &world->facts.at[i];
        bool may_go = fact->is_logical ||
                      (deletes && !target && classes_overlap(fact->class, action->write.class));
        if (may_go && fact->is_present == ALWAYS)
            fact->is_present = MAYBE;
    }
    if (deletes && target)
        target->is_present = NEVER;
}

bool fire_branch(World *world, const Branch *branch)
{
    Machine *machine = &world->machine;
    machine->actions.count = 0;
    run_method(machine, branch->consequence, NULL, evaluate_all(machine, branch->arguments));
    for (size_t i = 0; i < machine->actions.count; i++) {
        Action *action = &machine->actions.at[i];
        if (action->write.kind == WRITE_INSERT || action->write.kind == WRITE_INSERT_LOGICAL)
            insert_fact(world, action);
        else
            modify_or_delete(world, action);
    }
    return !machine->is_lost && may_work(&machine->known);
}
