/* What the files of this folder share. `model` is the initializer of the drl_model. */
#ifndef DRL2C_EMIT_SCRIPT_TABLES_H
#define DRL2C_EMIT_SCRIPT_TABLES_H

#include "emit/builder/function.h"

/* A table, and the two members of `owner` that point at it and count it; nothing if it is empty. */
typedef struct Table {
    const char *row_type, *hint;
    const char *member, *count_member;
    CExprs rows;
} Table;

void add_table(Emitter *emitter, CExpr *owner, const Table *table);
/* Sets `parameters` and `parameter_count` of a row. */
void describe_parameters(Emitter *emitter, CExpr *row, const Method *method);
/* `*(T const *)address` */
CExpr *c_value_at(Emitter *emitter, const char *type, CExpr *address);

void describe_classes(Emitter *emitter, CExpr *model);
void describe_host_functions(Emitter *emitter, CExpr *model);

#endif
