/* The syntax tree of Java: types, expressions, statements and classes. DRL's constraints use the
 * same expressions, so their few extra forms are here too. Nothing in the tree is resolved: it
 * says only what was written. A pointer is NULL only where a comment says that it may be. */
#ifndef DRL2C_SYNTAX_JAVA_H
#define DRL2C_SYNTAX_JAVA_H

#include "base/source.h"

typedef struct AstType AstType;
typedef struct AstExpr AstExpr;
typedef struct AstStmt AstStmt;
typedef struct AstClass AstClass;
typedef struct AstMember AstMember;
typedef struct AstVariable AstVariable;
typedef struct AstAnnotation AstAnnotation;
typedef struct AstPathStep AstPathStep; /* in drl.h */

/* A simple name, or a dotted one without its spaces. `text` is NULL where one was left out. */
typedef struct AstName {
    const char *text;
    Span span;
} AstName;

typedef VEC(AstName) AstNames;
typedef VEC(AstType *) AstTypes;
typedef VEC(AstExpr *) AstExprs;
typedef VEC(AstStmt *) AstStmts;
typedef VEC(AstVariable *) AstVariables;
typedef VEC(AstAnnotation *) AstAnnotations;
typedef VEC(AstMember *) AstMembers;

/* ---- Types ---- */

typedef enum AstTypeKind {
    AST_TYPE_PRIMITIVE, /* `name` is "int", "boolean", ... or "void" */
    AST_TYPE_NAMED,     /* `name` may be dotted; `var` is an ordinary name */
    AST_TYPE_ARRAY,     /* of `element` */
    AST_TYPE_WILDCARD,  /* `?`, `? extends element`, `? super element` */
} AstTypeKind;

struct AstType {
    AstTypeKind kind;
    Span span;
    AstName name;
    AstTypes arguments;  /* of the last part of the name */
    bool is_diamond;     /* `new T<>()` */
    AstType *element;    /* NULL for a bare `?` */
    bool is_lower_bound; /* `? super element` */
};

typedef struct AstTypeParameter {
    AstName name;
    AstTypes bounds;
} AstTypeParameter;

typedef VEC(AstTypeParameter) AstTypeParameters;

/* ---- Annotations, modifiers, variables ---- */

/* What is between the brackets is kept as text, since DRL allows anything there (`@watch(!*, a)`,
 * `@expires(1h30m)`). parse_annotation_values() reads it as Java. */
struct AstAnnotation {
    Span span;
    AstName name;     /* as written, perhaps dotted; without the @ */
    const char *text; /* trimmed; NULL without brackets */
    Span text_span;
};

typedef struct AstAnnotationValue {
    AstName name;   /* "value" where none is written */
    AstExpr *value; /* `{a, b}` is an AST_EXPR_ARRAY_INITIALIZER */
} AstAnnotationValue;

typedef VEC(AstAnnotationValue) AstAnnotationValues;

typedef enum AstModifierFlag {
    AST_PUBLIC = 1 << 0,
    AST_PROTECTED = 1 << 1,
    AST_PRIVATE = 1 << 2,
    AST_STATIC = 1 << 3,
    AST_FINAL = 1 << 4,
    AST_ABSTRACT = 1 << 5,
    AST_NATIVE = 1 << 6,
    AST_DEFAULT = 1 << 7,
    AST_SYNCHRONIZED = 1 << 8,
    AST_TRANSIENT = 1 << 9,
    AST_VOLATILE = 1 << 10,
    AST_STRICTFP = 1 << 11,
    AST_SEALED = 1 << 12,
    AST_NON_SEALED = 1 << 13,
} AstModifierFlag;

/* Only what is written: an interface's members do not get their implied modifiers. */
typedef struct AstModifiers {
    unsigned flags;
    AstAnnotations annotations;
} AstModifiers;

/* A local, parameter, record component or Java field. `int a, b[];` gives two, each with its own
 * whole type. */
