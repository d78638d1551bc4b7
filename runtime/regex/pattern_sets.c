/* The parts of a pattern that take one character: literals, escapes and classes. */
#include "../core/memory.h"
#include "category.h"
#include "pattern_reader.h"

/* What reading an escape gives when it has added a set instead of naming a character. */
#define CHARSET_ADDED (-1)

enum {
    CHARSET_CASED = 1 << DRL_UPPER_LETTER | 1 << DRL_LOWER_LETTER | 1 << DRL_TITLE_LETTER,
    CHARSET_LETTERS = CHARSET_CASED | 1 << DRL_OTHER_LETTER
};

/* `ranges` holds the first and last character of each. Without them it is `kinds`. */
static const struct {
    char name[9];
    uint8_t kinds;
    const char *ranges;
} charset_names[] = {
    {"d", 0, "09"},
    {"w", 0, "azAZ09__"},
    {"s", 0, "\t\r  "},
    {"v", 0, "\n\r\xc2\x85\xc2\x85\xe2\x80\xa8\xe2\x80\xa9"},
    {"h", 0,
     "\t\t  "
     "\xc2\xa0\xc2\xa0\xe1\x9a\x80\xe1\x9a\x80\xe1\xa0\x8e\xe1\xa0\x8e\xe2\x80\x80\xe2\x80\x8a"
     "\xe2\x80\xaf\xe2\x80\xaf\xe2\x81\x9f\xe2\x81\x9f\xe3\x80\x80\xe3\x80\x80"},
    {"Lower", 0, "az"},
    {"Upper", 0, "AZ"},
    {"ASCII", 0, "\0\x7f"},
    {"Alpha", 0, "azAZ"},
    {"Digit", 0, "09"},
    {"Alnum", 0, "azAZ09"},
    {"Punct", 0, "!/:@[`{~"},
    {"Graph", 0, "!~"},
    {"Print", 0, " ~"},
    {"Blank", 0, "\t\t  "},
    {"Cntrl", 0, "\0\x1f\x7f\x7f"},
    {"XDigit", 0, "09afAF"},
    {"Space", 0, "\t\r  "},
    {"L", CHARSET_LETTERS, NULL},
    {"IsL", CHARSET_LETTERS, NULL},
    {"IsLetter", CHARSET_LETTERS, NULL},
    {"Lu", 1 << DRL_UPPER_LETTER, NULL},
    {"Ll", 1 << DRL_LOWER_LETTER, NULL},
    {"Lt", 1 << DRL_TITLE_LETTER, NULL},
    {"Nd", 1 << DRL_DECIMAL_DIGIT, NULL},
    {"IsDigit", 1 << DRL_DECIMAL_DIGIT, NULL},
};

static bool charset_is_letter(int32_t character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static void charset_add_range(drl_pattern_reader *reader, int32_t first, int32_t last)
{
    const bool folds = (reader->flags & DRL_IGNORES_CASE) != 0;
    drl_pattern_add(reader, folds ? DRL_SET_FOLDED_RANGE : DRL_SET_RANGE, first, last);
}

/* Counts a set that has been added, and joins it to those before it. */
static void charset_join(drl_pattern_reader *reader, drl_pattern_step_kind kind, int32_t *count)
{
    if (++*count > 1)
        drl_pattern_add(reader, kind, 0, 0);
}

static void charset_add_ranges(drl_pattern_reader *reader, const char *ranges)
{
    int32_t count = 0;
    do {
        const int32_t first = drl_pattern_read(&ranges);
        charset_add_range(reader, first, drl_pattern_read(&ranges));
        charset_join(reader, DRL_SET_OR, &count);
    } while (*ranges != '\0');
}

static bool charset_add_named(drl_pattern_reader *reader, const char *name, size_t size)
{
    for (size_t i = 0; i < sizeof charset_names / sizeof charset_names[0]; i++) {
        int32_t kinds = charset_names[i].kinds;
        if (strlen(charset_names[i].name) != size || memcmp(charset_names[i].name, name, size) != 0)
            continue;
        if ((reader->flags & DRL_IGNORES_CASE) && (kinds & CHARSET_CASED))
            kinds |= CHARSET_CASED;
        if (kinds != 0)
            drl_pattern_add(reader, DRL_SET_KINDS, kinds, 0);
        else
            charset_add_ranges(reader, charset_names[i].ranges);
        return true;
    }
    return false;
}

/* After \p or \P: one letter, or a name in braces. */
static void charset_read_property(drl_pattern_reader *reader)
{
    const bool has_braces = drl_pattern_take(reader, "{");
    const char *name = reader->at;
    while (reader->at < reader->end && (has_braces ? *reader->at != '}' : reader->at == name))
        reader->at++;
    const size_t size = (size_t)(reader->at - name);
    if (size == 0 || (has_braces && !drl_pattern_take(reader, "}")))
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "illegal character property");
    else if (*name > 'Z' || !charset_add_named(reader, name, size))
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED,
                           "a property other than POSIX's, L, Lu, Ll, Lt and Nd");
}

