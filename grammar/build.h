/* What the parser's actions call to build the tree. A builder that meets a mistake reports it and
 * still gives a node; the parse then stops at the next token. */
#ifndef DRL2C_GRAMMAR_BUILD_H
#define DRL2C_GRAMMAR_BUILD_H

#include "syntax/parse.h"
#include "tokens.h"

typedef struct Parser {
    Arena *arena;
    Diagnostics *diagnostics;
    const Source *source;
    bool is_drl;
    Tokens tokens; /* filtered */
    size_t next;
    bool has_failed;
    size_t test_count;        /* the conditions and constraints of this declaration */
    Span shortened;           /* the latest shortened comparison, */
    unsigned shortened_depth; /* and how many lie inside each other's subjects there */

    /* The result is in one of these. */
    AstDrlFile *drl_file;
    AstJavaFile *java_file;
    AstStmt *block;
    AstExpr *expression;
    AstAnnotationValues elements;
} Parser;

/* Nodes are needed only while checking, but their names and texts go on into the core. */
static inline Arena *tree_arena(const Parser *p)
{
    return arena_scratch(p->arena);
}

/* `$v :` or `$v :=` */
typedef struct Binder {
    AstName name;
    bool unifies;
} Binder;

/* ---- build.c ---- */

/* Only the first failure of a parse is reported. */
void fail(Parser *p, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
/* Past MAX_NESTING, and past AST_MAX_HEIGHT. */
void fail_too_deep(Parser *p, Span span);
void fail_too_high(Parser *p, Span span);
void fail_invalid_bytes(Parser *p, Span span);
/* Raises `*height` above that of a part. */
void stack_on(Parser *p, Span span, unsigned *height, unsigned part);
/* Of `parts[1]` to `parts[count]`, without the empty ones; `parts[0]` is what comes before. */
Span span_of_parts(const Span *parts, int count);
Span trim_span(Span span);

AstName build_name(Parser *p, Span span);
AstName join_names(Parser *p, AstNames names);
/* The dotted name after a one-character sign such as `@`. */
AstName name_after_sign(Parser *p, Span span);
/* Trimmed, and without its outer brackets. */
AstName build_raw_text(Parser *p, Span span);

/* ---- build_type.c ---- */

AstType *build_type(Parser *p, AstTypeKind kind, AstName name);
AstType *build_generic_type(Parser *p, Span span, AstName name, AstTypes arguments);
AstType *build_inner_type(Parser *p, Span span, AstName outer, AstName inner, AstTypes arguments);
AstType *build_array_type(Parser *p, Span span, AstType *element, unsigned dimensions);
AstType *build_wildcard(Parser *p, Span span, AstType *bound, bool is_lower_bound);
AstType *build_inline_type(Parser *p, Span cast);

/* ---- build_variable.c ---- */

AstAnnotation *build_annotation(Parser *p, Span name, Span brackets);
unsigned modifier_flag(Span word);

AstVariable *build_variable(Parser *p, Span span, AstName name, AstType *type);
AstVariable *build_parameter(Parser *p, Span span, AstModifiers modifiers, AstType *type,
                             AstName name, unsigned dimensions);
/* Its type lacks the element type until complete_declarators() supplies it. */
AstVariable *build_declarator(Parser *p, Span span, AstName name, unsigned dimensions,
                              AstExpr *initializer);
void complete_declarators(AstVariables variables, AstModifiers modifiers, AstType *type);

/* ---- literal.c ---- */

AstLiteral read_number(Parser *p, Span span);
AstLiteral read_string(Parser *p, Span span);
/* A quoted name. Before a character that needs no escape, a backslash is dropped. */
AstName read_title(Parser *p, Span span);

/* ---- build_expression.c ---- */

size_t size_of_expression(AstExprKind kind);
AstExpr *new_expression(Parser *p, AstExprKind kind, Span span);
/* Each counts the part in the height of `whole`, and gives it back. The part may be NULL. */
AstExpr *adopt(Parser *p, AstExpr *whole, AstExpr *part);
AstExprs adopt_all(Parser *p, AstExpr *whole, AstExprs parts);

AstExpr *build_literal(Parser *p, Span span, AstLiteral literal);
AstExpr *build_word_literal(Parser *p, Span span, AstLiteralKind kind);
AstExpr *build_name_expression(Parser *p, AstName name);
AstExpr *build_self(Parser *p, AstExprKind kind, Span span, AstExpr *qualifier);
AstExpr *build_parenthesized(Span span, AstExpr *inner);
AstExpr *build_field(Parser *p, AstExpr *target, AstName name, bool is_null_safe);
/* Gives back what a `!.` follows, having checked that not too many lead up to it. */
AstExpr *before_null_safe(Parser *p, AstExpr *target);
AstExpr *build_call(Parser *p, Span span, AstExpr *target, AstName name, AstExprs arguments);
AstExpr *build_constructor_call(Parser *p, Span span, bool is_super, AstExprs arguments);
AstExpr *build_index(Parser *p, Span span, AstExpr *target, AstExpr *index);
AstExpr *build_new(Parser *p, Span span, AstExpr *outer, AstType *type, AstExprs arguments,
                   AstClass *body);
AstExpr *build_new_array(Parser *p, Span span, AstType *element, AstExprs lengths,
                         unsigned dimensions, AstExpr *initializer);
AstExpr *build_elements(Parser *p, AstExprKind kind, Span span, AstExprs elements);
AstExpr *build_unary(Parser *p, Span span, AstUnaryOp op, AstExpr *operand);
AstExpr *build_binary(Parser *p, AstExpr *left, Span op, AstExpr *right);
AstExpr *build_assignment(Parser *p, AstExpr *left, Span op, AstExpr *right);
AstExpr *build_conditional(Parser *p, Span span, AstExpr *condition, AstExpr *then,
                           AstExpr *otherwise);
AstExpr *build_cast(Parser *p, AstExprKind kind, Span span, AstType *type, AstExpr *operand);
AstExpr *build_instanceof(Parser *p, Span span, AstExpr *operand, AstType *type, AstName binding);
AstExpr *refuse_not_instanceof(Parser *p, AstExpr *operand, Span words);
AstExpr *build_class_literal(Parser *p, Span span, AstType *type);
AstExpr *build_lambda(Parser *p, Span span, AstVariables parameters, AstExpr *value,
                      AstStmt *block);
AstExpr *build_reference(Parser *p, Span span, AstExpr *target, AstType *type, Span name);
AstExpr *build_annotation_value(Parser *p, AstAnnotation *annotation);

/* ---- build_constraint.c ---- */

AstExpr *build_word_operator(Parser *p, AstExpr *left, Span op, AstExpr *right, bool is_negated);
AstExpr *build_in(Parser *p, Span span, AstExpr *operand, AstExprs values, bool is_negated);
AstExpr *build_grouped(Parser *p, Span span, AstExpr *target, AstExprs constraints,
                       bool is_null_safe);
AstExpr *build_binding(Parser *p, Span name, Span sign, AstExpr *value);
AstExpr *build_missing_subject(Parser *p, Span span);
AstExpr *build_shortened(Parser *p, AstExpr *left, Span op, AstExpr *right);
AstExpr *build_shortened_group(Parser *p, Span span, AstExpr *subject, AstExpr *comparisons);
AstPathStep *build_step(Parser *p, Span span, AstName name, AstType *cast, AstExprs constraints);
AstExpr *build_path(Parser *p, AstExpr *path, Span mark, AstPathStep *step);

/* ---- build_statement.c ---- */

AstStmt *build_block(Parser *p, Span span, AstStmts statements);
AstStmt *build_locals(Parser *p, Span span, AstModifiers modifiers, AstType *type,
                      AstVariables declarators);
AstStmt *build_local_class(Parser *p, AstClass *local_class);
AstStmt *build_simple(Parser *p, AstStmtKind kind, Span span, AstExpr *value);
AstStmts build_expression_statements(Parser *p, AstExprs values);
AstStmt *build_jump(Parser *p, AstStmtKind kind, Span span, AstName label);
AstStmt *build_assert(Parser *p, Span span, AstExpr *condition, AstExpr *message);
AstStmt *build_labeled(Parser *p, Span span, AstName label, AstStmt *body);
AstStmt *build_if(Parser *p, Span span, AstExpr *condition, AstStmt *then, AstStmt *otherwise);
AstStmt *build_loop(Parser *p, AstStmtKind kind, Span span, AstExpr *condition, AstStmt *body);
AstStmt *build_for(Parser *p, Span span, AstStmts start, AstExpr *condition, AstExprs steps,
                   AstStmt *body);
AstStmt *build_for_each(Parser *p, Span span, AstVariable *variable, AstExpr *values,
                        AstStmt *body);
AstCase build_case(Span span, AstExprs labels, AstStmts body);
AstCase build_arrow_case(Parser *p, Span start, AstExprs labels, AstStmt *body);
AstStmt *build_switch(Parser *p, Span span, AstSwitch switch_on);
AstExpr *build_switch_expression(Parser *p, Span span, AstSwitch switch_on);
AstStmt *build_synchronized(Parser *p, Span span, AstExpr *lock, AstStmt *body);
AstStmt *build_try(Parser *p, Span span, AstStmts resources, AstStmt *body, AstCatches catches,
                   AstStmt *finally);
AstStmt *build_modify(Parser *p, AstStmtKind kind, Span span, AstExpr *target, AstExprs changes);

/* ---- build_declaration.c: Java's classes and DRL's declarations ---- */

AstClass *build_class_head(Parser *p, AstClassKind kind, AstName name);
AstClass *build_class_body(Parser *p, Span span, AstEnumConstants constants, AstMembers members);
AstClass *build_class(Span span, AstModifiers modifiers, AstClass *head, AstTypes extends,
                      AstTypes implements, const AstClass *body);
AstMethod *build_signature(Parser *p, AstType *result, AstName name);
AstMethod *build_method(Span span, AstModifiers modifiers, AstMethod *signature, Span body);
AstMember *build_method_member(Parser *p, AstMethod *method);
AstMember *build_class_member(Parser *p, AstClass *nested);
AstMembers add_fields(Parser *p, AstMembers members, AstModifiers modifiers, AstType *type,
                      AstVariables declarators);

void set_package(Parser *p, AstName name);
AstGlobal *build_global(Parser *p, Span span, AstType *type, AstName name);
AstFunction *build_function(Parser *p, Span span, AstMethod *signature, AstStmt *body);
AstQuery *build_query(Parser *p, Span span, AstName name, AstVariables parameters,
                      AstAnnotations annotations, AstConditions conditions);
AstInput *build_input(Parser *p, AstName name, AstExprs head);
void set_actor(Parser *p, AstInput *input, Span word, AstExpr *actor);
AstAttribute build_attribute(Parser *p, Span span, Span name);
AstDeclare *build_declare(Parser *p, AstDeclareKind kind, Span span, AstName name,
                          AstAnnotations annotations);

/* ---- build_condition.c ---- */

AstPattern *build_pattern(Parser *p, AstExprs positional, AstExprs constraints);
AstWindow build_window(Parser *p, Span span, AstName kind, Span brackets);
AstAccumulate *build_accumulate(Parser *p, AstAccumulators functions, AstExprs constraints);
AstAccumulate *build_inline_accumulate(Parser *p, AstStmt *init, AstStmt *action, AstStmt *reverse,
                                       AstExpr *result);
AstAccumulate *finish_accumulate(Parser *p, Span span, Span source_span, AstConditions source,
                                 AstAccumulate *accumulate);

AstCondition *build_pattern_condition(Parser *p, AstPattern *pattern);
AstCondition *build_path_condition(Parser *p, AstExpr *path);
AstCondition *build_accumulate_condition(Parser *p, AstAccumulate *accumulate);
AstCondition *build_eval(Parser *p, Span span, AstExpr *test);
AstCondition *build_quantifier(Parser *p, AstConditionKind kind, Span span, AstCondition *operand);
/* An `and` or `or` of one operand is that operand. */
AstCondition *build_group(Parser *p, AstConditionKind kind, Span span, AstConditions operands);
AstCondition *build_infix(Parser *p, AstConditionKind kind, AstCondition *left,
                          AstCondition *right);
AstCondition *bind_condition(Parser *p, Span span, Binder binder, AstCondition *condition);
AstCondition *build_do(Parser *p, Span span, AstName consequence, bool breaks);
AstCondition *build_branch(Parser *p, Span span, AstExpr *test, AstCondition *taken,
                           AstCondition *otherwise);

/* ---- build_quest.c ---- */

AstStage *build_stage(Parser *p, AstName name, bool is_final);
/* Notes the word that starts a part, and reports one that is out of order. */
AstStage *add_stage_part(Parser *p, AstStage *stage, AstStagePart part, Span word);

#endif