struct AstVariable {
    Span span;
    AstModifiers modifiers;
    AstType *type; /* NULL for a lambda's or query's parameter that has none */
    AstName name;
    bool is_variadic;          /* `T... name`; `type` is then already T[] */
    AstExpr *initializer;      /* may be NULL */
    Span deferred_initializer; /* a field's, if `source` is set: see parse_deferred_expression() */
};

/* ---- Expressions ---- */

typedef enum AstLiteralKind {
    AST_LITERAL_NULL,
    AST_LITERAL_BOOLEAN,
    AST_LITERAL_INT,
    AST_LITERAL_LONG,
    AST_LITERAL_FLOAT,
    AST_LITERAL_DOUBLE,
    AST_LITERAL_BIG_INTEGER, /* 1I */
    AST_LITERAL_BIG_DECIMAL, /* 1.5B */
    AST_LITERAL_CHAR,        /* single quotes around one UTF-16 unit; a string in a constraint */
    AST_LITERAL_STRING, /* double quotes, a text block, or single quotes around anything else */
} AstLiteralKind;

typedef struct AstLiteral {
    AstLiteralKind kind;
    const char *text; /* as written, with quotes, prefix, underscores and suffix; never signed */
    /* Strings and chars: the value in UTF-8, terminated, though it may hold a 0 (a lone surrogate
     * takes three bytes). Numbers: `text` without underscores and suffix, as strtoull() with base
     * 0 or strtod() reads it (binary is turned into hexadecimal); the range is not checked.
     * Otherwise `text`. */
    const char *value;
    size_t length;
} AstLiteral;

typedef enum AstUnaryOp {
    AST_UNARY_PLUS,
    AST_UNARY_MINUS,
    AST_UNARY_NOT,
    AST_UNARY_COMPLEMENT,
    AST_UNARY_PRE_INCREMENT,
    AST_UNARY_PRE_DECREMENT,
    AST_UNARY_POST_INCREMENT,
    AST_UNARY_POST_DECREMENT,
} AstUnaryOp;

typedef enum AstBinaryOp {
    AST_BINARY_NONE, /* a plain `=` */
    AST_BINARY_ADD,
    AST_BINARY_SUBTRACT,
    AST_BINARY_MULTIPLY,
    AST_BINARY_DIVIDE,
    AST_BINARY_REMAINDER,
    AST_BINARY_SHIFT_LEFT,
    AST_BINARY_SHIFT_RIGHT,
    AST_BINARY_SHIFT_RIGHT_UNSIGNED,
    AST_BINARY_BIT_AND,
    AST_BINARY_BIT_OR,
    AST_BINARY_BIT_XOR,
    AST_BINARY_AND,
    AST_BINARY_OR,
    AST_BINARY_EQUAL,
    AST_BINARY_NOT_EQUAL,
    AST_BINARY_LESS,
    AST_BINARY_LESS_EQUAL,
    AST_BINARY_GREATER,
    AST_BINARY_GREATER_EQUAL,
} AstBinaryOp;

/* DRL's operators that are words. */
typedef enum AstWordOp {
    AST_WORD_CONTAINS,
    AST_WORD_EXCLUDES,
    AST_WORD_MEMBER_OF,
    AST_WORD_MATCHES,
    AST_WORD_SOUNDS_LIKE,
    AST_WORD_STR,      /* `str[startsWith]`: one parameter */
    AST_WORD_TEMPORAL, /* after, before, during, ...; parameters such as "1h30m", "-2s", "*" */
    AST_WORD_IS_A,     /* traits */
} AstWordOp;

typedef struct AstCase {
    Span span;
    AstExprs labels; /* empty for `default` */
    bool is_arrow;   /* no falling through */
    /* After an arrow, one statement. `-> value;` is an AST_STMT_YIELD in a switch expression and
     * an AST_STMT_EXPRESSION in a switch statement. */
    AstStmts body;
} AstCase;

typedef VEC(AstCase) AstCases;

