/* Makes calls direct where it can, so that the planner sees fields and the C reads well. */
#ifndef DRL2C_LOWER_ACCESSORS_H
#define DRL2C_LOWER_ACCESSORS_H

#include "lower/code_roots.h"

/* In every reached body, rule and query: a call with one possible target stops being virtual, and
 * a call of a plain getter or setter becomes a read or write of its field. */
void inline_accessors(Arena *arena, Program *program, const CodeRoots *roots);

/* The read of a field, if the method takes nothing and only returns that; otherwise NULL. */
const Expr *plain_getter_value(const Method *method);

#endif
