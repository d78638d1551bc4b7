/* Spells any text in the alphabet of C's names. */
#include "emit/c/names.h"

#include "base/unicode.h"
#include "core/fingerprint.h"

#include <string.h>

enum {
    LONGEST_SNAKE = 48
};

static bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

static bool is_upper(uint32_t c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(uint32_t c)
{
    return c >= 'a' && c <= 'z';
}

/* The `index`th of the words between spaces. */
static void add_word(Text *text, const char *words, size_t index, bool is_capital)
{
    for (; index > 0; index--)
        words = strchr(words, ' ') + 1;
    for (size_t i = 0; words[i] != ' '; i++) {
        bool raise = is_capital && i == 0 && is_lower((uint32_t)words[i]);
        text_add_char(text, (char)(raise ? words[i] - 'a' + 'A' : words[i]));
    }
}

/* Western European and Russian letters have usual spellings. Each alphabet has its 32 capitals
 * before its 32 small letters. */
static bool add_transliterated(Text *text, uint32_t c)
{
    static const char latin[] =
        "a a a a ae a ae c e e e e i i i i d n o o o o oe _ o u u u ue y th "
        "ss y ";
    static const char cyrillic[] = "a b v g d e zh z i j k l m n o p r s t u f h c ch sh shch  y  "
                                   "e yu ya ";
    if (c >= 0xC0 && c <= 0xFF)
        add_word(text, latin, c == 0xFF ? 32 : c % 32, c < 0xDF);
    else if (c >= 0x410 && c < 0x450)
        add_word(text, cyrillic, (c - 0x410) % 32, c < 0x430);
    else
        return false;
    return true;
}

/* Other letters become their code points if `keeps_letters`, and otherwise a gap; an
 * apostrophe then leaves none. */
static const char *spell(Arena *arena, const char *hint, bool keeps_letters)
{
    Text text = {.arena = arena};
    hint += strspn(hint, "$");
    size_t length = strlen(hint);
    for (size_t at = 0; at < length;) {
        uint32_t c = 0;
        size_t size = utf8_decode(hint + at, length - at, &c);
        at += size > 0 ? size : 1;
        if (is_digit(c) || is_upper(c) || is_lower(c))
            text_add_char(&text, (char)c);
        else if ((c == '\'' && !keeps_letters) || add_transliterated(&text, c))
            continue;
        else if (c >= 0x80 && keeps_letters)
            text_printf(&text, "u%04X", (unsigned)c);
        else
            text_add_char(&text, '_');
    }
    return text_string(&text);
}

const char *c_spelling(Arena *arena, const char *hint)
{
    const char *name = hint + strspn(hint, "$");
    const char *end = name;
    while (*end == '_' || is_digit((uint32_t)*end) || is_upper((uint32_t)*end) ||
           is_lower((uint32_t)*end))
        end++;
    return *end == '\0' ? name : spell(arena, hint, true);
}

/* Whether spell() would do no more than make gaps of what is no letter or digit. */
static bool is_plain_ascii(const char *hint)
{
    while ((signed char)*hint > 0 && *hint != '\'')
        hint++;
    return *hint == '\0';
}

static bool is_gap(char c)
{
    return !is_lower((uint32_t)c) && !is_upper((uint32_t)c) && !is_digit((uint32_t)c);
}

static bool starts_word(const char *name, size_t at)
{
    uint32_t before = (uint32_t)name[at - 1];
    return is_gap(name[at - 1]) ||
           (is_upper((uint32_t)name[at]) && (is_lower(before) || is_lower((uint32_t)name[at + 1])));
}

const char *snake_case(Arena *arena, const char *hint)
{
    const char *name = is_plain_ascii(hint) ? hint : spell(arena, hint, false);
    char snake[LONGEST_SNAKE + 2];
    size_t length = 0, whole_words = 0;
    for (size_t at = 0; name[at] != '\0' && length <= LONGEST_SNAKE; at++) {
        if (is_gap(name[at]))
            continue;
        if (length > 0 && starts_word(name, at)) {
            whole_words = length;
            snake[length++] = '_';
        }
        bool lower = is_upper((uint32_t)name[at]);
        snake[length++] = (char)(lower ? name[at] - 'A' + 'a' : name[at]);
    }
    if (length > LONGEST_SNAKE)
        length = whole_words > 0 ? whole_words : LONGEST_SNAKE;
    return arena_strndup(arena, snake, length);
}

const char *upper_case(Arena *arena, const char *hint)
{
    char *name = arena_printf(arena, "%s", snake_case(arena, hint));
    for (char *c = name; *c != '\0'; c++) {
        if (is_lower((uint32_t)*c))
            *c = (char)(*c - 'a' + 'A');
    }
    return name;
}

const char *with_digest(Arena *arena, const char *words, const char *whole)
{
    uint64_t hash = fingerprint_text(EMPTY_FINGERPRINT, whole);
    return arena_printf(arena, "%s%s%04x", words, words[0] != '\0' ? "_" : "",
                        (unsigned)((hash ^ hash >> 32) & 0xFFFF));
}
