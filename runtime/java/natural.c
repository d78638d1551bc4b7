/* The arithmetic of bounded natural numbers that printing a real needs. */
#include "natural.h"

static void natural_push(drl_natural *n, uint32_t limb)
{
    if (n->count == DRL_NATURAL_LIMBS)
        n->overflowed = true;
    else
        n->limbs[n->count++] = limb;
}

static uint32_t natural_limb(const drl_natural *n, size_t at)
{
    return at < n->count ? n->limbs[at] : 0;
}

void drl_natural_set(drl_natural *n, uint64_t value)
{
    n->count = 0;
    n->overflowed = false;
    for (; value != 0; value >>= 32)
        natural_push(n, (uint32_t)value);
}

void drl_natural_trim(drl_natural *n)
{
    while (n->count > 0 && n->limbs[n->count - 1] == 0)
        n->count--;
}

int drl_natural_compare(const drl_natural *a, const drl_natural *b)
{
    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    for (size_t i = a->count; i-- > 0;)
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i] ? -1 : 1;
    return 0;
}

void drl_natural_add(drl_natural *n, const drl_natural *addend)
{
    size_t count = n->count > addend->count ? n->count : addend->count;
    uint64_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        carry += (uint64_t)natural_limb(n, i) + natural_limb(addend, i);
        n->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    n->count = count;
    n->overflowed = n->overflowed || addend->overflowed;
    if (carry != 0)
        natural_push(n, (uint32_t)carry);
}

void drl_natural_subtract(drl_natural *n, const drl_natural *less)
{
    uint64_t borrow = 0;
    for (size_t i = 0; i < n->count; i++) {
        uint64_t difference = (uint64_t)n->limbs[i] - natural_limb(less, i) - borrow;
        n->limbs[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    n->overflowed = n->overflowed || less->overflowed;
    drl_natural_trim(n);
}

void drl_natural_scale(drl_natural *n, uint32_t factor, uint32_t addend)
{
    uint64_t carry = addend;
    for (size_t i = 0; i < n->count; i++) {
        carry += (uint64_t)n->limbs[i] * factor;
        n->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry != 0)
        natural_push(n, (uint32_t)carry);
}

void drl_natural_scale_by_power(drl_natural *n, uint32_t base, uint64_t exponent)
{
    const uint32_t limit = UINT32_MAX / base;
    while (exponent > 0 && n->count > 0 && !n->overflowed) {
        uint32_t factor = 1;
        for (; exponent > 0 && factor <= limit; exponent--)
            factor *= base;
        drl_natural_scale(n, factor, 0);
    }
}
