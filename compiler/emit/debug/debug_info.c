/* Each rule's conditions in the order written, with the place of each in the network; and the names
 * of fields. */
#include "emit/debug/debug.h"

#include "core/quests.h"
#include "core/walk.h"

#include <string.h>

static CExpr *emit_branches(Probe *probe, const Stage *owner);

/* Steps are the one thing that a rule has many of, so each list is a table of its own. */
static CExpr *c_steps(const Probe *probe, CExprs rows)
{
    RuleEmitter *r = probe->r;
    const char *hint = arena_printf(r->arena, "%s_conditions", r->names->stems[r->network->id]);
    const char *name = name_private(r->emitter->names, hint);
    unit_add_table(r->emitter->unit, SOURCE_DEBUG, "drl_debug_step", name, rows);
    return C_CALL_OF(r->arena, "DRL_TABLE", c_name(r->arena, name));
}

static CExpr *new_step(Arena *arena, const char *kind, const Stage *stage, size_t position,
                       Span span)
{
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "kind", c_name(arena, kind));
    if (span.source != NULL) {
        c_set_member(arena, row, "source", c_source_text(arena, span));
        c_set_member(arena, row, "line", c_size(arena, span_line(span)));
    }
    c_set_member(arena, row, "stage", c_size(arena, stage->id));
    if (position > 0)
        c_set_member(arena, row, "position", c_size(arena, position));
    return row;
}

/* A slot without a binding is named after its class. */
static bool is_bound(Arena *arena, const Condition *condition)
{
    if (condition->slot->name[0] == '$' || condition->span.source == NULL)
        return condition->slot->name[0] == '$';
    return string_starts_with(span_text(arena, condition->span), condition->slot->name);
}

static bool reads_other_slots(Arena *arena, const Condition *condition)
{
    for (size_t i = 0; i < condition->tests.count; i++) {
        Variables slots = free_variables_of_expr(arena, condition->tests.at[i]);
        for (size_t k = 0; k < slots.count; k++)
            if (slots.at[k] != condition->slot)
                return true;
    }
    return false;
}

static CExpr *with_tests(Probe *probe, CExpr *row, Site site, const Condition *condition)
{
    Arena *arena = probe->r->arena;
    if (condition->kind == CONDITION_PATTERN || condition->kind == CONDITION_FROM) {
        c_set_member(arena, row, "type", descriptor_of(probe->r->emitter, condition->class->type));
        if (is_bound(arena, condition))
            c_set_member(arena, row, "variable", c_string(arena, condition->slot->name));
        if (reads_other_slots(arena, condition))
            c_set_member(arena, row, "joins", c_bool(arena, true));
    }
    c_set_member(arena, row, "constraints", emit_constraints(probe, site, condition->tests));
    return row;
}

/* Of a stage that starts from tokens. */
static CExpr *token_step(Probe *probe, const Stage *stage)
{
    static const char *const kinds[] = {[CONDITION_FROM] = "DRL_DEBUG_FROM",
                                        [CONDITION_NOT] = "DRL_DEBUG_NOT_GROUP",
                                        [CONDITION_EXISTS] = "DRL_DEBUG_EXISTS_GROUP",
                                        [CONDITION_ACCUMULATE] = "DRL_DEBUG_ACCUMULATE",
                                        [CONDITION_CALL] = "DRL_DEBUG_CALL"};
    Arena *arena = probe->r->arena;
    const Stage *before = stage->depth > 0 ? stage->before : NULL;
    if (before != NULL && before->timer != NULL)
        return new_step(arena, "DRL_DEBUG_TIMER", stage, 0, before->timer->span);
    const Condition *condition = before != NULL ? before->condition : NULL;
    if (condition == NULL)
        return new_step(arena, "DRL_DEBUG_CONTINUE", stage, 0, (Span){0});

    CExpr *row = new_step(arena, kinds[condition->kind], stage, 0, condition->span);
    with_tests(probe, row, (Site){stage, condition->slot, false}, condition);
    Site outer = {before, NULL, false};
    if (condition->kind == CONDITION_FROM)
        c_set_member(arena, row, "reads", emit_reads(probe, outer, condition->from.source));
    else if (condition->kind == CONDITION_CALL)
        c_set_member(arena, row, "reads", emit_reads(probe, outer, condition->call.arguments));
    else
        c_set_member(arena, row, "inside", emit_branches(probe, before));
    return row;
}

static bool is_tested_in(const Stage *stage, const Condition *eval)
{
    for (size_t i = 0; i < stage->tests.count; i++)
        for (size_t k = 0; k < eval->tests.count; k++)
            if (stage->tests.at[i].expr == eval->tests.at[k])
                return true;
    return false;
}

static void add_steps(Probe *probe, const Stage *stage, const Conjunction *written, CExprs *rows)
{
    Arena *arena = probe->r->arena;
    if (stage->depth > 0)
        add_steps(probe, stage->before, written, rows);
    for (size_t i = 0; i < stage->positions.count; i++) {
        const Condition *pattern = stage->positions.at[i].condition;
        CExpr *row =
            position_is_token(&stage->positions.at[i])
                ? token_step(probe, stage)
                : with_tests(probe, new_step(arena, "DRL_DEBUG_PATTERN", stage, i, pattern->span),
                             (Site){stage, pattern->slot, false}, pattern);
        PUSH(arena, *rows, row);
    }
    for (size_t i = 0; i < written->conditions.count; i++) {
        const Condition *eval = written->conditions.at[i];
        if (eval->kind != CONDITION_EVAL || !is_tested_in(stage, eval))
            continue;
        CExpr *row = new_step(arena, "DRL_DEBUG_EVAL", stage, 0, eval->span);
        PUSH(arena, *rows, with_tests(probe, row, (Site){stage, NULL, false}, eval));
    }
    for (size_t i = 0; i < stage->guards.count; i++) {
        const Guard *guard = &stage->guards.at[i];
        bool is_not = guard->condition->kind == CONDITION_NOT;
        CExpr *row = new_step(arena, is_not ? "DRL_DEBUG_NOT" : "DRL_DEBUG_EXISTS", stage, i,
                              guard->condition->span);
        with_tests(probe, row, (Site){stage, guard->pattern->slot, true}, guard->pattern);
        PUSH(arena, *rows, row);
    }
}

