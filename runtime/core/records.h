/* The state of an engine's network: its records, and the ways from one to another. */
#ifndef DRL_CORE_RECORDS_H
#define DRL_CORE_RECORDS_H

#include "network.h"
#include "ring.h"

enum {
    DRL_ENTRY_GHOST = 1,    /* out of its set, but kept for its matches in case it returns */
    DRL_ENTRY_ADMITTED = 2, /* by the sorting under way */
    DRL_ENTRY_DOUBTED = 4,  /* and a test had faulted by then */
    DRL_ENTRY_DOUBTFUL = 8, /* a test may have faulted when it was last reached */
    DRL_ENTRY_TOKEN = 16,
    DRL_ENTRY_SEED = 32,   /* a token that starts a chain of stages */
    DRL_ENTRY_HOSTED = 64, /* a seed whose source is a watch */
    DRL_ENTRY_DROPPED = 128,
    /* The sorting under way reaches it, or does not, whichever properties have changed. */
    DRL_ENTRY_ARRIVED = 256,
    DRL_ENTRY_SPARED = 512,
    DRL_ENTRY_VERDICT =
        DRL_ENTRY_ADMITTED | DRL_ENTRY_DOUBTED | DRL_ENTRY_ARRIVED | DRL_ENTRY_SPARED
};

enum {
    DRL_NODE_LINK = 1,
    DRL_NODE_GUARD = 2,
    /* Its match is a suspect already. Marked links come last in an entry's chain, so a fact that
     * changes again and again does not walk them each time. */
    DRL_NODE_MARKED = 4
};

enum {
    DRL_MATCH_REACHED = 1, /* new, or reached by a change, and its outlet does not know yet */
    DRL_MATCH_OPEN = 2,    /* its outlet must be told when it ends */
    DRL_MATCH_FAULTY = 4,  /* one of its stage's tests faults */
    DRL_MATCH_REPORTED = 8,
    DRL_MATCH_SUSPECT = 16,
    DRL_MATCH_BURIED = 32,  /* and kept by its outlet */
    DRL_MATCH_ARRIVED = 64, /* holds, but its rule has not been looked at since */
    DRL_MATCH_WAITING = 128,
    DRL_MATCH_FOUND_AGAIN = 256,
    /* Why it became dormant without firing; only why-not reads these. */
    DRL_MATCH_CANCELLED = 512,
    DRL_MATCH_PARKED = 1024,
    DRL_MATCH_DISABLED = 2048,
    DRL_MATCH_HELD = DRL_MATCH_CANCELLED | DRL_MATCH_PARKED | DRL_MATCH_DISABLED
};

typedef size_t drl_word;
#define DRL_WORD_BITS (sizeof(drl_word) * 8)

typedef struct drl_fact {
    void *object_system; /* see drl_attach_record() */
    const void *object;
    drl_ring all, changed;
    drl_entry *entries;
    struct drl_belief *belief;
    uint64_t age;
    uint32_t hash_code; /* kept only if an index depends on it, and then 0 until it is known */
    uint32_t changes[]; /* a bit for each property */
} drl_fact;

typedef struct drl_set_follower drl_set_follower;
/* The entry is in its set, and its hash indexes are up to date; or it is leaving. The follower may
 * free itself. */
typedef void drl_follow_function(drl_engine *engine, drl_set_follower *follower, drl_entry *entry,
                                 bool is_in);

/* An ordered index that is built; see runtime/ranges. */
struct drl_set_follower {
    drl_set_follower *next;
    drl_follow_function *follow; /* may be NULL */
};

/* What follows `DRL_COMPACT` in these three is mostly taken from the plan, to be nearer at hand. */

typedef struct drl_set_state {
    drl_ring entries;
#if !DRL_COMPACT
    drl_set_follower *followers;
    drl_entry *sorted; /* the entry of the fact that is being sorted */
    const drl_set_plan *plan;
    drl_index *indexes;
    const drl_index_plan *index_plans;
    uint32_t reached_by; /* which of the first 32 properties */
    uint8_t index_count;
    bool has_built_index, has_eager_readers;
    bool watches_more; /* than those 32 */
#endif
} drl_set_state;

