/* Removes from a finished function what a C compiler, or a reader, would call dead. */
#ifndef DRL2C_EMIT_BUILDER_TIDY_H
#define DRL2C_EMIT_BUILDER_TIDY_H

#include "emit/c/item.h"

void tidy_function(Arena *arena, Item *function);

#endif
