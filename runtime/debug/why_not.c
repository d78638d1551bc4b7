/* What keeps a rule from firing: the state of its matches, and then its conditions. */
#include "funnel.h"

#include "trial.h"

/* What a rule's matches may be, those nearest to firing first. */
typedef enum why_not_state {
    WHY_NOT_WAITING,
    WHY_NOT_UNFOCUSED,
    WHY_NOT_DISABLED,
    WHY_NOT_PARKED,
    WHY_NOT_CANCELLED,
    WHY_NOT_FIRED,
    WHY_NOT_STATES
} why_not_state;

typedef struct why_not_census {
    drl_report *report;
    drl_id unit;
    const drl_unit_plan *plan;
    drl_shortlist matches[WHY_NOT_STATES];
} why_not_census;

static bool why_not_is_on_stack(const drl_network *network, drl_id group)
{
    const drl_focus_layer *layer = network->focus;
    while (layer != NULL && layer->group != group)
        layer = layer->below;
    return layer != NULL || group == 0;
}

static bool why_not_is_enabled(drl_engine *engine, const drl_match *match)
{
    const drl_stage_plan *stage = drl_plan_of(engine->network, match);
    if (stage->with.rule.is_enabled == NULL || drl_faulted(engine))
        return true;
    bool is_enabled = stage->with.rule.is_enabled(engine, match) && !drl_faulted(engine);
    if (drl_faulted(engine) && !drl_out_of_memory(engine))
        drl_drop_fault(engine, &engine->fault);
    return is_enabled;
}

static why_not_state why_not_state_of(const why_not_census *census, const drl_match *match)
{
    drl_engine *engine = census->report->engine;
    if (!(match->flags & DRL_MATCH_WAITING))
        return (match->flags & DRL_MATCH_DISABLED)    ? WHY_NOT_DISABLED
               : (match->flags & DRL_MATCH_PARKED)    ? WHY_NOT_PARKED
               : (match->flags & DRL_MATCH_CANCELLED) ? WHY_NOT_CANCELLED
                                                      : WHY_NOT_FIRED;
    if (!why_not_is_enabled(engine, match))
        return WHY_NOT_DISABLED;
    return why_not_is_on_stack(engine->network, census->plan->agenda_group) ? WHY_NOT_WAITING
                                                                            : WHY_NOT_UNFOCUSED;
}

static void why_not_count(void *context, const drl_match *match)
{
    why_not_census *census = context;
    if (match->flags & DRL_MATCH_OPEN)
        drl_offer_match(&census->matches[why_not_state_of(census, match)], match);
}

static const char *why_not_word(why_not_state state)
{
    return state == WHY_NOT_WAITING     ? "waiting"
           : state == WHY_NOT_UNFOCUSED ? "not-focused"
           : state == WHY_NOT_FIRED     ? "fired"
                                        : "held";
}

static void why_not_say_quoted(drl_report *report, const char *before, const char *name,
                               const char *after)
{
    drl_say(report, before);
    drl_say(report, " \"");
    drl_say(report, name);
    drl_say(report, "\"");
    drl_say(report, after);
}

static void why_not_say_parked(drl_report *report, const why_not_census *census)
{
    unsigned flags = census->plan->flags;
    if (report->info->rules.at[census->unit].quest != NULL)
        drl_say(report, "has run, and its own changes to the quest give it no new match");
    else if (!(flags & DRL_LOCK_ON_ACTIVE))
        drl_say(report, "is held by no-loop: the rule's own firing made or changed the match");
    else if (!(flags & DRL_NO_LOOP))
        drl_say(report, "is held by lock-on-active: the match came while its group was active");
    else
        drl_say(report, "is held by no-loop or lock-on-active: the match came from the rule's own "
                        "firing, or while its group was active");
}

static void why_not_say_state(drl_report *report, const why_not_census *census, why_not_state state)
{
    const drl_network *network = report->engine->network;
    const drl_unit_plan *plan = census->plan;
    const drl_agenda_group *groups = network->plan->agenda_groups.at;
    if (state == WHY_NOT_WAITING) {
        drl_say(report, "is waiting for its turn in the next fire");
        if (drl_focused_group(network) != plan->agenda_group)
            why_not_say_quoted(report, ", after agenda group",
                               groups[drl_focused_group(network)].name, "");
    } else if (state == WHY_NOT_UNFOCUSED) {
        why_not_say_quoted(report, "its agenda group", groups[plan->agenda_group].name,
                           " is not focused");
    } else if (state == WHY_NOT_DISABLED) {
        drl_say(report, "is held by enabled, which was false");
    } else if (state == WHY_NOT_PARKED) {
        why_not_say_parked(report, census);
    } else if (state == WHY_NOT_CANCELLED && plan->activation_group > 0) {
        why_not_say_quoted(report, "is held by activation-group",
                           network->plan->activation_groups.at[plan->activation_group - 1].name,
                           ": a firing in that group cancelled the match");
    } else if (state == WHY_NOT_CANCELLED) {
        drl_say(report, "was cancelled: its agenda group was cleared, or its salience faulted");
    } else {
        drl_say(report, "has already fired; only a change to a property that it watches makes a "
                        "match fire again");
    }
}

