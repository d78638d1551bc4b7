/* The way in for every statement; blocks, declarations, ifs and whole bodies. */
#include "emit/code/translation.h"

enum {
    /* C compilers limit how deeply blocks nest. */
    DEEPEST_IFS = 16
};

static void translate_declaration(Builder *b, const Stmt *statement)
{
    Translation *t = translation_of(b);
    const Variable *variable = statement->declare.variable;
    const Expr *initial = statement->declare.value;
    if (initial == NULL) {
        bind_local(b, variable, c_zero(b->emitter, variable->type));
        return;
    }
    /* The local that the value is put in anyway can be the variable itself. */
    bool can_adopt = is_same_c_type(c_type(b->emitter, without_upcasts(initial)->type),
                                    c_type(b->emitter, variable->type));
    t->named_expr = can_adopt ? without_upcasts(initial) : NULL;
    t->wanted_name = variable->name;
    t->named_value = NULL;
    CExpr *value = translate(b, initial);
    if (value == t->named_value)
        bind_variable(b, variable, value);
    else
        bind_local(b, variable, value);
    t->named_expr = NULL;
    t->named_value = NULL;
}

/* Opens an `if` for each operand of && that needs statements before it. Gives how many. */
static size_t begin_ifs(Builder *b, const Expr *condition, size_t room)
{
    if (room == 0 || condition->kind != EXPR_BINARY || condition->binary.op != OP_AND ||
        expr_effects(condition->binary.right) == 0) {
        begin_if(b, translate(b, condition));
        return 1;
    }
    size_t opened = begin_ifs(b, condition->binary.left, room - 1);
    begin_if(b, translate(b, condition->binary.right));
    return opened + 1;
}

static size_t chain_length(const Stmt *statement)
{
    size_t length = 0;
    for (; statement != NULL && statement->kind == STMT_IF; statement = statement->branch.otherwise)
        length++;
    return length;
}

/* A long chain of else-ifs, whose tests may need statements, as a row of ifs. */
static void translate_flat_chain(Builder *b, const Stmt *statement)
{
    const char *done = new_label(b, "chosen");
    begin_block(b);
    for (; statement != NULL && statement->kind == STMT_IF;
         statement = statement->branch.otherwise) {
        b->span = statement->span;
        begin_if(b, translate(b, statement->branch.condition));
        translate_inline(b, statement->branch.then);
        add_statement(b, c_goto(b->arena, done));
        end_block(b);
    }
    translate_inline(b, statement);
    end_block(b);
    add_label(b, done);
}

static void translate_if(Builder *b, const Stmt *statement)
{
    if (statement->branch.otherwise == NULL) {
        size_t opened = begin_ifs(b, statement->branch.condition, DEEPEST_IFS);
        translate_inline(b, statement->branch.then);
        while (opened-- > 0)
            end_block(b);
    } else if (chain_length(statement) > (size_t)4 * DEEPEST_IFS) {
        translate_flat_chain(b, statement);
    } else {
        begin_if(b, translate(b, statement->branch.condition));
        translate_inline(b, statement->branch.then);
        begin_else(b);
        translate_inline(b, statement->branch.otherwise);
        end_block(b);
    }
}

void translate_statements(Builder *b, Stmts statements)
{
    for (size_t i = 0; i < statements.count; i++)
        translate_statement(b, statements.at[i]);
}

static void translate_block(Builder *b, const Stmt *block)
{
    push_frame(b, &(Frame){.target = block});
    if (!translate_counting_loop(b, block))
        translate_statements(b, block->block);
    pop_frame(b);
}

void translate_inline(Builder *b, const Stmt *statement)
{
    if (statement != NULL && statement->kind == STMT_BLOCK)
        translate_block(b, statement);
    else if (statement != NULL)
        translate_statement(b, statement);
}

void translate_statement(Builder *b, const Stmt *statement)
{
    Span outer_span = b->span;
    if (is_user_span(b->emitter, statement->span))
        b->span = statement->span;
    switch (statement->kind) {
    case STMT_BLOCK:
        translate_block(b, statement);
        break;
    case STMT_DECLARE:
        translate_declaration(b, statement);
        break;
    case STMT_EXPRESSION:
        translate_for_effect(b, statement->value);
        break;
    case STMT_IF:
        translate_if(b, statement);
        break;
    case STMT_LOOP:
        translate_loop(b, statement);
        break;
    case STMT_FOR_EACH:
        translate_for_each(b, statement);
        break;
    case STMT_SWITCH:
        translate_switch(b, statement);
        break;
    case STMT_BREAK:
    case STMT_CONTINUE:
        translate_jump(b, statement);
        break;
    case STMT_RETURN:
        translate_return(b, statement);
        break;
    case STMT_THROW:
        translate_throw(b, statement);
        break;
    case STMT_TRY:
        translate_try(b, statement);
        break;
    }
    b->span = outer_span;
}

void translate_body(Builder *b, const Method *method, CExpr *default_result)
{
    Frame depth = {0};
    translation_of(b)->default_result = default_result;
    if (method->is_recursive) {
        begin_if(b, c_not(b->arena, C_CALL_OF(b->arena, "drl_descend", b->engine)));
        add_raised_fault(b, method->span);
        end_block(b);
        depth.cleanup = c_call_statement(b->arena, "drl_ascend", C_LIST(b->arena, b->engine));
    }
    push_frame(b, &depth);
    const char *failed = depth.cleanup != NULL ? new_label(b, "failed") : NULL;
    if (failed != NULL)
        b->on_fault = c_goto(b->arena, failed);
    translate_inline(b, method->body);
    translate_return(b, &(Stmt){.kind = STMT_RETURN});
    pop_frame(b);
    if (failed != NULL) {
        add_label(b, failed);
        add_unwrapped(b, before_fault_action(b, depth.cleanup));
    }
}
