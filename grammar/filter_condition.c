/* The token filter in the conditions of rules and queries. */
#include "filter.h"

/* ---- Expressions that nothing closes ---- */

static bool is_binding_at(const Filter *f, uint32_t at)
{
    return kind_at(f, at + 1) == ':' || kind_at(f, at + 1) == T_UNIFY;
}

/* In `from $x.items (B() or C())` the bracket is no call. */
static bool opens_conditions(const Filter *f, uint32_t at)
{
    static const char *const keywords[] = {"and",    "or",         "not", "exists", "eval",
                                           "forall", "accumulate", "acc", NULL};
    if (touches_previous(f, at))
        return false;
    while (kind_at(f, at) == '(')
        at++;
    uint32_t end = skip_dotted_name(f, at);
    if (any_word_at(f, at, keywords))
        return kind_at(f, at + 1) == T_NAME || kind_at(f, at + 1) == '(';
    if (end == at)
        return kind_at(f, at) == '?' || kind_at(f, at) == '/';
    if (is_binding_at(f, at) || kind_at(f, end) != '(')
        return is_binding_at(f, at);
    bool is_joined = word_at(f, after(f, end), "or") || word_at(f, after(f, end), "and");
    return is_capitalized(f, end - 1) || is_joined;
}

static uint32_t skip_prefixes(const Filter *f, uint32_t at)
{
    for (int kind = kind_at(f, at);; kind = kind_at(f, at)) {
        if (kind != '-' && kind != '+' && kind != '!' && kind != '~' && !is_cast(f, at))
            return at;
        at = after(f, at);
    }
}

static uint32_t skip_primary(const Filter *f, uint32_t at)
{
    int kind = kind_at(f, at);
    if (kind == T_NEW) {
        at = skip_type(f, at + 1);
        while (kind_at(f, at) == '[')
            at = after(f, at);
        return kind_at(f, at) == '(' || kind_at(f, at) == '{' ? after(f, at) : at;
    }
    if (kind == '/' && kind_at(f, at + 1) == T_NAME)
        return at + 2;
    return starts_operand(f, at) || is_opening_kind(kind) ? after(f, at) : at;
}

static uint32_t skip_suffixes(const Filter *f, uint32_t at)
{
    for (int kind = kind_at(f, at);; kind = kind_at(f, at)) {
        bool is_call = kind == '(' && kind_at(f, at - 1) == T_NAME && !opens_conditions(f, at);
        if (kind == '.' || kind == T_NULL_SAFE || kind == T_COLONS || kind == '#')
            at = after(f, skip_type_arguments(f, at + 1));
        else if (kind == '[' || is_call)
            at = after(f, at);
        else
            return at;
    }
}

/* After the source of a pattern, `&&` and `||` join conditions, `?q` is a call of a query, and a
 * new line may start an OOPath. */
static bool continues_expression(const Filter *f, uint32_t at, bool is_source)
{
    switch (kind_at(f, at)) {
    case T_AND_AND:
    case T_OR_OR:
        return !is_source;
    case '?':
        return !is_source || touches_previous(f, at) || !touches_previous(f, at + 1);
    case '/':
        return !is_source || !starts_line(f, at);
    case '+':
    case '-':
    case '*':
    case '%':
    case '&':
    case '|':
    case '^':
    case '<':
    case '>':
    case T_RELATION:
    case T_EQUALITY:
    case T_SHIFT:
        return true;
    default:
        return false;
    }
}

uint32_t skip_bounded_expression(const Filter *f, uint32_t at, bool is_source)
{
    unsigned open_questions = 0;
    for (;; at++) {
        while (kind_at(f, at) == '>')
            at++;
        at = skip_suffixes(f, skip_primary(f, skip_prefixes(f, at)));
        if (kind_at(f, at) == ':' && open_questions > 0)
            open_questions--;
        else if (continues_expression(f, at, is_source))
            open_questions += kind_at(f, at) == '?';
        else
            return at;
    }
}

void filter_bounded_value(Filter *f)
{
    filter_until(f, skip_bounded_expression(f, f->at, false), filter_expressions);
    insert(f, T_EXPRESSION_END);
}

/* ---- accumulate and groupby ---- */

static void filter_accumulate_source(Filter *f)
{
    uint32_t comma = find_kind(f, f->at, ',');
    uint32_t semicolon = find_kind(f, f->at, ';');
    filter_until(f, comma < semicolon ? comma : semicolon, filter_conditions);
    keep_as(f, T_SOURCE_END);
    drop_if(f, ',');
}

static void filter_accumulators(Filter *f)
{
    do {
        if (is_binding_at(f, f->at)) {
            keep(f);
            keep(f);
        }
        keep_if(f, T_NAME);
        filter_brackets(f, '(', filter_constraints);
    } while (keep_if(f, ','));
    filter_constraints(f);
}

