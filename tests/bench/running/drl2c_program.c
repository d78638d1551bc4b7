/* The workloads through `drl2c run`, with --facts or --script. */
#include "running/program.h"

#include <stdlib.h>
#include <string.h>

static const char fire_command[] = "{\"fire\": true}\n";

static void add_field(const Task *task, Text *out, const Step *step, size_t field)
{
    const char *key = task->fields[step->type].at[field], *name = name_in_field(task, step, field);
    if (name)
        text_printf(out, "\"%s\": \"%s\"", key, name);
    else
        text_printf(out, "\"%s\": %d", key, step->fields[field]);
}

static void add_object(const Task *task, Text *out, const Step *step)
{
    text_printf(out, "{\"@type\": \"%s\"", task->workload->types[step->type].name);
    if (keeps_fact(task, step))
        text_printf(out, ", \"@id\": \"f%d\"", step->slot);
    for (size_t i = 0; i < task->fields[step->type].count; i++) {
        text_add(out, ", ");
        add_field(task, out, step, i);
    }
    text_add(out, "}");
}

static void add_commands(const Task *task, Text *out, const Step *step)
{
    if (step->action == INSERT || step->action == TRY) {
        text_add(out, "{\"insert\": ");
        add_object(task, out, step);
        text_add(out, "}\n");
    } else if (step->action == MODIFY) {
        text_printf(out, "{\"modify\": \"f%d\", \"set\": {", step->slot);
        add_field(task, out, step, task->fields[step->type].count - 1);
        text_add(out, "}}\n");
    }
    if (step->action == TRY)
        text_add(out, fire_command);
    if (step->action == DELETE || step->action == TRY)
        text_printf(out, "{\"delete\": \"f%d\"}\n", step->slot);
    if (step->fires)
        text_add(out, fire_command);
}

static const char *const *prepare(const Task *task)
{
    Arena *arena = task->arena;
    Text facts = {.arena = arena}, script = {.arena = arena};
    for (size_t i = 0; i < (task->loads_facts ? 1 : task->inputs.phase_count); i++) {
        const Phase *phase = &task->inputs.phases[i];
        for (size_t at = 0; at < phase->steps.count; at++) {
            if (task->loads_facts) {
                add_object(task, &facts, &phase->steps.at[at]);
                text_add(&facts, "\n");
            } else {
                add_commands(task, &script, &phase->steps.at[at]);
            }
        }
        if (task->lists_derived)
            text_printf(&script, "%s{\"facts\": \"%s\"}\n", task->loads_facts ? fire_command : "",
                        task->workload->derived);
    }

    Strings words = {0};
    PUSH(arena, words, PROGRAMS_PATH "/drl2c");
    PUSH(arena, words, "run");
    PUSH(arena, words, arena_printf(arena, SOURCE_PATH "/rules/%s.drl", task->workload->name));
    PUSH(arena, words, SOURCE_PATH "/rules/Results.java");
    if (facts.length > 0) {
        PUSH(arena, words, "--facts");
        PUSH(arena, words, write_task_file(task, ".json", &facts));
    }
    if (script.length > 0) {
        PUSH(arena, words, "--script");
        PUSH(arena, words, write_task_file(task, ".script", &script));
    }
    PUSH(arena, words, NULL);
    return words.at;
}

/* The two numbers after each `opening`. */
static void note_pairs(const char *output, const char *opening)
{
    static const char number_starts[] = "-0123456789";
    for (const char *at = output; (at = strstr(at, opening));) {
        char *end = NULL;
        long first = strtol(at + strcspn(at, number_starts), &end, 10);
        note_result(first, strtol(end + strcspn(end, number_starts), &end, 10));
        at = end;
    }
}

static void note_results(const Task *task, const char *output)
{
    note_pairs(output, "[\"results.note\"");
    if (task->lists_derived)
        note_pairs(output, arena_printf(task->arena, "\"@type\": \"%s\"", task->workload->derived));
}

const Program drl2c_program = {"drl2c", prepare, note_results};
