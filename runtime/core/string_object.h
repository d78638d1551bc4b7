/* Strings. A string is a `const char *` to terminated UTF-8, with its size and Java's hash before
 * its header. Half of a surrogate pair takes three bytes, and U+0000 is a zero byte. */
#ifndef DRL_CORE_STRING_OBJECT_H
#define DRL_CORE_STRING_OBJECT_H

#include "object.h"

typedef struct drl_string_head {
    uint32_t size; /* in bytes */
    int32_t hash;
    drl_header header;
} drl_string_head;

extern const drl_type drl_string_type, drl_char_sequence_type;

/* `static DRL_LITERAL(hall, "hall", 3194937);` makes the string `hall.text`. The hash is Java's,
 * over UTF-16 units. Text that is not all ASCII takes DRL_WIDE_LITERAL. */
/* clang-format off */
#define DRL_STRING_HEAD(size, hash, flags) \
    {(size), (hash), {&drl_string_type, NULL, 0, DRL_STATIC | DRL_STRING | (flags)}}
/* NOLINTBEGIN(bugprone-macro-parentheses): a literal in parentheses cannot fill an array */
#define DRL_LITERAL_WITH(name, literal, hash, flags) \
    const struct { drl_string_head head; char text[sizeof(literal)]; } name = \
        {DRL_STRING_HEAD(sizeof(literal) - 1, hash, flags), literal}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */
#define DRL_LITERAL(name, literal, hash) DRL_LITERAL_WITH(name, literal, hash, DRL_ASCII)
#define DRL_WIDE_LITERAL(name, literal, hash) DRL_LITERAL_WITH(name, literal, hash, 0)

static inline const drl_string_head *drl_string_head_of(const char *string)
{
    return (const drl_string_head *)(const void *)string - 1;
}

static inline size_t drl_string_size(const char *string)
{
    return drl_string_head_of(string)->size;
}

/* 0 for NULL. */
static inline int32_t drl_string_hash(const char *string)
{
    return string != NULL ? drl_string_head_of(string)->hash : 0;
}

/* Either may be NULL. */
static inline bool drl_string_equals(const char *left, const char *right)
{
    if (left == right)
        return true;
    return left != NULL && right != NULL && drl_string_hash(left) == drl_string_hash(right) &&
           drl_string_size(left) == drl_string_size(right) &&
           memcmp(left, right, drl_string_size(left)) == 0;
}

/* The object is not NULL. */
static inline bool drl_is_string(const void *object)
{
    return (drl_header_of(object)->flags & DRL_STRING) != 0;
}

static inline bool drl_string_equals_object(const char *string, const void *other)
{
    return other != NULL && drl_is_string(other) && drl_string_equals(string, other);
}

static inline bool drl_string_is_ascii(const char *string)
{
    return (drl_header_of(string)->flags & DRL_ASCII) != 0;
}

/* Reads a string as UTF-16 units. */
typedef struct drl_units {
    const char *at, *end;
    uint16_t low_half; /* of the pair whose high half was just read; otherwise 0 */
} drl_units;

drl_units drl_units_of(const char *string);
/* -1 at the end. */
int32_t drl_next_unit(drl_units *units);
/* Reads one character of well-formed text, and moves past it. */
uint32_t drl_next_code_point(const char **at);

/* compareTo(); neither is NULL. */
int32_t drl_string_order(const char *left, const char *right);

typedef struct drl_ascii_measure {
    size_t size;
    int32_t hash;
} drl_ascii_measure;

/* False unless the C string is all ASCII. */
static inline bool drl_measure_ascii(const char *text, drl_ascii_measure *measure)
{
    const signed char *start = (const signed char *)text, *end = start;
    uint32_t hash = 0;
    for (; *end > 0; end++)
        hash = hash * 31 + (unsigned char)*end;
    *measure = (drl_ascii_measure){(size_t)(end - start), (int32_t)hash};
    return *end == 0;
}

/* These give NULL on a fault. */

/* A string of `size` bytes, which the caller fills in and then finishes. Finishing takes NULL. */
char *drl_string_start(drl_engine *engine, size_t size);
const char *drl_string_finish(char *string);
/* Copies bytes that are known to be well formed. */
const char *drl_string_of(drl_engine *engine, const char *bytes, size_t size);
const char *drl_string_of_ascii(drl_engine *engine, const char *text, drl_ascii_measure measure);
/* Copies the host's bytes; those that are not UTF-8 become U+FFFD. */
const char *drl_string_from_bytes(drl_engine *engine, const char *bytes, size_t size);
/* The same for a C string; NULL gives NULL. */
const char *drl_string_from_c(drl_engine *engine, const char *text);

/* Whether the string, which may be NULL, has the text of a C string, which may be NULL. */
bool drl_string_equals_c(const char *string, const char *text);

#endif
