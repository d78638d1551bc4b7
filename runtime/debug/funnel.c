/* Puts the trial of a branch into words. It recurses only into the groups that the rule nests. */
#include "funnel.h"

#include "../java/class.h"
#include "trial.h"

typedef struct funnel {
    drl_report *report;
    const drl_debug_rule *rule;
    drl_trial trial;
    unsigned depth;
    bool is_stopped, is_cut_short;
} funnel;

static const char funnel_unannounced[] =
    "It may have changed without a modify or update, or be outside the pattern's window or entry "
    "point.";

void drl_report_match(drl_report *report, const drl_debug_branch *branch, const drl_match *match,
                      drl_finding like, const char *opening)
{
    for (drl_id i = 0; i < branch->steps.count; i++) {
        like.object = drl_object_of_step(&branch->steps.at[i], match);
        like.variable = branch->steps.at[i].variable;
        if (like.object != NULL)
            drl_report_object(report, like, opening);
    }
}

/* ---- What stops a step ---- */

static void funnel_constraint(funnel *self, const drl_debug_constraint *constraint,
                              const drl_near_miss *miss, unsigned depth)
{
    drl_report *report = self->report;
    drl_engine *engine = report->engine;
    if (drl_faulted(engine) ||
        (self->rule->probe(engine, miss->at, constraint->part) > 0 && !drl_faulted(engine)))
        return;
    char message[160];
    size_t size = 0;
    bool faults = drl_faulted(engine) && !drl_out_of_memory(engine);
    if (faults) {
        if (engine->fault.style != NULL)
            size = drl_fault_message(&engine->fault, message, sizeof message);
        drl_drop_fault(engine, &engine->fault);
    }
    drl_report_line(report, (drl_finding){.kind = "constraint",
                                          .state = faults ? "faults" : "fails",
                                          .depth = depth,
                                          .source = constraint->source});
    drl_say(report, faults ? "faults in " : "fails ");
    drl_say(report, constraint->source);
    if (size > 0 && size <= sizeof message) {
        drl_say(report, ": ");
        drl_text_add_bytes(&report->text, message, size);
    }
    drl_report_values(report, depth + 1, constraint->reads.at, constraint->reads.count, miss->at);
}

static void funnel_near_miss(funnel *self, const drl_debug_step *step, const drl_near_miss *miss)
{
    drl_report *report = self->report;
    unsigned depth = self->depth + 1;
    if (step->kind == DRL_DEBUG_NOT) {
        drl_finding blocker = {.state = "blocks", .depth = depth, .object = miss->candidate};
        drl_report_object(report, blocker, "blocked by ");
        for (drl_id i = 0; i < step->constraints.count && step->joins; i++)
            drl_report_values(report, depth + 1, step->constraints.at[i].reads.at,
                              step->constraints.at[i].reads.count, miss->at);
        return;
    }
    if (step->type != NULL) {
        const void *object =
            step->kind == DRL_DEBUG_FROM ? drl_value_of(miss->candidate) : miss->candidate;
        drl_report_object(report,
                          (drl_finding){.state = "nearest", .depth = depth++, .object = object},
                          "nearest: ");
    }
    for (drl_id i = 0; i < step->constraints.count; i++)
        funnel_constraint(self, &step->constraints.at[i], miss, depth);
    if (miss->failures == 0) {
        drl_report_note(report, depth, "This passes now, but the rule has not seen it pass. ");
        drl_say(report, funnel_unannounced);
    }
}

static void funnel_group_blockers(const funnel *self, const drl_debug_step *step)
{
    for (drl_id i = 0; i < step->inside.count; i++) {
        const drl_debug_branch *branch = &step->inside.at[i];
        drl_shortlist list =
            drl_first_matches(self->report->engine->network, drl_last_stage(branch));
        size_t shown = list.count < DRL_MOST_NEAR ? list.count : DRL_MOST_NEAR;
        for (size_t k = 0; k < shown; k++)
            drl_report_match(self->report, branch, list.at[k],
                             (drl_finding){.state = "blocks", .depth = self->depth + 1},
                             "blocked by ");
        drl_report_rest(self->report, self->depth + 1, list.offered - shown);
    }
}

