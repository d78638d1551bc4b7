/* The workloads through the `clips` program, with load-facts or a batch of commands. */
#include "running/program.h"

#include <stdlib.h>
#include <string.h>

/* CLIPS searches a list for a fact's number, a variable or a global. Only the names of instances
 * are hashed, so an instance holds each fact that is used again. */
static const char preamble[] =
    "(deffunction note (?a ?b) (printout t \"= \" ?a \" \" ?b crlf))\n"
    "(defglobal ?*tried* = nil)\n"
    "(defclass KEPT (is-a USER) (pattern-match non-reactive) (slot fact))\n";

/* Outside a function, `modify` takes only a fact's number. */
static void add_changers(const Task *task, Text *out)
{
    for (size_t i = 0; i < MOST_TYPES && task->workload->types[i].name; i++)
        text_printf(out,
                    "(deffunction change-%s (?kept ?value) (bind ?fact (send ?kept get-fact))\n"
                    "    (send ?kept put-fact (modify ?fact (%s ?value))))\n",
                    task->workload->types[i].name, task->fields[i].at[task->fields[i].count - 1]);
}

static const char *value_text(const Task *task, const Step *step, size_t field)
{
    const char *name = name_in_field(task, step, field);
    return name ? name : arena_printf(task->arena, "%d", step->fields[field]);
}

static void add_fact(const Task *task, Text *out, const Step *step)
{
    text_printf(out, "(%s", task->workload->types[step->type].name);
    for (size_t i = 0; i < task->fields[step->type].count; i++)
        text_printf(out, " (%s %s)", task->fields[step->type].at[i], value_text(task, step, i));
    text_add(out, ")");
}

static void add_commands(const Task *task, Text *out, const Step *step)
{
    if (step->action == DELETE) {
        text_printf(out, "(retract (send [f%d] get-fact))\n", step->slot);
    } else if (step->action == MODIFY) {
        size_t last = task->fields[step->type].count - 1;
        text_printf(out, "(change-%s [f%d] %s)\n", task->workload->types[step->type].name,
                    step->slot, value_text(task, step, last));
    } else {
        const char *closing = ")\n";
        if (step->action == TRY) {
            text_add(out, "(bind ?*tried* ");
            closing = "))\n(run)\n(retract ?*tried*)\n";
        } else if (keeps_fact(task, step)) {
            text_printf(out, "(make-instance f%d of KEPT (fact ", step->slot);
            closing = ")))\n";
        }
        text_add(out, "(assert ");
        add_fact(task, out, step);
        text_add(out, closing);
    }
    if (step->fires)
        text_add(out, "(run)\n");
}

static void add_loading(const Task *task, Text *out, const Phase *phase)
{
    Text facts = {.arena = task->arena};
    for (size_t at = 0; at < phase->steps.count; at++) {
        add_fact(task, &facts, &phase->steps.at[at]);
        text_add(&facts, "\n");
    }
    text_printf(out, "(load-facts \"%s\")\n(run)\n", write_task_file(task, ".facts", &facts));
}

static const char *const *prepare(const Task *task)
{
    Arena *arena = task->arena;
    const char *derived = task->workload->derived;
    Text batch = {.arena = arena};
    text_printf(&batch, "%s(load* \"" SOURCE_PATH "/rules/%s.clp\")\n", preamble,
                task->workload->name);
    add_changers(task, &batch);
    text_printf(&batch, "(set-fact-duplication %s)\n(reset)\n", derived ? "FALSE" : "TRUE");
    for (size_t i = 0; i < (task->loads_facts ? 1 : task->inputs.phase_count); i++) {
        const Phase *phase = &task->inputs.phases[i];
        if (task->loads_facts)
            add_loading(task, &batch, phase);
        for (size_t at = 0; !task->loads_facts && at < phase->steps.count; at++)
            add_commands(task, &batch, &phase->steps.at[at]);
        if (task->lists_derived)
            text_printf(&batch, "(do-for-all-facts ((?f %s)) TRUE (note ?f:%s ?f:%s))\n", derived,
                        task->derived_fields.at[0], task->derived_fields.at[1]);
    }
    text_add(&batch, "(exit)\n");

    Strings words = {0};
    PUSH(arena, words, "clips");
    PUSH(arena, words, "-f2");
    PUSH(arena, words, write_task_file(task, ".batch", &batch));
    PUSH(arena, words, NULL);
    return words.at;
}

static void note_results(const Task *task, const char *output)
{
    (void)task;
    for (const char *at = output; (at = strstr(at, "= "));) {
        char *end = NULL;
        long first = strtol(at + 1, &end, 10);
        note_result(first, strtol(end, &end, 10));
        at = end;
    }
}

const Program clips_program = {"clips", prepare, note_results};
