/* The Java checker, as the checker of rules drives it: add every file, class, function and global;
 * check code in scopes; then finish, which checks all the Java that the rules reach.
 *
 * Classes and method bodies are resolved on demand, so the order of adding does not matter. What
 * gives an expression or type reports its errors and gives an EXPR_ERROR or TYPE_ERROR, and is
 * silent when it is given one. What is named find_ reports nothing and may give NULL. */
#ifndef DRL2C_CHECK_JAVA_CHECKER_H
#define DRL2C_CHECK_JAVA_CHECKER_H

#include "base/diagnostics.h"
#include "core/program.h"
#include "syntax/java.h"

typedef struct Checker Checker;
typedef struct FileScope FileScope;
typedef struct Scope Scope;

/* ---- The whole ---- */

Checker *checker_new(Arena *arena, Diagnostics *diagnostics, Strings include_folders);
/* A .java file among the sources. Its classes become public. */
void checker_add_java(Checker *checker, const Source *source);
/* A rule file. `package` may be NULL. Rule files of one package share their imports, as in Drools.
 * The classes that they import by name become public. */
FileScope *checker_add_rule_file(Checker *checker, const char *package, AstImports imports);

/* Makes a class public: the host and scripts can create it and what its fields hold. Finishing does
 * so for the classes of patterns, globals and queries. */
void checker_publish(Checker *checker, Class *class);
/* A script may name classes that no source does: so the -I folders are also searched for subtypes
 * of the public classes, and for the rest of the packages that rule files import whole. */
void checker_expect_scripts(Checker *checker);
/* `--export Type.method`; false if there is no such method. */
bool checker_export(Checker *checker, const char *type_and_method);

/* Checks every function, and all that the program's rules and queries reach, which may hold errors
 * and NULLs. Fills in the program's classes, globals, functions, initializers, object and string.
 */
void checker_finish(Checker *checker, Program *program);

/* The paths of the files that were read from the include folders. */
Strings checker_included_files(const Checker *checker);

/* ---- Declarations ---- */

/* A top-level class in the file's package; a dotted name gives the package itself. A `declare`
 * (ORIGIN_DECLARED) is public, can be named from every rule file, and has all its methods checked.
 * An ORIGIN_GENERATED class gets a unique qualified name and cannot be named. */
Class *declare_class(FileScope *file, const AstClass *syntax, ClassOrigin origin);
/* Adds members written in Java to a class, at any time. Their diagnostics point at the class. */
void class_add_source(Checker *checker, Class *class, const char *members);

/* An empty, final ORIGIN_GENERATED class, to be filled in by the next three. */
Class *new_generated_class(FileScope *file, Span span, const char *name);
Field *class_add_field(Checker *checker, Class *class, const char *name, const Type *type);
/* The hint, with a number after it if the class has such a field. */
const char *unused_field_name(Checker *checker, const Class *class, const char *hint);
/* A final field that code cannot name. */
Field *add_hidden_field(Checker *checker, Class *class, const char *hint, const Type *type);
/* A constructor that stores one argument in each of `fields`. */
Method *class_add_constructor(Checker *checker, Class *class, Fields fields);
/* A method whose `body` the caller sets. It has a `self` unless it is static. With a NULL class it
 * belongs to nothing, as a consequence does. It overrides by name and parameters. */
Method *new_method(Checker *checker, Class *class, MethodKind kind, Span span, const char *name,
                   Variables parameters, const Type *result);

/* Every rule file sees functions and globals. Duplicates are reported, except a global that is
 * declared again with the same type. Add globals after all classes. */
Method *declare_function(FileScope *file, const AstMethod *syntax, bool is_extern);
Field *declare_global(FileScope *file, AstName name, const AstType *type);

/* ---- Classes and their members ---- */

/* By a simple or dotted name, as the file sees it. Its `parent` and `interfaces` are set. */
Class *find_class(FileScope *file, const char *name);
/* One that the library must have: "java.util.List". */
Class *library_class(Checker *checker, const char *qualified_name);
/* Fills in `fields` and `methods`, the parents' too, which are empty until a member is needed. */
void class_complete(Checker *checker, Class *class);

/* What was written, for its annotations. NULL for what the compiler made. */
const AstClass *class_syntax(const Class *class);
const AstVariable *field_syntax(const Field *field);
const AstMethod *method_syntax(const Method *method);
/* By the last part of its name. */
const AstAnnotation *find_annotation(AstAnnotations annotations, const char *name);

/* "age" for getAge(), isAge(), setAge(x) and a record's age(); otherwise NULL. */
const char *accessor_property(Checker *checker, const Method *method);
/* The names of its getters, setters and fields, inherited ones too. */
Strings class_properties(Checker *checker, Class *class);

/* Integer for int, ...; any other type as it is. */
const Type *type_boxed(Checker *checker, const Type *type);
/* `class<arguments>`, with primitives boxed. */
const Type *type_applied(Checker *checker, Class *class, Types arguments);
/* Of an array or Iterable. */
const Type *find_element_type(Checker *checker, const Type *type);
/* Without a cast, as in an assignment. */
bool is_assignable(Checker *checker, const Type *from, const Type *to);
bool is_castable(Checker *checker, const Type *from, const Type *to);
/* Java's binary numeric promotion, after unboxing. NULL unless both are numbers. */
const Type *find_promoted_type(const Type *a, const Type *b);

/* A primitive number or its box. */
bool is_java_number(const Type *type);
bool is_big_decimal(const Type *type);

