/* self-loop and rule-ring. The proof is by induction: one lap assumes what it needs of facts that
 * it knows nothing about, and in the next laps every condition must follow from that. */
#include "analysis/warnings/rule_graph.h"

#include "base/text.h"
#include "lower/identity.h"

enum {
    LAPS = 3,
    MAX_RIVALS = 64,
};

typedef struct Trial {
    RuleGraph *graph;
    Ring ring;
    World world;
    size_t last_rank; /* no rule that ranks after the whole ring gets a turn */
    const Node *firing;
    Map members;
    Readers rivals;
} Trial;

/* ---- Rules that could end the loop ---- */

static bool add_rivals(Trial *trial, const Action *action, const Node *next)
{
    Machine *machine = &trial->world.machine;
    Readers found = {0};
    ReaderSearch search = {machine->arena, trial->last_rank, MAX_RIVALS,
                           action->is_certain ? machine : NULL, action->fact};
    if (!find_readers(&trial->graph->index, &action->write, &search, &found))
        return false;
    const Rule *firing = trial->firing->party->rule;
    for (size_t i = 0; i < found.count; i++) {
        Reader reader = found.at[i];
        bool waits =
            map_get_pointer(&trial->members, reader.node) && reader.node->rank >= next->rank;
        if (waits || (reader.node->party->rule == firing && firing->no_loop))
            continue;
        if (reader.position != AT_TOP || !action->is_certain ||
            may_match(machine, reader.pattern, action->fact) != NEVER)
            PUSH(machine->arena, trial->rivals, reader);
    }
    return trial->rivals.count <= MAX_RIVALS;
}

static bool may_disturb(const Party *rival, const Node *member)
{
    const char *group = member->party->rule->activation_group;
    if (rival->steers || (group && rival->rule->activation_group &&
                          string_equals(group, rival->rule->activation_group)))
        return true;
    for (size_t i = 0; i < rival->writes.count; i++) {
        const FactWrite *write = &rival->writes.at[i];
        bool inserts = write->kind == WRITE_INSERT || write->kind == WRITE_INSERT_LOGICAL;
        for (size_t k = 0; k < member->readers.count; k++) {
            Reader reader = member->readers.at[k];
            if ((!inserts || reader.position > UNDER_EXISTS) &&
                classes_overlap(write->class, reader.pattern->class) &&
                write_feeds(write, reader.pattern))
                return true;
        }
    }
    return false;
}

/* Follows the rules that the ring may give a turn, and those that they may. */
static bool may_be_interrupted(Trial *trial)
{
    Arena *arena = trial->world.machine.arena;
    const char *group = trial->ring.at[0]->from->party->rule->agenda_group;
    Map seen = {0};
    for (size_t i = 0; i < trial->rivals.count; i++) {
        const Party *rival = trial->rivals.at[i].node->party;
        if (!string_equals(rival->rule->agenda_group, group) && rival->rule->auto_focus)
            return true;
        if (map_get_pointer(&seen, rival) || !string_equals(rival->rule->agenda_group, group))
            continue;
        map_put_pointer(arena, &seen, rival, rival);
        for (size_t k = 0; k < trial->ring.count; k++) {
            if (may_disturb(rival, trial->ring.at[k]->from))
                return true;
        }
        ReaderSearch search = {arena, trial->last_rank, .limit = MAX_RIVALS};
        for (size_t k = 0; k < rival->writes.count; k++) {
            if (!find_readers(&trial->graph->index, &rival->writes.at[k], &search, &trial->rivals))
                return true;
        }
    }
    return false;
}

/* ---- The proof ---- */

/* Whether the fact blocked the `not`. */
static bool reopens(Trial *trial, const Edge *edge, Term *deleted)
{
    return has_fixed_rank(edge->to.node) && pattern_sees(edge->to.pattern, edge->write.class, 0) &&
           truth_of(&trial->world.machine.known,
                    pattern_holds(&trial->world.machine, edge->to.pattern, deleted)) == ALWAYS;
}

static bool run_lap(Trial *trial, Trigger *trigger, bool is_last)
{
    World *world = &trial->world;
    for (size_t i = 0; i < trial->ring.count; i++) {
        const Edge *edge = trial->ring.at[i];
        const Action *action = follow_edge(world, edge, *trigger);
        bool deletes = edge->write.kind == WRITE_DELETE;
        if (!action || (deletes && is_last && !reopens(trial, edge, action->fact)))
            return false;
        *trigger = deletes ? (Trigger){0} : (Trigger){edge->to.pattern, action->fact};
        trial->firing = edge->from;
        for (size_t k = 0; is_last && k < world->machine.actions.count; k++) {
            if (!add_rivals(trial, &world->machine.actions.at[k], edge->to.node))
                return false;
        }
    }
    return true;
}

