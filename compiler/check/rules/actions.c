/* Drools' API does not exist at run time. A chain such as
 * `kcontext.getKieRuntime().getAgenda().getAgendaGroup( g ).setFocus()` is followed here, and
 * becomes one call of the engine. */
#include "check/rules/actions.h"

#include "base/text.h"
#include "check/events/events.h"
#include "core/build.h"
#include "core/relations.h"
#include "lower/accessor_names.h"

/* The objects of Drools' API that a chain can pass through. */
typedef enum Receiver {
    RECEIVER_NONE = 0,
    RECEIVER_IMPLICIT = 1 << 0, /* of a call without a target */
    RECEIVER_CONTEXT = 1 << 1,  /* drools, kcontext */
    RECEIVER_SESSION = 1 << 2,
    RECEIVER_RULE = 1 << 3,
    RECEIVER_MATCH = 1 << 4,
    RECEIVER_AGENDA = 1 << 5,
    RECEIVER_AGENDA_GROUP = 1 << 6,
    RECEIVER_ACTIVATION_GROUP = 1 << 7,
    RECEIVER_CLOCK = 1 << 8,
    RECEIVER_ENTRY_POINT = 1 << 9,
    RECEIVER_ENGINE = RECEIVER_CONTEXT | RECEIVER_SESSION,
} Receiver;

typedef enum Meaning {
    MEANS_RECEIVER, /* gives another object of the API */
    MEANS_ENGINE_CALL,
    MEANS_UPDATE,
    MEANS_RULE_NAME,
    MEANS_PACKAGE_NAME,
    MEANS_GROUP_NAME,
    MEANS_SAME_OBJECT, /* a fact is its own handle */
    MEANS_TIME,
    MEANS_GET_GLOBAL,
    MEANS_SET_GLOBAL,
} Meaning;

typedef struct ApiMethod {
    unsigned receivers;
    unsigned argument_count;
    const char *name;
    Meaning meaning;
    Receiver result;
    const char *engine_method; /* of drl2c.Engine, or for an entry point of drl2c.Events */
} ApiMethod;

#define STEP(receivers, count, name, result)                                                       \
    {                                                                                              \
        receivers, count, name, MEANS_RECEIVER, result, NULL                                       \
    }
#define ENGINE(receivers, count, name, method)                                                     \
    {                                                                                              \
        receivers, count, name, MEANS_ENGINE_CALL, RECEIVER_NONE, method                           \
    }
#define OTHER(receivers, count, name, meaning)                                                     \
    {                                                                                              \
        receivers, count, name, meaning, RECEIVER_NONE, NULL                                       \
    }

