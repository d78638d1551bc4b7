/* From text to syntax trees. Trees live in the arena and its scratch arena, and point into the
 * source. */
#ifndef DRL2C_SYNTAX_PARSE_H
#define DRL2C_SYNTAX_PARSE_H

#include "base/diagnostics.h"
#include "syntax/drl.h"

/* No expression, statement or condition is higher than this, so passes over them may recurse. */
enum {
    AST_MAX_HEIGHT = 1000
};

/* Never NULL. A rule or declaration with a syntax error is reported and left out. */
AstDrlFile *parse_drl(Arena *arena, Diagnostics *diagnostics, const Source *source);

/* Never NULL; after a syntax error, which is reported, classes may be missing. Method bodies,
 * initializer blocks and fields' initializers are skipped by their brackets, and left as spans. */
AstJavaFile *parse_java(Arena *arena, Diagnostics *diagnostics, const Source *source);

/* The rest give NULL, or nothing, after reporting a syntax error. */

/* An AstMethod's `deferred_body`. Classes inside it have deferred parts of their own. */
AstStmt *parse_deferred_block(Arena *arena, Diagnostics *diagnostics, Span span);

/* An AstVariable's `deferred_initializer`, or any other span that holds one Java expression or
 * array initializer. */
AstExpr *parse_deferred_expression(Arena *arena, Diagnostics *diagnostics, Span span);

/* Java that the compiler made up. `label` stands for the path in diagnostics. A block has braces.
 */
AstExpr *parse_expression_text(Arena *arena, Diagnostics *diagnostics, const char *label,
                               const char *text);
AstStmt *parse_block_text(Arena *arena, Diagnostics *diagnostics, const char *label,
                          const char *text);

/* `@A("x")`, `@A(a = 1, b = {2, 3})`; nothing for `@A` and `@A()`. */
AstAnnotationValues parse_annotation_values(Arena *arena, Diagnostics *diagnostics,
                                            const AstAnnotation *annotation);

#endif
