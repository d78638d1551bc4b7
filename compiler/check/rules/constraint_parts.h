/* What the files behind constraints.h share. */
#ifndef DRL2C_CHECK_RULES_CONSTRAINT_PARTS_H
#define DRL2C_CHECK_RULES_CONSTRAINT_PARTS_H

#include "check/rules/constraints.h"

/* ---- constraints.c ---- */

Expr *copy_with_span(Clause *clause, const Expr *expr, Span span);
/* The current test holds only if `guard` does, which may be NULL. */
void guard_test(Clause *clause, Expr *guard);
/* A guard goes before the whole test, where a lambda's parameters do not exist. */
bool refuse_in_lambda(Clause *clause, Expr *operand, Span span);
/* A boolean, behind the guards that its parts ask for. */
Expr *check_guarded_test(Clause *clause, Scope *scope, const AstExpr *syntax);

/* ---- constraint_members.c ---- */

Expr *self_at(Clause *clause, Span span);
/* The value as the class that an earlier `instanceof` has shown it to be, or NULL. */
Expr *find_narrowed(Clause *clause, Scope *scope, Expr *value);
/* Hooks, whose context is the clause. */
Expr *resolve_constraint_name(void *context, Scope *scope, AstName name);
void list_constraint_names(void *context, Strings *names);
void note_mention(Clause *clause, const AstExpr *syntax);
/* The `a` of `a.b` or `a!.b`. */
Expr *check_member_target(Clause *clause, Scope *scope, const AstExpr *syntax, bool is_null_safe);
size_t count_steps_back(const AstExpr *syntax);
Expr *step_back(Clause *clause, const AstExpr *syntax);
bool is_eval_call(const AstExpr *syntax);
/* These three give NULL for what they leave to the Java checker. */
Expr *check_constraint_field(Clause *clause, Scope *scope, const AstExpr *syntax);
Expr *check_constraint_call(Clause *clause, Scope *scope, const AstExpr *syntax);
Expr *refuse_action(Clause *clause, const AstExpr *syntax);

/* ---- constraint_forms.c ---- */

bool is_temporal_test(const AstExpr *syntax);

#endif
