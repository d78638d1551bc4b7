/* The C side of the rule set's classes: their structs, descriptors, methods and constants. This is
 * what the stage keeps to itself; emit/emitter.h has the rest. */
#ifndef DRL2C_EMIT_MODEL_MODEL_H
#define DRL2C_EMIT_MODEL_MODEL_H

#include "base/text.h"
#include "core/relations.h"
#include "emit/function.h"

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
/* "Order_Line", "shop.Order$Line", and "type 'shop.Order.Line'". */
const char *nested_name(Emitter *emitter, const Class *class);
const char *binary_name(Emitter *emitter, const Class *class);
const char *class_title(Emitter *emitter, const Class *class);

/* bound_facts.c */
/* Whether it is a consequence's variable for a fact of its match, of one of the rules' classes. */
bool is_bound_fact(Emitter *emitter, const Expr *object);
/* Whether its objects are the rules' own, and have no equals() that merges logical facts. */
bool is_keyless(Emitter *emitter, const Type *type);
/* The runtime's call for a change to such an object, which need not be a fact. */
const char *announcer_of(Emitter *emitter, const Type *type);

/* Whether every instance is of exactly this class. */
bool is_exact_class(Emitter *emitter, const Class *class);

/* cycles.c */
void find_cyclic_classes(Emitter *emitter);

/* types.c */
void emit_public_types(Emitter *emitter);
/* "integer" for int, as in drl_integer_of(). */
const char *box_word(TypeKind kind);
/* Whether pointers of these C types need no cast between them. */
bool is_same_c_type(const char *a, const char *b);
/* `const void *` where the struct is public and the field's class is not. */
const char *member_type(Emitter *emitter, const Field *field);
/* The value of an enum's constant; NULL stands for null. */
CExpr *c_constant(Emitter *emitter, const Class *class, const EnumConstant *constant);
/* Globals, then static fields. */
FieldList static_fields(Emitter *emitter);
CExpr *c_static_field(Emitter *emitter, const Field *field);

/* descriptors.c */
/* "DRL_KIND_INT", ... */
const char *kind_of_field(Arena *arena, const Type *type);
const char *statics_descriptor_name(Emitter *emitter);
/* Says that toString() may be called, through the hook, on values of the type. NULL for any. */
void note_printed(Emitter *emitter, const Type *type);
/* Gives the hook to each descriptor that has come to need it. */
void add_to_string_hooks(Emitter *emitter);

/* quotes.c */
void survey_sources(Emitter *emitter);
/* Orders the user's sources from 1; 0 for any other. */
size_t source_rank(const Emitter *emitter, const Source *source);
/* Not in the library, nor in code that the compiler wrote. */
bool is_user_span(const Emitter *emitter, Span span);
/* "alarm.drl", "a.drl and b.drl", "a.drl and 7 other files" */
const char *sources_text(Emitter *emitter);

/* methods.c */
void survey_constructors(Emitter *emitter);
/* The function that allocates an object and runs the constructor. */
const char *creator_name(Emitter *emitter, const Method *constructor);
/* "Order.add(String, int)" */
const char *method_title(Emitter *emitter, const Method *method);
const char *method_hint(Emitter *emitter, const Method *method);

/* dispatch.c */
/* The one body that a virtual call on a `receiver` can run, or NULL if that takes a choice. */
const Method *only_implementation(Emitter *emitter, const Class *receiver, const Method *method);
const char *dispatcher_name(Emitter *emitter, const Method *method);
/* A descriptor's hook for toString, hashCode, equals, compareTo or compare; NULL if Object's will
 * do. */
CExpr *hook_of(Emitter *emitter, const Class *class, const char *name, size_t parameter_count);
/* Whether equals() is == for every instance. */
bool has_identity(Emitter *emitter, const Class *class);
/* `type == &a || type == &b` */
CExpr *c_type_among(Emitter *emitter, CExpr *type, ClassList classes);

#endif
