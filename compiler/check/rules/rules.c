/* Puts a rule together: what it inherits, its branches, and the consequence of each. */
#include "check/rules/rules.h"

#include "base/text.h"
#include "check/rules/attributes.h"
#include "check/rules/conditions.h"
#include "check/rules/consequences.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/fingerprint.h"

/* A rule and its parents. Each has its own copy of their conditions. */
enum {
    MAX_LINEAGE = 256
};

typedef struct RuleDefinition {
    RuleFile *file;
    const AstRule *syntax;
    Rule *rule;
    Attributes attributes;
} RuleDefinition;

typedef VEC(RuleDefinition *) RuleDefinitions;
typedef VEC(Consequence) Consequences;

typedef struct RuleTable {
    RuleSet *set;
    RuleDefinitions definitions;
    Map by_name; /* within its package */
} RuleTable;

static const char *rule_key(const RuleFile *file, const char *name)
{
    return arena_printf(arena_scratch(file->set->arena), "%s %s", file->package, name);
}

static void declare_rule(RuleTable *table, RuleFile *file, const AstRule *syntax)
{
    RuleSet *set = table->set;
    Rule *rule = NEW(set->arena, Rule);
    *rule = (Rule){.name = syntax->name.text,
                   .span = syntax->span,
                   .when_span = span_of_conditions(syntax->conditions)};
    RuleDefinition *definition = NEW(arena_scratch(set->arena), RuleDefinition);
    *definition = (RuleDefinition){file, syntax, rule, read_attributes(file, syntax, rule)};
    PUSH(set->arena, table->definitions, definition);

    const char *key = rule_key(file, rule->name);
    const RuleDefinition *earlier = map_get(&table->by_name, key);
    if (earlier) {
        report_error(set->diagnostics, syntax->name.span, "there is already a rule '%s'",
                     rule->name);
        report_note(set->diagnostics, earlier->syntax->name.span, "the first is here");
    } else {
        map_put(arena_scratch(set->arena), &table->by_name, key, definition);
    }
}

/* ---- extends ---- */

static void report_unknown_parent(const RuleTable *table, const RuleDefinition *child)
{
    RuleSet *set = table->set;
    AstName parent = child->syntax->parent;
    Strings names = {0};
    for (size_t i = 0; i < table->definitions.count; i++) {
        const RuleDefinition *other = table->definitions.at[i];
        if (other != child && string_equals(other->file->package, child->file->package))
            PUSH(set->arena, names, other->rule->name);
    }
    report_error(set->diagnostics, parent.span, "there is no rule '%s' in this package to extend%s",
                 parent.text, did_you_mean(set->arena, parent.text, names));
}

/* The rule, then its parents. Nothing after an error, which the rule at fault reports. */
static RuleDefinitions find_lineage(const RuleTable *table, RuleDefinition *definition)
{
    RuleSet *set = table->set;
    AstName written = definition->syntax->parent;
    RuleDefinitions lineage = {0};
    PUSH(set->arena, lineage, definition);
    for (RuleDefinition *child = definition; child->syntax->parent.text;) {
        RuleDefinition *parent =
            map_get(&table->by_name, rule_key(child->file, child->syntax->parent.text));
        if (!parent && child == definition) {
            report_unknown_parent(table, child);
        } else if (parent == definition) {
            report_error(set->diagnostics, written.span, "rule '%s' extends itself",
                         definition->rule->name);
        } else if (parent && lineage.count == MAX_LINEAGE) {
            report_error(set->diagnostics, written.span,
                         "rule '%s' extends a cycle, or a chain of more than %d rules",
                         definition->rule->name, MAX_LINEAGE);
        } else if (parent) {
            PUSH(set->arena, lineage, parent);
            child = parent;
            continue;
        }
        return (RuleDefinitions){0};
    }
    return lineage;
}

