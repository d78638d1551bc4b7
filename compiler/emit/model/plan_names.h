/* The C names of the plan's parts. */
#ifndef DRL2C_EMIT_MODEL_PLAN_NAMES_H
#define DRL2C_EMIT_MODEL_PLAN_NAMES_H

#include "emit/model/model.h"
#include "plan/network.h"

typedef struct PlanNames {
    Emitter *emitter;
    Arena *scratch;
    const Plan *plan;
    const char *network, *queries; /* the drl_network_plan, and its table of queries */
    /* The constants that name the plan's parts, by their ids. */
    const char **sets, **indexes, **networks, **sorters;
    const char **stems; /* what the names of a network's functions start with */
    Map properties;     /* to constants */
    Item *unwatched;    /* the enum of those that no pattern watches; NULL until one is named */
    const char *words;  /* see c_table_words(); NULL until it is emitted */
} PlanNames;

/* The first call issues the names, and emits their enums. */
PlanNames *plan_names(Emitter *emitter);
/* The constant that drl_changed() takes for a property. */
const char *property_name(Emitter *emitter, const char *property);
/* What the source calls a fact or token, as a hint for a name. */
const char *position_hint(const PlanNames *names, const Position *position);
/* "sensor_by_room_in_order_of_celsius" */
const char *ordered_hint(const PlanNames *names, const OrderedIndex *index);

/* words.c */
/* Emits a drl_words of these string literals, and gives its name. */
const char *emit_words(Emitter *emitter, Exprs words, const char *hint);
/* The address of a drl_words with every string that a column has; NULL if there is none. */
CExpr *c_table_words(Emitter *emitter);
/* Adds the table HINT_ENDING, and gives its name. */
CExpr *add_helper_table(Emitter *emitter, const char *type, const char *hint, const char *ending,
                        CExprs rows);

#endif
