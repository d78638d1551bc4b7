/* Reads attributes, and refuses those that need a calendar or another way of propagating. */
#include "check/rules/attributes.h"

#include "base/text.h"
#include "check/drl/annotations.h"
#include "check/drl/coercion.h"
#include "check/rules/constraints.h"
#include "check/rules/timers.h"
#include "core/build.h"
#include "core/relations.h"

#include <string.h>

static bool is_boolean_literal(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_LITERAL && syntax->literal.kind == AST_LITERAL_BOOLEAN;
}

static bool read_flag(RuleSet *set, const AstAttribute *attribute)
{
    if (!attribute->value)
        return true;
    if (is_boolean_literal(attribute->value))
        return string_equals(attribute->value->literal.text, "true");
    report_error(set->diagnostics, attribute->value->span, "'%s' must be true or false",
                 attribute->name.text);
    return false;
}

/* Anything else counts as dynamic in Drools, even `(1)`. */
static bool is_plain_integer(const AstExpr *syntax)
{
    if (syntax->is_parenthesized)
        return false;
    if (syntax->kind == AST_EXPR_UNARY && syntax->unary.op <= AST_UNARY_MINUS)
        syntax = syntax->unary.operand;
    return syntax->kind == AST_EXPR_LITERAL && syntax->literal.kind == AST_LITERAL_INT;
}

static void read_salience(RuleFile *file, const AstExpr *syntax, Rule *rule, Attributes *attributes)
{
    attributes->salience = is_plain_integer(syntax) ? NULL : syntax;
    rule->salience = 0;
    if (attributes->salience)
        return;
    const Expr *value = check_expr(scope_new(file->scope, DIALECT_JAVA, NULL), syntax, NULL);
    if (value->kind == EXPR_INTEGER)
        rule->salience = (int32_t)value->integer;
}

static Dialect read_dialect(RuleSet *set, AstName name)
{
    if (string_equals(name.text, "mvel"))
        return DIALECT_MVEL;
    if (!string_equals(name.text, "java")) {
        report_error(set->diagnostics, name.span, "unknown dialect '%s'; use \"java\" or \"mvel\"",
                     name.text);
    }
    return DIALECT_JAVA;
}

static void refuse_attribute(RuleSet *set, const AstAttribute *attribute)
{
    report_error(set->diagnostics, attribute->name.span, "the attribute '%s' is not supported",
                 attribute->name.text);
}

static void read_attribute(RuleFile *file, const AstAttribute *attribute, Rule *rule,
                           Attributes *attributes)
{
    RuleSet *set = file->set;
    switch (attribute->kind) {
    case AST_ATTRIBUTE_SALIENCE:
        read_salience(file, attribute->value, rule, attributes);
        break;
    case AST_ATTRIBUTE_ENABLED:
        attributes->enabled = attribute->value;
        break;
    case AST_ATTRIBUTE_NO_LOOP:
        rule->no_loop = read_flag(set, attribute);
        break;
    case AST_ATTRIBUTE_LOCK_ON_ACTIVE:
        rule->lock_on_active = read_flag(set, attribute);
        break;
    case AST_ATTRIBUTE_AUTO_FOCUS:
        rule->auto_focus = read_flag(set, attribute);
        break;
    case AST_ATTRIBUTE_AGENDA_GROUP:
    case AST_ATTRIBUTE_RULEFLOW_GROUP:
        rule->agenda_group = attribute->text.text[0] ? attribute->text.text : "MAIN";
        break;
    case AST_ATTRIBUTE_ACTIVATION_GROUP:
        rule->activation_group = attribute->text.text[0] ? attribute->text.text : NULL;
        break;
    case AST_ATTRIBUTE_DIALECT:
        attributes->dialect = read_dialect(set, attribute->text);
        break;
    case AST_ATTRIBUTE_REFRACT:
    case AST_ATTRIBUTE_DIRECT:
        if (read_flag(set, attribute))
            refuse_attribute(set, attribute);
        break;
    case AST_ATTRIBUTE_DATE_EFFECTIVE:
        attributes->date_effective = attribute;
        break;
    case AST_ATTRIBUTE_DATE_EXPIRES:
        attributes->date_expires = attribute;
        break;
    case AST_ATTRIBUTE_TIMER:
    case AST_ATTRIBUTE_DURATION:
        attributes->timer = attribute;
        break;
    case AST_ATTRIBUTE_CALENDARS:
        refuse_attribute(set, attribute);
        break;
    }
}

/* Other annotations are only metadata. */
static void check_rule_annotations(RuleSet *set, AstAnnotations annotations)
{
    static const char *const names[] = {"propagation", "eager", "all", "direct",
                                        "activationListener"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const AstAnnotation *annotation = find_drl_annotation(annotations, names[i]);
        const char *text = annotation && annotation->text ? annotation->text : "";
        if (annotation && !strstr(text, "LAZY") && !strstr(text, "false")) {
            report_error(set->diagnostics, annotation->span, "@%s on a rule is not supported",
                         annotation->name.text);
        }
    }
}

Attributes read_attributes(RuleFile *file, const AstRule *syntax, Rule *rule)
{
    Attributes attributes = {.dialect = DIALECT_JAVA};
    rule->agenda_group = "MAIN";
    for (size_t i = 0; i < file->syntax->attributes.count; i++)
        read_attribute(file, &file->syntax->attributes.at[i], rule, &attributes);
    for (size_t i = 0; i < syntax->attributes.count; i++)
        read_attribute(file, &syntax->attributes.at[i], rule, &attributes);
    check_rule_annotations(file->set, syntax->annotations);
    return attributes;
}

/* Any number, cut to an int as a cast would. */
static Expr *check_salience(Clause *clause, const AstExpr *syntax)
{
    Expr *value = check_value(clause, syntax);
    if (has_failed(value))
        return value;
    if (!is_any_number(value->type)) {
        report_error(clause->set->diagnostics, syntax->span, "salience must be a number, not %s",
                     type_text(clause->arena, value->type));
        return expr_error(clause->arena, syntax->span);
    }
    if (!is_plain_number(value->type))
        return make_call(clause->scope, syntax->span, value, "intValue", (Exprs){0});
    return make_cast(clause->scope, syntax->span,
                     coerce(clause->scope, value, type_unboxed(value->type)),
                     type_of_kind(TYPE_INT));
}

void check_branch_attributes(Clause *clause, const Attributes *attributes, Branch *branch)
{
    if (attributes->salience)
        branch->salience = check_salience(clause, attributes->salience);
    Exprs tests = {0};
    if (attributes->enabled)
        check_tests(clause, attributes->enabled, &tests);
    if (tests.count)
        branch->enabled = join_tests(clause, tests, attributes->enabled->span);
    check_branch_timing(clause, attributes, branch);
}
