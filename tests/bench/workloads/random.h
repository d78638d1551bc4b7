/* Seeded numbers, the same on every machine: SplitMix64. */
#ifndef DRL2C_BENCH_RANDOM_H
#define DRL2C_BENCH_RANDOM_H

#include <stdint.h>

static inline uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline int random_below(uint64_t *seed, int limit)
{
    *seed += UINT64_C(0x9e3779b97f4a7c15);
    return (int)((mix(*seed) >> 32) * (uint64_t)limit >> 32);
}

#endif
