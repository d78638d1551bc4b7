/* A decimal being worked on, on the stack, with room for the product of any two. */
#ifndef DRL_DECIMAL_NUMBER_H
#define DRL_DECIMAL_NUMBER_H

#include "../java/natural.h"
#include "decimal.h"

/* digits * 10^-scale */
typedef struct drl_number {
    drl_natural digits;
    int64_t scale;
    bool is_negative;
} drl_number;

void drl_number_load(drl_number *number, const drl_decimal *decimal);
/* NULL, and a fault, if it has too many digits or its scale is not an int. */
drl_decimal *drl_number_store(drl_engine *engine, const drl_type *type, const drl_number *number);

/* 1 for zero. */
int32_t drl_number_precision(const drl_number *number);
/* Adds zeros up to this scale, if it is higher. */
void drl_number_extend(drl_number *number, int64_t scale);
/* Takes trailing zeros off, but not below this scale. */
void drl_number_strip(drl_number *number, int64_t lowest_scale);

/* These two round, and say whether nothing was lost. DRL_ROUND_UNNECESSARY rounds down. */
bool drl_number_rescale(drl_number *number, int64_t scale, unsigned mode);
/* Divides the digits alone, by what is not zero. */
bool drl_number_divide(drl_number *number, const drl_natural *divisor, unsigned mode);

void drl_natural_multiply(drl_natural *n, const drl_natural *factor);
/* Gives the remainder. */
uint32_t drl_natural_divide_small(drl_natural *n, uint32_t divisor);
/* Divides only if nothing remains, and says whether it did. */
bool drl_natural_divide_out(drl_natural *n, uint32_t divisor);
/* The lowest 64 bits. */
uint64_t drl_natural_low_bits(const drl_natural *n);

#endif
