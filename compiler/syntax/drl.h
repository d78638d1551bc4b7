/* The syntax tree of a rule file. Expressions, statements and types are Java's, in java.h. A
 * pointer is NULL only where a comment says that it may be. */
#ifndef DRL2C_SYNTAX_DRL_H
#define DRL2C_SYNTAX_DRL_H

#include "syntax/java.h"

typedef struct AstCondition AstCondition;
typedef struct AstAccumulate AstAccumulate;
typedef struct AstPattern AstPattern;

typedef VEC(AstCondition *) AstConditions;

/* ---- Patterns ---- */

/* One step of an OOPath: `/name#Type[constraints]`. */
struct AstPathStep {
    Span span;
    AstName name;
    bool is_passive;      /* `?/name` */
    bool is_dotted;       /* `.name` */
    AstType *cast;        /* may be NULL */
    AstExprs constraints; /* `[0]` is one constraint, a literal */
};

/* `over window:time(5m)` */
typedef struct AstWindow {
    Span span;
    AstName kind;     /* "time", "length", ... */
    AstName argument; /* the trimmed text between the brackets */
} AstWindow;

typedef VEC(AstWindow) AstWindows;

typedef enum AstFromKind {
    AST_FROM_MEMORY, /* no `from` */
    AST_FROM_EXPRESSION,
    AST_FROM_COLLECT,
    AST_FROM_ACCUMULATE,
    AST_FROM_ENTRY_POINT, /* name */
    AST_FROM_WINDOW,      /* name */
} AstFromKind;

typedef struct AstFrom {
    AstFromKind kind;
    Span span;
    union {
        AstExpr *expression;
        AstCondition *collect; /* what is between the brackets; usually one pattern */
        AstAccumulate *accumulate;
        AstName name;
    };
} AstFrom;

/* `$b : Type( a, b; constraint, constraint ) @watch(x) over ... from ...`. A call of a query looks
 * the same, with the query's name as `type`. */
struct AstPattern {
    Span span;
    AstName binding;     /* may be left out */
    bool unifies;        /* `$b := Type()` */
    bool is_pull;        /* `?query(...)` */
    AstName type;        /* perhaps dotted */
    AstExprs positional; /* what comes before a `;` */
    AstExprs constraints;
    AstAnnotations annotations;
    AstWindows windows;
    AstFrom from;
};

/* `$total : sum( $price )`. A groupby's key is not one of these. */
typedef struct AstAccumulator {
    Span span;
    AstName binding; /* may be left out */
    bool unifies;
    AstName function;
    AstExprs arguments;
} AstAccumulator;

typedef VEC(AstAccumulator) AstAccumulators;

/* `accumulate( source; functions; constraints )`, `groupby( source; key; functions; constraints )`
 * or, with `result` set, `accumulate( source, init(...), action(...), reverse(...), result(...) )`.
 */
struct AstAccumulate {
    Span span;
    AstCondition *source; /* one condition; several are an AST_CONDITION_AND */
    AstAccumulators functions;
    AstExprs constraints;

    AstExpr *key;        /* NULL but for groupby */
    AstName key_binding; /* may be left out */

    /* Blocks; the locals of `init` are visible in the others. `reverse` may be NULL. */
    AstStmt *init, *action, *reverse;
    AstExpr *result; /* NULL but for the inline form */
};

/* ---- Conditions ---- */

typedef enum AstConditionKind {
    AST_CONDITION_PATTERN,    /* pattern */
    AST_CONDITION_AND,        /* operands, prefix or infix; chains are flat */
    AST_CONDITION_OR,         /* operands; `$x : (A() or B())` gives each pattern the binding */
    AST_CONDITION_NOT,        /* operand */
    AST_CONDITION_EXISTS,     /* operand */
    AST_CONDITION_FORALL,     /* operands: one or more */
    AST_CONDITION_EVAL,       /* test */
    AST_CONDITION_ACCUMULATE, /* accumulate: the form without a result pattern, and groupby */
    AST_CONDITION_PATH,       /* path: an OOPath in place of a pattern, as rule units have */
    AST_CONDITION_DO,         /* branch: `do[name]`, `if (test) do[name] else break[other]` */
} AstConditionKind;

struct AstCondition {
    AstConditionKind kind;
    Span span;
    unsigned height;
    union {
        AstPattern *pattern;
        AstConditions operands;
        AstCondition *operand;
        AstExpr *test;
        AstAccumulate *accumulate;
        struct {
            AstName binding; /* may be left out */
            AstExpr *steps;  /* an AST_EXPR_PATH */
        } path;
        struct {
            AstExpr *test; /* a constraint on the pattern before it; NULL for a bare `do[name]` */
            AstName consequence;
            bool breaks;             /* `break[name]` */
            AstCondition *otherwise; /* another AST_CONDITION_DO; may be NULL */
        } branch;
    };
};

/* ---- Rules and queries ---- */

