/* Finds the values that earlier code has shown not to be null, or to be of some class. */
#ifndef DRL2C_LOWER_NULL_GUARDS_H
#define DRL2C_LOWER_NULL_GUARDS_H

#include "lower/code_roots.h"

/* Sets Expr.is_guarded and is_safe_cast, in unshared copies of all code, and
 * Method.never_returns_null. */
void mark_null_guards(Arena *arena, const CodeRoots *roots);

#endif
