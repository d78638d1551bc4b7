#include "drools.h"

#include "cli/process.h"
#include "fail.h"

#include <unistd.h>

#define SCRIPT SOURCE_PATH "/../oracle/bench/run"
#define FOLDER GENERATED_PATH "/drools"

_Static_assert(sizeof(Step) == 6 * sizeof(int32_t), "Inputs.java reads a step as six numbers");

const char *build_for_drools(Arena *arena)
{
    if (!find_program(arena, "javac") || !find_program(arena, "mvn"))
        return "it needs a JDK 17 and Maven, which `./dev oracle` installs";
    Strings words = {0};
    PUSH(arena, words, SCRIPT);
    PUSH(arena, words, "build");
    PUSH(arena, words, FOLDER);
    PUSH(arena, words, arena_printf(arena, GENERATED_PATH "/%d/decisions.drl", DECISION_RULES));
    for (size_t i = DECISIONS + 1; i < WORKLOADS; i++)
        PUSH(arena, words, arena_printf(arena, SOURCE_PATH "/rules/%s.drl", workloads[i].name));
    pid_t process = start_process(arena, words, FOLDER ".log", NULL);
    return process > 0 && finish_process(process) ? NULL
                                                  : "it could not be built; see " FOLDER ".log";
}

const char *write_steps(Arena *arena, const Workload *workload, double size)
{
    const char *path = arena_printf(arena, FOLDER "/%ld-%g.steps", (long)getpid(), size);
    FILE *file = fopen(path, "w");
    if (!file)
        fail("cannot write %s", path);
    Arena *scratch = arena_new();
    Inputs inputs = workload->make_inputs(scratch, size);
    for (size_t i = 0; i < MOST_TYPES && workload->types[i].name; i++)
        fprintf(file, "%s ", workload->types[i].name);
    fprintf(file, "\n%s\n", workload->derived ? workload->derived : "");
    for (size_t i = 0; i < inputs.names.count; i++)
        fprintf(file, "%s ", inputs.names.at[i]);
    fprintf(file, "\n%d\n", inputs.slots);
    for (size_t i = 0; i < inputs.phase_count; i++) {
        const Phase *phase = &inputs.phases[i];
        fprintf(file, "%zu %zu\n", phase->operations, phase->steps.count);
        fwrite(phase->steps.at, sizeof(Step), phase->steps.count, file);
    }
    fputc('\n', file);
    arena_free(scratch);
    if (ferror(file) || fclose(file) != 0)
        fail("cannot write %s", path);
    return path;
}

Child start_drools(const Workload *workload, bool is_for_speed)
{
    const char *script = SCRIPT, *folder = FOLDER;
    return start_child(
        (const char *[]){script, is_for_speed ? "warm" : "cold", folder, workload->name, NULL});
}

Sample run_on_drools(Child *drools, const char *steps)
{
    fprintf(drools->input, "%s\n", steps);
    fflush(drools->input);
    return read_sample(drools);
}

void run_once_on_drools(Arena *arena, const Workload *workload, double size)
{
    const char *problem = build_for_drools(arena);
    if (problem)
        fail("Drools cannot run: %s", problem);
    const char *steps = write_steps(arena, workload, size);
    Child drools = start_drools(workload, false);
    fprintf(drools.input, "%s\n", steps);
    fflush(drools.input);
    for (char line[256]; fgets(line, sizeof line, drools.output) && line[0] != '\n';)
        fputs(line, stdout);
    remove(steps);
    finish_child(&drools);
}