static bool goes_on_for_ever(RuleGraph *graph, Ring ring)
{
    Arena *scratch = graph->adviser->scratch;
    clear_scratch(graph->adviser);
    Trial trial = {graph, ring,
                   .world =
                       new_world(scratch, graph->adviser->program, ASSUME_UNCHANGED, ring.count)};
    for (size_t i = 0; i < ring.count; i++) {
        const Node *node = ring.at[i]->from;
        size_t rank = has_fixed_rank(node) ? node->rank : SIZE_MAX;
        trial.last_rank = rank > trial.last_rank ? rank : trial.last_rank;
        map_put_pointer(scratch, &trial.members, node, node);
    }
    Trigger trigger = {0};
    bool goes_on = true;
    for (size_t lap = 1; goes_on && lap <= LAPS; lap++) {
        goes_on = run_lap(&trial, &trigger, lap == LAPS);
        trial.world.burden = PROVE_ALL;
    }
    goes_on = goes_on && !may_be_interrupted(&trial);
    charge_for(graph, &trial.world);
    return goes_on;
}

/* ---- Reports ---- */

/* The first changed property that the pattern watches by name; NULL if there is none. */
static const char *watched_change(const Edge *edge)
{
    PropertySet watched = {.names = edge->to.pattern->watched.names};
    for (size_t i = 0; i < edge->write.changed.names.count; i++) {
        if (has_property(watched, edge->write.changed.names.at[i]))
            return edge->write.changed.names.at[i];
    }
    return NULL;
}

static void report_self_loop(const Adviser *adviser, const Edge *edge)
{
    Diagnostics *diagnostics = adviser->diagnostics;
    report_warning(diagnostics, WARNING_SELF_LOOP, edge->write.span,
                   "%s triggers itself for ever: its conditions still hold after %s",
                   party_title(adviser->arena, edge->from->party), edge_phrase(edge));
    Span pattern = edge->to.pattern->span;
    const char *property = watched_change(edge);
    if (edge->write.kind != WRITE_MODIFY) {
        report_note(diagnostics, pattern, "the new fact matches this pattern");
        suggest_fix(diagnostics, "add a constraint that the new fact fails, or no-loop");
    } else if (property) {
        report_note(diagnostics, pattern, "this pattern watches '%s'", property);
        suggest_fix(diagnostics,
                    "add a constraint that the change makes false, or no-loop, or @watch( !%s )",
                    property);
    } else {
        report_note(diagnostics, pattern,
                    edge->write.changed.is_all
                        ? "the change counts for every property, so it reaches this pattern"
                        : "this pattern watches every property");
        suggest_fix(diagnostics, "add a constraint that the change makes false, or no-loop");
    }
}

static void report_ring(const Adviser *adviser, Ring ring)
{
    const Edge *first = ring.at[0];
    report_warning(adviser->diagnostics, WARNING_RULE_RING, first->write.span,
                   "%s can go round for ever in a ring of %zu rules: %s triggers %s",
                   party_title(adviser->arena, first->from->party), ring.count, edge_phrase(first),
                   party_title(adviser->arena, first->to.node->party));
    describe_ring(adviser, ring, "triggers");
    suggest_fix(adviser->diagnostics, "give one of them a constraint that a lap makes false, or "
                                      "lock-on-active; no-loop does not stop a ring");
}

static bool report_if_endless(void *context, Ring ring)
{
    RuleGraph *graph = context;
    if (!goes_on_for_ever(graph, ring))
        return false;
    bool is_one_rule = true;
    for (size_t i = 0; i < ring.count; i++)
        is_one_rule = is_one_rule && ring.at[i]->from->party == ring.at[0]->from->party;
    if (is_one_rule)
        report_self_loop(graph->adviser, ring.at[0]);
    else if (!is_ring_silenced(graph->adviser, ring, WARNING_RULE_RING))
        report_ring(graph->adviser, ring);
    return true;
}

/* A `not` gives a new match only if its rule was looked at while it was blocked. */
static bool can_trigger(const Edge *edge)
{
    if (edge->write.kind == WRITE_INSERT_LOGICAL)
        return edge->to.position == AT_TOP && !has_own_equals(edge->write.class);
    return edge->write.kind != WRITE_DELETE || edge->to.node->rank < edge->from->rank;
}

void warn_of_loops(RuleGraph *graph)
{
    search_rings(graph, &(RingSearch){can_trigger, report_if_endless, graph});
}
