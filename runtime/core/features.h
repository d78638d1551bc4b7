/* What a rule set needs of the engine, beyond joins, guards, queries and logical facts. The linker
 * drops whole functions that are not needed; this lets the C compiler drop parts of them too.
 *
 * A runtime has all features, unless it is compact and `--with-runtime` wrote it for one rule set.
 * Defining DRL_FEATURES overrides both. The layout of nothing depends on them. */
#ifndef DRL_CORE_FEATURES_H
#define DRL_CORE_FEATURES_H

#include "target.h"

#define DRL_EAGER_RULES (1 << 0)      /* no-loop, lock-on-active, auto-focus, activation groups */
#define DRL_DYNAMIC_RULES (1 << 1)    /* their salience or `enabled` is worked out */
#define DRL_AGENDA_GROUPS (1 << 2)    /* other than MAIN */
#define DRL_FAULTING_TESTS (1 << 3)   /* conditions that may fault, or need memory */
#define DRL_CHAINED_STAGES (1 << 4)   /* from, accumulate, nested groups, calls of queries */
#define DRL_INDEXED_SETS (1 << 5)     /* joins and guards on equalities */
#define DRL_HASH_CODE_KEYS (1 << 6)   /* in those */
#define DRL_LIBRARY_PATTERNS (1 << 7) /* over Object, String and the like */
#define DRL_EVENTS (1 << 8)           /* or entry points, or timers */
#define DRL_QUESTS (1 << 9)
#define DRL_CHECKPOINTS (1 << 10) /* for inputs, or for the host's own use */
#define DRL_ALL_FEATURES ((1 << 11) - 1)

#ifndef DRL_FEATURES
#if DRL_COMPACT && defined(DRL_RULE_SET_FEATURES)
#define DRL_FEATURES DRL_RULE_SET_FEATURES
#else
#define DRL_FEATURES DRL_ALL_FEATURES
#endif
#endif

#define DRL_BUILT_WITH(features) (((DRL_FEATURES) & (features)) == (features))

/* With DRL_FEATURES_BY_PLAN, one build of the runtime acts for each rule set as if it had been made
 * for that one. This is how the file cases test the features. */
#ifdef DRL_FEATURES_BY_PLAN
#define DRL_HAS(network, feature) (((network)->plan->features & (feature)) != 0)
#else
#define DRL_HAS(network, feature) ((void)(network), DRL_BUILT_WITH(feature))
#endif

/* The features, for a rule set's plan; an error if the runtime lacks one. */
#define DRL_NEEDS(features)                                                                        \
    ((features) + 0 * sizeof(struct {                                                              \
                      int this_runtime_is_for_other_rules__define_DRL_FEATURES_as_DRL_ALL_FEATURES \
                          : DRL_BUILT_WITH(features)                                               \
                            ? 1                                                                    \
                            : -1;                                                                  \
                  }))

/* A runtime defines a mark for each feature that it has, and a plan lists those that it needs. So
 * rules that were compiled with another drl2c.h, or other flags, fail to link. */
#define DRL_MARK(feature) drl_runtime_lacks_##feature##__define_DRL_FEATURES_as_DRL_ALL_FEATURES
typedef const char *drl_feature_mark;
extern const char DRL_MARK(DRL_EAGER_RULES)[];
extern const char DRL_MARK(DRL_DYNAMIC_RULES)[];
extern const char DRL_MARK(DRL_AGENDA_GROUPS)[];
extern const char DRL_MARK(DRL_FAULTING_TESTS)[];
extern const char DRL_MARK(DRL_CHAINED_STAGES)[];
extern const char DRL_MARK(DRL_INDEXED_SETS)[];
extern const char DRL_MARK(DRL_HASH_CODE_KEYS)[];
extern const char DRL_MARK(DRL_LIBRARY_PATTERNS)[];
extern const char DRL_MARK(DRL_EVENTS)[];
extern const char DRL_MARK(DRL_QUESTS)[];
extern const char DRL_MARK(DRL_CHECKPOINTS)[];

#endif
