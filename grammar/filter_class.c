/* The token filter in Java's classes and files. Bodies and initializers become one token each, so
 * that they cost almost nothing until something reaches them. */
#include "filter.h"

static bool starts_record(const Filter *f, uint32_t at)
{
    return word_at(f, at, "record") && kind_at(f, at + 1) == T_NAME &&
           (kind_at(f, at + 2) == '(' || kind_at(f, at + 2) == '<');
}

bool starts_class(const Filter *f, uint32_t at)
{
    int kind = kind_at(f, at);
    return kind == T_CLASS || kind == T_INTERFACE || kind == T_ENUM || starts_record(f, at) ||
           (kind == '@' && kind_at(f, at + 1) == T_INTERFACE);
}

/* Names and types, up to the next token that gives a member its shape. */
static void filter_heading(Filter *f)
{
    uint32_t end = f->at;
    for (int kind = kind_at(f, end); end < f->limit; kind = kind_at(f, end)) {
        if (kind == '(' || kind == '{' || kind == '=' || kind == ';' || kind == T_DEFAULT)
            break;
        if (end > f->at && word_at(f, end, "permits") && kind_at(f, end + 1) == T_NAME)
            f->in[end].kind = T_PERMITS;
        end = skip_annotation(f, end) > end ? skip_annotation(f, end) : after(f, end);
    }
    filter_until(f, end, filter_types);
}

static void filter_enum_body(Filter *f)
{
    do {
        filter_annotations(f);
        keep_if(f, T_NAME);
        filter_brackets(f, '(', filter_expressions);
        filter_brackets(f, '{', filter_members);
    } while (keep_if(f, ','));
    filter_members(f);
}

void filter_class(Filter *f)
{
    bool is_enum = kind_at(f, f->at) == T_ENUM;
    if (kind_at(f, f->at) == '@')
        join_as(f, f->at + 2, T_ANNOTATION_TYPE);
    else if (!keep_word_as(f, "record", T_RECORD))
        keep(f);
    filter_heading(f);
    if (filter_brackets(f, '(', filter_parameters))
        filter_heading(f);
    filter_brackets(f, '{', is_enum ? filter_enum_body : filter_members);
}

static void defer_expression(Filter *f)
{
    uint32_t end = f->at;
    while (end < f->limit && kind_at(f, end) != ',' && kind_at(f, end) != ';' &&
           kind_at(f, end) != T_MODIFIER)
        end = skip_type_arguments(f, end) > end ? skip_type_arguments(f, end) : after(f, end);
    if (end > f->at)
        join_as(f, end, T_DEFERRED_EXPRESSION);
}

static void defer_block(Filter *f)
{
    if (f->in[f->at].after == f->in[f->at].close)
        keep_as(f, T_UNCLOSED_BRACKET);
    else
        join_as(f, after(f, f->at), T_DEFERRED_BLOCK);
}

static void filter_member_declaration(Filter *f)
{
    while (f->at < f->limit && !keep_if(f, ';')) {
        if (kind_at(f, f->at) == '{') {
            defer_block(f);
            return;
        }
        if (keep_if(f, '=') || keep_if(f, T_DEFAULT))
            defer_expression(f);
        else if (!filter_brackets(f, '(', filter_parameters))
            filter_heading(f);
    }
}

void filter_members(Filter *f)
{
    while (f->at < f->limit) {
        filter_modifiers(f);
        if (starts_class(f, f->at)) {
            filter_class(f);
        } else {
            if (keep_if(f, T_IMPORT))
                keep_word_as(f, "static", T_STATIC);
            filter_member_declaration(f);
        }
    }
}

/* A module-info.java declares nothing that rules can use. */
void filter_java_file(Filter *f)
{
    uint32_t first = f->at;
    while (kind_at(f, first) == T_IMPORT)
        first = find_kind(f, first, ';') + 1;
    first = skip_modifiers(f, first);
    if (word_at(f, first, "module") || word_at(f, first, "open"))
        f->at = f->limit;
    filter_members(f);
}
