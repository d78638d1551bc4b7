/* Source files, decoded to UTF-8, and places in them. */
#ifndef DRL2C_BASE_SOURCE_H
#define DRL2C_BASE_SOURCE_H

#include "base/arena.h"

#include <stdint.h>

typedef struct Source {
    const char *path; /* as the user gave it */
    const char *text; /* terminated; without a byte-order mark; lines end in \n */
    uint32_t length;
    VEC(uint32_t) line_starts;
    /* Bytes that were not UTF-8 became U+FFFD. They do no harm in a comment. */
    bool has_invalid_bytes;
} Source;

/* The bytes [start, end) of a source. `source` is NULL for what the compiler made up. */
typedef struct Span {
    const Source *source;
    uint32_t start, end;
} Span;

/* On failure gives NULL and, in `problem`, a sentence that names the cause. */
Source *source_read(Arena *arena, const char *path, const char **problem);
Source *source_from_bytes(Arena *arena, const char *path, const char *bytes, size_t length,
                          const char **problem);

/* Whether the path ends in `extension`, such as ".drl", in any case. */
bool has_extension(const char *path, const char *extension);

/* Both count from 1; columns count characters. */
uint32_t span_line(Span span);
uint32_t span_column(Span span);
const char *span_text(Arena *arena, Span span);
Span span_join(Span first, Span last);

#endif
