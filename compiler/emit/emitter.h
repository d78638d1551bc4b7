/* What the parts of this stage share, and the C names of the core's types and members. Asking for
 * a name is what causes its definition to be emitted. */
#ifndef DRL2C_EMIT_EMITTER_H
#define DRL2C_EMIT_EMITTER_H

#include "emit/names.h"
#include "emit/unit.h"

typedef struct Emitter {
    Arena *arena;
    Diagnostics *diagnostics;
    const EmitOptions *options;
    const Program *program;
    const struct Plan *plan;
    Names *names;
    Unit *unit;
    const char *rules_name;    /* "alarm_rules" */
    const char *schema_name;   /* "alarm_schema" */
    const char *heading;       /* quotes a rule, above the first of its functions to be finished */
    struct RuleEmitter *rules; /* emit/rules' own */
    struct Families *families; /* emit/rows' own */
    struct Symbols *symbols;   /* what has been named so far */
} Emitter;

/* The C type of a value: "int32_t", "const char *", "const alarm_Sensor *", "alarm_Color". What
 * NAME.h may not name (see is_public_type) is for NAME.c only. */
const char *c_type(Emitter *emitter, const Type *type);
/* The same for NAME.h, where a class that is not public is `const void *`. */
const char *c_public_type(Emitter *emitter, const Type *type);
/* Whether that is a pointer to a counted object, and not a primitive, box or enum. */
bool is_pointer_type(const Type *type);
/* 0, false, NULL or an absent box. */
CExpr *c_zero(Emitter *emitter, const Type *type);

/* "alarm_Sensor": the struct, or the C enum. */
const char *class_name(Emitter *emitter, const Class *class);
/* The name of the class's drl_type. */
const char *descriptor_name(Emitter *emitter, const Class *class);
/* The drl_type of objects of this type, which may also be an array or a box, as a pointer. */
CExpr *descriptor_of(Emitter *emitter, const Type *type);
/* The initializer of a drl_field. With no `owner`, it describes a value that stands alone. */
CExpr *field_descriptor(Emitter *emitter, const char *name, const Type *type, const char *owner,
                        const char *member);
/* A field's member in its own class's struct, or in the statics. */
const char *field_name(Emitter *emitter, const Field *field);
/* `object->base.name`, for a pointer to a `class` that has or inherits the field. */
CExpr *c_field(Emitter *emitter, CExpr *object, const Class *class, const Field *field);
/* The struct that engine->statics points at; NULL if the rules have no globals or static fields. */
const char *statics_name(Emitter *emitter);
/* A static string object with these bytes, as a `const char *`. */
CExpr *string_object(Emitter *emitter, const char *bytes, size_t length);
CExpr *pattern_table(Emitter *emitter, const PatternTable *table);
CExpr *static_value(Emitter *emitter, const StaticValue *value);
/* String.hashCode() of these bytes. */
int32_t java_hash(const char *bytes, size_t length);

/* The function that runs exactly this body: result name(engine, [self,] parameters). */
const char *method_name(Emitter *emitter, const Method *method);
/* The method or constructor that a function of this name runs; NULL if there is none. */
const Method *method_named(const Emitter *emitter, const char *name);
/* The comment above a consequence's code. */
const char *quote_consequence(Emitter *emitter, const Method *consequence);
/* Emits a rule's consequence now, in SOURCE_RULES, under a name made from `hint`, with its source
 * quoted. Gives the name; a second call for one method gives the first name. */
const char *consequence_name(Emitter *emitter, const Method *consequence, const char *hint);

/* "alarm.drl:21  title", and under it the source of `quoted`, for an item's comment. The source of
 * `quoted` may be NULL. */
const char *quote_source(Emitter *emitter, Span at, const char *title, Span quoted);
/* The name of a string constant that holds the file's name without its folders. */
CExpr *c_file_name(Emitter *emitter, Span span);

#endif
