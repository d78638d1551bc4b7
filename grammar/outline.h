/* Cuts a rule file into its declarations. Each is parsed by itself, so a mistake in one, even an
 * unclosed bracket or a missing `end`, does not hide those in the next. */
#ifndef DRL2C_GRAMMAR_OUTLINE_H
#define DRL2C_GRAMMAR_OUTLINE_H

#include "filter.h"

typedef enum ItemKind {
    ITEM_DECLARATION, /* for the parser */
    ITEM_UNIT,        /* only to be noted */
    ITEM_UNKNOWN,     /* text that starts no declaration */
    ITEM_TOO_DEEP,
} ItemKind;

typedef struct Item {
    ItemKind kind;
    uint32_t end;
    uint32_t too_deep; /* ITEM_TOO_DEEP: the bracket */
} Item;

/* The item that starts at `f->at`. Pairs its brackets, and marks its `when`, `then` and `end`. */
Item outline_item(Filter *f);

/* A line starts there with the word and the name of a declaration. */
bool surely_starts_declaration(const Filter *f, uint32_t at);
/* Past the first group that `closing` ends, where brackets are not paired yet. */
uint32_t find_group_end(const Filter *f, uint32_t at, int opening, int closing);
void list_declaration_words(Arena *arena, Strings *words);

#endif
