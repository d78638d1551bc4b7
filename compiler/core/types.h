/* The typed core's types, classes and members. Everything here is resolved: later stages look up no
 * names and read no syntax. */
#ifndef DRL2C_CORE_TYPES_H
#define DRL2C_CORE_TYPES_H

#include "base/source.h"

typedef struct Type Type;
typedef struct Class Class;
typedef struct Field Field;
typedef struct Method Method;
typedef struct Variable Variable;
typedef struct Expr Expr;
typedef struct Stmt Stmt;

typedef VEC(const Type *) Types;
typedef VEC(Class *) Classes;
typedef VEC(Field *) Fields;
typedef VEC(Method *) Methods;
typedef VEC(Variable *) Variables;
typedef VEC(Expr *) Exprs;
typedef VEC(Stmt *) Stmts;

typedef enum TypeKind {
    TYPE_ERROR, /* already reported; never reaches lowering */
    TYPE_VOID,
    TYPE_BOOLEAN,
    TYPE_BYTE,
    TYPE_SHORT,
    TYPE_CHAR,
    TYPE_INT,
    TYPE_LONG,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_NULL,     /* of the literal, until it is converted */
    TYPE_CLASS,    /* `class`, with `arguments` unless it is raw */
    TYPE_ARRAY,    /* of `element` */
    TYPE_VARIABLE, /* a type parameter or wildcard; `class` is its erasure */
} TypeKind;

/* Types are not interned. Only the checker reads `arguments`, apart from scripts, which use them to
 * read a collection's elements. */
struct Type {
    TypeKind kind;
    Class *class;
    Types arguments;
    const Type *element;
    const struct TypeParameter *parameter; /* the checker's own */
};

typedef enum ClassKind {
    CLASS_PLAIN,
    CLASS_INTERFACE,
    CLASS_ENUM,
    CLASS_RECORD,
} ClassKind;

typedef enum ClassOrigin {
    ORIGIN_LIBRARY,   /* compiler/library */
    ORIGIN_DECLARED,  /* a `declare` */
    ORIGIN_JAVA,      /* the user's .java */
    ORIGIN_GENERATED, /* a lambda, an anonymous class, an accumulate's totals, a query's row */
} ClassOrigin;

typedef struct EnumConstant {
    const char *name;
    Span span;
    Class *class; /* the enum */
    size_t ordinal;
} EnumConstant;

/* From @version. */
typedef struct Version {
    bool is_given;
    uint16_t major, minor;
} Version;

struct Class {
    ClassKind kind;
    ClassOrigin origin;
    const char *name;           /* "Inner" */
    const char *qualified_name; /* "shop.Outer.Inner" */
    Span span;
    Class *outer; /* what it is nested in; may be NULL */
    const Type *type;
    Class *parent; /* NULL for Object and interfaces */
    Classes interfaces;
    Fields fields;   /* its own, static ones too; not those whose type cannot be compiled */
    Methods methods; /* its own, constructors too */
    VEC(EnumConstant *) constants;
    Method *initializer; /* runs the static initializers; may be NULL */
    bool is_abstract, is_final;
    Version version;

    /* A class of the runtime: its C type and the name of its drl_type. Otherwise NULL. */
    const char *native_type, *native_descriptor;
    TypeKind boxes; /* TYPE_INT for Integer, ...; otherwise TYPE_ERROR */

    /* Objects of exactly this class can exist: rules, the host or a script can make one. */
    bool is_instantiated;
    bool is_public;    /* the host gets its struct and calls */
    bool is_callbacks; /* a global's interface that nothing implements; the host fills it in */
    /* Of toString(), and of equals() and hashCode(), on any instance; subclasses count. */
    unsigned to_string_effects, equals_effects;
    struct Quest *quest;    /* NULL unless it is declared as one */
    struct ClassInfo *info; /* the checker's own */
};

struct Field {
    const char *name;
    Span span;
    Class *class; /* NULL for a global */
    const Type *type;
    bool is_static, is_final, is_key;
    bool is_read_only;      /* only code that the compiler made writes it, as a quest's progress */
    bool is_hidden;         /* no rule, script or call can name it; its name starts with # */
    Expr *constant;         /* the literal that a constant field stands for; may be NULL */
    struct FieldInfo *info; /* the checker's own */
};

/* What running some code may do. A call has the effects of every method it may reach. */
typedef enum Effect {
    EFFECT_FAULTS = 1 << 0,    /* may fault or throw, other than by running out of memory */
    EFFECT_ALLOCATES = 1 << 1, /* may run out of memory */
    EFFECT_WRITES = 1 << 2,    /* changes an object that it did not make, or prints */
    EFFECT_READS_STATE =
        1 << 3, /* reads a global, a static field that is not final, or the clock */
    EFFECT_CALLS_HOST = 1 << 4,
    /* Only of native methods: they have the effects of any class's method of this name. */
    EFFECT_CALLS_EQUALS = 1 << 5, /* and hashCode */
    EFFECT_CALLS_TO_STRING = 1 << 6,
    EFFECT_CALLS_COMPARE = 1 << 7, /* compareTo, and a Comparator's compare */
} Effect;

typedef enum MethodKind {
    METHOD_INSTANCE,
    METHOD_STATIC,      /* also a DRL function and a consequence, whose `class` is NULL */
    METHOD_CONSTRUCTOR, /* its body calls the parent's and runs the field initializers */
    METHOD_EXTERN,      /* an extern function, which the host defines */
} MethodKind;

struct Method {
    MethodKind kind;
    const char *name;
    Span span;
    Class *class;
    const char *title; /* of a consequence that is no plain `then`; otherwise NULL */
    Variable *self;    /* `this`; NULL if there is none */
    Variables parameters;
    const Type *result; /* void for a constructor */
    Stmt *body;         /* NULL if abstract, native, extern or not reached */
    const char *native; /* the runtime's C function; may be NULL */
    bool is_abstract;
    bool is_bridge;   /* gives an override the erased signature of what it overrides */
    bool is_reached;  /* checked, so that it may be emitted */
    bool is_exported; /* the host gets a call for it */
    /* The reached methods that override or implement this one, at any depth. An override has the
     * same erased signature: the checker adds a bridge where it has not. */
    Methods overriders;
    unsigned effects;           /* of this body alone, without its overriders */
    unsigned overrider_effects; /* of all those together */
    bool is_recursive;          /* may reach itself, so its depth must be watched */
    bool never_returns_null;    /* of this body alone; a native method declares it */
    struct MethodInfo *info;    /* the checker's own */
};

/* A binding of a rule, such as `$n : name`. */
typedef struct BoundName {
    const char *name;
    Expr *value;
} BoundName;

typedef VEC(BoundName) BoundNames;

struct Variable {
    const char *name; /* as written, "$s"; or a hint, for one that the compiler made */
    Span span;
    const Type *type;
    bool is_never_null;     /* `this`, a pattern's fact, and a consequence's parameter for one */
    bool is_assigned;       /* written after its declaration */
    bool is_unnamed;        /* a fact without a binding: `name` is made from its class */
    bool is_path_step;      /* see core/path_guards.h */
    BoundNames bound_names; /* of a slot: those that read it, kept only for a debugger */
};

#endif
