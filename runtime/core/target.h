/* What the runtime and generated code do differently for some machines. No result depends on it. */
#ifndef DRL_CORE_TARGET_H
#define DRL_CORE_TARGET_H

/* 1 trades speed on large working memories for flash and RAM: see docs/firmware.md. It is the
 * default at -Os without an operating system. All of the runtime must be compiled with one value;
 * generated code may have either. */
#ifndef DRL_COMPACT
#if defined(__OPTIMIZE_SIZE__) && !defined(__unix__) && !defined(__APPLE__) && !defined(_WIN32)
#define DRL_COMPACT 1
#else
#define DRL_COMPACT 0
#endif
#endif

/* The x87 keeps more digits than a double has, and rounds twice. Java's arithmetic is SSE2's. */
#if defined(__i386__) && defined(__GNUC__) && !defined(__clang__) && !defined(__SSE2_MATH__)
#pragma GCC target("sse2,fpmath=sse")
#endif

#endif
