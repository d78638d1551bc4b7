/* What the parts of the writer share. */
#ifndef DRL2C_RANDOM_WRITER_H
#define DRL2C_RANDOM_WRITER_H

#include "write.h"

/* For each slot, the fields that have a binding, and FIELD_NONE for the variable itself. */
typedef struct Declared {
    unsigned names[MAX_SLOTS];
} Declared;

typedef struct Writer {
    Arena *arena;
    const Program *program;
    int number;
    unsigned used_types;
    Declared declared;
    bool holds_event[MAX_SLOTS];
    Text windows; /* their declarations */
    bool is_ill_formed;
} Writer;

#define FORMAT(...) arena_printf(w->arena, __VA_ARGS__)

const char *use_type(Writer *w, Type type);
const char *use_variable(Writer *w, Term term);
const char *use_query(Writer *w, const Query *query);
/* As Java, outside a pattern. */
const char *write_value(Writer *w, Term term);
const char *write_java_tests(Writer *w, Tests tests);
const char *write_condition(Writer *w, const Condition *condition);

/* write_time.c. Each gives "" where there is nothing to write. */
const char *write_role(Writer *w, Type type);
const char *write_temporal(Writer *w, const Test *test);
const char *write_stream(Writer *w, const Condition *pattern);
const char *write_timer(Writer *w, Timer timer);

#endif
