/* A hash table whose entries are also its buckets, so that a small one needs no memory. */
#include "census.h"

void drl_census_begin(drl_census *census, drl_sameness *is_same)
{
    census->at = census->first;
    census->count = 0;
    census->capacity = DRL_SMALL_CENSUS;
    census->is_same = is_same;
    for (size_t i = 0; i < DRL_SMALL_CENSUS; i++)
        census->first[i].bucket = 0;
}

static uint32_t *census_bucket(const drl_census *census, uint32_t hash)
{
    uint32_t mixed = hash * 0x9e3779b1U;
    return &census->at[(mixed ^ mixed >> 15) & (census->capacity - 1)].bucket;
}

static void census_link(drl_census *census, size_t index)
{
    uint32_t *bucket = census_bucket(census, census->at[index].hash);
    census->at[index].older = *bucket;
    *bucket = (uint32_t)index + 1;
}

static void census_free_entries(drl_engine *engine, drl_census *census)
{
    if (census->at != census->first)
        drl_deallocate(engine, census->at, census->capacity * sizeof *census->at);
}

static bool census_grow(drl_engine *engine, drl_census *census)
{
    size_t capacity = census->capacity * 2;
    drl_census_entry *grown = drl_reallocate(engine, NULL, 0, capacity, sizeof *grown);
    if (grown == NULL)
        return false;
    memcpy(grown, census->at, census->count * sizeof *grown);
    census_free_entries(engine, census);
    census->at = grown;
    census->capacity = capacity;
    for (size_t i = 0; i < capacity; i++)
        grown[i].bucket = 0;
    for (size_t i = 0; i < census->count; i++)
        census_link(census, i);
    return true;
}

drl_census_entry *drl_census_add(drl_engine *engine, drl_census *census, const void *object,
                                 uint32_t hash)
{
    for (uint32_t next = *census_bucket(census, hash); next != 0;) {
        drl_census_entry *entry = &census->at[next - 1];
        if (entry->hash == hash && census->is_same(engine, entry->object, object))
            return drl_faulted(engine) ? NULL : entry;
        next = entry->older;
    }
    if (drl_faulted(engine) || (census->count == census->capacity && !census_grow(engine, census)))
        return NULL;
    drl_census_entry *entry = &census->at[census->count];
    entry->object = object;
    entry->sum.count = 0;
    entry->hash = hash;
    drl_count_up(object);
    census_link(census, census->count++);
    return entry;
}

void drl_census_end(drl_engine *engine, drl_census *census)
{
    for (size_t i = 0; i < census->count; i++)
        drl_count_down(engine, census->at[i].object);
    census_free_entries(engine, census);
}
