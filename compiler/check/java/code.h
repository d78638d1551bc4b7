/* What the parts of the Java checker that check code share. */
#ifndef DRL2C_CHECK_JAVA_CODE_H
#define DRL2C_CHECK_JAVA_CODE_H

#include "check/java/model.h"

/* ---- scopes.c ---- */

/* A statement that break, continue or yield may leave. */
typedef struct Jump {
    const struct Jump *outer;
    const char *label; /* of a labelled statement; otherwise NULL */
    Stmt *target;
    struct SwitchValue *value; /* of a switch expression; otherwise NULL */
} Jump;

/* The method, lambda or consequence that is being checked. */
typedef struct Body {
    const Type *result;
    const Type *erased_result; /* of a lambda's method; otherwise NULL */
    const Type *returned;      /* what a lambda was found to give; may be NULL */
    const Jump *jumps;
    Stmts *hoisted; /* takes declarations that must come before the current statement */
    bool assigns_finals;
    bool wants_constants; /* in a case label, where a final local stands for its literal */
} Body;

typedef struct Local {
    const char *name;
    Variable *variable; /* exactly one of these two */
    Expr *alias;
    Expr *constant; /* may be NULL */
} Local;

struct Scope {
    Checker *checker;
    Arena *arena;
    FileScope *file;
    Scope *parent;
    Dialect dialect;
    const Hooks *hooks; /* never NULL */
    Body *body;
    Class *class;   /* if this is the scope of its body */
    Method *method; /* if this is the scope of its body */
    bool allows_chance;
    bool is_draw; /* of the arguments of one */
    VEC(Local) locals;
    Map local_places; /* a name to its last index in `locals`, past the first few */
    TypeParameters type_parameters;
    Classes local_classes;
};

/* A nested scope with a Body of its own. */
Scope *scope_for_body(Scope *parent, const Type *result);
Class *enclosing_class(const Scope *scope);
/* Adds a variable that the user declares, unless its name is taken. */
Variable *declare_local(Scope *scope, AstName name, const Type *type);
const Local *find_own_local(const Scope *scope, const char *name);
Expr *local_value(Scope *scope, const Local *local, Span span);
/* `Outer.this`, for a class that encloses the scope; NULL in a static context. */
Expr *find_this(Scope *scope, const Class *class, Span span);
bool can_access(const Scope *scope, const Class *owner, bool is_private);

