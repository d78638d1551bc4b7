/* The store of maps and sets: hashed and in the order of insertion, or sorted. */
#include "container.h"

#define TABLE_SLOT_SIZE (sizeof(drl_table_entry) + sizeof(int32_t))

static bool table_is_sorted(const drl_table *table)
{
    return drl_methods_of(table)->is_sorted;
}

static void table_visit_entries(drl_engine *engine, const drl_table *table, drl_visit *visit)
{
    for (int32_t i = table->first; i < table->end; i++) {
        visit(engine, table->entries[i].key);
        visit(engine, table->entries[i].value);
    }
}

static void table_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    table_visit_entries(engine, object, visit);
    visit(engine, ((const drl_table *)object)->comparator);
}

static void table_dispose(drl_engine *engine, void *object)
{
    const drl_table *table = object;
    if (table->entries != NULL)
        drl_deallocate(engine, table->entries, (size_t)table->capacity * TABLE_SLOT_SIZE);
}

const drl_layout drl_table_layout = {NULL, table_references, table_dispose};

static int32_t *table_bucket(const drl_table *table, int32_t hash)
{
    uint32_t mixed = (uint32_t)hash * UINT32_C(0x9e3779b1);
    int32_t *buckets = (int32_t *)(void *)(table->entries + table->capacity);
    return &buckets[(uint64_t)mixed * (uint32_t)table->capacity >> 32];
}

static void table_link(drl_table *table, int32_t position)
{
    int32_t *bucket = table_bucket(table, table->entries[position].hash);
    table->entries[position].next = *bucket;
    *bucket = position;
}

static void table_note_change(drl_table *table, int32_t size_change)
{
    table->base.size += size_change;
    table->base.version++;
    table->known_index = 0;
    table->known_position = table->first;
}

static void table_swap_buffer(drl_engine *engine, const drl_table *table, drl_table_entry *entries,
                              size_t capacity)
{
    drl_swap_buffers(engine, table, table->entries, (size_t)table->capacity * TABLE_SLOT_SIZE,
                     entries, capacity * TABLE_SLOT_SIZE);
}

static bool table_may_change(drl_engine *engine, const drl_table *table)
{
    return drl_may_write(engine, table, table, sizeof *table);
}

static bool table_may_overwrite(drl_engine *engine, const drl_table *table, int32_t from,
                                int32_t to)
{
    return drl_may_write(engine, table, &table->entries[from],
                         (size_t)(to - from) * sizeof *table->entries);
}

/* Closes the holes, in a new buffer with room for half as many entries again. */
static bool table_make_room(drl_engine *engine, drl_table *table)
{
    size_t size = (size_t)table->base.size;
    size_t capacity = size + size / 2 + 4;
    drl_table_entry *entries = drl_reallocate(
        engine, NULL, 0, capacity <= INT32_MAX ? capacity : SIZE_MAX, TABLE_SLOT_SIZE);
    if (entries == NULL)
        return false;
    int32_t end = 0;
    for (int32_t i = table->first; i < table->end; i++) {
        if (table->entries[i].next != DRL_TABLE_HOLE)
            entries[end++] = table->entries[i];
    }
    table_swap_buffer(engine, table, entries, capacity);
    memset(entries + capacity, 0xff, capacity * sizeof(int32_t));
    table->entries = entries;
    table->capacity = (int32_t)capacity;
    table->compactions += end != table->end;
    table->first = 0;
    table->end = end;
    for (int32_t i = 0; i < end && !table_is_sorted(table); i++)
        table_link(table, i);
    return true;
}

/* Readies the table for one more entry, at this position or else at the end. */
static bool table_may_add(drl_engine *engine, drl_table *table, int32_t position)
{
    if (drl_faulted(engine) || !table_may_change(engine, table) ||
        (table->end == table->capacity && !table_make_room(engine, table)))
        return false;
    return table_may_overwrite(engine, table, position >= 0 ? position : table->end,
                               table->end + 1);
}

int32_t drl_table_seek(const drl_table *table, int32_t position)
{
    if (position < table->first)
        position = table->first;
    while (position < table->end && table->entries[position].next == DRL_TABLE_HOLE)
        position++;
    return position < table->end ? position : -1;
}

int32_t drl_table_position(const drl_table *table, int32_t index)
{
    if (table->end - table->first == table->base.size)
        return table->first + index;
    drl_table *cache = (drl_table *)table;
    while (cache->known_index != index) {
        int32_t step = index > cache->known_index ? 1 : -1;
        cache->known_position += step;
        if (table->entries[cache->known_position].next != DRL_TABLE_HOLE)
            cache->known_index += step;
    }
    return cache->known_position;
}

void *drl_table_key_at(drl_engine *engine, const void *self, int32_t position)
{
    (void)engine;
    return (void *)drl_table_of(self)->entries[position].key;
}

