/* Takes the work out of comparing and calculating with constant decimals and dates. */
#ifndef DRL2C_LOWER_STATIC_VALUES_H
#define DRL2C_LOWER_STATIC_VALUES_H

#include "lower/code_roots.h"

/* Where `new BigDecimal("1.5")` or a constraint's date is only an operand, it becomes a constant
 * object. Elsewhere it might become a fact or be changed, which a constant cannot. */
void fold_static_values(Arena *arena, const CodeRoots *roots);

/* A compareTo() whose argument cannot be null becomes a call without effects. */
void simplify_comparisons(Arena *arena, const CodeRoots *roots);

#endif
