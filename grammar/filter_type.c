/* The token filter in annotations, modifiers, types and parameters. */
#include "filter.h"

/* ---- Looking ---- */

uint32_t skip_annotation(const Filter *f, uint32_t at)
{
    if (kind_at(f, at) != '@' || kind_at(f, at + 1) != T_NAME)
        return at;
    at = skip_dotted_name(f, at + 1);
    return kind_at(f, at) == '(' ? after(f, at) : at;
}

static uint32_t skip_annotations(const Filter *f, uint32_t at)
{
    while (skip_annotation(f, at) != at)
        at = skip_annotation(f, at);
    return at;
}

/* One that is not an annotation. */
static uint32_t skip_modifier(const Filter *f, uint32_t at)
{
    int kind = kind_at(f, at);
    uint32_t end = kind == T_NAME ? skip_hyphenated_word(f, at) : at + 1;
    int next = kind_at(f, end);
    if (kind == T_MODIFIER)
        return end;
    if (kind == T_DEFAULT || kind == T_SYNCHRONIZED)
        return is_word_kind(next) || next == '<' || next == '@' ? end : at;
    if (kind == T_NAME && word_at(f, end - 1, "sealed"))
        return next == T_MODIFIER || next == T_CLASS || next == T_INTERFACE ? end : at;
    return at;
}

uint32_t skip_modifiers(const Filter *f, uint32_t at)
{
    at = skip_annotations(f, at);
    while (skip_modifier(f, at) != at)
        at = skip_annotations(f, skip_modifier(f, at));
    return at;
}

static bool is_dimension(const Filter *f, uint32_t at)
{
    return kind_at(f, at) == '[' && kind_at(f, at + 1) == ']';
}

static bool may_be_in_type_arguments(int kind)
{
    return kind == T_NAME || kind == T_PRIMITIVE || kind == T_EXTENDS || kind == T_SUPER ||
           kind == '.' || kind == ',' || kind == '?' || kind == '&';
}

uint32_t skip_type_arguments(const Filter *f, uint32_t at)
{
    if (kind_at(f, at) != '<')
        return at;
    unsigned depth = 1;
    uint32_t i = at + 1;
    for (; depth > 0; i++) {
        i = skip_annotations(f, i);
        int kind = kind_at(f, i);
        if (kind == '<' && depth < MAX_NESTING)
            depth++;
        else if (kind == '>')
            depth--;
        else if (is_dimension(f, i))
            i++;
        else if (!may_be_in_type_arguments(kind))
            return at;
    }
    return i;
}

uint32_t skip_type(const Filter *f, uint32_t at)
{
    uint32_t end = kind_at(f, at) == T_PRIMITIVE ? at + 1 : skip_dotted_name(f, at);
    if (end == at)
        return at;
    end = skip_type_arguments(f, end);
    if (kind_at(f, end - 1) == '>' && kind_at(f, end) == '.' && kind_at(f, end + 1) == T_NAME)
        end = skip_type_arguments(f, skip_dotted_name(f, end + 1));
    while (is_dimension(f, skip_annotations(f, end)))
        end = skip_annotations(f, end) + 2;
    return end;
}

/* ---- Passing them on ---- */

void filter_annotations(Filter *f)
{
    while (skip_annotation(f, f->at) != f->at) {
        join_as(f, skip_dotted_name(f, f->at + 1), T_ANNOTATION);
        keep_raw_text(f);
    }
}

void filter_modifiers(Filter *f)
{
    filter_annotations(f);
    while (skip_modifier(f, f->at) != f->at) {
        join_as(f, skip_modifier(f, f->at), T_MODIFIER);
        filter_annotations(f);
    }
}

/* Annotations inside a type mean nothing to the compiler, and are dropped. */
void filter_types(Filter *f)
{
    unsigned depth = 0;
    for (f->at = skip_annotations(f, f->at); f->at < f->limit; f->at = skip_annotations(f, f->at)) {
        int kind = kind_at(f, f->at);
        if (kind == '<') {
            keep_as(f, ++depth > MAX_NESTING ? T_TOO_DEEP : T_TYPES_OPEN);
        } else if (kind == '>' && depth > 0) {
            depth--;
            keep_as(f, T_TYPES_CLOSE);
        } else if (is_dimension(f, f->at)) {
            join_as(f, f->at + 2, T_DIMENSION);
        } else {
            keep(f);
        }
    }
}

void filter_type(Filter *f)
{
    filter_until(f, skip_type(f, f->at), filter_types);
}

void filter_parameters(Filter *f)
{
    do {
        bool is_alone = f->at + 1 == f->limit || kind_at(f, f->at + 1) == ',';
        if (is_alone && kind_at(f, f->at) == T_NAME) {
            keep_as(f, T_BARE_NAME);
            continue;
        }
        filter_modifiers(f);
        filter_type(f);
        filter_until(f, find_kind(f, f->at, ','), filter_types);
    } while (keep_if(f, ','));
}
