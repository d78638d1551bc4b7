/* Builds a C function statement by statement. */
#include "emit/builder/function.h"

#include "base/text.h"
#include "emit/builder/tidy.h"

#include <string.h>

typedef struct OpenBlock {
    CStmt *owner; /* NULL for the function's body and for a capture */
    CStmts statements;
    size_t locals_mark;
    bool is_else;
    Map checked; /* see note_checked() */
} OpenBlock;

static OpenBlock *innermost(const Builder *b)
{
    return b->open.at[b->open.count - 1];
}

static void open_block(Builder *b, CStmt *owner)
{
    OpenBlock *block = NEW(b->arena, OpenBlock);
    *block = (OpenBlock){.owner = owner, .locals_mark = b->locals.stack.count};
    PUSH(b->arena, b->open, block);
}

static CExpr *zero_of(Arena *arena, const char *type)
{
    if (string_equals(type, "void"))
        return NULL;
    if (string_ends_with(type, "*"))
        return c_null(arena);
    if (string_equals(type, "bool"))
        return c_bool(arena, false);
    if (string_ends_with(type, "_t") || strchr(type, '_') == NULL)
        return c_integer(arena, 0);
    return c_compound(arena, type, (CExprs){0});
}

Builder *function_begin(Emitter *emitter, Section section, const char *result, const char *name)
{
    Arena *arena = arena_scratch(emitter->arena);
    Builder *b = NEW(arena, Builder);
    b->emitter = emitter;
    b->arena = arena;
    b->item = unit_add(emitter->unit, ITEM_FUNCTION, section, name);
    b->item->type = result;
    b->engine = c_name(arena, "engine");
    b->on_fault = c_return(arena, zero_of(arena, result));
    open_block(b, NULL);
    return b;
}

static void take_heading(Emitter *emitter, Item *item)
{
    if (emitter->heading == NULL ||
        (item->section != SOURCE_RULES && item->section != SOURCE_QUERIES))
        return;
    item->comment = item->comment == NULL ? emitter->heading
                                          : arena_printf(arena_scratch(emitter->arena), "%s\n\n%s",
                                                         emitter->heading, item->comment);
    emitter->heading = NULL;
}

void function_end(Builder *b)
{
    take_heading(b->emitter, b->item);
    b->item->body = b->open.at[0]->statements;
    tidy_function(b->arena, b->item);
}

void add_engine_parameter(Builder *b)
{
    PUSH(b->arena, b->item->members, (CMember){.type = "drl_engine *", .name = b->engine->text});
}

/* Only issues a name, which lasts to the end of the current block. */
static CExpr *new_local_name(Builder *b, const char *hint)
{
    return c_name(b->arena, name_local(b->emitter->names, &b->locals, hint));
}

CExpr *add_parameter(Builder *b, const char *type, const char *hint)
{
    CExpr *name = new_local_name(b, hint);
    PUSH(b->arena, b->item->members, (CMember){.type = type, .name = name->text});
    return name;
}

static CStmt *add_new(Builder *b, CStmtKind kind, CExpr *value)
{
    CStmt *statement = c_statement(b->arena, kind);
    statement->value = value;
    statement->span = b->span;
    add_statement(b, statement);
    return statement;
}

static CStmt *add_declaration(Builder *b, const char *type, CExpr *name, CExpr *value)
{
    CStmt *declaration = add_new(b, C_DECLARE, value);
    declaration->type = type;
    declaration->name = name->text;
    return declaration;
}

CExpr *add_local(Builder *b, const char *type, const char *hint, CExpr *value)
{
    bool is_engine = string_equals(hint, b->engine->text) && string_equals(type, "drl_engine *");
    CExpr *name = is_engine ? b->engine : new_local_name(b, hint);
    add_declaration(b, type, name, value);
    return name;
}

CExpr *add_pure_local(Builder *b, const char *type, const char *hint, CExpr *value)
{
    CExpr *name = add_local(b, type, hint, value);
    last_statement(b)->is_pure = true;
    return name;
}

void add_statement(Builder *b, CStmt *statement)
{
    PUSH(b->arena, innermost(b)->statements, statement);
}

void add_statements(Builder *b, CStmts statements)
{
    for (size_t i = 0; i < statements.count; i++)
        add_statement(b, statements.at[i]);
}

CStmt *last_statement(const Builder *b)
{
    CStmts statements = innermost(b)->statements;
    return statements.count > 0 ? statements.at[statements.count - 1] : NULL;
}

