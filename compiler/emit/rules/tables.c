/* The tables of runtime/core/network_plan.h. Filling them in emits the functions they point at. */
#include "emit/rules/network.h"

#include "plan/best_match.h"
#include "plan/features.h"

static void set_nonzero(Arena *arena, CExpr *row, const char *member, int64_t value)
{
    if (value != 0)
        c_set_member(arena, row, member, c_integer(arena, value));
}

CExpr *row_for(Arena *arena, const char *constant, CExpr *row)
{
    CExpr *designated = NEW(arena, CExpr);
    *designated = (CExpr){C_DESIGNATED, .text = arena_printf(arena, "[%s]", constant), .left = row};
    return designated;
}

void add_plan_table(RuleEmitter *r, CExpr *network, const char *member, const char *row_type,
                    CExprs rows)
{
    if (rows.count == 0)
        return;
    const char *name = string_equals(member, "queries") ? r->names->queries
                                                        : name_private(r->emitter->names, member);
    unit_add_table(r->emitter->unit, SOURCE_NETWORK, row_type, name, rows);
    c_set_member(r->arena, network, member,
                 C_CALL_OF(r->arena, "DRL_TABLE", c_name(r->arena, name)));
}

/* The same for a table that grows with the rules. */
static void add_long_table(RuleEmitter *r, CExpr *network, const char *member, const char *row_type,
                           Strings rows)
{
    if (rows.count == 0)
        return;
    const char *name = name_private(r->emitter->names, member);
    unit_add_text_table(r->emitter->unit, SOURCE_NETWORK, row_type, name, rows);
    c_set_member(r->arena, network, member,
                 C_CALL_OF(r->arena, "DRL_TABLE", c_name(r->arena, name)));
}

static CExprs c_networks(RuleEmitter *r, Networks networks)
{
    CExprs names = {0};
    for (size_t i = 0; i < networks.count; i++)
        PUSH(r->arena, names, c_name(r->arena, r->names->networks[networks.at[i]->id]));
    return names;
}

void add_members(Arena *arena, CExpr *row, CExprs members)
{
    for (size_t i = 0; i < members.count; i++)
        PUSH(arena, row->items, members.at[i]);
}

static CExprs emit_ending(RuleEmitter *r, const Stage *stage)
{
    CExpr *members = c_row(r->arena);
    emit_recheck(r, stage, members);
    emit_outlet(r, stage, members);
    return members->items;
}

static CExpr *stage_row(RuleEmitter *r, const Stage *stage)
{
    Arena *arena = r->arena;
    CExpr *row = c_row(arena);
    r->stage = stage;
    c_set_member(arena, row, "unit", c_name(arena, r->names->networks[stage->network->id]));
    emit_positions(r, stage, row);
    emit_guards(r, stage, row);
    add_members(arena, row, emit_or_share(r, stage, STAGE_ENDING, emit_ending));
    if (stage->tokens != NULL)
        c_set_member(arena, row, "tokens", c_name(arena, r->names->sets[stage->tokens->id]));
    if (stage->inner != NULL)
        c_set_member(arena, row, "inner", c_name(arena, r->names->sets[stage->inner->id]));
    if (stage->pulled != NULL)
        c_set_member(arena, row, "inner", c_name(arena, r->names->networks[stage->pulled->id]));
    if (stage->finishes != NULL)
        set_nonzero(arena, row, "finishes", (int64_t)(stage->id - stage->finishes->id));
    set_nonzero(arena, row, "depth", (int64_t)stage->depth);
    return row;
}

/* Fills in the rows that are still missing, with functions that are named after the network. */
static void emit_stages(RuleEmitter *r, const Network *network, Stages stages, Strings rows)
{
    Unit *unit = r->emitter->unit;
    set_current_network(r, network);
    r->is_introduced = false;
    Step step = unit_begin_step(unit);
    for (size_t i = 0; i < stages.count; i++)
        if (rows.at[stages.at[i]->id] == NULL)
            rows.at[stages.at[i]->id] = unit_row_text(unit, stage_row(r, stages.at[i]));
    unit_end_step(unit, step);
}

/* The functions come in the order of the source, though the rows go by rank. */
static Strings stage_rows(RuleEmitter *r)
{
    const Plan *plan = r->plan;
    Strings rows = {NEW_ARRAY(r->lasting, const char *, plan->stages.count), plan->stages.count, 0};
    for (size_t i = plan->rules.count; i < plan->networks.count; i++)
        emit_stages(r, plan->networks.at[i], models_named_after(r, plan->networks.at[i]), rows);
    for (size_t i = 0; i < plan->networks.count; i++) {
        const Network *network = i < plan->rules.count ? plan->rules.at[i] : plan->networks.at[i];
        emit_stages(r, network, network->stages, rows);
    }
    set_current_network(r, NULL);
    r->stage = NULL;
    return rows;
}

