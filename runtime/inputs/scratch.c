/* Piles and tallies. */
#include "scratch.h"

void *drl_pile_push(drl_engine *engine, drl_pile *pile, size_t item_size)
{
    if (pile->count == pile->capacity) {
        size_t capacity = pile->capacity > 0 ? pile->capacity * 2 : 4;
        void *grown = drl_reallocate(engine, pile->at, pile->capacity, capacity, item_size);
        if (grown == NULL)
            return NULL;
        pile->at = grown;
        pile->capacity = capacity;
    }
    return (char *)pile->at + pile->count++ * item_size;
}

void drl_pile_free(drl_engine *engine, drl_pile *pile, size_t item_size)
{
    if (pile->at != NULL)
        drl_deallocate(engine, pile->at, pile->capacity * item_size);
    *pile = (drl_pile){NULL, 0, 0};
}

void drl_tally_begin(drl_tally *tally, drl_sameness *is_same)
{
    tally->at = tally->first;
    tally->count = 0;
    tally->capacity = DRL_SMALL_TALLY;
    tally->is_same = is_same;
    for (size_t i = 0; i < DRL_SMALL_TALLY; i++)
        tally->first[i].bucket = 0;
}

static uint32_t *tally_bucket(const drl_tally *tally, uint32_t hash)
{
    uint32_t mixed = hash * 0x9e3779b1U;
    return &tally->at[(mixed ^ mixed >> 15) & (tally->capacity - 1)].bucket;
}

static void tally_link(drl_tally *tally, size_t index)
{
    uint32_t *bucket = tally_bucket(tally, tally->at[index].hash);
    tally->at[index].older = *bucket;
    *bucket = (uint32_t)index + 1;
}

static void tally_free_entries(drl_engine *engine, drl_tally *tally)
{
    if (tally->at != tally->first)
        drl_deallocate(engine, tally->at, tally->capacity * sizeof *tally->at);
}

static bool tally_grow(drl_engine *engine, drl_tally *tally)
{
    size_t capacity = tally->capacity * 2;
    drl_tally_entry *grown = drl_reallocate(engine, NULL, 0, capacity, sizeof *grown);
    if (grown == NULL)
        return false;
    memcpy(grown, tally->at, tally->count * sizeof *grown);
    tally_free_entries(engine, tally);
    tally->at = grown;
    tally->capacity = capacity;
    for (size_t i = 0; i < capacity; i++)
        grown[i].bucket = 0;
    for (size_t i = 0; i < tally->count; i++)
        tally_link(tally, i);
    return true;
}

drl_tally_entry *drl_tally_add(drl_engine *engine, drl_tally *tally, const void *object,
                               uint32_t hash)
{
    for (uint32_t next = *tally_bucket(tally, hash); next != 0;) {
        drl_tally_entry *entry = &tally->at[next - 1];
        if (entry->hash == hash && tally->is_same(engine, entry->object, object))
            return drl_faulted(engine) ? NULL : entry;
        next = entry->older;
    }
    if (drl_faulted(engine) || (tally->count == tally->capacity && !tally_grow(engine, tally)))
        return NULL;
    drl_tally_entry *entry = &tally->at[tally->count];
    entry->object = object;
    entry->sum.count = 0;
    entry->hash = hash;
    drl_count_up(object);
    tally_link(tally, tally->count++);
    return entry;
}

void drl_tally_end(drl_engine *engine, drl_tally *tally)
{
    for (size_t i = 0; i < tally->count; i++)
        drl_count_down(engine, tally->at[i].object);
    tally_free_entries(engine, tally);
}
