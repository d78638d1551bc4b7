/* What the passes that give advice share. Each says only what it can show, and does a bounded
 * amount of work for each rule. */
#ifndef DRL2C_ANALYSIS_WARNINGS_ADVISER_H
#define DRL2C_ANALYSIS_WARNINGS_ADVISER_H

#include "analysis/feeds.h"
#include "base/diagnostics.h"

typedef struct Adviser {
    Arena *arena;
    Arena *scratch; /* for one symbolic run */
    Diagnostics *diagnostics;
    const Program *program;
    Feeds *feeds;
} Adviser;

void clear_scratch(const Adviser *adviser);
/* As in `rule "Overheating"`. */
const char *party_title(Arena *arena, const Party *party);
/* The conditions of its branches. */
Alternatives party_conditions(Arena *arena, const Party *party);
/* For a test `field == literal` on the slot: the literal. Otherwise NULL. */
const Expr *constant_required(const Expr *test, const Variable *slot, const Field **field);

void warn_of_contradictions(Adviser *adviser, const Party *party);
void warn_of_cross_products(Adviser *adviser, const Party *party);
void warn_of_short_lifetimes(Adviser *adviser);
void warn_of_silent_setters(Adviser *adviser);
void warn_of_self_defeat(Adviser *adviser, const Party *party);

#endif
