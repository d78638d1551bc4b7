/* What all builders share: failures, heights, spans and names. */
#include "build.h"

#include "base/text.h"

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

AstName name_after_sign(Parser *p, Span span)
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
