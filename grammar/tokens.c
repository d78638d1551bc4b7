/* Collects the scanner's tokens, knows Java's reserved words, and pairs brackets. */
#include "tokens.h"

#include "parser.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct ReservedWord {
    const char *text;
    int kind;
} ReservedWord;

/* In alphabetical order. */
static const ReservedWord reserved_words[] = {
    {"abstract", T_MODIFIER},
    {"assert", T_ASSERT},
    {"boolean", T_PRIMITIVE},
    {"break", T_BREAK},
    {"byte", T_PRIMITIVE},
    {"case", T_CASE},
    {"catch", T_CATCH},
    {"char", T_PRIMITIVE},
    {"class", T_CLASS},
    {"continue", T_CONTINUE},
    {"default", T_DEFAULT},
    {"do", T_DO},
    {"double", T_PRIMITIVE},
    {"else", T_ELSE},
    {"enum", T_ENUM},
    {"extends", T_EXTENDS},
    {"false", T_BOOLEAN},
    {"final", T_MODIFIER},
    {"finally", T_FINALLY},
    {"float", T_PRIMITIVE},
    {"for", T_FOR},
    {"if", T_IF},
    {"implements", T_IMPLEMENTS},
    {"import", T_IMPORT},
    {"instanceof", T_INSTANCEOF},
    {"int", T_PRIMITIVE},
    {"interface", T_INTERFACE},
    {"long", T_PRIMITIVE},
    {"native", T_MODIFIER},
    {"new", T_NEW},
    {"null", T_NULL},
    {"package", T_PACKAGE},
    {"private", T_MODIFIER},
    {"protected", T_MODIFIER},
    {"public", T_MODIFIER},
    {"return", T_RETURN},
    {"short", T_PRIMITIVE},
    {"static", T_MODIFIER},
    {"strictfp", T_MODIFIER},
    {"super", T_SUPER},
    {"switch", T_SWITCH},
    {"synchronized", T_SYNCHRONIZED},
    {"this", T_THIS},
    {"throw", T_THROW},
    {"throws", T_THROWS},
    {"transient", T_MODIFIER},
    {"true", T_BOOLEAN},
    {"try", T_TRY},
    {"void", T_PRIMITIVE},
    {"volatile", T_MODIFIER},
    {"while", T_WHILE},
};

bool is_word_kind(int kind)
{
    return kind == T_NAME || (kind >= T_BOOLEAN && kind <= T_WHILE);
}

bool is_opening_kind(int kind)
{
    return kind == '(' || kind == '[' || kind == '{';
}

bool is_closing_kind(int kind)
{
    return kind == ')' || kind == ']' || kind == '}';
}

bool span_is(Span span, const char *text)
{
    const char *at = span.source->text + span.start, *end = span.source->text + span.end;
    while (at < end && *at == *text) {
        at++;
        text++;
    }
    return at == end && *text == '\0';
}

void add_token(Scanner *scanner, int kind)
{
    uint32_t next = (uint32_t)scanner->tokens.count + 1;
    Tokens *tokens = &scanner->tokens;
    if (tokens->count == tokens->capacity) { /* in place, as a file may have millions */
        tokens->capacity = tokens->count > 0 ? 2 * tokens->count : 8;
        tokens->at = arena_enlarge(scanner->arena, tokens->at, tokens->count * sizeof(Token),
                                   tokens->capacity * sizeof(Token));
    }
    tokens->at[tokens->count++] =
        (Token){kind, scanner->start, scanner->end, next, next, scanner->at_line_start};
    scanner->at_line_start = false;
    if (kind == '(')
        scanner->open_parentheses++;
    else if (kind == ')' && scanner->open_parentheses > 0)
        scanner->open_parentheses--;
}

static Token last_token(const Scanner *scanner)
{
    return scanner->tokens.count ? scanner->tokens.at[scanner->tokens.count - 1] : (Token){0};
}

static int compare_with_reserved(const void *key, const void *entry)
{
    const Scanner *scanner = key;
    const char *reserved = ((const ReservedWord *)entry)->text;
    if (scanner->text[scanner->start] != reserved[0])
        return (unsigned char)scanner->text[scanner->start] - reserved[0];
    size_t length = scanner->end - scanner->start;
    int order = strncmp(scanner->text + scanner->start, reserved, length);
    return order == 0 && reserved[length] != '\0' ? -1 : order;
}

void add_word(Scanner *scanner)
{
    const ReservedWord *reserved = bsearch(scanner, reserved_words, COUNT_OF(reserved_words),
                                           sizeof *reserved, compare_with_reserved);
    int kind = reserved ? reserved->kind : T_NAME;
    int before = last_token(scanner).kind;
    bool may_follow_dot = kind == T_THIS || kind == T_SUPER || kind == T_NEW || kind == T_CLASS;
    bool is_member = (before == '.' || before == T_NULL_SAFE) && !may_follow_dot;
    if ((is_member && !scanner->at_line_start) || (before == '@' && kind != T_INTERFACE))
        kind = T_NAME;
    add_token(scanner, kind);
}

/* Otherwise it is an inline cast, which touches both its neighbours: `address#LongAddress`. */
bool hash_starts_comment(const Scanner *scanner)
{
    Token before = last_token(scanner);
    unsigned char next = (unsigned char)scanner->text[scanner->end];
    if (!scanner->is_drl)
        return false;
    if (before.end != scanner->start || !(isalnum(next) || next >= 0x80))
        return true;
    if (before.kind == T_NAME && scanner->open_parentheses == 0)
        return before.starts_line || !isupper(next);
    bool follows_operand = is_word_kind(before.kind) || before.kind == T_NUMBER ||
                           before.kind == ')' || before.kind == ']';
    return !follows_operand || scanner->open_parentheses == 0;
}

/* DRL lets a string run over lines, but far more often a quote was forgotten. Then what seems to
 * close the string really opens another, and the rest of its line has an odd number of quotes. */
bool is_string_over_lines(const Scanner *scanner)
{
    bool is_balanced = true;
    for (uint32_t i = scanner->end; i < scanner->limit && scanner->text[i] != '\n'; i++) {
        if (scanner->text[i] == '\\')
            i++;
        else if (scanner->text[i] == '"')
            is_balanced = !is_balanced;
    }
    return scanner->is_drl && is_balanced;
}

static int opening_kind_of(int closing)
{
    if (closing == ')')
        return '(';
    return closing == ']' ? '[' : '{';
}

uint32_t match_brackets(Token *tokens, uint32_t from, uint32_t to)
{
    Token *open[MAX_NESTING];
    size_t depth = 0;
    for (uint32_t i = from; i < to; i++) {
        if (is_opening_kind(tokens[i].kind)) {
            if (depth == MAX_NESTING)
                return i;
            tokens[i].close = tokens[i].after = to;
            open[depth++] = &tokens[i];
        } else if (is_closing_kind(tokens[i].kind)) {
            size_t partner = depth;
            while (partner > 0 && open[partner - 1]->kind != opening_kind_of(tokens[i].kind))
                partner--;
            for (; partner > 0 && depth >= partner; depth--) {
                open[depth - 1]->close = i;
                open[depth - 1]->after = depth == partner ? i + 1 : i;
            }
        }
    }
    return to;
}
