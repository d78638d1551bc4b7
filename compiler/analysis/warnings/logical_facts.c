/* logical-self-defeat, logical-cycle and logical-recursion. */
#include "analysis/warnings/rule_graph.h"

#include "lower/identity.h"

/* ---- Defeating a `not` ---- */

static bool inserts_logically(const Party *party)
{
    for (size_t i = 0; i < party->writes.count; i++) {
        if (party->writes.at[i].kind == WRITE_INSERT_LOGICAL)
            return true;
    }
    return false;
}

static void check_self_defeat(Adviser *adviser, const Party *party, const Branch *branch)
{
    clear_scratch(adviser);
    World world = new_world(adviser->scratch, adviser->program, ASSUME_ALL, 1);
    Machine *machine = &world.machine;
    assume_match(machine, &branch->when);
    if (!is_consistent(&machine->known) || !fire_branch(&world, branch))
        return;
    for (size_t i = 0; i < machine->actions.count; i++) {
        Action action = machine->actions.at[i];
        if (action.write.kind != WRITE_INSERT_LOGICAL)
            continue;
        for (size_t k = 0; k < branch->when.conditions.count; k++) {
            const Condition *pattern = sole_negated_pattern(branch->when.conditions.at[k]);
            if (!pattern || !pattern_sees(pattern, action.write.class, 0) ||
                truth_of(&machine->known, pattern_holds(machine, pattern, action.fact)) != ALWAYS)
                continue;
            report_warning(
                adviser->diagnostics, WARNING_LOGICAL_SELF_DEFEAT, action.write.span,
                "this logical %s ends the match of %s that supports it, so it is deleted at once",
                action.write.class->name, party_title(adviser->arena, party));
            report_note(adviser->diagnostics, branch->when.conditions.at[k]->span,
                        "it makes this false");
            suggest_fix(adviser->diagnostics,
                        "use insert, or drop the 'not': logical facts that are equal merge");
        }
    }
}

void warn_of_self_defeat(Adviser *adviser, const Party *party)
{
    if (!party->rule || !inserts_logically(party))
        return;
    for (size_t i = 0; i < party->rule->branches.count; i++)
        check_self_defeat(adviser, party, &party->rule->branches.at[i]);
}

/* ---- Supporting each other ---- */

typedef struct Supports {
    RuleGraph *graph;
    Map inserters; /* a class to the count of its logical inserts, in all branches */
} Supports;

static bool has_keys(const Class *class)
{
    for (size_t i = 0; i < class->fields.count; i++) {
        if (class->fields.at[i]->is_key)
            return true;
    }
    return class->parent && has_keys(class->parent);
}

/* Where the world allows it, a value that is copied is assumed to be the same; one that is computed
 * must be seen to be. Without keys, equals() is taken to compare every field. */
static bool are_equal_facts(World *world, const Class *class, Term *old, Term *young)
{
    Machine *machine = &world->machine;
    bool compares_all = !has_keys(class);
    for (; class; class = class->parent) {
        for (size_t i = 0; i < class->fields.count; i++) {
            const Field *field = class->fields.at[i];
            if (field->is_static || !(field->is_key || compares_all))
                continue;
            Term *value = load_field(&machine->heap, &machine->known, young, field);
            Term *equal =
                equal_values(machine, field->type,
                             load_field(&machine->heap, &machine->known, old, field), value);
            bool is_copied =
                value->kind == TERM_FIELD || value->kind == TERM_FACT || term_is_constant(value);
            if (is_copied && world->burden == ASSUME_ALL)
                assume(&machine->known, equal);
            if (truth_of(&machine->known, equal) != ALWAYS)
                return false;
        }
    }
    return is_consistent(&machine->known);
}

static bool is_fed_from_outside(const Supports *supports, Ring ring)
{
    for (size_t i = 0; i < ring.count; i++) {
        const Class *class = ring.at[i]->write.class;
        size_t others = *(size_t *)map_get_pointer(&supports->inserters, class);
        for (size_t k = 0; k < ring.count; k++)
            others -= ring.at[k]->write.class == class;
        if (others > 0)
            return true;
    }
    return false;
}

static bool has_joined(const World *world)
{
    size_t given = 0;
    for (size_t i = 0; i < world->facts.count; i++)
        given += world->facts.at[i].object->kind == TERM_FACT;
    return given > 1;
}

