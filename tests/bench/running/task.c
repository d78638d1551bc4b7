#include "cli/files.h"
#include "fail.h"
#include "running/program.h"

#include <string.h>

/* From the type's template for CLIPS, which is on one line. */
static Strings field_names(Arena *arena, const char *rules, const char *type)
{
    static const char opening[] = "(slot ";
    const char *at = strstr(rules, arena_printf(arena, "(deftemplate %s ", type));
    if (!at)
        fail("there is no template %s", type);
    at = arena_strndup(arena, at, strcspn(at, "\n"));
    Strings names = {0};
    while ((at = strstr(at, opening))) {
        at += strlen(opening);
        PUSH(arena, names, arena_strndup(arena, at, strcspn(at, ")")));
    }
    return names;
}

Task make_task(Arena *arena, const Workload *workload, double size)
{
    Task task = {arena, workload, .inputs = workload->make_inputs(arena, size)};
    const char *path = arena_printf(arena, SOURCE_PATH "/rules/%s.clp", workload->name);
    const char *rules = read_file(arena, path);
    if (!rules)
        fail("cannot read %s", path);
    for (size_t i = 0; i < MOST_TYPES && workload->types[i].name; i++)
        task.fields[i] = field_names(arena, rules, workload->types[i].name);
    if (workload->derived)
        task.derived_fields = field_names(arena, rules, workload->derived);

    task.is_used_again = NEW_ARRAY(arena, bool, (size_t)task.inputs.slots);
    for (size_t i = 0; i < task.inputs.phase_count; i++) {
        const Phase *phase = &task.inputs.phases[i];
        for (const Step *step = phase->steps.at; step < phase->steps.at + phase->steps.count;
             step++) {
            if (step->action == MODIFY || step->action == DELETE)
                task.is_used_again[step->slot] = true;
        }
    }
    return task;
}

const char *write_task_file(const Task *task, const char *suffix, const Text *text)
{
    const char *path = arena_printf(task->arena, "%s%s", task->stem, suffix);
    if (!write_file(path, text_string(text)))
        fail("cannot write %s", path);
    return path;
}

const char *name_in_field(const Task *task, const Step *step, size_t field)
{
    bool is_name = task->workload->types[step->type].string_fields >> field & 1;
    return is_name ? task->inputs.names.at[step->fields[field]] : NULL;
}

bool keeps_fact(const Task *task, const Step *step)
{
    return !task->loads_facts &&
           (step->action == TRY || (step->slot != NO_SLOT && task->is_used_again[step->slot]));
}
