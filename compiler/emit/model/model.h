/* The C side of the rule set's classes and constants: their names, structs and strings. Asking for
 * a name is what causes its definition to be emitted. */
#ifndef DRL2C_EMIT_MODEL_MODEL_H
#define DRL2C_EMIT_MODEL_MODEL_H

#include "base/text.h"
#include "core/relations.h"
#include "emit/builder/function.h"

typedef VEC(const Class *) ClassList;
typedef VEC(const Field *) FieldList;

typedef struct ClassSymbols {
    const Class *class;
    bool is_public, is_cyclic, is_printed;
    const char *package_prefix; /* tells it from a public class of the same name; may be NULL */
    ClassList children;         /* what extends or implements it directly */
    ClassList instances; /* the classes, not the runtime's, whose objects are instances of it */
    const char *name, *pointer, *descriptor;
    Strings constants;  /* an enum's: null's, then by ordinal */
    CExpr *description; /* the descriptor's initializer */
    bool has_to_string; /* its hook has been seen to */
} ClassSymbols;

/* A definition that has a name, and is still to be emitted. */
typedef struct Job {
    void (*emit)(Emitter *emitter, const void *subject, const char *name);
    const void *subject;
    const char *name;
} Job;

typedef struct Literal {
    uint32_t hash;
    const char *name;
} Literal;

typedef struct Symbols {
    Map classes;              /* to ClassSymbols */
    ClassList public_classes; /* in the order of their declarations */
    VEC(ClassSymbols *) described;
    Map fields, methods, creators, dispatchers, hooks; /* to names */
    Map named_methods;   /* from those names back to methods and constructors */
    Map delegated_to;    /* constructors that others call */
    Map strings, arrays; /* from text to expressions, and to names */
    Map pattern_tables, static_values, postponers;
    Map bound_facts; /* a consequence's parameter, to whether it is one */
    bool knows_bound_facts;
    Map user_sources, file_names;
    VEC(Literal) literals;
    Strings array_descriptors;
    Strings source_names;
    const char *statics, *statics_descriptor, *statics_accessor;
    bool prints_any_object, may_have_cycles;
    VEC(Job) jobs;
    size_t jobs_done;
} Symbols;

/* hierarchy.c */
void survey_classes(Emitter *emitter);
ClassSymbols *symbols_of(Emitter *emitter, const Class *class);
void add_job(Emitter *emitter, Job job);
bool is_native(const Class *class);
/* Whether objects of exactly this class can exist. */
bool has_objects(const Class *class);
/* Inherited ones first. */
FieldList instance_fields(Emitter *emitter, const Class *class);
/* Whether equals() is == for every instance. */
bool has_identity(Emitter *emitter, const Class *class);
/* toString(), equals() or the like, if the rules' own code defines it for the class; else NULL. */
const Method *own_object_method(const Class *class, const char *name, size_t parameter_count);

/* class_names.c */
/* "Order_Line", "shop.Order$Line", and "type 'shop.Order.Line'". */
const char *nested_name(Emitter *emitter, const Class *class);
const char *binary_name(Emitter *emitter, const Class *class);
const char *class_title(Emitter *emitter, const Class *class);
/* Whether its class has another method of its name. */
bool is_overloaded(const Method *method);
/* "_String_int" */
const char *parameter_suffix(Emitter *emitter, const Method *method);
/* Gives a `package_prefix` to the classes whose own names would not tell them apart. */
void qualify_class_names(Emitter *emitter);

/* bound_facts.c */
/* Whether it is a consequence's variable for a fact of its match, of one of the rules' classes. */
bool is_bound_fact(Emitter *emitter, const Expr *object);
/* Whether its objects are the rules' own, and have no equals() that merges logical facts. */
bool is_keyless(Emitter *emitter, const Type *type);
/* The runtime's call for a change to such an object, which need not be a fact. */
const char *announcer_of(Emitter *emitter, const Type *type);

/* Whether every instance is of exactly this class. */
bool is_exact_class(Emitter *emitter, const Class *class);

