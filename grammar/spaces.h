/* The no-break, thin, zero-width and ideographic spaces that text copied from a page brings. */
#ifndef DRL2C_GRAMMAR_SPACES_H
#define DRL2C_GRAMMAR_SPACES_H

#include "base/source.h"

/* The source with each one that is outside a string made a plain space, so that no later reader of
 * its text need know them. Lines and columns stay the same. Mostly that is `source` itself. */
const Source *with_plain_spaces(Arena *arena, const Source *source, bool is_drl);

#endif