static const ApiMethod api[] = {
    ENGINE(RECEIVER_IMPLICIT | RECEIVER_ENGINE, 1, "insert", "insert"),
    ENGINE(RECEIVER_IMPLICIT | RECEIVER_CONTEXT, 1, "insertLogical", "insertLogical"),
    ENGINE(RECEIVER_IMPLICIT | RECEIVER_ENGINE, 1, "delete", "delete"),
    ENGINE(RECEIVER_IMPLICIT | RECEIVER_ENGINE, 1, "retract", "delete"),
    OTHER(RECEIVER_IMPLICIT | RECEIVER_CONTEXT, 1, "update", MEANS_UPDATE),
    OTHER(RECEIVER_ENGINE | RECEIVER_ENTRY_POINT, 1, "getFactHandle", MEANS_SAME_OBJECT),
    ENGINE(RECEIVER_ENGINE, 0, "halt", "halt"),
    ENGINE(RECEIVER_ENGINE | RECEIVER_AGENDA, 1, "setFocus", "setFocus"),
    STEP(RECEIVER_CONTEXT, 0, "getKieRuntime", RECEIVER_SESSION),
    STEP(RECEIVER_ENGINE, 0, "getKnowledgeRuntime", RECEIVER_SESSION),
    STEP(RECEIVER_CONTEXT, 0, "getWorkingMemory", RECEIVER_SESSION),
    STEP(RECEIVER_CONTEXT, 0, "getMatch", RECEIVER_MATCH),
    STEP(RECEIVER_CONTEXT | RECEIVER_MATCH, 0, "getRule", RECEIVER_RULE),
    OTHER(RECEIVER_RULE, 0, "getName", MEANS_RULE_NAME),
    OTHER(RECEIVER_RULE, 0, "getId", MEANS_RULE_NAME),
    OTHER(RECEIVER_RULE, 0, "getPackageName", MEANS_PACKAGE_NAME),
    OTHER(RECEIVER_RULE, 0, "getPackage", MEANS_PACKAGE_NAME),
    OTHER(RECEIVER_RULE, 0, "getAgendaGroup", MEANS_GROUP_NAME),
    ENGINE(RECEIVER_SESSION, 0, "getFactCount", "getFactCount"),
    OTHER(RECEIVER_SESSION, 1, "getGlobal", MEANS_GET_GLOBAL),
    OTHER(RECEIVER_SESSION, 2, "setGlobal", MEANS_SET_GLOBAL),
    ENGINE(RECEIVER_SESSION, 1, "clearAgendaGroup", "clearAgendaGroup"),
    ENGINE(RECEIVER_SESSION, 1, "clearActivationGroup", "clearActivationGroup"),
    STEP(RECEIVER_ENGINE, 1, "getEntryPoint", RECEIVER_ENTRY_POINT),
    STEP(RECEIVER_ENGINE, 1, "getWorkingMemoryEntryPoint", RECEIVER_ENTRY_POINT),
    ENGINE(RECEIVER_ENTRY_POINT, 1, "insert", "insert"),
    ENGINE(RECEIVER_ENTRY_POINT, 1, "delete", "delete"),
    ENGINE(RECEIVER_ENTRY_POINT, 1, "retract", "delete"),
    STEP(RECEIVER_SESSION, 0, "getSessionClock", RECEIVER_CLOCK),
    OTHER(RECEIVER_CLOCK, 0, "getCurrentTime", MEANS_TIME),
    STEP(RECEIVER_SESSION, 0, "getAgenda", RECEIVER_AGENDA),
    STEP(RECEIVER_AGENDA, 1, "getAgendaGroup", RECEIVER_AGENDA_GROUP),
    STEP(RECEIVER_AGENDA, 1, "getRuleFlowGroup", RECEIVER_AGENDA_GROUP),
    STEP(RECEIVER_AGENDA, 1, "getActivationGroup", RECEIVER_ACTIVATION_GROUP),
    ENGINE(RECEIVER_AGENDA_GROUP, 0, "setFocus", "setFocus"),
    ENGINE(RECEIVER_AGENDA_GROUP, 0, "clear", "clearAgendaGroup"),
    ENGINE(RECEIVER_ACTIVATION_GROUP, 0, "clear", "clearActivationGroup"),
};

/* One link of a chain: a call, or MVEL's `drools.rule` for `drools.getRule()`. */
typedef struct Link {
    const AstExpr *target; /* may be NULL */
    AstName name;
    AstExprs arguments;
} Link;

static Link link_of(Arena *arena, const AstExpr *syntax)
{
    if (syntax->kind == AST_EXPR_CALL)
        return (Link){syntax->call.target, syntax->call.name, syntax->call.arguments};
    AstName name = syntax->field.name;
    name.text = capitalized(arena, "get", name.text);
    return (Link){syntax->field.target, name, {0}};
}

static const ApiMethod *find_api_method(Receiver receiver, const char *name, size_t argument_count)
{
    for (size_t i = 0; i < COUNT_OF(api); i++) {
        if ((api[i].receivers & receiver) && api[i].argument_count == argument_count &&
            string_equals(api[i].name, name))
            return &api[i];
    }
    return NULL;
}

bool is_action_call(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_CALL && !syntax->call.target &&
           find_api_method(RECEIVER_IMPLICIT, syntax->call.name.text, 1);
}

static bool is_link(const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_CALL || syntax->kind == AST_EXPR_FIELD;
}

static bool is_context(Scope *scope, const AstExpr *syntax)
{
    return syntax->kind == AST_EXPR_NAME &&
           (string_equals(syntax->name.text, "drools") ||
            string_equals(syntax->name.text, "kcontext")) &&
           !find_local(scope, syntax->name);
}

/* `entryPoints[ name ]` or `channels[ name ]` */
static bool is_table_row(Scope *scope, const AstExpr *syntax, const char *name)
{
    const AstExpr *table = syntax->kind == AST_EXPR_INDEX ? syntax->index.target : NULL;
    return table && table->kind == AST_EXPR_NAME && string_equals(table->name.text, name) &&
           !find_local(scope, table->name);
}