/* From a fact of the edge `last`, to the next such fact. NULL if the ring may not get there. */
static Term *run_lap(World *world, Ring ring, size_t last, Term *fact)
{
    for (size_t i = 0; fact && i < ring.count; i++) {
        Trigger trigger = {ring.at[(last + i) % ring.count]->to.pattern, fact};
        const Action *action = follow_edge(world, ring.at[(last + i + 1) % ring.count], trigger);
        fact = action ? action->fact : NULL;
    }
    return fact;
}

/* A cycle comes back to an equal fact whatever the data, within two laps of the first. A recursion
 * does so only where the data has a cycle. */
static bool closes(const Supports *supports, Ring ring, Warning kind)
{
    size_t last = 0;
    while (last < ring.count && !has_own_equals(ring.at[last]->write.class))
        last++;
    if (last == ring.count)
        return false;
    const Adviser *adviser = supports->graph->adviser;
    const Class *class = ring.at[last]->write.class;
    clear_scratch(adviser);
    World world = new_world(adviser->scratch, adviser->program, ASSUME_ALL, ring.count);
    world.ignores_merging = true;
    Term *start = add_unknown_fact(&world, class, 0)->object;
    Term *first = run_lap(&world, ring, last, start), *latest = first;
    bool is_closed = false, leaves_start = true;
    if (kind == WARNING_LOGICAL_RECURSION) {
        is_closed = first && are_equal_facts(&world, class, start, first);
        leaves_start = has_joined(&world);
    }
    world.burden = PROVE_ALL;
    for (size_t lap = 0; kind == WARNING_LOGICAL_CYCLE && lap < 2 && latest && !is_closed; lap++) {
        leaves_start = leaves_start && !are_equal_facts(&world, class, start, latest);
        latest = run_lap(&world, ring, last, latest);
        is_closed = latest && are_equal_facts(&world, class, first, latest);
    }
    charge_for(supports->graph, &world);
    /* A logical insert of what equals a stated fact does nothing. So a ring that only leads back to
     * where it started needs a logical fact to start from. */
    return is_closed && (leaves_start || is_fed_from_outside(supports, ring));
}

static bool report_if_closed(void *context, Ring ring)
{
    const Supports *supports = context;
    const Adviser *adviser = supports->graph->adviser;
    bool is_cycle = closes(supports, ring, WARNING_LOGICAL_CYCLE);
    Warning warning = is_cycle ? WARNING_LOGICAL_CYCLE : WARNING_LOGICAL_RECURSION;
    if (is_ring_silenced(adviser, ring, warning) || (!is_cycle && !closes(supports, ring, warning)))
        return is_cycle;
    const Edge *first = ring.at[0];
    report_warning(
        adviser->diagnostics, warning, first->write.span,
        "%slogical %s facts can support each other through %s, and so outlive their root",
        is_cycle ? "" : "if the data has a cycle, ", first->write.class->name,
        party_title(adviser->arena, first->to.node->party));
    if (ring.count == 1)
        report_note(adviser->diagnostics, first->to.pattern->span, "they match this pattern");
    describe_ring(adviser, ring, "supports");
    suggest_fix(adviser->diagnostics,
                is_cycle ? "derive each of them from the root, and not from another"
                         : "derive them with a recursive query");
    return true;
}

static bool is_logical(const Edge *edge)
{
    return edge->write.kind == WRITE_INSERT_LOGICAL;
}

static void count_inserts(Supports *supports, const Party *party)
{
    Arena *arena = supports->graph->adviser->arena;
    for (size_t i = 0; i < party->writes.count; i++) {
        const FactWrite *write = &party->writes.at[i];
        if (write->kind != WRITE_INSERT_LOGICAL)
            continue;
        if (!map_get_pointer(&supports->inserters, write->class))
            map_put_pointer(arena, &supports->inserters, write->class, NEW(arena, size_t));
        ++*(size_t *)map_get_pointer(&supports->inserters, write->class);
    }
}

void warn_of_logical_cycles(RuleGraph *graph)
{
    Supports supports = {.graph = graph};
    for (size_t i = 0; i < graph->index.nodes.count; i++)
        count_inserts(&supports, graph->index.nodes.at[i].party);
    if (supports.inserters.count)
        search_rings(graph, &(RingSearch){is_logical, report_if_closed, &supports});
}
