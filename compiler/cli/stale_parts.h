/* The NAME_partN.c that an earlier, larger compile has left. */
#ifndef DRL2C_CLI_STALE_PARTS_H
#define DRL2C_CLI_STALE_PARTS_H

#include "emit/emit.h"

/* Removes those that are not among `files`, but only if drl2c wrote them. False after complaining.
 */
bool remove_stale_parts(Arena *arena, const char *folder, const char *name, OutputFiles files);

#endif
