/* Two replies match if their canonical texts are equal: keys sorted, and unordered parts too. */
#include "replies.h"

#include "base/text.h"
#include "runtime/runner/json.h"

#include <stdlib.h>
#include <string.h>

static Strings split_at_newlines(Arena *arena, const char *text, bool keeps_blanks)
{
    Strings lines = {0};
    for (;; text++) {
        size_t length = strcspn(text, "\n");
        if (keeps_blanks || strspn(text, " \t\r") < length)
            PUSH(arena, lines, arena_strndup(arena, text, length));
        text += length;
        if (*text == '\0')
            return lines;
    }
}

Strings lines_of(Arena *arena, const char *text)
{
    return split_at_newlines(arena, text, false);
}

static const char *joined(Arena *arena, Strings items, bool is_sorted)
{
    if (is_sorted)
        sort_strings(items);
    Text text = {.arena = arena};
    for (size_t i = 0; i < items.count; i++)
        text_printf(&text, "%zu:%s", strlen(items.at[i]), items.at[i]);
    return text_string(&text);
}

static const char *quoted(Arena *arena, const drl_json *string)
{
    drl_buffer buffer = {0};
    drl_json_add_string(&buffer, string->text, string->size);
    const char *text = arena_strndup(arena, buffer.bytes, buffer.size);
    drl_buffer_free(&buffer);
    return text;
}

enum {
    NO_LEVEL = -1
};

/* Arrays that lie `unordered_level` levels down are sorted. */
static const char *canonical(Arena *arena, const drl_json *json, int unordered_level)
{
    if (json->kind < DRL_JSON_ARRAY)
        return json->kind == DRL_JSON_STRING ? quoted(arena, json) : json->text;
    bool is_object = json->kind == DRL_JSON_OBJECT;
    Strings items = {0};
    for (const drl_json *child = json->first; child; child = child->next)
        PUSH(arena, items,
             arena_printf(arena, "%s%s", is_object ? quoted(arena, child->key) : "",
                          canonical(arena, child, unordered_level - 1)));
    return arena_printf(arena, is_object ? "{%s}" : "[%s]",
                        joined(arena, items, is_object || unordered_level == 0));
}

static const char *canonical_part(Arena *arena, const drl_json *part, Strings unordered)
{
    const char *key = part->key->text;
    bool is_unordered = false;
    for (size_t i = 0; i < unordered.count; i++)
        is_unordered = is_unordered || string_equals(unordered.at[i], key);
    if (!is_unordered)
        return canonical(arena, part, NO_LEVEL);
    if (string_equals(key, "printed"))
        return joined(arena, split_at_newlines(arena, part->text, true), true);
    /* The lists of a change are in an object, in an array. */
    return canonical(arena, part, string_equals(key, "changes") ? 2 : 0);
}

static bool objects_match(Arena *arena, const drl_json *expected, const drl_json *actual,
                          Strings unordered)
{
    if (expected->size != actual->size)
        return false;
    for (const drl_json *wanted = expected->first; wanted; wanted = wanted->next) {
        const drl_json *got = drl_json_member(actual, wanted->key->text);
        if (!got || got->kind != wanted->kind)
            return false;
        bool matches = string_equals(wanted->key->text, "error")
                           ? got->size > 0 && strstr(got->text, wanted->text)
                           : string_equals(canonical_part(arena, wanted, unordered),
                                           canonical_part(arena, got, unordered));
        if (!matches)
            return false;
    }
    return true;
}

static const drl_json *parse_object(drl_scratch *scratch, const char *text)
{
    drl_json_parser parser = drl_json_start(scratch, text, strlen(text), 1);
    const drl_json *json = drl_json_parse_whole(&parser);
    return json && json->kind == DRL_JSON_OBJECT ? json : NULL;
}

bool reply_matches(Arena *arena, const char *expected, const char *actual, Strings unordered)
{
    drl_scratch scratch = {0};
    const drl_json *wanted = parse_object(&scratch, expected),
                   *got = parse_object(&scratch, actual);
    bool matches = wanted && got && objects_match(arena, wanted, got, unordered);
    drl_scratch_free(&scratch);
    return matches;
}

bool reply_is_error(const char *reply)
{
    drl_scratch scratch = {0};
    const drl_json *json = parse_object(&scratch, reply);
    bool is_error = json && drl_json_member(json, "error");
    drl_scratch_free(&scratch);
    return is_error;
}
