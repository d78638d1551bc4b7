/* Compares replies by writing each in one canonical way. */
#include "reply.h"

#include "write.h"

#include <stdlib.h>
#include <string.h>

typedef struct Reader {
    Arena *arena;
    const char *at;
    bool is_unordered;
} Reader;

static const char *join(Arena *arena, Strings parts, bool should_sort)
{
    Text text = {.arena = arena};
    if (should_sort)
        sort_strings(parts);
    for (size_t i = 0; i < parts.count; i++)
        add_item(&text, ",", parts.at[i]);
    return arena_printf(arena, "(%s)", text_string(&text));
}

static bool is_multiset(const Reader *r, const char *key)
{
    const char *quoted = arena_printf(r->arena, " %s ", key);
    return strstr(" \"added\" \"changed\" \"removed\" ", quoted) ||
           (r->is_unordered && strstr(" \"printed\" \"rows\" \"facts\" ", quoted));
}

static const char *read_scalar(Reader *r, const char *key)
{
    const char *start = r->at++;
    r->at += strcspn(r->at, *start == '"' ? "\"" : " ,]}");
    r->at += *start == '"' && *r->at == '"';
    char *text = arena_strndup(r->arena, start, (size_t)(r->at - start));
    if (!is_multiset(r, key))
        return text;
    Strings lines = {0};
    for (char *line = text + 1, *end = strstr(line, "\\n"); end;
         line = end + 2, end = strstr(line, "\\n"))
        PUSH(r->arena, lines, arena_strndup(r->arena, line, (size_t)(end - line)));
    return join(r->arena, lines, true);
}

static bool has_more(Reader *r)
{
    r->at += strspn(r->at, " ,:");
    return *r->at && *r->at != ']' && *r->at != '}';
}

static const char *read_value(Reader *r, const char *key)
{
    if (!has_more(r))
        return "";
    char opening = *r->at;
    if (opening != '[' && opening != '{')
        return read_scalar(r, key);
    Strings parts = {0};
    for (r->at++; has_more(r);) {
        const char *part = read_value(r, "");
        if (opening == '{')
            part = arena_printf(r->arena, "%s:%s", part, read_value(r, part));
        PUSH(r->arena, parts, part);
    }
    r->at += *r->at != '\0';
    return join(r->arena, parts, opening == '{' || is_multiset(r, key));
}

bool replies_agree(const char *a, const char *b, bool is_unordered)
{
    if (string_equals(a, b))
        return true;
    Arena *arena = arena_new();
    bool agree = string_equals(read_value(&(Reader){arena, a, is_unordered}, ""),
                               read_value(&(Reader){arena, b, is_unordered}, ""));
    arena_free(arena);
    return agree;
}

/* ---- Taking a reply apart ---- */

static const char *end_of_item(const char *at)
{
    int depth = 0;
    for (bool is_quoted = false; *at && (is_quoted || depth > 0 || !strchr(",]}", *at)); at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

Strings json_items(Arena *arena, const char *value)
{
    Strings items = {0};
    for (const char *at = value; *at == '[' || *at == '{' || *at == ',';) {
        const char *start = at + 1 + strspn(at + 1, " ");
        at = end_of_item(start);
        if (at > start)
            PUSH(arena, items, arena_strndup(arena, start, (size_t)(at - start)));
    }
    return items;
}

const char *json_member(Arena *arena, const char *object, const char *key)
{
    const char *start = arena_printf(arena, "\"%s\": ", key);
    Strings members = strstr(object, start) ? json_items(arena, object) : (Strings){0};
    for (size_t i = 0; i < members.count; i++) {
        if (string_starts_with(members.at[i], start))
            return members.at[i] + strlen(start);
    }
    return "";
}

const char *json_without(Arena *arena, const char *object, const char *key)
{
    const char *start = arena_printf(arena, "\"%s\": ", key);
    Strings members = json_items(arena, object);
    Text rest = {.arena = arena};
    for (size_t i = 0; i < members.count; i++)
        add_item(&rest, ", ", string_starts_with(members.at[i], start) ? "" : members.at[i]);
    return arena_printf(arena, "{%s}", text_string(&rest));
}
