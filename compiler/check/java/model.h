/* What the Java checker knows of files, classes and members, beyond what the typed core holds. */
#ifndef DRL2C_CHECK_JAVA_MODEL_H
#define DRL2C_CHECK_JAVA_MODEL_H

#include "base/map.h"
#include "base/text.h"
#include "check/java/checker.h"
#include "core/build.h"
#include "core/relations.h"

typedef enum Progress {
    NOT_STARTED,
    STARTED,
    FINISHED,
} Progress;

/* ---- problems.c ---- */

typedef enum ProblemKind {
    PROBLEM_ERROR,
    PROBLEM_NOTE,
    /* These three are syntax errors, which are reported by parsing the span again. */
    PROBLEM_IN_FILE,
    PROBLEM_IN_BLOCK,
    PROBLEM_IN_EXPRESSION,
} ProblemKind;

/* A diagnostic that is held back until the rules are known to reach its code. */
typedef struct Problem {
    ProblemKind kind;
    Span span;
    const char *text;
} Problem;

typedef VEC(Problem) Problems;

void raise_error(Checker *checker, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void add_note(Checker *checker, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void raise_problem(Checker *checker, Problem problem);
void raise_problems(Checker *checker, Problems problems);
/* Complains of using `what`, whose declaration has these problems. */
void complain_of_use(Checker *checker, Span span, const char *what, Problems causes);
/* Never held back, and said only once, since the rest of a long chain would repeat it. */
void report_limit(Checker *checker, Span span, const char *text);
/* Before a header or body is checked, perhaps inside another. False, with an error, if too many
 * wait already. Otherwise the caller lowers `waiting_count` when it is done. */
bool start_waiting(Checker *checker, Span span);
/* A search for a near name reads every name, so it stops once there are very many errors. */
bool may_suggest(const Checker *checker);
/* Sends problems to `held`, or with NULL to the user. Gives where they went before. */
Problems *hold_problems(Checker *checker, Problems *held);
/* Where to point for Java that the compiler wrote; any other span as it is. */
Span visible_span(const Checker *checker, Span span);

/* ---- deferred.c ---- */

/* A syntax error is raised as a problem, and gives NULL. */
const AstStmt *body_syntax(Checker *checker, const AstMethod *method);
const AstExpr *initializer_syntax(Checker *checker, const AstVariable *field);
bool has_body(const AstMethod *method);
bool has_initializer(const AstVariable *field);

/* ---- The model ---- */

typedef struct TypeParameter {
    const char *name;
    Type type;
    const Type *bound;
    Types other_bounds; /* after an & */
} TypeParameter;

typedef VEC(TypeParameter *) TypeParameters;

typedef struct Imports {
    Map by_name;       /* a simple name to its AstImport */
    Strings wildcards; /* packages and classes */
    AstImports statics;
    Strings names;
} Imports;

struct FileScope {
    Checker *checker;
    const char *package; /* NULL for none */
    ClassOrigin origin;  /* ORIGIN_DECLARED for a rule file */
    Imports imports;
    Imports *package_imports; /* of a rule file; otherwise NULL */
    Map found;                /* the classes that names have led to */
};

typedef struct ClassInfo {
    const AstClass *syntax; /* may be NULL */
    FileScope *file;
    Scope *scope; /* of its body */
    Progress header, completion;
    bool is_expanded;
    bool is_local;      /* or anonymous */
    bool is_extensible; /* by the user's classes */
    bool is_inner;      /* has an enclosing instance */

    TypeParameters parameters;
    const Type *self_type; /* with its own parameters as arguments */
    Types supertypes;
    size_t ancestor_count; /* each as often as it is inherited */
    Problems missing;      /* why some of its supertypes were left out */
    bool lacks_parent;
    Problems unsupported; /* it inherits from a class that only the runtime can implement */

    AstMembers members; /* written and generated */
    Classes nested;
    Map fields; /* by name, usable or not */
    Map constants;
    Map methods; /* a name to its own Methods */
    Map visible; /* a name to the Methods that it has or inherits */
    Methods constructors;
    Strings field_names, method_names;
    Strings properties;        /* as they were when ... */
    size_t properties_as_of;   /* ... the checker had this `member_count` */
    Method *functional_method; /* NULL until it is found */
    Field *outer_field;
    Variables captured;   /* by a local class; passed after a constructor's own arguments */
    Methods static_parts; /* the pieces of its static initializer, in order */
    Method *creation;     /* the piece that runs an enum's constructors */
    Fields tables;        /* an enum's fields, as static arrays */
    const AstEnumConstant *unsupported_constant; /* one whose body has more than methods */

    bool is_initialized, is_used, is_published, is_listed, is_ordered;
    Methods called;    /* its methods that are called virtually */
    Classes instances; /* the instantiated classes at or below it */
} ClassInfo;

typedef struct FieldInfo {
    const AstVariable *syntax; /* may be NULL */
    Problems problems;         /* with its type */
    bool is_private, is_reached;
    Method *part; /* what initializes a static field; may be NULL */
    Field *table; /* what holds an enum's field */
} FieldInfo;

typedef enum BodyKind {
    BODY_GIVEN, /* built by whoever made the method */
    BODY_WRITTEN,
    BODY_CONSTRUCTOR,
    BODY_STATIC_FIELD,
    BODY_ENUM_CREATION,
} BodyKind;

typedef struct MethodInfo {
    const AstMethod *syntax; /* may be NULL */
    Scope *scope;            /* holds its type parameters; may be NULL for BODY_GIVEN */
    TypeParameters type_parameters;
    size_t hidden_count; /* the last parameters: an enclosing instance, and captured variables */
    bool is_variadic, is_private, is_static_part;
    Problems signature_problems;
    const char *property; /* of an accessor, once it has been asked for */

    BodyKind body_kind;
    Field *field; /* of BODY_STATIC_FIELD */
    Progress progress;
    Problems problems;

    bool is_called_virtually, is_reported;
    const Method *caller; /* what first reached it; NULL for a root */
    Span called_at;
    const char *root;          /* `rule "x"`, for a root; may be NULL */
    const Class *visited_from; /* while initializers are ordered */
} MethodInfo;

struct Checker {
    Arena *arena;
    Diagnostics *diagnostics;
    Problems *held;
    Map made_up; /* a Source that the compiler wrote, to the Span that stands for it */

    struct SourceIndex *index;
    Map top_level; /* by qualified name */
    Map declared;  /* by simple name */
    Classes classes;
    Classes published;
    VEC(FileScope *) rule_files;
    Map package_imports;
    size_t generated_count;
    size_t member_count; /* of all classes */
    bool expects_scripts;
    size_t waiting_count; /* of headers and bodies that wait for another to be checked */
    bool has_passed_a_limit;

    Map functions_by_name, globals_by_name;
    Methods functions, exports;
    Fields globals;
    Map pattern_variables; /* an instanceof's AstExpr, to its Variable */
    Map field_numbers;     /* a class and a name, to the number below which all are taken */

    Class *object, *string;
    Class *boxes[TYPE_DOUBLE + 1];
    Type unknown; /* a type argument of which nothing is known */
};

/* ---- checker.c ---- */

/* These publish the classes that values of the type, or its instance fields, may hold. */
void publish_type(Checker *checker, const Type *type);
void publish_fields(Checker *checker, const Class *class);

/* ---- sources.c ---- */

struct SourceIndex *source_index_new(Arena *arena, Strings folders);
/* Loads it from the library or the -I folders if need be. Its header may not be resolved yet. */
Class *find_top_level(Checker *checker, const char *qualified_name);
/* Loads every file in the package's folders, for classes that are in a file of another name. */
void load_package(Checker *checker, const char *package);
/* The syntax of every usable file in the -I folders. */
typedef VEC(const AstJavaFile *) AstJavaFiles;
AstJavaFiles all_folder_files(Checker *checker);
/* Says why a file of this class's name was of no use, if one was found. */
void explain_unused_source(Checker *checker, const char *simple_name);

const char *qualify(Arena *arena, const char *prefix, const char *name);
/* NULL if there is no dot. */
const char *without_last_part(Arena *arena, const char *dotted);

/* ---- imports.c ---- */

FileScope *new_file_scope(Checker *checker, const char *package, ClassOrigin origin,
                          AstImports imports);
void add_imports(Arena *arena, Imports *to, AstImports imports);
/* The classes that a static import of this member's name may lead to. */
Classes static_import_classes(FileScope *file, const char *member);
/* The import that spells out this simple name; NULL if there is none. */
const AstImport *find_type_import(const FileScope *file, const char *name);
/* Its own, or for a rule file those of its whole package. */
const Imports *all_imports(const FileScope *file);
/* With a wildcard, or as every file imports java.lang. */
bool imports_package(const FileScope *file, const char *package);

/* ---- classes.c ---- */

/* `enclosing` is the scope that it is declared in. */
Class *new_class(Scope *enclosing, const AstClass *syntax, const char *qualified_name,
                 ClassOrigin origin);
Class *new_hidden_class(Scope *enclosing, const AstClass *syntax, Span span, const char *name);
void class_resolve_header(Checker *checker, Class *class);
void class_add_supertype(Checker *checker, Class *class, const Type *supertype, Span span);
/* Collects its members, with those that Lombok, enums and records imply. */
void class_expand(Checker *checker, Class *class);
/* Its own or inherited. */
Class *find_member_class(Checker *checker, Class *class, const char *name);
TypeParameters declare_type_parameters(Scope *scope, AstTypeParameters syntax);
void resolve_bounds(Scope *scope, TypeParameters parameters, AstTypeParameters syntax);
const Class *top_level_of(const Class *class);

/* ---- type_names.c, written_types.c ---- */

Class *find_qualified_class(Checker *checker, const char *name);
Class *find_class_in_scope(Scope *scope, const char *name);
/* TYPE_INT for "int", ...; otherwise TYPE_ERROR. */
TypeKind primitive_kind(const char *name);

/* ---- missing_classes.c ---- */

/* Each complains, if the name is that of an import or of a JDK class. */
bool explain_missing_class(Scope *scope, AstName name);
bool explain_missing_static_import(Scope *scope, AstName member);
Strings visible_class_names(Scope *scope);
/* "; add 'import a.B'", if a class of that simple name is known; otherwise NULL. */
const char *import_advice(Scope *scope, const char *name);
void complain_of_random(Checker *checker, Span span, const char *name);

/* ---- members.c ---- */

void class_add_member(Checker *checker, Class *class, const AstMember *member);
Method *method_from_syntax(Scope *enclosing, Class *class, MethodKind kind,
                           const AstMethod *syntax);
Field *new_field(Checker *checker, Class *class, AstName name, const Type *type);
Method *new_static_part(Checker *checker, Class *class, BodyKind kind, Span span);
/* With the erased signature of `overridden`, and no body yet. Calls never name it. */
Method *new_bridge(Checker *checker, Class *class, const Method *overridden, Span span);
/* `this.field = parameter`; the second adds the parameter. */
Stmt *store_parameter(Arena *arena, Method *constructor, Variable *parameter, Field *field);
Stmt *store_new_parameter(Arena *arena, Method *constructor, Field *field);
void add_method_by_name(Arena *arena, Map *map, Method *method);
size_t declared_parameter_count(const Method *method);
/* "Person.greet(String, int)" */
const char *method_text(Checker *checker, const Method *method);

/* ---- inheritance.c ---- */

Field *find_field(Checker *checker, Class *class, const char *name);
const EnumConstant *find_enum_constant(Checker *checker, Class *class, const char *name);
/* Those of that name that the class has or inherits, without the overridden ones. */
Methods visible_methods(Checker *checker, Class *class, const char *name);
/* What overrides `method` in `class` by Java's rules, whatever its erasure; may be abstract. */
Method *find_override(Checker *checker, Class *class, const Method *method);
/* Those that it has or inherits, and does not implement. */
Methods abstract_methods(Checker *checker, Class *class);
/* The one abstract method of a functional interface. */
Method *find_functional_method(Checker *checker, Class *class);
Strings inherited_names(Checker *checker, Class *class, bool of_methods);
/* The first of it and its ancestors whose parent could not be resolved. */
const Class *find_incomplete_ancestor(const Class *class);

/* ---- generics.c ---- */

typedef struct Binding {
    const TypeParameter *parameter;
    const Type *type;
} Binding;

typedef VEC(Binding) Bindings;

/* What `type` gives for the parameters of `ancestor`. */
Bindings bindings_of(Checker *checker, const Type *type, const Class *ancestor);
Bindings unknown_bindings(Checker *checker, TypeParameters parameters);
const Type *substitute(Checker *checker, const Type *type, Bindings bindings);
/* Learns of the bound parameters in `formal` from `actual`. Unless `widens`, it only fills gaps. */
void infer(Checker *checker, Bindings bindings, const Type *formal, const Type *actual,
           bool widens);
/* The same, from the type that a result is expected to have. */
void infer_from_expected(Checker *checker, Bindings bindings, const Type *result,
                         const Type *expected);
const Type *common_supertype(Checker *checker, const Type *a, const Type *b);
/* A type variable's bound; Object for an array; any other type as it is. */
const Type *upper_bound(Checker *checker, const Type *type);

/* ---- annotations.c ---- */

const char *annotation_string(Checker *checker, const AstAnnotation *annotation, const char *name);
Strings annotation_strings(Checker *checker, const AstAnnotation *annotation, const char *name);
bool annotation_flag(Checker *checker, const AstAnnotation *annotation, const char *name,
                     bool otherwise);
void read_native_class(Checker *checker, Class *class);
void read_native_method(Checker *checker, Method *method);

/* ---- java_text.c ---- */

const char *ast_type_text(Arena *arena, const AstType *type);
/* TYPE_ERROR unless it is primitive. */
TypeKind ast_primitive_kind(const AstType *type);
/* "int a, String b" and "a, b" */
const char *parameters_text(Arena *arena, AstVariables parameters, bool with_types);
/* Java for whether two values of the type are equal, as records and Lombok compare them. */
const char *equality_text(Arena *arena, const AstType *type, const char *a, const char *b);

/* ---- implied_members.c, lombok.c ---- */

bool declares_method(const Class *class, const char *name, size_t parameter_count);
void add_implied_members(Checker *checker, Class *class);
void add_lombok_members(Checker *checker, Class *class);
/* A parent that was not found may override Object's methods, so using them must fail. */
void add_unknown_object_methods(Checker *checker, Class *class);

/* ---- discovery.c ---- */

/* Publishes the classes that only a script could name. */
void publish_for_scripts(Checker *checker);

/* ---- bodies.c ---- */

/* Gives it a body, once. What is wrong with that is held in its `problems`. */
void check_method(Checker *checker, Method *method);

#endif
