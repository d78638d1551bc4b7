/* A stage is checked as the rule `$quest : Quest( if ) when... then...`, and its `prepare` as
 * another. Then both learn of the quest's progress. */
#include "check/declares/quest_stages.h"

#include "base/text.h"
#include "check/declares/quest_changes.h"
#include "check/rules/attributes.h"
#include "check/rules/conditions.h"
#include "check/rules/consequences.h"
#include "check/rules/queries.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/fingerprint.h"
#include "core/walk.h"
#include "lower/quest_progress.h"

/* What one of a stage's two rules is made of. Any of the code may be NULL. */
typedef struct Parts {
    bool prepares;
    AstExprs constraints;
    AstConditions conditions;
    const AstStmt *body;
    AstExpr *until;
    Span head, when_span, then_span; /* what generated code quotes */
} Parts;

/* ---- Syntax ---- */

static AstConditions conditions_with_quest(Arena *arena, const AstStage *syntax, const Class *class,
                                           const Parts *parts)
{
    Span span = syntax->name.span;
    AstPattern *pattern = NEW(arena, AstPattern);
    *pattern = (AstPattern){.span = parts->head,
                            .binding = {"$quest", span},
                            .type = {class->qualified_name, span},
                            .constraints = parts->constraints};
    AstCondition *first = NEW(arena, AstCondition);
    *first = (AstCondition){AST_CONDITION_PATTERN, pattern->span, .pattern = pattern};
    AstConditions conditions = {0};
    PUSH(arena, conditions, first);
    for (size_t i = 0; i < parts->conditions.count; i++)
        PUSH(arena, conditions, parts->conditions.at[i]);
    return conditions;
}

/* No code can spell `name`. */
static AstStmt *new_local(Arena *arena, AstTypeKind kind, const char *type, const char *name,
                          AstExpr *value)
{
    Span span = value->span;
    AstVariable *local = NEW(arena, AstVariable);
    *local = (AstVariable){
        .span = span, .type = NEW(arena, AstType), .name = {name, span}, .initializer = value};
    *local->type = (AstType){.kind = kind, .span = span, .name = {type, span}};
    AstStmt *statement = NEW(arena, AstStmt);
    *statement = (AstStmt){.kind = AST_STMT_VARIABLES, .span = span};
    PUSH(arena, statement->variables, local);
    return statement;
}

/* The code, between two locals that take_code() removes. The first makes `$quest` the first
 * parameter, and the last has `until` checked where it sees the code's locals. */
static AstStmt *frame_code(Arena *arena, const AstStage *syntax, const Parts *parts)
{
    Span span = syntax->name.span;
    AstExpr *quest = NEW(arena, AstExpr);
    *quest = (AstExpr){.kind = AST_EXPR_NAME, .span = span, .name = {"$quest", span}};
    AstStmt *block = NEW(arena, AstStmt);
    *block = (AstStmt){.kind = AST_STMT_BLOCK, .span = parts->then_span};
    PUSH(arena, block->block,
         new_local(arena, AST_TYPE_NAMED, "java.lang.Object", "the quest", quest));
    for (size_t i = 0; parts->body && i < parts->body->block.count; i++)
        PUSH(arena, block->block, parts->body->block.at[i]);
    if (parts->until) {
        PUSH(arena, block->block,
             new_local(arena, AST_TYPE_PRIMITIVE, "boolean", "is done", parts->until));
    }
    return block;
}

/* ---- The consequence ---- */

/* Gives the code without its frame, and in `until` the test or NULL. */
static Stmts take_code(const Method *method, const Parts *parts, Expr **until)
{
    Stmts framed = method->body->block;
    *until = parts->until ? framed.at[--framed.count]->declare.value : NULL;
    return (Stmts){.at = framed.at + 1, .count = framed.count - 1, .capacity = framed.count - 1};
}

typedef struct Exits {
    Stmt *code;
    Span first; /* `source` is NULL if there is none */
} Exits;

static bool turn_return_into_break(void *context, Stmt *statement)
{
    Exits *exits = context;
    if (statement->kind != STMT_RETURN)
        return true;
    *statement = (Stmt){STMT_BREAK, statement->span, .target = exits->code};
    if (!exits->first.source)
        exits->first = statement->span;
    return false;
}

