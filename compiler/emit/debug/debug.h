/* NAME_debug_info: the tables of runtime/debug/debug_info.h. */
#ifndef DRL2C_EMIT_DEBUG_DEBUG_H
#define DRL2C_EMIT_DEBUG_DEBUG_H

#include "emit/rules/network.h"

/* Gives its name. */
const char *emit_debug_info(Emitter *emitter);

/* constraints.c */

/* The function of a rule that runs its constraints one at a time, while it is being built. */
typedef struct Probe {
    RuleEmitter *r;
    Builder *b; /* NULL until there is a part */
    CExpr *at;
    size_t parts;
} Probe;

/* Where a condition is tested. */
typedef struct Site {
    const Stage *stage;
    const Variable *own; /* the condition's slot; may be NULL */
    bool is_guard;
} Site;

/* The source on one line, as a string for a table. */
CExpr *c_source_text(Arena *arena, Span span);
/* Both give a DRL_LIST, or NULL for none. */
CExpr *emit_constraints(Probe *probe, Site site, Exprs tests);
CExpr *emit_reads(Probe *probe, Site site, Expr *expr);
/* NULL if it has no parts. */
CExpr *end_probe(Probe *probe);

#endif
