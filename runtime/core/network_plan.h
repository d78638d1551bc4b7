/* The constant tables that describe a rule set's matching network.
 *
 * A *set* holds the facts that pass one pattern's own constraints, or the tokens that one stage
 * hands to the next. A *stage* joins a few sets into matches, and holds them back while a *guard*
 * (a simple `not` or `exists`) fails. Its *outlet* says what a match then does: wait to fire, make
 * tokens, count towards a total. A *unit* is a rule or a query, with its stages in order. */
#ifndef DRL_CORE_NETWORK_PLAN_H
#define DRL_CORE_NETWORK_PLAN_H

#include "features.h"
#include "queries.h"

typedef struct drl_match drl_match;
typedef struct drl_join drl_join;
typedef struct drl_outlet drl_outlet;

/* A row of one of the tables below. */
typedef uint32_t drl_id;

/* The same where it is stored. On 32 bits, DRL_TABLE() refuses more than 65,535 rows. */
#if UINTPTR_MAX > UINT32_MAX
typedef uint32_t drl_stored_id;
#else
typedef uint16_t drl_stored_id;
#endif

/* The most sets that one stage joins. */
#define DRL_MAX_POSITIONS 8

/* `.readers = DRL_LIST(drl_stored_id, RULE_A, RULE_B)` fills in a struct of `at` and `count`. */
/* clang-format off */
#define DRL_LIST(type, ...) \
    {(const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}) / sizeof(type)}
#define DRL_LIST_OF(type) struct { const type *at; drl_id count; }
/* clang-format on */

/* Tests a fact against the patterns of one class, and admits it to the sets that it passes. */
typedef struct drl_sorter {
    const drl_type *type;
    void (*sort)(drl_engine *engine, const void *fact);
} drl_sorter;

/* Of a fact, a token or a match. It neither faults nor allocates. */
typedef uint32_t drl_key_function(drl_engine *engine, const void *subject);

/* For a function that serves only to fetch memory ahead, and so is left out of firmware. */
#define DRL_IF_HOSTED(function) (DRL_HAS_SYSTEM ? (function) : NULL)

/* What is known of the objects of one `fact_kind`, which counts from 1. */
typedef struct drl_fact_kind {
    DRL_LIST_OF(drl_stored_id) sorters;
    /* Merges logical facts in place of hashCode(), whose factor of 31 makes many pairs of small
     * numbers collide. May be NULL. */
    drl_key_function *hash_keys;
    bool is_key;            /* some index uses the hashCode() of such objects */
    bool ignores_unwatched; /* no set or index depends on DRL_UNWATCHED_PROPERTY */
} drl_fact_kind;

typedef enum drl_watching {
    DRL_WATCH_LISTED, /* and updates of every property */
    DRL_WATCH_ALL,
    DRL_WATCH_NOTHING
} drl_watching;

typedef struct drl_set_plan {
    DRL_LIST_OF(drl_stored_id) readers; /* the units that a change makes stale; none for tokens */
    DRL_LIST_OF(drl_property) watched;
    drl_stored_id first_index;
    uint8_t index_count;
    uint8_t watching;     /* a drl_watching */
    bool tests_unwatched; /* so a change that does not reach it can still take a fact out */
} drl_set_plan;

/* The set that holds one token from the start, for rules that do not open with a pattern. */
enum {
    DRL_START_SET
};

/* What the hashCode() of a fact may be to an index. */
typedef enum drl_key_share {
    DRL_NOT_IN_KEY,
    DRL_WHOLE_KEY,
    DRL_PART_OF_KEY /* so it is rebuilt when one changes */
} drl_key_share;

typedef struct drl_index_plan {
    drl_key_function *key; /* NULL puts everything under one key */
    drl_key_share hash_code_is;
} drl_index_plan;

typedef struct drl_position {
    drl_stored_id set;
    /* Finds the matches that hold this changed fact or token. NULL if it is a match by itself. */
    void (*join)(drl_join *join, const void *changed);
} drl_position;