/* The object of the API that an expression gives, if it gives one. */
static Receiver receiver_of(Arena *arena, Scope *scope, const AstExpr *syntax)
{
    if (is_table_row(scope, syntax, "entryPoints"))
        return RECEIVER_ENTRY_POINT;
    if (!is_link(syntax))
        return is_context(scope, syntax) ? RECEIVER_CONTEXT : RECEIVER_NONE;
    const AstExpr *target =
        syntax->kind == AST_EXPR_CALL ? syntax->call.target : syntax->field.target;
    Receiver receiver = target ? receiver_of(arena, scope, target) : RECEIVER_NONE;
    if (!receiver)
        return RECEIVER_NONE;
    Link link = link_of(arena, syntax);
    const ApiMethod *method = find_api_method(receiver, link.name.text, link.arguments.count);
    return method ? method->result : RECEIVER_NONE;
}

/* ---- The last link ---- */

static Expr *check_entry_point_name(RuleSet *set, Scope *scope, const AstExpr *syntax)
{
    const AstExpr *written =
        syntax->kind == AST_EXPR_INDEX ? syntax->index.index : syntax->call.arguments.at[0];
    Expr *name = check_expr(scope, written, NULL);
    note_entry_point_use(set, name);
    return name;
}

static Expr *call_engine(RuleSet *set, Scope *scope, Span span, const ApiMethod *method, Link link)
{
    if (method->receivers == RECEIVER_ENTRY_POINT && link.target && link.arguments.count) {
        Expr *name = check_entry_point_name(set, scope, link.target);
        return call_library(set, scope, span, "drl2c.Events", method->engine_method,
                            EXPRS(set->arena, name, check_expr(scope, link.arguments.at[0], NULL)));
    }
    bool is_on_group = method->receivers & (RECEIVER_AGENDA_GROUP | RECEIVER_ACTIVATION_GROUP);
    AstExprs written = is_on_group && link.target ? link.target->call.arguments : link.arguments;
    Exprs arguments = {0};
    if (written.count)
        PUSH(set->arena, arguments, check_expr(scope, written.at[0], NULL));
    return call_library(set, scope, span, "drl2c.Engine", method->engine_method, arguments);
}

/* What can be a fact that is changed in place. */
static Expr *check_changed_fact(RuleSet *set, Scope *scope, const AstExpr *syntax)
{
    Expr *fact = check_expr(scope, syntax, NULL);
    if (has_failed(fact) || fact->type->class || fact->type->kind == TYPE_ARRAY)
        return fact;
    report_error(set->diagnostics, syntax->span, "only a fact can be modified, not %s",
                 type_text(set->arena, fact->type));
    return expr_error(set->arena, syntax->span);
}

/* A box or an enum is a fact in the object form that its slot holds. */
static Expr *announce(Actions *actions, Scope *scope, Span span, const AstExpr *target, Expr *fact,
                      AstExprs block)
{
    if (type_is_box(fact->type) || type_is_enum(fact->type))
        fact = coerce(scope, fact, object_type(actions->file->set));
    return make_announcement(&actions->changes, span, target, fact, block);
}

static Expr *find_named_global(RuleSet *set, Scope *scope, const AstExpr *syntax)
{
    Expr *name = check_expr(scope, syntax, NULL);
    Field *global = name->kind == EXPR_STRING ? map_get(&set->globals, name->string.bytes) : NULL;
    if (global)
        return expr_field(set->arena, syntax->span, NULL, global);
    if (name->kind == EXPR_STRING)
        report_error(set->diagnostics, syntax->span, "there is no global '%s'", name->string.bytes);
    else if (!has_failed(name))
        report_unsupported(set, syntax->span, "globals whose name is not a literal");
    return expr_error(set->arena, syntax->span);
}

static Expr *check_with_arguments(Actions *actions, Scope *scope, Span span, Meaning meaning,
                                  AstExprs arguments)
{
    RuleSet *set = actions->file->set;
    const AstExpr *first = arguments.at[0];
    if (meaning == MEANS_SAME_OBJECT)
        return check_expr(scope, first, NULL);
    if (meaning == MEANS_UPDATE) {
        Expr *fact = check_changed_fact(set, scope, first);
        return has_failed(fact) ? fact : announce(actions, scope, span, first, fact, (AstExprs){0});
    }
    Expr *global = find_named_global(set, scope, first);
    if (meaning == MEANS_GET_GLOBAL || has_failed(global))
        return global;
    return expr_assign(set->arena, span, global,
                       check_expr_as(scope, arguments.at[1], global->type));
}

static const char *package_name(const Actions *actions)
{
    return actions->file->package[0] ? actions->file->package : "defaultpkg";
}