typedef struct AstSwitch {
    AstExpr *subject;
    AstCases cases;
} AstSwitch;

typedef enum AstExprKind {
    AST_EXPR_LITERAL,           /* literal */
    AST_EXPR_NAME,              /* name: a simple one; `a.b.c` is fields of the name `a` */
    AST_EXPR_THIS,              /* qualifier: `Outer.this`, else NULL */
    AST_EXPR_SUPER,             /* qualifier; only as the target of a field, call or reference */
    AST_EXPR_FIELD,             /* field */
    AST_EXPR_CALL,              /* call; also insert(x), update(x), and eval(x) inside a pattern */
    AST_EXPR_CONSTRUCTOR_CALL,  /* constructor_call: `this(...)` or `super(...)` */
    AST_EXPR_INDEX,             /* index */
    AST_EXPR_NEW,               /* new_object */
    AST_EXPR_NEW_ARRAY,         /* new_array */
    AST_EXPR_ARRAY_INITIALIZER, /* elements: `{1, 2}` */
    AST_EXPR_UNARY,             /* unary */
    AST_EXPR_BINARY,            /* binary */
    AST_EXPR_ASSIGN,            /* binary: `left = right` or `left op= right` */
    AST_EXPR_CONDITIONAL,       /* conditional */
    AST_EXPR_CAST,              /* cast */
    AST_EXPR_INSTANCEOF,        /* instance_of */
    AST_EXPR_CLASS_LITERAL,     /* type: `T.class` */
    AST_EXPR_LAMBDA,            /* lambda */
    AST_EXPR_METHOD_REFERENCE,  /* reference */
    AST_EXPR_SWITCH,            /* switch_on */
    AST_EXPR_ANNOTATION,        /* annotation: only as an annotation's value */
    /* DRL and MVEL */
    AST_EXPR_WORD_OPERATOR, /* word: `a contains b`, `a not matches b` */
    AST_EXPR_IN,            /* in: `a in (1, 2)`, `a not in (1, 2)`, `a notin (1, 2)` */
    AST_EXPR_INLINE_CAST,   /* cast: `operand#Type` */
    AST_EXPR_GROUPED,       /* grouped: `address.(city == "x", zip > 1)` */
    AST_EXPR_BINDING,       /* binding: `$v : value`, `$v := value` */
    AST_EXPR_PATH,          /* path: OOPath, `/items[price > 1]/parts` */
    AST_EXPR_LIST,          /* elements: `[1, 2]` */
    AST_EXPR_MAP,           /* elements, keys and values in turn: `["a" : 1]` */
} AstExprKind;

/* In a comparison a binding holds only the first operand, as in Drools: `$v : a * 2 > 3` is
 * `($v : a) * 2 > 3`, but `$v : a * 2` binds the product. It is found only in constraints.
 *
 * Shortened comparisons are written out: `$v : n > 1 && < 9` is `($v : n) > 1 && n < 9`, where
 * both `n` are the same node. */
