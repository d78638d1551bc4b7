/* The table of queries. */
#include "emit/rules/network.h"

#include "emit/host/host.h"

static CExpr *describe_query(RuleEmitter *r, const Network *network)
{
    Arena *arena = r->arena;
    const Query *query = network->query;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "name", c_string(arena, query->name));
    c_set_member(arena, row, "arguments", descriptor_of(r->emitter, query->arguments->type));
    c_set_member(arena, row, "row", descriptor_of(r->emitter, query->row->type));
    if (query->use == QUERY_HOST_OPEN)
        c_set_member(arena, row, "is_open", c_bool(arena, true));
    c_set_member(arena, row, "unit", c_name(arena, r->names->networks[network->id]));
    return row;
}

CExprs emit_queries(RuleEmitter *r)
{
    Arena *arena = r->arena;
    CExprs rows = {0};
    for (size_t i = r->plan->rules.count; i < r->plan->networks.count; i++) {
        const Network *network = r->plan->networks.at[i];
        if (network->is_pulled || query_is_input_or_terminal(network->query))
            continue;
        if (network->query->use == QUERY_HOST) {
            CExpr *row =
                c_index(arena, c_name(arena, r->names->queries), c_size(arena, rows.count));
            emit_query_calls(r->emitter, network->query, c_address(arena, row));
        }
        PUSH(arena, rows, describe_query(r, network));
    }
    return rows;
}
