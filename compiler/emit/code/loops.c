/* Loops. */
#include "emit/code/translation.h"

#include "core/walk.h"

/* Translates the body of the C loop that is open. */
static void translate_loop_body(Builder *b, Frame *frame, const Stmt *body)
{
    Translation *t = translation_of(b);
    const Frame *outer_loop = t->c_loop;
    const Frame *outer_breakable = t->c_breakable;
    t->c_loop = t->c_breakable = frame;
    translate_inline(b, body);
    t->c_loop = outer_loop;
    t->c_breakable = outer_breakable;
    if (frame->continue_label != NULL)
        add_label(b, frame->continue_label);
}

/* Counting */

typedef struct Assignments {
    const Variable *variable;
    size_t count;
} Assignments;

static bool count_assignment(void *context, Expr *expr)
{
    Assignments *assignments = context;
    if (expr->kind == EXPR_ASSIGN && expr->binary.left->kind == EXPR_VARIABLE &&
        expr->binary.left->variable == assignments->variable)
        assignments->count++;
    return true;
}

/* Whether the test keeps the variable from the end of its range, and only the step changes it. */
static bool is_bounded(const Stmt *loop, const Variable *variable, bool is_rising)
{
    const Expr *test = loop->loop.condition;
    if (test == NULL || test->kind != EXPR_BINARY || loop->loop.tests_last ||
        test->binary.left->kind != EXPR_VARIABLE || test->binary.left->variable != variable)
        return false;
    const Expr *limit = test->binary.right;
    bool is_small =
        limit->kind == EXPR_INTEGER && limit->integer > INT32_MIN && limit->integer < INT32_MAX;
    Operator op = test->binary.op;
    Assignments assignments = {.variable = variable};
    visit_stmt(&(Visitor){.expr = count_assignment, .context = &assignments}, (Stmt *)loop);
    return assignments.count == 1 &&
           (op == (is_rising ? OP_LESS : OP_GREATER) ||
            (op == (is_rising ? OP_LESS_EQUAL : OP_GREATER_EQUAL) && is_small));
}

/* `i++` or `i--`, if that is the loop's one step and cannot overflow; otherwise NULL. */
static CExpr *counting_step(Builder *b, const Stmt *loop)
{
    const Expr *step = loop->loop.steps.count == 1 ? loop->loop.steps.at[0] : NULL;
    if (step == NULL || step->kind != EXPR_ASSIGN || step->binary.left->kind != EXPR_VARIABLE)
        return NULL;
    const Expr *counter = step->binary.left;
    const Expr *sum = step->binary.right;
    if (sum->kind != EXPR_BINARY || (sum->binary.op != OP_ADD && sum->binary.op != OP_SUBTRACT) ||
        !expr_same(sum->binary.left, counter) || sum->binary.right->kind != EXPR_INTEGER ||
        sum->binary.right->integer != 1 ||
        !is_bounded(loop, counter->variable, sum->binary.op == OP_ADD))
        return NULL;
    return c_postfix(b->arena, translate(b, counter), sum->binary.op == OP_ADD ? "++" : "--");
}

/* Gives the step for the head of a `for`, or else NULL and the statements for the body's end. */
static CExpr *translate_steps(Builder *b, const Stmt *loop, CStmts *statements)
{
    CExpr *step = counting_step(b, loop);
    if (step != NULL)
        return step;
    begin_capture(b);
    for (size_t i = 0; i < loop->loop.steps.count; i++)
        translate_for_effect(b, loop->loop.steps.at[i]);
    CStmts steps = end_capture(b);
    if (steps.count == 1 && steps.at[0]->kind == C_EXPRESSION)
        return steps.at[0]->value;
    *statements = steps;
    return NULL;
}

/* Puts the test in the loop's head if it is a plain expression, and otherwise adds it. */
static void add_test(Builder *b, CStmt *head, const Expr *condition)
{
    if (condition == NULL)
        return;
    CStmt *stop = c_statement(b->arena, C_BREAK);
    begin_capture(b);
    translate_jump_if(b, condition, false, stop);
    CStmts tests = end_capture(b);
    if (tests.count == 1 && tests.at[0]->kind == C_IF && tests.at[0]->body.count == 1 &&
        tests.at[0]->body.at[0] == stop)
        head->value = c_not(b->arena, tests.at[0]->value);
    else
        add_statements(b, tests);
}