struct drl_guard;
struct drl_entry;
struct drl_link;

/* Searches within a range; see runtime/ranges. The first two give false to leave it to a walk. */
typedef struct drl_guard_ranges {
    bool (*find_witness)(drl_engine *engine, const struct drl_guard *guard, const drl_match *match,
                         uint32_t hash, struct drl_entry **witness);
    bool (*offer)(drl_engine *engine, const struct drl_guard *guard, struct drl_entry *entry,
                  uint32_t hash);
    /* The link has entered or left the index of the matches without a witness. */
    void (*follow)(drl_engine *engine, const struct drl_guard *guard, struct drl_link *link);
} drl_guard_ranges;

typedef struct drl_guard {
    drl_stored_id set;
    bool is_exists;
    /* Whether the fact is a witness for the match. NULL if any fact of the set is. */
    bool (*test)(drl_engine *engine, const drl_match *match, const void *fact);
    drl_key_function *key; /* of a match, for a look in `index`; NULL to scan the set */
    drl_stored_id index;
    drl_stored_id unwitnessed;      /* the index of the matches that have no witness */
    const drl_guard_ranges *ranges; /* may be NULL */
} drl_guard;

/* These give an object that nothing need count yet. They may fault. */
typedef const void *drl_value_function(drl_engine *engine, const drl_match *match);

typedef struct drl_totals_plan {
    const void *(*start)(drl_engine *engine, const drl_match *match, const void *key);
    void (*add)(drl_engine *engine, const void *totals, const void *contribution);
    /* False, or NULL, has the totals started afresh. */
    bool (*remove)(drl_engine *engine, const void *totals, const void *contribution);
    /* Gives whether there is a result. NULL if there always is, and nothing to work out. */
    bool (*finish)(drl_engine *engine, const void *totals);
    /* The class of the contributions, if they are held by value: then `add` and `remove` get its
     * fields, of at most 8 bytes, with no header before them. */
    const drl_type *item;
    /* `add` and `remove` only compute with primitives: neither can fail, nor be observed. */
    bool is_arithmetic;
    /* They hold only values, some of which take memory. A step that finds none is undone, since
     * starting afresh would lose the scale of a BigDecimal sum. */
    bool can_undo;
} drl_totals_plan;

typedef struct drl_stage_plan {
    DRL_LIST_OF(drl_position) positions;
    DRL_LIST_OF(drl_guard) guards;
    /* Runs the tests that can fault again, to learn whether one does for this match. */
    bool (*recheck)(drl_engine *engine, const drl_match *match);
    const drl_outlet *outlet;
    union {
        struct {
            void (*fire)(drl_engine *engine, const drl_match *match);
            bool (*is_enabled)(drl_engine *engine, const drl_match *match); /* may be NULL */
            int32_t (*salience)(drl_engine *engine, const drl_match *match);
            /* Foretells the `hash_keys` of a fact that it inserts logically. May be NULL. */
            drl_key_function *logical_key;
        } rule;
        struct {
            drl_value_function *source;
            const drl_type *type; /* of the elements that count */
            bool iterates;
        } from;
        struct {
            drl_value_function *value, *key; /* either may be NULL */
            /* In place of `value`, for an item that is held by value. It may fault. */
            void (*fill)(drl_engine *engine, const drl_match *match, void *item);
        } contribution;
        const drl_totals_plan *totals;
        const struct drl_wait_plan *wait;
        drl_value_function *arguments; /* of a call or pull */
        drl_value_function *row;
    } with;
    drl_stored_id tokens; /* the set that the outlet fills for the next stage */
    drl_stored_id
        inner; /* the set of seeds for a nested group, source or query; the unit of a pull */
    drl_stored_id unit;
    /* How many stages back the one is whose inner stages end before this one starts; or 0. */
    drl_stored_id finishes;
    drl_stored_id depth; /* how many stages come before it, since the last seed */
} drl_stage_plan;

