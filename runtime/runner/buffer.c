/* Growing buffers and scratch memory, over malloc(). */
#include "buffer.h"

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
    size_t unit_count;
    scratch_unit units[];
};

enum {
    SCRATCH_CHUNK_UNITS = 2048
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

void drl_buffer_grow(drl_buffer *buffer, size_t more)
{
    buffer->capacity = buffer->size + (more > buffer->size ? more : buffer->size) + 64;
    buffer->bytes = exit_if_null(realloc(buffer->bytes, buffer->capacity));
    buffer->bytes[buffer->size] = '\0';
}

void drl_buffer_add_integer(drl_buffer *buffer, int64_t value)
{
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    size_t size = 1U + (value < 0);
    for (uint64_t power = 10; power <= rest; power *= 10) /* 10^19 exceeds any, and fits */
        size++;
    drl_buffer_reserve(buffer, size);
    char *start = buffer->bytes + buffer->size, *at = start + size;
    buffer->size += size;
    *start = '-';
    *at = '\0';
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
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
        drl_buffer_reserve(buffer, (size_t)size);
        vsnprintf(buffer->bytes + buffer->size, (size_t)size + 1, format, again);
        buffer->size += (size_t)size;
    }
    va_end(again);
}

const char *drl_buffer_text(const drl_buffer *buffer)
{
    return buffer->bytes != NULL ? buffer->bytes : "";
}

void drl_buffer_free(drl_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (drl_buffer){NULL, 0, 0};
}

static void add_chunk(drl_scratch *scratch, size_t units)
{
    scratch->room = units > SCRATCH_CHUNK_UNITS ? units : SCRATCH_CHUNK_UNITS;
    struct drl_scratch_chunk *chunk =
        drl_calloc(1, sizeof *chunk + scratch->room * sizeof(scratch_unit));
    chunk->older = scratch->newest;
    chunk->unit_count = scratch->room;
    scratch->newest = chunk;
}

void *drl_scratch_take(drl_scratch *scratch, size_t size)
{
    size_t units = (size + sizeof(scratch_unit) - 1) / sizeof(scratch_unit);
    if (scratch->newest == NULL || units > scratch->room)
        add_chunk(scratch, units);
    scratch->room -= units;
    return &scratch->newest->units[scratch->room];
}

char *drl_scratch_copy(drl_scratch *scratch, const char *bytes, size_t size)
{
    return memcpy(drl_scratch_take(scratch, size + 1), bytes, size);
}

void drl_scratch_clear(drl_scratch *scratch)
{
    struct drl_scratch_chunk *chunk = scratch->newest;
    if (chunk == NULL || chunk->older != NULL || chunk->unit_count > SCRATCH_CHUNK_UNITS) {
        drl_scratch_free(scratch);
        return;
    }
    if (scratch->room == chunk->unit_count)
        return;
    memset(&chunk->units[scratch->room], 0,
           (chunk->unit_count - scratch->room) * sizeof(scratch_unit));
    scratch->room = chunk->unit_count;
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
