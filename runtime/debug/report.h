/* An explanation under construction, and what its parts ask of each other. A question is answered
 * inside an undo level, so it may look at any rule. After a fault, adding does nothing. */
#ifndef DRL_DEBUG_REPORT_H
#define DRL_DEBUG_REPORT_H

#include "../core/call.h"
#include "../core/matching.h"
#include "../java/text.h"
#include "../scratch/batch.h"
#include "debug_info.h"

typedef struct drl_report {
    drl_engine *engine;
    const drl_debug_info *info;
    drl_call call;
    bool has_level;
    drl_tell_function *tell; /* the tracer's, which must not hear of a trial */
    drl_batch findings;      /* their objects are counted */
    drl_text text;
} drl_report;

/* report.c */

/* After false there is nothing to end. After true a fault may be pending. */
bool drl_begin_report(drl_report *report, drl_engine *engine, const drl_debug_info *info);
const drl_explanation *drl_end_report(drl_report *report);

/* Starts a line, to which the next calls add text. */
void drl_report_line(drl_report *report, drl_finding finding);
void drl_report_note(drl_report *report, unsigned depth, const char *text);
void drl_say(drl_report *report, const char *text);
void drl_say_number(drl_report *report, size_t number);
/* "1 fact", "2 facts" */
void drl_say_count(drl_report *report, size_t count, const char *one, const char *many);
/* Starts a line of the kind "rule" or "support" with `opening`, the rule's name and its place. */
void drl_report_rule(drl_report *report, drl_finding finding, const char *opening, drl_id unit);
/* Starts a line about a fact or element, with `opening` and then its values. */
void drl_report_object(drl_report *report, drl_finding finding, const char *opening);
/* "... and 3 more", unless that is 0. */
void drl_report_rest(drl_report *report, unsigned depth, size_t count);

/* describe.c */

void drl_say_object(drl_report *report, const void *object);
/* Without the name of its class. */
void drl_say_fields(drl_report *report, const void *object);
/* A line for each value, given the facts and tokens at a stage's positions. */
void drl_report_values(drl_report *report, unsigned depth, const drl_debug_read *reads,
                       size_t count, const void *const *at);

/* stage_matches.c */

typedef void drl_match_visitor(void *context, const drl_match *match);
/* Every match of the stage, whether or not its guards let it through, in no set order. */
void drl_visit_matches(const drl_network *network, drl_id stage, drl_match_visitor *visit,
                       void *context);

enum {
    DRL_MOST_LISTED = 20
};

/* The first few of some matches, by stage and age. All zeroes is an empty one. */
typedef struct drl_shortlist {
    const drl_match *at[DRL_MOST_LISTED];
    size_t count, offered;
} drl_shortlist;

void drl_offer_match(drl_shortlist *list, const drl_match *match);
/* Of those that hold. */
drl_shortlist drl_first_matches(const drl_network *network, drl_id stage);
/* The part of a branch's match that is of the stage. */
const drl_match *drl_part_in(const drl_match *match, drl_id stage);

static inline drl_id drl_last_stage(const drl_debug_branch *branch)
{
    return branch->steps.at[branch->steps.count - 1].stage;
}

/* The fact, or the element of a `from`, that a branch's match has for the step; or NULL. */
const void *drl_object_of_step(const drl_debug_step *step, const drl_match *match);

#endif
