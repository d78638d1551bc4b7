/* The token filter in what DRL adds to expressions: operators that are words, shortened
 * comparisons, inline casts and OOPath. */
#include "filter.h"
#include "vocabulary.h"

/* ---- Operators that are words ---- */

static bool is_in(const Filter *f, uint32_t at)
{
    return (word_at(f, at, "in") || word_at(f, at, "notin")) && kind_at(f, at + 1) == '(';
}

/* With its parameters, as in `after[1s, 2m]`. */
static uint32_t skip_word_operator(const Filter *f, uint32_t at)
{
    const WordOperator *word = kind_at(f, at) == T_NAME ? find_word_operator(span_at(f, at)) : NULL;
    if (!word)
        return at;
    bool has_parameters = word->op == AST_WORD_STR || word->op == AST_WORD_TEMPORAL;
    bool is_closed = kind_at(f, at + 1) == '[' && f->in[at + 1].after != f->in[at + 1].close;
    return has_parameters && is_closed ? after(f, at + 1) : at + 1;
}

static uint32_t skip_not(const Filter *f, uint32_t at)
{
    return word_at(f, at, "not") ? at + 1 : at;
}

/* Such words also name properties and methods, so an operand has to follow. */
bool is_word_operator(const Filter *f, uint32_t at)
{
    uint32_t word = skip_not(f, at);
    if (is_in(f, word) || (word > at && kind_at(f, word) == T_INSTANCEOF))
        return true;
    uint32_t end = skip_word_operator(f, word);
    return end > word && (starts_operand(f, end) || kind_at(f, end) == '[');
}

bool filter_word_operator(Filter *f)
{
    uint32_t word = skip_not(f, f->at);
    if (!is_in(f, word) && skip_word_operator(f, word) == word)
        return false;
    keep_word_as(f, "not", T_NOT);
    if (is_in(f, word))
        keep_as(f, T_IN);
    else
        join_as(f, skip_word_operator(f, word), T_WORD_OPERATOR);
    return true;
}

/* ---- Shortened comparisons ---- */

static bool is_comparison(const Filter *f, uint32_t at)
{
    int kind = kind_at(f, at);
    if (kind == '<' || kind == '>' || kind == T_RELATION || kind == T_EQUALITY)
        return true;
    /* `&& contains(x)` calls a method, and `&& after after $a` compares a property. */
    bool is_call = kind_at(f, at + 1) == '(' && touches_previous(f, at + 1) && !is_in(f, at);
    bool is_property = !word_at(f, at, "not") && is_word_operator(f, at + 1);
    return is_word_operator(f, at) && !is_call && !is_property;
}

bool lacks_subject(const Filter *f, uint32_t at)
{
    while (kind_at(f, at) == '(')
        at++;
    return is_comparison(f, at);
}

bool filter_shortened_comparison(Filter *f)
{
    int kind = kind_at(f, f->at);
    if (kind == '(' && lacks_subject(f, f->at))
        insert(f, T_SHORT_GROUP);
    else if ((kind == T_AND_AND || kind == T_OR_OR) && lacks_subject(f, f->at + 1))
        keep_as(f, kind == T_AND_AND ? T_SHORT_AND : T_SHORT_OR);
    else
        return false;
    return true;
}

bool insert_subject(Filter *f)
{
    size_t before = f->out.count;
    while (before > 1 && f->out.at[before - 1].kind == '(')
        before--;
    int kind = f->out.at[before - 1].kind;
    bool is_shortened = kind == T_SHORT_AND || kind == T_SHORT_OR || kind == T_SHORT_GROUP;
    if (!is_shortened || kind_at(f, f->at) == '(')
        return false;
    insert(f, T_SUBJECT);
    return true;
}

/* ---- Inline casts and OOPath ---- */

/* In `a#org.shop.Item.price` the type ends at the first capital. */
uint32_t skip_inline_cast(const Filter *f, uint32_t at)
{
    uint32_t end = skip_dotted_name(f, at + 1);
    for (uint32_t i = at + 1; i < end; i += 2) {
        if (is_capitalized(f, i))
            return i + 1;
    }
    return end > at + 1 ? at + 2 : at + 1;
}

static uint32_t skip_slash(const Filter *f, uint32_t at)
{
    uint32_t slash = kind_at(f, at) == '?' ? at + 1 : at;
    return kind_at(f, slash) == '/' && is_word_kind(kind_at(f, slash + 1)) ? slash + 1 : at;
}

/* Outside a pattern, a slash at the start of a line starts another path. */
static uint32_t skip_step_mark(const Filter *f, uint32_t at, bool is_in_pattern)
{
    if (kind_at(f, at) == '.' && kind_at(f, at + 1) == T_NAME)
        return at + 1;
    return is_in_pattern || !starts_line(f, at) ? skip_slash(f, at) : at;
}

bool filter_path(Filter *f, bool is_in_pattern)
{
    uint32_t name = skip_slash(f, f->at);
    if (name == f->at)
        return false;
    for (int mark = T_PATH_START; name != f->at; mark = T_PATH_STEP) {
        join_as(f, name, mark);
        keep_as(f, T_NAME);
        if (kind_at(f, f->at) == '#')
            join_as(f, skip_inline_cast(f, f->at), T_INLINE_CAST);
        filter_brackets(f, '[', filter_constraints);
        name = skip_step_mark(f, f->at, is_in_pattern);
    }
    return true;
}
