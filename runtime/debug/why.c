/* The tree that supports a logical fact. Each such fact is numbered and explained once. The walk
 * keeps its own stack, and what is too deep to indent starts again at the margin. */
#include "grounds.h"

#include "../core/truth.h"
#include "../java/class.h"

enum {
    WHY_DEEPEST = 16
};

typedef enum why_task_kind {
    WHY_FACT,
    WHY_DEEP_FACT, /* numbered, but not yet explained */
    WHY_ELEMENT,
    WHY_SUPPORT,
    WHY_STEP,
    WHY_INNER_MATCH, /* of a group, of an accumulate's source or of a query */
    WHY_REST,
    WHY_END_OF_FACT
} why_task_kind;

typedef struct why_task {
    why_task_kind kind;
    unsigned depth;
    const void *subject;        /* an object, a match or grounds */
    const drl_debug_step *step; /* may be NULL */
    size_t count;
} why_task;

typedef struct why_walk {
    drl_report report;
    drl_grounds_index index;
    drl_batch tasks; /* the last is next, so what belongs together is pushed backwards */
    drl_batch roots;
    size_t numbered;
} why_walk;

static void why_push(why_walk *walk, drl_batch *tasks, why_task task)
{
    drl_batch_add(walk->report.engine, tasks, &task);
}

static void why_plan(why_walk *walk, why_task_kind kind, unsigned depth, const void *subject,
                     const drl_debug_step *step)
{
    why_push(walk, &walk->tasks, (why_task){kind, depth, subject, step, 0});
}

static void why_plan_grounds(why_walk *walk, why_task_kind kind, unsigned depth,
                             const void *subject)
{
    drl_shortlist list = drl_list_grounds(&walk->index, subject);
    why_push(walk, &walk->tasks,
             (why_task){WHY_REST, depth, NULL, NULL, list.offered - list.count});
    for (size_t i = list.count; i-- > 0;)
        why_plan(walk, kind, depth, list.at[i], NULL);
}

static void why_logical_fact(why_walk *walk, const why_task *task, drl_finding finding,
                             drl_grounds *grounds)
{
    bool is_new = grounds->number == 0 || task->kind == WHY_DEEP_FACT;
    if (grounds->number == 0)
        grounds->number = ++walk->numbered;
    bool is_too_deep = is_new && task->depth >= WHY_DEEPEST;
    finding.number = grounds->number;
    finding.state = grounds->is_being_explained ? "cycle"
                    : is_new && !is_too_deep    ? "logical"
                                                : "elsewhere";
    drl_report_object(&walk->report, finding, "");
    drl_say(&walk->report, is_new && !is_too_deep ? " [#" : " [see #");
    drl_say_number(&walk->report, grounds->number);
    drl_say(&walk->report, grounds->is_being_explained ? ", a cycle]" : "]");
    if (is_too_deep) {
        why_push(walk, &walk->roots, (why_task){WHY_DEEP_FACT, 0, task->subject, NULL, 0});
    } else if (is_new) {
        grounds->is_being_explained = true;
        why_plan(walk, WHY_END_OF_FACT, 0, grounds, NULL);
        why_plan_grounds(walk, WHY_SUPPORT, task->depth + 1, grounds->subject);
    }
}

static void why_fact(why_walk *walk, const why_task *task)
{
    const drl_fact *fact = drl_fact_of(walk->report.engine, task->subject);
    bool is_logical = fact != NULL && fact->belief != NULL && fact->belief->is_logical;
    drl_finding finding = {.depth = task->depth,
                           .object = task->subject,
                           .variable = task->step != NULL ? task->step->variable : NULL};
    drl_grounds *grounds = is_logical ? drl_grounds_of(&walk->index, fact->belief) : NULL;
    if (grounds != NULL) {
        why_logical_fact(walk, task, finding, grounds);
        return;
    }
    bool is_stated = fact != NULL && !is_logical;
    finding.state = is_stated ? "stated" : task->kind == WHY_ELEMENT ? "element" : "unsupported";
    drl_report_object(&walk->report, finding, "");
    drl_say(&walk->report, is_stated                   ? " [stated]"
                           : task->kind == WHY_ELEMENT ? ""
                                                       : " [has lost its support, and will go]");
}

static void why_support(why_walk *walk, const why_task *task)
{
    const drl_match *match = task->subject;
    drl_id unit = drl_plan_of(walk->report.engine->network, match)->unit;
    drl_report_rule(&walk->report, (drl_finding){.kind = "support", .depth = task->depth}, "by ",
                    unit);
    if (match->flags & (DRL_MATCH_ARRIVED | DRL_MATCH_WAITING))
        drl_say(&walk->report, ", whose match has changed since, and will fire again");
    const drl_debug_branch *branch = walk->report.info->rules.at[unit].branches.at;
    while (drl_last_stage(branch) != match->stage)
        branch++;
    for (size_t i = branch->steps.count; i-- > 0;) {
        const drl_debug_step *step = &branch->steps.at[i];
        if (step->kind == DRL_DEBUG_PATTERN)
            why_plan(walk, WHY_FACT, task->depth + 1, drl_object_of_step(step, match), step);
        else if (step->kind != DRL_DEBUG_CONTINUE)
            why_plan(walk, WHY_STEP, task->depth + 1, drl_part_in(match, step->stage), step);
    }
}