/* A `from` or a call has nothing to offer, so show what it was given. */
static void funnel_arguments(const funnel *self, const drl_debug_step *step)
{
    const drl_network *network = self->report->engine->network;
    drl_shortlist callers = drl_first_matches(network, step[-1].stage);
    if (callers.count == 0)
        return;
    const void *at[DRL_MAX_POSITIONS] = {NULL};
    for (drl_id i = 0; i < drl_plan_of(network, callers.at[0])->positions.count; i++)
        at[i] = drl_at(callers.at[0], i);
    drl_report_values(self->report, self->depth + 1, step->reads.at, step->reads.count, at);
}

static void funnel_explain_stop(funnel *self, const drl_debug_step *step)
{
    drl_find_near_misses(&self->trial, step);
    for (size_t i = 0; i < self->trial.near_count; i++)
        funnel_near_miss(self, step, &self->trial.near[i]);
    if (step->kind == DRL_DEBUG_NOT_GROUP)
        funnel_group_blockers(self, step);
    else if (step->inside.count > 0)
        drl_report_branches(self->report, self->rule, step->inside.at, step->inside.count,
                            self->depth + 1);
    else if (step->reads.count > 0 && self->trial.near_count == 0)
        funnel_arguments(self, step);
}

/* ---- The line of a step ---- */

static size_t funnel_count_entries(const drl_ring *entries)
{
    size_t count = 0;
    for (const drl_ring *member = entries->next; member != entries; member = member->next)
        count++;
    return count;
}

static size_t funnel_count_facts(const drl_network *network, const drl_type *type)
{
    size_t count = 0;
    for (const drl_ring *member = network->facts.next; member != &network->facts;
         member = member->next)
        count += drl_is_instance(DRL_OWNER(drl_fact, all, member)->object, type);
    return count;
}

static bool funnel_takes_facts(const drl_debug_step *step)
{
    return step->type != NULL && step->kind != DRL_DEBUG_FROM;
}

/* `forall( A( test ) )` is a `not` of the facts that fail the test. */
static bool funnel_is_forall(const drl_debug_step *step)
{
    static const char word[] = "forall";
    return step->kind == DRL_DEBUG_NOT && strlen(step->source) > sizeof word &&
           memcmp(step->source, word, sizeof word - 1) == 0;
}

static void funnel_say_facts(drl_report *report, const drl_debug_step *step,
                             const drl_finding *counts)
{
    if (counts->facts == 0) {
        drl_say(report, "there is no ");
        drl_say(report, drl_simple_name(step->type));
        return;
    }
    if (counts->passing < counts->facts) {
        drl_say_number(report, counts->passing);
        drl_say(report, " of ");
    }
    drl_say_count(report, counts->facts, counts->passing == 1 ? "fact" : "facts", "facts");
    if (counts->passing < counts->facts) {
        drl_say(report, counts->passing == 1 ? " passes" : " pass");
        if (step->joins)
            drl_say(report, counts->passing == 1 ? " on its own" : " on their own");
    }
}

static void funnel_say_counts(const funnel *self, const drl_debug_step *step,
                              const drl_finding *counts)
{
    drl_report *report = self->report;
    drl_say(report, "  [");
    if (funnel_takes_facts(step))
        funnel_say_facts(report, step, counts);
    else if (step->kind == DRL_DEBUG_FROM && !self->is_stopped)
        drl_say_count(report, counts->passing, "element", "elements");
    else if (step->kind == DRL_DEBUG_CALL && !self->is_stopped)
        drl_say_count(report, counts->passing, "row", "rows");
    else if (step->kind == DRL_DEBUG_ACCUMULATE && !self->is_stopped)
        drl_say_count(report, counts->passing, "result", "results");
    if (report->text.bytes[report->text.size - (report->text.size > 0)] != '[')
        drl_say(report, "; ");
    if (self->is_stopped) {
        drl_say(report, "not reached");
    } else if (counts->matches == 0 && !self->is_cut_short) {
        drl_say(report, step->kind == DRL_DEBUG_TIMER ? "not due" : "no match");
    } else {
        drl_say(report, self->is_cut_short ? "at least " : "");
        drl_say_count(report, counts->matches, "match so far", "matches so far");
    }
    drl_say(report, "]");
}

