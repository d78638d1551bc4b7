/* The file-level items of the generated files.
 *
 * Items may be added in any order. A private item that no public one leads to is left out. Within
 * a section an item comes after those that it uses, and otherwise in the order added (strings and
 * methods: by name); forward declarations are written where they are still needed. */
#ifndef DRL2C_EMIT_FILES_UNIT_H
#define DRL2C_EMIT_FILES_UNIT_H

#include "emit/c/item.h"
#include "emit/c/output.h"

typedef struct Unit Unit;

Unit *unit_new(Arena *arena, const EmitOptions *options);

/* The rule or query whose functions and tables are added next; (Span){0} for none. */
void unit_set_owner(Unit *unit, Span owner);

/* Each gives the item, so that the caller can set its comment or add members. */
Item *unit_add(Unit *unit, ItemKind kind, Section section, const char *name);
Item *unit_add_variable(Unit *unit, Section section, const char *type, const char *name,
                        CExpr *value);
/* `const TYPE name[] = {rows}`, of one row or more. A pointer type ends in '*'. */
Item *unit_add_table(Unit *unit, Section section, const char *row_type, const char *name,
                     CExprs rows);
/* Structs are typedefs of their own name; they may point at each other in any order. */
Item *unit_add_struct(Unit *unit, Section section, const char *name, CMembers members);
/* `name` may be NULL. */
Item *unit_add_enum(Unit *unit, Section section, const char *name, CMembers constants);
Item *unit_add_typedef(Unit *unit, Section section, const char *type, const char *name);
/* `header` has its brackets or quotes. It goes in the file that holds `section`. */
void unit_include(Unit *unit, Section section, const char *header);

/* A step bounds the memory that trees take. At its end the functions that it added, and its
 * variables from SOURCE_METHODS to SOURCE_DEBUG, become text, and all that it put in the scratch
 * arena is freed; of its other items only the comments may be there. Steps may nest, but a function
 * must end in the step that it began in. */
typedef struct Step {
    ArenaMark mark;
    size_t counts[SECTION_COUNT];
} Step;

Step unit_begin_step(Unit *unit);
void unit_end_step(Unit *unit, Step step);
/* A row that outlasts its step; `count` of them, each made in a step of its own; a table of such.
 */
const char *unit_row_text(Unit *unit, const CExpr *row);
Strings unit_rows(Unit *unit, size_t count, CExpr *(*row)(void *context, size_t i), void *context);
Item *unit_add_text_table(Unit *unit, Section section, const char *row_type, const char *name,
                          Strings rows);

/* `origin` says what the files were generated from. */
OutputFiles unit_print(Unit *unit, const char *origin);

#endif
