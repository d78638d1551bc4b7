/* The form of a finished function: all of it but its constants and the names of its locals. */
#ifndef DRL2C_EMIT_FAMILIES_FORMS_H
#define DRL2C_EMIT_FAMILIES_FORMS_H

#include "base/text.h"
#include "emit/c/item.h"

/* Keeps its buffers from one function to the next. */
typedef struct FormReader {
    Arena *arena;
    Strings locals;
    /* Of the last function read */
    Text form;
    CExprs constants;
} FormReader;

/* The C type of a constant that a variable could stand for; NULL for anything else. */
const char *constant_type(const CExpr *expr);

/* Unless `has_holes`, the constants are part of the form too. A table is read like a function. */
void read_form(FormReader *reader, const Item *function, bool has_holes);

/* Where a constant stands. */
typedef struct Hole {
    size_t number;      /* as in `constants` */
    const char *member; /* the last one that its statement has named; may be NULL */
    const CExpr *call;  /* whose argument it is part of; may be NULL */
    size_t argument;
} Hole;

typedef struct Copier {
    Arena *arena;
    /* What stands for a constant, or NULL for itself. May be NULL. */
    CExpr *(*fill)(void *context, const Hole *hole);
    void *context;
    Hole hole;
} Copier;

/* These share nothing with the original, which may then be freed. */
CExpr *copy_c_expr(Copier *copier, const CExpr *expr);
CStmts copy_c_statements(Copier *copier, CStmts statements);

#endif
