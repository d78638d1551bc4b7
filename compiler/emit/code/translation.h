/* What the files that translate the core's code share. translate.h states the ground rule:
 * effects and checks become statements, and the C expression that is left only reads. */
#ifndef DRL2C_EMIT_CODE_TRANSLATION_H
#define DRL2C_EMIT_CODE_TRANSLATION_H

#include "emit/code/translate.h"
#include "lower/effects.h"

/* A statement that is being translated, and that a jump may go to or pass through. */
typedef struct Frame {
    struct Frame *outer;
    const Stmt *target; /* a loop, switch or block; may be NULL */
    const char *break_label, *continue_label;
    bool has_continue_label; /* C's `continue` would skip its steps or its test */
    /* What leaving it takes; either may be NULL. */
    const Stmt *finally;
    CStmt *cleanup;
    CStmt *outer_on_fault;
} Frame;

typedef struct Translation {
    Map variables; /* to CExprs */
    Frame *frame;
    const Frame *c_loop, *c_breakable; /* what C's `continue` and `break` would go to */
    CExpr *default_result;             /* what a bare `return` gives */
    /* The local that holds this expression's value should be named after a variable. */
    const Expr *named_expr;
    const char *wanted_name;
    CExpr *named_value;
    CExpr *last_flag;           /* the latest local that holds the result of && or || */
    const Expr *without_writes; /* the operand being translated, if it is known to write nothing */
    const Expr *rest_of_row; /* the operand being translated, if it continues a row of && or || */
    size_t open_finallies, inner_finally_copies;
    bool only_fills_object; /* see note_new_object() */
} Translation;

/* values.c */
Translation *translation_of(Builder *b);
/* The expression under any conversions to a supertype that keep the pointer. */
const Expr *without_upcasts(const Expr *expr);
/* Keeps the value of `expr` in a new local. */
CExpr *hold(Builder *b, const Expr *expr, CExpr *value);
/* The same for a call that may fault, and checks. Gives NULL for void. */
CExpr *hold_checked(Builder *b, const Expr *expr, CExpr *call);
/* The value, held if it is not cheap to evaluate twice. */
CExpr *reusable(Builder *b, const Type *type, CExpr *value, const char *hint);
/* What to call a local that holds the expression's value. */
const char *hint_for(Builder *b, const Expr *expr);
bool has_writes(const Expr *expr);
/* The value of `expr`, held if evaluating `later` might change it. */
CExpr *kept_across(Builder *b, const Expr *expr, CExpr *value, const Expr *later);
CExpr *c_real(Arena *arena, double value, TypeKind kind);
CExpr *c_integer_of(Arena *arena, int64_t value, TypeKind kind);
CExpr *c_box_of(Arena *arena, TypeKind kind, CExpr *value);
CExpr *c_box_value(Arena *arena, CExpr *box);
/* For a pointer, box or enum. */
CExpr *c_is_not_null(Builder *b, CExpr *value, const Type *type);

/* checks.c */
/* Adds `if (check(engine, arguments..., file, line)) on_fault`. */
void add_check(Builder *b, const char *check, CExprs arguments, Span span);
/* Faults if the value, which is reusable, is null. The span's text names it. */
void add_null_check(Builder *b, CExpr *value, const Type *type, Span span);
/* The value of `expr`, checked if it may be null. */
CExpr *non_null(Builder *b, const Expr *expr, CExpr *value);
/* For a fault that has just been raised. */
void add_raised_fault(Builder *b, Span span);
bool may_raise(unsigned effects);

/* conversions.c */
CExpr *translate_conversion(Builder *b, const Expr *conversion);
/* For a value that is known to fit, and needs no memory. */
CExpr *convert_unchecked(Builder *b, CExpr *value, const Type *from, const Type *to);
/* The value as an object. The caller checks for a fault if it is a primitive or box. */
CExpr *c_object_form(Builder *b, CExpr *value, const Type *type);
CExpr *translate_instanceof(Builder *b, const Expr *test);

