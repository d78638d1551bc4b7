/* Inputs that can be made in any size, as the .shapes files describe them. */
#ifndef DRL2C_TESTS_SHAPES_H
#define DRL2C_TESTS_SHAPES_H

#include "base/arena.h"

typedef struct ShapeFile {
    const char *name;
    const char *text; /* NULL for a file of as many bytes as the size */
} ShapeFile;

typedef struct Shape {
    const char *name;
    size_t usual, too_large; /* either is 0 if it is not to be tried */
    size_t large;            /* ten times the usual */
    const char *refusal;
    VEC(ShapeFile) files;
} Shape;

typedef VEC(Shape) Shapes;

/* Adds those of a file. False if it cannot be read or is malformed. */
bool read_shapes(Arena *arena, const char *path, Shapes *shapes);

/* Into the current folder. */
bool write_shape(const Shape *shape, size_t size);

#endif
