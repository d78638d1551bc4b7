/* What the files of this folder share. */
#ifndef DRL2C_EMIT_SCHEMA_PARTS_H
#define DRL2C_EMIT_SCHEMA_PARTS_H

#include "emit/code/classes.h"
#include "emit/model/plan_names.h"
#include "emit/schema/schema.h"

struct Schema {
    Emitter *emitter;
    Arena *arena;
    CExpr *value;    /* its initializer */
    CExprs classes;  /* the rows so far */
    Map saved_names; /* of the classes that the compiler made */
    Map unsaved;     /* some more of those */
    Map defaults;    /* from a Field to the function that gives it its default */
};

/* Adds the table, unless it is empty, and gives its name. */
CExpr *add_schema_table(Schema *schema, const char *hint, const char *row_type, CExprs rows);
/* The same as a DRL_TABLE(), which counts it. */
CExpr *add_counted_table(Schema *schema, const char *hint, const char *row_type, CExprs rows);

/* rules.c: also names the classes that only matches hold. */
void describe_saved_rules(Schema *schema);
/* classes.c */
void describe_saved_classes(Schema *schema);
/* fields.c: the tables of a class's fields and of the static ones, or NULL. */
CExpr *describe_saved_fields(Schema *schema, const Class *class);
CExpr *describe_saved_statics(Schema *schema);

#endif
