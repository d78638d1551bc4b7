/* A run without a script: firing once, and a summary for people to read. */
#include "facts.h"

#include "../core/actions.h"
#include "../core/records.h"
#include "../java/java.h"
#include "firing.h"
#include "read.h"
#include "write.h"

#include <stdlib.h>

enum {
    MOST_FACTS_SHOWN = 100 /* of one type */
};

bool drl_fill_globals(drl_session *session)
{
    drl_engine *engine = session->engine;
    drl_call call;
    drl_enter(engine, &call, DRL_CHANGING);
    for (size_t i = 0; i < session->model->global_count; i++) {
        const drl_field *global = &session->model->rules->statics->fields[i];
        drl_value empty = {NULL};
        if (global->kind == DRL_KIND_REFERENCE &&
            drl_is_subtype(global->type, &drl_collection_type))
            empty.reference = drl_new_collection(engine, global->type);
        else if (global->kind == DRL_KIND_REFERENCE && drl_is_subtype(global->type, &drl_map_type))
            empty.reference = drl_new_map(engine, global->type);
        if (empty.reference != NULL)
            drl_assign(engine, engine->statics, global, &empty);
    }
    return drl_check_status(session, drl_leave(engine, &call), NULL);
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static int compare_most_fired(const void *left, const void *right)
{
    const drl_table_slot *a = left, *b = right;
    if (a->value != b->value)
        return (uintptr_t)a->value < (uintptr_t)b->value ? 1 : -1;
    return a->key != NULL ? strcmp(a->key, b->key) : 0;
}

static void summarize_firings(const drl_table *by_address, drl_buffer *out)
{
    drl_table firings = {.has_text_keys = true};
    for (size_t i = 0; i < by_address->capacity; i++) {
        const drl_table_slot *some = &by_address->slots[i];
        drl_table_slot *all = some->key != NULL ? drl_table_enter(&firings, some->key) : NULL;
        if (all != NULL)
            all->value = (void *)((uintptr_t)all->value + (uintptr_t)some->value);
    }
    if (firings.slots == NULL)
        return;
    qsort(firings.slots, firings.capacity, sizeof *firings.slots, compare_most_fired);
    drl_buffer_add(out, "\nRules fired:\n");
    for (size_t i = 0; i < firings.count; i++)
        drl_buffer_printf(out, "%8zu  %s\n", (size_t)(uintptr_t)firings.slots[i].value,
                          (const char *)firings.slots[i].key);
    drl_table_free(&firings);
}

typedef struct type_summary {
    struct type_summary *next; /* in the order of their oldest facts */
    const drl_type *type;
    size_t count;
    const void *shown[MOST_FACTS_SHOWN];
} type_summary;

/* In one pass, since there may be millions. Adds their number to `count`. */
static type_summary *summarize_types(drl_session *session, size_t *count)
{
    drl_table by_type = {NULL, 0, 0, false};
    type_summary *first = NULL, **end = &first, *summary = NULL;
    const drl_ring *facts = &session->engine->network->facts;
    for (const drl_ring *member = facts->next; member != facts; member = member->next, ++*count) {
        const void *object = DRL_OWNER(drl_fact, all, member)->object;
        const drl_type *type = drl_type_of(object);
        if (summary == NULL || summary->type != type)
            summary = drl_table_get(&by_type, type);
        if (summary == NULL) {
            summary = *end = drl_scratch_take(&session->scratch, sizeof *summary);
            summary->type = type;
            end = &summary->next;
            drl_table_put(&by_type, type, summary);
        }
        if (summary->count < MOST_FACTS_SHOWN)
            summary->shown[summary->count] = object;
        summary->count++;
    }
    drl_table_free(&by_type);
    return first;
}

static void summarize_facts(drl_session *session, const type_summary *each, drl_buffer *out)
{
    for (; each != NULL; each = each->next) {
        drl_buffer_printf(out, "\n%s (%zu):\n", drl_simple_name(each->type), each->count);
        for (size_t i = 0; i < each->count && i < MOST_FACTS_SHOWN; i++) {
            drl_buffer_add(out, "  ");
            drl_write_object(session, out, each->shown[i]);
            drl_buffer_add_char(out, '\n');
        }
        if (each->count > MOST_FACTS_SHOWN)
            drl_buffer_printf(out, "  ... and %zu more\n", each->count - MOST_FACTS_SHOWN);
    }
}

static void summarize_globals(drl_session *session, drl_buffer *out)
{
    for (size_t i = 0; i < session->model->global_count; i++) {
        const drl_field *global = &session->model->rules->statics->fields[i];
        drl_buffer_printf(out, "%s  %s = ", i == 0 ? "\nGlobals:\n" : "", global->name);
        drl_write_field(session, out, global, session->engine->statics);
        drl_buffer_add_char(out, '\n');
    }
}

static bool summarize(drl_session *session, size_t inserted, drl_table *firings)
{
    size_t fired = session->reply.fired, facts = 0;
    const type_summary *types = summarize_types(session, &facts);
    drl_buffer out = {NULL, 0, 0};
    drl_buffer_printf(&out, "%s%zu fact%s inserted, %zu rule%s fired, %zu fact%s now.\n",
                      session->separator, inserted, plural(inserted), fired, plural(fired), facts,
                      plural(facts));
    summarize_firings(firings, &out);
    if (session->reply.calls.size > 0) {
        drl_buffer_add(&out, "\nCalls of the host:\n  ");
        drl_buffer_add(&out, session->reply.calls.bytes);
        drl_buffer_add_char(&out, '\n');
    }
    summarize_facts(session, types, &out);
    summarize_globals(session, &out);
    fputs(drl_buffer_text(&out), stdout);
    drl_buffer_free(&out);
    return !drl_has_problem(session);
}

bool drl_fire_and_summarize(drl_session *session, size_t inserted)
{
    drl_table firings = {NULL, 0, 0, false};
    session->firings_by_rule = &firings;
    bool succeeded =
        drl_fire_rules(session, DRL_NO_LIMIT) && summarize(session, inserted, &firings);
    session->firings_by_rule = NULL;
    drl_table_free(&firings);
    return succeeded;
}
