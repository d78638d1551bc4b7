/* Constructors of the typed core's nodes. They check and convert nothing. */
#ifndef DRL2C_CORE_BUILD_H
#define DRL2C_CORE_BUILD_H

#include "core/code.h"

/* A list of the given nodes: `EXPRS(arena, a, b)`. */
#define EXPRS(arena, ...)                                                                          \
    exprs_of(arena, (Expr *[]){__VA_ARGS__}, sizeof((Expr *[]){__VA_ARGS__}) / sizeof(Expr *))
#define STMTS(arena, ...)                                                                          \
    stmts_of(arena, (Stmt *[]){__VA_ARGS__}, sizeof((Stmt *[]){__VA_ARGS__}) / sizeof(Stmt *))
Exprs exprs_of(Arena *arena, Expr *const *items, size_t count);
Stmts stmts_of(Arena *arena, Stmt *const *items, size_t count);

Variable *new_variable(Arena *arena, Span span, const char *name, const Type *type);

Expr *new_expr(Arena *arena, ExprKind kind, const Type *type, Span span);
Expr *expr_error(Arena *arena, Span span);
Expr *expr_integer(Arena *arena, Span span, TypeKind kind, int64_t value);
Expr *expr_boolean(Arena *arena, Span span, bool value);
Expr *expr_real(Arena *arena, Span span, TypeKind kind, double value);
Expr *expr_null(Arena *arena, Span span, const Type *type);
/* What a field of the type starts as: 0, false or null. */
Expr *expr_default(Arena *arena, Span span, const Type *type);
Expr *expr_enum_constant(Arena *arena, Span span, const EnumConstant *constant);
Expr *expr_variable(Arena *arena, Span span, Variable *variable);
Expr *expr_field(Arena *arena, Span span, Expr *target, Field *field);
/* Virtual if it has a target. */
Expr *expr_call(Arena *arena, Span span, Method *method, Expr *target, Exprs arguments);
Expr *expr_new(Arena *arena, Span span, Method *constructor, Exprs arguments);
Expr *expr_unary(Arena *arena, Span span, Operator op, Expr *operand);
/* A boolean for a comparison, otherwise of the left operand's type. */
Expr *expr_binary(Arena *arena, Span span, Operator op, Expr *left, Expr *right);
Expr *expr_not(Arena *arena, Expr *operand);
/* In these two, either operand may be NULL, which gives the other. */
Expr *expr_and(Arena *arena, Expr *left, Expr *right);
Expr *expr_or(Arena *arena, Expr *left, Expr *right);
Expr *expr_is_null(Arena *arena, Expr *operand);
Expr *expr_is_not_null(Arena *arena, Expr *operand);
Expr *expr_conditional(Arena *arena, Span span, Expr *condition, Expr *then, Expr *otherwise);
/* Adds no EXPR_CONVERT between types that erase alike, nor to a null. */
Expr *expr_convert(Arena *arena, Expr *operand, const Type *type);
Expr *expr_instanceof(Arena *arena, Span span, Expr *operand, const Type *type);
Expr *expr_assign(Arena *arena, Span span, Expr *place, Expr *value);
/* Just the value if there are no statements. */
Expr *expr_let(Arena *arena, Span span, Stmts statements, Expr *value);

/* Its error has been reported. */
bool has_failed(const Expr *expr);
/* An integer, real, string, null or enum constant. */
bool expr_is_literal(const Expr *expr);
bool expr_is_boolean(const Expr *expr, bool value);
/* What is under any conversions, and whether that is the variable. `expr` may be NULL. */
Expr *without_conversions(const Expr *expr);
bool expr_is_variable(const Expr *expr, const Variable *variable);
bool operator_compares(Operator op);

Stmt *new_stmt(Arena *arena, StmtKind kind, Span span);
Stmt *stmt_block(Arena *arena, Span span, Stmts statements);
Stmt *stmt_declare(Arena *arena, Variable *variable, Expr *value);
Stmt *stmt_expression(Arena *arena, Expr *value);
Stmt *stmt_if(Arena *arena, Span span, Expr *condition, Stmt *then, Stmt *otherwise);
Stmt *stmt_return(Arena *arena, Span span, Expr *value);
Stmt *stmt_throw(Arena *arena, Span span, Expr *exception);
/* A STMT_BREAK or STMT_CONTINUE. */
Stmt *stmt_jump(Arena *arena, StmtKind kind, Span span, Stmt *target);

#endif
