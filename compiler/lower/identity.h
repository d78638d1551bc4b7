/* Lets the planner index `this == $x` and `owner == $p` by address. */
#ifndef DRL2C_LOWER_IDENTITY_H
#define DRL2C_LOWER_IDENTITY_H

#include "core/program.h"

/* Turns equality by value into identity where no class that it can meet has its own equals(). */
void compare_by_identity(Program *program);

#endif
