/* The C of plan/rows.h. */
#ifndef DRL2C_EMIT_RULES_ROW_TABLES_H
#define DRL2C_EMIT_RULES_ROW_TABLES_H

#include "emit/rules/network.h"
#include "plan/rows.h"

/* row_keys.c */

const char *column_hint(Builder *b, const Column *column);
/* Declares a local with the key of the sorter's subject. */
CExpr *add_column_key(Builder *b, const Column *column);

/* row_tables.c: gives the name of a function of the engine and the sorter's subject. */
const char *emit_table_search(RuleEmitter *r, const Sorter *sorter, const Table *table,
                              const char *hint);

#endif
