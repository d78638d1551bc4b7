/* Values that are not known at compile time. A term is made once, so the same computation on the
 * same operands is the same pointer. */
#ifndef DRL2C_ANALYSIS_SYMBOLIC_TERMS_H
#define DRL2C_ANALYSIS_SYMBOLIC_TERMS_H

#include "analysis/symbolic/intervals.h"
#include "base/map.h"
#include "core/code.h"

typedef enum TermKind {
    TERM_NUMBER,     /* number */
    TERM_CONSTANT,   /* a boolean or null; or with its text as the tag, a string or enum constant */
    TERM_FACT,       /* an object that was there at the start, and is no other such object */
    TERM_NEW_OBJECT, /* tag: its Class */
    TERM_FIELD,      /* tag: the Field of the operand; number: which of its values */
    TERM_OPAQUE,     /* some function of the operands, told from others by tag and number */
    TERM_SUM,        /* number, plus the product of each two operands: a factor and another term */
    TERM_NOT,
    TERM_AND,
    TERM_SAME,   /* either operand may stand for the other */
    TERM_EQUALS, /* by an equals() of which nothing is known */
    TERM_WITHIN, /* the operand is in `bounds` */
} TermKind;

typedef struct Term Term;
typedef VEC(Term *) Terms;

struct Term {
    TermKind kind;
    const void *tag;
    double number;
    Interval bounds;
    Terms operands;
    bool is_whole;

    size_t serial, height;
    Term *next_alike; /* with the same hash */
    /* What has been assumed of it. */
    Term *same; /* may be NULL */
    Interval range;
};

typedef struct TermTable {
    Arena *arena;
    Map by_hash, strings;
    size_t count;
    Term *yes, *no, *null;
} TermTable;

TermTable new_term_table(Arena *arena);

/* Takes the fields down to `is_whole`, and copies the operands. */
Term *make_term(TermTable *table, Term shape);
/* Like no term before it. */
Term *unique_term(TermTable *table, TermKind kind, const void *tag, bool is_whole);
/* Unknown if a double cannot hold it and its neighbours. */
Term *number_term(TermTable *table, double number);
Term *string_term(TermTable *table, const char *text);
bool term_is_constant(const Term *term);

Term *not_term(TermTable *table, Term *operand);
Term *and_term(TermTable *table, Term *left, Term *right);
Term *or_term(TermTable *table, Term *left, Term *right);
/* `kind` is TERM_SAME or TERM_EQUALS. */
Term *equality_term(TermTable *table, TermKind kind, Term *left, Term *right);

/* left + factor * right, as in mathematics. */
Term *sum_term(TermTable *table, Term *left, double factor, Term *right);
/* Of numbers. `op` is from OP_EQUAL to OP_GREATER_EQUAL, but not OP_NOT_EQUAL. */
Term *comparison_term(TermTable *table, Operator op, Term *left, Term *right);

#endif
