/* What the writers of Lombok's members share. Each adds Java source to `text`. */
#ifndef DRL2C_CHECK_JAVA_LOMBOK_H
#define DRL2C_CHECK_JAVA_LOMBOK_H

#include "check/java/code.h"

typedef struct Lombok {
    Checker *checker;
    Arena *arena;
    Class *class;
    AstAnnotations annotations;
    AstVariables fields; /* of instances */
    bool is_data, is_value;
    Text text;
} Lombok;

/* ---- lombok.c ---- */

/* `name` may be nested, as "ToString.Exclude" is. */
const AstAnnotation *find_lombok(const Lombok *lombok, AstAnnotations annotations,
                                 const char *name);
const AstAnnotation *on_class(const Lombok *lombok, const char *name);
const AstAnnotation *on_field(const Lombok *lombok, const AstVariable *field, const char *name);
bool is_final_for_lombok(const Lombok *lombok, const AstVariable *field);
/* "public", "private", or NULL for AccessLevel.NONE. */
const char *lombok_access(const AstAnnotation *annotation);
/* "Box<T>", or with `prefix` in place of the name. */
const char *with_type_parameters(const Lombok *lombok, const char *prefix);
/* A boolean `isOn` has isOn() and setOn(). */
const char *lombok_accessor_name(const Lombok *lombok, const AstVariable *field,
                                 const char *prefix);
/* NULL if Lombok gives the field no getter. */
const char *lombok_getter_access(const Lombok *lombok, const AstVariable *field);
void write_lombok_store(Lombok *lombok, const AstVariable *field);

/* ---- lombok_values.c ---- */

void write_lombok_to_string(Lombok *lombok);
void write_lombok_equality(Lombok *lombok);

/* ---- lombok_creation.c ---- */

void write_lombok_constructors(Lombok *lombok);
bool has_simple_builder(const Lombok *lombok);
void write_lombok_builder(Lombok *lombok);

#endif