/* operators.c and comparisons.c */
CExpr *translate_unary(Builder *b, const Expr *expr);
CExpr *translate_binary(Builder *b, const Expr *expr);
CExpr *translate_conditional(Builder *b, const Expr *expr);
CExpr *translate_comparison(Builder *b, const Expr *expr);

/* places.c */
CExpr *translate_field(Builder *b, const Expr *access);
CExpr *translate_element(Builder *b, const Expr *access);
/* The index is valid. */
CExpr *c_element(Builder *b, CExpr *array, const Type *element, CExpr *index);
/* Says that the constructor's body will follow the making of its object. If that only copies values
 * into fields, its stores need not mind the trail or an old value. */
void note_new_object(Builder *b, const Method *constructor);
CExpr *translate_assignment(Builder *b, const Expr *assignment, bool wants_value);
CExpr *translate_new_array(Builder *b, const Expr *expr);
CExpr *translate_array(Builder *b, const Expr *expr);
void translate_announcement(Builder *b, const Expr *expr);

/* calls.c */
CExprs with_engine(Builder *b, CExprs arguments);
CExpr *translate_call(Builder *b, const Expr *call, bool wants_value);
CExpr *translate_new(Builder *b, const Expr *creation);
/* A call of exactly this body, with no check. NULL if it would do nothing. */
CExpr *c_invocation(Builder *b, const Method *method, CExprs arguments);
void add_call_for_effect(Builder *b, CExpr *call);

/* host_calls.c */
/* `arguments` start with the struct. Gives the result, or NULL for void. */
CExpr *call_back(Builder *b, const Class *class, const Method *method, CExprs arguments);
/* The function that calls a void extern function, or callback of that class, when no
 * checkpoint is open. It takes the engine, any struct of callbacks, and the method's parameters. */
const char *postponer_name(Emitter *emitter, const Class *callbacks, const Method *method);

/* host_values.c */
/* What an extern function or callback gives, as a value of the method's result type. */
CExpr *accept_host_result(Builder *b, CExpr *call, const Method *method, Span span);

/* lines.c */
/* Whether it is the native insert or delete. */
bool changes_facts(const Method *method);
/* Before a change, with debug info. */
void note_line(Builder *b, Span span);

/* concat.c */
/* The type that the value had before it became an Object. */
const Type *printed_type(const Expr *expr);
CExpr *translate_concat(Builder *b, const Expr *concat);
/* False, having done nothing, if it is not a call of System.out.print() or the like. */
bool translate_print(Builder *b, const Expr *call);

/* statements.c */
void translate_statement(Builder *b, const Stmt *statement);
/* Into the open block, with no braces of its own. */
void translate_inline(Builder *b, const Stmt *statement);
void translate_statements(Builder *b, Stmts statements);
/* `default_result` is returned where the body gives no value; NULL for void. */
void translate_body(Builder *b, const Method *method, CExpr *default_result);

/* loops.c */
void translate_loop(Builder *b, const Stmt *loop);
/* False, having done nothing, unless the block is a declaration and a loop, as `for` gives. */
bool translate_counting_loop(Builder *b, const Stmt *block);
void translate_for_each(Builder *b, const Stmt *loop);

/* switches.c */
void translate_switch(Builder *b, const Stmt *statement);

/* jumps.c */
void push_frame(Builder *b, Frame *frame);
/* Also places its label for breaks. */
void pop_frame(Builder *b);
void translate_jump(Builder *b, const Stmt *jump);
void translate_return(Builder *b, const Stmt *statement);
void translate_throw(Builder *b, const Stmt *statement);
void translate_try(Builder *b, const Stmt *statement);
/* A block of a call, then `on_fault`. */
CStmt *before_fault_action(Builder *b, CStmt *call);
CStmt *c_call_statement(Arena *arena, const char *function, CExprs arguments);

#endif