typedef struct drl_stage {
    uint64_t seen; /* entries stamped later are changed */
    drl_ring suspects, review;
    drl_ring arrived; /* for the outlet: what it has yet to finish */
    drl_ring waiting; /* of a rule's last stage; the first fires next */
#if !DRL_COMPACT
    uint64_t work; /* the candidates that its joins and guards have tried; no rollback undoes it */
    const drl_stage_plan *plan;
    struct drl_unit *unit;
    drl_id id;
    uint32_t match_size;
    uint32_t foreseen_key; /* see prefetch.c */
    uint16_t position_count, guard_count;
    bool ends_rule;      /* and keeps its waiting matches in a plain queue */
    bool is_direct;      /* a match may be opened as it is found; see direct_join.c */
    bool is_one_pattern; /* and none of its tests can fault */
#endif
} drl_stage;

typedef struct drl_unit {
    const drl_unit_plan *plan;
    struct drl_unit *next_supporter;
    size_t supports; /* matches that hold some */
    bool is_stale, awaits_refresh;
    bool has_arrivals; /* since its last look */
#if !DRL_COMPACT
    bool is_eager;
    bool is_plain; /* of one stage, which ends the rule */
    drl_stage *stages;
    drl_stage *queue; /* of a rule that is not eager and has all its waiting matches in one stage */
    drl_word *word, bit; /* in `promising`; a query's bit is 0 */
    uint64_t region;     /* its bit of `promising_regions` */
#endif
} drl_unit;

/* What only an eager rule keeps. */
typedef struct drl_eagerness {
    drl_ring due;        /* among those that the next settling looks at */
    uint64_t changed_at; /* when a change last reached it */
    uint64_t cause;      /* the latest change since its last look, as lock-on-active counts */
    drl_id declared;     /* as in its plan */
    bool wants_focus;    /* since its last look */
} drl_eagerness;

/* How many chains a large deletion walks at once, so that their cache misses overlap. */
#define DRL_LANES (DRL_IS_ROOMY ? 8U : 1U)

#define DRL_NEVER UINT64_MAX

/* An agenda group that was given the focus. */
typedef struct drl_focus_layer {
    struct drl_focus_layer *below; /* NULL stands for MAIN */
    drl_id group;
} drl_focus_layer;

struct drl_network;

/* Set by a stage of a quest until its firing is settled; see runtime/quests. */
typedef struct drl_own_changes {
    const drl_entry *quest; /* only to compare with: it may have been freed */
    /* Which matches its no-loop holds back. If this is NULL, the changes do not reach `quest`. */
    bool (*is_only_cause)(const struct drl_network *network, const drl_match *match);
    uint64_t since;
} drl_own_changes;

/* `subject` is a fact, or the name of the rule that fires. */
typedef void drl_tell_function(drl_engine *engine, drl_trace_kind kind, const void *subject);

/* See runtime/debug. */
typedef struct drl_tracing {
    drl_tell_function *tell; /* NULL without a tracer */
    drl_trace_function *tracer;
    void *user;
    const drl_debug_info *info;
    const char *rule, *file;
    int line;
} drl_tracing;