/* "c" of "a.b.c". */
const char *last_part(const char *dotted);
/* Java for the hash code of a value of the type, as its box gives it. */
const char *hash_text(Arena *arena, const AstType *type, const char *value);

/* ---- Scopes ---- */

typedef enum Dialect {
    DIALECT_JAVA,
    /* Java plus `a.b` for properties, `a[i]` for lists and maps, `[1, 2]`, == by value, untyped
     * locals, arithmetic on BigDecimal, and numbers that convert as needed. */
    DIALECT_MVEL,
    /* As mvel, and 'x' is a string. */
    DIALECT_CONSTRAINT,
} Dialect;

/* How the checker of rules takes over what is DRL's. Each function may be NULL, and gives NULL to
 * leave the matter to Java. They apply in nested scopes and lambdas too, where the variables in
 * what they give are captured as needed. */
typedef struct Hooks {
    /* Asked first for every expression, even the `a.b` of `a.b.c` and a name that is a type's.
     * check_java_expr() goes on without it. DRL's own kinds that it leaves are reported. */
    Expr *(*expression)(void *context, Scope *scope, const AstExpr *syntax);
    /* Asked first for every statement. check_change() helps with `modify`. */
    Stmt *(*statement)(void *context, Scope *scope, const AstStmt *syntax);
    /* A simple name that is no local: asked before globals, static imports and types. */
    Expr *(*name)(void *context, Scope *scope, AstName name);
    /* Adds the names that `name` knows, for "did you mean". */
    void (*list_names)(void *context, Strings *names);
    void *context;
} Hooks;

/* For code outside any class. `hooks` may be NULL, and is copied. `return;` is allowed. */
Scope *scope_new(FileScope *file, Dialect dialect, const Hooks *hooks);
Scope *scope_nested(Scope *parent);
/* A nested scope with other hooks. */
Scope *scope_with_hooks(Scope *parent, Dialect dialect, const Hooks *hooks);
/* Here and in the scopes inside it, `chance` draws, unless the name means something else. */
void scope_allow_chance(Scope *scope);
void scope_add_variable(Scope *scope, Variable *variable);
/* A name that stands for an expression, and can be assigned if that is a field or variable. */
void scope_add_alias(Scope *scope, const char *name, Expr *value);
Expr *find_local(Scope *scope, AstName name);

/* ---- Code from syntax ---- */

const Type *resolve_type(Scope *scope, const AstType *syntax);
/* Reports an unknown or unsupported class, and gives NULL. */
Class *resolve_class(Scope *scope, AstName name);

/* `expected` may be NULL. It only guides lambdas and generics: nothing is converted. */
Expr *check_expr(Scope *scope, const AstExpr *syntax, const Type *expected);
Expr *check_java_expr(Scope *scope, const AstExpr *syntax, const Type *expected);
/* Checks, and converts as an assignment does. */
Expr *check_expr_as(Scope *scope, const AstExpr *syntax, const Type *type);
/* Any statement. A block's locals are its own. */
Stmt *check_stmt(Scope *scope, const AstStmt *syntax);
/* A block's statements, whose locals stay in `scope`. */
Stmts check_stmts(Scope *scope, AstStmts syntax);
/* A whole consequence: check_stmt(), and that every local is assigned before it is read. */
Stmt *check_body(Scope *scope, const AstStmt *syntax);
/* One of the changes of `modify( target ) { ... }`, whose first name is a member of `target`. */
Expr *check_change(Scope *scope, Expr *target, const AstExpr *change);
/* `target.name(arguments)`, whatever target the AST_EXPR_CALL has. */
Expr *check_call_on(Scope *scope, Expr *target, const AstExpr *call);

/* ---- Code from checked operands; constants are folded ---- */

Expr *make_string(Scope *scope, Span span, const char *text);
/* As an assignment does, in the scope's dialect. */
Expr *coerce(Scope *scope, Expr *value, const Type *type);
Expr *make_cast(Scope *scope, Span span, Expr *value, const Type *type);
Expr *make_instanceof(Scope *scope, Span span, Expr *value, const Type *type);
/* Java's own meaning, whatever the dialect. */
Expr *make_binary(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right);
/* MVEL's: as make_binary(), but == is make_equals(), BigDecimals have operators, and Comparables
 * have an order. */
Expr *make_mvel_binary(Scope *scope, Span span, AstBinaryOp op, Expr *left, Expr *right);
/* Null-safe equality by value; numbers of different types are promoted. */
Expr *make_equals(Scope *scope, Span span, Expr *left, Expr *right);
Expr *make_conditional(Scope *scope, Span span, Expr *condition, Expr *then, Expr *otherwise);
/* Of an array, list or map. */
Expr *make_index(Scope *scope, Span span, Expr *target, Expr *index);

bool has_method(Scope *scope, const Type *type, const char *name);
Expr *make_call(Scope *scope, Span span, Expr *target, const char *name, Exprs arguments);
Expr *make_static_call(Scope *scope, Span span, Class *class, const char *name, Exprs arguments);
Expr *make_new(Scope *scope, Span span, Class *class, Exprs arguments);
/* A static field or enum constant. */
Expr *find_static_value(Scope *scope, Class *class, AstName name);

/* `target.name` as Drools reads it: getName(), isName(), name(), or a field. */
Expr *find_property(Scope *scope, Expr *target, AstName name);
Expr *make_property(Scope *scope, Expr *target, AstName name);

/* `value` if it can be evaluated twice; otherwise a variable for it, declared in `setup`, which
 * goes into an expr_let(). */
Expr *make_reusable(Scope *scope, Expr *value, Stmts *setup);

#endif
