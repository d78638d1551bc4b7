/* Strings from the host that may be among the literals of decision tables. */
#include "words.h"

const char *drl_word_from_c(drl_engine *engine, const drl_words *words, const char *text)
{
    drl_ascii_measure measure;
    if (DRL_COMPACT || text == NULL || !drl_measure_ascii(text, &measure))
        return drl_string_from_c(engine, text);
    for (const uint32_t *slot = drl_first_word_slot(words, measure.hash); *slot != 0; slot++) {
        const char *word = words->at[*slot];
        const drl_string_head *head = drl_string_head_of(word);
        if (head->hash == measure.hash && head->size == measure.size &&
            memcmp(word, text, measure.size) == 0)
            return word;
    }
    return drl_string_of_ascii(engine, text, measure);
}