enum {
    DRL_NO_LOOP = 1,
    DRL_LOCK_ON_ACTIVE = 2,
    DRL_AUTO_FOCUS = 4,
    DRL_EAGER = 8,
    DRL_IS_QUERY = 16,
    DRL_CALLS_QUERIES = 32,   /* so a stage may feed an earlier one */
    DRL_ENDS_OWN_MATCHES = 64 /* most likely; see runtime/best_match */
};

/* Also among the flags of such a rule: its salience reads only this position, and the first. */
#define DRL_RANKED_BY(position) ((position) << 8)
#define DRL_RANKING_POSITION(flags) ((size_t)(flags) >> 8)

typedef struct drl_unit_plan {
    const char *name;
    drl_stored_id first_stage, stage_count;
    int32_t salience;
    drl_stored_id declared; /* its place in the order of declaration */
    drl_stored_id agenda_group;
    drl_stored_id activation_group; /* counts from 1; 0 for none */
    uint16_t flags;
} drl_unit_plan;

/* Its rules are the units from `first` to before `end`: by rank, then those of dynamic salience. */
typedef struct drl_agenda_group {
    const char *name;
    drl_stored_id first, first_dynamic, end;
} drl_agenda_group;

typedef struct drl_activation_group {
    const char *name;
    DRL_LIST_OF(drl_stored_id) rules; /* in the order of their numbers */
} drl_activation_group;

typedef struct drl_property_name {
    const char *name;
    drl_property property;
} drl_property_name;

/* `.sets = DRL_TABLE(sets)` */
/* clang-format off */
#define DRL_TABLE(array) \
    {(array), sizeof(array) / sizeof((array)[0]) + 0 * sizeof(struct { \
         int too_many_rules_for_32_bits \
             : sizeof(array) / sizeof((array)[0]) <= (drl_stored_id)-1 ? 1 : -1; })}
/* clang-format on */

typedef struct drl_network_plan {
    DRL_LIST_OF(drl_sorter) sorters;
    DRL_LIST_OF(drl_fact_kind) kinds;
    DRL_LIST_OF(drl_set_plan) sets;
    DRL_LIST_OF(drl_index_plan) indexes;
    DRL_LIST_OF(drl_stage_plan) stages;
    DRL_LIST_OF(drl_unit_plan) units;
    DRL_LIST_OF(drl_agenda_group) agenda_groups; /* MAIN is first */
    DRL_LIST_OF(drl_activation_group) activation_groups;
    DRL_LIST_OF(drl_query) queries;
    DRL_LIST_OF(drl_property_name) property_names; /* for scripts only */
    DRL_LIST_OF(drl_feature_mark) feature_marks;   /* for the linker only */
    drl_property last_property;
    uint16_t features; /* of features.h, from DRL_NEEDS() */
    void (*follow_hash_codes)(drl_engine *engine, const void *only); /* NULL if no index uses any */
    const struct drl_time_plan *time;            /* NULL without events, entry points and timers */
    bool (*fire_best_match)(drl_engine *engine); /* NULL unless some rule ends its own matches */
} drl_network_plan;

/* Settles and fires once, if that can spare storing a rule's matches. Gives whether it fired;
 * if not, memory may have run out. */
bool drl_fire_best_match(drl_engine *engine);

/* For a changed fact that is about to go, or for all that have changed if `only` is NULL. */
void drl_follow_hash_codes(drl_engine *engine, const void *only);

/* The ends of a chain of stages. */
extern const drl_outlet drl_to_agenda, drl_to_agenda_by_salience, drl_to_group, drl_to_totals,
    drl_to_rows;
/* The links of one. */
extern const drl_outlet drl_then_continue, drl_then_from, drl_then_not, drl_then_exists,
    drl_then_accumulate, drl_then_group_by, drl_then_call, drl_then_pull;

#endif