static void why_step(why_walk *walk, const why_task *task)
{
    const drl_match *match = task->subject;
    const drl_debug_step *step = task->step;
    drl_report *report = &walk->report;
    drl_report_line(report, (drl_finding){.kind = "condition",
                                          .state = "holds",
                                          .depth = task->depth,
                                          .source = step->source,
                                          .line = step->line});
    drl_say(report, step->source);
    if (step->kind == DRL_DEBUG_ACCUMULATE || step->kind == DRL_DEBUG_CALL) {
        drl_say(report, " gives ");
        drl_say_fields(report, drl_value_in(match));
    }
    if (step->kind == DRL_DEBUG_EXISTS) {
        size_t link = drl_plan_of(report->engine->network, match)->positions.count + step->position;
        why_plan(walk, WHY_FACT, task->depth + 1, drl_at(match, link), NULL);
    } else if (step->kind == DRL_DEBUG_FROM) {
        why_plan(walk, WHY_ELEMENT, task->depth + 1, drl_value_in(match), step);
    } else if (step->kind > DRL_DEBUG_FROM) {
        why_plan_grounds(walk, WHY_INNER_MATCH, task->depth + 1, drl_at(match, 0));
    }
}

/* Its facts go in one row with those of the groups and calls inside it, however deep they are. */
static void why_inner_match(why_walk *walk, const why_task *task)
{
    const drl_network *network = walk->report.engine->network;
    for (const drl_match *match = task->subject; match != NULL;) {
        for (size_t i = DRL_LINK_COUNT(match); i-- > 0;) {
            const drl_entry *entry = match->links[i].entry;
            if (entry != NULL && !(entry->flags & DRL_ENTRY_TOKEN))
                why_plan(walk, WHY_FACT, task->depth, entry->object, NULL);
        }
        if (drl_plan_of(network, match)->depth == 0)
            return;
        const drl_match *before = drl_before(match, 1);
        if (drl_plan_of(network, before)->outlet == &drl_then_from)
            why_plan(walk, WHY_ELEMENT, task->depth, drl_value_in(match), NULL);
        else
            why_plan_grounds(walk, WHY_INNER_MATCH, task->depth, drl_at(match, 0));
        match = before;
    }
}

static void why_carry_out(why_walk *walk, const why_task *task)
{
    if (task->kind == WHY_SUPPORT)
        why_support(walk, task);
    else if (task->kind == WHY_STEP)
        why_step(walk, task);
    else if (task->kind == WHY_INNER_MATCH)
        why_inner_match(walk, task);
    else if (task->kind == WHY_REST)
        drl_report_rest(&walk->report, task->depth, task->count);
    else if (task->kind == WHY_END_OF_FACT)
        ((drl_grounds *)task->subject)->is_being_explained = false;
    else
        why_fact(walk, task);
}

static bool why_begin(why_walk *walk, drl_engine *engine, const drl_debug_info *info)
{
    *walk = (why_walk){.tasks = DRL_BATCH(why_task), .roots = DRL_BATCH(why_task)};
    drl_begin_grounds(&walk->index);
    return drl_begin_report(&walk->report, engine, info);
}

/* The roots outlast the settling, since nothing is freed inside a level. */
static const drl_explanation *why_explain_roots(why_walk *walk)
{
    drl_engine *engine = walk->report.engine;
    bool is_indexed =
        !drl_faulted(engine) && drl_settle_facts(engine) && drl_index_grounds(engine, &walk->index);
    for (size_t i = 0; is_indexed && i < walk->roots.count; i++) {
        why_push(walk, &walk->tasks, ((const why_task *)walk->roots.at)[i]);
        while (walk->tasks.count > 0 && !drl_faulted(engine)) {
            why_task task = ((const why_task *)walk->tasks.at)[--walk->tasks.count];
            why_carry_out(walk, &task);
        }
    }
    drl_free_grounds(engine, &walk->index);
    drl_batch_free(engine, &walk->tasks);
    drl_batch_free(engine, &walk->roots);
    return drl_end_report(&walk->report);
}

const drl_explanation *drl_why(drl_engine *engine, const drl_debug_info *info, const void *fact)
{
    why_walk walk;
    if (!why_begin(&walk, engine, info))
        return NULL;
    if (drl_accept(engine, fact) && drl_fact_of(engine, fact) == NULL)
        drl_fail(engine, DRL_INVALID, "the object to explain is not a fact");
    why_push(&walk, &walk.roots, (why_task){.kind = WHY_FACT, .subject = fact});
    return why_explain_roots(&walk);
}

const drl_explanation *drl_why_type(drl_engine *engine, const drl_debug_info *info,
                                    const drl_type *type)
{
    why_walk walk;
    if (!why_begin(&walk, engine, info))
        return NULL;
    const drl_ring *facts = &engine->network->facts;
    for (const drl_ring *member = facts->next; member != facts; member = member->next) {
        const void *object = DRL_OWNER(drl_fact, all, member)->object;
        if (type == NULL || drl_is_instance(object, type))
            why_push(&walk, &walk.roots, (why_task){.kind = WHY_FACT, .subject = object});
    }
    if (walk.roots.count == 0) {
        drl_report_note(&walk.report, 0, "There is no ");
        drl_say(&walk.report, type != NULL ? drl_simple_name(type) : "fact");
        drl_say(&walk.report, ". Ask why-not of a rule that should insert one.");
    }
    return why_explain_roots(&walk);
}
