/* The key of a fact in a column, as plan/columns.c has it, and the constant tables that takes. */
#include "emit/rows/row_tables.h"

#include "core/relations.h"
#include "emit/code/translation.h"

/* As drl_first_word_slot(). */
static size_t first_slot(const Expr *word, unsigned shift)
{
    return (uint32_t)java_hash(word->string.bytes, word->string.length) * UINT32_C(0x9e3779b1) >>
           shift;
}

/* At most a quarter full, with room after the last slot for those that do not get their own. */
static CExprs word_slots(Arena *arena, Exprs words, unsigned *shift)
{
    for (*shift = 31; ((size_t)1 << (32 - *shift)) < 4 * words.count;)
        --*shift;
    size_t end = (size_t)1 << (32 - *shift);
    size_t *places = NEW_ARRAY(arena, size_t, end + words.count + 1);
    for (size_t i = 0; i < words.count; i++) {
        size_t slot = first_slot(words.at[i], *shift);
        while (places[slot] != 0)
            slot++;
        places[slot] = i + 1;
    }
    CExprs slots = {0};
    for (size_t i = 0; i < end || places[i - 1] != 0; i++)
        PUSH(arena, slots, c_size(arena, places[i]));
    return slots;
}

static CExpr *add_helper_table(Emitter *emitter, const char *type, const char *hint,
                               const char *ending, CExprs rows)
{
    const char *name =
        name_private(emitter->names, arena_printf(emitter->arena, "%s_%s", hint, ending));
    unit_add_table(emitter->unit, SOURCE_STRINGS, type, name, rows);
    return c_name(emitter->arena, name);
}

static const char *emit_words(Emitter *emitter, Exprs words, const char *hint)
{
    Arena *arena = emitter->arena;
    CExprs texts = C_LIST(arena, c_null(arena));
    for (size_t i = 0; i < words.count; i++)
        PUSH(arena, texts,
             string_object(emitter, words.at[i]->string.bytes, words.at[i]->string.length));
    unsigned shift = 0;
    CExprs slots = word_slots(arena, words, &shift);
    CExpr *at = add_helper_table(emitter, "const char *", hint, "texts", texts);
    CExpr *table = add_helper_table(emitter, "uint32_t", hint, "slots", slots);
    const char *name = name_private(emitter->names, arena_printf(arena, "%s_words", hint));
    unit_add_variable(emitter->unit, SOURCE_STRINGS, "const drl_words", name,
                      c_braces(arena, C_LIST(arena, at, table, c_size(arena, shift))));
    return name;
}

CExpr *c_table_words(Emitter *emitter)
{
    RuleEmitter *r = rule_emitter(emitter);
    if (emitter->plan->words.count == 0)
        return NULL;
    if (r->words == NULL)
        r->words = emit_words(emitter, emitter->plan->words, "known");
    return c_address_of(emitter->arena, r->words);
}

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
