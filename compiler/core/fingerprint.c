/* FNV-1a over what source text says. It does not use the scanner, which is free to change. */
#include "core/fingerprint.h"

#include <string.h>

static uint64_t add_byte(uint64_t fingerprint, char byte)
{
    return (fingerprint ^ (unsigned char)byte) * UINT64_C(0x100000001b3);
}

uint64_t fingerprint_text(uint64_t fingerprint, const char *text)
{
    for (; *text != '\0'; text++)
        fingerprint = add_byte(fingerprint, *text);
    return add_byte(fingerprint, '\0');
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* A # that follows a space is DRL's old comment, unless a name follows it, as in a cast. */
static bool starts_line_comment(const char *at, const char *start)
{
    if (at[0] == '#')
        return at > start && is_space(at[-1]) &&
               (is_space(at[1]) || at[1] == '#' || at[-1] == '\n');
    return at[0] == '/' && at[1] == '/';
}

static const char *past_literal(const char *at, const char *end)
{
    char quote = *at++;
    for (; at < end && *at != quote; at++)
        at += *at == '\\';
    return at < end ? at + 1 : end;
}

uint64_t fingerprint_span(uint64_t fingerprint, Span span)
{
    if (span.source == NULL)
        return fingerprint;
    const char *start = span.source->text + span.start, *end = span.source->text + span.end;
    for (const char *at = start; at < end;) {
        if (is_space(*at)) {
            at++;
        } else if (starts_line_comment(at, start)) {
            at += strcspn(at, "\n");
        } else if (at[0] == '/' && at[1] == '*') {
            const char *close = strstr(at + 2, "*/");
            at = close != NULL ? close + 2 : end;
        } else {
            const char *past = *at == '"' || *at == '\'' ? past_literal(at, end) : at + 1;
            while (at < past)
                fingerprint = add_byte(fingerprint, *at++);
        }
    }
    return fingerprint;
}
