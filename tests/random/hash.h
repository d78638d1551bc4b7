/* One mixing function, for random numbers and for the evaluator's fingerprints. */
#ifndef DRL2C_RANDOM_HASH_H
#define DRL2C_RANDOM_HASH_H

#include <stdint.h>

static inline uint64_t mix(uint64_t so_far, uint64_t more)
{
    uint64_t x = so_far * 0x9E3779B97F4A7C15U + more + 1;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return x ^ x >> 31;
}

#endif