static bool is_parameter(const Method *method, const Variable *variable)
{
    for (size_t i = 0; i < method->parameters.count; i++) {
        if (method->parameters.at[i] == variable)
            return true;
    }
    return false;
}

/* `return` ends only the `then` part, which for that must be a block of its own. */
static Stmts contain_returns(RuleSet *set, const Method *method, Stmts code, Expr *until)
{
    Exits exits = {.code = stmt_block(set->arena, method->body->span, code)};
    visit_stmt(&(Visitor){.stmt = turn_return_into_break, .context = &exits}, exits.code);
    if (!exits.first.source)
        return code;
    Variables used = free_variables_of_expr(set->arena, until);
    for (size_t i = 0; i < used.count; i++) {
        if (!is_parameter(method, used.at[i])) {
            report_error(set->diagnostics, exits.first,
                         "a stage cannot return if its 'until' reads the local '%s'",
                         used.at[i]->name);
        }
    }
    return STMTS(set->arena, exits.code);
}

static void append(Arena *arena, Stmts *statements, Stmts more)
{
    for (size_t i = 0; i < more.count; i++)
        PUSH(arena, *statements, more.at[i]);
}

static Stmts complete_stage(Clause *clause, const QuestStage *stage, Variable *quest)
{
    Arena *arena = clause->arena;
    Span span = stage->span;
    Expr *so_far =
        expr_field(arena, span, expr_variable(arena, span, quest), stage->quest->completed_stages);
    Expr *completed =
        call_library(clause->set, clause->scope, span, "drl2c.Quests", "append",
                     EXPRS(arena, so_far, make_string(clause->scope, span, stage->name)));
    return mark_done(arena, stage, quest, completed);
}

/* `prepare` is marked first, so that it runs once even if it faults. `opening` may be NULL. */
static void record_progress(Clause *clause, const QuestStage *stage, const Parts *parts,
                            Expr *opening, Method *method)
{
    Arena *arena = clause->arena;
    Variable *quest = method->parameters.at[0];
    Expr *until = NULL;
    Stmts code = take_code(method, parts, &until);
    Stmts steps = {0};
    if (opening)
        PUSH(arena, steps, stmt_expression(arena, opening));
    if (parts->prepares) {
        steps = mark_prepared(arena, stage, quest);
        append(arena, &steps, code);
    } else {
        append(arena, &steps, contain_returns(clause->set, method, code, until));
        Stmts completion = complete_stage(clause, stage, quest);
        if (until) {
            completion = STMTS(arena, stmt_if(arena, until->span, until,
                                              stmt_block(arena, until->span, completion), NULL));
        }
        append(arena, &steps, completion);
    }
    method->body = stmt_block(arena, parts->then_span, steps);
    method->title = arena_printf(arena, "stage %s of quest %s %s", stage->name,
                                 stage->quest->class->name, parts->prepares ? "prepares" : "runs");
}

/* ---- The rules ---- */

static void add_branches(Clause *clause, Rule *rule, const Attributes *attributes,
                         CheckedAlternatives alternatives, Consequence *consequence)
{
    for (size_t i = 0; i < alternatives.count; i++) {
        const Alternative *alternative = &alternatives.at[i];
        if (alternative->consequence.text) {
            report_error(clause->set->diagnostics, alternative->consequence.span,
                         "a stage has no named consequences; give it children with an 'if' each");
            continue;
        }
        add_rule_branch(clause, rule, attributes, alternative, consequence);
    }
}

