/* Runs programs on drl2c or on Drools, and compares their replies with the evaluator's. */
#ifndef DRL2C_RANDOM_JUDGE_H
#define DRL2C_RANDOM_JUDGE_H

#include "evaluate.h"

/* What drl2c is held to instead of the evaluator's replies: see property.h. */
typedef enum Property {
    PROPERTY_NONE,
    PROPERTY_ROLLBACK,
    PROPERTY_SAVE,
} Property;

typedef struct Judge {
    const char *command; /* `drl2c run` or the oracle's `run check`, for the shell */
    const char *folder;  /* for its files */
    bool is_drools;
    Property property;
    const char *restart_command; /* for the process that loads what another has saved */
} Judge;

typedef enum Verdict {
    AGREES,
    DISAGREES,
    FAILS,    /* refused, crashed or hung */
    UNJUDGED, /* Drools cannot compile it */
} Verdict;

/* A program, written down with its number in a batch. */
typedef struct Trial {
    const char *rules;
    Transcript transcript;
    int number;
    uint64_t seed;
    const char **replied; /* by drl2c, to each command */
    Verdict verdict;
    const char *report; /* unless it agrees */
} Trial;

typedef VEC(Trial) Trials;

/* Gives false if the program is ill-formed. */
bool prepare_trial(Arena *arena, const Program *program, int number, Trial *trial);

/* Drools cannot judge a program whose results depend on what drl2c deliberately does in another
 * way. A property holds even where the evaluator can only guess. */
bool can_judge(const Judge *judge, const Program *program, const Trial *trial);

/* The commands that give a new engine, ready for the trial's script. */
Strings start_commands(Arena *arena, const Trial *trial);

/* Runs drl2c. Each trial gets `replied`, or else FAILS. */
void collect_replies(Arena *arena, const Judge *judge, Trial *trials, size_t count);

/* For drl2c in one rule set, unless that fails as a whole. For Drools in one process. */
void judge_trials(Arena *arena, const Judge *judge, Trial *trials, size_t count);

/* What a case needs in its opening comment to be compared as the judge compares. */
const char *case_directives(const Judge *judge);

/* STEM.drl, STEM.script and STEM.replies. */
void write_case(Arena *arena, const char *stem, const char *comment, const Trial *trials,
                size_t count);

/* Takes out of the program whatever is not needed for the same verdict. */
void shrink(const Judge *judge, Program *program, Verdict verdict);

#endif
