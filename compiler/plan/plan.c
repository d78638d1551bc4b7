/* Plans a whole rule set: a network for each rule and query, their ranks, and every part's number.
 */
#include "plan/planner.h"

#include <stdlib.h>

/* The numbers of properties are 16 bits wide, and the runtime has a few of its own. */
enum {
    MAX_PROPERTIES = 65000
};

bool network_is_eager(const Network *network)
{
    const Rule *rule = network->rule;
    return rule != NULL && (rule->no_loop || rule->lock_on_active || rule->auto_focus ||
                            rule->activation_group != NULL || network->is_dynamic);
}

static Network *add_network(Plan *plan, const char *name)
{
    Network *network = NEW(plan->arena, Network);
    network->name = name;
    network->declared = plan->networks.count;
    PUSH(plan->arena, plan->networks, network);
    return network;
}

Network *plan_pulled_query(Plan *plan, const Query *query)
{
    Network *network = map_get_pointer(&plan->pulled, query);
    if (network == NULL) {
        network = add_network(plan, query->name);
        network->query = query;
        network->is_pulled = true;
        map_put_pointer(plan->arena, &plan->pulled, query, network);
    }
    return network;
}

/* Groups are numbered from 0 in the order in which they are first named. */
static size_t group_number(Plan *plan, Map *numbers, const char *name)
{
    const size_t *known = map_get(numbers, name);
    if (known != NULL)
        return *known;
    size_t number = numbers->count;
    map_put(plan->arena, numbers, name, arena_copy(plan->arena, &number, sizeof number));
    return number;
}

static void assign_groups(Plan *plan)
{
    Map agenda = {0}, activation = {0};
    group_number(plan, &agenda, "MAIN");
    PUSH(plan->arena, plan->agenda_groups, (AgendaGroup){.name = "MAIN"});
    for (size_t i = 0; i < plan->rules.count; i++) {
        Network *network = plan->rules.at[i];
        const Rule *rule = network->rule;
        network->agenda_group = group_number(plan, &agenda, rule->agenda_group);
        if (network->agenda_group == plan->agenda_groups.count)
            PUSH(plan->arena, plan->agenda_groups, (AgendaGroup){.name = rule->agenda_group});
        if (rule->activation_group == NULL)
            continue;
        size_t number = group_number(plan, &activation, rule->activation_group);
        if (number == plan->activation_groups.count)
            PUSH(plan->arena, plan->activation_groups, NEW(plan->arena, ActivationGroup));
        plan->activation_groups.at[number]->name = rule->activation_group;
        network->activation_group = number + 1;
    }
}

static int compare_ranks(const void *left, const void *right)
{
    const Network *a = *(Network *const *)left, *b = *(Network *const *)right;
    if (a->agenda_group != b->agenda_group)
        return a->agenda_group < b->agenda_group ? -1 : 1;
    if (a->is_dynamic != b->is_dynamic)
        return a->is_dynamic ? 1 : -1;
    if (!a->is_dynamic && a->rule->salience != b->rule->salience)
        return a->rule->salience > b->rule->salience ? -1 : 1;
    return (a->declared > b->declared) - (a->declared < b->declared);
}

static void rank_rules(Plan *plan)
{
    if (plan->rules.count > 0)
        qsort(plan->networks.at, plan->rules.count, sizeof *plan->networks.at, compare_ranks);
    size_t id = 0;
    for (size_t i = 0; i < plan->agenda_groups.count; i++) {
        AgendaGroup *group = &plan->agenda_groups.at[i];
        group->first = group->first_dynamic = id;
        for (; id < plan->rules.count && plan->networks.at[id]->agenda_group == i; id++)
            group->first_dynamic += !plan->networks.at[id]->is_dynamic;
        group->end = id;
    }
}

static void number_index(Plan *plan, Index *index)
{
    index->id = plan->indexes.count;
    PUSH(plan->arena, plan->indexes, index);
}

static void number_parts(Plan *plan)
{
    for (size_t i = 0; i < plan->sets.count; i++)
        for (size_t k = 0; k < plan->sets.at[i]->indexes.count; k++)
            number_index(plan, plan->sets.at[i]->indexes.at[k]);
    for (size_t i = 0; i < plan->networks.count; i++) {
        Network *network = plan->networks.at[i];
        network->id = i;
        if (network->activation_group > 0)
            PUSH(plan->arena, plan->activation_groups.at[network->activation_group - 1]->rules,
                 network);
        for (size_t s = 0; s < network->stages.count; s++) {
            Stage *stage = network->stages.at[s];
            stage->id = plan->stages.count;
            PUSH(plan->arena, plan->stages, stage);
            for (size_t g = 0; g < stage->guards.count; g++)
                number_index(plan, stage->guards.at[g].unwitnessed);
        }
    }
}

static void plan_networks(Plan *plan)
{
    const Program *program = plan->program;
    for (size_t i = 0; i < program->rules.count; i++) {
        Network *network = add_network(plan, program->rules.at[i]->name);
        network->rule = program->rules.at[i];
        PUSH(plan->arena, plan->rules, network);
    }
    for (size_t i = 0; i < program->queries.count; i++) {
        const Query *query = program->queries.at[i];
        if (query->use != QUERY_CALLED)
            add_network(plan, query->name)->query = query;
    }
    /* Pulled queries join the list as they are met. */
    for (size_t i = 0; i < plan->networks.count; i++) {
        ArenaMark mark = arena_mark(arena_scratch(plan->arena));
        if (plan->networks.at[i]->rule != NULL)
            plan_rule(plan, plan->networks.at[i]);
        else
            plan_query(plan, plan->networks.at[i]);
        arena_rewind(arena_scratch(plan->arena), mark);
    }
}

Plan *plan_program(Arena *arena, Diagnostics *diagnostics, const Program *program,
                   PlanOptions options)
{
    Plan *plan = NEW(arena, Plan);
    plan->arena = arena;
    plan->program = program;
    plan->is_for_size = options.is_for_size;
    plan->keeps_constraints_apart = options.keeps_constraints_apart;
    plan_token_set(plan, NULL, NULL);
    plan_networks(plan);
    assign_groups(plan);
    rank_rules(plan);
    number_parts(plan);
    for (size_t i = 0; i < plan->sorters.count; i++) {
        Sorter others = {.sets = plan_tables(plan, plan->sorters.at[i])};
        plan_dispatch(plan, &others);
        plan->sorters.at[i]->dispatch = others.dispatch;
    }
    plan_words(plan);
    plan_likes(plan);
    plan_fact_kinds(plan);

    if (plan->properties.count > MAX_PROPERTIES) {
        const Set *set = map_get(&plan->listed_properties, plan->properties.at[MAX_PROPERTIES]);
        report_error(diagnostics, set->pattern->span,
                     "the patterns watch more than %d differently named properties",
                     MAX_PROPERTIES);
    }
    return plan;
}
