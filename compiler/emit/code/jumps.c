/* Leaving statements early: break, continue, return, throw and catch. A `finally` is written out at
 * each way of leaving its `try`. */
#include "emit/code/translation.h"

#include "core/walk.h"

enum {
    MOST_INNER_FINALLY_COPIES = 2000
};

CStmt *c_call_statement(Arena *arena, const char *function, CExprs arguments)
{
    CStmt *statement = c_statement(arena, C_EXPRESSION);
    statement->value = c_call(arena, function, arguments);
    return statement;
}

CStmt *before_fault_action(Builder *b, CStmt *call)
{
    CStmt *block = c_statement(b->arena, C_BLOCK);
    begin_capture(b);
    add_statement(b, call);
    add_unwrapped(b, b->on_fault);
    block->body = end_capture(b);
    return block;
}

void push_frame(Builder *b, Frame *frame)
{
    Translation *t = translation_of(b);
    frame->outer = t->frame;
    frame->outer_on_fault = b->on_fault;
    t->frame = frame;
}

void pop_frame(Builder *b)
{
    Translation *t = translation_of(b);
    const Frame *frame = t->frame;
    t->frame = frame->outer;
    b->on_fault = frame->outer_on_fault;
    if (frame->break_label != NULL)
        add_label(b, frame->break_label);
}

/* The copies of a `finally` multiply those of any inside it. */
static void translate_finally(Builder *b, const Stmt *finally)
{
    Translation *t = translation_of(b);
    if (finally == NULL)
        return;
    if (t->open_finallies > 0 && ++t->inner_finally_copies > MOST_INNER_FINALLY_COPIES) {
        if (t->inner_finally_copies == MOST_INNER_FINALLY_COPIES + 1)
            report_error(b->emitter->diagnostics, finally->span,
                         "'finally' blocks inside each other need more than %d copies here; move "
                         "the inner ones into a function",
                         MOST_INNER_FINALLY_COPIES);
        return;
    }
    t->open_finallies++;
    translate_inline(b, finally);
    t->open_finallies--;
}

/* Adds what it takes to leave every frame inside that of `target`, and gives that one. */
static Frame *leave_frames(Builder *b, const Stmt *target)
{
    Translation *t = translation_of(b);
    Frame *innermost = t->frame;
    CStmt *on_fault = b->on_fault;
    Frame *frame = innermost;
    for (; frame != NULL && (target == NULL || frame->target != target); frame = frame->outer) {
        t->frame = frame->outer;
        b->on_fault = frame->outer_on_fault;
        translate_finally(b, frame->finally);
        if (frame->cleanup != NULL)
            add_statement(b, frame->cleanup);
    }
    t->frame = innermost;
    b->on_fault = on_fault;
    return frame;
}

static void add_goto(Builder *b, const char **label, const char *hint)
{
    if (*label == NULL)
        *label = new_label(b, hint);
    add_statement(b, c_goto(b->arena, *label));
}

void translate_jump(Builder *b, const Stmt *jump)
{
    Translation *t = translation_of(b);
    Frame *frame = leave_frames(b, jump->target);
    if (jump->kind == STMT_BREAK && frame == t->c_breakable)
        add_statement(b, c_statement(b->arena, C_BREAK));
    else if (jump->kind == STMT_BREAK)
        add_goto(b, &frame->break_label, "done");
    else if (frame == t->c_loop && !frame->has_continue_label)
        add_statement(b, c_statement(b->arena, C_CONTINUE));
    else
        add_goto(b, &frame->continue_label, "next");
}

static bool has_work_on_leaving(const Frame *frame, bool counts_cleanups)
{
    while (frame != NULL && frame->finally == NULL && !(counts_cleanups && frame->cleanup != NULL))
        frame = frame->outer;
    return frame != NULL;
}

void translate_return(Builder *b, const Stmt *statement)
{
    Translation *t = translation_of(b);
    if (statement->value != NULL && !has_work_on_leaving(t->frame, true)) {
        translate_returned(b, statement->value);
        return;
    }
    CExpr *result = statement->value != NULL ? translate(b, statement->value) : t->default_result;
    if (statement->value != NULL && result != NULL && result->kind != C_LITERAL &&
        has_work_on_leaving(t->frame, false))
        result = add_local(b, b->item->type, "result", result);
    leave_frames(b, NULL);
    add_return(b, result);
}

