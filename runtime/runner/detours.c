/* Detours through the commands that are yet to come. */
#include "detours.h"

#include "audited_heap.h"
#include "commands.h"
#include "script.h"

enum {
    DETOUR_LINES = 3,
    DETOUR_PATIENCE = 32 /* beyond this many allocations, a thinning sample is failed */
};

/* These change more than the engine, or end a checkpoint that is not the detour's. */
static bool detour_must_avoid(const drl_json *command)
{
    static const char *const names[] = {"restart",    "answer",   "save",   "load",
                                        "checkpoint", "rollback", "commit", NULL};
    return drl_is_command_among(command, names);
}

static void detour_carry_out(drl_session *session, const drl_buffer *line)
{
    const drl_json *command = drl_parse_command(session, line, 0);
    if (command != NULL && !detour_must_avoid(command))
        drl_carry_out(session, command);
    /* Anything printed stays in the reply, where it would show. Functions with a result are called.
     */
    drl_buffer_cut(&session->reply.calls, 0);
    drl_buffer_cut(&session->reply.members, 0);
    drl_buffer_cut(&session->reply.rules, 0);
    session->reply.fired = 0;
    drl_forget_problem(session);
    drl_scratch_free(&session->scratch);
}

static drl_names detour_copy_names(drl_session *session)
{
    drl_names copy = drl_names_new();
    for (size_t i = 0; i < session->names.objects.capacity; i++) {
        const drl_table_slot *slot = &session->names.objects.slots[i];
        if (slot->key != NULL)
            drl_names_define(&copy, session->engine, slot->key, slot->value);
    }
    return copy;
}

static void detour_take(drl_session *session, const drl_buffer *lines, size_t count)
{
    drl_engine *engine = session->engine;
    if (drl_checkpoint(engine) != DRL_OK)
        return;
    drl_names names = detour_copy_names(session);
    for (size_t i = 0; i < count && i < DETOUR_LINES; i++) {
        bool is_nested = i % 2 == 1 && drl_checkpoint(engine) == DRL_OK;
        detour_carry_out(session, &lines[i]);
        if (is_nested)
            drl_commit(engine);
    }
    drl_names_free(&session->names, engine);
    session->names = names;
    drl_rollback(engine);
}

void drl_take_detours(drl_session *session, const drl_buffer *lines, size_t count)
{
    drl_audited_heap *heap = session->settings.audit;
    heap->keeps_failing = true;
    heap->refusals = session->engine != NULL ? 1 : 0;
    for (size_t nth = 1; heap->refusals > 0;
         nth += 1 + nth * nth / DETOUR_PATIENCE / DETOUR_PATIENCE) {
        heap->refusals = 0;
        heap->fail_at = heap->allocations + nth;
        detour_take(session, lines, count);
    }
    heap->fail_at = 0;
}
