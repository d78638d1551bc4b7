/* Reading and copying meet a function's constants in the same order. */
#include "emit/families/forms.h"

#include <string.h>

const char *constant_type(const CExpr *expr)
{
    return expr->kind != C_BINARY ? expr->constant_type : NULL;
}

/* ---- Reading ---- */

/* A form is a string. Each node starts with a byte that says which parts follow, so those that are
 * missing take no room. */
enum {
    NODE = 0x80,
    HOLE = C_DESIGNATED + 1, /* two more kinds of expression */
    LOCAL,
    HAS_LEFT = 0x10,
    HAS_RIGHT = 0x20,
    HAS_MORE = 0x40, /* items or a comment */
};

_Static_assert(LOCAL < HAS_LEFT, "a kind must fit below the flags");

static void add_byte(FormReader *reader, unsigned byte)
{
    text_add_char(&reader->form, (char)byte);
}

static void add_number(FormReader *reader, size_t number)
{
    for (; number >= 64; number /= 64)
        add_byte(reader, 0xC0 | number % 64);
    add_byte(reader, 0x80 | (unsigned)number);
}

static void add_form_word(FormReader *reader, const char *word)
{
    if (word != NULL)
        text_add(&reader->form, word);
    add_byte(reader, '\x1f');
}

/* From 1; 0 if it is none. */
static size_t number_of_local(const FormReader *reader, const CExpr *expr)
{
    size_t number = expr->kind == C_ATOM ? reader->locals.count : 0;
    while (number > 0 && !string_equals(reader->locals.at[number - 1], expr->text))
        number--;
    return number;
}

static void read_expr(FormReader *reader, CExpr *expr, bool has_holes)
{
    if (expr == NULL)
        return;
    const char *type = has_holes ? constant_type(expr) : NULL;
    if (type != NULL) {
        add_byte(reader, NODE | HOLE);
        add_form_word(reader, type);
        PUSH(reader->arena, reader->constants, expr);
        return;
    }
    size_t local = number_of_local(reader, expr);
    bool has_more = expr->items.count > 0 || (expr->comment != NULL && expr->comment[0] != '\0');
    add_byte(reader, NODE | (local > 0 ? LOCAL : expr->kind) | (expr->left ? HAS_LEFT : 0) |
                         (expr->right ? HAS_RIGHT : 0) | (has_more ? HAS_MORE : 0));
    if (has_more) {
        add_number(reader, expr->items.count);
        add_form_word(reader, expr->comment);
    }
    if (local > 0) {
        add_number(reader, local);
    } else if (expr->kind == C_STRING) {
        add_number(reader, expr->length);
        for (size_t i = 0; i < expr->length; i++)
            add_number(reader, (unsigned char)expr->text[i]);
    } else {
        add_form_word(reader, expr->text);
    }
    read_expr(reader, expr->left, has_holes);
    read_expr(reader, expr->right, has_holes);
    for (size_t i = 0; i < expr->items.count; i++)
        read_expr(reader, expr->items.at[i], has_holes);
}

static unsigned parts_of(const CStmt *statement)
{
    const bool has[] = {statement->type != NULL,    statement->start != NULL,
                        statement->value != NULL,   statement->step != NULL,
                        statement->body.count > 0,  statement->otherwise.count > 0,
                        statement->labels.count > 0};
    unsigned parts = 0;
    for (size_t i = 0; i < COUNT_OF(has); i++)
        parts = parts << 1 | has[i];
    return parts;
}

static void read_statements(FormReader *reader, CStmts statements, bool has_holes)
{
    if (statements.count == 0)
        return;
    size_t outer_locals = reader->locals.count;
    for (size_t i = 0; i < statements.count; i++) {
        const CStmt *statement = statements.at[i];
        add_byte(reader, 'A' + statement->kind);
        add_byte(reader, NODE | parts_of(statement));
        add_form_word(reader, statement->type != NULL ? statement->type : statement->name);
        if (statement->type != NULL)
            PUSH(reader->arena, reader->locals, statement->name);
        for (size_t k = 0; k < statement->labels.count; k++) {
            read_expr(reader, statement->labels.at[k], false);
            add_byte(reader, k + 1 < statement->labels.count ? ',' : ':');
        }
        read_expr(reader, statement->start, has_holes);
        read_expr(reader, statement->value, has_holes);
        read_expr(reader, statement->step, has_holes);
        read_statements(reader, statement->body, has_holes);
        read_statements(reader, statement->otherwise, has_holes);
    }
    add_byte(reader, '}');
    reader->locals.count = outer_locals;
}

