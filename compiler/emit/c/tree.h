/* A tree of C. Types are plain text, as in "const alarm_Sensor *". Nodes may be shared, and the
 * printer adds the brackets. */
#ifndef DRL2C_EMIT_C_TREE_H
#define DRL2C_EMIT_C_TREE_H

#include "base/source.h"

typedef struct CExpr CExpr;
typedef struct CStmt CStmt;
typedef VEC(CExpr *) CExprs;
typedef VEC(CStmt *) CStmts;

typedef enum CExprKind {
    C_ATOM,        /* text: a name, or anything else that needs no brackets */
    C_LITERAL,     /* text: a number or character */
    C_STRING,      /* text, length: the bytes, not yet escaped */
    C_CALL,        /* left(items) */
    C_PREFIX,      /* text left */
    C_POSTFIX,     /* left text */
    C_BINARY,      /* left text right; assignments too */
    C_CONDITIONAL, /* items[0] ? items[1] : items[2] */
    C_CAST,        /* (text)left */
    C_DOT,         /* left.text */
    C_ARROW,       /* left->text */
    C_INDEX,       /* left[right] */
    C_BRACES,      /* {items}; with `text`, a compound literal of that type */
    C_DESIGNATED,  /* text = left, where text is ".member" or "[index]" */
} CExprKind;

struct CExpr {
    CExprKind kind;
    bool is_pure;       /* of a call that only gives its result */
    bool is_known;      /* an integer or an enum's constant, whose value is `known` */
    bool is_never_null; /* a string literal, or a call that makes a box of its one argument */
    const char *text;
    union {
        size_t length;
        int64_t known;
    };
    CExpr *left, *right;
    CExprs items;
    const char *comment; /* on an item of braces; may be NULL */
    union {
        const char *inverse;       /* of a comparison that cannot meet NaN: the opposite operator */
        const char *constant_type; /* of any other kind: see c_typed() */
    };
};

typedef enum CStmtKind {
    C_EXPRESSION, /* value; */
    C_DECLARE,    /* type name = value; `value` may be NULL */
    C_BLOCK,      /* body */
    C_IF,         /* value, body, otherwise */
    C_WHILE,      /* value, body */
    C_DO,         /* body, value */
    C_FOR,        /* for (type name = start; value; step) body; any part may be NULL */
    C_SWITCH,     /* value, body: whose statements are all C_CASE */
    C_CASE,       /* labels, body; a NULL label is `default` */
    C_BREAK,
    C_CONTINUE,
    C_RETURN,  /* value, which may be NULL */
    C_GOTO,    /* name */
    C_LABEL,   /* name */
    C_COMMENT, /* name: the text */
} CStmtKind;

struct CStmt {
    CStmtKind kind;
    const char *type, *name;
    CExpr *value, *start, *step;
    CExprs labels;
    CStmts body, otherwise;
    bool is_pure; /* of a declaration: if nothing reads it, its value may go too */
    Span span;    /* for #line; `source` may be NULL */
};

/* The expressions given, as a CExprs. */
#define C_LIST(arena, ...)                                                                         \
    c_list(arena, (CExpr *[]){__VA_ARGS__}, sizeof((CExpr *[]){__VA_ARGS__}) / sizeof(CExpr *))
#define C_CALL_OF(arena, function, ...) c_call(arena, function, C_LIST(arena, __VA_ARGS__))
#define C_PURE_CALL(arena, function, ...) c_pure(C_CALL_OF(arena, function, __VA_ARGS__))

CExprs c_list(Arena *arena, CExpr *const *items, size_t count);

CExpr *c_name(Arena *arena, const char *name);
CExpr *c_null(Arena *arena);
CExpr *c_bool(Arena *arena, bool value);
CExpr *c_integer(Arena *arena, int64_t value);
CExpr *c_size(Arena *arena, size_t value);
CExpr *c_literal(Arena *arena, const char *text);
CExpr *c_string(Arena *arena, const char *text);
CExpr *c_bytes(Arena *arena, const char *bytes, size_t length);
/* Marks a new node as a constant for which a variable of this C type could stand, so that functions
 * which differ only there can be written once. */
