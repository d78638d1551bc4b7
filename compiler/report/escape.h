/* Text that stays text, whatever it holds. Control characters and bytes that are not UTF-8 become
 * U+FFFD. */
#ifndef DRL2C_REPORT_ESCAPE_H
#define DRL2C_REPORT_ESCAPE_H

#include "base/map.h"
#include "base/text.h"

/* For an element, or an attribute in double quotes. */
void add_html_bytes(Text *out, const char *bytes, size_t length);
void add_html(Text *out, const char *string);

/* For a string of DOT, without its quotes. */
void add_dot(Text *out, const char *string);

/* The name, or the first of "name-2", "name-3", ... that is not taken; it then is. */
const char *take_unique_name(Arena *arena, Map *taken, const char *name);

#endif
