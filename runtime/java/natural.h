/* Natural numbers of bounded size, on the stack: what exact conversion of reals and BigDecimal's
 * arithmetic are made of. */
#ifndef DRL_JAVA_NATURAL_H
#define DRL_JAVA_NATURAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* 1,280 bits, or 385 digits: room for any double, scaled to an integer. */
#define DRL_NATURAL_LIMBS 40

typedef struct drl_natural {
    size_t count;                      /* of limbs; the last one is not zero */
    bool overflowed;                   /* a result did not fit, so the value means nothing */
    uint32_t limbs[DRL_NATURAL_LIMBS]; /* lowest first */
} drl_natural;

void drl_natural_set(drl_natural *n, uint64_t value);
/* Drops leading zero limbs. */
void drl_natural_trim(drl_natural *n);
/* Negative, zero or positive. */
int drl_natural_compare(const drl_natural *a, const drl_natural *b);

void drl_natural_add(drl_natural *n, const drl_natural *addend);
/* `less` must not exceed `n`. */
void drl_natural_subtract(drl_natural *n, const drl_natural *less);
/* n = n * factor + addend; `factor` is not zero. */
void drl_natural_scale(drl_natural *n, uint32_t factor, uint32_t addend);
/* n = n * base^exponent; `base` is at least 2. */
void drl_natural_scale_by_power(drl_natural *n, uint32_t base, uint64_t exponent);

#endif
