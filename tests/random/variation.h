/* Adds commands to a script that must not change its replies: checkpoints, or saves and loads. */
#ifndef DRL2C_RANDOM_VARIATION_H
#define DRL2C_RANDOM_VARIATION_H

#include "base/arena.h"

#include <stdint.h>

typedef enum StepKind {
    STEP_OWN,    /* the script's next command */
    STEP_ASIDE,  /* will be undone, and may fail */
    STEP_SILENT, /* replies {} */
    STEP_COMMIT, /* the outermost */
    STEP_LOAD,
} StepKind;

typedef struct Step {
    StepKind kind;
    const char *command;
    bool is_in_checkpoint;
} Step;

typedef struct Variation {
    VEC(Step) steps;
    size_t restart; /* the steps from this one on run in a second process */
} Variation;

typedef struct Script {
    Strings start; /* the commands that give a new engine, ready for the rest */
    Strings commands;
    uint64_t seed;
} Script;

/* The commands, and some fires that stop early, so that matches are often left waiting. */
Strings with_short_fires(Arena *arena, Script script);

/* With `detours`, commands are tried and rolled back. With `commits`, stretches of the script run
 * inside checkpoints. */
Variation vary_with_checkpoints(Arena *arena, Script script, bool detours, bool commits);

Variation vary_with_saves(Arena *arena, Script script, const char *file);

bool is_command(const char *command, const char *name);

#endif
