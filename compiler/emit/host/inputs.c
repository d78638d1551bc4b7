/* The host's typed calls for inputs and terminals. */
#include "emit/host/host.h"

#include "emit/code/translation.h"

typedef struct HostInput {
    Emitter *emitter;
    const Query *query;
    const char *owner; /* for messages about its names */
    const char *move;  /* the C type of a pointer to one */
    CExpr *description;
} HostInput;

/* `before` and `after` go round the input's name. */
static const char *input_hint(const HostInput *host, const char *before, const char *after)
{
    Arena *arena = host->emitter->arena;
    return arena_printf(arena, "%s%s%s", before, c_spelling(arena, host->query->name), after);
}

static Builder *begin_input_call(const HostInput *host, const char *result, const char *before,
                                 const char *after)
{
    return begin_public_function(host->emitter, HEADER_INPUTS, result,
                                 input_hint(host, before, after), host->owner, host->query->span);
}

static CExprs add_head_parameters(Builder *b, const Query *query)
{
    add_engine_parameter(b);
    return add_host_parameters(b, parameters_for(b->arena, query->head));
}

static void emit_moves_call(const HostInput *host)
{
    Emitter *emitter = host->emitter;
    Arena *arena = emitter->arena;
    const Query *query = host->query;
    const char *moves =
        name_public(emitter->names, input_hint(host, "", "_moves"), host->owner, query->span);
    CMembers members = {0};
    PUSH(arena, members, (CMember){.type = "size_t", .name = "count"});
    PUSH(arena, members,
         (CMember){.type = arena_printf(arena, "%sconst *", host->move), .name = "at"});
    unit_add_struct(emitter->unit, HEADER_INPUTS, moves, members);

    Builder *b = begin_input_call(host, arena_printf(arena, "const %s *", moves), "moves_", "");
    b->item->comment = arena_printf(
        arena, "%s\nIts legal moves. Yours to release; NULL on failure.",
        quote_source(emitter, query->span, query_title(arena, query), query->when_span));
    add_engine_parameter(b);
    enter_engine(b, "DRL_READING", RETURNS_OBJECT);
    leave_engine(
        b, C_CALL_OF(arena, "drl_offer_moves", b->engine, host->description, c_integer(arena, 1)));
    function_end(b);
}

static void emit_move_cast(const HostInput *host)
{
    Builder *b = begin_input_call(host, host->move, "", "_move_cast");
    b->item->comment = "NULL for a move of another input.";
    CExpr *move = add_parameter(b, "const void *", "move");
    CExpr *is_own = C_PURE_CALL(b->arena, "drl_is_exactly", move,
                                descriptor_of(b->emitter, host->query->row->type));
    add_return(b, c_conditional(b->arena, is_own, move, c_null(b->arena)));
    function_end(b);
}

static const char *emit_move_maker(const HostInput *host)
{
    const Query *query = host->query;
    Builder *b = begin_input_call(host, host->move, "", "_move_new");
    b->item->comment = "A move with this head and nothing else, legal or not, for drl_outcomes() "
                       "and drl_sample(). Yours to release; NULL on failure.";
    CExprs values = add_head_parameters(b, query);
    enter_engine(b, "DRL_READING", RETURNS_OBJECT);
    values = accept_host_values(b, values, parameters_for(b->arena, query->head));
    leave_engine(b, build_object(b, query->row, values, (Span){0}));
    function_end(b);
    return b->item->name;
}

static void emit_apply_call(const HostInput *host, const char *maker)
{
    Builder *b = begin_input_call(host, "drl_status", "apply_", "");
    b->item->comment = "drl_apply() for the move with this head.";
    CExpr *move = c_call(b->arena, maker, with_engine(b, add_head_parameters(b, host->query)));
    CExpr *draws = add_parameter(b, "const drl_scalar *", "draws");
    CExpr *count = add_parameter(b, "size_t", "draw_count");
    CExpr *fired = add_parameter(b, "size_t *", "fired");
    add_return(b, C_CALL_OF(b->arena, "drl_apply_new", b->engine, move, draws, count, fired));
    function_end(b);
}

void emit_input_calls(Emitter *emitter, const Query *query, CExpr *description)
{
    HostInput host = {emitter, query, arena_printf(emitter->arena, "input '%s'", query->name),
                      c_type(emitter, query->row->type), description};
    emit_moves_call(&host);
    emit_move_cast(&host);
    emit_apply_call(&host, emit_move_maker(&host));
}

void emit_terminal_call(Emitter *emitter, const Query *first)
{
    Arena *arena = emitter->arena;
    const char *type = c_type(emitter, first->row->type);
    Builder *b = begin_public_function(emitter, HEADER_INPUTS, "drl_status", "terminal",
                                       "the terminals", first->span);
    b->item->comment = "Sets `*ending` to that of the first terminal that matches, which is yours "
                       "to release, or to NULL. Its member `terminal` counts them from 0, and only "
                       "that one's head is filled in.";
    add_engine_parameter(b);
    CExpr *ending = add_parameter(b, arena_printf(arena, "%s*", type), "ending");
    CExpr *found = add_local(b, "const void *", "found", c_null(arena));
    CExpr *is_wanted = c_binary(arena, ending, "!=", c_null(arena));
    CExpr *place = c_conditional(arena, is_wanted, c_address(arena, found), c_null(arena));
    CExpr *status = add_local(b, "drl_status", "status",
                              C_CALL_OF(arena, "drl_ending_of", b->engine,
                                        c_address_of(arena, emitter->rules_name), place));
    begin_if(b, is_wanted);
    add_assignment(b, c_prefix(arena, "*", ending), found);
    end_block(b);
    add_return(b, status);
    function_end(b);
}