typedef struct drl_network {
    const drl_network_plan *plan;
    drl_set_state *sets;
    drl_index *indexes;
    drl_stage *stages;
    drl_unit *units;
    drl_eagerness *eagerness;    /* for each unit, if `has_eager_rules` */
    struct drl_time_state *time; /* NULL unless the plan has time */
    drl_word *promising;         /* a bit for each rule that is stale or may have a waiting match */
    bool is_testing;             /* conditions may be running, so nothing may act or ask */
    bool is_in_consequence;
    bool is_undoing; /* what the withdrawal of a defeated rule's facts restores stays dormant */
    bool test_faulted, look_faulted;
    bool has_met_faulty; /* so that matches must be checked for it */
    bool has_eager_rules;
    bool has_all_indexes; /* built, as they must be under a checkpoint */
    int16_t long_walks;   /* since an ordered index was last built */
    const drl_unit *looking;
    drl_mark garbage; /* tests may reclaim what is newer */
    drl_fact *sorting;
    size_t fact_size;
    drl_word stated_types; /* a bit, perhaps shared, for each class that was ever inserted */

    drl_ring facts, changed_facts, dying, stale_eager, watches;
    drl_index shared_facts; /* those whose objects cannot point at their records */
    drl_index calls;        /* of queries */
    drl_index keys;         /* of beliefs */
    drl_token start;
    drl_fact *deleted[DRL_LANES]; /* by the host; their matches are not yet ended */
    size_t deleted_count;
    drl_firing_function *on_firing;
    void *on_firing_user;
#if !DRL_COMPACT
    drl_tracing tracing;
    bool reverses_ties;
    bool may_listen_late; /* `on_firing` reads no fact, so it may follow the consequence */
    uint8_t region_bits;  /* a region has 2 to this power of words */
#endif
    /* Set by what can change a logical fact's key. Without that or conditions that fault, nothing
     * is ever deferred, and deferred.c is not linked. */
    const struct drl_key_faults *key_faults;
    void (*report_watches)(drl_engine *engine); /* set with the first watch */

    /* A checkpoint copies the rest, from `clock` on, so these are written without the trail. */
    uint64_t clock;        /* issues stamps and ages */
    uint64_t active_since; /* of the group on top, or DRL_NEVER */
#if !DRL_COMPACT
    uint64_t promising_regions; /* a bit for each 64th of `promising` that has one */
#endif
    bool has_new_hash_codes; /* since the indexes that have them as part of a key were rebuilt */
    bool halted;
    bool owes_watches; /* a report, at the outermost commit */
    size_t fact_count;
    drl_entry *dropped;
    struct drl_deferred_fault *faults;
    drl_focus_layer *focus;
    drl_match *firing;      /* until it is settled; NULL once it has ended */
    const drl_unit *origin; /* the rule whose firing is not yet settled */
    drl_own_changes own_changes;

    /* Truth maintenance */
    struct drl_keyed_type *keyed_types;
    drl_unit *stale_supporters;
    drl_unit *defeated; /* whose firing match was broken by its own logical facts */
    size_t doomed_count;
    struct drl_belief *doomed[DRL_LANES]; /* one stack, dealt out in turn */
} drl_network;

/* The optional parts, each as a constant where the runtime is built without it. */

static inline bool drl_has_eager_rules(const drl_network *network)
{
    return DRL_HAS(network, DRL_EAGER_RULES) && network->has_eager_rules;
}

/* NULL unless the rule is eager. */
static inline drl_eagerness *drl_eagerness_of(const drl_network *network, const drl_unit *rule)
{
    bool is_eager = DRL_HAS(network, DRL_EAGER_RULES) && (rule->plan->flags & DRL_EAGER);
    return is_eager ? &network->eagerness[rule - network->units] : NULL;
}

static inline bool drl_has_time(const drl_network *network)
{
    return DRL_HAS(network, DRL_EVENTS) && DRL_SELDOM(network->time != NULL);
}

static inline bool drl_follows_hash_codes(const drl_network *network)
{
    return DRL_HAS(network, DRL_HASH_CODE_KEYS) && network->plan->follow_hash_codes != NULL;
}

/* NULL in a compact runtime, which has no ordered indexes. */
static inline drl_set_follower **drl_followers_of(const drl_network *network, drl_id set)
{
#if DRL_COMPACT
    (void)network, (void)set;
    return NULL;
#else
    return &network->sets[set].followers;
#endif
}

static inline drl_set_follower *drl_first_follower(const drl_network *network, drl_id set)
{
    return DRL_COMPACT ? NULL : *drl_followers_of(network, set);
}

struct drl_outlet {
    size_t record_size; /* zeroed in a new match */
    bool is_end;        /* so a fault that got this far is reported */
    bool keeps_matches; /* a dead match that is still in a `queue` is then the outlet's to free */
    /* The match holds, and is new or has been reached. After false, for want of memory, it is
     * called again. */
    bool (*open)(drl_engine *engine, const drl_stage_plan *stage, drl_match *match);
    /* The match no longer holds, or is dead. Neither allocates nor runs generated code. */
    void (*close)(drl_engine *engine, const drl_stage_plan *stage, drl_match *match);
    /* The inner stages are up to date. May be NULL. */
    bool (*finish)(drl_engine *engine, drl_id stage);
    /* Where waiting matches are not just a queue: makes one that has arrived wait, and takes one
     * out. */
    bool (*enqueue)(drl_engine *engine, drl_match *match);
    void (*dequeue)(drl_engine *engine, drl_match *match);
};

