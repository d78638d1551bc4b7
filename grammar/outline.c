/* Finds where each declaration of a rule file ends. None of DRL's words is reserved and brackets
 * may be unclosed, so the evidence is a word's neighbours and its place on the line. */
#include "outline.h"

static const char *const declaration_words[] = {
    "rule", "query", "declare", "function", "import", "global", "package", "extern", NULL};

void list_declaration_words(Arena *arena, Strings *words)
{
    for (const char *const *word = declaration_words; *word; word++)
        PUSH(arena, *words, *word);
    PUSH(arena, *words, "input");
    PUSH(arena, *words, "terminal");
}

static bool follows_dot(const Filter *f, uint32_t at)
{
    return at > 0 && (f->in[at - 1].kind == '.' || f->in[at - 1].kind == T_NULL_SAFE) &&
           !starts_line(f, at);
}

/* A string, even in the wrong quotes, or any word that does not go on with an expression: Java's
 * keywords too. */
static bool is_title(const Filter *f, uint32_t at)
{
    int kind = kind_at(f, at);
    return kind == T_STRING || kind == T_CURLY_QUOTE ||
           (is_word_kind(kind) && kind != T_INSTANCEOF && !is_word_operator(f, at));
}

/* A declaration's word and then a name, which nothing inside a declaration looks like. */
static bool starts_declaration(const Filter *f, uint32_t at)
{
    return any_word_at(f, at, declaration_words) && !follows_dot(f, at) && is_title(f, at + 1);
}

bool surely_starts_declaration(const Filter *f, uint32_t at)
{
    return starts_line(f, at) && !starts_line(f, at + 1) && starts_declaration(f, at);
}

uint32_t find_group_end(const Filter *f, uint32_t at, int opening, int closing)
{
    unsigned depth = 0;
    for (; at < f->limit && !surely_starts_declaration(f, at); at++) {
        if (kind_at(f, at) == opening)
            depth++;
        else if (kind_at(f, at) == closing && depth > 0 && --depth == 0)
            return at + 1;
    }
    return at < f->limit ? at : f->limit;
}

static bool starts_other(const Filter *f, uint32_t at)
{
    static const char *const named[] = {"unit", "input", "quest", NULL};
    return (any_word_at(f, at, named) && kind_at(f, at + 1) == T_NAME) ||
           (word_at(f, at, "input") && is_title(f, at + 1)) ||
           (word_at(f, at, "terminal") &&
            (kind_at(f, at + 1) == '(' || word_at(f, at + 1, "when")));
}

/* Of those, one that cannot be a statement, such as `input x = 1;` or `terminal( x );`. */
static bool starts_other_but_no_statement(const Filter *f, uint32_t at)
{
    if (!starts_other(f, at))
        return false;
    if (kind_at(f, at + 1) == '(')
        return word_at(f, find_group_end(f, at + 1, '(', ')'), "when");
    int next = kind_at(f, at + 2);
    return next == '(' || next == '@' || is_word_kind(next);
}

/* ---- `end` ---- */

static bool is_end(const Filter *f, uint32_t at)
{
    if (!word_at(f, at, "end") || follows_dot(f, at))
        return false;
    uint32_t next = kind_at(f, at + 1) == ';' ? at + 2 : at + 1;
    if (next >= f->limit || starts_declaration(f, next) || starts_other_but_no_statement(f, next))
        return true;
    if (next == at + 1 && (starts_other(f, next) || attribute_at(f, next)))
        return kind_at(f, next + 1) != ':';
    /* Alone on its line, unless it completes an expression or one goes on after it. */
    int before = f->in[at - 1].kind;
    int following = kind_at(f, next);
    bool follows_statement = is_word_kind(before) || is_closing_kind(before) || before == ';' ||
                             before == T_STRING || before == T_NUMBER || before == T_THEN;
    bool is_continued = !is_word_kind(following) && following != '@' && following != T_STRING &&
                        following != T_STRAY_CHARACTER && following != T_UNCLOSED_COMMENT;
    return starts_line(f, at) && starts_line(f, next) && follows_statement && before != T_RETURN &&
           !is_continued;
}

/* Marks the `end`, and gives the index past it or, without one, of the next declaration. */
static uint32_t find_end(Filter *f)
{
    for (uint32_t at = f->at + 2; at < f->limit; at++) {
        if (surely_starts_declaration(f, at))
            return at;
        if (is_end(f, at)) {
            f->in[at].kind = T_END;
            return at + 1;
        }
    }
    return f->limit;
}

/* ---- `when` and `then` ---- */

/* The first such word outside brackets; if one is unclosed, simply the first. */
static uint32_t find_keyword(const Filter *f, uint32_t from, uint32_t to, const char *word)
{
    uint32_t first = to;
    unsigned depth = 0;
    for (uint32_t at = from; at < to; at++) {
        int kind = kind_at(f, at);
        if (is_opening_kind(kind))
            depth++;
        else if (is_closing_kind(kind) && depth > 0)
            depth--;
        if (!word_at(f, at, word) || follows_dot(f, at))
            continue;
        if (depth == 0)
            return at;
        first = first < at ? first : at;
    }
    return first;
}

