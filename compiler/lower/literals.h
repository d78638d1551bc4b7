/* Does at compile time what the library would do with a literal at run time. */
#ifndef DRL2C_LOWER_LITERALS_H
#define DRL2C_LOWER_LITERALS_H

#include "base/diagnostics.h"
#include "lower/code_roots.h"

/* Reports literal regular expressions, formats, dates and zones that are wrong or unsupported.
 * Makes a table of the pattern of a matches(), and a number of a constraint's date. */
void compile_literals(Arena *arena, Diagnostics *diagnostics, Program *program,
                      const CodeRoots *roots);

#endif
