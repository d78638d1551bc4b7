/* The names that C, C++ and their standard headers have taken. */
#ifndef DRL2C_EMIT_C_RESERVED_H
#define DRL2C_EMIT_C_RESERVED_H

#include "base/map.h"

/* From the widest reach to the narrowest. */
typedef enum Reach {
    RESERVED_EVERYWHERE,    /* a keyword, macro or type: not even a member may have its name */
    RESERVED_IN_FUNCTIONS,  /* generated code may call it, so no local may hide it */
    RESERVED_AT_FILE_LEVEL, /* any other standard function */
} Reach;

typedef struct Reservation {
    const char *owner; /* "<stdio.h>" */
    Reach reach;
    const char *words;
} Reservation;

/* From each name to its Reservation. */
Map reserved_names(Arena *arena);
/* Whether STEM.h is a standard header. */
bool is_standard_header(const char *stem);
/* Whether some rule set of this name would clash with a standard header or with the runtime. */
bool may_prefix_clash(Arena *arena, const char *prefix);

#endif