static int32_t charset_read_number(drl_pattern_reader *reader, int32_t radix, int fewest, int most)
{
    int32_t value = 0;
    int count = 0;
    for (; count < most; count++, reader->at++) {
        const char next = *reader->at;
        const int32_t digit = charset_is_letter(next) ? (next | 0x20) - 'a' + 10
                              : next <= '9'           ? next - '0'
                                                      : -1;
        if (digit < 0 || digit >= radix)
            break;
        value = value * radix + digit;
    }
    if (count < fewest || value > DRL_MAX_CODE_POINT)
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "illegal escape sequence");
    return value;
}

static int32_t charset_read_hexadecimal(drl_pattern_reader *reader)
{
    if (!drl_pattern_take(reader, "{"))
        return charset_read_number(reader, 16, 2, 2);
    const int32_t value = charset_read_number(reader, 16, 1, 7);
    if (!drl_pattern_take(reader, "}"))
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "illegal escape sequence");
    return value;
}

/* After \u. Two that make a surrogate pair are one character. */
static int32_t charset_read_units(drl_pattern_reader *reader)
{
    const int32_t high = charset_read_number(reader, 16, 4, 4);
    drl_pattern_reader ahead = *reader;
    if (high >> 10 != 0xd800 >> 10 || !drl_pattern_take(&ahead, "\\u"))
        return high;
    const int32_t low = charset_read_number(&ahead, 16, 4, 4);
    if (low >> 10 != 0xdc00 >> 10)
        return high;
    *reader = ahead;
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

static int32_t charset_read_lettered_set(drl_pattern_reader *reader, int32_t letter)
{
    const char name = (char)(letter | 0x20);
    if (name == 'p')
        charset_read_property(reader);
    else if (letter == 'G' || letter == 'N' || letter == 'X' || letter == 'Q')
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "\\G, \\N, \\X, or \\Q in a class");
    else if (!charset_add_named(reader, &name, 1))
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "illegal escape sequence");
    if (letter != name)
        drl_pattern_add(reader, DRL_SET_NOT, 0, 0);
    return CHARSET_ADDED;
}

/* A character, escaped or not, or else CHARSET_ADDED. */
static int32_t charset_read_single(drl_pattern_reader *reader)
{
    static const char controls[] = "t\tn\nr\rf\fa\ae\x1b";
    const bool is_escaped = drl_pattern_take(reader, "\\");
    if (reader->at == reader->end) {
        drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "it ends too early");
        return 0;
    }
    const int32_t character = drl_pattern_read(&reader->at);
    if (!is_escaped)
        return character;
    for (const char *control = controls; *control != '\0'; control += 2)
        if (control[0] == character)
            return control[1];
    if (character == '0')
        return charset_read_number(reader, 8, 1, *reader->at <= '3' ? 3 : 2);
    if (character == 'x')
        return charset_read_hexadecimal(reader);
    if (character == 'u')
        return charset_read_units(reader);
    if (character == 'c' && reader->at < reader->end)
        return drl_pattern_read(&reader->at) ^ 64;
    if (character == 'k' || (character >= '1' && character <= '9')) {
        drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "a back-reference");
        return 0;
    }
    return charset_is_letter(character) ? charset_read_lettered_set(reader, character) : character;
}

static void charset_read_range(drl_pattern_reader *reader)
{
    const int32_t first = charset_read_single(reader);
    int32_t last = first;
    if (first == CHARSET_ADDED)
        return;
    if (reader->at[0] == '-' && reader->at[1] != ']' && reader->at[1] != '[') {
        reader->at++;
        last = charset_read_single(reader);
        if (last < first)
            drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "illegal character range");
    }
    charset_add_range(reader, first, last);
}

