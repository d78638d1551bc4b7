/* The token filter in expressions. What a token means depends mostly on whether an operand or an
 * operator is due, so that is all the state there is. */
#include "filter.h"

typedef struct Expression {
    bool is_constraint;
    bool is_statement;       /* it may end without its semicolon */
    bool allows_bindings;    /* not between [ and ], where `a : b` is an entry of a map */
    unsigned open_questions; /* each `?` still waits for its `:` */
    bool has_operand;
} Expression;

/* ---- Casts and lambdas ---- */

bool is_cast(const Filter *f, uint32_t at)
{
    uint32_t end = skip_type(f, at + 1);
    while (kind_at(f, end) == '&' && is_capitalized(f, at + 1) && is_capitalized(f, end + 1))
        end = skip_type(f, end + 1);
    if (kind_at(f, at) != '(' || end == at + 1 || kind_at(f, end) != ')')
        return false;
    if (kind_at(f, at + 1) == T_PRIMITIVE)
        return true;
    if (!starts_operand(f, end + 1))
        return false;
    /* In DRL a line may end a statement and a word may be an operator, so `(x)` can be a value. */
    bool may_be_value = f->is_drl && kind_at(f, end - 1) == T_NAME && !is_capitalized(f, end - 1);
    if (may_be_value &&
        (starts_line(f, end + 1) || lacks_subject(f, end + 1) || attribute_at(f, end + 1)))
        return false;
    return !f->is_drl || !is_word_operator(f, end + 1);
}

static void filter_lambda_head(Filter *f)
{
    insert(f, T_LAMBDA_START);
    if (!filter_brackets(f, '(', filter_parameters))
        keep_as(f, T_BARE_NAME);
    keep(f);
}

/* ---- Operands ---- */

static void filter_creation(Filter *f)
{
    keep(f);
    f->at = skip_type_arguments(f, f->at);
    f->at = skip_modifiers(f, f->at);
    filter_type(f);
    if (filter_brackets(f, '(', filter_expressions)) {
        filter_brackets(f, '{', filter_members);
        return;
    }
    while (kind_at(f, f->at) == '[') {
        if (kind_at(f, f->at + 1) == ']')
            join_as(f, f->at + 2, T_DIMENSION);
        else
            filter_brackets_as(f, T_LENGTH_OPEN, filter_expressions);
    }
    if (kind_at(f, f->at) == '{')
        filter_brackets_as(f, T_ARRAY_OPEN, filter_expressions);
}

/* `T.class`, `int[]::new` and `List<T>::size`. */
static bool filter_leading_type(Filter *f)
{
    uint32_t end = skip_type(f, f->at);
    bool is_class = kind_at(f, end) == '.' && kind_at(f, end + 1) == T_CLASS;
    bool is_referenced = kind_at(f, end) == T_COLONS && end != skip_dotted_name(f, f->at);
    if (end == f->at || !(is_class || is_referenced))
        return false;
    insert(f, T_TYPE_START);
    filter_type(f);
    if (is_class)
        join_as(f, end + 2, T_CLASS);
    return true;
}

static bool filter_binding(Filter *f, const Expression *e)
{
    int sign = kind_at(f, f->at + 1);
    bool is_binding = sign == T_UNIFY || (sign == ':' && e->open_questions == 0);
    if (!e->allows_bindings || !is_binding || kind_at(f, f->at) != T_NAME)
        return false;
    int before = f->in[f->at - 1].kind;
    bool is_first = is_opening_kind(before) || before == ',' || before == ';';
    keep_as(f, is_first ? T_BINDING : T_OPERAND_BINDING);
    keep(f);
    return true;
}

/* OOPath's `../name` is given as `..` `.` `name`. */
static bool filter_step_back(Filter *f)
{
    if (kind_at(f, f->at) != '.' || kind_at(f, f->at + 1) != '.' || kind_at(f, f->at + 2) != '/')
        return false;
    join_as(f, f->at + 2, T_NAME);
    keep_as(f, '.');
    return true;
}

static void filter_nested(Filter *f, const Expression *e);
static void filter_list(Filter *f);

/* In a constraint a reserved word that cannot start an expression is the name of a property. */
static int operand_kind(const Filter *f, const Expression *e)
{
    int kind = kind_at(f, f->at);
    bool is_property = is_word_kind(kind) && (!starts_operand(f, f->at) || kind == T_PRIMITIVE);
    return e->is_constraint && is_property ? T_NAME : kind;
}

/* Reads an operand and gives true, or reads something that goes before one. */
static bool filter_operand(Filter *f, const Expression *e)
{
    int kind = kind_at(f, f->at);
    if ((kind == T_NAME || kind == '(') && kind_at(f, after(f, f->at)) == T_ARROW) {
        filter_lambda_head(f);
        return filter_brackets(f, '{', filter_statements);
    }
    if (filter_binding(f, e) || (e->is_constraint && filter_step_back(f)))
        return false;
    if (filter_leading_type(f) || (e->is_constraint && filter_path(f, true)))
        return true;
    switch (kind) {
    case '(':
        if (is_cast(f, f->at)) {
            filter_brackets_as(f, T_CAST_OPEN, filter_types);
            return false;
        }
        filter_nested(f, e);
        return true;
    case '[':
        filter_brackets_as(f, '[', e->is_constraint ? filter_list : filter_expressions);
        return true;
    case '{':
        filter_brackets_as(f, T_ARRAY_OPEN, filter_expressions);
        return true;
    case '@':
        if (skip_annotation(f, f->at) == f->at)
            keep(f);
        filter_annotations(f);
        return true;
    case T_NEW:
        filter_creation(f);
        return true;
    case T_SWITCH:
        keep_as(f, T_SWITCH_VALUE);
        filter_brackets(f, '(', filter_expressions);
        filter_block(f);
        return true;
    default:
        keep_as(f, operand_kind(f, e));
        return is_word_kind(kind) || kind == T_NUMBER || kind == T_STRING;
    }
}

