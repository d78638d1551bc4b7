/* The index from what is supported to the matches that support it. */
#include "grounds.h"

#include "../conditions/records.h"

typedef struct grounds_link {
    const void *subject;
    const drl_match *match;
    size_t next; /* of the same subject, from 1 */
} grounds_link;

typedef struct grounds_builder {
    drl_engine *engine;
    drl_pile *links;
} grounds_builder;

static void grounds_add(const grounds_builder *builder, const void *subject, const drl_match *match)
{
    grounds_link *link = subject != NULL && !drl_faulted(builder->engine)
                             ? drl_pile_push(builder->engine, builder->links, sizeof *link)
                             : NULL;
    if (link != NULL)
        *link = (grounds_link){subject, match, 0};
}

static void grounds_add_match(void *context, const drl_match *match)
{
    const grounds_builder *builder = context;
    const drl_stage_plan *stage = drl_plan_of(builder->engine->network, match);
    const void *record = drl_outlet_record(match);
    if (!(match->flags & DRL_MATCH_OPEN))
        return;
    if (stage->outlet == &drl_to_rows) {
        grounds_add(builder, *(const drl_token *const *)record, match);
    } else if (stage->outlet == &drl_to_totals) {
        const drl_contribution *contribution = *(const drl_contribution *const *)record;
        grounds_add(builder, contribution != NULL ? contribution->tally->token : NULL, match);
    } else if (stage->outlet == &drl_to_group) {
        const drl_group_record *group = drl_outlet_record(drl_seed_of(stage, match)->source);
        grounds_add(builder, group->token, match);
    } else {
        for (const drl_support *support = record; support != NULL; support = support->next)
            grounds_add(builder, support->belief, match);
    }
}

drl_grounds *drl_grounds_of(const drl_grounds_index *index, const void *subject)
{
    size_t at = (size_t)(drl_address_key(subject) * UINT32_C(0x9e3779b1) >> 4);
    for (;; at++) {
        drl_grounds *slot = &index->slots[at & (index->capacity - 1)];
        if (slot->subject == subject || slot->subject == NULL)
            return slot;
    }
}

void drl_index_grounds(drl_engine *engine, drl_grounds_index *index)
{
    const drl_network *network = engine->network;
    grounds_builder builder = {engine, &index->links};
    for (drl_id id = 0; id < network->plan->stages.count; id++) {
        const drl_stage_plan *stage = &network->plan->stages.at[id];
        if (stage->outlet->is_end && network->units[stage->unit].supports > 0)
            drl_visit_matches(network, id, grounds_add_match, &builder);
    }
    size_t capacity = 1;
    while (capacity <= 2 * index->links.count)
        capacity *= 2;
    if (!drl_faulted(engine))
        index->slots = drl_reallocate(engine, NULL, 0, capacity, sizeof *index->slots);
    if (index->slots == NULL)
        return;
    index->capacity = capacity;
    memset(index->slots, 0, capacity * sizeof *index->slots);
    grounds_link *links = index->links.at;
    for (size_t i = 0; i < index->links.count; i++) {
        drl_grounds *grounds = drl_grounds_of(index, links[i].subject);
        grounds->subject = links[i].subject;
        if (grounds->first > 0 && links[grounds->first - 1].match == links[i].match)
            continue; /* one firing inserted it twice */
        links[i].next = grounds->first;
        grounds->first = i + 1;
    }
}

void drl_free_grounds(drl_engine *engine, drl_grounds_index *index)
{
    drl_pile_free(engine, &index->links, sizeof(grounds_link));
    if (index->slots != NULL)
        drl_deallocate(engine, index->slots, index->capacity * sizeof *index->slots);
}

drl_shortlist drl_list_grounds(const drl_grounds_index *index, const void *subject)
{
    const grounds_link *links = index->links.at;
    drl_shortlist list = {{NULL}, 0, 0};
    for (size_t at = drl_grounds_of(index, subject)->first; at > 0; at = links[at - 1].next)
        drl_offer_match(&list, links[at - 1].match);
    return list;
}
