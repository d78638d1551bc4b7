/* Turns the core's expressions into C, inside a function that is being built.
 *
 * What must happen first (checks, calls that may fault, earlier operands) is added to the function
 * as statements, each check followed by `b->on_fault`. The C expression that comes back cannot
 * fault and has no effect, but may read memory: use it before anything is written. */
#ifndef DRL2C_EMIT_CODE_TRANSLATE_H
#define DRL2C_EMIT_CODE_TRANSLATE_H

#include "emit/code/classes.h"

/* Its name as written, for a debugger's sake; a name that nobody wrote is in snake case. */
const char *variable_hint(Builder *b, const Variable *variable);
/* From here on the variable is `value`, which has the C type of the variable's type. It need not
 * be a name, and a variable may be bound again. */
void bind_variable(Builder *b, const Variable *variable, CExpr *value);
/* Adds a parameter, or a local that goes if it is not used, and binds the variable to it. */
CExpr *bind_parameter(Builder *b, const Variable *variable);
CExpr *bind_local(Builder *b, const Variable *variable, CExpr *value);

CExpr *translate(Builder *b, const Expr *expr);
/* Several, left to right; all the results may be used together. */
CExprs translate_all(Builder *b, Exprs exprs);
void translate_for_effect(Builder *b, const Expr *expr);
/* Adds `if (condition == when) jump`, a piece at a time where its operands need statements. */
void translate_jump_if(Builder *b, const Expr *condition, bool when, CStmt *jump);
/* Adds a return of the value, or one for each way through its &&, || and ?:. */
void translate_returned(Builder *b, const Expr *value);
/* Adds the body of a void method, whose parameters get these values, as the rest of the function.
 */
void translate_in_place(Builder *b, const Method *method, Exprs arguments);
/* Whether translate() might use `on_fault`. */
bool translation_may_fault(const Expr *expr);

/* Adds `if (a fault is pending) on_fault`, which also gives the fault this place if it has none. */
void add_fault_check(Builder *b, Span span);
/* function(engine, arguments..., file, line) */
CExpr *call_with_place(Builder *b, const char *function, CExprs arguments, Span place);

/* As EXPR_CONVERT does. */
CExpr *convert_value(Builder *b, CExpr *value, const Type *from, const Type *to, Span span);
/* Whether `object`, a pointer that is not NULL, is an instance of the class. */
CExpr *c_is_instance(Emitter *emitter, CExpr *object, const Class *class);

/* Calls a method that is not virtual, and checks for a fault. `arguments` start with the target,
 * if it has one. Gives the result, or NULL for void. */
CExpr *call_method(Builder *b, const Method *method, CExprs arguments, Span span);
/* Makes an object with a constructor. */
CExpr *construct_object(Builder *b, const Method *constructor, CExprs arguments, Span span);
/* Makes an object with no constructor. `values` are for its first instance fields, inherited ones
 * first; the rest are zero. */
CExpr *build_object(Builder *b, const Class *class, CExprs values, Span span);
/* Stores to a field or element of an object, counting references. */
void add_store(Builder *b, CExpr *place, const Type *type, CExpr *value);
/* The same for an object that was made just now, and is still zeroed. */
void add_first_store(Builder *b, CExpr *place, const Type *type, CExpr *value);

/* A parameter of a public function, of c_public_type(), as a value of c_type(): a string is
 * copied, and an object of another type or an enum out of range is a fault. Use it inside a call of
 * the host. `name` is for the message. */
CExpr *accept_host_value(Builder *b, CExpr *argument, const Type *type, const char *name);

/* Leaves unless the object is an instance of the class. */
void accept_host_object(Builder *b, CExpr *object, const Class *class);
/* The text of that failure. */
CExpr *wrong_object_complaint(Builder *b, const Class *class);

#endif
