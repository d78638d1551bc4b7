/* Expands the `or`s among some conditions into branches that have none. */
#ifndef DRL2C_CHECK_RULES_BRANCHES_H
#define DRL2C_CHECK_RULES_BRANCHES_H

#include "syntax/drl.h"

typedef VEC(AstConditions) AstBranches;

/* How many branches expand_branches() would give, or `limit` + 1 if that is more than `limit`. */
size_t count_branches(AstConditions conditions, size_t limit);

/* `(A or B) (C or D)` gives A C, A D, B C, B D. No branch holds an `and` or an `or`, except inside
 * not, exists, forall, collect and accumulate, which are left as they are. */
AstBranches expand_branches(Arena *arena, AstConditions conditions);

#endif
