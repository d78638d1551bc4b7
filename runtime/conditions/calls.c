/* Calls of queries from conditions. */
#include "elements.h"

#include "../core/asking.h"

/* The library's objects are values. The rules' own are themselves, whatever their equals() says,
 * since a query may read any of their fields. */
static bool calls_same_reference(drl_engine *engine, const void *left, const void *right)
{
    return left == right ||
           (left != NULL && drl_type_of(left)->fact_kind == 0 && drl_equals(engine, left, right));
}

static bool calls_same_field(drl_engine *engine, const drl_field *field, const unsigned char *left,
                             const unsigned char *right)
{
    if (field->kind == DRL_KIND_REFERENCE) {
        const void *a = NULL, *b = NULL;
        memcpy(&a, left, sizeof a);
        memcpy(&b, right, sizeof b);
        return calls_same_reference(engine, a, b);
    }
    if (field->kind != DRL_KIND_BOXED)
        return memcmp(left, right, field->size) == 0;
    size_t size = field->type->size, start = field->size - size; /* of the value, which is last */
    return *left == *right && (*left == 0 || memcmp(left + start, right + start, size) == 0);
}

static bool calls_same_arguments(drl_engine *engine, const void *left, const void *right)
{
    const drl_type *type = drl_type_of(right);
    if (left == NULL || drl_type_of(left) != type)
        return false;
    for (size_t i = 0; i < type->field_count; i++) {
        const drl_field *field = &type->fields[i];
        if (!calls_same_field(engine, field, (const unsigned char *)left + field->offset,
                              (const unsigned char *)right + field->offset))
            return false;
    }
    return true;
}

/* Whether the call that would make this seed is inside an equal one, which already gives every row
 * that it could. */
static bool calls_repeats(drl_engine *engine, const drl_stage_plan *stage, const drl_match *match,
                          const void *arguments)
{
    const drl_token *seed = drl_seed_of(stage, match);
    while ((seed->entry.flags & DRL_ENTRY_SEED) && !drl_faulted(engine)) {
        if (calls_same_arguments(engine, seed->value, arguments))
            return true;
        if (seed->source == NULL || (seed->entry.flags & DRL_ENTRY_HOSTED))
            break;
        seed = drl_seed_of(drl_plan_of(engine->network, seed->source), seed->source);
    }
    return false;
}

static void calls_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    drl_drop_token(engine, drl_outlet_record(match));
}

static bool calls_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    const void *arguments = stage->with.arguments(engine, match);
    bool repeats = !drl_faulted(engine) && calls_repeats(engine, stage, match, arguments);
    if (!repeats && !drl_faulted(engine))
        return drl_put_token(engine, drl_outlet_record(match), stage->inner, match, arguments,
                             DRL_ENTRY_SEED);
    if (drl_faulted(engine) && !drl_defer_fault_of(engine, match))
        return false;
    calls_close(engine, stage, match);
    return true;
}

const drl_outlet drl_then_call = {
    .record_size = sizeof(drl_token *),
    .open = calls_open,
    .close = calls_close,
};

/* `?query`: asked once, like a query of the host. Its rows stay as they were. */
static bool calls_pull(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_drop_elements(engine, stage, match);
    drl_bury(engine);
    const void *arguments = stage->with.arguments(engine, match);
    if (drl_faulted(engine))
        return drl_defer_fault_of(engine, match);

    drl_asker asker;
    bool is_done = drl_start_asking(engine, &asker, stage->inner, arguments);
    drl_entry **first = drl_outlet_record(match);
    for (drl_ring *member = asker.news.next; is_done && member != &asker.news;
         member = member->next) {
        drl_token *token = NULL;
        is_done =
            drl_put_token(engine, &token, stage->tokens, match, drl_answer_in(member)->row, 0);
        if (is_done) {
            token->entry.sibling = *first;
            *first = &token->entry;
        }
    }
    drl_stop_asking(engine, &asker);
    return is_done;
}

const drl_outlet drl_then_pull = {
    .record_size = sizeof(drl_entry *),
    .open = calls_pull,
    .close = drl_drop_elements,
};
