/* The hash tables in which a string finds its place among the literals of a table of patterns. */
#include "emit/model/plan_names.h"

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

CExpr *add_helper_table(Emitter *emitter, const char *type, const char *hint, const char *ending,
                        CExprs rows)
{
    const char *name =
        name_private(emitter->names, arena_printf(emitter->arena, "%s_%s", hint, ending));
    unit_add_table(emitter->unit, SOURCE_STRINGS, type, name, rows);
    return c_name(emitter->arena, name);
}

const char *emit_words(Emitter *emitter, Exprs words, const char *hint)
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
    PlanNames *names = plan_names(emitter);
    if (emitter->plan->words.count == 0)
        return NULL;
    if (names->words == NULL)
        names->words = emit_words(emitter, emitter->plan->words, "known");
    return c_address_of(emitter->arena, names->words);
}
