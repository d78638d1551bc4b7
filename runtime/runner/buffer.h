/* The runner's own memory, apart from the engine's. When malloc() fails the runner exits. */
#ifndef DRL_RUNNER_BUFFER_H
#define DRL_RUNNER_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __GNUC__
#define DRL_PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define DRL_PRINTF_LIKE(format_at, first_at)
#endif

/* Zeroed, and never NULL. */
void *drl_calloc(size_t count, size_t size);

/* Bytes that grow: text, or a stack of structs. All zeroes is an empty one. */
typedef struct drl_buffer {
    char *bytes; /* terminated, unless NULL */
    size_t size, capacity;
} drl_buffer;

/* What drl_buffer_reserve() does when it must. */
void drl_buffer_grow(drl_buffer *buffer, size_t more);

/* Makes room for that many more bytes. */
static inline void drl_buffer_reserve(drl_buffer *buffer, size_t more)
{
    if (buffer->bytes == NULL || buffer->size + more >= buffer->capacity)
        drl_buffer_grow(buffer, more);
}

static inline void drl_buffer_add_bytes(drl_buffer *buffer, const void *bytes, size_t size)
{
    drl_buffer_reserve(buffer, size);
    char *end = buffer->bytes + buffer->size;
    buffer->size += size;
    end[size] = '\0';
    if (size > 0)
        memcpy(end, bytes, size);
}

static inline void drl_buffer_add(drl_buffer *buffer, const char *text)
{
    drl_buffer_add_bytes(buffer, text, strlen(text));
}

static inline void drl_buffer_add_char(drl_buffer *buffer, char c)
{
    drl_buffer_add_bytes(buffer, &c, 1);
}

/* Keeps the first `size` bytes. */
static inline void drl_buffer_cut(drl_buffer *buffer, size_t size)
{
    buffer->size = size;
    if (buffer->bytes != NULL)
        buffer->bytes[size] = '\0';
}

void drl_buffer_add_integer(drl_buffer *buffer, int64_t value);
void drl_buffer_printf(drl_buffer *buffer, const char *format, ...) DRL_PRINTF_LIKE(2, 3);
void drl_buffer_vprintf(drl_buffer *buffer, const char *format, va_list arguments)
    DRL_PRINTF_LIKE(2, 0);
/* Never NULL. */
const char *drl_buffer_text(const drl_buffer *buffer);
void drl_buffer_free(drl_buffer *buffer);

/* Blocks that are freed together. All zeroes is an empty one. */
typedef struct drl_scratch {
    struct drl_scratch_chunk *newest;
    size_t room;
} drl_scratch;

/* Zeroed, and aligned for any field of an object. */
void *drl_scratch_take(drl_scratch *scratch, size_t size);
/* A terminated copy. */
char *drl_scratch_copy(drl_scratch *scratch, const char *bytes, size_t size);
/* Ends all blocks, and keeps some memory for the next. */
void drl_scratch_clear(drl_scratch *scratch);
void drl_scratch_free(drl_scratch *scratch);

#endif
