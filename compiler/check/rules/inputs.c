/* A row of an input's query is a move. It holds the head, the actor, and the bindings that the
 * `then` part uses, so applying a move needs no match. A row of a terminal's is an ending. */
#include "check/rules/inputs.h"

#include "base/text.h"
#include "check/drl/coercion.h"
#include "check/rules/attributes.h"
#include "check/rules/conditions.h"
#include "check/rules/consequences.h"
#include "check/rules/constraints.h"
#include "check/rules/watch.h"
#include "core/build.h"
#include "core/relations.h"

/* One way for the conditions to hold. */
typedef struct Way {
    Branch branch;
    const Binding *bindings;
    Map values;    /* a Field of the row to its Expr */
    Fields passed; /* those that the consequence takes */
} Way;

typedef struct Input {
    const AstInput *syntax;
    Clause *clause;
    Query *query;
    VEC(Way) ways;
} Input;

typedef VEC(Input *) Inputs;

/* ---- Conditions ---- */

static Input *check_ways(RuleFile *file, const AstInput *syntax, QueryUse use, Dialect dialect)
{
    RuleSet *set = file->set;
    const AstRule *rule = &syntax->rule;
    Input *input = NEW(set->arena, Input);
    *input = (Input){.syntax = syntax,
                     .clause = new_clause(file, rule->name.text, dialect),
                     .query = NEW(set->arena, Query)};
    Class *nothing = new_role_class(file, rule->name.span, rule->name.text, "question");
    *input->query =
        (Query){.name = rule->name.text,
                .span = rule->span,
                .when_span = span_of_conditions(rule->conditions),
                .use = use,
                .arguments = new_variable(set->arena, rule->span, "question", nothing->type)};

    CheckedAlternatives alternatives = check_alternatives(input->clause, rule->conditions);
    finish_watches(input->clause);
    for (size_t i = 0; i < alternatives.count; i++) {
        const Alternative *alternative = &alternatives.at[i];
        if (alternative->consequence.text)
            report_error(set->diagnostics, alternative->consequence.span,
                         "only a rule can have named consequences");
        else
            PUSH(set->arena, input->ways,
                 (Way){.branch.when = alternative->conjunction, .bindings = alternative->bindings});
    }
    return input;
}

/* ---- The fields of a row ---- */

/* One of the row's that the way has not filled, if it has this name and type; or a new one. */
static Field *free_field(Input *input, const Way *way, const char *name, const Type *type)
{
    Class *row = input->query->row;
    for (size_t i = 0; i < row->fields.count; i++) {
        Field *field = row->fields.at[i];
        if (string_equals(field->name, name) && type_same(field->type, type) &&
            !map_get_pointer(&way->values, field))
            return field;
    }
    return class_add_field(input->clause->set->checker, row, name, type);
}

/* A field that every way fills with its own value of the expression. */
static Field *add_column(Input *input, const char *name, const AstExpr *syntax)
{
    Clause *clause = input->clause;
    Exprs values = {0};
    const Type *type = NULL;
    for (size_t i = 0; i < input->ways.count; i++) {
        clause->bindings = input->ways.at[i].bindings;
        Expr *value = check_value(clause, syntax);
        if (value->type->kind == TYPE_VOID || value->type->kind == TYPE_NULL) {
            report_error(clause->set->diagnostics, syntax->span, "this gives no value");
            value = expr_error(clause->arena, syntax->span);
        }
        PUSH(clause->arena, values, value);
        type = type ? common_type(clause, type, value->type) : value->type;
    }
    Field *field = free_field(input, &input->ways.at[0], name, type);
    for (size_t i = 0; i < values.count; i++)
        map_put_pointer(clause->arena, &input->ways.at[i].values, field,
                        coerce(clause->scope, values.at[i], type));
    return field;
}

static void fill_with_number(Input *input, Way *way, Field *field, size_t number)
{
    Arena *arena = input->clause->arena;
    map_put_pointer(arena, &way->values, field,
                    expr_integer(arena, input->query->span, TYPE_INT, (int64_t)number));
}

bool is_scalar(const Type *type)
{
    return type_is_primitive(type_unboxed(type)) || type_is_string(type) || type_is_enum(type) ||
           is_any_number(type);
}

