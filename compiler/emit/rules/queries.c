/* The host's calls for each query: NAME_query_Q() and NAME_watch_Q(). */
#include "emit/rules/network.h"

#include "emit/host/host.h"

typedef struct HostQuery {
    const Query *query;
    const char *owner; /* for messages about its names */
    const char *row;   /* the C type of a pointer to one */
    CExpr *description;
} HostQuery;

static const char *public_name(RuleEmitter *r, const HostQuery *host, const char *before,
                               const char *after)
{
    const char *hint =
        arena_printf(r->arena, "%s%s%s", before, c_spelling(r->arena, host->query->name), after);
    return name_public(r->emitter->names, hint, host->owner, host->query->span);
}

static CExprs add_query_parameters(Builder *b, const Query *query)
{
    const Fields *fields = &query->arguments->type->class->fields;
    CExprs parameters = {0};
    add_engine_parameter(b);
    for (size_t i = 0; i < fields->count; i++)
        PUSH(b->arena, parameters,
             add_parameter(b, c_public_type(b->emitter, fields->at[i]->type), fields->at[i]->name));
    return parameters;
}

/* The body of both calls: `function(engine, query, arguments, more...)` inside a call's frame. */
static void add_asking(Builder *b, const HostQuery *host, CExprs parameters, const char *function,
                       CExprs more)
{
    Arena *arena = b->arena;
    enter_engine(b, "DRL_READING", RETURNS_OBJECT);
    const Class *class = host->query->arguments->type->class;
    CExprs values = {0};
    for (size_t i = 0; i < parameters.count; i++) {
        const Field *field = class->fields.at[i];
        PUSH(arena, values, accept_host_value(b, parameters.at[i], field->type, field->name));
    }
    CExprs arguments =
        C_LIST(arena, b->engine, host->description, build_object(b, class, values, (Span){0}));
    for (size_t i = 0; i < more.count; i++)
        PUSH(arena, arguments, more.at[i]);
    leave_engine(b, c_call(arena, function, arguments));
}

static void emit_query_call(RuleEmitter *r, const HostQuery *host)
{
    Arena *arena = r->arena;
    const char *rows = public_name(r, host, "", "_rows");
    CMembers members = {0};
    PUSH(arena, members, (CMember){.type = "size_t", .name = "count"});
    PUSH(arena, members, (CMember){.type = host->row, .name = "at"});
    unit_add_struct(r->emitter->unit, HEADER_QUERIES, rows, members);

    Builder *b = function_begin(r->emitter, HEADER_QUERIES, arena_printf(arena, "const %s *", rows),
                                public_name(r, host, "query_", ""));
    const char *title = arena_printf(arena, "query \"%s\"", host->query->name);
    b->item->comment =
        arena_printf(arena, "%s\nIts rows now. Yours to release; NULL on failure.",
                     quote_source(r->emitter, host->query->span, title, host->query->when_span));
    add_asking(b, host, add_query_parameters(b, host->query), "drl_ask", (CExprs){0});
    function_end(b);
}

/* The runtime keeps every callback as one type; this gives it its own back. */
static CExpr *emit_relay(RuleEmitter *r, const HostQuery *host, const char *callback_pointer)
{
    Arena *arena = r->arena;
    const char *hint = arena_printf(arena, "%s_relay", snake_case(arena, host->query->name));
    Builder *b =
        function_begin(r->emitter, SOURCE_QUERIES, "void", name_private(r->emitter->names, hint));
    add_engine_parameter(b);
    CExpr *callback =
        c_cast(arena, callback_pointer, add_parameter(b, "drl_callback *", "callback"));
    CExpr *change = add_parameter(b, "drl_row_change", "change");
    CExpr *row = add_parameter(b, "const void *", "row");
    CExpr *user = add_parameter(b, "void *", "user");
    add_expression(b, c_call_pointer(arena, callback, C_LIST(arena, b->engine, change, row, user)));
    return end_network_function(b);
}

static void emit_watch_call(RuleEmitter *r, const HostQuery *host)
{
    Arena *arena = r->arena;
    const char *callback_type = public_name(r, host, "", "_function");
    const char *signature = arena_printf(
        arena, "void @(drl_engine *engine, drl_row_change change, %srow, void *user)", host->row);
    unit_add_typedef(r->emitter->unit, HEADER_QUERIES, signature, callback_type)->comment =
        "The row is borrowed. The callback may read the engine, but not change it.";

    const char *callback_pointer = arena_printf(arena, "%s *", callback_type);
    CExpr *relay = emit_relay(r, host, callback_pointer);
    Builder *b = function_begin(r->emitter, HEADER_QUERIES, "drl_watch *",
                                public_name(r, host, "watch_", ""));
    b->item->comment = "Reports all its rows now, and then the net change as each fire ends, until "
                       "you release what this gives. NULL on failure.";
    CExprs parameters = add_query_parameters(b, host->query);
    CExpr *callback =
        c_cast(arena, "drl_callback *", add_parameter(b, callback_pointer, "callback"));
    CExpr *user = add_parameter(b, "void *", "user");
    add_asking(b, host, parameters, "drl_open_watch", C_LIST(arena, relay, callback, user));
    function_end(b);
}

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
    c_set_member(arena, row, "unit", c_name(arena, r->networks[network->id]));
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
            CExpr *row = c_index(arena, c_name(arena, r->queries_name), c_size(arena, rows.count));
            HostQuery host = {
                .query = network->query,
                .owner = arena_printf(arena, "query '%s'", network->name),
                .row = c_type(r->emitter, network->query->row->type),
                .description = c_address(arena, row),
            };
            emit_query_call(r, &host);
            emit_watch_call(r, &host);
        }
        PUSH(arena, rows, describe_query(r, network));
    }
    return rows;
}
