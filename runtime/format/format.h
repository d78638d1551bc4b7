/* String.format() and printf(), in the English locale. */
#ifndef DRL_FORMAT_FORMAT_H
#define DRL_FORMAT_FORMAT_H

#include "../core/object.h"

extern const drl_type drl_illegal_format_type;

const char *drl_string_format(drl_engine *engine, const char *format, const drl_array *arguments);
void drl_print_format(drl_engine *engine, const char *format, const drl_array *arguments);

#endif