static void why_not_list_matches(const why_not_census *census, why_not_state state, bool is_main)
{
    drl_report *report = census->report;
    const drl_shortlist *list = &census->matches[state];
    size_t shown = list->count < DRL_MOST_NEAR ? list->count : DRL_MOST_NEAR;
    for (size_t i = 0; i < shown; i++) {
        const drl_debug_branch *branch = report->info->rules.at[census->unit].branches.at;
        while (drl_last_stage(branch) != list->at[i]->stage)
            branch++;
        drl_report_line(report,
                        (drl_finding){.kind = "match", .state = why_not_word(state), .depth = 1});
        drl_say(report, "match (");
        if (is_main || state == WHY_NOT_FIRED)
            drl_say(report, why_not_word(state));
        else
            why_not_say_state(report, census, state);
        drl_say(report, ")");
        drl_report_match(report, branch, list->at[i], (drl_finding){.depth = 2}, "");
    }
    drl_report_rest(report, 1, list->offered - shown);
}

static bool why_not_awaits_timer(const drl_network *network, const drl_debug_rule *rule)
{
    for (drl_id i = 0; i < rule->branches.count; i++) {
        const drl_debug_branch *branch = &rule->branches.at[i];
        const drl_debug_step *last = &branch->steps.at[branch->steps.count - 1];
        if (last->kind == DRL_DEBUG_TIMER && drl_first_matches(network, last[-1].stage).count > 0)
            return true;
    }
    return false;
}

static void why_not_rule(drl_report *report, drl_id unit, const char *wanted)
{
    drl_engine *engine = report->engine;
    drl_network *network = engine->network;
    const drl_debug_rule *rule = &report->info->rules.at[unit];
    if (drl_faulted(engine) || !drl_look_at_rule(engine, &network->units[unit]) ||
        !drl_goes_on(engine))
        return;
    why_not_census census = {report, unit, .plan = network->units[unit].plan};
    for (drl_id i = 0; i < rule->branches.count; i++)
        drl_visit_matches(network, drl_last_stage(&rule->branches.at[i]), why_not_count, &census);
    drl_finding verdict = {.kind = "rule", .state = "no-match"};
    unsigned foremost = WHY_NOT_STATES;
    for (unsigned state = WHY_NOT_STATES; state-- > 0;) {
        verdict.matches += census.matches[state].offered;
        foremost = census.matches[state].offered > 0 ? state : foremost;
    }
    /* The stage itself says whether it is ready, or prepared already. */
    if (verdict.matches == 0 && rule->prepares && !drl_is_same_name(census.plan->name, wanted))
        return;
    bool awaits_timer = verdict.matches == 0 && why_not_awaits_timer(network, rule);
    if (verdict.matches > 0 || awaits_timer)
        verdict.state = awaits_timer ? "held" : why_not_word((why_not_state)foremost);
    drl_report_rule(report, verdict, "", unit);
    if (verdict.matches > 0) {
        drl_say(report, foremost == WHY_NOT_WAITING ? " matches, and " : " matches, but ");
        why_not_say_state(report, &census, (why_not_state)foremost);
    } else {
        drl_say(report,
                awaits_timer ? " matches, but is held until its time is due" : " does not match");
    }
    drl_report_branches(report, rule, rule->branches.at, rule->branches.count, 1);
    for (unsigned state = foremost; state < WHY_NOT_STATES; state++)
        why_not_list_matches(&census, (why_not_state)state, state == foremost);
}

/* A stage's name also stands for its `prepare`, and a quest's for all its stages. */
static bool why_not_is_named(const drl_report *report, drl_id unit, const char *wanted)
{
    const char *name = report->engine->network->units[unit].plan->name;
    size_t size = strlen(wanted);
    return strlen(name) >= size && memcmp(name, wanted, size) == 0 &&
           (name[size] == '\0' || (name[size] == '.' && report->info->rules.at[unit].quest));
}

const drl_explanation *drl_why_not(drl_engine *engine, const drl_debug_info *info, const char *rule)
{
    drl_report report;
    if (!drl_begin_report(&report, engine, info))
        return NULL;
    if (rule != NULL && !drl_faulted(engine) && drl_settle(engine)) {
        for (drl_id unit = 0; unit < info->rules.count; unit++)
            if (why_not_is_named(&report, unit, rule))
                why_not_rule(&report, unit, rule);
    }
    if (report.findings.count == 0 && drl_goes_on(engine))
        drl_fail(engine, DRL_INVALID, "the rule set has no rule, quest or stage of that name");
    return drl_end_report(&report);
}