/* ---- Operators ---- */

/* What follows `.`, `!.` or `::`. */
static void filter_member(Filter *f, const Expression *e)
{
    bool is_reference = kind_at(f, f->at) == T_COLONS;
    keep(f);
    filter_until(f, skip_type_arguments(f, f->at), filter_types);
    int kind = kind_at(f, f->at);
    if (kind == T_NEW && !is_reference)
        filter_creation(f);
    else if (kind == '(')
        filter_nested(f, e);
    else if (is_word_kind(kind))
        keep_as(f, kind == T_CLASS ? T_NAME : kind);
}

/* `>>`, `>>>`, `>>=` and `>>>=` were scanned in pieces. */
static void filter_greater(Filter *f)
{
    uint32_t end = f->at + 1;
    while (end < f->at + 3 && kind_at(f, end) == '>' && touches_previous(f, end))
        end++;
    if (end < f->at + 3 && word_at(f, end, ">=") && touches_previous(f, end))
        join_as(f, end + 1, T_COMPOUND_ASSIGN);
    else
        join_as(f, end, end > f->at + 1 ? T_SHIFT : '>');
}

static void filter_instanceof(Filter *f, const Expression *e)
{
    keep(f);
    f->at = skip_modifiers(f, f->at);
    filter_type(f);
    bool may_be_next_statement = f->is_drl && e->is_statement && starts_line(f, f->at);
    if (!may_be_next_statement)
        keep_if(f, T_NAME);
}

/* Reads an operator, and gives true if that makes a complete operand again. */
static bool filter_operator(Filter *f, Expression *e)
{
    if (f->is_drl && (filter_shortened_comparison(f) || filter_word_operator(f)))
        return false;
    if (f->is_drl && kind_at(f, f->at + 1) == T_INSTANCEOF)
        keep_word_as(f, "not", T_NOT);
    int kind = kind_at(f, f->at);
    switch (kind) {
    case '.':
    case T_NULL_SAFE:
    case T_COLONS:
        filter_member(f, e);
        return true;
    case '(':
    case '[':
        if (kind == '[' && kind_at(f, f->at + 1) == ']')
            join_as(f, f->at + 2, T_DIMENSION);
        else
            filter_nested(f, e);
        return true;
    case '#':
        join_as(f, skip_inline_cast(f, f->at), T_INLINE_CAST);
        return true;
    case T_INSTANCEOF:
        filter_instanceof(f, e);
        return true;
    case '>':
        filter_greater(f);
        return false;
    case '?':
        e->open_questions++;
        break;
    case ':':
        e->open_questions -= e->open_questions > 0;
        break;
    default:
        break;
    }
    keep(f);
    return kind == T_INCREMENT || kind == T_DECREMENT;
}

/* ---- Whole expressions ---- */

static bool ends_statement(const Filter *f, const Expression *e)
{
    int kind = kind_at(f, f->at);
    if (kind == ';')
        return true;
    if (!e->has_operand || kind == T_INSTANCEOF)
        return false;
    if (kind == T_INCREMENT || kind == T_DECREMENT)
        return f->is_drl && starts_line(f, f->at) && kind_at(f, f->at + 1) == T_NAME;
    if (f->is_drl && !starts_line(f, f->at) && is_word_operator(f, f->at))
        return false;
    return is_word_kind(kind) || kind == '{' || kind == '@';
}

static void filter_expression(Filter *f, Expression e)
{
    while (f->at < f->limit && !(e.is_statement && ends_statement(f, &e))) {
        if (e.has_operand)
            e.has_operand = filter_operator(f, &e);
        else
            e.has_operand = insert_subject(f) || filter_operand(f, &e);
    }
}

static void filter_nested(Filter *f, const Expression *e)
{
    FilterPart *part = e->is_constraint ? filter_constraints : filter_expressions;
    filter_brackets_as(f, kind_at(f, f->at), part);
}

static void filter_list(Filter *f)
{
    filter_expression(f, (Expression){.is_constraint = true});
}

void filter_expressions(Filter *f)
{
    filter_expression(f, (Expression){0});
}

void filter_constraints(Filter *f)
{
    filter_expression(f, (Expression){.is_constraint = true, .allows_bindings = true});
}

void filter_statement_expression(Filter *f)
{
    filter_expression(f, (Expression){.is_statement = true});
}

void filter_annotation_elements(Filter *f)
{
    do {
        if (kind_at(f, f->at) == T_NAME && kind_at(f, f->at + 1) == '=') {
            keep_as(f, T_BARE_NAME);
            keep(f);
        }
        filter_until(f, find_kind(f, f->at, ','), filter_expressions);
    } while (keep_if(f, ','));
}