/* `head` is an open `for` with no test or step yet. */
static void fill_loop(Builder *b, CStmt *head, const Stmt *loop)
{
    Frame frame = {.target = loop};
    push_frame(b, &frame);
    bool tests_last = loop->loop.tests_last;
    if (!tests_last)
        add_test(b, head, loop->loop.condition);
    CStmts steps = {0};
    head->step = translate_steps(b, loop, &steps);
    frame.has_continue_label = steps.count > 0 || tests_last;
    if (loop_writes(loop))
        add_fault_check(b, loop->span);
    translate_loop_body(b, &frame, loop->loop.body);
    add_statements(b, steps);
    if (tests_last)
        add_test(b, head, loop->loop.condition);
    if (head->value != NULL && head->step == NULL && head->type == NULL)
        head->kind = tests_last ? C_DO : C_WHILE;
    end_block(b);
    pop_frame(b);
}

void translate_loop(Builder *b, const Stmt *loop)
{
    fill_loop(b, begin_for(b, NULL, NULL, NULL), loop);
}

bool translate_counting_loop(Builder *b, const Stmt *block)
{
    if (block->block.count != 2)
        return false;
    const Stmt *start = block->block.at[0];
    const Stmt *loop = block->block.at[1];
    if (start->kind != STMT_DECLARE || start->declare.value == NULL || loop->kind != STMT_LOOP ||
        loop->loop.tests_last || !expr_uses_variable(loop->loop.condition, start->declare.variable))
        return false;
    const Variable *counter = start->declare.variable;
    Span outer_span = b->span;
    b->span = is_user_span(b->emitter, loop->span) ? loop->span : b->span;
    CExpr *first = translate(b, start->declare.value);
    CStmt *head = begin_for(b, c_type(b->emitter, counter->type), counter->name, first);
    bind_variable(b, counter, c_name(b->arena, head->name));
    fill_loop(b, head, loop);
    b->span = outer_span;
    return true;
}

/* for (x : values) */

static void finish_for_each(Builder *b, const Stmt *loop, CExpr *element, const Type *type)
{
    const Variable *variable = loop->each.variable;
    Frame frame = {.target = loop};
    push_frame(b, &frame);
    bind_local(b, variable, convert_value(b, element, type, variable->type, loop->span));
    translate_loop_body(b, &frame, loop->each.body);
    end_block(b);
    pop_frame(b);
}

static void each_of_array(Builder *b, const Stmt *loop, CExpr *array)
{
    Arena *arena = b->arena;
    const Expr *values = loop->each.values;
    bool is_fixed = array->kind == C_ATOM && !c_is_name(array, "NULL") &&
                    (values->kind == EXPR_VARIABLE ? !values->variable->is_assigned
                                                   : values->kind != EXPR_CONVERT);
    array = non_null(b, values, is_fixed ? array : hold(b, values, array));
    CStmt *head = begin_for(b, "int32_t", "i", c_integer(arena, 0));
    CExpr *index = c_name(arena, head->name);
    head->value = c_binary(arena, index, "<", c_arrow(arena, array, "length"));
    head->step = c_postfix(arena, index, "++");
    const Type *element = values->type->element;
    finish_for_each(b, loop, c_element(b, array, element, index), element);
}

static void each_of_collection(Builder *b, const Stmt *loop, CExpr *collection)
{
    Arena *arena = b->arena;
    const Expr *values = without_upcasts(loop->each.values);
    collection = non_null(b, loop->each.values, collection);
    CStmt *head = begin_for(b, "drl_cursor", "each", C_CALL_OF(arena, "drl_each", collection));
    CExpr *cursor = c_name(arena, head->name);
    head->value = C_CALL_OF(arena, "drl_next", b->engine, c_address(arena, cursor));
    CExpr *element = c_dot(arena, cursor, "value");
    const Type *type = b->emitter->program->object->type;
    /* for (double x : integers) unboxes an Integer. */
    if (type_is_primitive(loop->each.variable->type) && values->type->arguments.count == 1 &&
        type_is_box(values->type->arguments.at[0])) {
        const Type *number = type_unboxed(values->type->arguments.at[0]);
        element = convert_value(b, element, type, number, loop->span);
        type = number;
    }
    finish_for_each(b, loop, element, type);
    add_fault_check(b, loop->span);
}

void translate_for_each(Builder *b, const Stmt *loop)
{
    CExpr *values = translate(b, loop->each.values);
    (loop->each.values->type->kind == TYPE_ARRAY ? each_of_array : each_of_collection)(b, loop,
                                                                                       values);
}