static void filter_inline_part(Filter *f, const char *word, int kind, FilterPart *part)
{
    if (keep_word_as(f, word, kind) && filter_brackets(f, '(', part) && !drop_if(f, ','))
        drop_if(f, ';');
}

static void filter_accumulate(Filter *f)
{
    filter_accumulate_source(f);
    if (!word_at(f, f->at, "init") || kind_at(f, f->at + 1) != '(') {
        filter_accumulators(f);
        return;
    }
    filter_inline_part(f, "init", T_INIT, filter_statements);
    filter_inline_part(f, "action", T_ACTION, filter_statements);
    filter_inline_part(f, "reverse", T_REVERSE, filter_statements);
    filter_inline_part(f, "result", T_RESULT, filter_expressions);
}

static void filter_groupby(Filter *f)
{
    filter_accumulate_source(f);
    if (kind_at(f, f->at) == T_NAME && kind_at(f, f->at + 1) == ':') {
        keep_as(f, T_BARE_NAME);
        keep(f);
    }
    filter_until(f, find_kind(f, f->at, ';'), filter_expressions);
    keep(f);
    filter_accumulators(f);
}

/* ---- Conditions ---- */

/* `word( ... )` */
static bool filter_form(Filter *f, const char *word, int kind, FilterPart *part)
{
    return kind_at(f, f->at + 1) == '(' && keep_word_as(f, word, kind) &&
           filter_brackets(f, '(', part);
}

static bool filter_accumulate_form(Filter *f)
{
    return filter_form(f, "accumulate", T_ACCUMULATE, filter_accumulate) ||
           filter_form(f, "acc", T_ACCUMULATE, filter_accumulate);
}

static void filter_source(Filter *f)
{
    if (word_at(f, f->at, "entry") && word_at(f, f->at + 2, "point") &&
        skip_hyphenated_word(f, f->at) == f->at + 3) {
        join_as(f, f->at + 3, T_ENTRY_POINT);
        keep(f);
    } else if (word_at(f, f->at, "window") && kind_at(f, f->at + 1) == T_NAME &&
               !starts_line(f, f->at + 1)) {
        keep_as(f, T_WINDOW);
        keep(f);
    } else if (!filter_accumulate_form(f) &&
               !filter_form(f, "collect", T_COLLECT, filter_conditions)) {
        filter_until(f, skip_bounded_expression(f, f->at, true), filter_constraints);
        insert(f, T_EXPRESSION_END);
    }
}

static void filter_pattern(Filter *f)
{
    filter_until(f, skip_dotted_name(f, f->at), filter_types);
    if (!filter_brackets(f, '(', filter_constraints))
        return;
    filter_annotations(f);
    while (word_at(f, f->at, "over") && kind_at(f, f->at + 2) == ':') {
        keep_as(f, T_OVER);
        keep(f);
        keep(f);
        keep_if(f, T_NAME);
        keep_raw_text(f);
    }
    if (!is_binding_at(f, f->at) && keep_word_as(f, "from", T_FROM))
        filter_source(f);
}

/* Drools allows annotations after these words, and does nothing with them. */
static bool filter_connective(Filter *f)
{
    int kind = kind_at(f, f->at);
    if (kind == T_AND_AND || kind == T_OR_OR)
        keep_as(f, kind == T_AND_AND ? T_AND : T_OR);
    else if (kind_at(f, f->at + 1) == '.' ||
             !(keep_word_as(f, "and", T_AND) || keep_word_as(f, "or", T_OR) ||
               keep_word_as(f, "not", T_NOT) || keep_word_as(f, "exists", T_EXISTS)))
        return false;
    f->at = skip_modifiers(f, f->at);
    return true;
}

static bool filter_keyword_form(Filter *f)
{
    return filter_connective(f) || filter_accumulate_form(f) ||
           filter_form(f, "eval", T_EVAL, filter_expressions) ||
           filter_form(f, "forall", T_FORALL, filter_conditions) ||
           filter_form(f, "groupby", T_GROUPBY, filter_groupby) ||
           filter_form(f, "if", T_IF, filter_constraints);
}

/* Separators between conditions mean nothing, and are dropped. */
void filter_conditions(Filter *f)
{
    while (f->at < f->limit) {
        bool follows_condition = f->in[f->at - 1].kind != '(';
        if (follows_condition && (drop_if(f, ';') || drop_if(f, ',')))
            continue;
        if (is_word_kind(kind_at(f, f->at)) && is_binding_at(f, f->at)) {
            keep_as(f, T_NAME);
            keep(f);
        } else if (filter_keyword_form(f) || filter_path(f, false)) {
            continue;
        } else if (kind_at(f, f->at) == T_NAME) {
            filter_pattern(f);
        } else if (!filter_brackets(f, '(', filter_conditions)) {
            keep(f);
        }
    }
}
