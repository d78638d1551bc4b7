/* Calls of queries from conditions. */
#include "elements.h"
#include "records.h"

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
    if (drl_type_of(left) != type)
        return false;
    for (size_t i = 0; i < type->field_count; i++) {
        const drl_field *field = &type->fields[i];
        if (!calls_same_field(engine, field, (const unsigned char *)left + field->offset,
                              (const unsigned char *)right + field->offset))
            return false;
    }
    return true;
}

uint32_t drl_hash_arguments(drl_engine *engine, const void *arguments)
{
    const drl_type *type = drl_type_of(arguments);
    uint32_t hash = 0;
    for (size_t i = 0; i < type->field_count; i++) {
        const drl_field *field = &type->fields[i];
        const unsigned char *place = (const unsigned char *)arguments + field->offset;
        if (field->kind == DRL_KIND_REFERENCE) {
            const void *object = NULL;
            memcpy(&object, place, sizeof object);
            bool is_value = object != NULL && drl_type_of(object)->fact_kind == 0;
            hash = drl_join_keys(hash, is_value ? (uint32_t)drl_hash(engine, object)
                                                : drl_address_key(object));
        } else if (field->kind != DRL_KIND_BOXED || *place != 0) {
            size_t size = field->kind == DRL_KIND_BOXED ? field->type->size : field->size;
            for (size_t at = field->size - size; at < field->size; at++)
                hash = drl_join_keys(hash, place[at]);
        }
    }
    return hash;
}

/* The seed of the call or question that the match is inside; NULL for a rule's own. */
static const drl_token *calls_enclosing(const drl_network *network, const drl_match *match)
{
    while (match != NULL) {
        const drl_token *seed = drl_seed_of(drl_plan_of(network, match), match);
        if (!(seed->entry.flags & DRL_ENTRY_SEED))
            return NULL;
        if (seed->value != NULL)
            return seed;
        match = seed->source; /* a group's or an accumulate's; NULL at the start */
    }
    return NULL;
}

static const drl_token *calls_question_of(const drl_token *seed)
{
    if (seed == NULL || (seed->entry.flags & DRL_ENTRY_HOSTED))
        return seed;
    return ((const drl_call_record *)drl_outlet_record(seed->source))->question;
}

/* Whether the call is inside an equal one, which already gives every row that it could. Mostly no
 * other call is equal, and then a deep recursion need not be climbed. */
static bool calls_repeats(drl_engine *engine, const drl_token *outer, const void *arguments,
                          uint32_t hash)
{
    if (drl_index_first(&engine->network->calls, hash) == NULL)
        outer = calls_question_of(outer);
    while (outer != NULL && !drl_faulted(engine)) {
        if (calls_same_arguments(engine, outer->value, arguments))
            return true;
        bool is_outermost = (outer->entry.flags & DRL_ENTRY_HOSTED) != 0;
        outer = is_outermost ? NULL : calls_enclosing(engine->network, outer->source);
    }
    return false;
}

static void calls_unlist(drl_engine *engine, drl_call_record *record)
{
    if (record->node.back != NULL)
        drl_index_remove(engine, &engine->network->calls, &record->node);
}

static void calls_close(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    drl_call_record *record = drl_outlet_record(match);
    calls_unlist(engine, record);
    drl_drop_token(engine, &record->seed);
}

static bool calls_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    drl_call_record *record = drl_outlet_record(match);
    const drl_token *outer = calls_enclosing(engine->network, match);
    DRL_SET(engine, record->question, calls_question_of(outer));
    calls_unlist(engine, record);

    const void *arguments = stage->with.arguments(engine, match);
    uint32_t hash = drl_faulted(engine) ? 0 : drl_hash_arguments(engine, arguments);
    bool repeats = !drl_faulted(engine) && calls_repeats(engine, outer, arguments, hash);
    if (!repeats && !drl_faulted(engine)) {
        if (!drl_put_token(engine, &record->seed, stage->inner, match, arguments, DRL_ENTRY_SEED))
            return false;
        drl_index_add(engine, &engine->network->calls, &record->node, hash);
        return true;
    }
    if (drl_faulted(engine) && !drl_defer_fault_of(engine, match))
        return false;
    calls_close(engine, stage, match);
    return true;
}

const drl_outlet drl_then_call = {
    .record_size = sizeof(drl_call_record),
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

    drl_asker *asker = drl_start_asking(engine, stage->inner, arguments);
    if (asker == NULL)
        return false;
    drl_entry **first = drl_outlet_record(match);
    for (drl_ring *member = asker->news.next; member != &asker->news; member = member->next) {
        drl_token *token = drl_new_token(engine, stage->tokens, match, 0);
        if (token == NULL)
            break;
        drl_touch_token(engine, token, drl_answer_in(member)->row);
        token->entry.sibling = *first;
        DRL_SET(engine, *first, &token->entry);
    }
    drl_stop_asking(engine, asker);
    return !drl_faulted(engine);
}

const drl_outlet drl_then_pull = {
    .record_size = sizeof(drl_entry *),
    .open = calls_pull,
    .close = drl_drop_elements,
};
