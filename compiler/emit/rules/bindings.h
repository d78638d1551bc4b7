/* Bindings for a debugger. Without --line-directives these add none. */
#ifndef DRL2C_EMIT_RULES_BINDINGS_H
#define DRL2C_EMIT_RULES_BINDINGS_H

#include "emit/code/translate.h"

/* Declares the bindings that are read from these slots, which are bound already. */
void show_bindings(Builder *b, Variables slots);
/* Adds a parameter for each slot, and then shows their bindings. */
void bind_slot_parameters(Builder *b, Variables slots);
/* The branch, with a consequence that also takes the bindings that it does not use. */
const Branch *with_all_bindings(Builder *b, const Branch *branch);

#endif
