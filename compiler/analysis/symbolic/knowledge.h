/* What has been assumed of some terms, and what follows from it. The reasoning is incomplete: it
 * answers MAYBE to much that is certain. */
#ifndef DRL2C_ANALYSIS_SYMBOLIC_KNOWLEDGE_H
#define DRL2C_ANALYSIS_SYMBOLIC_KNOWLEDGE_H

#include "analysis/symbolic/terms.h"

typedef enum Truth {
    NEVER,
    MAYBE,
    ALWAYS,
} Truth;

/* What was known of a term before a conclusion changed it. */
typedef struct Conclusion {
    Term *term, *same;
    Interval range;
} Conclusion;

typedef struct Knowledge {
    TermTable terms;
    Terms assumed;
    VEC(Conclusion) conclusions;
    bool is_contradictory;
    bool allows_nan;
    size_t work, work_limit; /* beyond the limit, nothing more follows */
} Knowledge;

/* Counts a step. False once there have been too many. */
bool may_work(Knowledge *known);

/* The one term that stands for all those known to be the same; a constant if possible. */
Term *known_value(Knowledge *known, Term *term);
Truth truth_of(Knowledge *known, Term *term);
void assume(Knowledge *known, Term *term);
/* Also weighs each assumption against those that came after it. */
bool is_consistent(Knowledge *known);
/* Goes back to what was known when `earlier` was copied from it. The terms stay. */
void retract(Knowledge *known, const Knowledge *earlier);

#endif
