/* The last stage: a planned rule set becomes C. */
#ifndef DRL2C_EMIT_EMIT_H
#define DRL2C_EMIT_EMIT_H

#include "base/diagnostics.h"
#include "core/program.h"
#include "emit/c/output.h"

struct Plan;

/* NAME.h, NAME.c, then any others. Gives no files if it reports an error, such as a clash of
 * public names. */
OutputFiles emit_program(Arena *arena, Diagnostics *diagnostics, const Program *program,
                         const struct Plan *plan, const EmitOptions *options);

#endif
