/* A hash table from pointers to their numbers. */
#include "numbering.h"

#include "../core/network.h"

/* The slot that has the pointer's number, or else the free one where it belongs. */
static uint32_t *numbering_slot(const drl_numbering *numbering, const void *pointer)
{
    uint32_t *slots = numbering->slots.at;
    uint32_t mixed = drl_address_key(pointer) * UINT32_C(0x9e3779b1);
    size_t at = (size_t)((uint64_t)mixed * numbering->slots.count >> 32);
    while (slots[at] != 0 && drl_numbered(numbering, slots[at]) != pointer)
        at = at + 1 < numbering->slots.count ? at + 1 : 0;
    return &slots[at];
}

size_t drl_number_of(const drl_numbering *numbering, const void *pointer)
{
    return numbering->slots.count > 0 ? *numbering_slot(numbering, pointer) : 0;
}

static bool numbering_grow(drl_engine *engine, drl_numbering *numbering)
{
    size_t count = numbering->pointers.count;
    if (count > UINT32_MAX / 4)
        drl_raise_no_memory(engine);
    drl_batch_free(engine, &numbering->slots);
    if (!drl_batch_fill(engine, &numbering->slots, count * 3 + 7))
        return false;
    for (size_t number = 1; number <= count; number++)
        *numbering_slot(numbering, drl_numbered(numbering, number)) = (uint32_t)number;
    return true;
}

size_t drl_give_number(drl_engine *engine, drl_numbering *numbering, const void *pointer)
{
    size_t count = numbering->pointers.count;
    if (pointer == NULL ||
        (count + count / 2 >= numbering->slots.count && !numbering_grow(engine, numbering)))
        return 0;
    uint32_t *slot = numbering_slot(numbering, pointer);
    if (*slot == 0 && drl_batch_add(engine, &numbering->pointers, &pointer))
        *slot = (uint32_t)count + 1;
    return *slot;
}

void drl_numbering_free(drl_engine *engine, drl_numbering *numbering)
{
    drl_batch_free(engine, &numbering->pointers);
    drl_batch_free(engine, &numbering->slots);
}

static void numbering_visit(drl_engine *engine, const void *object)
{
    if (object != NULL && !drl_is_static(object))
        drl_give_number(engine, engine->user, object);
}

void drl_number_reached(drl_engine *engine, drl_numbering *objects)
{
    void *user = engine->user; /* a visitor is given nothing else, and the host cannot look */
    engine->user = objects;
    for (size_t number = 1; number <= objects->pointers.count && !drl_faulted(engine); number++)
        drl_visit_references(engine, drl_numbered(objects, number), numbering_visit);
    engine->user = user;
}
