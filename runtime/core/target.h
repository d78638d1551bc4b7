/* What the runtime and generated code do differently for some machines. No result depends on it. */
#ifndef DRL_CORE_TARGET_H
#define DRL_CORE_TARGET_H

#if defined(__unix__) || defined(__APPLE__) || defined(_WIN32)
#define DRL_HAS_SYSTEM 1
#else
#define DRL_HAS_SYSTEM 0
#endif

/* 1 trades speed on large working memories for flash and RAM: see docs/firmware.md. It is the
 * default at -Os without an operating system. All of the runtime must be compiled with one value;
 * generated code may have either. */
#ifndef DRL_COMPACT
#if defined(__OPTIMIZE_SIZE__) && !DRL_HAS_SYSTEM
#define DRL_COMPACT 1
#else
#define DRL_COMPACT 0
#endif
#endif

/* Whether to have the shortcuts that pay only with a large cache and much memory for code. */
#define DRL_IS_ROOMY (!DRL_COMPACT && DRL_HAS_SYSTEM)

/* Whether this file is being compiled for speed, by a compiler that takes hints. That inlines much,
 * which flash seldom has room for. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && DRL_IS_ROOMY
#define DRL_FOR_SPEED 1
#else
#define DRL_FOR_SPEED 0
#endif

#if DRL_FOR_SPEED
/* For a step whose arguments are constants in its callers, so that most of it falls away. */
#define DRL_INLINE static inline __attribute__((always_inline))
/* This memory, which may be NULL, will soon be written. The empty statement stops gcc from dropping
 * a function that only prefetches. */
#define DRL_PREFETCH(address)                                                                      \
    do {                                                                                           \
        __builtin_prefetch(address, 1);                                                            \
        __asm__ __volatile__("");                                                                  \
    } while (0)
/* DRL_RARELY, where it would only cost flash. */
#define DRL_SELDOM(condition) DRL_RARELY(condition)
#else
#define DRL_SELDOM(condition) (condition)
#define DRL_INLINE static inline
#define DRL_PREFETCH(address) ((void)(address))
#endif

#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__) && !DRL_COMPACT
/* For a rare path, so that the usual one need not save registers for it. */
#define DRL_OUT_OF_LINE __attribute__((noinline))
/* For what runs once, or only on a failure: it and the ways to it are made small. */
#define DRL_COLD __attribute__((cold))
#else
#define DRL_OUT_OF_LINE
#define DRL_COLD
#endif

#ifdef __GNUC__
#define DRL_RARELY(condition) (__builtin_expect(condition, 0) != 0)
#else
#define DRL_RARELY(condition) (condition)
#endif

/* The x87 keeps more digits than a double has, and rounds twice. Java's arithmetic is SSE2's. */
#if defined(__i386__) && defined(__GNUC__) && !defined(__clang__) && !defined(__SSE2_MATH__)
#pragma GCC target("sse2,fpmath=sse")
#endif

#endif
