/* Removes from a finished function what a C compiler, or a reader, would call dead. */
#ifndef DRL2C_EMIT_TIDY_H
#define DRL2C_EMIT_TIDY_H

#include "emit/unit.h"

void tidy_function(Arena *arena, Item *function);

#endif