static CExprs sorter_rows(RuleEmitter *r)
{
    CExprs rows = {0};
    for (size_t i = 0; i < r->plan->sorters.count; i++) {
        const Sorter *sorter = r->plan->sorters.at[i];
        CExpr *type = descriptor_of(r->emitter, sorter->class->type);
        CExpr *row = c_braces(r->arena, C_LIST(r->arena, type, emit_sorter(r, sorter)));
        PUSH(r->arena, rows, row_for(r->arena, r->names->sorters[i], row));
    }
    return rows;
}

static CExprs kind_rows(RuleEmitter *r)
{
    Arena *arena = r->arena;
    CExprs rows = {0};
    for (size_t i = 0; i < r->plan->kinds.count; i++) {
        const FactKind *kind = &r->plan->kinds.at[i];
        CExprs sorters = {0};
        for (size_t k = 0; k < kind->sorters.count; k++)
            PUSH(arena, sorters, c_name(arena, r->names->sorters[kind->sorters.at[k]->id]));
        CExpr *row = c_row(arena);
        c_set_member(arena, row, "sorters", c_drl_list(arena, "drl_stored_id", sorters));
        c_set_member(arena, row, "hash_keys", emit_kind_key(r, kind));
        if (kind->ignores_unwatched)
            c_set_member(arena, row, "ignores_unwatched", c_bool(arena, true));
        if (kind->is_key || row->items.count == 0)
            c_set_member(arena, row, "is_key", c_bool(arena, kind->is_key));
        PUSH(arena, rows,
             c_commented(arena, row, kind->class ? kind->class->name : "what no pattern matches"));
    }
    return rows;
}

static CExpr *set_row(void *context, size_t id)
{
    RuleEmitter *r = context;
    const Set *set = r->plan->sets.at[id];
    Arena *arena = r->arena;
    CExpr *row = c_row(arena);
    set_list(r, row, "readers", "drl_stored_id", c_networks(r, set->readers));
    CExprs watched = {0};
    for (size_t i = 0; i < set->watched.count; i++)
        PUSH(arena, watched, c_name(arena, property_name(r->emitter, set->watched.at[i])));
    set_list(r, row, "watched", "drl_property", watched);
    if (set->watching != WATCH_LISTED)
        c_set_member(
            arena, row, "watching",
            c_name(arena, set->watching == WATCH_ALL ? "DRL_WATCH_ALL" : "DRL_WATCH_NOTHING"));
    if (set->tests_unwatched)
        c_set_member(arena, row, "tests_unwatched", c_bool(arena, true));
    if (set->indexes.count > 0)
        c_set_member(arena, row, "first_index",
                     c_name(arena, r->names->indexes[set->indexes.at[0]->id]));
    if (set->indexes.count > 0 || row->items.count == 0)
        c_set_member(arena, row, "index_count", c_size(arena, set->indexes.count));
    return row_for(arena, r->names->sets[set->id], row);
}

static CExpr *index_row(void *context, size_t id)
{
    RuleEmitter *r = context;
    const Index *index = r->plan->indexes.at[id];
    Arena *arena = r->arena;
    const Index *keyed = index_with_same_key(r, index);
    if (keyed->set != NULL && r->keys[keyed->id] == NULL)
        emit_index_key(r, keyed);
    const char *key = r->keys[keyed->id];
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "key", key != NULL ? c_name(arena, key) : c_null(arena));
    if (index_uses_hash_code(index))
        c_set_member(arena, row, "hash_code_is",
                     c_name(arena, index_has_lone_key(r->plan, index) ? "DRL_WHOLE_KEY"
                                                                      : "DRL_PART_OF_KEY"));
    return row_for(arena, r->names->indexes[index->id], row);
}

static CExpr *c_flags(Arena *arena, const Plan *plan, const Network *network)
{
    const Rule *rule = network->rule;
    bool ends_matches = ends_own_matches(plan, network);
    size_t ranking = ends_matches ? ranking_position(plan, network) : 0;
    const char *flags[] = {
        rule != NULL && rule->no_loop ? "DRL_NO_LOOP" : NULL,
        rule != NULL && rule->lock_on_active ? "DRL_LOCK_ON_ACTIVE" : NULL,
        rule != NULL && rule->auto_focus ? "DRL_AUTO_FOCUS" : NULL,
        network_is_eager(network) ? "DRL_EAGER" : NULL,
        rule == NULL ? "DRL_IS_QUERY" : NULL,
        network->calls_queries ? "DRL_CALLS_QUERIES" : NULL,
        ends_matches ? "DRL_ENDS_OWN_MATCHES" : NULL,
        ranking > 0 ? arena_printf(arena, "DRL_RANKED_BY(%zu)", ranking) : NULL,
    };
    CExpr *all = NULL;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (flags[i] != NULL)
            all =
                all ? c_binary(arena, all, "|", c_name(arena, flags[i])) : c_name(arena, flags[i]);
    return all;
}

