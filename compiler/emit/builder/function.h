/* Builds a C function statement by statement. Several may be open at once.
 *
 * When it ends, unread locals, unused labels and statements that cannot be reached go, and unused
 * parameters are cast to void. */
#ifndef DRL2C_EMIT_BUILDER_FUNCTION_H
#define DRL2C_EMIT_BUILDER_FUNCTION_H

#include "emit/builder/emitter.h"

typedef struct Builder {
    Emitter *emitter;
    Arena *arena;  /* lasts to the end of the current step */
    Item *item;    /* set its `comment` */
    CExpr *engine; /* the name `engine`, which no other local gets */
    /* What translated code does after a fault has been raised and placed. It must leave: a return,
     * goto or continue, or a block that ends in one. It starts as a return of zero. */
    CStmt *on_fault;
    Span span; /* given to each new statement, for #line */
    LocalNames locals;
    VEC(struct OpenBlock *) open;
    size_t open_captures;
    MemberNames labels;
    struct Translation *translation;
} Builder;

/* `name` is from name_private() or, for a section of the header, name_public(). */
Builder *function_begin(Emitter *emitter, Section section, const char *result, const char *name);
void function_end(Builder *b);

/* Translated code needs `engine`: this parameter, or a local of that name. */
void add_engine_parameter(Builder *b);
/* These give the name, as an expression. */
CExpr *add_parameter(Builder *b, const char *type, const char *hint);
/* `value` may be NULL. If the local is never read, a value without calls goes with it. */
CExpr *add_local(Builder *b, const char *type, const char *hint, CExpr *value);
/* The same for a value whose calls do nothing but give it. */
CExpr *add_pure_local(Builder *b, const char *type, const char *hint, CExpr *value);

void add_statement(Builder *b, CStmt *statement);
/* The same, but a block's statements are added without it. */
void add_unwrapped(Builder *b, CStmt *statement);
void add_expression(Builder *b, CExpr *value);
void add_assignment(Builder *b, CExpr *place, CExpr *value);
void add_return(Builder *b, CExpr *value);
/* if (condition) statement */
void add_if(Builder *b, CExpr *condition, CStmt *statement);
void add_comment(Builder *b, const char *text);
const char *new_label(Builder *b, const char *hint);
void add_label(Builder *b, const char *label);

#define ADD_CALL(b, function, ...) add_expression(b, C_CALL_OF((b)->arena, function, __VA_ARGS__))

/* Each of these opens a block, which end_block() closes. Directly nested ifs are joined by &&. */
CStmt *begin_if(Builder *b, CExpr *condition);
/* Closes the `if` part and opens the `else` part. */
void begin_else(Builder *b);
/* for (type NAME = start; ; ). Set the statement's `value` (the test) and `step`, from
 * c_name(arena, statement->name). With a NULL type, for (;;). */
CStmt *begin_for(Builder *b, const char *type, const char *hint, CExpr *start);
CStmt *begin_switch(Builder *b, CExpr *subject);
/* Directly inside a switch. No labels means `default`. It falls through unless it leaves. */
CStmt *begin_case(Builder *b, CExprs labels);
CStmt *begin_block(Builder *b);
void end_block(Builder *b);

/* Of the innermost open block; NULL if it is empty. */
CStmt *last_statement(const Builder *b);
void drop_last_statement(Builder *b);
/* Remembers a check of this very node, for as long as every path to the next statement has made it.
 */
void note_checked(Builder *b, const CExpr *value);
bool was_checked(const Builder *b, const CExpr *value);

/* The statements added between these two are handed back instead of being added. Their locals
 * stay in scope. */
void begin_capture(Builder *b);
CStmts end_capture(Builder *b);
void add_statements(Builder *b, CStmts statements);

#endif
