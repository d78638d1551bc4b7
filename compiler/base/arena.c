/* Arenas: chains of zeroed blocks, handed out from front to back. */
#include "base/arena.h"

#include "base/format.h"
#include "base/pages.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIZE = 256 * 1024,
    /* Many arenas hold only a few tokens, and zeroing takes time. So the first blocks double. */
    SMALL_BLOCKS = 7,
    MOST_BEFORE_HUGE_PAGES = 16, /* of the shared blocks that an arena holds */
    ALIGNMENT = 8,               /* the compiler has no use for long double */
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
    size_t room; /* of a shared block; otherwise 0 */
} Block;

struct Arena {
    Block ring;
    size_t block_count;  /* ever made */
    size_t shared_count; /* in the ring */
    char *unused, *end;  /* of the block that is being shared out */
    Block *spare;        /* zeroed, and in no ring */
    Arena *scratch;
};

_Noreturn void out_of_memory(void)
{
    (void)fputs("drl2c: error: out of memory\n", stderr);
    exit(1);
}

static const size_t room_of_huge_page = HUGE_PAGE_SIZE - sizeof(Block);

static void free_block(Block *block)
{
    if (block && block->room == room_of_huge_page)
        huge_page_free(block);
    else
        free(block);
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
    free_block(arena->spare);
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

static char *add_block(Arena *arena, Block *block, size_t room)
{
    if (!block)
        out_of_memory();
    *block = (Block){arena->ring.older, &arena->ring, ++arena->block_count, room};
    return link_block(block);
}

static size_t room_of_next_block(const Arena *arena, size_t least)
{
    if (arena->spare)
        return arena->spare->room;
    if (arena->shared_count >= MOST_BEFORE_HUGE_PAGES)
        return room_of_huge_page;
    size_t room = BLOCK_SIZE;
    if (arena->block_count < SMALL_BLOCKS)
        room >>= SMALL_BLOCKS - arena->block_count;
    while (room < least)
        room *= 2;
    return room;
}

static void start_sharing_block(Arena *arena, size_t least)
{
    size_t room = room_of_next_block(arena, least);
    Block *block = arena->spare;
    if (!block)
        block = room == room_of_huge_page ? huge_page_new() : calloc(1, sizeof(Block) + room);
    arena->unused = add_block(arena, block, room);
    arena->end = arena->unused + room;
    arena->shared_count++;
    arena->spare = NULL;
}

/* Kept apart, so that the usual path is short. */
static __attribute__((noinline)) void *alloc_in_new_block(Arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        out_of_memory();
    size = size ? size : 1;
    if (size > largest_shared) {
        char *memory = add_block(arena, calloc(1, sizeof(Block) + size), 0);
        prefer_huge_pages(memory, size);
        return memory;
    }
    start_sharing_block(arena, size);
    return arena_alloc(arena, size);
}

void *arena_alloc(Arena *arena, size_t size)
{
    size_t rounded = size ? (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    if (size > largest_shared || rounded > (uintptr_t)arena->end - (uintptr_t)arena->unused)
        return alloc_in_new_block(arena, size);
    char *memory = arena->unused;
    arena->unused += rounded;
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
        arena->shared_count -= block->room > 0;
        if (arena->spare || block->room < BLOCK_SIZE || bytes + block->room != arena->end) {
            free_block(block);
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