/* An input's head names bindings, each once. A terminal's may hold any expression. */
static bool check_head_name(const Input *input, size_t index)
{
    Diagnostics *diagnostics = input->clause->set->diagnostics;
    AstExprs head = input->syntax->head;
    const AstExpr *item = head.at[index];
    if (item->kind != AST_EXPR_NAME || map_get(&input->clause->set->globals, item->name.text)) {
        report_error(diagnostics, item->span,
                     "the head of an input names bindings; bind this value in a pattern first");
        return false;
    }
    for (size_t i = 0; i < index; i++) {
        if (head.at[i]->kind == AST_EXPR_NAME &&
            string_equals(head.at[i]->name.text, item->name.text)) {
            report_error(diagnostics, item->span, "'%s' is already in the head", item->name.text);
            return false;
        }
    }
    return true;
}

static void check_head(Input *input)
{
    RuleSet *set = input->clause->set;
    AstExprs head = input->syntax->head;
    for (size_t i = 0; i < head.count; i++) {
        const AstExpr *item = head.at[i];
        if (input->query->use == QUERY_INPUT && !check_head_name(input, i))
            continue;
        Field *field =
            add_column(input, item->kind == AST_EXPR_NAME ? item->name.text : "result", item);
        PUSH(set->arena, input->query->head, field);
        if (field->type->kind != TYPE_ERROR && !is_scalar(field->type))
            report_error(set->diagnostics, item->span,
                         "a head holds numbers, booleans, strings or enums, not %s; bind a field "
                         "of it instead",
                         type_text(set->arena, field->type));
    }
}

static void finish_query(Input *input, Method *new_row)
{
    Arena *arena = input->clause->arena;
    Query *query = input->query;
    for (size_t i = 0; i < input->ways.count; i++) {
        Way *way = &input->ways.at[i];
        Exprs values = {0};
        for (size_t k = 0; k < query->row->fields.count; k++) {
            const Field *field = query->row->fields.at[k];
            Expr *value = map_get_pointer(&way->values, field);
            PUSH(arena, values, value ? value : expr_default(arena, query->span, field->type));
        }
        way->branch.when.result = expr_new(arena, query->span, new_row, values);
        PUSH(arena, query->branches, way->branch.when);
    }
    PUSH(arena, input->clause->set->program->queries, query);
}

/* ---- The `then` part ---- */

static Field *passed_field(Input *input, Way *way, const Variable *parameter, Expr *argument)
{
    for (size_t i = 0; i < input->query->head.count; i++) {
        Field *field = input->query->head.at[i];
        if (string_equals(field->name, parameter->name) && type_same(field->type, parameter->type))
            return field;
    }
    Field *field = free_field(input, way, parameter->name, parameter->type);
    map_put_pointer(input->clause->arena, &way->values, field, argument);
    return field;
}

static void check_then(Input *input, const Rule *rule)
{
    Clause *clause = input->clause;
    Consequence consequence = {.body = input->syntax->rule.consequence, .dialect = clause->dialect};
    for (size_t i = 0; i < input->ways.count; i++) {
        Way *way = &input->ways.at[i];
        clause->bindings = way->bindings;
        attach_consequence(clause, rule, &consequence, &way->branch);
        Variables parameters = way->branch.consequence->parameters;
        for (size_t k = 0; k < parameters.count; k++)
            PUSH(clause->arena, way->passed,
                 passed_field(input, way, parameters.at[k], way->branch.arguments.at[k]));
    }
}

static Stmt *call_then(Arena *arena, const Way *way, Expr *move)
{
    Exprs arguments = {0};
    for (size_t i = 0; i < way->passed.count; i++)
        PUSH(arena, arguments, expr_field(arena, move->span, move, way->passed.at[i]));
    return stmt_expression(arena,
                           expr_call(arena, move->span, way->branch.consequence, NULL, arguments));
}

