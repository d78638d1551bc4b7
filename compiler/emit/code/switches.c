/* Switches, on integers, enums and strings. */
#include "emit/code/translation.h"

#include "core/build.h"
#include "core/walk.h"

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
