/* The trail's pages, and what a rollback and a commit do with each step. */
#include "log.h"

#include "undo.h"

enum {
    LOG_FIRST_STEPS = 16,
    LOG_MOST_STEPS = 2048, /* on one page */
    LOG_SPARE_STEPS = 64,
    LOG_AUDITED_STEPS =
        3 /* where allocations are failed in turn, so that nearly any step can fail */
};

static size_t log_page_size(size_t capacity)
{
    return sizeof(drl_log_page) + capacity * sizeof(drl_undo_step);
}

static drl_log_page *log_new_page(drl_engine *engine, size_t capacity)
{
    drl_log_page *page = drl_try_allocate(engine, log_page_size(capacity));
    if (page != NULL) {
        page->older = page->newer = NULL;
        page->capacity = capacity;
    }
    return page;
}

/* Larger than the one before, if there is room. */
static drl_log_page *log_new_page_after(drl_engine *engine, size_t before)
{
    if (engine->heap.source_from == 0)
        return log_new_page(engine, LOG_AUDITED_STEPS);
    drl_log_page *page = NULL;
    size_t capacity = before < LOG_MOST_STEPS ? before * 2 : LOG_MOST_STEPS;
    for (; page == NULL && capacity >= LOG_FIRST_STEPS; capacity /= 2)
        page = log_new_page(engine, capacity);
    return page;
}

static void log_free_pages(drl_engine *engine, drl_log_page *page)
{
    while (page != NULL) {
        drl_log_page *newer = page->newer;
        drl_deallocate(engine, page, log_page_size(page->capacity));
        page = newer;
    }
}

static void log_go_to(drl_undo_log *log, drl_log_page *page, size_t used)
{
    log->top = (drl_log_place){page, page->steps + used};
    log->end = page->steps + page->capacity;
}

void drl_turn_page(drl_engine *engine)
{
    drl_undo_log *log = drl_log_of(engine);
    drl_log_page *full = log->top.page;
    if (full == log->spare) {
        /* Some loop does not test drl_goes_on(). Nothing can be trusted after this. */
        engine->host_calls++;
        log_go_to(log, full, 0);
        return;
    }
    if (full->newer == NULL && log->allowance >= LOG_MOST_STEPS) {
        full->newer = log_new_page_after(engine, full->capacity);
        if (full->newer != NULL && log->allowance != SIZE_MAX)
            log->allowance -= full->newer->capacity;
    }
    drl_log_page *page = full->newer != NULL ? full->newer : log->spare;
    page->older = full;
    log_go_to(log, page, 0);
    if (page == log->spare) {
        engine->is_abandoned = true;
        drl_raise_no_memory(engine);
    }
}

bool drl_start_log(drl_engine *engine)
{
    drl_undo_log *log = drl_allocate(engine, sizeof *log);
    if (log == NULL)
        return false;
    *log = (drl_undo_log){.hooks = drl_logging_hooks, .allowance = SIZE_MAX};
    log->first = log_new_page_after(engine, LOG_FIRST_STEPS);
    log->spare = log_new_page(engine, LOG_SPARE_STEPS);
    if (log->first == NULL || log->spare == NULL) {
        log_free_pages(engine, log->first);
        log_free_pages(engine, log->spare);
        drl_deallocate(engine, log, sizeof *log);
        drl_raise_no_memory(engine);
        return false;
    }
    log_go_to(log, log->first, 0);
    engine->trail = &log->hooks;
    return true;
}

void drl_limit_trail(drl_engine *engine, size_t steps)
{
    drl_log_of(engine)->allowance = steps;
}

static void log_restore_member(drl_ring *member, drl_ring *previous)
{
    drl_ring_bypass(member);
    if (previous != member)
        drl_ring_append(previous->next, member);
    else
        drl_ring_init(member);
}

