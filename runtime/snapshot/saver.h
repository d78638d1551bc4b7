/* A save goes over the state twice, with the same code. The first time is a *survey*, which writes
 * nothing, but numbers the objects and gathers the moments that the second will name. */
#ifndef DRL_SNAPSHOT_SAVER_H
#define DRL_SNAPSHOT_SAVER_H

#include "format.h"

typedef struct drl_saver {
    drl_outstream out;
    drl_engine *engine;
    const drl_schema *schema;
    drl_numbering objects; /* the facts first, oldest first */
    size_t reached_count;  /* of the objects that are facts or that facts reach, which come first */
    drl_numbering types;
    drl_batch classes;        /* the drl_saved_class * of each of those */
    drl_batch moments;        /* values of the network's clock */
    drl_numbering selections; /* the drl_set_state of each pattern */
    drl_batch first_matches;  /* those that follow no other, by stage and age */
    drl_batch items;          /* objects for the contributions that are held by value, in turn */
    size_t items_written;
} drl_saver;

static inline bool drl_is_surveying(const drl_saver *saver)
{
    return saver->out.write == NULL;
}

/* save_objects.c */

/* It may be NULL. A fact is written as its object. */
void drl_put_object(drl_saver *saver, const void *object);
/* Of the objects from number `first` on. In a survey, that comes to take in all that they reach. */
void drl_put_contents(drl_saver *saver, size_t first);
/* The sections up to the facts. */
void drl_save_objects(drl_saver *saver);

/* save_network.c */

/* A value of the network's clock, or 0. Only their order is kept. */
void drl_put_moment(drl_saver *saver, uint64_t moment);
void drl_rank_moments(drl_saver *saver);
/* The sections from the facts to the agenda. */
void drl_save_network(drl_saver *saver);

/* save_matches.c */

void drl_gather_first_matches(drl_saver *saver);
void drl_save_matches(drl_saver *saver, const drl_unit *rule);

#endif
