/* The token filter in the declarations of a rule file. Their `when`, `then` and `end` have been
 * marked by the outline. */
#include "filter.h"
#include "vocabulary.h"

/* ---- Attributes ---- */

int attribute_at(const Filter *f, uint32_t at)
{
    uint32_t end = skip_hyphenated_word(f, at);
    const AttributeWord *word =
        end > at ? find_attribute(span_join(span_at(f, at), span_at(f, end - 1))) : NULL;
    return word ? word->token : 0;
}

/* `(int: 1s 5s)`, `1000` or `"a", "b"`. */
static uint32_t skip_attribute_text(const Filter *f, uint32_t at)
{
    int kind = kind_at(f, at);
    while (kind == T_STRING && kind_at(f, at + 1) == ',' && kind_at(f, at + 2) == T_STRING)
        at += 2;
    return kind == '(' || kind == T_STRING || kind == T_NUMBER ? after(f, at) : at;
}

uint32_t skip_attribute(const Filter *f, uint32_t at)
{
    uint32_t value = skip_hyphenated_word(f, at);
    int kind = kind_at(f, value);
    switch (attribute_at(f, at)) {
    case T_EXPRESSION_ATTRIBUTE:
        return skip_bounded_expression(f, value, false);
    case T_FLAG_ATTRIBUTE:
        return kind == T_BOOLEAN || kind == '(' ? after(f, value) : value;
    case T_STRING_ATTRIBUTE:
        return kind == T_STRING || !starts_line(f, value) ? after(f, value) : value;
    case T_TEXT_ATTRIBUTE:
        return skip_attribute_text(f, value);
    default:
        return at;
    }
}

static bool filter_attribute(Filter *f)
{
    int attribute = attribute_at(f, f->at);
    uint32_t end = skip_attribute(f, f->at);
    if (!attribute)
        return false;
    join_as(f, skip_hyphenated_word(f, f->at), attribute);
    if (attribute == T_TEXT_ATTRIBUTE && kind_at(f, f->at) == '(')
        keep_raw_text(f);
    else if (attribute == T_TEXT_ATTRIBUTE && f->at < end)
        join_as(f, end, T_RAW_TEXT);
    else if (attribute == T_STRING_ATTRIBUTE)
        keep_if(f, T_STRING);
    else if (f->at < end)
        filter_until(f, end, filter_bounded_value);
    return true;
}

/* ---- Rules and queries ---- */

static void filter_title(Filter *f)
{
    if (is_word_kind(kind_at(f, f->at)))
        keep_as(f, T_NAME);
    else
        keep_if(f, T_STRING);
}

static void filter_rule_attributes(Filter *f)
{
    if (word_at(f, f->at, "attributes"))
        f->at += kind_at(f, f->at + 1) == ':' ? 2 : 1;
    do
        filter_annotations(f);
    while (filter_attribute(f) || drop_if(f, ',') || drop_if(f, ';'));
    /* As one name, a misspelt attribute can be compared with the real ones. */
    if (kind_at(f, f->at) == T_NAME)
        join_as(f, skip_hyphenated_word(f, f->at), T_NAME);
}

/* Of the next part of a rule: up to a `then` or the `end`. */
static uint32_t find_part_end(const Filter *f)
{
    uint32_t end = f->at;
    while (end < f->limit && kind_at(f, end) != T_THEN && kind_at(f, end) != T_END)
        end++;
    return end;
}

static void filter_rule(Filter *f)
{
    filter_title(f);
    if (keep_if(f, T_EXTENDS))
        filter_title(f);
    filter_annotations(f);
    filter_rule_attributes(f);
    if (keep_if(f, T_WHEN))
        drop_if(f, ':');
    filter_until(f, find_part_end(f), filter_conditions);
    for (bool is_named = false; keep_if(f, T_THEN); is_named = true) {
        if (is_named)
            filter_brackets(f, '[', filter_title);
        filter_until(f, find_part_end(f), filter_statements);
    }
}

/* Otherwise the bracket after a query's name holds its first conditions. */
static bool opens_parameters(const Filter *f, uint32_t at)
{
    if (kind_at(f, at) != '(')
        return false;
    for (uint32_t i = at + 1; i < f->in[at].close; i++) {
        if (kind_at(f, i) == '(' || kind_at(f, i) == ':' || kind_at(f, i) == '/')
            return touches_previous(f, at) && kind_at(f, at - 1) == T_NAME;
    }
    return true;
}

static void filter_query(Filter *f)
{
    filter_title(f);
    if (opens_parameters(f, f->at)) {
        insert(f, T_LOCAL_START);
        filter_brackets(f, '(', filter_parameters);
    }
    filter_annotations(f);
    if (word_at(f, f->at, "when") && kind_at(f, f->at + 1) != ':')
        f->at++;
    filter_until(f, find_part_end(f), filter_conditions);
}

/* ---- Inputs and terminals ---- */

static bool filter_actor(Filter *f)
{
    if (!keep_word_as(f, "actor", T_ACTOR))
        return false;
    filter_brackets(f, '(', filter_constraints);
    return true;
}

