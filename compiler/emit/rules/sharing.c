/* Which of the network's functions join families. Those of a small rule set stay apart, each under
 * the source of its own rule. */
#include "emit/rules/network.h"

bool shares_with_likes(const RuleEmitter *r)
{
    if (r->plan->keeps_constraints_apart || r->stage == NULL)
        return r->row != NULL;
    /* The table of a family of two takes more room than it saves. */
    return r->stage->matches_alike || (r->has_join_tables && !r->plan->is_for_size);
}

static SharedFunction end_relative(RuleEmitter *r, Builder *b, Relative relative)
{
    const Network *network = r->row != NULL ? r->row->readers.at[0] : r->network;
    function_end(b);
    if (relative.choice != NO_ROW) {
        relative.stage = r->stage != NULL ? r->stage->id : 0;
        relative.rule = network->name;
        if (relative.span.source == NULL)
            relative.span = network_span(network);
    }
    SharedFunction shared = share_function(r->emitter, b->item, relative);
    if (shared.name != b->item->name && b->item->comment != NULL)
        r->is_introduced = false; /* the next function must quote the rule instead */
    return shared;
}

CExpr *end_shared_function(RuleEmitter *r, Builder *b)
{
    if (!r->has_join_tables && !(r->stage != NULL ? r->stage->matches_alike : r->plan->has_likes))
        return end_network_function(b);
    return c_name(r->arena, end_relative(r, b, (Relative){.choice = NO_ROW}).name);
}

static CExpr *end_stage_function(RuleEmitter *r, Builder *b, Relative relative)
{
    if (!shares_with_likes(r) || r->network->rule == NULL)
        return end_shared_function(r, b);
    return c_name(r->arena, end_relative(r, b, relative).name);
}

CExpr *end_match_function(RuleEmitter *r, Builder *b)
{
    return end_stage_function(r, b, (Relative){ROW_OF_MATCH, .by = 1});
}

CExpr *end_join_function(RuleEmitter *r, Builder *b)
{
    return end_stage_function(r, b, (Relative){ROW_OF_JOIN, .by = 0});
}

CExpr *end_firing_function(RuleEmitter *r, Builder *b)
{
    return c_name(r->arena, end_relative(r, b, (Relative){ROW_OF_MATCH, .by = 1}).name);
}

SharedFunction end_numbered_function(RuleEmitter *r, Builder *b, Span span)
{
    return end_relative(r, b, (Relative){ROW_GIVEN, b->item->members.count - 1, .span = span});
}

const char *shared_table_name(RuleEmitter *r, Item *table)
{
    return share_function(r->emitter, table, (Relative){.choice = NO_ROW}).name;
}