static Expr *new_firing_rule(const Actions *actions, Scope *scope, Span span)
{
    RuleSet *set = actions->file->set;
    const Rule *rule = actions->rule;
    const char *description = arena_printf(
        set->arena, "[Rule name=%s, agendaGroup=%s, salience=%d, no-loop=%s]", rule->name,
        rule->agenda_group, (int)rule->salience, rule->no_loop ? "true" : "false");
    return make_new(scope, span, library_class(set->checker, "drl2c.FiringRule"),
                    EXPRS(set->arena, make_string(scope, span, rule->name),
                          make_string(scope, span, package_name(actions)),
                          make_string(scope, span, description)));
}

static Expr *check_last_link(Actions *actions, Scope *scope, Span span, const ApiMethod *method,
                             Link link)
{
    RuleSet *set = actions->file->set;

    if (method->meaning == MEANS_ENGINE_CALL)
        return call_engine(set, scope, span, method, link);
    if (link.arguments.count)
        return check_with_arguments(actions, scope, span, method->meaning, link.arguments);
    if (method->meaning == MEANS_TIME)
        return call_library(set, scope, span, "java.lang.System", "currentTimeMillis", (Exprs){0});
    if (method->meaning == MEANS_PACKAGE_NAME)
        return make_string(scope, span, package_name(actions));
    return make_string(scope, span,
                       method->meaning == MEANS_RULE_NAME ? actions->rule->name
                                                          : actions->rule->agenda_group);
}

static Expr *refuse_api(RuleSet *set, const AstExpr *syntax, Receiver receiver, Link link)
{
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(api); i++) {
        if (api[i].receivers & receiver)
            PUSH(set->arena, names, api[i].name);
    }
    size_t count = link.arguments.count;
    if (strings_contain(names, link.name.text)) {
        report_error(set->diagnostics, link.name.span, "'%s' with %zu argument%s is not supported",
                     link.name.text, count, count == 1 ? "" : "s");
    } else {
        report_error(set->diagnostics, link.name.span, "'%s' of Drools' API is not supported%s",
                     link.name.text, did_you_mean(set->arena, link.name.text, names));
    }
    return expr_error(set->arena, syntax->span);
}

Expr *check_action(Actions *actions, Scope *scope, const AstExpr *syntax)
{
    RuleSet *set = actions->file->set;
    if (is_table_row(scope, syntax, "channels")) {
        report_unsupported(set, syntax->span, "channels");
        return expr_error(set->arena, syntax->span);
    }
    Receiver value = receiver_of(set->arena, scope, syntax);
    if (value == RECEIVER_CONTEXT || value == RECEIVER_RULE)
        return new_firing_rule(actions, scope, syntax->span);
    if (value == RECEIVER_ENTRY_POINT) {
        return make_new(scope, syntax->span,
                        library_class(set->checker, "org.kie.api.runtime.rule.EntryPoint"),
                        EXPRS(set->arena, check_entry_point_name(set, scope, syntax)));
    }
    if (value) {
        report_unsupported(set, syntax->span, "Drools' sessions, agendas and matches as values");
        return expr_error(set->arena, syntax->span);
    }
    if (!is_link(syntax))
        return NULL;
    const AstExpr *target =
        syntax->kind == AST_EXPR_CALL ? syntax->call.target : syntax->field.target;
    Receiver receiver = target                   ? receiver_of(set->arena, scope, target)
                        : is_action_call(syntax) ? RECEIVER_IMPLICIT
                                                 : RECEIVER_NONE;
    if (!receiver)
        return NULL;
    Link link = link_of(set->arena, syntax);
    const ApiMethod *method = find_api_method(receiver, link.name.text, link.arguments.count);
    return method ? check_last_link(actions, scope, syntax->span, method, link)
                  : refuse_api(set, syntax, receiver, link);
}

Stmt *check_modify(Actions *actions, Scope *scope, const AstStmt *syntax)
{
    if (syntax->kind != AST_STMT_MODIFY)
        return NULL;
    Arena *arena = actions->file->set->arena;
    Stmts statements = {0};
    Expr *fact = check_changed_fact(actions->file->set, scope, syntax->modify.target);
    if (has_failed(fact))
        return stmt_expression(arena, fact);
    fact = make_reusable(scope, fact, &statements);
    PUSH(arena, statements,
         stmt_expression(arena, announce(actions, scope, syntax->span, syntax->modify.target, fact,
                                         syntax->modify.changes)));
    for (size_t i = 0; i < syntax->modify.changes.count; i++) {
        PUSH(arena, statements,
             stmt_expression(arena, check_change(scope, fact, syntax->modify.changes.at[i])));
    }
    return stmt_block(arena, syntax->span, statements);
}