/* All that follows the name of an input, or the word `terminal`. */
static void filter_from_head(Filter *f)
{
    filter_brackets(f, '(', filter_expressions);
    do
        filter_annotations(f);
    while (filter_actor(f) || filter_attribute(f));
    if (keep_if(f, T_WHEN))
        drop_if(f, ':');
    filter_until(f, find_part_end(f), filter_conditions);
    if (keep_if(f, T_THEN))
        filter_until(f, find_part_end(f), filter_statements);
}

static void filter_input(Filter *f)
{
    filter_title(f);
    filter_from_head(f);
}

/* ---- Declared types ---- */

static void filter_supertypes(Filter *f, int keyword)
{
    if (!keep_if(f, keyword))
        return;
    do
        filter_type(f);
    while (keep_if(f, ','));
}

static void filter_declared_constants(Filter *f)
{
    insert(f, T_LOCAL_START);
    do {
        if (kind_at(f, f->at + 1) != ':')
            keep_if(f, T_NAME);
        filter_brackets(f, '(', filter_expressions);
    } while (keep_if(f, ','));
    if (kind_at(f, f->at) == T_END || kind_at(f, f->at + 1) == ':')
        insert(f, ';');
}

void filter_declared_fields(Filter *f)
{
    while (f->at < f->limit) {
        if (!is_word_kind(kind_at(f, f->at)) || kind_at(f, f->at + 1) != ':') {
            keep(f);
            continue;
        }
        keep_as(f, T_NAME);
        keep(f);
        filter_type(f);
        if (keep_if(f, '='))
            filter_bounded_value(f);
        filter_annotations(f);
    }
}

static void filter_type_head(Filter *f)
{
    filter_until(f, skip_dotted_name(f, f->at), filter_types);
    filter_supertypes(f, T_EXTENDS);
    filter_supertypes(f, T_IMPLEMENTS);
    filter_annotations(f);
}

void filter_declared_type(Filter *f)
{
    filter_type_head(f);
    filter_declared_fields(f);
}

/* `declare entry-point` and `declare window`; false for the declaration of a type. */
static bool filter_stream(Filter *f)
{
    if (word_at(f, f->at, "entry") && skip_hyphenated_word(f, f->at) == f->at + 3)
        join_as(f, f->at + 3, T_ENTRY_POINT);
    else if (kind_at(f, f->at + 1) != T_NAME || kind_at(f, f->at + 2) == ':' ||
             !keep_word_as(f, "window", T_WINDOW))
        return false;
    filter_title(f);
    filter_annotations(f);
    filter_until(f, find_part_end(f), filter_conditions);
    return true;
}

static void filter_declare(Filter *f)
{
    if (filter_stream(f))
        return;
    bool is_enum = keep_if(f, T_ENUM);
    bool is_named_next = kind_at(f, f->at + 1) == T_NAME && kind_at(f, f->at + 2) != ':';
    if (is_named_next && word_at(f, f->at, "type"))
        f->at++;
    else if (!keep_if(f, T_INTERFACE) && is_named_next)
        keep_word_as(f, "trait", T_TRAIT);
    filter_type_head(f);
    if (is_enum)
        filter_declared_constants(f);
    filter_declared_fields(f);
}

/* ---- The rest ---- */

static void filter_function(Filter *f)
{
    if (kind_at(f, f->at + 1) != '(')
        filter_type(f);
    keep_if(f, T_NAME);
    filter_brackets(f, '(', filter_parameters);
    filter_until(f, find_kind(f, f->at, '{'), filter_types);
    filter_block(f);
}

/* No word is reserved in the name of a package. */
static void filter_qualified_name(Filter *f)
{
    while (f->at < f->limit)
        keep_as(f, is_word_kind(kind_at(f, f->at)) ? T_NAME : kind_at(f, f->at));
}

static void filter_import(Filter *f)
{
    if (is_word_kind(kind_at(f, f->at + 1)) && !keep_word_as(f, "static", T_STATIC) &&
        !keep_word_as(f, "function", T_FUNCTION) && !keep_word_as(f, "accumulate", T_ACCUMULATE))
        keep_word_as(f, "acc", T_ACCUMULATE);
    filter_qualified_name(f);
}

void filter_declaration(Filter *f)
{
    keep_word_as(f, "extern", T_EXTERN);
    if (keep_word_as(f, "rule", T_RULE))
        filter_rule(f);
    else if (keep_word_as(f, "query", T_QUERY))
        filter_query(f);
    else if (keep_word_as(f, "input", T_INPUT))
        filter_input(f);
    else if (keep_word_as(f, "terminal", T_TERMINAL))
        filter_from_head(f);
    else if (keep_word_as(f, "declare", T_DECLARE))
        filter_declare(f);
    else if (keep_word_as(f, "quest", T_QUEST))
        filter_quest(f);
    else if (keep_word_as(f, "function", T_FUNCTION))
        filter_function(f);
    else if (keep_word_as(f, "global", T_GLOBAL))
        filter_types(f);
    else if (keep_if(f, T_IMPORT))
        filter_import(f);
    else if (keep_if(f, T_PACKAGE))
        filter_qualified_name(f);
    else
        filter_attribute(f);
}
