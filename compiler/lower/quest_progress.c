/* A stage's pattern watches only its own progress, which its parents announce when they may have
 * made it ready. So what other stages do gives a waiting stage no new match. */
#include "lower/quest_progress.h"

#include "base/text.h"
#include "core/build.h"
#include "core/relations.h"

#include <string.h>

static Expr *field_of(Arena *arena, Span span, Variable *quest, Field *field)
{
    return expr_field(arena, span, expr_variable(arena, span, quest), field);
}

static Expr *has_progress(Arena *arena, Span span, Variable *quest, const QuestStage *stage,
                          StageProgress progress)
{
    Expr *value = field_of(arena, span, quest, stage->progress);
    return expr_binary(arena, span, OP_EQUAL, expr_convert(arena, value, type_of_kind(TYPE_INT)),
                       expr_integer(arena, span, TYPE_INT, progress));
}

/* Whether one of them other than `except` is done; NULL if there is none. Halving keeps the tree
 * low. */
static Expr *is_any_done(Arena *arena, Span span, Variable *quest, QuestStages stages,
                         const QuestStage *except)
{
    if (stages.count == 1)
        return stages.at[0] == except ? NULL
                                      : has_progress(arena, span, quest, stages.at[0], STAGE_DONE);
    size_t half = stages.count / 2;
    QuestStages first = {.at = stages.at, .count = half};
    QuestStages rest = {.at = stages.at + half, .count = stages.count - half};
    return expr_or(arena, is_any_done(arena, span, quest, first, except),
                   is_any_done(arena, span, quest, rest, except));
}

/* ---- Tests ---- */

/* `explain` quotes tests, and these have no text of their own. */
static Span span_of_words(Arena *arena, const char *words)
{
    const char *problem = NULL;
    const Source *source = source_from_bytes(arena, "quest", words, strlen(words), &problem);
    return (Span){source, 0, source ? source->length : 0};
}

static const char *describe_readiness(Arena *arena, const QuestStage *stage, bool prepares)
{
    Text text = {.arena = arena};
    text_printf(&text, "stage %s is %s", stage->name,
                stage->prepare && !prepares ? "prepared" : "ready");
    for (size_t i = 0; i < stage->parents.count; i++) {
        const char *joint = stage->is_after_any ? " or " : " and ";
        text_printf(&text, "%s%s", i ? joint : " after ", stage->parents.at[i]->name);
    }
    return text_string(&text);
}

/* A stage without `prepare` may have had one when its quest was saved. */
static Expr *has_its_turn(Arena *arena, Span span, Variable *quest, const QuestStage *stage,
                          bool prepares)
{
    if (!prepares && !stage->prepare)
        return expr_not(arena, has_progress(arena, span, quest, stage, STAGE_DONE));
    return has_progress(arena, span, quest, stage, prepares ? STAGE_NOT_STARTED : STAGE_PREPARED);
}

void await_stage(Arena *arena, const QuestStage *stage, bool prepares, Condition *pattern)
{
    Span span = span_of_words(arena, describe_readiness(arena, stage, prepares));
    Variable *quest = pattern->slot;
    Exprs tests = EXPRS(arena, has_its_turn(arena, span, quest, stage, prepares));
    if (stage->is_after_any && stage->parents.count)
        PUSH(arena, tests, is_any_done(arena, span, quest, stage->parents, NULL));
    for (size_t i = 0; i < stage->parents.count && !stage->is_after_any; i++)
        PUSH(arena, tests, has_progress(arena, span, quest, stage->parents.at[i], STAGE_DONE));
    PUSH(arena, tests, expr_not(arena, field_of(arena, span, quest, stage->quest->complete)));
    for (size_t i = 0; i < pattern->tests.count; i++)
        PUSH(arena, tests, pattern->tests.at[i]);
    pattern->tests = tests;

    /* The branches of an `or` share their list. */
    Strings watched = {0};
    for (size_t i = 0; i < pattern->watched.names.count; i++)
        PUSH(arena, watched, pattern->watched.names.at[i]);
    PUSH(arena, watched, stage->progress->name);
    pattern->watched.names = watched;
}

/* ---- Statements ---- */

static Stmt *announce(Arena *arena, Span span, Variable *quest, Strings properties)
{
    Expr *announcement = new_expr(arena, EXPR_ANNOUNCE, type_of_kind(TYPE_VOID), span);
    announcement->announce.fact = expr_variable(arena, span, quest);
    announcement->announce.changed.names = properties;
    return stmt_expression(arena, announcement);
}

static Stmt *announce_progress(Arena *arena, Span span, Variable *quest, const QuestStage *stage)
{
    Strings properties = {0};
    PUSH(arena, properties, stage->progress->name);
    return announce(arena, span, quest, properties);
}

static Stmt *store(Arena *arena, Span span, Variable *quest, Field *field, Expr *value)
{
    return stmt_expression(arena,
                           expr_assign(arena, span, field_of(arena, span, quest, field), value));
}

static Stmt *store_progress(Arena *arena, Variable *quest, const QuestStage *stage,
                            StageProgress progress)
{
    return store(arena, stage->span, quest, stage->progress,
                 expr_integer(arena, stage->span, TYPE_BYTE, progress));
}

Stmts mark_prepared(Arena *arena, const QuestStage *stage, Variable *quest)
{
    return STMTS(arena, announce_progress(arena, stage->span, quest, stage),
                 store_progress(arena, quest, stage, STAGE_PREPARED));
}

/* One that another parent has made ready is left alone. */
static Stmt *wake_child(Arena *arena, const QuestStage *stage, Variable *quest,
                        const QuestStage *child)
{
    Stmt *wake = announce_progress(arena, stage->span, quest, child);
    Expr *was_ready =
        child->is_after_any ? is_any_done(arena, stage->span, quest, child->parents, stage) : NULL;
    return was_ready ? stmt_if(arena, stage->span, expr_not(arena, was_ready), wake, NULL) : wake;
}

Stmts mark_done(Arena *arena, const QuestStage *stage, Variable *quest, Expr *completed)
{
    Span span = stage->span;
    Field *list = stage->quest->completed_stages, *complete = stage->quest->complete;
    Variable *longer = new_variable(arena, span, "completed", list->type);
    Strings changed = {0};
    PUSH(arena, changed, stage->progress->name);
    PUSH(arena, changed, list->name);
    if (stage->is_final)
        PUSH(arena, changed, complete->name);

    Stmts steps =
        STMTS(arena, stmt_declare(arena, longer, completed), announce(arena, span, quest, changed));
    for (size_t i = 0; i < stage->children.count; i++)
        PUSH(arena, steps, wake_child(arena, stage, quest, stage->children.at[i]));
    PUSH(arena, steps, store(arena, span, quest, list, expr_variable(arena, span, longer)));
    PUSH(arena, steps, store_progress(arena, quest, stage, STAGE_DONE));
    if (stage->is_final)
        PUSH(arena, steps, store(arena, span, quest, complete, expr_boolean(arena, span, true)));
    return steps;
}