#if DRL_COMPACT
#define DRL_TELL(engine, kind, subject) ((void)0)
#define DRL_COUNT_WORK(network, stage, count) ((void)0)
#define DRL_REVERSES_TIES(network) false
#else
#define DRL_TELL(engine, kind, subject)                                                            \
    (DRL_RARELY((engine)->network->tracing.tell != NULL)                                           \
         ? (engine)->network->tracing.tell(engine, kind, subject)                                  \
         : (void)0)
#define DRL_COUNT_WORK(network, stage, count) ((network)->stages[stage].work += (count))
#define DRL_REVERSES_TIES(network) DRL_RARELY((network)->reverses_ties)
#endif

static inline void drl_start_reversing_ties(drl_network *network)
{
#if DRL_COMPACT
    (void)network;
#else
    network->reverses_ties = true;
#endif
}

static inline void *drl_outlet_record(const drl_match *match)
{
    return (void *)&match->links[DRL_LINK_COUNT(match)];
}

static inline const drl_stage_plan *drl_plan_of(const drl_network *network, const drl_match *match)
{
#if DRL_COMPACT
    return &network->plan->stages.at[match->stage];
#else
    return network->stages[match->stage].plan;
#endif
}

static inline drl_unit *drl_unit_of(const drl_network *network, const drl_match *match)
{
#if DRL_COMPACT
    return &network->units[drl_plan_of(network, match)->unit];
#else
    return network->stages[match->stage].unit;
#endif
}

/* NULL for the library's objects. */
static inline const drl_fact_kind *drl_kind_of(const drl_network *network, const void *object)
{
    drl_id kind = drl_type_of(object)->fact_kind;
    return kind > 0 ? &network->plan->kinds.at[kind - 1] : NULL;
}

static inline bool drl_is_one_pattern(const drl_stage_plan *stage)
{
    return stage->depth == 0 && stage->positions.count == 1 && stage->guards.count == 0 &&
           stage->positions.at[0].join == NULL;
}

static inline drl_match *drl_queued_match(const drl_ring *member)
{
    return DRL_OWNER(drl_match, queue, member);
}

static inline drl_match *drl_pending_match(const drl_ring *member)
{
    return DRL_OWNER(drl_match, pending, member);
}

static inline drl_match *drl_match_of_link(drl_node *node)
{
    return DRL_OWNER(drl_match, links, (drl_link *)node - node->position);
}

/* The node of an entry for the nth index of its set, and back. */
static inline drl_node *drl_node_of_entry(drl_entry *entry, size_t nth)
{
    return (drl_node *)(void *)entry - (nth + 1);
}

static inline drl_entry *drl_entry_of_node(drl_node *node)
{
    return (drl_entry *)(void *)(node + node->position + 1);
}

static inline drl_entry *drl_entry_in(const drl_ring *member)
{
    return DRL_OWNER(drl_entry, order, member);
}

/* The seed that the match's chain of stages started from. For a rule's own chain it may be just a
 * fact's entry, whose flags say so. */
static inline drl_token *drl_seed_of(const drl_stage_plan *stage, const drl_match *match)
{
    if (DRL_BUILT_WITH(DRL_CHAINED_STAGES) && stage->depth > 0)
        match = drl_before(match, stage->depth);
    return (drl_token *)match->links[0].entry;
}

/* Clears some of a match's flags, and sets others. */
DRL_INLINE void drl_flag_match_by(drl_writer w, drl_match *match, unsigned cleared, unsigned set)
{
    DRL_SET_BY(w, match->flags, (uint16_t)((match->flags & ~cleared) | set));
}

#define drl_flag_match(engine, match, cleared, set)                                                \
    drl_flag_match_by(drl_writer_of(engine), match, cleared, set)

/* Reclaims what conditions have made or dropped since the mark, unless a consequence is running,
 * whose locals may hold what they dropped. */
static inline void drl_reclaim_matching(drl_engine *engine, drl_mark mark)
{
    if (!engine->network->is_in_consequence)
        drl_reclaim_since(engine, mark);
}

#endif
