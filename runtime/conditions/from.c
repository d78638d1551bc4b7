/* `from`: a token for each element. When the source is evaluated again, an element keeps the token
 * of an equal old one, and so its matches. */
#include "elements.h"

#include "../java/collection.h"

/* Of those with one hash, only one is in the index. It has the list of them, in their order. */
typedef struct from_old_token {
    drl_node node;
    struct from_old_token *first_alike, *next_alike;
    drl_token *token; /* NULL once it is paired */
} from_old_token;

typedef struct from_pairing {
    drl_entry **end; /* of the paired tokens; the old ones follow, until they are hashed */
    uint64_t position;
    from_old_token *hashed;
    size_t hashed_count;
    drl_index index;
} from_pairing;

static void from_drop_all(drl_engine *engine, drl_entry **first)
{
    while (*first != NULL && drl_goes_on(engine)) {
        drl_token *token = (drl_token *)*first;
        DRL_SET(engine, *first, token->entry.sibling);
        drl_end_token(engine, token);
    }
}

void drl_drop_elements(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    (void)stage;
    from_drop_all(engine, drl_outlet_record(match));
}

/* Elements mostly come in their old order. Once one does not, the rest are found by hash. */
static bool from_hash_old_tokens(drl_engine *engine, from_pairing *pairing)
{
    size_t count = 0;
    for (const drl_entry *entry = *pairing->end; entry != NULL; entry = entry->sibling)
        count++;
    from_old_token *hashed = drl_reallocate(engine, NULL, 0, count, sizeof *hashed);
    if (hashed == NULL)
        return false;
    DRL_KEEP(engine, *pairing->end);
    for (size_t i = 0; i < count; i++) {
        hashed[i].token = (drl_token *)*pairing->end;
        *pairing->end = hashed[i].token->entry.sibling;
    }
    for (size_t i = count; i-- > 0 && !drl_faulted(engine);) {
        uint32_t hash = (uint32_t)drl_hash(engine, hashed[i].token->value);
        drl_node *node = drl_index_first(&pairing->index, hash);
        if (node == NULL) {
            node = &hashed[i].node;
            hashed[i].first_alike = NULL;
            drl_index_link(engine, &pairing->index, node, hash);
        }
        from_old_token *keeper = DRL_OWNER(from_old_token, node, node);
        hashed[i].next_alike = keeper->first_alike;
        keeper->first_alike = &hashed[i];
    }
    pairing->hashed = hashed;
    pairing->hashed_count = count;
    return !drl_faulted(engine);
}

/* Of several equal ones, the first. */
static drl_token *from_take_hashed(drl_engine *engine, from_pairing *pairing, const void *element)
{
    drl_node *node = drl_index_first(&pairing->index, (uint32_t)drl_hash(engine, element));
    if (node == NULL)
        return NULL;
    from_old_token **link = &DRL_OWNER(from_old_token, node, node)->first_alike;
    while (*link != NULL && !drl_faulted(engine) &&
           !drl_equals(engine, element, (*link)->token->value))
        link = &(*link)->next_alike;
    if (*link == NULL || drl_faulted(engine))
        return NULL;
    drl_token *token = (*link)->token;
    (*link)->token = NULL;
    *link = (*link)->next_alike;
    return token;
}

static drl_token *from_take_old(drl_engine *engine, from_pairing *pairing, const void *element)
{
    drl_token *next = (drl_token *)*pairing->end;
    if (next != NULL && drl_equals(engine, element, next->value)) {
        DRL_SET(engine, *pairing->end, next->entry.sibling);
        return next;
    }
    if (drl_faulted(engine) || (next != NULL && !from_hash_old_tokens(engine, pairing)))
        return NULL;
    return pairing->index.count > 0 ? from_take_hashed(engine, pairing, element) : NULL;
}

static void from_put_at_end(drl_engine *engine, const from_pairing *pairing, drl_token *token)
{
    DRL_SET(engine, token->entry.sibling, *pairing->end);
    DRL_SET(engine, *pairing->end, &token->entry);
}

static void from_add(drl_engine *engine, const drl_stage_plan *stage, drl_match *match,
                     from_pairing *pairing, const void *element)
{
    if (!drl_is_instance(element, stage->with.from.type) || !drl_goes_on(engine))
        return;
    drl_token *token = from_take_old(engine, pairing, element);
    if (token == NULL && !drl_faulted(engine))
        token = drl_new_token(engine, stage->tokens, match, 0);
    if (token == NULL)
        return;
    drl_touch_token(engine, token, element);
    DRL_SET(engine, token->entry.age, pairing->position++);
    from_put_at_end(engine, pairing, token);
    pairing->end = &token->entry.sibling;
}

/* Puts the old tokens that found no element back after the paired ones, in their order. */
static void from_end_pairing(drl_engine *engine, from_pairing *pairing)
{
    for (size_t i = pairing->hashed_count; i-- > 0 && drl_goes_on(engine);)
        if (pairing->hashed[i].token != NULL)
            from_put_at_end(engine, pairing, pairing->hashed[i].token);
    drl_index_clear(engine, &pairing->index);
    if (pairing->hashed != NULL)
        drl_deallocate(engine, pairing->hashed, pairing->hashed_count * sizeof *pairing->hashed);
    /* If they stay for another try, no two may have one age. */
    for (drl_entry *entry = *pairing->end; entry != NULL && drl_goes_on(engine);
         entry = entry->sibling)
        DRL_SET(engine, entry->age, pairing->position++);
}

static bool from_open(drl_engine *engine, const drl_stage_plan *stage, drl_match *match)
{
    from_pairing pairing = {.end = drl_outlet_record(match)};
    const void *source = stage->with.from.source(engine, match);
    if (!drl_faulted(engine) && stage->with.from.iterates && drl_is_iterable(source)) {
        for (drl_cursor each = drl_each(source); !drl_faulted(engine) && drl_next(engine, &each);)
            from_add(engine, stage, match, &pairing, each.value);
    } else if (!drl_faulted(engine)) {
        from_add(engine, stage, match, &pairing, source);
    }
    from_end_pairing(engine, &pairing);

    bool has_faulted = drl_faulted(engine);
    if (has_faulted && !drl_defer_fault_of(engine, match))
        return false;
    from_drop_all(engine, has_faulted ? drl_outlet_record(match) : pairing.end);
    return true;
}

const drl_outlet drl_then_from = {
    .record_size = sizeof(drl_entry *),
    .open = from_open,
    .close = drl_drop_elements,
};