int32_t drl_table_search(drl_engine *engine, const drl_table *table, const void *key,
                         bool *is_found)
{
    uint32_t version = table->base.version;
    int32_t low = 0;
    int32_t high = table->end;
    *is_found = false;
    if (table->comparator == NULL && !drl_require(engine, key))
        return 0;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        int32_t order = drl_order(engine, table->comparator, key, table->entries[middle].key);
        if (!drl_is_unchanged(engine, table, version))
            return 0;
        *is_found = order == 0;
        if (order == 0)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static int32_t table_find_hashed(drl_engine *engine, const drl_table *table, const void *key,
                                 int32_t hash)
{
    uint32_t version = table->base.version;
    int32_t at = table->base.size != 0 ? *table_bucket(table, hash) : -1;
    for (; at >= 0; at = table->entries[at].next) {
        if (table->entries[at].hash != hash)
            continue;
        bool is_equal = drl_equals(engine, key, table->entries[at].key);
        if (!drl_is_unchanged(engine, table, version))
            return -1;
        if (is_equal)
            break;
    }
    return at;
}

int32_t drl_table_find(drl_engine *engine, const void *self, const void *key)
{
    const drl_table *table = drl_table_of(self);
    if (drl_methods_of(table)->refuses_null && !drl_require(engine, key))
        return -1;
    if (!table_is_sorted(table))
        return table_find_hashed(engine, table, key, drl_hash(engine, key));
    if (drl_methods_of(table)->is_of_enums &&
        (table->base.size == 0 || key == NULL ||
         drl_type_of(key) != drl_type_of(table->entries[0].key)))
        return -1;
    bool is_found;
    int32_t position = drl_table_search(engine, table, key, &is_found);
    return is_found ? position : -1;
}

static int32_t table_place_sorted(drl_engine *engine, drl_table *table, const void *key)
{
    bool is_found;
    /* Java finds out at once that a first key cannot be compared. */
    if (table->base.size == 0)
        drl_order(engine, table->comparator, key, key);
    int32_t position = drl_table_search(engine, table, key, &is_found);
    if (is_found)
        return position;
    if (!table_may_add(engine, table, position))
        return -1;
    drl_table_entry *entry = &table->entries[position];
    memmove(entry + 1, entry, (size_t)(table->end++ - position) * sizeof *entry);
    *entry = (drl_table_entry){key, NULL, 0, -1};
    drl_count_in(engine, table, key);
    table_note_change(table, 1);
    return position;
}

int32_t drl_table_place(drl_engine *engine, drl_table *table, const void *key)
{
    if (drl_methods_of(table)->refuses_null && !drl_require(engine, key))
        return -1;
    if (table_is_sorted(table))
        return table_place_sorted(engine, table, key);
    int32_t hash = drl_hash(engine, key);
    int32_t position = table_find_hashed(engine, table, key, hash);
    if (position >= 0)
        return position;
    if (!table_may_add(engine, table, -1) ||
        !drl_may_write(engine, table, table_bucket(table, hash), sizeof(int32_t)))
        return -1;
    position = table->end++;
    table->entries[position] = (drl_table_entry){key, NULL, hash, -1};
    table_link(table, position);
    drl_count_in(engine, table, key);
    table_note_change(table, 1);
    return position;
}

bool drl_table_add(drl_engine *engine, void *self, const void *key)
{
    const drl_table *table = self;
    int32_t size = table->base.size;
    return drl_table_place(engine, self, key) >= 0 && table->base.size != size;
}

/* What leads to the entry in its bucket. */
static int32_t *table_link_to(const drl_table *table, int32_t position)
{
    int32_t *link = table_bucket(table, table->entries[position].hash);
    while (*link != position)
        link = &table->entries[*link].next;
    return link;
}

void drl_table_erase(drl_engine *engine, void *self, int32_t position)
{
    drl_table *table = self;
    drl_table_entry *entry = &table->entries[position];
    int32_t *link = table_is_sorted(table) ? NULL : table_link_to(table, position);
    if (!table_may_change(engine, table) ||
        !table_may_overwrite(engine, table, position, link != NULL ? position + 1 : table->end) ||
        (link != NULL && !drl_may_write(engine, table, link, sizeof *link)))
        return;
    drl_count_out_of(engine, table)(engine, entry->key);
    drl_count_out_of(engine, table)(engine, entry->value);
    if (link == NULL) {
        memmove(entry, entry + 1, (size_t)(--table->end - position) * sizeof *entry);
    } else {
        *link = entry->next;
        *entry = (drl_table_entry){NULL, NULL, 0, DRL_TABLE_HOLE};
        if (table->base.size == 1)
            table->first = table->end = 0;
        else
            table->first = drl_table_seek(table, 0);
    }
    table_note_change(table, -1);
}

void drl_table_clear(drl_engine *engine, void *self)
{
    drl_table *table = self;
    if (!table_may_change(engine, table))
        return;
    table_visit_entries(engine, table, drl_count_out_of(engine, table));
    table_swap_buffer(engine, table, NULL, 0);
    *table = (drl_table){.base = {0, table->base.version + 1},
                         .comparator = table->comparator,
                         .compactions = table->compactions};
}

void *drl_new_sorted_table(drl_engine *engine, const drl_type *type, const void *comparator)
{
    drl_table *table = drl_new_object(engine, type);
    if (table != NULL)
        drl_init_reference(&table->comparator, comparator);
    return table;
}

void drl_table_append(drl_engine *engine, drl_table *table, const void *key, const void *value,
                      int32_t hash)
{
    if (!table_may_add(engine, table, -1))
        return;
    table->entries[table->end++] = (drl_table_entry){key, value, hash, -1};
    if (!table_is_sorted(table))
        table_link(table, table->end - 1);
    drl_count_up(key);
    drl_count_up(value);
    table_note_change(table, 1);
}

void drl_table_relink(drl_table *table)
{
    if (table->capacity > 0)
        memset(table->entries + table->capacity, 0xff, (size_t)table->capacity * sizeof(int32_t));
    for (int32_t i = 0; i < table->end; i++)
        table_link(table, i);
}
