/* Lists that the host is given: of facts, and of a query's rows. */
#include "listing.h"

#include "call.h"
#include "matching.h"

static const void **listing_objects(const drl_listing *listing)
{
    return (const void **)(void *)((char *)(listing + 1) + listing->rows_size);
}

static size_t listing_extra_size(const void *object)
{
    const drl_listing *listing = object;
    return listing->rows_size + listing->capacity * sizeof(const void *);
}

static void listing_references(drl_engine *engine, const void *object, drl_visit *visit)
{
    const drl_listing *listing = object;
    for (size_t i = 0; i < listing->rows.count; i++)
        visit(engine, listing_objects(listing)[i]);
}

static const drl_layout listing_layout = {
    .extra_size = listing_extra_size,
    .references = listing_references,
};

static const drl_type listing_type = {
    .header = DRL_CLASS_HEADER,
    .name = DRL_NAME("drl2c.Rows"),
    .layout = &listing_layout,
    .size = sizeof(drl_listing),
};

drl_listing *drl_new_listing(drl_engine *engine, size_t capacity, size_t row_size)
{
    size_t rows_size = (capacity * row_size + 7) / 8 * 8;
    drl_listing *listing =
        drl_new_sized_object(engine, &listing_type, rows_size + capacity * sizeof(const void *));
    if (listing != NULL) {
        listing->rows.at = listing + 1;
        listing->capacity = capacity;
        listing->rows_size = rows_size;
    }
    return listing;
}

void drl_listing_add(drl_listing *listing, const void *object, size_t row_size)
{
    memcpy((char *)(listing + 1) + listing->rows.count * row_size, object, row_size);
    listing_objects(listing)[listing->rows.count++] = object;
    drl_count_up(object);
}

const void *drl_row_object(const drl_rows *rows, size_t index)
{
    return listing_objects((const drl_listing *)rows)[index];
}

static const void *listing_fact_of_type(const drl_ring *member, const drl_type *type)
{
    const void *object = DRL_OWNER(drl_fact, all, member)->object;
    return type == NULL || drl_is_instance(object, type) ? object : NULL;
}

const drl_facts *drl_facts_of(drl_engine *engine, const drl_type *type)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_READING))
        return NULL;
    const drl_ring *facts = &engine->network->facts;
    size_t count = 0;
    for (const drl_ring *member = facts->next; member != facts; member = member->next)
        count += listing_fact_of_type(member, type) != NULL;

    drl_listing *listing = drl_new_listing(engine, count, 0);
    for (const drl_ring *member = facts->next; listing && member != facts; member = member->next) {
        const void *object = listing_fact_of_type(member, type);
        if (object != NULL)
            drl_listing_add(listing, object, 0);
    }
    return drl_leave_with(engine, &call, listing);
}
