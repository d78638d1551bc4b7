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
    drl_batch contributions; /* each drl_contribution *, or NULL once a match has claimed it */
    drl_batch waiting;       /* load_sequels.c's own */
} drl_match_reader;

/* What a match that holds has led to. */
void drl_read_sequel(drl_match_reader *reader, drl_match *match, drl_sequel sequel);
void drl_start_sequels(drl_match_reader *reader);
/* Also after a fault, since it leaves the totals in order. */
void drl_finish_sequels(drl_match_reader *reader);

#endif
