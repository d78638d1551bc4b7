/* Levels, and the host's checkpoints. */
#include "undo.h"

#include "../core/call.h"
#include "log.h"

#define LEVEL_COPIED offsetof(drl_network, clock)

/* All that is needed to come back to a moment. */
typedef struct level_mark {
    drl_log_place place;
    int64_t clock;
    uint32_t identities;
    unsigned char network[sizeof(drl_network) - LEVEL_COPIED];
} level_mark;

typedef struct drl_level {
    struct drl_level *outer;
    bool is_hosts;
    level_mark start;
    level_mark call; /* the start of the host's latest call, in case that is abandoned */
} drl_level;

static void level_set_mark(drl_engine *engine, level_mark *mark)
{
    mark->place = drl_log_of(engine)->top;
    mark->clock = engine->clock;
    mark->identities = engine->identities;
    memcpy(mark->network, (char *)engine->network + LEVEL_COPIED, sizeof mark->network);
}

static void level_return_to(drl_engine *engine, const level_mark *mark)
{
    drl_unwind_log(engine, mark->place);
    engine->clock = mark->clock;
    engine->identities = mark->identities;
    memcpy((char *)engine->network + LEVEL_COPIED, mark->network, sizeof mark->network);
    if (engine->is_abandoned) {
        engine->is_abandoned = false;
        drl_drop_fault(engine, &engine->fault);
        drl_raise_no_memory(engine);
    }
}

static void level_begin_call(drl_engine *engine)
{
    level_set_mark(engine, &drl_log_of(engine)->level->call);
}

static void level_undo_call(drl_engine *engine)
{
    level_return_to(engine, &drl_log_of(engine)->level->call);
}

static void level_report_watches(drl_engine *engine)
{
    drl_network *network = engine->network;
    if (network->report_watches != NULL) {
        network->is_testing = true;
        network->report_watches(engine);
        network->is_testing = false;
    }
}

/* A search's own levels spare themselves the live queries. */
static void level_end_fire(drl_engine *engine)
{
    if (drl_log_of(engine)->level->is_hosts && drl_goes_on(engine)) {
        level_report_watches(engine);
        engine->network->owes_watches = true;
    }
}

/* Does once and for all what would otherwise be done, and undone, at each try. */
static void level_prepare(drl_engine *engine)
{
    drl_network *network = engine->network;
    drl_end_any_deleted(engine);
    for (drl_id set = 0; set < network->plan->sets.count && !network->has_all_indexes; set++) {
        const drl_set_plan *plan = &network->plan->sets.at[set];
        for (drl_id i = 0; i < plan->index_count; i++)
            drl_index_of(engine, set, plan->first_index + i);
    }
    network->has_all_indexes = true;
}

/* The objects made so far are part of what a rollback restores. */
static void level_age_objects(const drl_engine *engine)
{
    for (drl_header *header = engine->pending; header != NULL; header = drl_next_pending(header))
        header->flags &= ~(uint32_t)DRL_FRESH;
}

static bool level_open(drl_engine *engine, bool is_hosts)
{
    if (!DRL_CAN_UNDO)
        drl_fail(engine, DRL_INVALID, "the runtime's DRL_FEATURES lack DRL_CHECKPOINTS");
    drl_fault_if_abandoned(engine);
    drl_level *level = drl_faulted(engine) ? NULL : drl_allocate(engine, sizeof *level);
    if (level == NULL)
        return false;
    if (engine->trail == NULL) {
        level_prepare(engine);
        if (!drl_start_log(engine)) {
            drl_deallocate(engine, level, sizeof *level);
            return false;
        }
        drl_log_of(engine)->hooks.host_call = drl_keep_host_call;
        drl_log_of(engine)->hooks.end_fire = level_end_fire;
        drl_log_of(engine)->hooks.begin_call = level_begin_call;
        drl_log_of(engine)->hooks.undo_call = level_undo_call;
    }
    level_age_objects(engine);
    level->outer = drl_log_of(engine)->level;
    level->is_hosts = is_hosts;
    level_set_mark(engine, &level->start);
    drl_log_of(engine)->level = level;
    return true;
}

void drl_close_level(drl_engine *engine)
{
    drl_undo_log *log = drl_log_of(engine);
    drl_level *level = log->level;
    log->level = level->outer;
    drl_deallocate(engine, level, sizeof *level);
    if (log->level == NULL) {
        drl_end_log(engine);
        if (engine->network->owes_watches)
            level_report_watches(engine);
        engine->network->owes_watches = false;
    }
}

static void level_undo(drl_engine *engine)
{
    level_return_to(engine, &drl_log_of(engine)->level->start);
    drl_close_level(engine);
}

static void level_undo_those_left_open(drl_engine *engine)
{
    while (drl_log_of(engine)->level->is_hosts)
        level_undo(engine);
}

bool drl_open_level(drl_engine *engine)
{
    return level_open(engine, false);
}

void drl_rewind_level(drl_engine *engine)
{
    level_undo_those_left_open(engine);
    level_return_to(engine, &drl_log_of(engine)->level->start);
}

void drl_undo_level(drl_engine *engine)
{
    drl_rewind_level(engine);
    drl_close_level(engine);
}

void drl_keep_level(drl_engine *engine)
{
    level_undo_those_left_open(engine);
    if (!drl_goes_on(engine)) {
        level_undo(engine);
        return;
    }
    drl_close_level(engine);
    if (drl_is_logging(engine))
        level_end_fire(engine);
    else
        level_report_watches(engine);
}

drl_status drl_checkpoint(drl_engine *engine)
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING))
        return call.status;
    level_open(engine, true);
    return drl_leave(engine, &call);
}

static drl_status level_end_for_host(drl_engine *engine, void (*end)(drl_engine *engine))
{
    drl_call call;
    if (!drl_enter(engine, &call, DRL_CHANGING_AT_ONCE))
        return call.status;
    if (engine->trail == NULL)
        drl_fail(engine, DRL_INVALID, "no checkpoint is open");
    else if (!drl_log_of(engine)->level->is_hosts)
        drl_fail(engine, DRL_BUSY, "a visitor may end only the checkpoints that it opened");
    else
        end(engine);
    return drl_leave(engine, &call);
}

drl_status drl_rollback(drl_engine *engine)
{
    return level_end_for_host(engine, level_undo);
}

drl_status drl_commit(drl_engine *engine)
{
    return level_end_for_host(engine, drl_close_level);
}
