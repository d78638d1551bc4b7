/* Finding and replacing in strings. A part may be half of a pair, so other text than ASCII is
 * compared unit by unit. */
#include "string_methods.h"
#include "text.h"

static bool search_matches(drl_units units, const char *part)
{
    size_t size = drl_string_size(part);
    if (drl_string_is_ascii(part))
        return size == 0 || (units.low_half == 0 && (size_t)(units.end - units.at) >= size &&
                             *units.at == *part && memcmp(units.at, part, size) == 0);
    drl_units wanted = drl_units_of(part);
    for (int32_t unit; (unit = drl_next_unit(&wanted)) >= 0;) {
        if (drl_next_unit(&units) != unit)
            return false;
    }
    return true;
}

static bool search_matches_char(drl_units units, int32_t character)
{
    if (character > 0xffff)
        return units.low_half == 0 && units.at != units.end &&
               drl_next_code_point(&units.at) == (uint32_t)character;
    return character >= 0 && drl_next_unit(&units) == character;
}

/* Looks for `part`, or if that is NULL for `character`: the first from `limit` on, or the last up
 * to `limit`. */
static int32_t search_string(const char *string, const char *part, int32_t character, int32_t limit,
                             bool is_last)
{
    int32_t length = drl_string_length(string);
    int32_t found = -1;
    if (limit > length)
        limit = length;
    int32_t index = is_last || limit < 0 ? 0 : limit;
    for (drl_units units = drl_units_at(string, index); index <= (is_last ? limit : length);
         index++) {
        if (part != NULL ? search_matches(units, part) : search_matches_char(units, character)) {
            found = index;
            if (!is_last)
                break;
        }
        drl_next_unit(&units);
    }
    return found;
}

bool drl_string_has_at(drl_engine *engine, const char *string, const char *part, int32_t index)
{
    return index >= 0 && drl_require(engine, part) && index <= drl_string_length(string) &&
           search_matches(drl_units_at(string, index), part);
}

bool drl_string_starts_with(drl_engine *engine, const char *string, const char *prefix)
{
    return drl_require(engine, prefix) && search_matches(drl_units_of(string), prefix);
}

bool drl_string_ends_with(drl_engine *engine, const char *string, const char *suffix)
{
    return drl_require(engine, suffix) &&
           drl_string_has_at(engine, string, suffix,
                             drl_string_length(string) - drl_string_length(suffix));
}

bool drl_string_contains(drl_engine *engine, const char *string, const char *part)
{
    return drl_string_index(engine, string, part) >= 0;
}

int32_t drl_string_index_from(drl_engine *engine, const char *string, const char *part,
                              int32_t from)
{
    return drl_require(engine, part) ? search_string(string, part, 0, from, false) : -1;
}

int32_t drl_string_last_index_from(drl_engine *engine, const char *string, const char *part,
                                   int32_t from)
{
    return drl_require(engine, part) ? search_string(string, part, 0, from, true) : -1;
}

int32_t drl_string_index(drl_engine *engine, const char *string, const char *part)
{
    return drl_string_index_from(engine, string, part, 0);
}

int32_t drl_string_last_index(drl_engine *engine, const char *string, const char *part)
{
    return drl_string_last_index_from(engine, string, part, INT32_MAX);
}

int32_t drl_string_char_index_from(const char *string, int32_t character, int32_t from)
{
    return search_string(string, NULL, character, from, false);
}

int32_t drl_string_last_char_index_from(const char *string, int32_t character, int32_t from)
{
    return search_string(string, NULL, character, from, true);
}

int32_t drl_string_char_index(const char *string, int32_t character)
{
    return drl_string_char_index_from(string, character, 0);
}

int32_t drl_string_last_char_index(const char *string, int32_t character)
{
    return drl_string_last_char_index_from(string, character, INT32_MAX);
}

const char *drl_string_replace(drl_engine *engine, const char *string, const char *target,
                               const char *replacement)
{
    if (!drl_require(engine, target) || !drl_require(engine, replacement))
        return NULL;
    int32_t length = drl_string_length(target);
    drl_units units = drl_units_of(string);
    drl_text text;
    drl_text_begin(engine, &text);
    for (;;) {
        bool is_match = search_matches(units, target);
        if (is_match)
            drl_text_add_string(&text, replacement);
        for (int32_t i = 0; is_match && i < length; i++)
            drl_next_unit(&units);
        if (is_match && length != 0)
            continue;
        int32_t unit = drl_next_unit(&units);
        if (unit < 0)
            return drl_text_end(&text);
        drl_text_add_code_point(&text, (uint32_t)unit);
    }
}

const char *drl_string_replace_char(drl_engine *engine, const char *string, uint16_t target,
                                    uint16_t replacement)
{
    drl_units units = drl_units_of(string);
    drl_text text;
    drl_text_begin(engine, &text);
    for (int32_t unit; (unit = drl_next_unit(&units)) >= 0;)
        drl_text_add_code_point(&text, unit == target ? replacement : (uint32_t)unit);
    return drl_text_end(&text);
}
