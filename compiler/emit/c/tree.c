/* Constructors of the tree of C, and the questions that can be asked of it. */
#include "emit/c/tree.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static CExpr *new_expr(Arena *arena, CExprKind kind, const char *text, CExpr *left, CExpr *right)
{
    CExpr *expr = NEW(arena, CExpr);
    *expr = (CExpr){.kind = kind, .text = text, .left = left, .right = right};
    return expr;
}

CExprs c_list(Arena *arena, CExpr *const *items, size_t count)
{
    return (CExprs){(CExpr **)arena_copy(arena, (const void *)items, count * sizeof(CExpr *)),
                    count, count};
}

CExpr *c_name(Arena *arena, const char *name)
{
    return new_expr(arena, C_ATOM, name, NULL, NULL);
}

CExpr *c_null(Arena *arena)
{
    return c_name(arena, "NULL");
}

CExpr *c_bool(Arena *arena, bool value)
{
    return c_name(arena, value ? "true" : "false");
}

CExpr *c_literal(Arena *arena, const char *text)
{
    return new_expr(arena, C_LITERAL, text, NULL, NULL);
}

CExpr *c_integer(Arena *arena, int64_t value)
{
    CExpr *literal;
    /* C has no negative literals, and these two have no positive counterpart of their type. */
    if (value == INT64_MIN)
        literal = c_literal(arena, "INT64_MIN");
    else if (value == INT32_MIN)
        literal = c_literal(arena, "INT32_MIN");
    else
        literal = c_literal(arena, arena_printf(arena, "%" PRId64, value));
    literal->is_known = true;
    literal->known = value;
    return literal;
}

CExpr *c_size(Arena *arena, size_t value)
{
    return c_integer(arena, (int64_t)value);
}

CExpr *c_string(Arena *arena, const char *text)
{
    return c_bytes(arena, text, strlen(text));
}

CExpr *c_bytes(Arena *arena, const char *bytes, size_t length)
{
    CExpr *string = new_expr(arena, C_STRING, bytes, NULL, NULL);
    string->length = length;
    return string;
}

CExpr *c_call(Arena *arena, const char *function, CExprs arguments)
{
    return c_call_pointer(arena, c_name(arena, function), arguments);
}

CExpr *c_call_pointer(Arena *arena, CExpr *function, CExprs arguments)
{
    CExpr *call = new_expr(arena, C_CALL, NULL, function, NULL);
    call->items = arguments;
    return call;
}

CExpr *c_prefix(Arena *arena, const char *op, CExpr *operand)
{
    return new_expr(arena, C_PREFIX, op, operand, NULL);
}

CExpr *c_postfix(Arena *arena, CExpr *operand, const char *op)
{
    return new_expr(arena, C_POSTFIX, op, operand, NULL);
}

CExpr *c_binary(Arena *arena, CExpr *left, const char *op, CExpr *right)
{
    return new_expr(arena, C_BINARY, op, left, right);
}

CExpr *c_conditional(Arena *arena, CExpr *condition, CExpr *then, CExpr *otherwise)
{
    CExpr *conditional = new_expr(arena, C_CONDITIONAL, NULL, NULL, NULL);
    conditional->items = C_LIST(arena, condition, then, otherwise);
    return conditional;
}

CExpr *c_cast(Arena *arena, const char *type, CExpr *operand)
{
    return new_expr(arena, C_CAST, type, operand, NULL);
}

bool c_is_operator(const CExpr *expr, CExprKind kind, const char *op)
{
    return expr->kind == kind && string_equals(expr->text, op);
}

CExpr *c_dot(Arena *arena, CExpr *object, const char *member)
{
    return new_expr(arena, C_DOT, member, object, NULL);
}

CExpr *c_arrow(Arena *arena, CExpr *pointer, const char *member)
{
    if (c_is_operator(pointer, C_PREFIX, "&"))
        return c_dot(arena, pointer->left, member);
    return new_expr(arena, C_ARROW, member, pointer, NULL);
}

CExpr *c_index(Arena *arena, CExpr *array, CExpr *index)
{
    return new_expr(arena, C_INDEX, NULL, array, index);
}

CExpr *c_address(Arena *arena, CExpr *place)
{
    return c_is_operator(place, C_PREFIX, "*") ? place->left : c_prefix(arena, "&", place);
}

CExpr *c_address_of(Arena *arena, const char *name)
{
    return c_address(arena, c_name(arena, name));
}

CExpr *c_sizeof(Arena *arena, const char *type)
{
    return C_CALL_OF(arena, "sizeof", c_name(arena, type));
}

CExpr *c_braces(Arena *arena, CExprs items)
{
    return c_compound(arena, NULL, items);
}

CExpr *c_row(Arena *arena)
{
    return c_braces(arena, (CExprs){0});
}

CExpr *c_compound(Arena *arena, const char *type, CExprs items)
{
    CExpr *braces = new_expr(arena, C_BRACES, type, NULL, NULL);
    braces->items = items;
    return braces;
}

void c_set_member(Arena *arena, CExpr *braces, const char *member, CExpr *value)
{
    if (value == NULL)
        return;
    const char *designator = arena_printf(arena, ".%s", member);
    PUSH(arena, braces->items, new_expr(arena, C_DESIGNATED, designator, value, NULL));
}

CExpr *c_commented(Arena *arena, const CExpr *item, const char *comment)
{
    CExpr *copy = arena_copy(arena, item, sizeof *item);
    copy->comment = comment;
    return copy;
}

bool c_is_name(const CExpr *expr, const char *name)
{
    return expr->kind == C_ATOM && string_equals(expr->text, name);
}

