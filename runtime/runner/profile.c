/* The engine counts only join work. Memory is measured from outside, whenever it has grown by a
 * sixteenth or the firings have doubled, so that measuring costs a fixed share of the run. */
#include "profile.h"

#include "../debug/report.h"
#include "buffer.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct rule_costs {
    drl_id unit, declared;
    uint64_t firings, work;
    size_t bytes, most_bytes;
} rule_costs;

struct drl_profile {
    const drl_network_plan *plan;
    rule_costs *rules;
    uint64_t firings, next_measured_firing;
    size_t next_measured_size, peak;
};

drl_profile *drl_new_profile(const drl_network_plan *plan)
{
    drl_profile *profile = drl_calloc(1, sizeof *profile);
    profile->plan = plan;
    profile->rules = drl_calloc(plan->units.count + 1, sizeof *profile->rules);
    for (drl_id i = 0; i < plan->units.count; i++)
        profile->rules[i] = (rule_costs){.unit = i, .declared = plan->units.at[i].declared};
    return profile;
}

static void count_match(void *count, const drl_match *match)
{
    (void)match;
    ++*(size_t *)count;
}

static size_t size_of_set(const drl_network *network, drl_id set, size_t entry_size)
{
    const drl_ring *entries = &network->sets[set].entries;
    size_t size = 0;
    for (const drl_ring *member = entries->next; member != entries; member = member->next)
        size += entry_size + network->plan->sets.at[set].index_count * sizeof(drl_node);
    return size;
}

/* A rule has its matches and tokens, and an equal share of each set of facts that it reads. */
static void measure_memory(drl_profile *profile, const drl_network *network)
{
    const drl_network_plan *plan = profile->plan;
    for (drl_id id = 0; id < plan->stages.count; id++) {
        const drl_stage_plan *stage = &plan->stages.at[id];
        size_t matches = 0;
        drl_visit_matches(network, id, count_match, &matches);
        profile->rules[stage->unit].bytes += matches * drl_match_size(stage);
        if (stage->depth > 0)
            profile->rules[stage->unit].bytes +=
                size_of_set(network, stage->positions.at[0].set, sizeof(drl_token));
    }
    for (drl_id id = DRL_START_SET + 1; id < plan->sets.count; id++) {
        const drl_set_plan *set = &plan->sets.at[id];
        size_t size = set->readers.count > 0 ? size_of_set(network, id, sizeof(drl_entry)) : 0;
        for (drl_id i = 0; i < set->readers.count; i++)
            profile->rules[set->readers.at[i]].bytes += size / set->readers.count;
    }
    for (rule_costs *rule = profile->rules; rule < profile->rules + plan->units.count; rule++) {
        rule->most_bytes = rule->bytes > rule->most_bytes ? rule->bytes : rule->most_bytes;
        rule->bytes = 0;
    }
}

static void measure_if_due(drl_profile *profile, const drl_engine *engine)
{
    size_t used = drl_memory_used(engine);
    if (used < profile->next_measured_size && profile->firings < profile->next_measured_firing)
        return;
    if (used >= profile->next_measured_size)
        profile->next_measured_size = used + used / 16;
    else
        profile->next_measured_firing = 2 * profile->firings + 1;
    measure_memory(profile, engine->network);
}

/* An input fires without a match. */
static drl_id unit_of_input(const drl_network_plan *plan, const char *name)
{
    drl_id unit = plan->units.count - 1;
    while (unit > 0 && strcmp(plan->units.at[unit].name, name) != 0)
        unit--;
    return unit;
}

void drl_profile_firing(drl_profile *profile, drl_engine *engine, const char *name)
{
    const drl_match *match = engine->network->firing;
    const drl_stage_plan *stage = match != NULL ? drl_plan_of(engine->network, match) : NULL;
    rule_costs *rule =
        &profile->rules[stage != NULL ? stage->unit : unit_of_input(profile->plan, name)];
    profile->firings++;
    rule->firings++;
    if (stage != NULL && rule->most_bytes == 0) /* it may come and go between two measurements */
        rule->most_bytes = drl_match_size(stage);
    measure_if_due(profile, engine);
}

void drl_profile_engine(drl_profile *profile, drl_engine *engine)
{
#if !DRL_COMPACT
    for (drl_id id = 0; id < profile->plan->stages.count; id++) {
        profile->rules[profile->plan->stages.at[id].unit].work += engine->network->stages[id].work;
        engine->network->stages[id].work = 0;
    }
#endif
    measure_if_due(profile, engine);
    if (drl_memory_peak(engine) > profile->peak)
        profile->peak = drl_memory_peak(engine);
}

static int compare_declared(const void *left, const void *right)
{
    const rule_costs *a = left, *b = right;
    return a->declared != b->declared ? drl_order_of(a->declared, b->declared)
                                      : drl_order_of(a->unit, b->unit);
}

static int compare_costliest(const void *left, const void *right)
{
    const rule_costs *a = left, *b = right;
    int order = drl_order_of(b->work + b->firings, a->work + a->firings);
    return order != 0 ? order : compare_declared(left, right);
}

static void print_name(const drl_debug_info *info, drl_id unit, FILE *out)
{
    const char *name = info->rule_set->network->units.at[unit].name;
    if (unit < info->rules.count)
        fprintf(out, "\"%s\" (%s:%d)\n", name, info->rules.at[unit].file,
                info->rules.at[unit].line);
    else
        fprintf(out, "%s (a query or input)\n", name);
}

void drl_end_profile(drl_profile *profile, const drl_debug_info *info, FILE *out)
{
    rule_costs *rules = profile->rules, *end = rules + profile->plan->units.count;
    fprintf(out, "\nProfile: %" PRIu64 " firing%s, %zu bytes at most\n", profile->firings,
            profile->firings == 1 ? "" : "s", profile->peak);
    fprintf(out, "%10s %12s %10s  %s\n", "firings", "join work", "bytes", "rule");
    qsort(rules, profile->plan->units.count, sizeof *rules, compare_costliest);
    for (const rule_costs *rule = rules; rule < end; rule++) {
        if (rule->firings == 0 && rule->work == 0 && rule->most_bytes == 0)
            continue;
        fprintf(out, "%10" PRIu64 " %12" PRIu64 " %10zu  ", rule->firings, rule->work,
                rule->most_bytes);
        print_name(info, rule->unit, out);
    }
    qsort(rules, profile->plan->units.count, sizeof *rules, compare_declared);
    const char *opening = "\nNever fired:\n  ";
    for (const rule_costs *rule = rules; rule < end; rule++) {
        if (rule->firings == 0 && rule->unit < info->rules.count) {
            fputs(opening, out);
            print_name(info, rule->unit, out);
            opening = "  ";
        }
    }
    free(rules);
    free(profile);
}
