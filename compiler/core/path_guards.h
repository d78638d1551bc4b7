/* What `a!.b!.c` adds to its test: `a != null && a.b != null`; and `a#B.c`, with instanceof. That
 * grows with the square of the path, so a long one is walked once instead:
 *
 *     { B b = a.b; C c = b != null ? b.c : null; } c != null */
#ifndef DRL2C_CORE_PATH_GUARDS_H
#define DRL2C_CORE_PATH_GUARDS_H

#include "core/code.h"

/* A conjunction of guards, with a walk for those of each long path. They must share their nodes. */
Expr *with_path_walks(Arena *arena, Expr *guard);

bool is_path_walk(const Expr *test);
/* Its declarations. */
Stmts steps_of_walk(const Expr *walk);
/* The tests that it stands for, each of a whole path. They share their nodes. */
Exprs tests_of_walk(Arena *arena, const Expr *walk);

#endif
