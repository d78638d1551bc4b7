/* The way in for every expression. */
#include "emit/code/translation.h"

#include "core/walk.h"

enum {
    /* Deeper calls are hard to read, and C compilers limit how deeply brackets nest. */
    DEEPEST_CALLS = 5
};

static CExpr *translate_variable(Builder *b, const Variable *variable)
{
    CExpr *value = map_get_pointer(&translation_of(b)->variables, variable);
    if (value != NULL)
        return value;
    report_error(b->emitter->diagnostics, variable->span,
                 "internal error: '%s' has no value in the generated function %s", variable->name,
                 b->item->name);
    return c_name(b->arena, variable->name);
}

static bool find_breakable(void *found, Stmt *statement)
{
    *(bool *)found |= statement->kind == STMT_LOOP || statement->kind == STMT_FOR_EACH ||
                      statement->kind == STMT_SWITCH;
    return true;
}

/* A caller's `continue` or `break` on a fault would go astray inside a loop of ours. */
static void translate_let_statements(Builder *b, Stmts statements)
{
    CStmt *on_fault = b->on_fault;
    const CStmt *jump =
        on_fault->kind == C_BLOCK ? on_fault->body.at[on_fault->body.count - 1] : on_fault;
    bool has_loop = false;
    for (size_t i = 0; i < statements.count && jump->kind != C_RETURN && jump->kind != C_GOTO; i++)
        visit_stmt(&(Visitor){.stmt = find_breakable, .context = &has_loop}, statements.at[i]);
    if (!has_loop) {
        translate_statements(b, statements);
        return;
    }
    b->on_fault = c_goto(b->arena, new_label(b, "evaluated"));
    translate_statements(b, statements);
    add_label(b, b->on_fault->name);
    b->on_fault = on_fault;
    add_fault_check(b, (Span){0});
}

static CExpr *translate_node(Builder *b, const Expr *expr)
{
    Emitter *emitter = b->emitter;
    switch (expr->kind) {
    case EXPR_INTEGER:
        return c_integer_of(b->arena, expr->integer, expr->type->kind);
    case EXPR_REAL:
        return c_real(b->arena, expr->real, expr->type->kind);
    case EXPR_STRING:
        return c_typed(string_object(emitter, expr->string.bytes, expr->string.length),
                       "const char *");
    case EXPR_STATIC_VALUE:
        return c_typed(static_value(emitter, expr->static_value), c_type(emitter, expr->type));
    case EXPR_TABLE:
        return c_typed(pattern_table(emitter, expr->table), "const uint8_t *");
    case EXPR_ERROR:
    case EXPR_NULL:
        return c_zero(emitter, expr->type);
    case EXPR_ENUM_CONSTANT:
        return c_typed(c_constant(emitter, expr->constant->class, expr->constant),
                       class_name(emitter, expr->constant->class));
    case EXPR_VARIABLE:
        return translate_variable(b, expr->variable);
    case EXPR_FIELD:
        return translate_field(b, expr);
    case EXPR_ELEMENT:
        return translate_element(b, expr);
    case EXPR_LENGTH:
        return c_arrow(b->arena, non_null(b, expr->operand, translate(b, expr->operand)), "length");
    case EXPR_CALL:
        return translate_call(b, expr, true);
    case EXPR_NEW:
        return translate_new(b, expr);
    case EXPR_NEW_ARRAY:
        return translate_new_array(b, expr);
    case EXPR_ARRAY:
        return translate_array(b, expr);
    case EXPR_UNARY:
        return translate_unary(b, expr);
    case EXPR_BINARY:
        return translate_binary(b, expr);
    case EXPR_CONCAT:
        return translate_concat(b, expr);
    case EXPR_CONDITIONAL:
        return translate_conditional(b, expr);
    case EXPR_CONVERT:
        return translate_conversion(b, expr);
    case EXPR_INSTANCEOF:
        return translate_instanceof(b, expr);
    case EXPR_CLASS:
        return C_PURE_CALL(b->arena, "drl_class_of",
                           descriptor_of(emitter, expr->instance_of.type));
    case EXPR_ASSIGN:
        return translate_assignment(b, expr, true);
    case EXPR_LET:
        translate_let_statements(b, expr->let.statements);
        return translate(b, expr->let.value);
    case EXPR_ANNOUNCE:
        translate_announcement(b, expr);
        return NULL;
    }
    return NULL;
}