void translate_throw(Builder *b, const Stmt *statement)
{
    const Expr *exception = without_upcasts(statement->value);
    ADD_CALL(b, "drl_throw", b->engine, non_null(b, exception, translate(b, exception)));
    add_raised_fault(b, statement->span);
}

/* try */

typedef struct Search {
    const Variable *variable;
    bool is_found;
} Search;

static bool find_variable(void *context, Expr *expr)
{
    Search *search = context;
    search->is_found |= expr->kind == EXPR_VARIABLE && expr->variable == search->variable;
    return !search->is_found;
}

static void translate_catch(Builder *b, const Catch *clause)
{
    Arena *arena = b->arena;
    Search search = {clause->variable, false};
    visit_stmt(&(Visitor){.expr = find_variable, .context = &search}, clause->body);
    if (search.is_found) {
        CExpr *exception =
            add_local(b, c_type(b->emitter, clause->variable->type), clause->variable->name,
                      C_CALL_OF(arena, "drl_catch", b->engine));
        bind_variable(b, clause->variable, exception);
        add_fault_check(b, clause->variable->span);
    } else {
        ADD_CALL(b, "drl_drop_fault", b->engine,
                 c_address(arena, c_arrow(arena, b->engine, "fault")));
    }
    translate_inline(b, clause->body);
}

static CExpr *catch_test(Builder *b, const Catch *clause)
{
    CExpr *test = NULL;
    for (size_t i = 0; i < clause->classes.count; i++)
        test = c_or(b->arena, test,
                    C_PURE_CALL(b->arena, "drl_catches", b->engine,
                                descriptor_of(b->emitter, clause->classes.at[i]->type)));
    return test;
}

static void translate_body_and_catches(Builder *b, const Stmt *statement)
{
    size_t count = statement->try_block.catches.count;
    if (count == 0) {
        translate_inline(b, statement->try_block.body);
        return;
    }
    CStmt *on_fault = b->on_fault;
    const char *failed = new_label(b, "try_failed");
    const char *done = new_label(b, "try_done");
    b->on_fault = c_goto(b->arena, failed);
    translate_inline(b, statement->try_block.body);
    b->on_fault = on_fault;
    add_statement(b, c_goto(b->arena, done));
    add_label(b, failed);
    for (size_t i = 0; i < count; i++) {
        const Catch *clause = &statement->try_block.catches.at[i];
        begin_if(b, catch_test(b, clause));
        translate_catch(b, clause);
        begin_else(b);
    }
    add_unwrapped(b, on_fault);
    for (size_t i = 0; i < count; i++)
        end_block(b);
    add_label(b, done);
}

/* The fault waits while the `finally` runs, and is dropped if that leaves early. */
static void translate_finally_after_fault(Builder *b, const Stmt *finally)
{
    Arena *arena = b->arena;
    add_if(b, c_not(arena, C_PURE_CALL(arena, "drl_runs_finally", b->engine)), b->on_fault);
    begin_block(b);
    CExprs arguments =
        C_LIST(arena, b->engine, c_address(arena, add_local(b, "drl_fault", "fault", NULL)));
    add_statement(b, c_call_statement(arena, "drl_set_fault_aside", arguments));
    Frame frame = {.cleanup = c_call_statement(arena, "drl_drop_fault", arguments)};
    push_frame(b, &frame);
    b->on_fault = before_fault_action(b, c_call_statement(arena, "drl_put_fault_back", arguments));
    translate_finally(b, finally);
    add_unwrapped(b, b->on_fault);
    pop_frame(b);
    end_block(b);
}

void translate_try(Builder *b, const Stmt *statement)
{
    const Stmt *finally = statement->try_block.finally;
    if (finally == NULL) {
        translate_body_and_catches(b, statement);
        return;
    }
    const char *failed = new_label(b, "finally_after_fault");
    const char *done = new_label(b, "finally_done");
    push_frame(b, &(Frame){.finally = finally});
    b->on_fault = c_goto(b->arena, failed);
    translate_body_and_catches(b, statement);
    pop_frame(b);
    translate_finally(b, finally);
    add_statement(b, c_goto(b->arena, done));
    add_label(b, failed);
    translate_finally_after_fault(b, finally);
    add_label(b, done);
}