/* Where the branches of an `or` need consequences of their own, a move says which it came by. */
static Method *make_apply(Input *input)
{
    Arena *arena = input->clause->arena;
    Checker *checker = input->clause->set->checker;
    const Query *query = input->query;
    Span span = input->syntax->rule.name.span;
    Variables parameters = {0};
    PUSH(arena, parameters, new_variable(arena, span, "move", query->row->type));
    parameters.at[0]->is_never_null = true;
    Expr *move = expr_variable(arena, span, parameters.at[0]);

    const Way *first = &input->ways.at[0];
    Stmt *body = call_then(arena, first, move);
    Field *branch = NULL;
    for (size_t i = 1; i < input->ways.count; i++) {
        Way *way = &input->ways.at[i];
        if (way->branch.consequence == first->branch.consequence)
            continue;
        if (!branch)
            branch = class_add_field(checker, query->row, "branch", type_of_kind(TYPE_INT));
        fill_with_number(input, way, branch, i);
        Expr *is_its = expr_binary(arena, span, OP_EQUAL, expr_field(arena, span, move, branch),
                                   map_get_pointer(&way->values, branch));
        body = stmt_if(arena, span, is_its, call_then(arena, way, move), body);
    }
    Method *apply =
        new_method(checker, NULL, METHOD_STATIC, span, arena_printf(arena, "apply %s", query->name),
                   parameters, type_of_kind(TYPE_VOID));
    apply->body = stmt_block(arena, span, STMTS(arena, body));
    return apply;
}

/* ---- Inputs ---- */

static void refuse_attributes(RuleSet *set, const AstRule *syntax)
{
    for (size_t i = 0; i < syntax->attributes.count; i++) {
        const AstAttribute *attribute = &syntax->attributes.at[i];
        if (attribute->kind != AST_ATTRIBUTE_DIALECT)
            report_error(set->diagnostics, attribute->name.span,
                         "an input cannot have the attribute '%s': only the host fires it",
                         attribute->name.text);
    }
}

static void check_input(RuleFile *file, const AstInput *syntax)
{
    RuleSet *set = file->set;
    AstName name = syntax->rule.name;
    Rule *rule = NEW(set->arena, Rule);
    *rule = (Rule){.name = name.text, .span = syntax->rule.span, .is_input = true};
    refuse_attributes(set, &syntax->rule);
    Dialect dialect = read_attributes(file, &syntax->rule, rule).dialect;

    Input *input = check_ways(file, syntax, QUERY_INPUT, dialect);
    if (!input->ways.count)
        return;
    Query *query = input->query;
    query->row =
        new_generated_class(file->scope, name.span, arena_printf(set->arena, "%s_move", name.text));
    check_head(input);
    if (syntax->actor)
        query->actor = add_column(input, "actor", syntax->actor);
    check_then(input, rule);
    query->apply = make_apply(input);
    finish_query(input, class_add_constructor(set->checker, query->row, query->row->fields));
}

/* ---- Terminals ---- */

/* Their one class of rows starts with the terminal's place among them. */
static void check_terminals(RuleSet *set)
{
    Inputs terminals = {0};
    Class *ending = NULL;
    for (size_t i = 0; i < set->files.count; i++) {
        RuleFile *file = set->files.at[i];
        for (size_t j = 0; j < file->syntax->terminals.count; j++) {
            const AstInput *syntax = file->syntax->terminals.at[j];
            Input *terminal = check_ways(file, syntax, QUERY_TERMINAL, DIALECT_JAVA);
            if (!terminal->ways.count)
                continue;
            if (!ending) {
                ending = new_generated_class(file->scope, syntax->rule.name.span, "ending");
                class_add_field(set->checker, ending, "terminal", type_of_kind(TYPE_INT));
            }
            terminal->query->row = ending;
            terminal->query->name = arena_printf(set->arena, "terminal %zu", terminals.count + 1);
            for (size_t k = 0; k < terminal->ways.count; k++)
                fill_with_number(terminal, &terminal->ways.at[k], ending->fields.at[0],
                                 terminals.count);
            check_head(terminal);
            PUSH(set->arena, terminals, terminal);
        }
    }
    Method *new_row = ending ? class_add_constructor(set->checker, ending, ending->fields) : NULL;
    for (size_t i = 0; i < terminals.count; i++)
        finish_query(terminals.at[i], new_row);
}

void check_inputs(RuleSet *set)
{
    Map by_name = {0};
    for (size_t i = 0; i < set->files.count; i++) {
        RuleFile *file = set->files.at[i];
        for (size_t j = 0; j < file->syntax->inputs.count; j++) {
            const AstInput *syntax = file->syntax->inputs.at[j];
            AstName name = syntax->rule.name;
            const AstInput *earlier = map_get(&by_name, name.text);
            if (earlier) {
                report_error(set->diagnostics, name.span, "there is already an input '%s'",
                             name.text);
                report_note(set->diagnostics, earlier->rule.name.span, "the first is here");
                continue;
            }
            map_put(set->arena, &by_name, name.text, syntax);
            check_input(file, syntax);
        }
    }
    check_terminals(set);
}
