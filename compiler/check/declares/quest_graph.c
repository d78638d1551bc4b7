/* Links stages by name, and finds their depths or else a cycle. */
#include "check/declares/quest_graph.h"

#include "base/text.h"

#include <stdlib.h>

typedef struct Graph {
    RuleSet *set;
    const AstDeclare *syntax;
    Quest *quest;
    Map by_name;
    size_t *open_parents; /* of each stage: those whose depth is not known */
} Graph;

static const AstStage *syntax_of(const Graph *graph, const QuestStage *stage)
{
    return graph->syntax->stages.at[stage->declared];
}

static void add_stage(Graph *graph, const AstStage *syntax)
{
    RuleSet *set = graph->set;
    QuestStage *stage = NEW(set->arena, QuestStage);
    *stage = (QuestStage){.quest = graph->quest,
                          .name = syntax->name.text,
                          .span = syntax->span,
                          .declared = graph->quest->stages.count,
                          .is_final = syntax->is_final,
                          .is_after_any = syntax->words[AST_STAGE_AFTER_ANY].source != NULL};
    PUSH(set->arena, graph->quest->stages, stage);
    const QuestStage *earlier = map_get(&graph->by_name, stage->name);
    if (!earlier) {
        map_put(set->arena, &graph->by_name, stage->name, stage);
        return;
    }
    report_error(set->diagnostics, syntax->name.span, "quest '%s' already has a stage '%s'",
                 graph->syntax->name.text, stage->name);
    report_note(set->diagnostics, syntax_of(graph, earlier)->name.span, "the first is here");
}

static void report_unknown_child(const Graph *graph, const QuestStage *parent, AstName child)
{
    RuleSet *set = graph->set;
    Strings names = {0};
    for (size_t i = 0; i < graph->quest->stages.count; i++) {
        if (i != parent->declared)
            PUSH(set->arena, names, graph->quest->stages.at[i]->name);
    }
    report_error(set->diagnostics, child.span, "quest '%s' has no stage '%s'%s",
                 graph->syntax->name.text, child.text, did_you_mean(set->arena, child.text, names));
}

static void link_children(Graph *graph, QuestStage *stage)
{
    RuleSet *set = graph->set;
    AstNames names = syntax_of(graph, stage)->children;
    if (stage->is_final && names.count) {
        report_error(set->diagnostics, names.at[0].span,
                     "final stage '%s' completes quest '%s', so it cannot have children",
                     stage->name, graph->syntax->name.text);
        return;
    }
    for (size_t i = 0; i < names.count; i++) {
        QuestStage *child = map_get(&graph->by_name, names.at[i].text);
        if (!child) {
            report_unknown_child(graph, stage, names.at[i]);
        } else if (child->parents.count && child->parents.at[child->parents.count - 1] == stage) {
            report_error(set->diagnostics, names.at[i].span, "stage '%s' already leads to '%s'",
                         stage->name, child->name);
        } else {
            PUSH(set->arena, stage->children, child);
            PUSH(set->arena, child->parents, stage);
            graph->open_parents[child->declared]++;
        }
    }
}

/* Leaves open parents only to the stages in or below a cycle. */
static void find_depths(Graph *graph)
{
    QuestStages known = {0};
    for (size_t i = 0; i < graph->quest->stages.count; i++) {
        if (!graph->open_parents[i])
            PUSH(graph->set->arena, known, graph->quest->stages.at[i]);
    }
    for (size_t i = 0; i < known.count; i++) {
        const QuestStage *stage = known.at[i];
        for (size_t j = 0; j < stage->children.count; j++) {
            QuestStage *child = stage->children.at[j];
            if (child->depth <= stage->depth)
                child->depth = stage->depth + 1;
            if (--graph->open_parents[child->declared] == 0)
                PUSH(graph->set->arena, known, child);
        }
    }
}

static const QuestStage *first_open_parent(const Graph *graph, const QuestStage *stage)
{
    size_t i = 0;
    while (!graph->open_parents[stage->parents.at[i]->declared])
        i++;
    return stage->parents.at[i];
}

static Span span_of_edge(const Graph *graph, const QuestStage *parent, const QuestStage *child)
{
    AstNames names = syntax_of(graph, parent)->children;
    size_t i = 0;
    while (!string_equals(names.at[i].text, child->name))
        i++;
    return names.at[i].span;
}

/* Going up from an open stage leads into a cycle, which is shown from its first declared stage. */
static void report_cycle(const Graph *graph, const QuestStage *open)
{
    Arena *arena = graph->set->arena;
    for (size_t i = 0; i < graph->quest->stages.count; i++)
        open = first_open_parent(graph, open);
    const QuestStage *first = open;
    for (const QuestStage *at = first_open_parent(graph, open); at != open;
         at = first_open_parent(graph, at))
        first = at->declared < first->declared ? at : first;

    Strings upwards = {0};
    const QuestStage *at = first;
    do {
        PUSH(arena, upwards, at->name);
        at = first_open_parent(graph, at);
    } while (at != first);
    Text path = {.arena = arena};
    text_add(&path, first->name);
    for (size_t i = upwards.count; i-- > 0;)
        text_printf(&path, " -> %s", upwards.at[i]);
    report_error(graph->set->diagnostics,
                 span_of_edge(graph, first_open_parent(graph, first), first),
                 "the stages of quest '%s' form a cycle: %s; to repeat a stage, use 'until'",
                 graph->syntax->name.text, text_string(&path));
}

static int compare_stage_ranks(const void *left, const void *right)
{
    const QuestStage *a = *(QuestStage *const *)left, *b = *(QuestStage *const *)right;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    return (a->declared > b->declared) - (a->declared < b->declared);
}

QuestStages check_quest_graph(RuleSet *set, const AstDeclare *syntax, Quest *quest)
{
    size_t count = syntax->stages.count;
    Graph graph = {set, syntax, quest, .open_parents = NEW_ARRAY(set->arena, size_t, count + 1)};
    for (size_t i = 0; i < count; i++)
        add_stage(&graph, syntax->stages.at[i]);
    for (size_t i = 0; i < count; i++)
        link_children(&graph, quest->stages.at[i]);
    find_depths(&graph);
    size_t open = 0;
    while (open < count && !graph.open_parents[open])
        open++;
    if (open < count)
        report_cycle(&graph, quest->stages.at[open]);

    QuestStages ranked = {0};
    for (size_t i = 0; i < count; i++)
        PUSH(set->arena, ranked, quest->stages.at[i]);
    if (ranked.count)
        qsort(ranked.at, ranked.count, sizeof *ranked.at, compare_stage_ranks);
    return ranked;
}