/* After the "[". A "]" that comes first stands for itself. */
static void charset_read_class(drl_pattern_reader *reader)
{
    const bool is_negated = drl_pattern_take(reader, "^");
    int32_t operands = 0;
    int32_t members = 0;
    if (!drl_pattern_descend(reader))
        return;
    for (;;) {
        drl_pattern_skip_space(reader);
        const bool ends = operands + members > 0 && drl_pattern_take(reader, "]");
        if (ends || drl_pattern_take(reader, "&&")) {
            if (members == 0)
                drl_pattern_refuse(reader, DRL_PATTERN_UNSUPPORTED, "&& with an empty side");
            charset_join(reader, DRL_SET_AND, &operands);
            members = 0;
            if (ends)
                break;
            continue;
        }
        if (reader->at == reader->end) {
            drl_pattern_refuse(reader, DRL_PATTERN_WRONG, "unclosed character class");
            break;
        }
        if (drl_pattern_take(reader, "["))
            charset_read_class(reader);
        else
            charset_read_range(reader);
        charset_join(reader, DRL_SET_OR, &members);
    }
    if (is_negated)
        drl_pattern_add(reader, DRL_SET_NOT, 0, 0);
    reader->depth--;
}

void drl_pattern_add_literal(drl_pattern_reader *reader, int32_t character)
{
    if ((reader->flags & DRL_IGNORES_CASE) && charset_is_letter(character)) {
        drl_pattern_add(reader, DRL_STEP_SET, 1, 0);
        charset_add_range(reader, character, character);
    } else {
        drl_pattern_add(reader, DRL_STEP_CHARACTER, character, 0);
    }
}

static void charset_add_dot(drl_pattern_reader *reader)
{
    if (reader->flags & DRL_DOT_TAKES_ALL) {
        charset_add_range(reader, 0, DRL_MAX_CODE_POINT);
    } else {
        charset_add_ranges(reader, "\n\n\r\r\xc2\x85\xc2\x85\xe2\x80\xa8\xe2\x80\xa9");
        drl_pattern_add(reader, DRL_SET_NOT, 0, 0);
    }
}

void drl_pattern_read_character(drl_pattern_reader *reader)
{
    drl_pattern *pattern = reader->pattern;
    const int32_t start = pattern->count;
    int32_t character = CHARSET_ADDED;
    drl_pattern_add(reader, DRL_STEP_SET, 0, 0);
    if (drl_pattern_take(reader, "."))
        charset_add_dot(reader);
    else if (drl_pattern_take(reader, "["))
        charset_read_class(reader);
    else
        character = charset_read_single(reader);
    if (pattern->status != DRL_PATTERN_OK)
        return;
    if (character == CHARSET_ADDED) {
        pattern->steps[start].a = pattern->count - start - 1;
    } else {
        pattern->count = start;
        drl_pattern_add_literal(reader, character);
    }
}

static bool charset_member_takes(const drl_step *member, int32_t character)
{
    if (member->kind == DRL_SET_KINDS)
        return (member->a >> drl_category_of(character) & 1) != 0;
    const bool folds = member->kind == DRL_SET_FOLDED_RANGE && charset_is_letter(character);
    const int32_t other = folds ? character ^ 0x20 : character;
    return (character >= member->a && character <= member->b) ||
           (other >= member->a && other <= member->b);
}

bool drl_step_takes(const drl_step *step, int32_t character)
{
    uint64_t stack = 0; /* of truth values, the top one lowest; two for each level of nesting */
    if (step->kind == DRL_STEP_CHARACTER)
        return step->a == character;
    for (const drl_step *part = step + 1; part <= step + step->a; part++) {
        if (part->kind == DRL_SET_NOT)
            stack ^= 1;
        else if (part->kind == DRL_SET_OR)
            stack = stack >> 1 | (stack & 1);
        else if (part->kind == DRL_SET_AND)
            stack = stack >> 1 & (stack | ~(uint64_t)1);
        else
            stack = stack << 1 | charset_member_takes(part, character);
    }
    return (stack & 1) != 0;
}
