/* The case of a letter is what the runtime's Character says it is. */
#include "lower/accessor_names.h"

#include "../../runtime/java/character.h"
#include "base/unicode.h"

#include <string.h>

typedef struct Initial {
    int32_t letter; /* 0 in an empty name */
    const char *rest;
} Initial;

static Initial initial_of(const char *name)
{
    uint32_t letter = 0;
    size_t size = name[0] ? utf8_decode(name, strlen(name), &letter) : 0;
    return (Initial){size > 0 ? (int32_t)letter : 0, name + size};
}

static const char *with_initial(Arena *arena, const char *prefix, const char *name,
                                int32_t (*change_case)(int32_t))
{
    Initial initial = initial_of(name);
    char bytes[8];
    Text letter = {.bytes = bytes, .capacity = sizeof bytes}; /* so it needs no arena */
    if (initial.letter != 0)
        utf8_encode(&letter, (uint32_t)change_case(initial.letter));
    return arena_printf(arena, "%s%s%s", prefix, text_string(&letter), initial.rest);
}

bool starts_with_capital(const char *name)
{
    return drl_is_upper_char(initial_of(name).letter);
}

const char *capitalized(Arena *arena, const char *prefix, const char *name)
{
    return with_initial(arena, prefix, name, drl_code_point_to_upper);
}

const char *with_small_initial(Arena *arena, const char *name)
{
    return with_initial(arena, "", name, drl_code_point_to_lower);
}

const char *decapitalized(Arena *arena, const char *name)
{
    if (!starts_with_capital(name) || starts_with_capital(initial_of(name).rest))
        return name;
    return with_small_initial(arena, name);
}
