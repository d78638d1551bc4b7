/* java.lang.String. Indexes count UTF-16 units: finding one takes constant time in ASCII text, and
 * a scan in any other. */
#ifndef DRL_JAVA_STRING_METHODS_H
#define DRL_JAVA_STRING_METHODS_H

#include "../core/string_object.h"

/* string_methods.c */
const char *drl_string_empty(void);
const char *drl_string_copy(drl_engine *engine, const char *string);
int32_t drl_string_length(const char *string);
bool drl_string_is_empty(const char *string);
/* A reader that is about to give the unit at `index`, which is at most the length. */
drl_units drl_units_at(const char *string, int32_t index);
uint16_t drl_string_char_at(drl_engine *engine, const char *string, int32_t index);
int32_t drl_string_code_point_at(drl_engine *engine, const char *string, int32_t index);
int32_t drl_string_compare(drl_engine *engine, const char *string, const char *other);
const char *drl_string_from(drl_engine *engine, const char *string, int32_t start);
const char *drl_string_between(drl_engine *engine, const char *string, int32_t start, int32_t end);
const char *drl_string_concat(drl_engine *engine, const char *string, const char *other);
const char *drl_string_repeat(drl_engine *engine, const char *string, int32_t count);
const char *drl_string_trim(drl_engine *engine, const char *string);
const char *drl_string_strip(drl_engine *engine, const char *string);
const char *drl_string_strip_leading(drl_engine *engine, const char *string);
const char *drl_string_strip_trailing(drl_engine *engine, const char *string);
bool drl_string_is_blank(const char *string);

/* string_search.c */
bool drl_string_contains(drl_engine *engine, const char *string, const char *part);
bool drl_string_starts_with(drl_engine *engine, const char *string, const char *prefix);
bool drl_string_ends_with(drl_engine *engine, const char *string, const char *suffix);
bool drl_string_has_at(drl_engine *engine, const char *string, const char *part, int32_t index);
int32_t drl_string_index(drl_engine *engine, const char *string, const char *part);
int32_t drl_string_index_from(drl_engine *engine, const char *string, const char *part,
                              int32_t from);
int32_t drl_string_last_index(drl_engine *engine, const char *string, const char *part);
int32_t drl_string_last_index_from(drl_engine *engine, const char *string, const char *part,
                                   int32_t from);
int32_t drl_string_char_index(const char *string, int32_t character);
int32_t drl_string_char_index_from(const char *string, int32_t character, int32_t from);
int32_t drl_string_last_char_index(const char *string, int32_t character);
int32_t drl_string_last_char_index_from(const char *string, int32_t character, int32_t from);
const char *drl_string_replace(drl_engine *engine, const char *string, const char *target,
                               const char *replacement);
const char *drl_string_replace_char(drl_engine *engine, const char *string, uint16_t target,
                                    uint16_t replacement);

/* string_case.c */
const char *drl_string_to_lower(drl_engine *engine, const char *string);
const char *drl_string_to_upper(drl_engine *engine, const char *string);
bool drl_string_equals_ignoring_case(const char *string, const char *other);
int32_t drl_string_compare_ignoring_case(drl_engine *engine, const char *string, const char *other);

/* string_arrays.c */
const char *drl_string_of_units(drl_engine *engine, const uint16_t *units, int32_t count);
const char *drl_string_of_chars(drl_engine *engine, const drl_array *chars);
const char *drl_string_of_char_range(drl_engine *engine, const drl_array *chars, int32_t offset,
                                     int32_t count);
const char *drl_string_of_byte_array(drl_engine *engine, const drl_array *bytes);
drl_array *drl_string_to_chars(drl_engine *engine, const char *string);
drl_array *drl_string_to_bytes(drl_engine *engine, const char *string);
/* `parts` is an array or a collection. */
const char *drl_string_join(drl_engine *engine, const void *separator, const void *parts);

#endif
