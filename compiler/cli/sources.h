/* From the SOURCES of a command line to source files, and to the rule set's default name. */
#ifndef DRL2C_CLI_SOURCES_H
#define DRL2C_CLI_SOURCES_H

#include "base/diagnostics.h"

bool has_source_extension(const char *path);

/* The files in the order given, and by name at any depth within a folder; each file once.
 * Complains of every path that gives none. */
bool find_sources(Arena *arena, Diagnostics *diagnostics, Strings paths, Strings *files);

/* The text itself if it can prefix a rule set's symbols; otherwise the nearest that can. */
const char *c_name_from(Arena *arena, const char *text);
/* The stem of a file or folder, made such a name. */
const char *default_name(Arena *arena, const char *path);

#endif