static bool same_text(const CExpr *a, const CExpr *b)
{
    if (a->text == NULL || b->text == NULL)
        return a->text == b->text;
    if (a->kind == C_STRING)
        return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
    return string_equals(a->text, b->text);
}

bool c_equal(const CExpr *a, const CExpr *b)
{
    if (a == b || a == NULL || b == NULL)
        return a == b;
    if (a->kind != b->kind || !same_text(a, b) || a->items.count != b->items.count)
        return false;
    for (size_t i = 0; i < a->items.count; i++) {
        if (!c_equal(a->items.at[i], b->items.at[i]))
            return false;
    }
    return c_equal(a->right, b->right) && c_equal(a->left, b->left);
}

bool c_is_assignment(const CExpr *expr)
{
    if (expr->kind == C_PREFIX || expr->kind == C_POSTFIX)
        return string_equals(expr->text, "++") || string_equals(expr->text, "--");
    if (expr->kind != C_BINARY || !string_ends_with(expr->text, "="))
        return false;
    return strlen(expr->text) != 2 || strchr("=!<>", expr->text[0]) == NULL;
}

bool c_has_effects(const CExpr *expr)
{
    for (; expr != NULL; expr = expr->left) {
        if ((expr->kind == C_CALL && !expr->is_pure) || c_is_assignment(expr) ||
            c_has_effects(expr->right))
            return true;
        for (size_t i = 0; i < expr->items.count; i++) {
            if (c_has_effects(expr->items.at[i]))
                return true;
        }
    }
    return false;
}

CExpr *c_pure(CExpr *call)
{
    call->is_pure = true;
    return call;
}

CStmt *c_statement(Arena *arena, CStmtKind kind)
{
    CStmt *statement = NEW(arena, CStmt);
    statement->kind = kind;
    return statement;
}

CStmt *c_return(Arena *arena, CExpr *value)
{
    CStmt *statement = c_statement(arena, C_RETURN);
    statement->value = value;
    return statement;
}

CStmt *c_goto(Arena *arena, const char *label)
{
    CStmt *statement = c_statement(arena, C_GOTO);
    statement->name = label;
    return statement;
}

/* Whether a `break` among these leaves the statement that holds them. */
static bool breaks_out(CStmts statements)
{
    for (size_t i = 0; i < statements.count; i++) {
        const CStmt *statement = statements.at[i];
        bool is_transparent =
            statement->kind == C_IF || statement->kind == C_BLOCK || statement->kind == C_CASE;
        if (statement->kind == C_BREAK ||
            (is_transparent && (breaks_out(statement->body) || breaks_out(statement->otherwise))))
            return true;
    }
    return false;
}

static bool has_default(CStmts cases)
{
    for (size_t i = 0; i < cases.count; i++) {
        CExprs labels = cases.at[i]->labels;
        if (labels.count == 0 || labels.at[labels.count - 1] == NULL)
            return true;
    }
    return false;
}

bool c_leaves(const CStmt *statement)
{
    switch (statement->kind) {
    case C_BREAK:
    case C_CONTINUE:
    case C_RETURN:
    case C_GOTO:
        return true;
    case C_BLOCK:
    case C_CASE:
        return c_always_leaves(statement->body);
    case C_IF:
        return c_always_leaves(statement->otherwise) && c_always_leaves(statement->body);
    case C_FOR:
        return statement->value == NULL && !breaks_out(statement->body);
    case C_SWITCH:
        return has_default(statement->body) &&
               c_leaves(statement->body.at[statement->body.count - 1]) &&
               !breaks_out(statement->body);
    default:
        return false;
    }
}

bool c_always_leaves(CStmts statements)
{
    for (size_t i = statements.count; i-- > 0 && statements.at[i]->kind != C_LABEL;) {
        if (c_leaves(statements.at[i]))
            return true;
    }
    return false;
}

static bool is_name_character(char c)
{
    return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

void c_visit_text(const NameVisitor *visitor, const char *text)
{
    while (text != NULL && *text != '\0') {
        size_t length = 0;
        while (is_name_character(text[length]))
            length++;
        if (length > 0) {
            bool is_last = text[length] == '\0';
            visitor->visit(visitor->context,
                           is_last ? text : arena_strndup(visitor->arena, text, length));
        }
        text += length > 0 ? length : 1;
    }
}

void c_visit_expr(const NameVisitor *visitor, const CExpr *expr)
{
    if (expr == NULL)
        return;
    if (expr->kind == C_ATOM || expr->kind == C_CAST || expr->kind == C_BRACES ||
        (expr->kind == C_DESIGNATED && expr->text[0] == '['))
        c_visit_text(visitor, expr->text);
    c_visit_expr(visitor, expr->left);
    c_visit_expr(visitor, expr->right);
    for (size_t i = 0; i < expr->items.count; i++)
        c_visit_expr(visitor, expr->items.at[i]);
}

void c_visit_head(const NameVisitor *visitor, const CStmt *statement)
{
    c_visit_text(visitor, statement->type);
    c_visit_expr(visitor, statement->start);
    c_visit_expr(visitor, statement->value);
    c_visit_expr(visitor, statement->step);
    for (size_t i = 0; i < statement->labels.count; i++)
        c_visit_expr(visitor, statement->labels.at[i]);
}

void c_visit_statements(const NameVisitor *visitor, CStmts statements)
{
    for (size_t i = 0; i < statements.count; i++) {
        c_visit_head(visitor, statements.at[i]);
        c_visit_statements(visitor, statements.at[i]->body);
        c_visit_statements(visitor, statements.at[i]->otherwise);
    }
}
