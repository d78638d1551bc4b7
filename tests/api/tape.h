/* A snapshot in memory. All zeroes is an empty one; free its `bytes`. */
#ifndef DRL2C_TESTS_TAPE_H
#define DRL2C_TESTS_TAPE_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct tape {
    unsigned char *bytes;
    size_t size, capacity, position;
} tape;

static inline bool tape_write(void *user, const void *bytes, size_t size)
{
    tape *self = user;
    if (size > self->capacity - self->size) {
        unsigned char *grown = realloc(self->bytes, 2 * self->capacity + size);
        if (grown == NULL)
            return false;
        self->bytes = grown;
        self->capacity = 2 * self->capacity + size;
    }
    memcpy(self->bytes + self->size, bytes, size);
    self->size += size;
    return true;
}

static inline size_t tape_read(void *user, void *bytes, size_t size)
{
    tape *self = user;
    size_t left = self->size - self->position;
    size = size < left ? size : left;
    memcpy(bytes, self->bytes + self->position, size);
    self->position += size;
    return size;
}

#endif
