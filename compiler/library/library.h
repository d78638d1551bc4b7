/* Finds the embedded declarations of the Java library. README.md says how to read them. */
#ifndef DRL2C_LIBRARY_LIBRARY_H
#define DRL2C_LIBRARY_LIBRARY_H

#include "base/source.h"

/* The source that declares a top-level class, "java.util.List"; NULL if the library has none. */
const Source *library_source(Arena *arena, const char *qualified_name);

/* The qualified names of all top-level classes, for packages and for "did you mean". */
Strings library_class_names(Arena *arena);

#endif
