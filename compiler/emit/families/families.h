/* Functions of one form are a *family*: one function, with a table that has a row of constants for
 * each. They are compared as finished C, so whatever a constant's value has changed about its
 * translation keeps them apart, and the file and line of each fault are constants like any other.
 */
#ifndef DRL2C_EMIT_FAMILIES_FAMILIES_H
#define DRL2C_EMIT_FAMILIES_FAMILIES_H

#include "emit/builder/emitter.h"
#include "emit/families/forms.h"

/* How a shared function finds its row. */
typedef enum RowChoice {
    NO_ROW,       /* it cannot, so only functions that are the same in their constants are shared */
    ROW_OF_MATCH, /* by the stage of its parameter `by` */
    ROW_OF_JOIN,
    ROW_GIVEN, /* its callers pass the number as `by` */
} RowChoice;

typedef struct Relative {
    RowChoice choice;
    size_t by; /* the place of a parameter */
    size_t stage;
    Span span;        /* of its rule or pattern */
    const char *rule; /* its name; may be NULL */
    /* The families' own */
    CExpr **constants;
} Relative;

typedef struct Family {
    Item *function;
    CStmts body; /* the second relative's, as are the names of the parameters */
    Strings parameters;
    size_t constant_count;
    size_t size;
    VEC(Relative) relatives; /* of NO_ROW only the first, as the others need no row */
} Family;

typedef struct Families {
    FormReader reader;
    Map by_form;
    VEC(Family *) all;
    const char *row_name; /* NULL until it is needed */
} Families;

Families *families_of(Emitter *emitter);

typedef struct SharedFunction {
    const char *name;
    size_t row;
} SharedFunction;

/* Takes a finished function or, for NO_ROW, a table. Its name no longer serves; the one given back
 * does. */
SharedFunction share_function(Emitter *emitter, Item *function, Relative relative);
/* The argument for a function of ROW_GIVEN. */
CExpr *c_row_number(Arena *arena, size_t row);

/* tables.c: gives each family its table. Called when no more will join them. */
void emit_family_tables(Emitter *emitter);

#endif
