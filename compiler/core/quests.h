/* Quests. Each is a class, and each of its stages one or two ordinary rules; the graph is kept for
 * what speaks of them. */
#ifndef DRL2C_CORE_QUESTS_H
#define DRL2C_CORE_QUESTS_H

#include "core/rules.h"

typedef struct QuestStage QuestStage;
typedef VEC(QuestStage *) QuestStages;

/* The values of a stage's hidden field. Saved states hold them, so they must not change. */
typedef enum StageProgress {
    STAGE_NOT_STARTED,
    STAGE_PREPARED,
    STAGE_DONE,
} StageProgress;

struct QuestStage {
    struct Quest *quest;
    const char *name;
    Span span;
    size_t declared; /* its place among the quest's `stages` */
    size_t depth;    /* of the longest path from a root */
    bool is_final, is_after_any;
    QuestStages parents, children;
    /* A byte named "#Stage". Saved fields are matched by name, and readiness is worked out from
     * these, so a saved quest goes on in a graph that has changed. */
    Field *progress;
    Rule *prepare; /* may be NULL */
    Rule *run;
};

typedef struct QuestAnnotation {
    const char *name, *value;
} QuestAnnotation;

typedef struct Quest {
    Class *class;
    VEC(QuestAnnotation) annotations;
    QuestStages stages; /* in the order of declaration */
    Field *completed_stages, *complete;
} Quest;

#endif
