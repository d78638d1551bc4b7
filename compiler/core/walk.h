/* Visiting, rewriting and copying the typed core's code. */
#ifndef DRL2C_CORE_WALK_H
#define DRL2C_CORE_WALK_H

#include "base/map.h"
#include "core/code.h"

/* Either function may be NULL. Each is called before a node's children, in the order of
 * evaluation, and says whether to go on into them. */
typedef struct Visitor {
    bool (*expr)(void *context, Expr *expr);
    bool (*stmt)(void *context, Stmt *stmt);
    void *context;
} Visitor;

/* Here and below, a NULL node is allowed. */
void visit_expr(const Visitor *visitor, Expr *expr);
void visit_stmt(const Visitor *visitor, Stmt *stmt);

/* Rewriting copies, since nodes may be shared; jumps follow their copied targets. */
typedef struct Rewriter {
    Arena *arena;
    /* Given an original node: what stands for all of it, or NULL to go on. May be NULL. */
    Expr *(*before)(void *context, Expr *expr);
    /* Given a copy with rewritten children: it, changed or not, or another. May be NULL. */
    Expr *(*after)(void *context, Expr *copy);
    void *context;
    Map substitutions;    /* Variable * to the Expr * that stands for it */
    bool renews_locals;   /* variables declared inside are copied too */
    Map copied_targets;   /* the rewriter's own */
    Map copied_variables; /* the rewriter's own */
} Rewriter;

Expr *rewrite_expr(Rewriter *rewriter, Expr *expr);
Stmt *rewrite_stmt(Rewriter *rewriter, Stmt *stmt);

/* Copies with new locals, in which `substitutions` (may be NULL) replace variables. */
Expr *clone_expr(Arena *arena, Expr *expr, const Map *substitutions);
Stmt *clone_stmt(Arena *arena, Stmt *stmt, const Map *substitutions);

/* Those used but not declared inside, in the order of first use. */
Variables free_variables_of_expr(Arena *arena, Expr *expr);
Variables free_variables_of_stmt(Arena *arena, Stmt *stmt);

bool has_variable(Variables variables, const Variable *variable);
bool expr_uses_variable(Expr *expr, const Variable *variable);
/* Whether they are the same computation on the same variables. Never true of two EXPR_LETs. */
bool expr_same(const Expr *a, const Expr *b);

/* Whether control can reach its end, by Java's rules. */
bool stmt_can_complete(Stmt *stmt);

#endif