static void funnel_step(funnel *self, const drl_debug_step *step, size_t matches)
{
    const drl_network *network = self->report->engine->network;
    bool stops = !self->is_stopped && matches == 0 && !self->is_cut_short;
    bool is_open = self->is_stopped || matches == 0;
    drl_finding finding = {.kind = "condition",
                           .state = stops              ? "stops"
                                    : self->is_stopped ? "unreached"
                                    : is_open          ? "unknown"
                                                       : "holds",
                           .depth = self->depth,
                           .source = step->source,
                           .line = step->line,
                           .matches = matches};
    if (step->kind != DRL_DEBUG_EVAL)
        finding.facts = finding.passing = funnel_count_entries(drl_entries_of_step(network, step));
    if (funnel_takes_facts(step))
        finding.facts = funnel_count_facts(network, step->type);
    if (funnel_takes_facts(step) && !step->joins)
        finding.passing = drl_count_passing(&self->trial, step);
    if (funnel_is_forall(step) && !step->joins)
        finding.passing = finding.facts - finding.passing;
    drl_report_line(self->report, finding);
    drl_say(self->report, stops ? "STOP " : is_open ? "     " : "ok   ");
    drl_say(self->report, step->source);
    funnel_say_counts(self, step, &finding);
    if (stops)
        funnel_explain_stop(self, step);
    self->is_stopped = self->is_stopped || stops;
}

/* ---- Stages and branches ---- */

static void funnel_stage(funnel *self, const drl_debug_step *first, const drl_debug_step *end)
{
    drl_engine *engine = self->report->engine;
    size_t count = (size_t)(end - first);
    size_t *matches =
        drl_faulted(engine) ? NULL : drl_reallocate(engine, NULL, 0, count, sizeof *matches);
    if (matches == NULL)
        return;
    memset(matches, 0, count * sizeof *matches);
    self->trial = (drl_trial){engine, self->rule->probe, first, end, .matches = matches};
    drl_count_matches(&self->trial);
    self->is_cut_short = self->trial.budget == 0;
    for (size_t i = 0; i < count; i++)
        if (first[i].kind != DRL_DEBUG_CONTINUE)
            funnel_step(self, &first[i], matches[i]);
    drl_deallocate(engine, matches, count * sizeof *matches);
    if (self->is_stopped || drl_first_matches(engine->network, first->stage).count > 0)
        return;
    self->is_stopped = true;
    drl_report_note(self->report, self->depth,
                    self->is_cut_short
                        ? "Nothing passes all of these, but there are too many combinations to try."
                        : "These hold now, but did not when the rule last saw their facts. A fact "
                          "or a global may have changed without a modify or update.");
}

void drl_report_branches(drl_report *report, const drl_debug_rule *rule,
                         const drl_debug_branch *branches, size_t count, unsigned depth)
{
    for (size_t i = 0; i < count; i++) {
        if (count > 1) {
            drl_report_line(report,
                            (drl_finding){.kind = "branch", .depth = depth, .number = i + 1});
            drl_say(report, "branch ");
            drl_say_number(report, i + 1);
        }
        funnel self = {report, rule, .depth = depth + (count > 1)};
        const drl_debug_step *first = branches[i].steps.at, *end = first + branches[i].steps.count;
        for (const drl_debug_step *next = first; first < end; first = next) {
            while (next < end && next->stage == first->stage)
                next++;
            funnel_stage(&self, first, next);
        }
    }
}
