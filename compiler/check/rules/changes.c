/* As in Drools' executable model, a variable has one set of changed properties for the whole
 * consequence, read from the statements that start with its name. If that finds none, or a change
 * that it cannot name, then every property counts as changed. */
#include "check/rules/changes.h"

#include "base/text.h"
#include "check/drl/annotations.h"
#include "core/build.h"
#include "core/relations.h"
#include "lower/accessor_names.h"

#include <string.h>

/* `$p.getAddress().setCity( x )` or `$p.age += 1`. */
typedef struct Change {
    AstName member;      /* the first after the variable */
    const AstExpr *call; /* that member's, if it is called; otherwise NULL */
    bool is_direct;      /* nothing follows the member */
} Change;

typedef VEC(Change) ChangeList;

typedef struct VariableChanges {
    ChangeList list;
    const Class *class; /* for which `properties` was last worked out */
    PropertySet properties;
} VariableChanges;

static bool is_getter_name(const char *name)
{
    return (string_starts_with(name, "get") && name[3]) ||
           (string_starts_with(name, "is") && name[2]);
}

/* What is assigned or called; NULL for a statement that changes nothing. */
static const AstExpr *changed_place(const AstExpr *syntax)
{
    if (syntax->kind == AST_EXPR_ASSIGN)
        return syntax->binary.left;
    if (syntax->kind == AST_EXPR_UNARY && syntax->unary.op >= AST_UNARY_PRE_INCREMENT)
        return syntax->unary.operand;
    return syntax->kind == AST_EXPR_CALL && !is_getter_name(syntax->call.name.text) ? syntax : NULL;
}

static const AstExpr *target_of(const AstExpr *syntax)
{
    switch (syntax->kind) {
    case AST_EXPR_FIELD:
        return syntax->field.target;
    case AST_EXPR_CALL:
        return syntax->call.target;
    case AST_EXPR_INDEX:
        return syntax->index.target;
    default:
        return NULL;
    }
}

/* `first` is a link of the chain that ends in `place`. */
static void add_change(Arena *arena, ChangeList *list, const AstExpr *first, const AstExpr *place)
{
    Change change = {.is_direct = first == place};
    if (first->kind == AST_EXPR_CALL) {
        change.member = first->call.name;
        change.call = first;
    } else if (first->kind == AST_EXPR_FIELD) {
        change.member = first->field.name;
    } else if (first->kind == AST_EXPR_NAME) {
        change.member = first->name;
    } else {
        return;
    }
    PUSH(arena, *list, change);
}

static void add_block_changes(Arena *arena, ChangeList *list, AstExprs block)
{
    for (size_t i = 0; i < block.count; i++) {
        const AstExpr *place = changed_place(block.at[i]);
        const AstExpr *first = place;
        while (first && target_of(first))
            first = target_of(first);
        if (first)
            add_change(arena, list, first, place);
    }
}

static ChangeList *changes_of(Changes *changes, const char *variable)
{
    VariableChanges *known = map_get(&changes->by_variable, variable);
    if (!known) {
        known = NEW(arena_scratch(changes->set->arena), VariableChanges);
        map_put(arena_scratch(changes->set->arena), &changes->by_variable, variable, known);
    }
    return &known->list;
}

static void scan_statement(Changes *changes, const AstStmt *syntax);

static void scan_expression(Changes *changes, const AstExpr *syntax)
{
    if (syntax->kind == AST_EXPR_CALL) {
        for (size_t i = 0; i < syntax->call.arguments.count; i++) {
            const AstExpr *argument = syntax->call.arguments.at[i];
            if (argument->kind == AST_EXPR_LAMBDA)
                scan_statement(changes, argument->lambda.block);
        }
    }
    const AstExpr *place = changed_place(syntax);
    const AstExpr *first = place;
    while (first && target_of(first) && target_of(first)->kind != AST_EXPR_NAME)
        first = target_of(first);
    if (first && target_of(first))
        add_change(changes->set->arena, changes_of(changes, target_of(first)->name.text), first,
                   place);
}

static void scan_statements(Changes *changes, AstStmts statements)
{
    for (size_t i = 0; i < statements.count; i++)
        scan_statement(changes, statements.at[i]);
}

