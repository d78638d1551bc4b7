/* The host's calls for each query: NAME_query_Q() and NAME_watch_Q(). */
#include "emit/host/host.h"

typedef struct HostQuery {
    const Query *query;
    const char *owner; /* for messages about its names */
    const char *row;   /* the C type of a pointer to one */
    CExpr *description;
} HostQuery;

static const char *public_name(Emitter *emitter, const HostQuery *host, const char *before,
                               const char *after)
{
    const char *hint = arena_printf(emitter->arena, "%s%s%s", before,
                                    c_spelling(emitter->arena, host->query->name), after);
    return name_public(emitter->names, hint, host->owner, host->query->span);
}

static Variables parameters_of(Builder *b, const Query *query)
{
    return parameters_for(b->arena, query->arguments->type->class->fields);
}

static CExprs add_query_parameters(Builder *b, const Query *query)
{
    add_engine_parameter(b);
    return add_host_parameters(b, parameters_of(b, query));
}

/* The body of both calls: `function(engine, query, arguments, more...)` inside a call's frame. */
static void add_asking(Builder *b, const HostQuery *host, CExprs parameters, const char *function,
                       CExprs more)
{
    Arena *arena = b->arena;
    enter_engine(b, "DRL_READING", RETURNS_OBJECT);
    const Class *class = host->query->arguments->type->class;
    CExprs values = accept_host_values(b, parameters, parameters_of(b, host->query));
    CExprs arguments =
        C_LIST(arena, b->engine, host->description, build_object(b, class, values, (Span){0}));
    for (size_t i = 0; i < more.count; i++)
        PUSH(arena, arguments, more.at[i]);
    leave_engine(b, c_call(arena, function, arguments));
}

static void emit_query_call(Emitter *emitter, const HostQuery *host)
{
    Arena *arena = emitter->arena;
    const char *rows = public_name(emitter, host, "", "_rows");
    CMembers members = {0};
    PUSH(arena, members, (CMember){.type = "size_t", .name = "count"});
    PUSH(arena, members, (CMember){.type = host->row, .name = "at"});
    unit_add_struct(emitter->unit, HEADER_QUERIES, rows, members);

    Builder *b = function_begin(emitter, HEADER_QUERIES, arena_printf(arena, "const %s *", rows),
                                public_name(emitter, host, "query_", ""));
    const char *title = arena_printf(arena, "query \"%s\"", host->query->name);
    b->item->comment =
        arena_printf(arena, "%s\nIts rows now. Yours to release; NULL on failure.",
                     quote_source(emitter, host->query->span, title, host->query->when_span));
    add_asking(b, host, add_query_parameters(b, host->query), "drl_ask", (CExprs){0});
    function_end(b);
}

/* The runtime keeps every callback as one type; this gives it its own back. */
static CExpr *emit_relay(Emitter *emitter, const HostQuery *host, const char *callback_pointer)
{
    Arena *arena = emitter->arena;
    const char *hint = arena_printf(arena, "%s_relay", snake_case(arena, host->query->name));
    Builder *b =
        function_begin(emitter, SOURCE_QUERIES, "void", name_private(emitter->names, hint));
    add_engine_parameter(b);
    CExpr *callback =
        c_cast(arena, callback_pointer, add_parameter(b, "drl_callback *", "callback"));
    CExpr *change = add_parameter(b, "drl_row_change", "change");
    CExpr *row = add_parameter(b, "const void *", "row");
    CExpr *user = add_parameter(b, "void *", "user");
    add_expression(b, c_call_pointer(arena, callback, C_LIST(arena, b->engine, change, row, user)));
    function_end(b);
    return c_name(arena, b->item->name);
}

static void emit_watch_call(Emitter *emitter, const HostQuery *host)
{
    Arena *arena = emitter->arena;
    const char *callback_type = public_name(emitter, host, "", "_function");
    const char *signature = arena_printf(
        arena, "void @(drl_engine *engine, drl_row_change change, %srow, void *user)", host->row);
    unit_add_typedef(emitter->unit, HEADER_QUERIES, signature, callback_type)->comment =
        "The row is borrowed. The callback may read the engine, but not change it.";

    const char *callback_pointer = arena_printf(arena, "%s *", callback_type);
    CExpr *relay = emit_relay(emitter, host, callback_pointer);
    Builder *b = function_begin(emitter, HEADER_QUERIES, "drl_watch *",
                                public_name(emitter, host, "watch_", ""));
    b->item->comment = "Reports all its rows now, and then the net change as each fire ends, until "
                       "you release what this gives. NULL on failure.";
    CExprs parameters = add_query_parameters(b, host->query);
    CExpr *callback =
        c_cast(arena, "drl_callback *", add_parameter(b, callback_pointer, "callback"));
    CExpr *user = add_parameter(b, "void *", "user");
    add_asking(b, host, parameters, "drl_open_watch", C_LIST(arena, relay, callback, user));
    function_end(b);
}

void emit_query_calls(Emitter *emitter, const Query *query, CExpr *description)
{
    HostQuery host = {query, arena_printf(emitter->arena, "query '%s'", query->name),
                      c_type(emitter, query->row->type), description};
    emit_query_call(emitter, &host);
    emit_watch_call(emitter, &host);
}