static void log_restore_header(drl_engine *engine, const drl_undo_step *step)
{
    const void *object = step->place;
    drl_header *header = drl_header_of(object);
    if (drl_record_of(object) != NULL && step->old.pointer == NULL)
        drl_detach_record(object);
    else if (drl_record_of(object) == NULL && step->old.pointer != NULL)
        drl_attach_record(object, step->old.pointer);
    uint32_t restored = DRL_WAS_FACT | UINT32_MAX << DRL_IDENTITY_BIT;
    header->flags = (header->flags & ~restored) | (step->number & restored);
    drl_count_down(engine, object);
}

static inline void log_undo(drl_engine *engine, const drl_undo_step *step)
{
    drl_node *node = step->place;
    switch ((drl_undo_kind)step->kind) {
    case DRL_UNDO_BYTE:
        memcpy(step->place, &step->old, 1);
        break;
    case DRL_UNDO_2_BYTES:
        memcpy(step->place, &step->old, 2);
        break;
    case DRL_UNDO_4_BYTES:
        memcpy(step->place, &step->old, 4);
        break;
    case DRL_UNDO_8_BYTES:
        memcpy(step->place, &step->old, 8);
        break;
    case DRL_UNDO_MEMBER:
        log_restore_member(step->place, step->old.pointer);
        break;
    case DRL_UNDO_CHAINED:
        if (step->old.pointer != NULL)
            drl_chain_push(step->old.pointer, node);
        else
            drl_chain_remove(node);
        break;
    case DRL_UNDO_INDEXED:
        drl_index_unlink(engine, step->old.pointer, node);
        break;
    case DRL_UNDO_UNINDEXED:
        if (node->back != NULL)
            drl_index_unlink(engine, step->old.pointer, node); /* it was only moved */
        drl_index_link(engine, step->old.pointer, node, step->number);
        break;
    case DRL_UNDO_TAKEN:
        drl_deallocate(engine, step->place, step->old.size);
        break;
    case DRL_UNDO_HEADER:
        log_restore_header(engine, step);
        break;
    case DRL_UNDO_HELD:
    case DRL_UNDO_OWNER:
    case DRL_UNDO_EFFECT:
        drl_count_down(engine, step->place);
        break;
    case DRL_UNDO_GIVEN:
    case DRL_UNDO_LET_GO:
        break;
    }
}

void drl_unwind_log(drl_engine *engine, drl_log_place to)
{
    drl_undo_log *log = drl_log_of(engine);
    for (;;) {
        drl_log_page *page = log->top.page;
        drl_undo_step *bottom = page == to.page ? to.next : page->steps;
        for (const drl_undo_step *step = log->top.next; step != bottom;)
            log_undo(engine, --step);
        log->top.next = bottom;
        if (page == to.page)
            break;
        log_go_to(log, page->older, page->older->capacity);
    }
    if (engine->is_abandoned) { /* what filled the memory is of more use to the next try */
        log_free_pages(engine, to.page->newer);
        to.page->newer = NULL;
    }
}

static void log_commit(drl_engine *engine, const drl_undo_step *step)
{
    if (step->kind == DRL_UNDO_EFFECT)
        step->old.effect(engine, step->place);
    if (step->kind == DRL_UNDO_GIVEN)
        drl_deallocate(engine, step->place, step->old.size);
    else if (step->kind >= DRL_UNDO_HEADER)
        drl_count_down(engine, step->place);
}

void drl_end_log(drl_engine *engine)
{
    drl_undo_log *log = drl_log_of(engine);
    engine->trail = NULL;
    for (const drl_log_page *page = log->first; page != NULL; page = page->newer) {
        bool is_top = page == log->top.page;
        const drl_undo_step *end = is_top ? log->top.next : page->steps + page->capacity;
        for (const drl_undo_step *step = page->steps; step != end; step++)
            log_commit(engine, step);
        if (is_top)
            break;
    }
    log_free_pages(engine, log->first);
    log_free_pages(engine, log->spare);
    drl_deallocate(engine, log, sizeof *log);
}