/* A name, a literal or a binary expression has room only for its own member of the union. */
struct AstExpr {
    AstExprKind kind : 8;
    bool is_parenthesized;
    unsigned height; /* of the tree from here down; the parser bounds it */
    Span span;       /* with the brackets, if it has them */
    union {
        AstLiteral literal;
        AstName name;
        AstType *qualifier;
        AstType *type;
        AstExprs elements;
        AstSwitch switch_on;
        AstAnnotation *annotation;
        struct {
            AstExpr *target;
            AstName name;
            bool is_null_safe; /* `target!.name` */
        } field;
        struct {
            AstExpr *target; /* NULL for `name(...)` */
            AstName name;
            AstTypes type_arguments;
            AstExprs arguments;
            bool is_null_safe;
        } call;
        struct {
            bool is_super;
            AstExprs arguments;
        } constructor_call;
        struct {
            AstExpr *target, *index;
        } index;
        struct {
            AstType *type;
            AstExprs arguments;
            AstExpr *outer; /* `outer.new T()`, else NULL */
            AstClass *body; /* an anonymous class, else NULL */
        } new_object;
        struct {
            AstType *type;        /* of the whole array: int[][] for `new int[3][]` */
            AstExprs lengths;     /* empty if there is an initializer */
            AstExpr *initializer; /* NULL if there are lengths */
        } new_array;
        struct {
            AstUnaryOp op;
            AstExpr *operand;
        } unary;
        struct {
            AstBinaryOp op;
            AstExpr *left, *right;
        } binary;
        struct {
            AstExpr *condition, *then, *otherwise;
        } conditional;
        struct {
            AstType *type; /* the first of `(A & B)` */
            AstExpr *operand;
        } cast;
        struct {
            AstExpr *operand;
            AstType *type;
            AstName binding; /* `x instanceof T binding`; may be left out */
        } instance_of;
        struct {
            AstVariables parameters;
            AstExpr *value; /* exactly one of these two */
            AstStmt *block;
        } lambda;
        struct {
            AstExpr *target; /* a value, or a name that may be a type's; NULL if `type` is set */
            AstType *type;   /* where only a type can be meant: `int[]::new`, `List<T>::size` */
            AstName name;    /* may be "new" */
        } reference;
        struct {
            AstWordOp op;
            AstName name; /* as written */
            bool is_negated;
            AstNames parameters; /* the text between [ and ], split at commas and trimmed */
            AstExpr *left, *right;
        } word;
        struct {
            AstExpr *operand;
            AstExprs values;
            bool is_negated;
        } in;
        struct {
            AstExpr *target;
            AstExprs constraints;
            bool is_null_safe;
        } grouped;
        struct {
            AstName name;
            bool unifies; /* `:=` */
            AstExpr *value;
        } binding;
        VEC(AstPathStep *) path;
    };
};

/* ---- Statements ---- */

typedef struct AstCatch {
    Span span;
    AstTypes types; /* `A | B` */
    AstName name;
    AstStmt *body;
} AstCatch;

typedef VEC(AstCatch) AstCatches;

typedef enum AstStmtKind {
    AST_STMT_EMPTY,
    AST_STMT_BLOCK,        /* block */
    AST_STMT_VARIABLES,    /* variables */
    AST_STMT_CLASS,        /* local_class */
    AST_STMT_EXPRESSION,   /* value: any expression, whether or not Java allows it here */
    AST_STMT_IF,           /* branch */
    AST_STMT_WHILE,        /* loop */
    AST_STMT_DO,           /* loop */
    AST_STMT_FOR,          /* loop */
    AST_STMT_FOR_EACH,     /* each */
    AST_STMT_SWITCH,       /* switch_on */
    AST_STMT_BREAK,        /* label, which may be left out */
    AST_STMT_CONTINUE,     /* label, which may be left out */
    AST_STMT_RETURN,       /* value, which may be NULL */
    AST_STMT_YIELD,        /* value */
    AST_STMT_THROW,        /* value */
    AST_STMT_TRY,          /* try_block */
    AST_STMT_LABELED,      /* labeled */
    AST_STMT_SYNCHRONIZED, /* synchronized */
    AST_STMT_ASSERT,       /* assertion */
    /* DRL and MVEL */
    AST_STMT_MODIFY, /* modify */
    AST_STMT_WITH,   /* modify: MVEL's `with (target) { ... }`, which announces nothing */
} AstStmtKind;

