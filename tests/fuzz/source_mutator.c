/* Changes sources by whole tokens, brackets and lines. Changed bytes seldom get past the parser. */
#include "target.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

typedef struct Piece {
    const uint8_t *start, *end;
} Piece;

typedef enum Kind {
    NAME,
    TYPE_NAME,
    LITERAL,
    OPERATOR,
    GROUP,
    STATEMENT,
    LINE,
    KIND_COUNT
} Kind;

/* Pieces of each kind that the seeds have too few of. */
static const char *const rare_pieces[KIND_COUNT] = {
    [NAME] = "null this super true new static final void int long double float char byte short "
             "boolean var not exists forall from or and eval in contains memberOf matches after "
             "before count sum min max average collectList drools register errno NULL engine",
    [TYPE_NAME] = "Object String int long double float char byte boolean Integer Long Double "
                  "Character Boolean Number java.math.BigDecimal java.math.BigInteger Comparable "
                  "java.util.List java.util.Map java.util.Set java.util.Date java.time.LocalDate "
                  "java.util.List<String> int[] String[] Object[][] Class void Runnable",
    [LITERAL] =
        "0 -1 1.5 1.5f 1L 1B 1I 'a' \"\" \"1\" \"*/?\?/\" \"\\u0000\\ud800\" null true this "
        "2147483647 -2147483648 -9223372036854775808L 1e308 64 (1/0) (0.0/0) 0s 1d "
        "String.class (Object)null new\tint[0] x->x",
    [OPERATOR] = "+ - * / % << >> >>> & | ^ && || == != < <= > >= = += -= /= %= <<= >>>= := : , !.",
    [GROUP] = "() (null) (this) (0,0) {} [0] {return;} {throw\tnull;} {for(;;){}}",
    [STATEMENT] = "; return; break; continue; throw\tnull; {} while(true){} if(false)",
    [LINE] =
        "\nno-loop\n \nlock-on-active\n \nor\n \nnot\n \nexists\n \nObject()\n \neval(false)\n",
};

static bool is_word(uint8_t byte)
{
    return isalnum(byte) || byte == '_' || byte == '$';
}

static bool is_among(uint8_t byte, const char *set)
{
    return byte != 0 && strchr(set, byte) != NULL;
}

static bool starts(Kind kind, uint8_t before, uint8_t first)
{
    switch (kind) {
    case NAME:
        return !is_word(before) && is_word(first) && !isupper(first) && !isdigit(first);
    case TYPE_NAME:
        return !is_word(before) && isupper(first);
    case LITERAL:
        return is_among(before, " (") && (isdigit(first) || is_among(first, "\"$"));
    case OPERATOR:
        return before == ' ' && is_among(first, "+-*/%<>&|^=!:");
    case GROUP:
        return is_among(first, "([{");
    case STATEMENT:
        return is_among(before, ";{");
    default:
        return before == '\n';
    }
}

static const uint8_t *end_of(Kind kind, const uint8_t *start, const uint8_t *end)
{
    const uint8_t *at = start + 1;
    if (kind == GROUP || kind == STATEMENT) {
        int depth = is_among(*start, "([{");
        while (at < end && depth >= 0 && (depth > 0 || (kind == STATEMENT && at[-1] != ';'))) {
            depth += is_among(*at, "([{") - is_among(*at, ")]}");
            at += depth >= 0;
        }
    } else if (kind == LINE || *start == '"') {
        const uint8_t *last = memchr(at, kind == LINE ? '\n' : '"', (size_t)(end - at));
        at = last ? last + 1 : end;
    } else {
        while (at < end && (kind == OPERATOR ? ispunct(*at) != 0 : is_word(*at)))
            at++;
    }
    return at;
}

/* Empty if there is none. */
static Piece pick_piece(Kind kind, const uint8_t *data, size_t size, unsigned *seed)
{
    Piece piece = {data, data};
    for (size_t i = 1, count = 0; i < size; i++) {
        if (starts(kind, data[i - 1], data[i]) && pick(seed, ++count) == 0)
            piece.start = data + i;
    }
    if (piece.start != data)
        piece.end = end_of(kind, piece.start, data + size);
    return piece;
}

static Piece pick_rare_piece(Kind kind, unsigned *seed)
{
    const char *words = rare_pieces[kind], *word = words + pick(seed, strlen(words));
    while (word > words && word[-1] != ' ')
        word--;
    return (Piece){(const uint8_t *)word, (const uint8_t *)word + strcspn(word, " ")};
}

/* Puts `piece`, which may be part of `data`, in place of one of its kind or before it. */
static size_t put_piece(Kind kind, Piece piece, uint8_t *data, size_t size, size_t most,
                        unsigned *seed)
{
    Piece old = pick_piece(kind, data, size, seed);
    if (kind >= STATEMENT && pick(seed, 2) == 0)
        old.end = old.start;
    size_t before = (size_t)(old.start - data), after = (size_t)(data + size - old.end);
    size_t added = (size_t)(piece.end - piece.start);
    uint8_t copy[1024];
    if (before + added + after > most || added > sizeof copy)
        return size;
    memcpy(copy, piece.start, added);
    memmove(data + before + added, old.end, after);
    memcpy(data + before, copy, added);
    return before + added + after;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    size_t way = pick(&seed, 10);
    if (way == 0)
        return LLVMFuzzerMutate(data, size, most);
    Kind kind = (Kind)pick(&seed, KIND_COUNT);
    Piece piece = way < 5 ? pick_rare_piece(kind, &seed) : pick_piece(kind, data, size, &seed);
    if (way == 5)
        piece.end = piece.start;
    return put_piece(kind, piece, data, size, most, &seed);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t most, unsigned seed)
{
    if (size > most)
        return 0;
    memcpy(out, data, size);
    Kind kind = (Kind)pick(&seed, KIND_COUNT);
    return put_piece(kind, pick_piece(kind, other, other_size, &seed), out, size, most, &seed);
}