static AstConditions inherit_conditions(Arena *arena, RuleDefinitions lineage)
{
    AstConditions conditions = {0};
    for (size_t i = lineage.count; i-- > 0;) {
        AstConditions own = lineage.at[i]->syntax->conditions;
        for (size_t j = 0; j < own.count; j++)
            PUSH(arena, conditions, own.at[j]);
    }
    return conditions;
}

/* ---- Consequences ---- */

static Consequence *find_consequence(Consequences consequences, const char *name)
{
    if (!name || string_equals(name, "default"))
        return &consequences.at[0];
    for (size_t i = 1; i < consequences.count; i++) {
        if (string_equals(consequences.at[i].name.text, name))
            return &consequences.at[i];
    }
    return NULL;
}

/* The main one first. A rule's named consequence hides its parents' of that name. */
static Consequences inherit_consequences(RuleSet *set, RuleDefinitions lineage)
{
    const RuleDefinition *own = lineage.at[0];
    Consequences consequences = {0};
    PUSH(arena_scratch(set->arena), consequences,
         (Consequence){.body = own->syntax->consequence, .dialect = own->attributes.dialect});
    for (size_t i = 0; i < lineage.count; i++) {
        AstConsequences named = lineage.at[i]->syntax->named_consequences;
        for (size_t j = 0; j < named.count; j++) {
            AstName name = named.at[j].name;
            if (!find_consequence(consequences, name.text)) {
                PUSH(set->arena, consequences,
                     (Consequence){name, named.at[j].body, lineage.at[i]->attributes.dialect, {0}});
            } else if (i == 0) {
                report_error(set->diagnostics, name.span, "there is already a consequence '%s'",
                             name.text);
            }
        }
    }
    return consequences;
}

static void report_unknown_consequence(RuleSet *set, Consequences consequences, AstName name)
{
    Strings names = {0};
    for (size_t i = 1; i < consequences.count; i++)
        PUSH(set->arena, names, consequences.at[i].name.text);
    report_error(set->diagnostics, name.span, "the rule has no consequence 'then[%s]'%s", name.text,
                 did_you_mean(set->arena, name.text, names));
}

/* ---- Rules ---- */

static void check_rule(const RuleTable *table, RuleDefinition *definition)
{
    RuleSet *set = table->set;
    RuleDefinitions lineage = find_lineage(table, definition);
    if (!lineage.count)
        return;
    Rule *rule = definition->rule;
    Clause *clause = new_clause(definition->file, rule->name, definition->attributes.dialect);
    AstConditions conditions = inherit_conditions(set->arena, lineage);
    rule->fingerprint = fingerprint_text(EMPTY_FINGERPRINT, rule->name);
    for (size_t i = 0; i < conditions.count; i++)
        rule->fingerprint = fingerprint_span(rule->fingerprint, conditions.at[i]->span);
    CheckedAlternatives alternatives = check_alternatives(clause, conditions);
    watch_first_patterns(alternatives);
    finish_watches(clause);

    Consequences consequences = inherit_consequences(set, lineage);
    for (size_t i = 0; i < alternatives.count; i++) {
        const Alternative *alternative = &alternatives.at[i];
        Consequence *consequence = find_consequence(consequences, alternative->consequence.text);
        if (!consequence) {
            report_unknown_consequence(set, consequences, alternative->consequence);
            continue;
        }
        add_rule_branch(clause, rule, &definition->attributes, alternative, consequence);
    }
    PUSH(set->arena, set->program->rules, rule);
}

void check_rules(RuleSet *set)
{
    RuleTable table = {.set = set};
    for (size_t i = 0; i < set->files.count; i++) {
        RuleFile *file = set->files.at[i];
        for (size_t j = 0; j < file->syntax->rules.count; j++)
            declare_rule(&table, file, file->syntax->rules.at[j]);
    }
    for (size_t i = 0; i < table.definitions.count; i++)
        check_rule(&table, table.definitions.at[i]);
}
