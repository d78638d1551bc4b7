/* Arenas: chains of zeroed blocks, handed out from front to back. */
#include "base/arena.h"

#include "base/format.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIZE = 256 * 1024,
    /* Many arenas hold only a few tokens, and zeroing takes time. So the first blocks double. */
    SMALL_BLOCKS = 7,
    ALIGNMENT = 8, /* the compiler has no use for long double */
};

/* Anything larger has a block of its own. Under a sanitizer everything has, to show misuse. */
#ifdef DRL_MALLOC_EACH
static const size_t largest_shared = 0;
#else
static const size_t largest_shared = BLOCK_SIZE / 4;
#endif

/* Blocks are in a ring, newest first after the arena's own link. */
typedef struct Block {
    struct Block *older, *newer;
    alignas(ALIGNMENT) size_t number;
} Block;

struct Arena {
    Block ring;
    size_t block_count; /* ever made */
    char *unused, *end; /* of the block that is being shared out */
    Block *spare;       /* zeroed, and in no ring */
    Arena *scratch;
};

_Noreturn void out_of_memory(void)
{
    (void)fputs("drl2c: error: out of memory\n", stderr);
    exit(1);
}

Arena *arena_new(void)
{
    Arena *arena = calloc(1, sizeof *arena);
    if (!arena)
        out_of_memory();
    arena->ring.older = arena->ring.newer = &arena->ring;
    return arena;
}

void arena_free(Arena *arena)
{
    if (!arena)
        return;
    if (arena->scratch != arena)
        arena_free(arena->scratch);
    arena_rewind(arena, (ArenaMark){0});
    free(arena->spare);
    free(arena);
}

Arena *arena_scratch(Arena *arena)
{
    if (!arena->scratch) {
        arena->scratch = arena_new();
        arena->scratch->scratch = arena->scratch;
    }
    return arena->scratch;
}

static char *link_block(Block *block)
{
    block->older->newer = block->newer->older = block;
    return (char *)(block + 1);
}

static void unlink_block(const Block *block)
{
    block->older->newer = block->newer;
    block->newer->older = block->older;
}

static char *add_block(Arena *arena, Block *block)
{
    if (!block)
        out_of_memory();
    *block = (Block){arena->ring.older, &arena->ring, ++arena->block_count};
    return link_block(block);
}

static void start_sharing_block(Arena *arena, size_t least)
{
    size_t size = BLOCK_SIZE;
    if (!arena->spare && arena->block_count < SMALL_BLOCKS)
        size >>= SMALL_BLOCKS - arena->block_count;
    while (size < least)
        size *= 2;
    arena->unused = add_block(arena, arena->spare ? arena->spare : calloc(1, sizeof(Block) + size));
    arena->end = arena->unused + size;
    arena->spare = NULL;
}

void *arena_alloc(Arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        out_of_memory();
    size = size ? size : 1;
    if (size > largest_shared)
        return add_block(arena, calloc(1, sizeof(Block) + size));
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->unused || size > (size_t)(arena->end - arena->unused))
        start_sharing_block(arena, size);
    char *memory = arena->unused;
    arena->unused += size;
    return memory;
}

void arena_release(void *memory, size_t size)
{
    if (size > BLOCK_SIZE) {
        unlink_block((Block *)memory - 1);
        free((Block *)memory - 1);
    }
}

void *arena_enlarge(Arena *arena, void *memory, size_t size, size_t new_size)
{
    if (size <= BLOCK_SIZE) {
        void *larger = arena_alloc(arena, new_size);
        return size ? memcpy(larger, memory, size) : larger;
    }
    Block *block = realloc((Block *)memory - 1, sizeof *block + new_size);
    if (!block)
        out_of_memory();
    return link_block(block);
}

ArenaMark arena_mark(const Arena *arena)
{
    return (ArenaMark){arena->block_count, arena->unused, arena->end};
}

void arena_rewind(Arena *arena, ArenaMark mark)
{
    for (Block *block = arena->ring.older, *older; block->number > mark.blocks; block = older) {
        older = block->older;
        unlink_block(block);
        char *bytes = (char *)(block + 1);
        if (arena->spare || (uintptr_t)arena->end - (uintptr_t)bytes != BLOCK_SIZE) {
            free(block);
            continue;
        }
        memset(bytes, 0, (size_t)(arena->unused - bytes));
        arena->spare = block;
    }
    if (mark.unused)
        memset(mark.unused, 0,
               (size_t)((arena->end == mark.end ? arena->unused : mark.end) - mark.unused));
    arena->unused = mark.unused;
    arena->end = mark.end;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size);
    if (size)
        memcpy(copy, bytes, size);
    return copy;
}

char *arena_strndup(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    return copy;
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    char brief[256];
    int length = format_into(brief, sizeof brief, format, measured);
    va_end(measured);
    if (length < 0)
        out_of_memory();
    if ((size_t)length < sizeof brief)
        return arena_strndup(arena, brief, (size_t)length);
    char *text = arena_alloc(arena, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (items && count < *capacity)
        return items;
    *capacity = count > 0 ? count * 2 : 1 + (item_size <= sizeof(void *));
    void *grown = arena_alloc(arena, *capacity * item_size);
    if (items)
        memcpy(grown, items, count * item_size);
    return grown;
}
