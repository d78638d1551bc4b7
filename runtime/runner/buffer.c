/* Growing buffers and scratch memory, over malloc(). */
#include "buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union scratch_unit {
    int64_t integer;
    double real;
    void *pointer;
} scratch_unit;

struct drl_scratch_chunk {
    struct drl_scratch_chunk *older;
    scratch_unit units[];
};

enum {
    SCRATCH_CHUNK_UNITS = 512
};

static void *exit_if_null(void *block)
{
    if (block == NULL) {
        fputs("drl2c: error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *drl_calloc(size_t count, size_t size)
{
    return exit_if_null(calloc(count > 0 ? count : 1, size));
}

static void make_room(drl_buffer *buffer, size_t more)
{
    if (buffer->bytes != NULL && buffer->size + more < buffer->capacity)
        return;
    buffer->capacity = 2 * (buffer->size + more) + 64;
    buffer->bytes = exit_if_null(realloc(buffer->bytes, buffer->capacity));
}

void drl_buffer_add_bytes(drl_buffer *buffer, const void *bytes, size_t size)
{
    make_room(buffer, size);
    if (size > 0)
        memcpy(buffer->bytes + buffer->size, bytes, size);
    drl_buffer_cut(buffer, buffer->size + size);
}

void drl_buffer_add(drl_buffer *buffer, const char *text)
{
    drl_buffer_add_bytes(buffer, text, strlen(text));
}

void drl_buffer_add_char(drl_buffer *buffer, char c)
{
    drl_buffer_add_bytes(buffer, &c, 1);
}

void drl_buffer_printf(drl_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    drl_buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void drl_buffer_vprintf(drl_buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, arguments);
    if (size > 0) {
        make_room(buffer, (size_t)size);
        vsnprintf(buffer->bytes + buffer->size, (size_t)size + 1, format, again);
        buffer->size += (size_t)size;
    }
    va_end(again);
}

const char *drl_buffer_text(const drl_buffer *buffer)
{
    return buffer->bytes != NULL ? buffer->bytes : "";
}

void drl_buffer_cut(drl_buffer *buffer, size_t size)
{
    buffer->size = size;
    if (buffer->bytes != NULL)
        buffer->bytes[size] = '\0';
}

void drl_buffer_free(drl_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (drl_buffer){NULL, 0, 0};
}

void *drl_scratch_take(drl_scratch *scratch, size_t size)
{
    size_t units = (size + sizeof(scratch_unit) - 1) / sizeof(scratch_unit);
    if (scratch->newest == NULL || units > scratch->room) {
        scratch->room = units > SCRATCH_CHUNK_UNITS ? units : SCRATCH_CHUNK_UNITS;
        struct drl_scratch_chunk *chunk =
            drl_calloc(1, sizeof *chunk + scratch->room * sizeof(scratch_unit));
        chunk->older = scratch->newest;
        scratch->newest = chunk;
    }
    scratch->room -= units;
    return &scratch->newest->units[scratch->room];
}

char *drl_scratch_copy(drl_scratch *scratch, const char *bytes, size_t size)
{
    return memcpy(drl_scratch_take(scratch, size + 1), bytes, size);
}

void drl_scratch_free(drl_scratch *scratch)
{
    while (scratch->newest != NULL) {
        struct drl_scratch_chunk *older = scratch->newest->older;
        free(scratch->newest);
        scratch->newest = older;
    }
    scratch->room = 0;
}
