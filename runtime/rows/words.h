/* Constant hash tables of the string literals that decision tables compare with. */
#ifndef DRL_ROWS_WORDS_H
#define DRL_ROWS_WORDS_H

#include "../core/string_object.h"

typedef struct drl_words {
    const char *const *at; /* NULL is first */
    /* Places in `at`, and 0 for none. A search goes upward, and meets a 0 before the end. */
    const uint32_t *slots;
    unsigned shift;
} drl_words;

static inline const uint32_t *drl_first_word_slot(const drl_words *words, int32_t hash)
{
    return &words->slots[(uint32_t)hash * UINT32_C(0x9e3779b1) >> words->shift];
}

/* The string's place among the words; 0 if it is none of them, and -1 for NULL. */
static inline int64_t drl_key_of_word(const drl_words *words, const char *string)
{
    if (string == NULL)
        return -1;
    const uint32_t *slot = drl_first_word_slot(words, drl_string_hash(string));
    while (*slot != 0 && !drl_string_equals(string, words->at[*slot]))
        slot++;
    return *slot;
}

/* drl_string_from_c(), but a word needs no copy, and is later known by its address. */
const char *drl_word_from_c(drl_engine *engine, const drl_words *words, const char *text);

#endif
