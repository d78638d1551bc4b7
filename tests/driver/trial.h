/* Running one case in one mode. */
#ifndef DRL2C_TESTS_TRIAL_H
#define DRL2C_TESTS_TRIAL_H

#include "base/text.h"
#include "cases.h"

typedef struct Mode {
    const char *name, *summary;
    const char *compiler; /* NULL for $CC */
    const char *flags;    /* besides the strict warnings */
    const char *options;  /* of drl2c run */
    unsigned one_in;      /* how thinly a sample takes the cases; 0 if "all" leaves it out */
} Mode;

typedef struct Trial {
    Arena *arena;
    const char *scratch; /* a folder of its own */
    const Case *subject;
    Text report; /* what is wrong; empty if it passes */
} Trial;

/* These change the process's folder and environment. */
void try_diagnostics(Trial *trial);
void try_replies(Trial *trial, const Mode *mode);
/* It has no expected replies: an audit must find nothing, and the status must be the case's. */
void try_small_script(Trial *trial, const Mode *mode);

#endif