static bool nests_calls(const CExpr *value, size_t depth)
{
    for (size_t i = 0; depth > 0 && value->kind == C_CALL && i < value->items.count; i++) {
        if (nests_calls(value->items.at[i], depth - 1))
            return true;
    }
    return depth == 0;
}

CExpr *translate(Builder *b, const Expr *expr)
{
    CExpr *value = translate_node(b, expr);
    return value != NULL && nests_calls(value, DEEPEST_CALLS) ? hold(b, expr, value) : value;
}

/* Whether it is `a && b` for `op` OP_AND, or the like, where `b` needs statements. */
static bool is_staged(const Expr *expr, Operator op)
{
    return expr->kind == EXPR_BINARY && expr->binary.op == op &&
           may_raise(expr_effects(expr->binary.right));
}

void translate_jump_if(Builder *b, const Expr *condition, bool when, CStmt *jump)
{
    if (condition->kind == EXPR_UNARY && condition->binary.op == OP_NOT) {
        translate_jump_if(b, condition->binary.left, !when, jump);
    } else if (is_staged(condition, when ? OP_OR : OP_AND)) {
        translate_jump_if(b, condition->binary.left, when, jump);
        translate_jump_if(b, condition->binary.right, when, jump);
    } else if (is_staged(condition, when ? OP_AND : OP_OR)) {
        CExpr *left = translate(b, condition->binary.left);
        begin_if(b, when ? left : c_not(b->arena, left));
        translate_jump_if(b, condition->binary.right, when, jump);
        end_block(b);
    } else {
        CExpr *test = translate(b, condition);
        add_if(b, when ? test : c_not(b->arena, test), jump);
    }
}

void translate_returned(Builder *b, const Expr *value)
{
    if (is_staged(value, OP_AND) || is_staged(value, OP_OR)) {
        bool settles = value->binary.op == OP_OR;
        translate_jump_if(b, value->binary.left, settles,
                          c_return(b->arena, c_bool(b->arena, settles)));
        translate_returned(b, value->binary.right);
    } else if (value->kind == EXPR_CONDITIONAL && may_raise(expr_effects(value))) {
        begin_if(b, translate(b, value->conditional.condition));
        translate_returned(b, value->conditional.then);
        end_block(b);
        translate_returned(b, value->conditional.otherwise);
    } else {
        add_return(b, translate(b, value));
    }
}

static void conditional_for_effect(Builder *b, const Expr *expr)
{
    begin_if(b, translate(b, expr->conditional.condition));
    translate_for_effect(b, expr->conditional.then);
    begin_else(b);
    translate_for_effect(b, expr->conditional.otherwise);
    end_block(b);
}

void translate_for_effect(Builder *b, const Expr *expr)
{
    if (expr == NULL)
        return;
    switch (expr->kind) {
    case EXPR_CALL:
        translate_call(b, expr, false);
        break;
    case EXPR_ASSIGN:
        translate_assignment(b, expr, false);
        break;
    case EXPR_LET:
        translate_let_statements(b, expr->let.statements);
        translate_for_effect(b, expr->let.value);
        break;
    case EXPR_CONDITIONAL:
        conditional_for_effect(b, expr);
        break;
    case EXPR_CONVERT:
        /* Java does not cast a generic method's result that is not used. */
        translate_for_effect(b, expr->operand);
        break;
    default:
        translate(b, expr);
    }
}
