/* DRL's operators that are words, and its rule attributes. */
#ifndef DRL2C_GRAMMAR_VOCABULARY_H
#define DRL2C_GRAMMAR_VOCABULARY_H

#include "syntax/drl.h"

typedef struct WordOperator {
    const char *name;
    AstWordOp op;
} WordOperator;

typedef struct AttributeWord {
    const char *name;
    AstAttributeKind kind;
    int token; /* which says what form its value has */
} AttributeWord;

/* NULL if the text is not such a word. */
const WordOperator *find_word_operator(Span word);
const AttributeWord *find_attribute(Span word);

void list_word_operators(Arena *arena, Strings *names);
void list_attributes(Arena *arena, Strings *names);

#endif