/* callbacks.c */
/* The function that the host defines for an extern function. */
const char *extern_name(Emitter *emitter, const Method *function);
/* A class of callbacks is a struct of pointers to functions that take the engine, then the
 * method's parameters. These are its methods, inherited ones too, and each one's member. */
Methods callback_methods(Emitter *emitter, const Class *class);
/* callbacks.c */
const char *callback_name(Emitter *emitter, const Class *class, const Method *method);
void emit_callbacks_struct(Emitter *emitter, const Class *class, const char *name);

/* cycles.c */
void find_cyclic_classes(Emitter *emitter);

/* types.c */
/* The C type of a value: "int32_t", "const char *", "const alarm_Sensor *", "alarm_Color". What
 * NAME.h may not name (see c_public_type) is for NAME.c only. */
const char *c_type(Emitter *emitter, const Type *type);
/* The same for NAME.h, where a class that is not public is `const void *`. */
const char *c_public_type(Emitter *emitter, const Type *type);
/* Whether that is a pointer to a counted object, and not a primitive, box or enum. */
bool is_pointer_type(const Type *type);
/* 0, false, NULL or an absent box. */
CExpr *c_zero(Emitter *emitter, const Type *type);
/* "alarm_Sensor": the struct, or the C enum. */
const char *class_name(Emitter *emitter, const Class *class);
/* A field's member in its own class's struct, or in the statics. */
const char *field_name(Emitter *emitter, const Field *field);
/* `object->base.name`, for a pointer to a `class` that has or inherits the field. */
CExpr *c_field(Emitter *emitter, CExpr *object, const Class *class, const Field *field);
void emit_public_types(Emitter *emitter);
/* "integer" for int, as in drl_integer_of(). */
const char *box_word(TypeKind kind);
/* Whether pointers of these C types need no cast between them. */
bool is_same_c_type(const char *a, const char *b);
/* `const void *` where the struct is public and the field's class is not. */
const char *member_type(Emitter *emitter, const Field *field);
/* Has the Java type as a comment where the C type does not tell it. */
CMember member_for(Emitter *emitter, const Field *field);
/* The value of an enum's constant; NULL stands for null. */
CExpr *c_constant(Emitter *emitter, const Class *class, const EnumConstant *constant);

/* quotes.c */
void survey_sources(Emitter *emitter);
/* Orders the user's sources from 1; 0 for any other. */
size_t source_rank(const Emitter *emitter, const Source *source);
/* Not in the library, nor in code that the compiler wrote. */
bool is_user_span(const Emitter *emitter, Span span);
typedef VEC(Span) Spans;
/* quote_source(), with `...` for most of each long one of `omitted`. Those are in order. */
const char *quote_abridged(Emitter *emitter, Span quoted, const char *title, Spans omitted);
/* "alarm.drl", "a.drl and b.drl", "a.drl and 7 other files" */
const char *sources_text(Emitter *emitter);
/* "alarm.drl:21  title", and under it the source of `quoted`, for an item's comment. The source of
 * `quoted` may be NULL. */
const char *quote_source(Emitter *emitter, Span at, const char *title, Span quoted);
/* The name of a string constant that holds the file's name without its folders. */
CExpr *c_file_name(Emitter *emitter, Span span);

/* statics.c */
/* The struct that engine->statics points at; NULL if the rules have no globals or static fields. */
const char *statics_name(Emitter *emitter);
/* Globals, then static fields. */
FieldList static_fields(Emitter *emitter);
CExpr *c_static_field(Emitter *emitter, const Field *field);

/* strings.c */
/* A static string object with these bytes, as a `const char *`. */
CExpr *string_object(Emitter *emitter, const char *bytes, size_t length);
CExpr *pattern_table(Emitter *emitter, const PatternTable *table);
CExpr *static_value(Emitter *emitter, const StaticValue *value);
/* String.hashCode() of these bytes. */
int32_t java_hash(const char *bytes, size_t length);

#endif
