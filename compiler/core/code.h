/* The typed core's expressions and statements. Overloads are chosen, conversions are spelled out,
 * generics are erased to conversions, and lambdas are classes. Operands are evaluated left to
 * right, as in Java. A node may be shared, and a pointer is NULL only where a comment says so. */
#ifndef DRL2C_CORE_CODE_H
#define DRL2C_CORE_CODE_H

#include "core/types.h"

typedef enum Operator {
    OP_NEGATE,
    OP_NOT,
    OP_COMPLEMENT,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_SHIFT_RIGHT_UNSIGNED,
    OP_BIT_AND, /* these three also take booleans */
    OP_BIT_OR,
    OP_BIT_XOR,
    OP_AND,
    OP_OR,
    OP_EQUAL, /* Java's ==: of primitives, enums, identity, or with null */
    OP_NOT_EQUAL,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_EQUALS, /* Objects.equals(), which DRL's == means; both sides have one representation */
} Operator;

typedef enum ExprKind {
    EXPR_ERROR,         /* already reported */
    EXPR_INTEGER,       /* integer: also a boolean or char */
    EXPR_REAL,          /* real */
    EXPR_STRING,        /* string */
    EXPR_TABLE,         /* table: constant bytes for a native method */
    EXPR_STATIC_VALUE,  /* static_value: an operand of a native method that does not keep it */
    EXPR_NULL,          /* of any type that can be null */
    EXPR_ENUM_CONSTANT, /* constant */
    EXPR_VARIABLE,      /* variable */
    EXPR_FIELD,         /* field: `target` is NULL for a static field or global */
    EXPR_ELEMENT,       /* binary: left[right] of an array */
    EXPR_LENGTH,        /* operand: of an array */
    EXPR_CALL,          /* call */
    EXPR_NEW,           /* call: `method` is a constructor, and there is no target */
    EXPR_NEW_ARRAY,     /* operands: the lengths */
    EXPR_ARRAY,         /* operands: the elements */
    EXPR_UNARY,         /* binary: `left` only, already promoted */
    EXPR_BINARY,        /* binary: both promoted to one type, except a shift's count */
    EXPR_CONCAT,        /* operands: of any type, each as String.valueOf() gives it */
    EXPR_CONDITIONAL,   /* conditional */
    /* operand: any conversion or cast to `type`, which the two types decide: numeric, boxing,
     * unboxing (faults on null), up, or down (faults on another class). */
    EXPR_CONVERT,
    EXPR_INSTANCEOF, /* instance_of */
    EXPR_CLASS,      /* instance_of: `type.class`, with no operand */
    /* binary: `left` is a variable, field or element. Compound assignments and ++ are written out,
     * under an EXPR_LET where the place or the old value must be kept. */
    EXPR_ASSIGN,
    EXPR_LET,      /* let: runs the statements, then gives the value */
    EXPR_ANNOUNCE, /* announce: tells the engine of a modify or update; void */
} ExprKind;

/* Some of a fact's properties, by name. */
typedef struct PropertySet {
    bool is_all;
    Strings names;
} PropertySet;

/* What a literal regular expression has been compiled into. Equal patterns share one. */
typedef struct PatternTable {
    const char *pattern;
    const unsigned char *bytes;
    size_t size;
} PatternTable;

/* A decimal or a day that is a constant object of the runtime. Equal ones are shared. */
typedef struct StaticValue {
    const char *name;  /* a hint */
    const char *macro; /* what defines it, given a name and then `arguments`, which are C */
    const char *arguments;
    int64_t whole, fraction; /* these order the values of one type; a fraction has 18 places */
} StaticValue;

struct Expr {
    const Type *type;
    Span span;
    ExprKind kind;
    bool is_implied;   /* an EXPR_CONVERT that stands for a type argument */
    bool is_guarded;   /* a test before it has shown that it is not null */
    bool is_safe_cast; /* of a conversion: a test before it has shown the class */
    bool is_virtual;   /* of a call; false for super.m(), this(...) and super(...) */
    union {
        int64_t integer;
        double real;
        struct {
            const char *bytes; /* UTF-8, terminated */
            size_t length;
        } string;
        const PatternTable *table;
        const StaticValue *static_value;
        const EnumConstant *constant;
        Variable *variable;
        Expr *operand;
        Exprs operands;
        struct {
            Expr *target;
            Field *field;
        } field;
        struct {
            Method *method;
            Expr *target;    /* of the method's class; NULL unless it has a `self` */
            Exprs arguments; /* each of its parameter's erased type; variadic ones in an array */
        } call;
        struct {
            Operator op;
            Expr *left, *right;
        } binary;
        struct {
            Expr *condition, *then, *otherwise;
        } conditional;
        struct {
            Expr *operand;
            const Type *type;
        } instance_of;
        struct {
            Stmts statements;
            Expr *value;
        } let;
        /* Changes are matched after the consequence ends, so a modify announces before its
         * setters run, and a fault among them loses nothing. */
        struct {
            Expr *fact;
            PropertySet changed;
        } announce;
    };
};

typedef struct SwitchCase {
    Exprs labels; /* constants of the subject's type */
    bool is_default;
    Stmts body; /* falls through */
} SwitchCase;

typedef struct Catch {
    Classes classes;
    Variable *variable;
    Stmt *body;
} Catch;

typedef enum StmtKind {
    STMT_BLOCK,      /* block; a break may leave it */
    STMT_DECLARE,    /* declare */
    STMT_EXPRESSION, /* value */
    STMT_IF,         /* branch */
    STMT_LOOP,       /* loop */
    STMT_FOR_EACH,   /* each: over an array or a collection of the runtime */
    STMT_SWITCH,     /* switch_on: an int, enum or string */
    STMT_BREAK,      /* target: a loop, switch or block */
    STMT_CONTINUE,   /* target: a loop */
    STMT_RETURN,     /* value, which may be NULL */
    STMT_THROW,      /* value */
    STMT_TRY,        /* try_block */
} StmtKind;

struct Stmt {
    StmtKind kind;
    Span span;
    union {
        Stmts block;
        Expr *value;
        Stmt *target;
        struct {
            Variable *variable;
            Expr *value; /* may be NULL */
        } declare;
        struct {
            Expr *condition;
            Stmt *then;
            Stmt *otherwise; /* may be NULL */
        } branch;
        struct {
            Expr *condition; /* may be NULL */
            Exprs steps;
            Stmt *body;
            bool tests_last; /* do-while */
        } loop;
        struct {
            Variable *variable; /* each element is converted to its type */
            Expr *values;
            Stmt *body;
        } each;
        struct {
            Expr *subject;
            VEC(SwitchCase) cases;
        } switch_on;
        struct {
            Stmt *body;
            VEC(Catch) catches;
            Stmt *finally; /* may be NULL */
        } try_block;
    };
};

#endif
