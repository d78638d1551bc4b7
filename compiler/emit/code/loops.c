/* Loops and switches. */
#include "emit/code/translation.h"

#include "core/build.h"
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

/* Switches */

typedef struct Sharing {
    Map owners; /* from a variable to the case that declares it */
    Map shared;
    Arena *arena;
    const SwitchCase *current;
} Sharing;

static bool note_shared_use(void *context, Expr *expr)
{
    Sharing *sharing = context;
    if (expr->kind == EXPR_VARIABLE) {
        const SwitchCase *owner = map_get_pointer(&sharing->owners, expr->variable);
        if (owner != NULL && owner != sharing->current)
            map_put_pointer(sharing->arena, &sharing->shared, expr->variable, owner);
    }
    return true;
}

/* In Java the cases are one scope. Gives the variables that more than one uses, now declared. */
static Map declare_shared_variables(Builder *b, const Stmt *statement)
{
    Sharing sharing = {.arena = b->arena};
    Variables declared = {0};
    for (size_t i = 0; i < statement->switch_on.cases.count; i++) {
        sharing.current = &statement->switch_on.cases.at[i];
        for (size_t j = 0; j < sharing.current->body.count; j++) {
            Stmt *inner = sharing.current->body.at[j];
            if (inner->kind == STMT_DECLARE) {
                map_put_pointer(b->arena, &sharing.owners, inner->declare.variable,
                                sharing.current);
                PUSH(b->arena, declared, inner->declare.variable);
            }
            visit_stmt(&(Visitor){.expr = note_shared_use, .context = &sharing}, inner);
        }
    }
    for (size_t i = 0; i < declared.count; i++) {
        if (map_get_pointer(&sharing.shared, declared.at[i]) != NULL)
            bind_local(b, declared.at[i], c_zero(b->emitter, declared.at[i]->type));
    }
    return sharing.shared;
}

static void translate_case_body(Builder *b, Stmts body, const Map *shared)
{
    for (size_t i = 0; i < body.count; i++) {
        const Stmt *statement = body.at[i];
        Variable *variable = statement->kind == STMT_DECLARE ? statement->declare.variable : NULL;
        if (variable == NULL || map_get_pointer(shared, variable) == NULL)
            translate_statement(b, statement);
        else if (statement->declare.value != NULL)
            add_assignment(b, translate(b, expr_variable(b->arena, statement->span, variable)),
                           translate(b, statement->declare.value));
    }
}

static const char *label_comment(Builder *b, const Expr *label)
{
    if (label->kind == EXPR_FIELD)
        return label->field.field->name;
    return label->kind == EXPR_STRING ? arena_printf(b->arena, "\"%s\"", label->string.bytes)
                                      : NULL;
}

/* A string's label is its position in `strings`. */
static CExprs translate_labels(Builder *b, const SwitchCase *arm, CExprs *strings)
{
    CExprs labels = {0};
    for (size_t i = 0; i < arm->labels.count; i++) {
        CExpr *label = translate(b, arm->labels.at[i]);
        if (type_is_string(arm->labels.at[i]->type)) {
            PUSH(b->arena, *strings, label);
            label = c_commented(b->arena, c_integer(b->arena, (int64_t)strings->count - 1),
                                label_comment(b, arm->labels.at[i]));
        }
        PUSH(b->arena, labels, label);
    }
    if (arm->is_default)
        PUSH(b->arena, labels, NULL);
    return labels;
}

void translate_switch(Builder *b, const Stmt *statement)
{
    Arena *arena = b->arena;
    Translation *t = translation_of(b);
    const Expr *subject = statement->switch_on.subject;
    CExpr *value = non_null(b, subject, translate(b, subject));
    if (value->is_known) /* a compiler would look for the constant among the cases */
        value = hold(b, subject, value);
    Map shared = declare_shared_variables(b, statement);
    Frame frame = {.target = statement};
    const Frame *outer_breakable = t->c_breakable;
    push_frame(b, &frame);
    t->c_breakable = &frame;
    CStmt *head = begin_switch(b, value);
    CExprs strings = {0};
    bool has_default = false;
    for (size_t i = 0; i < statement->switch_on.cases.count; i++) {
        const SwitchCase *arm = &statement->switch_on.cases.at[i];
        has_default |= arm->is_default;
        begin_case(b, translate_labels(b, arm, &strings));
        translate_case_body(b, arm->body, &shared);
        if (i + 1 == statement->switch_on.cases.count)
            add_statement(b, c_statement(arena, C_BREAK));
        end_block(b);
    }
    if (!has_default) {
        begin_case(b, (CExprs){0});
        end_block(b);
    }
    if (type_is_string(subject->type)) {
        PUSH(arena, strings, c_null(arena));
        head->value = C_PURE_CALL(arena, "drl_which_string", value,
                                  c_compound(arena, "const char *[]", strings));
    }
    end_block(b);
    t->c_breakable = outer_breakable;
    pop_frame(b);
}
