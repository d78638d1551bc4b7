/* The token filter in statements: it marks declarations, and in DRL supplies the semicolons that
 * may be left out at the end of a line. */
#include "filter.h"

static void finish_statement(Filter *f)
{
    if (keep_if(f, ';'))
        return;
    if (f->is_drl && (starts_line(f, f->at) || kind_at(f, f->at) == T_ELSE))
        insert(f, ';');
}

static void filter_expression_statement(Filter *f)
{
    filter_statement_expression(f);
    finish_statement(f);
}

/* Up to the name of the first variable. */
static bool filter_local_type(Filter *f)
{
    uint32_t type = skip_modifiers(f, f->at);
    uint32_t name = skip_type(f, type);
    bool is_declaration = name > type && kind_at(f, name) == T_NAME;
    if (f->is_drl && is_declaration && kind_at(f, type) == T_NAME) {
        int next = kind_at(f, name + 1);
        bool is_next_statement = starts_line(f, name) && (next == '(' || next == '.');
        is_declaration =
            !is_next_statement && (starts_line(f, name + 1) || !is_word_operator(f, name));
    }
    if (!is_declaration && type == f->at)
        return false;
    insert(f, T_LOCAL_START);
    filter_modifiers(f);
    filter_type(f);
    return true;
}

static void filter_for_header(Filter *f)
{
    filter_local_type(f);
    filter_expressions(f);
}

static void filter_resources(Filter *f)
{
    while (f->at < f->limit) {
        filter_local_type(f);
        filter_until(f, find_kind(f, f->at, ';'), filter_expressions);
        if (!keep_if(f, ';'))
            insert(f, ';');
    }
}

static void filter_caught(Filter *f)
{
    filter_modifiers(f);
    filter_types(f);
}

static void filter_case(Filter *f)
{
    keep(f);
    uint32_t end = f->at;
    while (end < f->limit && kind_at(f, end) != ':' && kind_at(f, end) != T_ARROW)
        end = after(f, end);
    filter_until(f, end, filter_expressions);
    keep(f);
}

/* Commas, semicolons and line ends all part the changes of a `modify`. */
static void filter_changes(Filter *f)
{
    while (f->at < f->limit) {
        filter_statement_expression(f);
        finish_statement(f);
    }
}

static bool filter_modify(Filter *f)
{
    if (!f->is_drl || kind_at(f, f->at + 1) != '(' || kind_at(f, after(f, f->at + 1)) != '{')
        return false;
    if (!keep_word_as(f, "modify", T_MODIFY) && !keep_word_as(f, "with", T_WITH))
        return false;
    filter_brackets(f, '(', filter_expressions);
    filter_brackets(f, '{', filter_changes);
    drop_if(f, ';');
    return true;
}

static bool is_yield(const Filter *f)
{
    int next = kind_at(f, f->at + 1);
    bool is_step = next == T_INCREMENT || next == T_DECREMENT;
    return word_at(f, f->at, "yield") && (starts_operand(f, f->at + 1) || next == '-' ||
                                          next == '+' || (is_step && starts_operand(f, f->at + 2)));
}

/* A label, a declaration, or a statement that starts with an expression or an unreserved word. */
static void filter_plain_statement(Filter *f)
{
    if (kind_at(f, f->at) == T_NAME && kind_at(f, f->at + 1) == ':') {
        keep(f);
        keep(f);
    } else if (is_yield(f)) {
        keep_as(f, T_YIELD);
        filter_expression_statement(f);
    } else if (starts_class(f, skip_modifiers(f, f->at))) {
        insert(f, T_LOCAL_START);
        filter_modifiers(f);
        filter_class(f);
    } else if (f->is_drl && word_at(f, f->at, "foreach") && kind_at(f, f->at + 1) == '(' &&
               kind_at(f, after(f, f->at + 1)) == '{') {
        keep_as(f, T_FOR);
        filter_brackets(f, '(', filter_for_header);
    } else if (!filter_modify(f)) {
        filter_local_type(f);
        filter_expression_statement(f);
    }
}

static void filter_header(Filter *f, FilterPart *part)
{
    keep(f);
    filter_brackets(f, '(', part);
}

/* Reads a statement, or only its header where another statement follows as its body. */
static void filter_statement(Filter *f)
{
    switch (kind_at(f, f->at)) {
    case '{':
        filter_block(f);
        break;
    case ';':
    case T_ELSE:
    case T_DO:
    case T_FINALLY:
        keep(f);
        break;
    case T_IF:
    case T_WHILE:
    case T_SWITCH:
    case T_SYNCHRONIZED:
        filter_header(f, filter_expressions);
        break;
    case T_FOR:
        filter_header(f, filter_for_header);
        break;
    case T_TRY:
        filter_header(f, filter_resources);
        break;
    case T_CATCH:
        filter_header(f, filter_caught);
        break;
    case T_CASE:
    case T_DEFAULT:
        filter_case(f);
        break;
    case T_BREAK:
    case T_CONTINUE:
        keep(f);
        if (!f->is_drl || !starts_line(f, f->at))
            keep_if(f, T_NAME);
        finish_statement(f);
        break;
    case T_RETURN:
    case T_THROW:
    case T_ASSERT:
        keep(f);
        filter_expression_statement(f);
        break;
    default:
        filter_plain_statement(f);
        break;
    }
}

void filter_statements(Filter *f)
{
    while (f->at < f->limit)
        filter_statement(f);
}

void filter_block(Filter *f)
{
    filter_brackets(f, '{', filter_statements);
}
