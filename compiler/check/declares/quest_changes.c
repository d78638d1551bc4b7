/* If only its `if` reads what a stage changes, the change need not reach the stage at all, as long
 * as the `if` still holds. If its `when` does, its matches must be worked out again, and those that
 * only this change finds are parked, as by no-loop. */
#include "check/declares/quest_changes.h"

#include "base/text.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/quests.h"
#include "lower/code_roots.h"

typedef struct OwnChanges {
    RuleSet *set;
    const QuestStage *stage;
    const Branch *branch;
    const Condition *pattern;
    PropertySet reaching; /* what is changed, and watched */
    bool is_joined;       /* `when` reads some of that */
    VEC(const Query *) visited;
} OwnChanges;

static bool is_reached(const Condition *pattern, PropertySet changed)
{
    bool is_watched = changed.is_all || pattern->watched.is_all;
    for (size_t i = 0; i < changed.names.count; i++)
        is_watched |= strings_contain(pattern->watched.names, changed.names.at[i]);
    return is_watched && !pattern->ignores_changes;
}

static bool is_first_visit(OwnChanges *changes, const Query *query)
{
    for (size_t i = 0; i < changes->visited.count; i++) {
        if (changes->visited.at[i] == query)
            return false;
    }
    PUSH(changes->set->arena, changes->visited, query);
    return true;
}

/* Whether the change reaches the quest in another pattern than its own, at any depth. */
static bool reaches_again(OwnChanges *changes, Conjunction when, PropertySet changed)
{
    for (size_t i = 0; i < when.conditions.count; i++) {
        const Condition *condition = when.conditions.at[i];
        Alternatives inner = inner_conditions(condition);
        if (condition->kind == CONDITION_CALL && !condition->call.is_pull &&
            is_first_visit(changes, condition->call.query))
            inner = condition->call.query->branches;
        for (size_t k = 0; k < inner.count; k++) {
            if (reaches_again(changes, inner.at[k], changed))
                return true;
        }
        if (condition->kind == CONDITION_PATTERN && condition != changes->pattern &&
            is_castable(changes->set->checker, condition->class->type,
                        changes->pattern->class->type) &&
            is_reached(condition, changed))
            return true;
    }
    return false;
}

static void note_announcement(OwnChanges *changes, Expr *announcement)
{
    const Condition *pattern = changes->pattern;
    PropertySet changed = announcement->announce.changed;
    if (!is_castable(changes->set->checker, announcement->announce.fact->type,
                     pattern->class->type))
        return;
    changes->visited.count = 0;
    if (reaches_again(changes, changes->branch->when, changed)) {
        changes->is_joined = true;
        /* In a group or query the quest leaves no mark on the match, so its own pattern must bear
         * one.
         */
        if (expr_is_variable(announcement->announce.fact,
                             changes->branch->consequence->parameters.at[0]))
            strings_add_once(changes->set->arena, &announcement->announce.changed.names,
                             changes->stage->progress->name);
    }
    changes->reaching.is_all |= changed.is_all || pattern->watched.is_all;
    for (size_t i = 0; i < changed.names.count; i++) {
        if (strings_contain(pattern->watched.names, changed.names.at[i]))
            strings_add_once(changes->set->arena, &changes->reaching.names, changed.names.at[i]);
    }
}

static bool find_announcements(void *context, Expr *expr)
{
    if (expr->kind == EXPR_ANNOUNCE)
        note_announcement(context, expr);
    const Class *made = expr->kind == EXPR_NEW ? expr->call.method->class : NULL;
    /* A lambda's code is its class's. */
    for (size_t i = 0; made && made->origin == ORIGIN_GENERATED && i < made->methods.count; i++)
        visit_stmt(&(Visitor){.expr = find_announcements, .context = context},
                   made->methods.at[i]->body);
    return true;
}

static bool find_reads(void *context, Expr *expr)
{
    OwnChanges *changes = context;
    if (changes->pattern->watched.is_all) {
        changes->is_joined |= expr_is_variable(expr, changes->pattern->slot);
        return true;
    }
    const char *property = expr->kind != EXPR_CONVERT ? property_read_by(changes->set, expr) : NULL;
    if (property &&
        expr_is_variable(expr->kind == EXPR_CALL ? expr->call.target : expr->field.target,
                         changes->pattern->slot))
        changes->is_joined |=
            changes->reaching.is_all || strings_contain(changes->reaching.names, property);
    return true;
}

/* Looks for reads in the conditions after the quest's pattern. */
static void find_joined_reads(OwnChanges *changes, Conjunction when)
{
    Arena *arena = changes->set->arena;
    Rule rest = {0};
    when.conditions.at++;
    when.conditions.count--;
    PUSH(arena, rest.branches, (Branch){.when = when});
    Program program = {0};
    PUSH(arena, program.rules, &rest);
    CodeRoots roots = code_roots(arena, &program);
    for (size_t i = 0; i < roots.places.count; i++)
        visit_expr(&(Visitor){.expr = find_reads, .context = changes}, *roots.places.at[i]);
}

Expr *ignore_own_changes(Clause *clause, Rule *rule)
{
    bool reaches = false;
    for (size_t i = 0; i < rule->branches.count; i++) {
        const Branch *branch = &rule->branches.at[i];
        OwnChanges changes = {.set = clause->set,
                              .stage = rule->stage,
                              .branch = branch,
                              .pattern = branch->when.conditions.at[0]};
        visit_stmt(&(Visitor){.expr = find_announcements, .context = &changes},
                   branch->consequence->body);
        if (!changes.is_joined && !changes.reaching.is_all && !changes.reaching.names.count)
            continue;
        reaches = true;
        find_joined_reads(&changes, branch->when);
        rule->no_loop |= changes.is_joined;
    }
    if (!reaches)
        return NULL;
    return call_library(clause->set, clause->scope, rule->span, "drl2c.Quests",
                        rule->no_loop ? "parkOwnChanges" : "muteOwnChanges", (Exprs){0});
}