/* What a stage waits for is part of its conditions; what it leads to is not. */
static uint64_t fingerprint_stage(Arena *arena, const char *name, const QuestStage *stage,
                                  const Parts *parts)
{
    uint64_t fingerprint = fingerprint_text(EMPTY_FINGERPRINT, name);
    for (size_t i = 0; i < parts->constraints.count; i++)
        fingerprint = fingerprint_span(fingerprint, parts->constraints.at[i]->span);
    fingerprint = fingerprint_text(fingerprint, stage->prepare ? "prepared" : "");
    fingerprint = fingerprint_text(fingerprint, stage->is_after_any ? "any" : "all");
    Strings parents = {0};
    for (size_t i = 0; i < stage->parents.count; i++)
        PUSH(arena, parents, stage->parents.at[i]->name);
    sort_strings(parents);
    for (size_t i = 0; i < parents.count; i++)
        fingerprint = fingerprint_text(fingerprint, parents.at[i]);
    for (size_t i = 0; i < parts->conditions.count; i++)
        fingerprint = fingerprint_span(fingerprint, parts->conditions.at[i]->span);
    return fingerprint;
}

static Rule *check_stage_rule(RuleFile *file, const AstStage *syntax, const QuestStage *stage,
                              const Parts *parts)
{
    RuleSet *set = file->set;
    const Class *class = stage->quest->class;
    Rule *rule = NEW(set->arena, Rule);
    *rule = (Rule){.name = arena_printf(set->arena, "%s.%s%s", class->name, stage->name,
                                        parts->prepares ? ".prepare" : ""),
                   .span = syntax->span,
                   .when_span = parts->when_span,
                   .stage = stage};
    rule->fingerprint = fingerprint_stage(set->arena, rule->name, stage, parts);
    /* Of the file's attributes, those that hold matches back would leave quests stuck. */
    Attributes attributes = read_attributes(file, &(AstRule){.name = syntax->name}, rule);
    rule->no_loop = rule->lock_on_active = false;
    rule->activation_group = NULL;

    Clause *clause = new_clause(file, rule->name, attributes.dialect);
    CheckedAlternatives alternatives =
        check_alternatives(clause, conditions_with_quest(set->arena, syntax, class, parts));
    watch_first_patterns(alternatives);
    finish_watches(clause);
    Consequence consequence = {.body = frame_code(set->arena, syntax, parts),
                               .dialect = attributes.dialect};
    add_branches(clause, rule, &attributes, alternatives, &consequence);
    check_called_queries(set); /* the stage's own changes may reach into them */
    if (diagnostics_error_count(set->diagnostics))
        return rule;

    Expr *opening = parts->prepares ? NULL : ignore_own_changes(clause, rule);
    for (size_t i = 0; i < rule->branches.count; i++)
        await_stage(set->arena, stage, parts->prepares, rule->branches.at[i].when.conditions.at[0]);
    for (size_t i = 0; i < consequence.versions.count; i++)
        record_progress(clause, stage, parts, opening, consequence.versions.at[i]);
    return rule;
}

/* From the part `first` to the part `last`, as far as they are there; otherwise the empty span at
 * the stage's end. */
static Span span_of_parts(const AstStage *syntax, AstStagePart first, AstStagePart last)
{
    Span span = syntax->span;
    span.start = span.end -= (uint32_t)(sizeof "end" - 1);
    for (size_t part = AST_STAGE_PART_COUNT; part-- > first;) {
        if (syntax->words[part].source)
            span.start = syntax->words[part].start;
        if (part > last)
            span.end = span.start;
    }
    return span;
}

void check_stage(RuleFile *file, const AstStage *syntax, QuestStage *stage)
{
    Span head = syntax->span;
    head.end = span_of_parts(syntax, AST_STAGE_PREPARE, AST_STAGE_UNTIL).start;
    if (syntax->prepare) {
        Parts parts = {.prepares = true,
                       .body = syntax->prepare,
                       .head = head,
                       .then_span = span_of_parts(syntax, AST_STAGE_PREPARE, AST_STAGE_PREPARE)};
        stage->prepare = check_stage_rule(file, syntax, stage, &parts);
    }
    Span when = span_of_parts(syntax, AST_STAGE_WHEN, AST_STAGE_WHEN);
    Parts parts = {.constraints = syntax->constraints,
                   .conditions = syntax->conditions,
                   .body = syntax->consequence,
                   .until = syntax->until,
                   .head = head,
                   .when_span = syntax->conditions.count ? span_join(head, when) : head,
                   .then_span = span_of_parts(syntax, AST_STAGE_THEN, AST_STAGE_UNTIL)};
    stage->run = check_stage_rule(file, syntax, stage, &parts);
}
