/* The tables of runtime/inputs/inputs.h. */
#include "emit/rules/network.h"

#include "core/walk.h"
#include "emit/code/translation.h"
#include "emit/host/host.h"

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
    const char *stem = r->names->stems[network->id];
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
    c_set_member(arena, row, "query.unit", c_name(arena, r->names->networks[network->id]));
    CExprs head = {0};
    for (size_t i = 0; i < query->head.count; i++)
        PUSH(arena, head, describe_field(r->emitter, query->head.at[i]));
    if (head.count > 0) {
        const char *name = name_private(
            r->emitter->names, arena_printf(arena, "%s_head", r->names->stems[network->id]));
        unit_add_table(r->emitter->unit, SOURCE_NETWORK, "drl_field", name, head);
        c_set_member(arena, row, "head", C_CALL_OF(arena, "DRL_TABLE", c_name(arena, name)));
    }
    if (query->actor != NULL) {
        const char *name = name_private(
            r->emitter->names, arena_printf(arena, "%s_actor", r->names->stems[network->id]));
        unit_add_variable(r->emitter->unit, SOURCE_NETWORK, "const drl_field", name,
                          describe_field(r->emitter, query->actor));
        c_set_member(arena, row, "actor", c_address_of(arena, name));
    }
    if (query->apply != NULL)
        c_set_member(arena, row, "apply", emit_apply(r, network));
    unit_set_owner(r->emitter->unit, (Span){0});
    return row;
}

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