static bool starts_named_consequence(const Filter *f, uint32_t at)
{
    return word_at(f, at, "then") && !follows_dot(f, at) && kind_at(f, at + 1) == '[' &&
           is_word_kind(kind_at(f, at + 2)) && kind_at(f, at + 3) == ']' &&
           kind_at(f, at + 4) != '=' && kind_at(f, at + 4) != '.';
}

/* `start` is past the name. */
static void mark_rule_parts(Filter *f, uint32_t start, uint32_t end)
{
    uint32_t then = find_keyword(f, start, end, "then");
    uint32_t when = find_keyword(f, start, then, "when");
    if (when < then)
        f->in[when].kind = T_WHEN;
    for (uint32_t at = then; at < end; at++) {
        if (at == then || starts_named_consequence(f, at))
            f->in[at].kind = T_THEN;
    }
}

/* No bracket reaches over a marked word. */
static Item pair_brackets(Filter *f, Item item)
{
    uint32_t from = f->at;
    for (uint32_t at = from; at <= item.end; at++) {
        int kind = at < item.end ? f->in[at].kind : T_END;
        if (kind != T_WHEN && kind != T_THEN && kind != T_END && kind != T_STAGE)
            continue;
        uint32_t too_deep = match_brackets(f->in, from, at);
        if (too_deep != at)
            return (Item){.kind = ITEM_TOO_DEEP, .end = item.end, .too_deep = too_deep};
        from = at;
    }
    return item;
}

/* ---- Declarations without `end` ---- */

static uint32_t find_next_declaration(const Filter *f, uint32_t at)
{
    while (at < f->limit && !surely_starts_declaration(f, at) && !starts_quest(f, at))
        at++;
    return at;
}

/* A short declaration ends with its line or its semicolon, or where another follows on the line. */
static uint32_t find_line_end(const Filter *f, uint32_t at)
{
    for (; at < f->limit && kind_at(f, at - 1) != ';'; at++) {
        int before = kind_at(f, at - 1);
        bool is_inside =
            before == '.' || before == '<' || before == ',' || kind_at(f, at + 1) == '.';
        bool is_next = starts_declaration(f, at) || starts_other(f, at) ||
                       (attribute_at(f, at) && kind_at(f, at + 1) == T_STRING);
        bool is_on_same_line = at > f->at + 1 && !is_inside && !starts_line(f, at + 1);
        if (starts_line(f, at) ? is_next || !is_inside : is_next && is_on_same_line)
            break;
    }
    return at < f->limit ? at : f->limit;
}

/* An attribute's value may be in brackets, which have to be paired before it can be skipped. */
static Item outline_attribute(Filter *f)
{
    uint32_t end = skip_hyphenated_word(f, f->at);
    end = kind_at(f, end) == '(' ? find_group_end(f, f->at + 2, '(', ')') : find_line_end(f, end);
    Item item = pair_brackets(f, (Item){.kind = ITEM_DECLARATION, .end = end});
    if (item.kind == ITEM_DECLARATION && skip_attribute(f, f->at) < end)
        item.end = skip_attribute(f, f->at);
    return item;
}

/* ---- Items ---- */

static Item outline_unit(Filter *f)
{
    return (Item){.kind = ITEM_UNIT, .end = find_line_end(f, f->at + 1)};
}

Item outline_item(Filter *f)
{
    Item item = {.kind = ITEM_DECLARATION};
    if (word_at(f, f->at, "rule") || word_at(f, f->at, "input")) {
        item.end = find_end(f);
        mark_rule_parts(f, f->at + 2, item.end);
    } else if (word_at(f, f->at, "terminal")) {
        item.end = find_end(f);
        mark_rule_parts(f, f->at + 1, item.end);
    } else if (word_at(f, f->at, "query") || word_at(f, f->at, "declare")) {
        item.end = find_end(f);
    } else if (word_at(f, f->at, "quest") && kind_at(f, f->at + 1) == T_NAME) {
        item.end = mark_quest(f);
    } else if (word_at(f, f->at, "function")) {
        item.end = find_group_end(f, f->at + 2, '{', '}');
    } else if (word_at(f, f->at, "extern")) {
        item.end = find_group_end(f, f->at + 2, '(', ')');
    } else if (any_word_at(f, f->at, declaration_words)) {
        item.end = find_line_end(f, f->at + 1);
    } else if (attribute_at(f, f->at)) {
        return outline_attribute(f);
    } else if (starts_other(f, f->at)) {
        return outline_unit(f);
    } else if (word_at(f, f->at, "template")) {
        return (Item){.kind = ITEM_UNKNOWN, .end = f->limit};
    } else {
        return (Item){.kind = ITEM_UNKNOWN, .end = find_next_declaration(f, f->at + 1)};
    }
    return pair_brackets(f, item);
}
