/* The index from what is supported to the matches that support it. */
#include "grounds.h"

#include "../conditions/records.h"

typedef struct grounds_link {
    const drl_match *match;
    size_t next; /* of the same subject, from 1 */
} grounds_link;

typedef struct grounds_builder {
    drl_engine *engine;
    drl_grounds_index *index;
} grounds_builder;

static void grounds_add(const grounds_builder *builder, const void *subject, const drl_match *match)
{
    drl_grounds_index *index = builder->index;
    size_t number = drl_give_number(builder->engine, &index->subjects, subject);
    if (number > index->grounds.count)
        drl_batch_add(builder->engine, &index->grounds, &(drl_grounds){.subject = subject});
    if (number == 0 || drl_faulted(builder->engine))
        return;
    drl_grounds *grounds = &DRL_ITEMS(drl_grounds, index->grounds)[number - 1];
    const grounds_link *links = index->links.at;
    if (grounds->first > 0 && links[grounds->first - 1].match == match)
        return; /* one firing inserted it twice */
    if (drl_batch_add(builder->engine, &index->links, &(grounds_link){match, grounds->first}))
        grounds->first = index->links.count;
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
        const drl_tally *tally = drl_contribution_of(match)->tally;
        grounds_add(builder, tally != NULL ? tally->token : NULL, match);
    } else if (stage->outlet == &drl_to_group) {
        const drl_group_record *group = drl_outlet_record(drl_seed_of(stage, match)->source);
        grounds_add(builder, group->token, match);
    } else {
        for (const drl_support *support = record; support != NULL; support = support->next)
            grounds_add(builder, support->belief, match);
    }
}

void drl_begin_grounds(drl_grounds_index *index)
{
    *index = (drl_grounds_index){DRL_NUMBERING, DRL_BATCH(drl_grounds), DRL_BATCH(grounds_link)};
}

bool drl_index_grounds(drl_engine *engine, drl_grounds_index *index)
{
    const drl_network *network = engine->network;
    grounds_builder builder = {engine, index};
    for (drl_id id = 0; id < network->plan->stages.count; id++) {
        const drl_stage_plan *stage = &network->plan->stages.at[id];
        if (stage->outlet->is_end && network->units[stage->unit].supports > 0)
            drl_visit_matches(network, id, grounds_add_match, &builder);
    }
    return !drl_faulted(engine);
}

void drl_free_grounds(drl_engine *engine, drl_grounds_index *index)
{
    drl_numbering_free(engine, &index->subjects);
    drl_batch_free(engine, &index->grounds);
    drl_batch_free(engine, &index->links);
}

drl_grounds *drl_grounds_of(const drl_grounds_index *index, const void *subject)
{
    size_t number = drl_number_of(&index->subjects, subject);
    return number > 0 ? &DRL_ITEMS(drl_grounds, index->grounds)[number - 1] : NULL;
}

drl_shortlist drl_list_grounds(const drl_grounds_index *index, const void *subject)
{
    const drl_grounds *grounds = drl_grounds_of(index, subject);
    const grounds_link *links = index->links.at;
    drl_shortlist list = {{NULL}, 0, 0};
    for (size_t at = grounds != NULL ? grounds->first : 0; at > 0; at = links[at - 1].next)
        drl_offer_match(&list, links[at - 1].match);
    return list;
}