void drop_last_statement(Builder *b)
{
    innermost(b)->statements.count--;
}

void note_checked(Builder *b, const CExpr *value)
{
    map_put_pointer(b->arena, &innermost(b)->checked, value, value);
}

bool was_checked(const Builder *b, const CExpr *value)
{
    for (size_t i = 0; i < b->open.count; i++) {
        if (map_get_pointer(&b->open.at[i]->checked, value) != NULL)
            return true;
    }
    return false;
}

void add_expression(Builder *b, CExpr *value)
{
    add_new(b, C_EXPRESSION, value);
}

void add_assignment(Builder *b, CExpr *place, CExpr *value)
{
    if (!c_equal(place, value))
        add_expression(b, c_binary(b->arena, place, "=", value));
}

/* Whether the statement is `if (name == NULL) return NULL;`. */
static bool passes_null_on(const CStmt *statement, const CExpr *name)
{
    const CExpr *test = statement->value;
    if (statement->kind != C_IF || !c_is_operator(test, C_BINARY, "==") || test->left != name ||
        statement->body.count != 1 || statement->otherwise.count > 0)
        return false;
    const CStmt *action = statement->body.at[0];
    return action->kind == C_RETURN && c_equal(action->value, test->right);
}

void add_return(Builder *b, CExpr *value)
{
    /* A local that would only be returned need not exist. */
    if (value != NULL && value->kind == C_ATOM) {
        if (last_statement(b) != NULL && passes_null_on(last_statement(b), value))
            drop_last_statement(b);
        const CStmt *last = last_statement(b);
        if (last != NULL && last->kind == C_DECLARE && c_is_name(value, last->name) &&
            last->value != NULL && b->open_captures == 0) {
            value = last->value;
            drop_last_statement(b);
        }
    }
    add_new(b, C_RETURN, value);
}

void add_unwrapped(Builder *b, CStmt *statement)
{
    if (statement->kind == C_BLOCK)
        add_statements(b, statement->body);
    else
        add_statement(b, statement);
}

void add_if(Builder *b, CExpr *condition, CStmt *statement)
{
    if (c_is_name(condition, "false"))
        return;
    begin_if(b, condition);
    add_unwrapped(b, statement);
    end_block(b);
}

void add_comment(Builder *b, const char *text)
{
    add_new(b, C_COMMENT, NULL)->name = text;
}

const char *new_label(Builder *b, const char *hint)
{
    return name_member(b->emitter->names, &b->labels, hint);
}

void add_label(Builder *b, const char *label)
{
    innermost(b)->checked = (Map){0};
    add_new(b, C_LABEL, NULL)->name = label;
}

static CStmt *begin_statement(Builder *b, CStmtKind kind, CExpr *value)
{
    CStmt *statement = add_new(b, kind, value);
    open_block(b, statement);
    return statement;
}

CStmt *begin_if(Builder *b, CExpr *condition)
{
    return begin_statement(b, C_IF, condition);
}

void begin_else(Builder *b)
{
    CStmt *statement = innermost(b)->owner;
    end_block(b);
    open_block(b, statement);
    innermost(b)->is_else = true;
}

CStmt *begin_for(Builder *b, const char *type, const char *hint, CExpr *start)
{
    CStmt *loop = begin_statement(b, C_FOR, NULL);
    loop->type = type;
    loop->name = type != NULL ? new_local_name(b, hint)->text : NULL;
    loop->start = start;
    return loop;
}

CStmt *begin_switch(Builder *b, CExpr *subject)
{
    return begin_statement(b, C_SWITCH, subject);
}

CStmt *begin_case(Builder *b, CExprs labels)
{
    CStmt *arm = begin_statement(b, C_CASE, NULL);
    arm->labels = labels;
    return arm;
}

CStmt *begin_block(Builder *b)
{
    return begin_statement(b, C_BLOCK, NULL);
}

void end_block(Builder *b)
{
    OpenBlock *block = b->open.at[--b->open.count];
    *(block->is_else ? &block->owner->otherwise : &block->owner->body) = block->statements;
    /* A name issued after a capture may be declared ahead of it, so must differ from all in it. */
    if (b->open_captures == 0)
        release_locals(b->emitter->names, &b->locals, block->locals_mark);
}

void begin_capture(Builder *b)
{
    b->open_captures++;
    open_block(b, NULL);
}

CStmts end_capture(Builder *b)
{
    b->open_captures--;
    return b->open.at[--b->open.count]->statements;
}
