/* The syntax of a format's specifiers, and the flags that each conversion takes. */
#include "specifier.h"

#include <stddef.h>

enum {
    SPECIFIER_ANY = DRL_FLAG_LEFT | DRL_FLAG_PREVIOUS,
    SPECIFIER_NUMBER =
        SPECIFIER_ANY | DRL_FLAG_PLUS | DRL_FLAG_SPACE | DRL_FLAG_ZEROS | DRL_FLAG_PARENTHESES,
    SPECIFIER_BITS = SPECIFIER_ANY | DRL_FLAG_ALTERNATE | DRL_FLAG_ZEROS
};

static const struct {
    char conversion;
    bool has_upper, takes_precision;
    uint8_t flags;
} specifier_conversions[] = {
    {'s', true, true, SPECIFIER_ANY},
    {'b', true, true, SPECIFIER_ANY},
    {'h', true, true, SPECIFIER_ANY},
    {'c', true, false, SPECIFIER_ANY},
    {'d', false, false, SPECIFIER_NUMBER | DRL_FLAG_GROUPS},
    {'o', false, false, SPECIFIER_BITS},
    {'x', true, false, SPECIFIER_BITS},
    {'f', false, true, SPECIFIER_NUMBER | DRL_FLAG_GROUPS | DRL_FLAG_ALTERNATE},
    {'e', true, true, SPECIFIER_NUMBER | DRL_FLAG_ALTERNATE},
    {'g', true, true, SPECIFIER_NUMBER | DRL_FLAG_GROUPS},
    {'%', false, false, DRL_FLAG_LEFT},
    {'n', false, false, 0},
};

/* -1 if no digit is next. One too large for an int gives INT32_MAX. */
static int32_t specifier_number(const char **at)
{
    int64_t value = -1;
    for (; **at >= '0' && **at <= '9'; ++*at)
        if (value < INT32_MAX)
            value = (value < 0 ? 0 : value * 10) + (**at - '0');
    return value < INT32_MAX ? (int32_t)value : INT32_MAX;
}

static unsigned specifier_flag(char letter)
{
    static const char letters[] = "-#+ 0,(<";
    for (unsigned i = 0; letters[i] != '\0'; i++)
        if (letters[i] == letter)
            return 1U << i;
    return 0;
}

static bool specifier_has(const drl_specifier *specifier, unsigned flags)
{
    return (specifier->flags & flags) == flags;
}

static bool specifier_is_consistent(const drl_specifier *specifier)
{
    const bool needs_width = (specifier->flags & (DRL_FLAG_LEFT | DRL_FLAG_ZEROS)) != 0;
    return specifier->index != 0 && specifier->width != INT32_MAX &&
           specifier->precision != INT32_MAX &&
           (specifier->width < 0 ? !needs_width : specifier->conversion != 'n') &&
           !specifier_has(specifier, DRL_FLAG_PLUS | DRL_FLAG_SPACE) &&
           !specifier_has(specifier, DRL_FLAG_LEFT | DRL_FLAG_ZEROS);
}

static drl_specifier_status specifier_check(const drl_specifier *specifier)
{
    if (specifier->conversion == 't' || specifier->conversion == 'a')
        return DRL_SPECIFIER_UNSUPPORTED;
    for (size_t i = 0; i < sizeof specifier_conversions / sizeof specifier_conversions[0]; i++)
        if (specifier_conversions[i].conversion == specifier->conversion &&
            (specifier_conversions[i].has_upper || !specifier->is_upper) &&
            (specifier_conversions[i].takes_precision || specifier->precision < 0) &&
            (specifier->flags & ~(unsigned)specifier_conversions[i].flags) == 0 &&
            specifier_is_consistent(specifier))
            return DRL_SPECIFIER_OK;
    return DRL_SPECIFIER_WRONG;
}

drl_specifier_status drl_scan_specifier(const char **at, drl_specifier *specifier)
{
    const char *ahead = *at;
    specifier->index = specifier_number(&ahead);
    if (specifier->index >= 0 && *ahead == '$')
        *at = ahead + 1;
    else
        specifier->index = -1;

    /* A flag that is repeated is left to be read as a conversion, which none is. */
    for (specifier->flags = 0; (specifier_flag(**at) & ~specifier->flags) != 0; ++*at)
        specifier->flags |= specifier_flag(**at);
    if (**at == '0')
        return DRL_SPECIFIER_WRONG;
    specifier->width = specifier_number(at);
    specifier->precision = -1;
    if (**at == '.') {
        ++*at;
        specifier->precision = specifier_number(at);
        if (specifier->precision < 0)
            return DRL_SPECIFIER_WRONG;
    }
    const char letter = **at;
    if (letter == '\0' || (unsigned char)letter > 127)
        return DRL_SPECIFIER_WRONG;
    ++*at;
    specifier->is_upper = letter >= 'A' && letter <= 'Z';
    specifier->conversion = (char)(specifier->is_upper ? letter - 'A' + 'a' : letter);
    return specifier_check(specifier);
}
