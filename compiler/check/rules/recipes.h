/* Each accumulate function is a few pieces of Java, which are checked with its state's names
 * standing for fields of the totals and `value` for what a match contributes. So the generated C
 * has plain fields and no calls, whichever functions are used together. */
#ifndef DRL2C_CHECK_RULES_RECIPES_H
#define DRL2C_CHECK_RULES_RECIPES_H

#include "base/arena.h"

/* What a function does with its argument. */
typedef enum Takes {
    TAKES_NOTHING,    /* any argument is ignored */
    TAKES_INTEGER,    /* an int or a long, as it is */
    TAKES_RANKED,     /* a primitive number, or a Comparable of the library */
    TAKES_DECIMAL,    /* a BigDecimal */
    TAKES_DOUBLE,     /* any number, as a double */
    TAKES_COMPARABLE, /* as it is */
    TAKES_OBJECT,     /* anything, null too; the others skip nulls */
} Takes;

typedef struct StateField {
    const char *name;
    const char *start; /* which gives its type; NULL for the zero or null of the value's own */
} StateField;

typedef struct Recipe {
    const char *function;
    Takes takes;
    StateField state[3];
    const char *add;
    const char *can_remove; /* may be NULL; false makes the engine start again */
    const char *remove;     /* may be NULL; with both NULL it always does */
    const char *result;
    const char *exists; /* may be NULL */
} Recipe;

/* The first that takes the argument is used. */
extern const Recipe recipes[];
extern const size_t recipe_count;

/* In these, `fresh` stands for a new collection or a new object of the function's class. */
extern const Recipe collect_list_recipe, collect_any_recipe, imported_recipe;

#endif
