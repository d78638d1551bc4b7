/* A program that takes a workload's steps as files of text: `drl2c run`, or `clips`. */
#ifndef DRL2C_BENCH_PROGRAM_H
#define DRL2C_BENCH_PROGRAM_H

#include "base/text.h"
#include "engines/engine.h"

typedef struct Task {
    Arena *arena;
    const Workload *workload;
    Inputs inputs;
    Strings fields[MOST_TYPES], derived_fields; /* their names */
    bool *is_used_again;                        /* for each slot */
    bool loads_facts;   /* of the first phase, and only fires; or it follows all steps */
    bool lists_derived; /* after each phase */
    const char *stem;   /* of the paths of its files */
} Task;

typedef struct Program {
    const char *name;
    /* Writes the task's files, and gives the command, which ends with NULL. */
    const char *const *(*prepare)(const Task *task);
    /* Notes each result in what the command has printed. */
    void (*note_results)(const Task *task, const char *output);
} Program;

extern const Program drl2c_program, clips_program;

Task make_task(Arena *arena, const Workload *workload, double size);
/* Gives the file's path. */
const char *write_task_file(const Task *task, const char *suffix, const Text *text);
/* The name that a step's field holds, or NULL if it holds a number. */
const char *name_in_field(const Task *task, const Step *step, size_t field);
bool keeps_fact(const Task *task, const Step *step);

#endif
