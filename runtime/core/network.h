/* What generated conditions call: sorting facts into sets, walking sets in a join, and reading
 * the facts of a match. */
#ifndef DRL_CORE_NETWORK_H
#define DRL_CORE_NETWORK_H

#include "index.h"
#include "network_plan.h"
#include "object.h"
#include "string_object.h"
#include "time_plan.h"

/* A fact's, or a token's, place in a set. A node for each index of the set comes before it, and
 * what a join reads comes first. */
typedef struct drl_entry {
    uint64_t stamp;     /* when a change last reached it */
    uint64_t age;       /* orders matches */
    const void *object; /* the fact; for a token, the token itself */
    drl_node *links;    /* from the matches that hold it or that it is a witness for */
    drl_stored_id set;
    uint16_t flags;
    struct drl_entry *sibling;
    drl_ring order; /* in its set, by `stamp` */
} drl_entry;

/* What a match of one stage hands to the next. */
typedef struct drl_token {
    drl_entry entry;
    void *source;      /* that match; for a query of the host, its watch */
    const void *value; /* counted: an element, totals, arguments or a row; or NULL */
} drl_token;

typedef struct drl_link {
    drl_node node;
    drl_entry *entry;
} drl_link;

/* A link for each position and then each guard of its stage, and after them the outlet's record. */
struct drl_match {
    drl_ring queue;   /* the outlet's */
    drl_ring pending; /* among its stage's suspects, or the matches to review */
    drl_stored_id stage;
    uint16_t flags;
    drl_link links[];
};

/* The first link is never in an index, so its hash is free to hold their number. */
#define DRL_LINK_COUNT(match) ((match)->links[0].node.hash)

/* The fact or token at a position. */
static inline const void *drl_at(const drl_match *match, size_t position)
{
    return match->links[position].entry->object;
}

static inline drl_id drl_stage_of(const drl_match *match)
{
    return match->stage;
}

static inline const void *drl_value_of(const drl_token *token)
{
    return token->value;
}

/* The match that is `stages` before the one that holds the token. */
static inline drl_match *drl_earlier(const drl_token *token, size_t stages)
{
    while (--stages > 0)
        token = drl_at(token->source, 0);
    return token->source;
}

static inline drl_match *drl_before(const drl_match *match, size_t stages)
{
    return drl_earlier(drl_at(match, 0), stages);
}

/* The value of the token that the match holds. */
static inline const void *drl_value_in(const drl_match *match)
{
    return drl_value_of(drl_at(match, 0));
}

/* For a sorter: the fact passes this set's tests. */
void drl_admit(drl_engine *engine, drl_id set);

/* Takes the result of a test that can fault or allocate. A fault counts as true for now, so that
 * the other tests decide whether it is worth reporting. */
bool drl_may_hold(drl_engine *engine, bool result);

/* Each starts a walk over the candidates for a position: every one in its set, or those whose key
 * has this hash. */
void drl_scan(drl_join *join, size_t position);
void drl_find(drl_join *join, size_t position, drl_id index, uint32_t hash);
/* drl_find() after working out a key that can fault; drl_scan() if it did. */
void drl_find_or_scan(drl_join *join, size_t position, drl_id index, uint32_t hash);
/* NULL at the end. */
const void *drl_candidate(drl_join *join, size_t position);

drl_engine *drl_engine_of(const drl_join *join);
drl_id drl_stage_of_join(const drl_join *join);
size_t drl_changed_position(const drl_join *join);
size_t drl_position_count(const drl_join *join);

/* The candidates now at every position are a match. */
void drl_add_match(drl_join *join);

/* Hashes of keys. Small integers keep their order, which keeps neighbours close in memory. */

static inline uint32_t drl_long_key(int64_t value)
{
    return (uint32_t)value + (uint32_t)((uint64_t)value >> 32) * 0x85ebca6bU;
}

static inline uint32_t drl_real_key(double value)
{
    int64_t bits = 0;
    if (value < 0 || value > 0) /* the zeroes are equal, and so may NaNs be */
        memcpy(&bits, &value, sizeof bits);
    return drl_long_key(bits);
}

static inline uint32_t drl_string_key(const char *string)
{
    return (uint32_t)drl_string_hash(string);
}

static inline uint32_t drl_address_key(const void *object)
{
    return drl_long_key((int64_t)((uintptr_t)object / 16));
}

static inline uint32_t drl_join_keys(uint32_t first, uint32_t second)
{
    return (first ^ first >> 16) * 0x9e3779b1U + second; /* multiplying only moves bits up */
}

bool drl_network_start(drl_engine *engine);
/* Frees it and its facts, outside any checkpoint. Nothing may be asking it. */
void drl_network_end(drl_engine *engine);

#endif
