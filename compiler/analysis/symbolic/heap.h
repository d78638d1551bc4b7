/* The fields of objects that are terms. */
#ifndef DRL2C_ANALYSIS_SYMBOLIC_HEAP_H
#define DRL2C_ANALYSIS_SYMBOLIC_HEAP_H

#include "analysis/symbolic/knowledge.h"

typedef struct Heap {
    Map cells, histories;
    size_t store_count;
    bool has_read_a_store; /* set by a read of what may have been stored; the user clears it */
} Heap;

/* In both, the object of a static field is the term for null. */
Term *load_field(Heap *heap, Knowledge *known, Term *object, const Field *field);
void store_field(Heap *heap, Knowledge *known, Term *object, const Field *field, Term *value);

bool holds_whole_numbers(const Type *type);

#endif