static const Stage *first_of_chain(const Stage *stage)
{
    while (stage->depth > 0)
        stage = stage->before;
    return stage;
}

/* Those of the group or source that `owner` seeds; with NULL, the rule's own. */
static CExpr *emit_branches(Probe *probe, const Stage *owner)
{
    Arena *arena = probe->r->arena;
    Stages stages = probe->r->network->stages;
    CExprs branches = {0};
    for (size_t i = 0; i < stages.count; i++) {
        const Stage *last = stages.at[i];
        const Conjunction *written = last->branch != NULL ? &last->branch->when : last->result;
        if (written == NULL || last->query != NULL || first_of_chain(last)->before != owner)
            continue;
        CExprs rows = {0};
        add_steps(probe, last, written, &rows);
        PUSH(arena, branches, c_braces(arena, C_LIST(arena, c_steps(probe, rows))));
    }
    return c_drl_list(arena, "drl_debug_branch", branches);
}

static CExpr *rule_row(RuleEmitter *r, const Network *network)
{
    Arena *arena = r->arena;
    const Rule *rule = network->rule;
    CExpr *row = c_row(arena);
    c_set_member(arena, row, "file", c_file_name(r->emitter, rule->span));
    c_set_member(arena, row, "line", c_size(arena, span_line(rule->span)));
    if (rule->stage != NULL) {
        const char *quest = rule->stage->quest->class->name;
        const char *title = arena_printf(arena, "%sstage %s of quest %s",
                                         rule == rule->stage->prepare ? "the prepare of " : "",
                                         rule->stage->name, quest);
        c_set_member(arena, row, "quest", c_string(arena, quest));
        c_set_member(arena, row, "title", c_string(arena, title));
        c_set_member(arena, row, "prepares", c_bool(arena, rule == rule->stage->prepare));
    }
    r->network = network;
    Probe probe = {.r = r};
    c_set_member(arena, row, "branches", emit_branches(&probe, NULL));
    c_set_member(arena, row, "probe", end_probe(&probe));
    r->network = NULL;
    return row_for(arena, r->names->networks[network->id], row);
}

/* `class` is NULL for the globals. */
static void add_class_row(Emitter *emitter, const Class *class, FieldList fields, CExprs *rows)
{
    Arena *arena = emitter->arena;
    CExprs named = {0};
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = fields.at[i];
        if (field->class != class)
            continue;
        const char *owner = class != NULL ? class_name(emitter, class) : statics_name(emitter);
        PUSH(
            arena, named,
            field_descriptor(emitter, field->name, field->type, owner, field_name(emitter, field)));
    }
    if (named.count == 0)
        return;
    CExpr *type = class != NULL ? descriptor_of(emitter, class->type)
                                : c_address_of(arena, statics_descriptor_name(emitter));
    PUSH(arena, *rows, c_braces(arena, C_LIST(arena, type, c_drl_list(arena, "drl_field", named))));
}

static CExprs class_rows(Emitter *emitter)
{
    CExprs rows = {0};
    add_class_row(emitter, NULL, static_fields(emitter), &rows);
    for (size_t i = 0; i < emitter->program->classes.count; i++) {
        const Class *class = emitter->program->classes.at[i];
        if (!is_native(class) && class->kind != CLASS_ENUM && class->kind != CLASS_INTERFACE &&
            symbols_of(emitter, class)->instances.count > 0)
            add_class_row(emitter, class, instance_fields(emitter, class), &rows);
    }
    return rows;
}

static void add_debug_table(Emitter *emitter, CExpr *info, const char *member, const char *type,
                            CExprs rows)
{
    if (rows.count == 0)
        return;
    Arena *arena = emitter->arena;
    const char *name = name_private(emitter->names, arena_printf(arena, "debug_%s", member));
    unit_add_table(emitter->unit, SOURCE_DEBUG, type, name, rows);
    c_set_member(arena, info, member, C_CALL_OF(arena, "DRL_TABLE", c_name(arena, name)));
}

const char *emit_debug_info(Emitter *emitter)
{
    Arena *arena = emitter->arena;
    CExprs rules = {0};
    for (size_t i = 0; i < emitter->plan->rules.count; i++)
        PUSH(arena, rules, rule_row(rule_emitter(emitter), emitter->plan->rules.at[i]));
    CExpr *info = c_row(arena);
    c_set_member(arena, info, "rule_set", c_address_of(arena, emitter->rules_name));
    add_debug_table(emitter, info, "rules", "drl_debug_rule", rules);
    if (!emitter->options->for_script)
        add_debug_table(emitter, info, "classes", "drl_debug_class", class_rows(emitter));
    const char *name = name_public(emitter->names, "debug_info", "the debug info", (Span){0});
    unit_add_variable(emitter->unit, HEADER_RULES, "const drl_debug_info", name, info)->comment =
        "For drl_why(), drl_why_type() and drl_why_not().";
    return name;
}