static void scan_statement(Changes *changes, const AstStmt *syntax)
{
    switch (syntax ? syntax->kind : AST_STMT_EMPTY) {
    case AST_STMT_BLOCK:
        scan_statements(changes, syntax->block);
        break;
    case AST_STMT_EXPRESSION:
        scan_expression(changes, syntax->value);
        break;
    case AST_STMT_IF:
        scan_statement(changes, syntax->branch.then);
        scan_statement(changes, syntax->branch.otherwise);
        break;
    case AST_STMT_WHILE:
    case AST_STMT_DO:
    case AST_STMT_FOR:
        scan_statement(changes, syntax->loop.body);
        break;
    case AST_STMT_FOR_EACH:
        scan_statement(changes, syntax->each.body);
        break;
    case AST_STMT_SWITCH:
        for (size_t i = 0; i < syntax->switch_on.cases.count; i++)
            scan_statements(changes, syntax->switch_on.cases.at[i].body);
        break;
    case AST_STMT_TRY:
        scan_statement(changes, syntax->try_block.body);
        for (size_t i = 0; i < syntax->try_block.catches.count; i++)
            scan_statement(changes, syntax->try_block.catches.at[i].body);
        scan_statement(changes, syntax->try_block.finally);
        break;
    case AST_STMT_LABELED:
        scan_statement(changes, syntax->labeled.body);
        break;
    case AST_STMT_SYNCHRONIZED:
        scan_statement(changes, syntax->synchronized.body);
        break;
    case AST_STMT_MODIFY:
    case AST_STMT_WITH:
        if (syntax->modify.target->kind == AST_EXPR_NAME) {
            add_block_changes(changes->set->arena,
                              changes_of(changes, syntax->modify.target->name.text),
                              syntax->modify.changes);
        }
        break;
    default:
        break;
    }
}

Changes find_changes(RuleSet *set, const AstStmt *consequence)
{
    Changes changes = {.set = set};
    scan_statement(&changes, consequence);
    return changes;
}

/* ---- From changes to properties ---- */

/* What @Modifies lists for the method that this calls. */
static Strings find_modified(RuleSet *set, const Class *class, const AstExpr *call)
{
    for (; class; class = class->parent) {
        for (size_t i = 0; i < class->methods.count && class->origin == ORIGIN_JAVA; i++) {
            const AstMethod *method = method_syntax(class->methods.at[i]);
            if (!method || method->parameters.count != call->call.arguments.count ||
                !string_equals(method->name.text, call->call.name.text))
                continue;
            const AstAnnotation *modifies =
                find_drl_annotation(method->modifiers.annotations, "modifies");
            if (modifies)
                return annotation_words(set->arena, modifies);
        }
    }
    return (Strings){0};
}

/* The property that is spelled so, whatever the case of its first letter; or NULL. */
static const char *find_spelled(Arena *arena, Strings properties, const char *name)
{
    if (strings_contain(properties, name) && !starts_with_capital(name))
        return name;
    const char *small = with_small_initial(arena, name), *capital = capitalized(arena, "", name);
    for (size_t i = 0; i < properties.count; i++) {
        if (string_equals(properties.at[i], small) || string_equals(properties.at[i], capital))
            return properties.at[i];
    }
    return NULL;
}

static void add_properties(RuleSet *set, Class *class, Strings properties, const Change *change,
                           PropertySet *changed)
{
    const char *name = change->member.text;
    if (change->call && change->is_direct) {
        Strings modified = find_modified(set, class, change->call);
        for (size_t i = 0; i < modified.count; i++)
            strings_add_once(set->arena, &changed->names, modified.at[i]);
        if (modified.count || !string_starts_with(name, "set"))
            return;
        name += strlen("set");
    } else if (change->call && is_getter_name(name)) {
        name += name[0] == 'g' ? strlen("get") : strlen("is");
    } else if (change->call) {
        changed->is_all = true;
        return;
    }
    const char *property = find_spelled(arena_scratch(set->arena), properties, name);
    if (property)
        strings_add_once(set->arena, &changed->names, property);
}

static void add_changed(RuleSet *set, Class *class, ChangeList list, PropertySet *changed)
{
    Strings properties = list.count ? class_properties(set->checker, class) : (Strings){0};
    for (size_t i = 0; i < list.count; i++)
        add_properties(set, class, properties, &list.at[i], changed);
}

/* `named` may be NULL. */
static PropertySet find_changed(RuleSet *set, Class *class, VariableChanges *named, AstExprs block)
{
    if (!class || is_class_reactive(set, class))
        return (PropertySet){.is_all = true};
    if (named && named->class != class) {
        named->class = class;
        named->properties = (PropertySet){0};
        add_changed(set, class, named->list, &named->properties);
    }
    PropertySet changed = named ? named->properties : (PropertySet){0};
    changed.names.capacity = changed.names.count; /* shared, so an addition must copy it */
    ChangeList own = {0};
    add_block_changes(set->arena, &own, block);
    add_changed(set, class, own, &changed);
    return changed.is_all || !changed.names.count ? (PropertySet){.is_all = true} : changed;
}

Expr *make_announcement(const Changes *changes, Span span, const AstExpr *target, Expr *fact,
                        AstExprs block)
{
    RuleSet *set = changes->set;
    VariableChanges *named =
        target->kind == AST_EXPR_NAME ? map_get(&changes->by_variable, target->name.text) : NULL;
    Expr *announcement = new_expr(set->arena, EXPR_ANNOUNCE, type_of_kind(TYPE_VOID), span);
    announcement->announce.fact = fact;
    announcement->announce.changed = find_changed(set, fact->type->class, named, block);
    return announcement;
}
