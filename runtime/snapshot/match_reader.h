/* What reads the matches of one rule. Where a match is NULL, its bytes are read and forgotten: its
 * rule has changed, or one of its facts was dropped. */
#ifndef DRL_SNAPSHOT_MATCH_READER_H
#define DRL_SNAPSHOT_MATCH_READER_H

#include "loader.h"

typedef struct drl_match_reader {
    drl_loader *loader;
    drl_engine *engine;
    drl_instream *in;
    drl_unit *rule;
    bool is_misfit;          /* the rule's conditions turn out not to be those that were saved */
    drl_batch steps;         /* the drl_token * of each, or NULL */
    drl_batch changed_steps; /* some of the same */
    drl_batch contributions; /* the stand-in of each, or NULL once a match has claimed it */
    drl_batch waiting;       /* load_firings.c's own */
} drl_match_reader;

/* A step as it was saved, and where its token goes. */
typedef struct drl_saved_step {
    size_t state;
    const drl_stored_object *value;
    drl_match *source; /* NULL if it is not kept */
    drl_id set;
    unsigned flags;
} drl_saved_step;

static inline const drl_stage_plan *drl_sequel_plan(const drl_match_reader *reader,
                                                    const drl_match *match)
{
    return drl_plan_of(reader->engine->network, match);
}

static inline void *drl_sequel_record(const drl_match *match)
{
    return match != NULL ? drl_outlet_record(match) : NULL;
}

/* load_sequels.c */

/* What a match that holds has led to. */
void drl_read_sequel(drl_match_reader *reader, drl_match *match, drl_sequel sequel);
void drl_start_sequels(drl_match_reader *reader);
/* Also after a fault, since it leaves the totals in order. */
void drl_finish_sequels(drl_match_reader *reader);

/* load_steps.c */

/* Whether the value is what the match's stage deals in. If not, the rule is a misfit. */
bool drl_sequel_accepts(drl_match_reader *reader, const drl_match *match,
                        const drl_stored_object *value);
drl_saved_step drl_get_step(drl_match_reader *reader, drl_match *source, unsigned flags);
/* NULL if there is none, or it is not kept. The caller must give it to its record. */
drl_token *drl_add_step(drl_match_reader *reader, drl_saved_step step);
/* One without a value. */
void drl_read_step(drl_match_reader *reader, drl_match *match, drl_token **place, unsigned flags);
/* One with a value of `owner`'s stage, and an age. */
drl_token *drl_read_aged_step(drl_match_reader *reader, const drl_match *owner, drl_match *source);

/* load_firings.c */

void drl_start_waiting(drl_match_reader *reader);
void drl_read_firing(drl_match_reader *reader, drl_match *match);
void drl_queue_waiting(drl_match_reader *reader);

/* load_totals.c */

void drl_read_totals(drl_match_reader *reader, drl_match *match, bool is_grouped);
void drl_claim_contribution(drl_match_reader *reader, drl_match *match);
/* Removes the contributions whose matches were not kept. */
void drl_drop_unclaimed(drl_match_reader *reader);

#endif
