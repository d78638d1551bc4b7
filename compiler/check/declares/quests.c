/* A quest's fields and annotations, and the place of its stages among the rules. */
#include "check/declares/quests.h"

#include "base/text.h"
#include "check/declares/quest_graph.h"
#include "check/declares/quest_stages.h"
#include "core/relations.h"
#include "syntax/parse.h"

typedef struct QuestDefinition {
    RuleFile *file;
    const AstDeclare *syntax;
    Quest *quest;
    QuestStages ranked;
} QuestDefinition;

/* ---- The type ---- */

static AstType *new_ast_type(Arena *arena, AstTypeKind kind, AstName name)
{
    AstType *type = NEW(arena, AstType);
    *type = (AstType){.kind = kind, .span = name.span, .name = name};
    return type;
}

static void refuse_own_field(const DeclaredType *type, AstVariables fields, const char *name)
{
    for (size_t i = 0; i < fields.count; i++) {
        if (string_equals(fields.at[i]->name.text, name)) {
            report_error(type->file->set->diagnostics, fields.at[i]->name.span,
                         "quest '%s' already has the read-only field '%s', as every quest does",
                         type->class->name, name);
        }
    }
}

static AstVariable *new_progress_field(const DeclaredType *type, const char *name, AstType *of)
{
    refuse_own_field(type, type->inherited, name);
    refuse_own_field(type, type->fields, name);
    AstVariable *field = NEW(type->file->set->arena, AstVariable);
    *field = (AstVariable){.span = of->span, .type = of, .name = {name, of->span}};
    return field;
}

AstVariables declare_quest(const DeclaredType *type)
{
    RuleSet *set = type->file->set;
    Arena *arena = set->arena;
    Quest *quest = NEW(arena, Quest);
    quest->class = type->class;
    type->class->quest = quest;
    PUSH(arena, set->program->quests, quest);
    QuestDefinition *definition = NEW(arena, QuestDefinition);
    *definition = (QuestDefinition){type->file, type->syntax, quest, {0}};
    PUSH(arena, set->quests, definition);

    Span span = type->syntax->name.span;
    AstType *list = new_ast_type(arena, AST_TYPE_NAMED, (AstName){"java.util.List", span});
    PUSH(arena, list->arguments,
         new_ast_type(arena, AST_TYPE_NAMED, (AstName){"java.lang.String", span}));
    AstVariables fields = {0};
    PUSH(arena, fields, new_progress_field(type, "completedStages", list));
    fields.at[0]->initializer =
        parse_expression_text(arena, set->diagnostics, span.source->path, "java.util.List.of()");
    AstType *flag = new_ast_type(arena, AST_TYPE_PRIMITIVE, (AstName){"boolean", span});
    PUSH(arena, fields, new_progress_field(type, "complete", flag));
    return fields;
}

/* A lone string stands for its value, and anything else for its text. */
static const char *annotation_value(RuleSet *set, const AstAnnotation *annotation)
{
    const char *text = annotation->text ? annotation->text : "";
    if (text[0] != '"' && text[0] != '\'')
        return text;
    AstAnnotationValues values = parse_annotation_values(set->arena, set->diagnostics, annotation);
    bool is_lone = values.count == 1 && values.at[0].value->kind == AST_EXPR_LITERAL;
    return is_lone ? values.at[0].value->literal.value : text;
}

static void read_annotations(RuleSet *set, AstAnnotations annotations, Quest *quest)
{
    for (size_t i = 0; i < annotations.count; i++) {
        PUSH(set->arena, quest->annotations,
             (QuestAnnotation){annotations.at[i]->name.text,
                               annotation_value(set, annotations.at[i])});
    }
}

static void refuse_quest_as_parent(RuleSet *set, const QuestDefinition *definition)
{
    const Class *class = definition->quest->class;
    const Class *above = class->parent;
    while (above && !above->quest)
        above = above->parent;
    if (above) {
        report_error(set->diagnostics, definition->syntax->name.span,
                     "quest '%s' cannot extend quest '%s'", class->name, above->name);
    }
}