struct AstStmt {
    AstStmtKind kind;
    Span span;
    unsigned height;
    union {
        AstStmts block;
        AstVariables variables;
        AstClass *local_class;
        AstExpr *value;
        AstSwitch switch_on;
        AstName label;
        struct {
            AstExpr *condition;
            AstStmt *then;
            AstStmt *otherwise; /* may be NULL */
        } branch;
        struct {
            AstStmts start;     /* `for` only: one AST_STMT_VARIABLES, or expression statements */
            AstExpr *condition; /* may be NULL in a `for` */
            AstExprs steps;     /* `for` only */
            AstStmt *body;
        } loop;
        struct {
            AstVariable *variable; /* MVEL may leave out its type */
            AstExpr *values;
            AstStmt *body;
        } each;
        struct {
            AstStmts resources; /* variables or expressions */
            AstStmt *body;
            AstCatches catches;
            AstStmt *finally; /* may be NULL */
        } try_block;
        struct {
            AstName label;
            AstStmt *body;
        } labeled;
        struct {
            AstExpr *lock;
            AstStmt *body;
        } synchronized;
        struct {
            AstExpr *condition;
            AstExpr *message; /* may be NULL */
        } assertion;
        struct {
            AstExpr *target;
            /* As written, without the target: `setA(1)`, `getB().add(x)`, `c = 2`, `d += 1`. */
            AstExprs changes;
        } modify;
    };
};

/* ---- Classes and files ---- */

/* A method, constructor or DRL function. */
typedef struct AstMethod {
    Span span;
    AstModifiers modifiers;
    AstTypeParameters type_parameters;
    AstType *result; /* NULL for a constructor */
    AstName name;
    AstVariables parameters;
    bool is_compact; /* a record's constructor without a parameter list */
    /* At most one of these is set; neither for an abstract, native or extern one. */
    AstStmt *body;
    Span deferred_body; /* if `source` is set: see parse_deferred_block() */
} AstMethod;

typedef enum AstMemberKind {
    AST_MEMBER_FIELD,       /* field */
    AST_MEMBER_METHOD,      /* method */
    AST_MEMBER_CONSTRUCTOR, /* method */
    AST_MEMBER_INITIALIZER, /* method: only its span, modifiers (static or not) and body */
    AST_MEMBER_CLASS,       /* nested */
} AstMemberKind;

struct AstMember {
    AstMemberKind kind;
    union {
        AstVariable *field;
        AstMethod *method;
        AstClass *nested;
    };
};

/* A constant of a Java enum or of a declared one. */
typedef struct AstEnumConstant {
    Span span;
    AstAnnotations annotations;
    AstName name;
    AstExprs arguments;
    AstClass *body; /* may be NULL */
} AstEnumConstant;

typedef VEC(AstEnumConstant) AstEnumConstants;

typedef enum AstClassKind {
    AST_CLASS,
    AST_INTERFACE,
    AST_ENUM,
    AST_RECORD,
    AST_ANNOTATION_TYPE,
} AstClassKind;

struct AstClass {
    AstClassKind kind;
    Span span;
    AstModifiers modifiers;
    AstName name; /* left out of an anonymous class */
    AstTypeParameters type_parameters;
    AstTypes extends; /* several only for an interface */
    AstTypes implements;
    AstVariables components; /* of a record */
    AstEnumConstants constants;
    AstMembers members; /* in the order written */
};

typedef enum AstImportKind {
    AST_IMPORT_TYPE,
    AST_IMPORT_STATIC,
    AST_IMPORT_FUNCTION,   /* DRL */
    AST_IMPORT_ACCUMULATE, /* DRL: `import accumulate a.B alias` */
} AstImportKind;

typedef struct AstImport {
    AstImportKind kind;
    Span span;
    AstName name; /* without the `.*` */
    bool is_wildcard;
    AstName alias;
} AstImport;

typedef VEC(AstImport) AstImports;

typedef struct AstJavaFile {
    const Source *source;
    AstName package; /* may be left out */
    AstImports imports;
    VEC(AstClass *) classes;
} AstJavaFile;

/* "+", "<=", "&&", ...; "" for AST_BINARY_NONE. */
const char *ast_binary_op_text(AstBinaryOp op);
const char *ast_unary_op_text(AstUnaryOp op);

/* "a.b.c" if the expression is nothing but names and dots, else NULL. */
const char *ast_dotted_name(Arena *arena, const AstExpr *expr);

#endif
