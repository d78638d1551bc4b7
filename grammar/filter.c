/* What every part of the token filter uses: looking ahead and passing tokens on. */
#include "filter.h"

#include <ctype.h>

/* ---- Looking ---- */

int kind_at(const Filter *f, uint32_t at)
{
    return at < f->limit ? f->in[at].kind : T_YYEOF;
}

Span span_at(const Filter *f, uint32_t at)
{
    return (Span){f->source, f->in[at].start, f->in[at].end};
}

bool word_at(const Filter *f, uint32_t at, const char *word)
{
    return at < f->limit && span_is(span_at(f, at), word);
}

bool any_word_at(const Filter *f, uint32_t at, const char *const *words)
{
    for (; *words; words++) {
        if (word_at(f, at, *words))
            return true;
    }
    return false;
}

bool starts_line(const Filter *f, uint32_t at)
{
    return at >= f->limit || f->in[at].starts_line;
}

bool touches_previous(const Filter *f, uint32_t at)
{
    return at > 0 && at < f->limit && f->in[at - 1].end == f->in[at].start;
}

bool is_capitalized(const Filter *f, uint32_t at)
{
    return kind_at(f, at) == T_NAME && isupper((unsigned char)f->source->text[f->in[at].start]);
}

/* Other than with a sign, which could as well continue an expression. */
bool starts_operand(const Filter *f, uint32_t at)
{
    switch (kind_at(f, at)) {
    case T_NAME:
    case T_NUMBER:
    case T_STRING:
    case T_BOOLEAN:
    case T_NULL:
    case T_PRIMITIVE:
    case T_THIS:
    case T_SUPER:
    case T_NEW:
    case T_SWITCH:
    case '(':
    case '!':
    case '~':
        return true;
    default:
        return false;
    }
}

uint32_t after(const Filter *f, uint32_t at)
{
    return at < f->limit && f->in[at].after < f->limit ? f->in[at].after : f->limit;
}

uint32_t find_kind(const Filter *f, uint32_t from, int kind)
{
    while (from < f->limit && f->in[from].kind != kind)
        from = after(f, from);
    return from;
}

uint32_t skip_dotted_name(const Filter *f, uint32_t at)
{
    if (kind_at(f, at) != T_NAME)
        return at;
    while (kind_at(f, at + 1) == '.' && kind_at(f, at + 2) == T_NAME)
        at += 2;
    return at + 1;
}

uint32_t skip_hyphenated_word(const Filter *f, uint32_t at)
{
    if (kind_at(f, at) != T_NAME)
        return at;
    while (kind_at(f, at + 1) == '-' && touches_previous(f, at + 1) &&
           kind_at(f, at + 2) == T_NAME && touches_previous(f, at + 2))
        at += 2;
    return at + 1;
}

/* ---- Passing tokens on ---- */

void join_as(Filter *f, uint32_t end, int kind)
{
    Token token = f->in[f->at];
    token.kind = kind;
    token.end = f->in[end - 1].end;
    PUSH(f->arena, f->out, token);
    f->at = end;
}

void keep_as(Filter *f, int kind)
{
    if (f->at < f->limit)
        join_as(f, f->at + 1, kind);
}

void keep(Filter *f)
{
    keep_as(f, kind_at(f, f->at));
}

bool keep_if(Filter *f, int kind)
{
    if (kind_at(f, f->at) != kind)
        return false;
    keep(f);
    return true;
}

bool keep_word_as(Filter *f, const char *word, int kind)
{
    if (!word_at(f, f->at, word))
        return false;
    keep_as(f, kind);
    return true;
}

void insert(Filter *f, int kind)
{
    uint32_t place = f->at > 0 ? f->in[f->at - 1].end : f->in[0].start;
    PUSH(f->arena, f->out, (Token){.kind = kind, .start = place, .end = place});
}

bool drop_if(Filter *f, int kind)
{
    if (kind_at(f, f->at) != kind)
        return false;
    f->at++;
    return true;
}

void filter_until(Filter *f, uint32_t end, FilterPart *part)
{
    uint32_t limit = f->limit;
    f->limit = end < limit ? end : limit;
    part(f);
    while (f->at < f->limit)
        keep(f);
    f->limit = limit;
}

void filter_brackets_as(Filter *f, int kind, FilterPart *part)
{
    Token opening = f->in[f->at];
    keep_as(f, kind);
    filter_until(f, opening.close, part);
    if (opening.after != opening.close)
        keep(f);
}

bool filter_brackets(Filter *f, int opening, FilterPart *part)
{
    if (kind_at(f, f->at) != opening)
        return false;
    filter_brackets_as(f, opening, part);
    return true;
}

/* Of an unclosed bracket only the bracket itself is kept, where the parser cannot take it. */
void keep_raw_text(Filter *f)
{
    if (kind_at(f, f->at) != '(')
        return;
    if (f->in[f->at].after == f->in[f->at].close)
        keep_as(f, T_UNCLOSED_BRACKET);
    else
        join_as(f, after(f, f->at), T_RAW_TEXT);
}