typedef enum AstAttributeKind {
    /* `value` is any expression. */
    AST_ATTRIBUTE_SALIENCE,
    /* `value` is NULL where none is written, which means true. */
    AST_ATTRIBUTE_ENABLED,
    AST_ATTRIBUTE_NO_LOOP,
    AST_ATTRIBUTE_LOCK_ON_ACTIVE,
    AST_ATTRIBUTE_AUTO_FOCUS,
    AST_ATTRIBUTE_REFRACT,
    AST_ATTRIBUTE_DIRECT,
    /* `text` is the string's value. */
    AST_ATTRIBUTE_AGENDA_GROUP,
    AST_ATTRIBUTE_RULEFLOW_GROUP,
    AST_ATTRIBUTE_ACTIVATION_GROUP,
    AST_ATTRIBUTE_DIALECT,
    AST_ATTRIBUTE_DATE_EFFECTIVE,
    AST_ATTRIBUTE_DATE_EXPIRES,
    /* `text` is what is written, without outer brackets: `int: 1s 5s`, `"a", "b"`. */
    AST_ATTRIBUTE_TIMER,
    AST_ATTRIBUTE_DURATION,
    AST_ATTRIBUTE_CALENDARS,
} AstAttributeKind;

typedef struct AstAttribute {
    AstAttributeKind kind;
    Span span;
    AstName name; /* "no-loop" */
    AstExpr *value;
    AstName text;
} AstAttribute;

typedef VEC(AstAttribute) AstAttributes;

/* `then[name] ...` */
typedef struct AstConsequence {
    AstName name;
    AstStmt *body;
} AstConsequence;

typedef VEC(AstConsequence) AstConsequences;

/* A semicolon may be left out at the end of a line of a consequence, in either dialect. */
typedef struct AstRule {
    Span span;      /* from `rule` to `end` */
    AstName name;   /* without quotes or escapes */
    AstName parent; /* `extends`; may be left out */
    AstAnnotations annotations;
    AstAttributes attributes; /* its own, without the file's */
    AstConditions conditions; /* what follows `when`, all of which must hold */
    AstStmt *consequence;     /* a block, perhaps empty, that spans the text after `then` */
    AstConsequences named_consequences;
} AstRule;

typedef struct AstQuery {
    Span span;
    AstName name;
    AstVariables parameters;
    AstAnnotations annotations;
    AstConditions conditions;
} AstQuery;

/* An input, or a terminal, whose name is that word and which has no consequence. */
typedef struct AstInput {
    AstRule rule;
    AstExprs head;
    AstExpr *actor; /* may be NULL */
} AstInput;

/* ---- Declarations ---- */

typedef struct AstGlobal {
    Span span;
    AstType *type;
    AstName name;
} AstGlobal;

typedef struct AstFunction {
    AstMethod *method; /* `body` is parsed already; `result` is void where none is written */
    bool is_extern;    /* it has no body */
} AstFunction;

/* In the order of writing, though the first two may change places. */
typedef enum AstStagePart {
    AST_STAGE_AFTER_ANY,
    AST_STAGE_CHILDREN,
    AST_STAGE_IF,
    AST_STAGE_PREPARE,
    AST_STAGE_WHEN,
    AST_STAGE_THEN,
    AST_STAGE_UNTIL,
    AST_STAGE_PART_COUNT,
} AstStagePart;

/* A stage of a quest. What is left out is empty or NULL. */
typedef struct AstStage {
    Span span;
    AstName name;
    bool is_final;
    Span words[AST_STAGE_PART_COUNT]; /* what starts each part; `source` is NULL without it */
    AstNames children;
    AstExprs constraints; /* `if` */
    AstStmt *prepare;
    AstConditions conditions;
    AstStmt *consequence;
    AstExpr *until;
} AstStage;

typedef enum AstDeclareKind {
    AST_DECLARE_TYPE, /* a new type, or annotations for a Java class */
    AST_DECLARE_INTERFACE,
    AST_DECLARE_ENUM,
    AST_DECLARE_TRAIT,
} AstDeclareKind;

typedef struct AstDeclare {
    AstDeclareKind kind;
    Span span;
    AstName name; /* perhaps dotted */
    AstTypes extends;
    AstTypes implements;
    AstAnnotations annotations;
    AstEnumConstants constants;
    /* `name : Type = initializer @key`; the annotations are in `modifiers`. */
    AstVariables fields;
    bool is_quest;
    VEC(AstStage *) stages;
} AstDeclare;

/* `declare window Recent Tick() over window:time( 1m ) end` */
typedef struct AstWindowDeclare {
    AstName name;
    AstConditions conditions; /* it may only be one pattern */
} AstWindowDeclare;

/* Each list is in the order written. */
typedef struct AstDrlFile {
    const Source *source;
    AstName package; /* may be left out */
    AstImports imports;
    AstAttributes attributes; /* defaults for every rule of the file */
    VEC(AstGlobal *) globals;
    VEC(AstFunction *) functions;
    VEC(AstDeclare *) declares;
    AstNames entry_points; /* those that are declared */
    VEC(AstWindowDeclare) windows;
    VEC(AstRule *) rules;
    VEC(AstQuery *) queries;
    VEC(AstInput *) inputs, terminals;
    VEC(Span) units;      /* the word of each `unit` line, which the parser does not report */
    VEC(Span) unreadable; /* the names of what a syntax error has left out */
} AstDrlFile;

#endif