void read_form(FormReader *reader, const Item *function, bool has_holes)
{
    reader->form.arena = reader->arena;
    reader->form.length = reader->constants.count = reader->locals.count = 0;
    add_form_word(reader, function->type);
    for (size_t i = 0; i < function->members.count; i++) {
        add_form_word(reader, function->members.at[i].type);
        PUSH(reader->arena, reader->locals, function->members.at[i].name);
    }
    add_byte(reader, '{');
    read_expr(reader, function->value, false);
    read_statements(reader, function->body, has_holes);
    add_byte(reader, ';');
}

/* ---- Copying ---- */

static const char *copy_text(const Copier *copier, const char *text)
{
    return text != NULL ? arena_strndup(copier->arena, text, strlen(text)) : NULL;
}

static CExpr *copy_node(Copier *copier, const CExpr *expr)
{
    CExpr *copy = arena_copy(copier->arena, expr, sizeof *expr);
    copy->text = expr->kind == C_STRING ? arena_strndup(copier->arena, expr->text, expr->length)
                                        : copy_text(copier, expr->text);
    copy->comment = copy_text(copier, expr->comment);
    copy->left = copy_c_expr(copier, expr->left);
    copy->right = copy_c_expr(copier, expr->right);
    if (expr->kind == C_ARROW)
        copier->hole.member = copy->text;
    if (expr->items.count == 0)
        return copy;
    copy->items = c_list(copier->arena, expr->items.at, expr->items.count);
    Hole outer = copier->hole;
    for (size_t i = 0; i < expr->items.count; i++) {
        /* What only makes a box or an object of a constant does not say what that is for. */
        if (expr->kind == C_CALL && !expr->is_never_null) {
            copier->hole.call = expr;
            copier->hole.argument = i;
        }
        copy->items.at[i] = copy_c_expr(copier, expr->items.at[i]);
    }
    copier->hole.call = outer.call;
    copier->hole.argument = outer.argument;
    return copy;
}

CExpr *copy_c_expr(Copier *copier, const CExpr *expr)
{
    if (expr == NULL)
        return NULL;
    if (copier->fill == NULL || constant_type(expr) == NULL)
        return copy_node(copier, expr);
    CExpr *filling = copier->fill(copier->context, &copier->hole);
    copier->hole.number++;
    return filling != NULL ? filling : copy_node(&(Copier){.arena = copier->arena}, expr);
}

CStmts copy_c_statements(Copier *copier, CStmts statements)
{
    Arena *arena = copier->arena;
    CStmts copies = {0};
    for (size_t i = 0; i < statements.count; i++) {
        const CStmt *statement = statements.at[i];
        CStmt *copy = arena_copy(arena, statement, sizeof *statement);
        copier->hole.member = statement->kind == C_DECLARE ? statement->name : NULL;
        copy->type = copy_text(copier, statement->type);
        copy->name = copy_text(copier, statement->name);
        copy->labels = (CExprs){0};
        for (size_t k = 0; k < statement->labels.count; k++)
            PUSH(arena, copy->labels,
                 copy_c_expr(&(Copier){.arena = arena}, statement->labels.at[k]));
        copy->start = copy_c_expr(copier, statement->start);
        copy->value = copy_c_expr(copier, statement->value);
        copy->step = copy_c_expr(copier, statement->step);
        copy->body = copy_c_statements(copier, statement->body);
        copy->otherwise = copy_c_statements(copier, statement->otherwise);
        PUSH(arena, copies, copy);
    }
    return copies;
}
