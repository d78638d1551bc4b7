/* Builds names, types, annotations and variables, and keeps the books that all builders share. */
#include "base/text.h"
#include "build.h"

#include <ctype.h>

/* ---- Failures, heights and spans ---- */

void fail(Parser *p, Span span, const char *format, ...)
{
    if (p->has_failed)
        return;
    p->has_failed = true;
    va_list arguments;
    va_start(arguments, format);
    report_error(p->diagnostics, span, "%s", arena_vprintf(p->arena, format, arguments));
    va_end(arguments);
}

void fail_too_deep(Parser *p, Span span)
{
    fail(p, span, "brackets are nested more than %d deep here; split this up", MAX_NESTING);
}

void fail_too_high(Parser *p, Span span)
{
    fail(p, span, "this is chained or nested more than %d deep; split it up", AST_MAX_HEIGHT);
}

void fail_invalid_bytes(Parser *p, Span span)
{
    fail(p, span, "this text is not UTF-8; save the file as UTF-8 text");
}

void stack_on(Parser *p, Span span, unsigned *height, unsigned part)
{
    if (part >= *height)
        *height = part + 1;
    if (*height > AST_MAX_HEIGHT)
        fail_too_high(p, span);
}

Span span_of_parts(const Span *parts, int count)
{
    int first = 1;
    int last = count;
    while (first <= last && parts[first].start == parts[first].end)
        first++;
    while (last > first && parts[last].start == parts[last].end)
        last--;
    if (first > last)
        return (Span){parts[count].source, parts[count].end, parts[count].end};
    return span_join(parts[first], parts[last]);
}

Span trim_span(Span span)
{
    while (span.start < span.end && isspace((unsigned char)span.source->text[span.start]))
        span.start++;
    while (span.start < span.end && isspace((unsigned char)span.source->text[span.end - 1]))
        span.end--;
    return span;
}

/* ---- Names ---- */

AstName build_name(Parser *p, Span span)
{
    return (AstName){span_text(p->arena, span), span};
}

AstName join_names(Parser *p, AstNames names)
{
    if (names.count == 1)
        return names.at[0];
    Text text = {.arena = p->arena};
    for (size_t i = 0; i < names.count; i++) {
        text_add(&text, i > 0 ? "." : "");
        text_add(&text, names.at[i].text);
    }
    return (AstName){text_string(&text),
                     span_join(names.at[0].span, names.at[names.count - 1].span)};
}

/* The dotted name after a one-character sign such as `@`. */
static AstName name_after_sign(Parser *p, Span span)
{
    Text text = {.arena = p->arena};
    span.start++;
    for (uint32_t i = span.start; i < span.end; i++) {
        if (!isspace((unsigned char)span.source->text[i]))
            text_add_char(&text, span.source->text[i]);
    }
    return (AstName){text_string(&text), span};
}

AstName build_raw_text(Parser *p, Span span)
{
    if (span.source->text[span.start] == '(') {
        span.start++;
        span.end--;
    }
    return build_name(p, trim_span(span));
}

/* ---- Types ---- */

AstType *build_type(Parser *p, AstTypeKind kind, AstName name)
{
    AstType *type = NEW(tree_arena(p), AstType);
    *type = (AstType){.kind = kind, .span = name.span, .name = name};
    return type;
}

AstType *build_generic_type(Parser *p, Span span, AstName name, AstTypes arguments)
{
    AstType *type = build_type(p, AST_TYPE_NAMED, name);
    type->span = span;
    type->arguments = arguments;
    type->is_diamond = arguments.count == 0;
    return type;
}

AstType *build_inner_type(Parser *p, Span span, AstName outer, AstName inner, AstTypes arguments)
{
    AstName parts[] = {outer, inner};
    AstName name = join_names(p, (AstNames){.at = parts, .count = COUNT_OF(parts)});
    AstType *type = build_generic_type(p, span, name, arguments);
    type->is_diamond = false;
    return type;
}

AstType *build_array_type(Parser *p, Span span, AstType *element, unsigned dimensions)
{
    if (dimensions > MAX_NESTING)
        fail(p, span, "an array may have at most %d dimensions", MAX_NESTING);
    for (; dimensions > 0; dimensions--) {
        AstType *array = build_type(p, AST_TYPE_ARRAY, (AstName){.span = span});
        array->element = element;
        element = array;
    }
    return element;
}

AstType *build_wildcard(Parser *p, Span span, AstType *bound, bool is_lower_bound)
{
    AstType *type = build_type(p, AST_TYPE_WILDCARD, (AstName){.span = span});
    type->element = bound;
    type->is_lower_bound = is_lower_bound;
    return type;
}

AstType *build_inline_type(Parser *p, Span cast)
{
    AstName name = name_after_sign(p, cast);
    if (name.text[0] == '\0')
        fail(p, cast, "expected a type after '#'");
    return build_type(p, AST_TYPE_NAMED, name);
}

/* ---- Annotations and modifiers ---- */

AstAnnotation *build_annotation(Parser *p, Span name, Span brackets)
{
    AstAnnotation *annotation = NEW(tree_arena(p), AstAnnotation);
    annotation->span = span_join(name, brackets);
    annotation->name = name_after_sign(p, name);
    if (brackets.source) {
        AstName text = build_raw_text(p, brackets);
        annotation->text = text.text;
        annotation->text_span = text.span;
    }
    return annotation;
}

unsigned modifier_flag(Span word)
{
    static const struct {
        const char *word;
        AstModifierFlag flag;
    } modifiers[] = {
        {"public", AST_PUBLIC},
        {"protected", AST_PROTECTED},
        {"private", AST_PRIVATE},
        {"static", AST_STATIC},
        {"final", AST_FINAL},
        {"abstract", AST_ABSTRACT},
        {"native", AST_NATIVE},
        {"default", AST_DEFAULT},
        {"synchronized", AST_SYNCHRONIZED},
        {"transient", AST_TRANSIENT},
        {"volatile", AST_VOLATILE},
        {"strictfp", AST_STRICTFP},
        {"sealed", AST_SEALED},
    };
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        if (span_is(word, modifiers[i].word))
            return modifiers[i].flag;
    }
    return AST_NON_SEALED;
}

/* ---- Variables ---- */

AstVariable *build_variable(Parser *p, Span span, AstName name, AstType *type)
{
    AstVariable *variable = NEW(tree_arena(p), AstVariable);
    *variable = (AstVariable){.span = span, .name = name, .type = type};
    return variable;
}

AstVariable *build_parameter(Parser *p, Span span, AstModifiers modifiers, AstType *type,
                             AstName name, unsigned dimensions)
{
    AstVariable *variable =
        build_variable(p, span, name, build_array_type(p, type->span, type, dimensions));
    variable->modifiers = modifiers;
    return variable;
}

AstVariable *build_declarator(Parser *p, Span span, AstName name, unsigned dimensions,
                              AstExpr *initializer)
{
    AstVariable *variable =
        build_variable(p, span, name, build_array_type(p, name.span, NULL, dimensions));
    variable->initializer = initializer;
    return variable;
}

void complete_declarators(AstVariables variables, AstModifiers modifiers, AstType *type)
{
    for (size_t i = 0; i < variables.count; i++) {
        AstType **element = &variables.at[i]->type;
        while (*element)
            element = &(*element)->element;
        *element = type;
        variables.at[i]->modifiers = modifiers;
    }
}
