/* Putting steps on the trail: the hooks that core/trail.h calls. */
#include "log.h"

#include "../java/text.h"
#include "undo.h"

/* There is always room for one step. The page is turned last, so that the usual path saves no
 * registers for the call. `old` is `size` bytes, at most 8. */
static inline void steps_add_with(drl_engine *engine, drl_undo_kind kind, const void *place,
                                  const void *old, size_t size, uint32_t number)
{
    drl_undo_log *log = drl_log_of(engine);
    drl_undo_step *step = log->top.next;
    step->kind = kind;
    step->number = number;
    step->place = (void *)place;
    memcpy(&step->old, old, size);
    log->top.next = step + 1;
    if (DRL_RARELY(step + 1 == log->end))
        drl_turn_page(engine);
}

static inline void steps_add(drl_engine *engine, drl_undo_kind kind, const void *place,
                             const void *old)
{
    steps_add_with(engine, kind, place, &old, sizeof old, 0);
}

/* For steps of which there may be any number on the way out of an abandoned call. */
static bool steps_may_go_on(drl_engine *engine)
{
    drl_fault_if_abandoned(engine);
    return drl_goes_on(engine);
}

static void steps_keep_1(drl_engine *engine, const void *place)
{
    steps_add_with(engine, DRL_UNDO_BYTE, place, place, 1, 0);
}

static void steps_keep_2(drl_engine *engine, const void *place)
{
    steps_add_with(engine, DRL_UNDO_2_BYTES, place, place, 2, 0);
}

static void steps_keep_4(drl_engine *engine, const void *place)
{
    steps_add_with(engine, DRL_UNDO_4_BYTES, place, place, 4, 0);
}

static void steps_keep_8(drl_engine *engine, const void *place)
{
    steps_add_with(engine, DRL_UNDO_8_BYTES, place, place, 8, 0);
}

static void steps_keep_odd_size(drl_engine *engine, const char *place, size_t size)
{
    for (; size >= 8 && drl_goes_on(engine); size -= 8, place += 8)
        steps_keep_8(engine, place);
    for (; size >= 4 && size < 8; size -= 4, place += 4)
        steps_keep_4(engine, place);
    for (; size > 0 && size < 4; size--, place++)
        steps_keep_1(engine, place);
}

static inline void steps_keep(drl_engine *engine, const void *place, size_t size)
{
    if (size == 8)
        steps_keep_8(engine, place);
    else if (size == 4)
        steps_keep_4(engine, place);
    else
        steps_keep_odd_size(engine, place, size);
}

/* A member of a record is written even if the call is abandoned meanwhile, so all of it is kept. */
static void steps_keep_member(drl_engine *engine, const void *place, size_t size)
{
    for (; size > 8; size -= 8, place = (const char *)place + 8)
        steps_keep_8(engine, place);
    steps_keep(engine, place, size);
}

static void steps_member(drl_engine *engine, drl_ring *member, drl_ring *previous)
{
    steps_add(engine, DRL_UNDO_MEMBER, member, previous);
}

/* Undone from the first on, each member goes back after the one that was before it. */
static void steps_order(drl_engine *engine, drl_ring *ring)
{
    for (drl_ring *at = ring->previous; at != ring && drl_goes_on(engine); at = at->previous)
        steps_member(engine, at, at->previous);
}

static void steps_chained(drl_engine *engine, drl_node *node, drl_node **back)
{
    steps_add(engine, DRL_UNDO_CHAINED, node, back);
}

static void steps_indexed(drl_engine *engine, drl_index *index, drl_node *node, bool is_in)
{
    const void *old = index;
    steps_add_with(engine, is_in ? DRL_UNDO_UNINDEXED : DRL_UNDO_INDEXED, node, &old, sizeof old,
                   is_in ? node->hash : 0);
}

static void steps_taken(drl_engine *engine, void *block, size_t size)
{
    steps_add_with(engine, DRL_UNDO_TAKEN, block, &size, sizeof size, 0);
}

static void steps_given(drl_engine *engine, void *block, size_t size)
{
    if (drl_goes_on(engine))
        steps_add_with(engine, DRL_UNDO_GIVEN, block, &size, sizeof size, 0);
}

static bool steps_is_counted(const void *object)
{
    return object != NULL && !drl_is_static(object);
}

static void steps_held(drl_engine *engine, const void *object)
{
    if (steps_is_counted(object))
        steps_add(engine, DRL_UNDO_HELD, object, NULL);
}

static void steps_let_go(drl_engine *engine, const void *object)
{
    if (steps_is_counted(object) && drl_goes_on(engine))
        steps_add(engine, DRL_UNDO_LET_GO, object, NULL);
}

static void steps_swap_reference(drl_engine *engine, const void *place, const void *object)
{
    steps_let_go(engine, ((const drl_slot *)place)->object);
    steps_held(engine, object);
    drl_init_reference(place, object);
}

static void steps_refer(drl_engine *engine, const void *place, const void *object)
{
    steps_keep(engine, place, sizeof(drl_slot));
    steps_swap_reference(engine, place, object);
}

static void steps_hold_owner(drl_engine *engine, const void *owner)
{
    steps_add(engine, DRL_UNDO_OWNER, owner, NULL);
    drl_count_up(owner);
}

static bool steps_write(drl_engine *engine, const void *owner, const void *place, size_t size)
{
    if (!drl_is_logged(engine, owner))
        return true;
    if (!steps_may_go_on(engine))
        return false;
    steps_hold_owner(engine, owner);
    steps_keep(engine, place, size);
    return steps_may_go_on(engine);
}

static void steps_store(drl_engine *engine, const void *owner, const void *place,
                        const void *object)
{
    if (!drl_is_logged(engine, owner))
        drl_replace_reference(engine, place, object);
    else if (steps_write(engine, owner, place, sizeof(drl_slot)))
        steps_swap_reference(engine, place, object);
}

static void steps_header(drl_engine *engine, const void *object)
{
    const void *record = drl_record_of(object);
    steps_add_with(engine, DRL_UNDO_HEADER, object, &record, sizeof record,
                   drl_header_of(object)->flags);
    drl_count_up(object);
}

static void steps_postpone(drl_engine *engine, drl_effect *effect, const void *object)
{
    if (!steps_may_go_on(engine))
        return;
    steps_add_with(engine, DRL_UNDO_EFFECT, object, &effect, sizeof effect, 0);
    drl_count_up(object);
}

static void steps_print_now(drl_engine *engine, const void *string)
{
    drl_print_bytes(engine, string, drl_string_size(string));
}

static void steps_print(drl_engine *engine, const char *bytes, size_t size)
{
    const char *string = drl_string_of(engine, bytes, size);
    if (string != NULL)
        steps_postpone(engine, steps_print_now, string);
    else
        engine->is_abandoned = true; /* printing cannot fail otherwise, so nobody checks */
}

const drl_trail drl_logging_hooks = {
    .bytes = steps_keep_member,
    .scalar = {steps_keep_1, steps_keep_2, steps_keep_4, steps_keep_8},
    .member = steps_member,
    .order = steps_order,
    .chained = steps_chained,
    .indexed = steps_indexed,
    .taken = steps_taken,
    .given = steps_given,
    .held = steps_held,
    .let_go = steps_let_go,
    .refer = steps_refer,
    .write = steps_write,
    .store = steps_store,
    .header = steps_header,
    .postpone = steps_postpone,
    .print = steps_print,
};