/* Complains, and gives an EXPR_ERROR. */
Expr *fail_at(Scope *scope, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
bool is_lenient(const Scope *scope);
const char *type_name(const Scope *scope, const Type *type);
/* As resolve_type(), but void is an error. */
const Type *resolve_value_type(Scope *scope, const AstType *syntax);

/* ---- conversions.c ---- */

bool widens_to(const Type *from, const Type *to);
/* Without boxing. */
bool is_strictly_assignable(const Type *from, const Type *to);
/* Whether MVEL converts it, though Java would not. */
bool is_leniently_assignable(Checker *checker, const Expr *value, const Type *to);
/* Spells out a conversion that is known to be allowed, one step at a time. */
Expr *convert(Scope *scope, Expr *value, const Type *type);
/* A call or field, as the type that its type arguments give it. */
Expr *with_generic_type(Scope *scope, Expr *erased, const Type *type);
/* Java's unary numeric promotion; NULL unless it is a number. */
const Type *find_unary_promotion(const Type *type);
Expr *make_big_decimal(Scope *scope, Expr *number);

/* ---- folding.c: each gives a literal if it can, and otherwise its argument ---- */

Expr *fold_conversion(Arena *arena, Expr *conversion);
Expr *fold_unary(Arena *arena, Expr *unary);
Expr *fold_binary(Arena *arena, Expr *binary);
/* What String.valueOf() gives for a literal; NULL for a real, or what is no literal. */
Expr *fold_to_string(Scope *scope, Expr *value);

/* ---- literals.c, operators.c, expressions.c ---- */

Expr *check_literal(Scope *scope, const AstExpr *syntax, const Type *expected, bool is_negated);
Expr *make_string_of_bytes(Scope *scope, Span span, const char *bytes, size_t length);
/* The char that a string literal of one UTF-16 unit holds; otherwise -1. */
int32_t single_character(const Expr *value);
Expr *make_unary(Scope *scope, Span span, AstUnaryOp op, Expr *operand);
/* `right` may be NULL. */
Expr *make_concat(Scope *scope, Span span, Expr *left, Expr *right);
/* In the scope's dialect. */
Expr *apply_operator(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right);
/* The type that holds values of both; NULL if there is none. */
const Type *find_common_type(Checker *checker, const Type *a, const Type *b);
/* As check_expr(), but void is an error. */
Expr *check_operand(Scope *scope, const AstExpr *syntax, const Type *expected);
Expr *require_value(Scope *scope, Expr *value);
Expr *check_condition(Scope *scope, const AstExpr *syntax);
/* For an expression whose value is not used. */
Expr *check_effect(Scope *scope, const AstExpr *syntax);
Expr *without_result(Expr *value);
/* What the hook for expressions gives; may be NULL. */
Expr *ask_hook(Scope *scope, const AstExpr *syntax);
/* Adds the variables of `instanceof` that are set when a checked condition has this value. */
void add_pattern_variables(Scope *scope, const AstExpr *condition, bool when);
/* A scope that has those. It may be `parent` itself. */
Scope *scope_given(Scope *parent, const AstExpr *condition, bool when);
Expr *check_collection_literal(Scope *scope, const AstExpr *syntax, const Type *expected);

/* ---- names.c ---- */

/* What stands before a dot: exactly one of these. */
typedef struct Qualifier {
    Expr *value;
    Class *class;
} Qualifier;

Qualifier check_qualifier(Scope *scope, const AstExpr *syntax);
/* An AST_EXPR_NAME or AST_EXPR_FIELD. */
Expr *check_name(Scope *scope, const AstExpr *syntax);
Expr *find_simple_value(Scope *scope, AstName name);
/* An AST_EXPR_THIS or AST_EXPR_SUPER. */
Expr *check_this(Scope *scope, const AstExpr *syntax);

/* ---- fields.c ---- */

/* Of the field's declared type, so that it can be assigned. `target` is NULL for a static one. */
Expr *make_field_place(Scope *scope, Span span, Expr *target, Field *field);
Expr *make_field_read(Scope *scope, Span span, Expr *target, Field *field);
/* Evaluates the target of a static member, if that could matter. */
Expr *after_evaluating(Scope *scope, Expr *target, Expr *value);
/* NULL if it has no such field that the scope may read. */
Expr *find_field_read(Scope *scope, Span span, Expr *target, AstName name);
/* Where the members of a value of this type are found; may be NULL. */
Class *class_with_members(Checker *checker, const Type *type);

/* ---- properties.c ---- */

/* `target.name`, in the scope's dialect. */
Expr *make_member_read(Scope *scope, Span span, Expr *target, AstName name);
/* The name of its setter; NULL if it has none. */
const char *find_setter(Scope *scope, const Type *type, const char *property);
/* `kind` is "method", "field" or "property". */
Expr *fail_for_member(Scope *scope, const Type *type, const char *kind, AstName name);

/* ---- assignments.c ---- */

/* An AST_EXPR_ASSIGN, or a ++ or --. With `subject`, its first name is a member of that. */
Expr *check_assignment(Scope *scope, const AstExpr *syntax, Expr *subject, bool needs_value);
bool is_assignment(const AstExpr *syntax);

/* ---- overloads.c ---- */

/* `value` is NULL until `syntax` has been checked. */
typedef struct Argument {
    const AstExpr *syntax;
    Expr *value;
} Argument;

typedef VEC(Argument) Arguments;

typedef struct Call {
    Span span;
    AstName name;
    Arguments arguments;
    AstTypes type_arguments;
    const Type *expected; /* may be NULL */
    const Type *receiver; /* gives the class's type arguments; may be NULL */
    bool is_diamond;
    bool may_be_raw; /* Drools forgets the type arguments of a global */
} Call;

typedef struct Overload {
    Method *method;  /* NULL after an error */
    Exprs arguments; /* converted to its erased parameters */
    const Type *result;
} Overload;

Arguments unchecked_arguments(Arena *arena, AstExprs syntax);
Arguments checked_arguments(Arena *arena, Exprs values);
Overload resolve_overload(Scope *scope, const Call *call, Methods candidates);
/* Reports what is wrong with the arguments of a call that has failed anyway. */
Expr *abandon_call(Scope *scope, const Call *call);
bool accepts_count(const Method *method, size_t count);

/* ---- calls.c ---- */

Expr *check_call(Scope *scope, const AstExpr *syntax, const Type *expected);
Expr *call_on_value(Scope *scope, Expr *target, Call *call);
Expr *call_on_class(Scope *scope, Class *class, Call *call);
Expr *call_on_super(Scope *scope, const AstExpr *super, Call *call);

/* ---- creation.c ---- */

Expr *check_new(Scope *scope, const AstExpr *syntax, const Type *expected);
Expr *construct(Scope *scope, const Type *type, Call *call, Expr *outer);
/* Chooses a constructor and adds its hidden arguments. `outer` may be NULL. */
Overload resolve_constructor(Scope *scope, Class *class, const Call *call, Expr *outer);
Expr *check_new_array(Scope *scope, const AstExpr *syntax);
Expr *check_array_initializer(Scope *scope, const AstExpr *syntax, const Type *expected);
Expr *make_array(Scope *scope, Span span, const Type *type, Exprs elements);
Expr *make_new_array(Scope *scope, Span span, const Type *type, Exprs lengths);

/* ---- lambdas.c, local_classes.c ---- */

bool is_functional_syntax(const AstExpr *syntax);
/* Whether a lambda or method reference could have this type, by its count of parameters. */
bool fits_functional_type(Scope *scope, const AstExpr *syntax, const Type *type);
Expr *check_functional(Scope *scope, const AstExpr *syntax, const Type *expected);
/* Turns the outer variables that its methods use into fields, which its constructors take. */
void capture_variables(Scope *scope, Class *class);
/* Those that its body uses, and that are declared outside it. */
Variables outer_variables(Arena *arena, const Method *method);
void add_captured_arguments(Scope *scope, Span span, const Class *class, Exprs *arguments);
Expr *check_anonymous_class(Scope *scope, const AstClass *syntax, const Type *supertype,
                            Call *call);
void check_local_class(Scope *scope, const AstClass *syntax);

/* ---- statements.c, loops.c, switches.c, bodies.c, flow.c ---- */

/* Appends one statement's translation. Its variables stay in `scope`. */
void add_stmt(Scope *scope, const AstStmt *syntax, Stmts *to);
/* What a `return` gives back, converted. */
Expr *make_result(Scope *scope, Expr *value);
Stmt *check_loop(Scope *scope, const AstStmt *syntax, const char *label);
Stmt *check_labeled(Scope *scope, const AstStmt *syntax);
Stmt *check_jump(Scope *scope, const AstStmt *syntax);
/* Of a variable that is declared with `type`, which may be `var` or NULL; NULL for those. */
const Type *declared_type(Scope *scope, const AstType *type);
Stmt *check_switch(Scope *scope, const AstStmt *syntax);
Expr *check_switch_value(Scope *scope, const AstExpr *syntax, const Type *expected);
Stmt *check_yield(Scope *scope, const AstStmt *syntax);
Scope *scope_for_method(Method *method);
/* Adds this(...) or super(...). */
void add_constructor_call(Scope *scope, Method *caller, Overload callee, Span span, Stmts *to);
/* Its instance fields' initializers and initializer blocks, in a constructor's scope. */
void add_instance_initializers(Scope *scope, Class *class, Stmts *to);
/* Complains of a missing return, and of reading what may not have been assigned. */
void check_flow(Scope *scope, Stmt *body);

#endif
