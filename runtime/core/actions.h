/* What consequences and generated setters ask of the engine. These run inside a call of the host,
 * and report failure as a fault. Changes are only noted here, and matched when the consequence has
 * ended or the next fire or query starts. */
#ifndef DRL_CORE_ACTIONS_H
#define DRL_CORE_ACTIONS_H

#include "../include/drl2c.h"

/* A property's number, from the rule set's plan. Properties that no pattern names share one. */
typedef uint16_t drl_property;

enum {
    DRL_EVERY_PROPERTY,
    DRL_UNWATCHED_PROPERTY,
    DRL_NEW_FACT, /* the engine's own */
    DRL_FIRST_PROPERTY
};

#define DRL_IS_WATCHED(property) ((int)(property) != (int)DRL_UNWATCHED_PROPERTY)

/* Inserting null or a fact does nothing. Deleting what never was a fact is a fault. */
void drl_insert_fact(drl_engine *engine, const void *object);
void drl_insert_logical(drl_engine *engine, const void *object);
void drl_delete_fact(drl_engine *engine, const void *object);

/* Announces a modify or update. It is a fault if the object never was a fact or, outside a
 * consequence, is not one. */
void drl_changed(drl_engine *engine, const void *object, drl_property property);
/* The same for a setter of the host, which may also be given an object that is not a fact. */
void drl_changed_if_fact(drl_engine *engine, const void *object, drl_property property);
/* The same for an object of the rules' own, of a class without equals(). */
void drl_changed_keyless(drl_engine *engine, const void *object, drl_property property);
/* For an object of the rules' own that is known to have been a fact. */
void drl_delete_if_fact(drl_engine *engine, const void *object);

void drl_halt(drl_engine *engine);
/* `group` is a string object. */
void drl_set_focus(drl_engine *engine, const char *group);
/* Cancels the waiting matches of an agenda group or of an activation group. */
void drl_clear_agenda_group(drl_engine *engine, const char *group);
void drl_clear_activation_group(drl_engine *engine, const char *group);
int64_t drl_fact_count(drl_engine *engine);

/* For a stage of a quest, whose changes to its instance must give it no new match. The first keeps
 * them from reaching it. The second is for a no-loop rule whose joins must see them. */
void drl_mute_own_changes(drl_engine *engine);
void drl_park_own_changes(drl_engine *engine);

/* drl_fire(), inside a call that may change the engine. Gives the count of firings. */
size_t drl_fire_in_call(drl_engine *engine, size_t limit);
bool drl_in_consequence(const drl_engine *engine);

#endif