static inline CExpr *c_typed(CExpr *constant, const char *type)
{
    constant->constant_type = type;
    return constant;
}

CExpr *c_call(Arena *arena, const char *function, CExprs arguments);
CExpr *c_call_pointer(Arena *arena, CExpr *function, CExprs arguments);
CExpr *c_prefix(Arena *arena, const char *op, CExpr *operand);
CExpr *c_postfix(Arena *arena, CExpr *operand, const char *op);
CExpr *c_binary(Arena *arena, CExpr *left, const char *op, CExpr *right);
CExpr *c_conditional(Arena *arena, CExpr *condition, CExpr *then, CExpr *otherwise);
CExpr *c_cast(Arena *arena, const char *type, CExpr *operand);
CExpr *c_dot(Arena *arena, CExpr *object, const char *member);
CExpr *c_arrow(Arena *arena, CExpr *pointer, const char *member);
CExpr *c_index(Arena *arena, CExpr *array, CExpr *index);
CExpr *c_address(Arena *arena, CExpr *place);
CExpr *c_address_of(Arena *arena, const char *name);
CExpr *c_sizeof(Arena *arena, const char *type);

/* These simplify: !(a == b) is a != b, and `true && a` is a. A NULL operand of the last two is
 * left out. */
CExpr *c_not(Arena *arena, CExpr *operand);
CExpr *c_and(Arena *arena, CExpr *left, CExpr *right);
CExpr *c_or(Arena *arena, CExpr *left, CExpr *right);
/* As c_and() or c_or(), for a row that is built from its end. It stays nested to the right until
 * c_finish_row() regroups it, once. */
CExpr *c_prepend(Arena *arena, CExpr *left, const char *op, CExpr *row);
CExpr *c_finish_row(Arena *arena, CExpr *row);

/* A comparison of an integer with a constant; `subject` is NULL if it is none. */
typedef struct CTest {
    const CExpr *comparison, *subject;
    int64_t constant;
} CTest;

CTest c_test_of(const CExpr *expr);
bool c_passes(CTest test, int64_t value);
/* `symbol` is "==", "<", ... */
bool c_compares(const char *symbol, int64_t left, int64_t right);

/* An initializer. One that does not fit a line gets an item a line, or fills lines with atoms. */
CExpr *c_braces(Arena *arena, CExprs items);
/* Empty braces, to be filled by c_set_member(). */
CExpr *c_row(Arena *arena);
CExpr *c_compound(Arena *arena, const char *type, CExprs items);
/* Appends `.member = value` to braces; nothing if `value` is NULL. */
void c_set_member(Arena *arena, CExpr *braces, const char *member, CExpr *value);
/* A copy, to stand in braces with a comment. */
CExpr *c_commented(Arena *arena, const CExpr *item, const char *comment);

bool c_is_name(const CExpr *expr, const char *name);
bool c_is_operator(const CExpr *expr, CExprKind kind, const char *op);
bool c_equal(const CExpr *a, const CExpr *b);
/* Also ++ and --. */
bool c_is_assignment(const CExpr *expr);
/* Whether it assigns, or makes a call that is not marked by c_pure(). */
bool c_has_effects(const CExpr *expr);
CExpr *c_pure(CExpr *call);

CStmt *c_statement(Arena *arena, CStmtKind kind);
CStmt *c_return(Arena *arena, CExpr *value);
CStmt *c_goto(Arena *arena, const char *label);
/* Whether control cannot run off the end of these. */
bool c_leaves(const CStmt *statement);
bool c_always_leaves(CStmts statements);

/* Is told each use of a name, in types too; not of members or labels. */
typedef struct NameVisitor {
    Arena *arena;
    void (*visit)(void *context, const char *name);
    void *context;
} NameVisitor;

void c_visit_text(const NameVisitor *visitor, const char *text);
void c_visit_expr(const NameVisitor *visitor, const CExpr *expr);
/* A statement without those nested in it. */
void c_visit_head(const NameVisitor *visitor, const CStmt *statement);
void c_visit_statements(const NameVisitor *visitor, CStmts statements);

#endif
