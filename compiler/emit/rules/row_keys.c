/* The key of a fact in a column, as plan/columns.c has it, and the constant tables that takes. */
#include "emit/rules/row_tables.h"

#include "core/relations.h"
#include "emit/code/translation.h"

static CExpr *c_key_of_word(Builder *b, const Column *column, CExpr *value, const char *hint)
{
    bool has_all = column->constants.count == b->emitter->plan->words.count;
    CExpr *words = has_all && column->constants.count > 0
                       ? c_table_words(b->emitter)
                       : c_address_of(b->arena, emit_words(b->emitter, column->constants, hint));
    return C_PURE_CALL(b->arena, "drl_key_of_word", words, value);
}

static CExpr *c_key_among(Builder *b, const Column *column, CExpr *value, const char *hint)
{
    Emitter *emitter = b->emitter;
    CExprs constants = {0};
    for (size_t i = 0; i < column->constants.count; i++)
        PUSH(emitter->arena, constants,
             static_value(emitter, column->constants.at[i]->static_value));
    CExpr *table = constants.count > 0
                       ? add_helper_table(emitter, "const void *", hint, "bounds", constants)
                       : c_null(b->arena);
    const char *order =
        column->kind == COLUMN_TIME ? "drl_order_of_times" : "drl_order_of_decimals";
    return C_PURE_CALL(b->arena, "drl_key_among", value, table, c_size(b->arena, constants.count),
                       c_name(b->arena, order));
}

static CExpr *c_key_of_plain(Arena *arena, const Column *column, CExpr *value)
{
    if (column->kind == COLUMN_REAL)
        return C_PURE_CALL(arena, "drl_key_of_real", value);
    bool may_clash = type_unboxed(column->value->type)->kind == TYPE_LONG &&
                     column->values.low > column->keys.low;
    if (may_clash)
        return C_PURE_CALL(arena, "drl_key_of_long", value);
    return column->values.low > column->keys.low ? c_cast(arena, "int64_t", value) : value;
}

static CExpr *c_key_of_value(Builder *b, const Column *column, const char *hint)
{
    Arena *arena = b->arena;
    const Type *type = column->value->type;
    CExpr *value = translate(b, column->value);
    if (column->kind == COLUMN_WORD)
        return c_key_of_word(b, column, value, hint);
    if (column->kind > COLUMN_WORD)
        return c_key_among(b, column, value, hint);
    if (!type_is_box(type))
        return c_key_of_plain(arena, column, value);
    return c_conditional(arena, c_is_not_null(b, value, type),
                         c_key_of_plain(arena, column, c_box_value(arena, value)),
                         c_name(arena, "DRL_NULL_KEY"));
}

const char *column_hint(Builder *b, const Column *column)
{
    return snake_case(b->emitter->arena, hint_for(b, column->value));
}

CExpr *add_column_key(Builder *b, const Column *column)
{
    Arena *arena = b->arena;
    const char *hint = column_hint(b, column);
    CExpr *is_reached = NULL;
    for (size_t i = 0; i < column->holders.count; i++)
        is_reached =
            c_and(arena, is_reached,
                  c_binary(arena, translate(b, column->holders.at[i]), "!=", c_null(arena)));
    CExpr *key = c_key_of_value(b, column, hint);
    if (is_reached != NULL)
        key = c_conditional(arena, is_reached, key, c_name(arena, "DRL_FAULT_KEY"));
    return add_pure_local(b, "int64_t", hint, key);
}
