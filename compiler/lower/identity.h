/* Lets the planner index `this == $x` and `owner == $p` by address. */
#ifndef DRL2C_LOWER_IDENTITY_H
#define DRL2C_LOWER_IDENTITY_H

#include "lower/code_roots.h"

/* Turns equality by value into identity where no class that it can meet has its own equals(). */
void compare_by_identity(Program *program, const CodeRoots *roots);

/* Whether two objects of exactly this class can be equal. */
bool has_own_equals(const Class *class);

#endif
