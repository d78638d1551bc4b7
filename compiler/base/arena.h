/* Memory that is freed all at once, and the growable arrays that live in it. */
#ifndef DRL2C_BASE_ARENA_H
#define DRL2C_BASE_ARENA_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* The arena's companion, for what no later step needs; its own companion is itself. The checker
 * empties it when it ends, the planner and the emitter after each rule. */
Arena *arena_scratch(Arena *arena);

/* All zeroes marks an empty arena. */
typedef struct ArenaMark {
    size_t blocks;
    char *unused, *end;
} ArenaMark;

ArenaMark arena_mark(const Arena *arena);
/* Frees all that was allocated since the mark. */
void arena_rewind(Arena *arena, ArenaMark mark);

/* Says so, and exits. */
_Noreturn void out_of_memory(void);

/* Zeroed memory. Never NULL: the compiler reports exhaustion and exits. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
/* For the sole owner of an allocation of `size` bytes, which must not be used afterwards. Only a
 * large one is really freed. What is added need not be zeroed. */
void arena_release(void *memory, size_t size);
void *arena_enlarge(Arena *arena, void *memory, size_t size, size_t new_size);
char *arena_strndup(Arena *arena, const char *text, size_t length);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#define NEW(arena, T) ((T *)arena_alloc(arena, sizeof(T)))
#define NEW_ARRAY(arena, T, count) ((T *)arena_alloc(arena, sizeof(T) * (count)))

/* A growable array; all zeroes is an empty one. */
#define VEC(T)                                                                                     \
    struct {                                                                                       \
        T *at;                                                                                     \
        size_t count, capacity;                                                                    \
    }

/* `items`, moved if need be so that it has room for one more than `count`. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

/* Appends to `vec`, an lvalue that is evaluated more than once. The item is evaluated first. */
#define PUSH(arena, vec, ...)                                                                      \
    do {                                                                                           \
        __typeof__(*(vec).at) pushed_ = (__VA_ARGS__);                                             \
        (vec).at = arena_grow(arena, (vec).at, (vec).count, &(vec).capacity, sizeof pushed_);      \
        (vec).at[(vec).count++] = pushed_;                                                         \
    } while (0)

typedef VEC(const char *) Strings;

#endif