static Field *make_read_only(Class *class, const char *name)
{
    Field *field = class_field(class, name);
    if (field)
        field->is_read_only = true;
    return field;
}

void complete_quest_classes(RuleSet *set)
{
    for (size_t i = 0; i < set->quests.count; i++) {
        QuestDefinition *definition = set->quests.at[i];
        Quest *quest = definition->quest;
        class_complete(set->checker, quest->class);
        refuse_quest_as_parent(set, definition);
        quest->completed_stages = make_read_only(quest->class, "completedStages");
        quest->complete = make_read_only(quest->class, "complete");
        read_annotations(set, definition->syntax->annotations, quest);
        definition->ranked = check_quest_graph(set, definition->syntax, quest);
        for (size_t j = 0; j < quest->stages.count; j++) {
            QuestStage *stage = quest->stages.at[j];
            Field *field = add_hidden_field(set->checker, quest->class,
                                            arena_printf(set->arena, "#%s", stage->name),
                                            type_of_kind(TYPE_BYTE));
            field->is_final = false;
            field->is_read_only = field->is_hidden = true;
            stage->progress = field;
        }
    }
}

/* ---- The rules ---- */

typedef struct Merger {
    RuleSet *set;
    Map file_numbers; /* a Source to its place among the rule files */
    Map rule_names;
} Merger;

static bool precedes(const Merger *merger, Span a, Span b)
{
    RuleFile *const *file_a = map_get_pointer(&merger->file_numbers, a.source);
    RuleFile *const *file_b = map_get_pointer(&merger->file_numbers, b.source);
    return file_a != file_b ? file_a < file_b : a.start < b.start;
}

/* Traces, faults and saved states tell rules apart by their names. */
static void add_stage_rule(Merger *merger, Rule *rule)
{
    RuleSet *set = merger->set;
    const Rule *namesake = map_get(&merger->rule_names, rule->name);
    if (namesake) {
        report_error(set->diagnostics, namesake->span,
                     "the name '%s' belongs to stage '%s' of quest '%s'", rule->name,
                     rule->stage->name, rule->stage->quest->class->name);
    }
    PUSH(set->arena, set->program->rules, rule);
}

static void add_quest_rules(Merger *merger, const QuestDefinition *definition)
{
    for (size_t i = 0; i < definition->ranked.count; i++) {
        QuestStage *stage = definition->ranked.at[i];
        check_stage(definition->file, definition->syntax->stages.at[stage->declared], stage);
        if (stage->prepare)
            add_stage_rule(merger, stage->prepare);
        add_stage_rule(merger, stage->run);
    }
}

void check_quests(RuleSet *set)
{
    if (!set->quests.count)
        return;
    Merger merger = {.set = set};
    for (size_t i = 0; i < set->files.count; i++)
        map_put_pointer(set->arena, &merger.file_numbers, set->files.at[i]->syntax->source,
                        &set->files.at[i]);
    Program written = *set->program;
    for (size_t i = 0; i < written.rules.count; i++)
        map_put(set->arena, &merger.rule_names, written.rules.at[i]->name, written.rules.at[i]);

    set->program->rules.at = NULL;
    set->program->rules.count = set->program->rules.capacity = 0;
    size_t next = 0;
    for (size_t i = 0; i < set->quests.count; i++) {
        const QuestDefinition *definition = set->quests.at[i];
        while (next < written.rules.count &&
               precedes(&merger, written.rules.at[next]->span, definition->syntax->span))
            PUSH(set->arena, set->program->rules, written.rules.at[next++]);
        add_quest_rules(&merger, definition);
    }
    while (next < written.rules.count)
        PUSH(set->arena, set->program->rules, written.rules.at[next++]);
}
