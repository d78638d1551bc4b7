/* The tables of runtime/inputs/inputs.h, and the host's typed calls for inputs and terminals. */
#include "emit/rules/network.h"

#include "core/walk.h"
#include "emit/code/translation.h"
#include "emit/host/host.h"

typedef struct HostInput {
    Emitter *emitter;
    const Query *query;
    const char *owner; /* for messages about its names */
    const char *move;  /* the C type of a pointer to one */
    CExpr *description;
} HostInput;

/* ---- Tables ---- */

static CExpr *describe_field(Emitter *emitter, const Field *field)
{
    return field_descriptor(emitter, field->name, field->type, class_name(emitter, field->class),
                            field_name(emitter, field));
}

typedef struct Naming {
    Emitter *emitter;
    const char *hint;
} Naming;

static bool name_consequence(void *context, Expr *expr)
{
    const Naming *naming = context;
    if (expr->kind == EXPR_CALL)
        consequence_name(naming->emitter, expr->call.method, naming->hint);
    return true;
}

static CExpr *emit_apply(RuleEmitter *r, const Network *network)
{
    Arena *arena = r->arena;
    const Method *apply = network->query->apply;
    const char *stem = r->stems[network->id];
    Naming naming = {r->emitter, arena_printf(arena, "%s_then", stem)};
    visit_stmt(&(Visitor){.expr = name_consequence, .context = &naming}, apply->body);

    const char *name = name_private(r->emitter->names, arena_printf(arena, "%s_apply", stem));
    Builder *b = function_begin(r->emitter, SOURCE_QUERIES, "void", name);
    add_engine_parameter(b);
    bind_local(b, apply->parameters.at[0], add_parameter(b, "const void *", "row"));
    translate_body(b, apply, NULL);
    return end_network_function(b);
}

static CExpr *describe_input(RuleEmitter *r, const Network *network)
{
    Arena *arena = r->arena;
    const Query *query = network->query;
    CExpr *row = c_row(arena);
    unit_set_owner(r->emitter->unit, query->span);
    c_set_member(arena, row, "query.name", c_string(arena, query->name));
    c_set_member(arena, row, "query.row", descriptor_of(r->emitter, query->row->type));
    c_set_member(arena, row, "query.unit", c_name(arena, r->networks[network->id]));
    CExprs head = {0};
    for (size_t i = 0; i < query->head.count; i++)
        PUSH(arena, head, describe_field(r->emitter, query->head.at[i]));
    if (head.count > 0) {
        const char *name =
            name_private(r->emitter->names, arena_printf(arena, "%s_head", r->stems[network->id]));
        unit_add_table(r->emitter->unit, SOURCE_NETWORK, "drl_field", name, head);
        c_set_member(arena, row, "head", C_CALL_OF(arena, "DRL_TABLE", c_name(arena, name)));
    }
    if (query->actor != NULL) {
        const char *name =
            name_private(r->emitter->names, arena_printf(arena, "%s_actor", r->stems[network->id]));
        unit_add_variable(r->emitter->unit, SOURCE_NETWORK, "const drl_field", name,
                          describe_field(r->emitter, query->actor));
        c_set_member(arena, row, "actor", c_address_of(arena, name));
    }
    if (query->apply != NULL)
        c_set_member(arena, row, "apply", emit_apply(r, network));
    unit_set_owner(r->emitter->unit, (Span){0});
    return row;
}

/* ---- The host's calls ---- */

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
    CExprs parameters = {0};
    add_engine_parameter(b);
    for (size_t i = 0; i < query->head.count; i++) {
        const Field *field = query->head.at[i];
        PUSH(b->arena, parameters,
             add_parameter(b, c_public_type(b->emitter, field->type), field->name));
    }
    return parameters;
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
    for (size_t i = 0; i < values.count; i++)
        values.at[i] =
            accept_host_value(b, values.at[i], query->head.at[i]->type, query->head.at[i]->name);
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

static void emit_input_calls(Emitter *emitter, const Query *query, CExpr *description)
{
    HostInput host = {emitter, query, arena_printf(emitter->arena, "input '%s'", query->name),
                      c_type(emitter, query->row->type), description};
    emit_moves_call(&host);
    emit_move_cast(&host);
    emit_apply_call(&host, emit_move_maker(&host));
}

static void emit_terminal_call(Emitter *emitter, const Query *first)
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

/* ---- The whole ---- */

static void add_input_table(RuleEmitter *r, CExpr *plan, const char *member, QueryUse use)
{
    Arena *arena = r->arena;
    const char *name = NULL;
    CExprs rows = {0};
    for (size_t i = r->plan->rules.count; i < r->plan->networks.count; i++) {
        const Network *network = r->plan->networks.at[i];
        if (network->query->use != use)
            continue;
        if (name == NULL)
            name = name_private(r->emitter->names, member);
        CExpr *row = c_index(arena, c_name(arena, name), c_size(arena, rows.count));
        if (use == QUERY_INPUT)
            emit_input_calls(r->emitter, network->query, c_address(arena, row));
        else if (rows.count == 0)
            emit_terminal_call(r->emitter, network->query);
        PUSH(arena, rows, describe_input(r, network));
    }
    if (name != NULL) {
        unit_add_table(r->emitter->unit, SOURCE_NETWORK, "drl_input", name, rows);
        c_set_member(arena, plan, member, C_CALL_OF(arena, "DRL_TABLE", c_name(arena, name)));
    }
}

CExpr *emit_inputs(Emitter *emitter)
{
    RuleEmitter *r = rule_emitter(emitter);
    CExpr *plan = c_row(r->arena);
    add_input_table(r, plan, "inputs", QUERY_INPUT);
    add_input_table(r, plan, "terminals", QUERY_TERMINAL);
    if (plan->items.count == 0)
        return NULL;
    const char *name = name_private(emitter->names, "play");
    unit_add_variable(emitter->unit, SOURCE_NETWORK, "const drl_play_plan", name, plan);
    return c_address_of(r->arena, name);
}
