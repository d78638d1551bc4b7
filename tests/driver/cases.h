/* Finding file cases, and reading what they expect. docs/testing.md has the format. */
#ifndef DRL2C_TESTS_CASES_H
#define DRL2C_TESTS_CASES_H

#include "base/arena.h"

typedef struct Case {
    const char *title;        /* "area/name" */
    const char *folder;       /* the area's */
    const char *sources;      /* "name.drl" or "name", in that folder */
    const char *script;       /* likewise; NULL for the default */
    const char *small_script; /* the same work on less, for the exhaustive audit; or NULL */
    const char *replies;      /* the text; NULL if the case is not run */
    const char *diagnostics;  /* the text; NULL if there are none */
    Strings unordered;
    bool
        is_heavy; /* so optimized code stands in for the plain mode, and no other runs its script */
} Case;

typedef VEC(Case) Cases;

/* Adds the cases that `selector` names: all for "", an area, or a case; under `root`, or by the
 * path of any of its files. False if there are none. */
bool find_cases(Arena *arena, const char *root, const char *selector, Cases *cases);

#endif