static CExpr *unit_row(void *context, size_t id)
{
    RuleEmitter *r = context;
    const Network *network = r->plan->networks.at[id];
    Arena *arena = r->arena;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "name", c_string(arena, network->name));
    if (network->stages.count > 0)
        c_set_member(arena, row, "first_stage", c_size(arena, network->stages.at[0]->id));
    c_set_member(arena, row, "stage_count", c_size(arena, network->stages.count));
    if (network->rule != NULL) {
        set_nonzero(arena, row, "salience", network->rule->salience);
        c_set_member(arena, row, "declared", c_size(arena, network->declared));
        set_nonzero(arena, row, "agenda_group", (int64_t)network->agenda_group);
        set_nonzero(arena, row, "activation_group", (int64_t)network->activation_group);
    }
    c_set_member(arena, row, "flags", c_flags(arena, r->plan, network));
    return row_for(arena, r->names->networks[network->id], row);
}

static void add_group_tables(RuleEmitter *r, CExpr *network)
{
    Arena *arena = r->arena;
    CExprs agenda = {0}, activation = {0};
    for (size_t i = 0; i < r->plan->agenda_groups.count; i++) {
        const AgendaGroup *group = &r->plan->agenda_groups.at[i];
        CExpr *row = c_row(arena);
        c_set_member(arena, row, "name", c_string(arena, group->name));
        c_set_member(arena, row, "first", c_size(arena, group->first));
        c_set_member(arena, row, "first_dynamic", c_size(arena, group->first_dynamic));
        c_set_member(arena, row, "end", c_size(arena, group->end));
        PUSH(arena, agenda, row);
    }
    for (size_t i = 0; i < r->plan->activation_groups.count; i++) {
        const ActivationGroup *group = r->plan->activation_groups.at[i];
        CExpr *rules = c_drl_list(arena, "drl_stored_id", c_networks(r, group->rules));
        PUSH(arena, activation,
             c_braces(arena, C_LIST(arena, c_string(arena, group->name), rules)));
    }
    add_plan_table(r, network, "agenda_groups", "drl_agenda_group", agenda);
    add_plan_table(r, network, "activation_groups", "drl_activation_group", activation);
}

static void add_properties(RuleEmitter *r, CExpr *network)
{
    Arena *arena = r->arena;
    const Strings *properties = &r->plan->properties;
    CExprs names = {0};
    const char *constant = NULL;
    for (size_t i = 0; i < properties->count; i++) {
        constant = property_name(r->emitter, properties->at[i]);
        PUSH(arena, names,
             c_braces(arena,
                      C_LIST(arena, c_string(arena, properties->at[i]), c_name(arena, constant))));
    }
    if (r->emitter->options->for_script)
        add_plan_table(r, network, "property_names", "drl_property_name", names);
    if (constant != NULL)
        c_set_member(arena, network, "last_property", c_name(arena, constant));
}

static void add_needed_features(RuleEmitter *r, CExpr *network, Strings names)
{
    Arena *arena = r->arena;
    CExpr *all = NULL;
    CExprs marks = {0};
    for (size_t i = 0; i < names.count; i++) {
        CExpr *feature = c_name(arena, names.at[i]);
        all = all == NULL ? feature : c_binary(arena, all, "|", feature);
        PUSH(arena, marks, C_CALL_OF(arena, "DRL_MARK", feature));
    }
    add_plan_table(r, network, "feature_marks", "drl_feature_mark", marks);
    if (all != NULL)
        c_set_member(arena, network, "features", C_CALL_OF(arena, "DRL_NEEDS", all));
}

void emit_rules(Emitter *emitter)
{
    const Plan *plan = emitter->plan;
    RuleEmitter *r = rule_emitter(emitter);
    Arena *arena = r->arena;
    find_models(r);
    r->has_join_tables = prefers_join_tables(r);
    Strings stages = stage_rows(r);
    CExprs sorters = sorter_rows(r);
    Strings indexes = unit_rows(emitter->unit, plan->indexes.count, index_row, r);
    Strings sets = unit_rows(emitter->unit, plan->sets.count, set_row, r);
    Strings units = unit_rows(emitter->unit, plan->networks.count, unit_row, r);

    CExpr *network = c_row(arena);
    add_plan_table(r, network, "sorters", "drl_sorter", sorters);
    add_plan_table(r, network, "kinds", "drl_fact_kind", kind_rows(r));
    add_long_table(r, network, "sets", "drl_set_plan", sets);
    add_long_table(r, network, "indexes", "drl_index_plan", indexes);
    add_long_table(r, network, "stages", "drl_stage_plan", stages);
    add_long_table(r, network, "units", "drl_unit_plan", units);
    add_group_tables(r, network);
    add_plan_table(r, network, "queries", "drl_query", emit_queries(r));
    add_properties(r, network);
    add_needed_features(r, network, plan_features(plan));
    c_set_member(arena, network, "time", emit_time_plan(r));
    if (plan_uses_hash_codes(plan))
        c_set_member(arena, network, "follow_hash_codes", c_name(arena, "drl_follow_hash_codes"));
    if (plan_has_best_matches(plan))
        c_set_member(arena, network, "fire_best_match",
                     C_CALL_OF(arena, "DRL_UNLESS_COMPACT", c_name(arena, "drl_fire_best_match")));
    emit_list_pools(r);
    emit_family_tables(emitter);
    unit_add_variable(emitter->unit, SOURCE_NETWORK, "const drl_network_plan", r->names->network,
                      network);
}
