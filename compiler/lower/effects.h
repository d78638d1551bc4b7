/* What running some code may do. The answers are never optimistic, and the emitter checks for
 * exactly the faults that are called possible here. Effects are sets of `Effect`. */
#ifndef DRL2C_LOWER_EFFECTS_H
#define DRL2C_LOWER_EFFECTS_H

#include "core/program.h"

/* Sets `effects`, `is_recursive` and `never_returns_null` of every reached method, and marks the
 * values that cannot be null. Runs after inline_accessors(), and before everything below. */
void compute_effects(Arena *arena, Program *program);

/* Of the node alone, once its operands have been evaluated. */
unsigned node_effects(const Expr *expr);
unsigned stmt_node_effects(const Stmt *stmt);
/* Of the node and all below it. Assigning to a local variable is no effect. */
unsigned expr_effects(const Expr *expr);

static inline bool expr_only_reads(const Expr *expr)
{
    return (expr_effects(expr) & ~(unsigned)EFFECT_READS_STATE) == 0;
}

/* Under a checkpoint a store is left out when memory is short, so such a loop checks for a fault.
 */
bool loop_writes(const Stmt *loop);

/* Of what a call or a `new` runs, overriders included, but not of a null target. */
unsigned callee_effects(const Expr *call);
/* Of turning a value of this type into text. */
unsigned to_string_effects(const Type *type);

/* False for primitives. Where a guard decides it, as in `a != null && a.b > 3`, the answer is a
 * mark on the guarded node: do not move such an operand out from behind its `&&`, `||` or `?:`. */
bool expr_may_be_null(const Expr *expr);
/* Whether an integer division or remainder by this may fault. */
bool expr_may_be_zero(const Expr *expr);
/* Whether an EXPR_CONVERT may meet an object of another class. */
bool conversion_may_mismatch(const Expr *conversion);

#endif
